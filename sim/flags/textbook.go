package flags

import (
	"math/bits"
	"strings"
)

// textbookFlags are the flags of the table that do not concern a HotSpot collector alone.
const textbookFlags = "MaxHeapSize MaxRAM MaxRAMPercentage MinRAMPercentage MaxRAMFraction MinRAMFraction ErgoHeapSizeLimit " +
	"ActiveProcessorCount SoftRefLRUPolicyMSPerMB DisableExplicitGC UseCompressedOops UseCompressedClassPointers ThreadStackSize " +
	"HeapDumpOnOutOfMemoryError HeapDumpPath PrintGC PrintGCDetails IgnoreUnrecognizedVMOptions UnlockDiagnosticVMOptions UnlockExperimentalVMOptions " + methodAreaFlags

// meaningless reports whether a textbook collector was chosen and has no use for an argument, and says so.
func (p *parser) meaningless(arg string) bool {
	if !p.Collector.Textbook() {
		return false
	}
	ignored := hasPrefix(arg, "-Xms -Xmn -Xcomp -Xbatch --survivors --barrier")
	if flag, isXX := strings.CutPrefix(arg, "-XX:"); isXX {
		name, _, _ := strings.Cut(strings.TrimLeft(flag, "+-"), "=")
		_, modelled := described(name)
		ignored = selectsCollector(name) || modelled && !oneOf(name, textbookFlags) ||
			name == "SoftRefLRUPolicyMSPerMB" && p.Collector == RefCount
	}
	if ignored {
		p.notify(Meaningless, arg, string(p.Collector))
	}
	return ignored
}

// startTextbook takes the place of a JVM's ergonomics. The heap is one space of -Xmx bytes, however few.
func (p *parser) startTextbook() *Refusal {
	size, region := p.wantedHeap().Max, int64(0)
	if p.Collector == ConcurrentCompact {
		region = relocationRegion(size)
	}
	size = alignUp(size, max(K, region))
	whole := Size{size, size, size}
	p.Heap = Heap{Size: whole, Old: whole, Alignment: K, Region: region}
	if refusal := firstRefusal(p.checkRanges, p.checkStack, p.resolveLog, p.resolve, p.resolveMethodArea, p.checkLimits); refusal != nil {
		return refusal
	}
	p.Compiler.Mode = InterpretedMode
	p.TLAB.Enabled = false
	return nil
}

// relocationRegion is a power of two that cuts a small heap into 16 to 31 regions. It is at most ZGC's small page.
func relocationRegion(heapSize int64) int64 {
	const regions, least, most = 16, K, 2 * M
	return 1 << (bits.Len64(uint64(min(max(heapSize/regions, least), most))) - 1)
}
