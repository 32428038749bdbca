package machine

import (
	"cmp"
	"fmt"
	"time"

	"heaplab/sim/flags"
	"heaplab/sim/gc"
)

// ProcessID is that of every simulated JVM.
const ProcessID = 4242

// DumpFile returns the name of the heap dump that an OutOfMemoryError brings, or "" if none was asked for.
func DumpFile(options *flags.Options) string {
	if !options.HeapDumpOnOutOfMemoryError {
		return ""
	}
	return cmp.Or(options.HeapDumpPath, fmt.Sprintf("java_pid%d.hprof", ProcessID))
}

// announceDump prints what HotSpot does at its first OutOfMemoryError. The dump
// itself is only that moment, which a timeline can go back to.
func (m *Machine) announceDump(message string) {
	if file := DumpFile(m.Options); file != "" && !m.turns.dumped {
		used, _ := gc.Usage(m.Collector)
		const perByte = 2 * time.Nanosecond
		m.turns.dumped = true
		m.print(Stdout, fmt.Sprintf("java.lang.OutOfMemoryError: %s\nDumping heap to %s ...\nHeap dump file created [%d bytes in %.3f secs]\n",
			message, file, used, (time.Duration(used)*perByte).Seconds()))
	}
}
