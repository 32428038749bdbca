package flags

import "math/bits"

// ConcurrentCompact is a model of the idea behind ZGC and Shenandoah. Like the textbook collectors, it is in no JVM.
const ConcurrentCompact Collector = "concurrent-compact"

// relocationRegion is a power of two that cuts a small heap into 16 to 31 regions. It is at most ZGC's small page.
func relocationRegion(heapSize int64) int64 {
	const regions, least, most = 16, K, 2 * M
	return 1 << (bits.Len64(uint64(min(max(heapSize/regions, least), most))) - 1)
}
