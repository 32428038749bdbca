package reader

import (
	"strings"
	"time"

	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// remark reads a line that reads much the same in both formats, and reports whether it is known.
// In a log without tags, that is all there is to tell the JVM's lines from the program's.
func (r *Reader) remark(text, decorations string) bool {
	if decorations == "" {
		decorations, text = cutDecorations(text)
	}
	switch {
	case text == "":
		return true
	case strings.HasPrefix(text, "Desired survivor size "):
		r.touch().Tenuring = &gclog.Tenuring{
			DesiredSurvivorSize: integerAfter(text, "size"),
			Threshold:           int(min(integerAfter(text, "new threshold"), 1<<10)),
			MaxThreshold:        int(min(max(integerAfter(text, "(max"), integerAfter(text, "(max threshold")), 1<<10)),
		}
	case strings.HasPrefix(text, "- age "):
		if t, age := r.draft.Tenuring, integerAfter(text, "age"); t != nil && age < int64(len(t.Ages)) {
			t.Ages[age] = integerAfter(text, ":")
		}
	case strings.HasPrefix(text, "Using "):
		r.tick(decoratedStamp(decorations))
		return r.noteCollector(text[len("Using "):]) || strings.Contains(text, "workers") || strings.Contains(text, " mode")
	case hasAnyPrefix(text, "Heap region size: ", "Heap Region Size: "):
		r.regionSize, _, _ = plainSize(text[len("Heap region size: "):])
	case strings.HasPrefix(text, "Version: ") && strings.HasSuffix(text, ")"):
		r.noteRelease(text[len("Version: "):])
	case hasAnyPrefix(text, "OpenJDK ", "Java HotSpot(TM) ") && strings.Contains(text, " JRE ("):
		_, release, _ := strings.Cut(text, " JRE (")
		r.noteRelease(release)
	case hasAnyPrefix(text, "Allocation Stall (", "Relocation Stall ("):
		if name, duration, ok := cutDuration(text, "ms", time.Millisecond); ok {
			r.log.Stalls = append(r.log.Stalls, r.endPhase(strings.TrimSpace(name), r.tick(decoratedStamp(decorations)), duration))
		}
	case text == "Promotion failed":
		r.touch().trouble |= journal.PromotionFailed
	case text == "Heap":
		r.tick(decoratedStamp(decorations))
	default:
		return r.isSummary(text) || isAside(text)
	}
	return true
}

// cutDecorations takes off the "[0.1s][info]" of a unified line without tags, or the stamps of the older format.
func cutDecorations(line string) (decorations, text string) {
	text = line
	for len(text) > 1 && text[0] == '[' && (isDigit(text[1]) || hasAnyPrefix(text[1:], "info", "debug", "trace", "warning")) {
		inside, rest, closed := strings.Cut(text, "]")
		if !closed || strings.Contains(strings.TrimSpace(inside), " ") {
			break
		}
		text = rest
	}
	for text != "" && isDigit(text[0]) {
		end := strings.Index(text, ": ")
		if end < 0 || strings.Trim(text[:end], "0123456789.,:+-T") != "" {
			break
		}
		text = text[end+len(": "):]
	}
	return line[:len(line)-len(text)], strings.TrimSpace(text)
}

func (r *Reader) noteRelease(text string) {
	if end := strings.IndexAny(text, " )-+"); end > 0 && isDigit(text[0]) {
		r.log.Release = strings.Clone(text[:end])
	}
}

// collectors has the words that give a collector away.
var collectors = map[string]string{
	"Serial": "Serial", "DefNew": "Serial", "def new generation": "Serial",
	"ParNew": "ParNew", "par new generation": "ParNew",
	"Parallel": "Parallel", "PSYoungGen": "Parallel", "ParOldGen": "Parallel", "PSOldGen": "Parallel",
	"Concurrent Mark Sweep": "CMS", "CMS": "CMS", "concurrent mark-sweep generation": "CMS",
	"G1": "G1", "G1 Evacuation Pause": "G1", "G1 Humongous Allocation": "G1", "garbage-first heap": "G1",
	"The Z Garbage Collector": "ZGC", "ZGC": "ZGC", "Mark Start": "ZGC",
	"Shenandoah": "Shenandoah", "Init Mark": "Shenandoah", "Final Mark": "Shenandoah",
	"Epsilon": "Epsilon",
}

// noteCollector keeps the first collector that is named. CMS is named only after its young collector.
func (r *Reader) noteCollector(words string) bool {
	name, ok := collectors[words]
	if ok && (r.log.Collector == "" || name == "CMS") {
		r.log.Collector = name
	}
	return ok
}

// isSummary reports whether a line is a generation's, in a table of the heap.
func (r *Reader) isSummary(text string) bool {
	name, _, found := strings.Cut(text, " total ")
	if !found || !strings.Contains(text, " used ") {
		return false
	}
	r.noteCollector(strings.TrimSpace(name))
	return true
}

// asidePrefixes begin the lines from which no figure is taken.
var asidePrefixes = []string{
	// Tables of the heap.
	"{Heap before", "Heap before", "{Heap after", "Heap after", "eden space", "from space", "to   space", "the space", "the  space", "object space", "ro space", "rw space",
	"Metaspace", "class space", "region size", "No shared spaces", "ZHeap", "Shenandoah Heap", "Status: ", "Reserved region", "Collection set", "- map", "- [0x",
	// Safepoints.
	"Total time for which", "Application time: ", "Safepoint \"", "Entering safepoint", "Leaving safepoint",
	// Start-up.
	"Memory: ", "CommandLine flags", "-XX:", "CPUs: ", "Large Page", "NUMA ", "Compressed ", "Heap Min", "Heap Max", "Heap Initial", "Heap address",
	"Heap Region", "Pre-touch", "Parallel Workers", "Concurrent Workers", "Concurrent Refinement", "Periodic GC", "Alignments", "CardTable", "CDS archive",
	"Narrow klass", "UseCompressedClassPointers", "Encoding Range", "Klass ", "Protection zone", "Initializing The Z", "Address Space", "Runtime Workers",
	"GC Workers", "Min Capacity", "Initial Capacity", "Max Capacity", "Soft Max", "Medium Page", "Uncommit", "Heap Backing", "Available space", "Heuristics",
	"Mode: ", "TLAB", "Humongous Object", "Workers: ", "Heap backed", "Pre-mapping", "Reserved Space", "Min heap equals",
	// Sizing, and free lists.
	"AdaptiveSize", "PSAdaptiveSize", "avg_survived", "Before GC:", "After GC:", "Statistics for", "Total Free Space", "Max   Chunk", "Number of Blocks",
	"Av.  Block", "Tree      Height", "CMS: ", "------------------------------------", "GC locker", "Attempting full", "Attempting maxim",
	// Shenandoah and ZGC.
	"Trigger", "Pacer for", "Free: ", "Free headroom", "Cancelling ", "Cancel marking", "Failed to allocate", "Good progress", "Bad progress", "Out Of Memory (",
	"All times are", "all workers.", "Allocation pacing", "=== Garbage Collection", "==========================================", "Last 10s", "Stopping ZGC",
}

func isAside(text string) bool {
	switch {
	case text[0] == '[': // a part of one of G1's pauses
		return strings.Contains(text, "(ms):") || strings.HasSuffix(text, " ms]") && strings.Contains(text, ": ") ||
			hasAnyPrefix(text, "[Processed Buffers", "[Termination Attempts")
	case text == "}", hasAnyPrefix(text, asidePrefixes...):
		return true
	}
	return hasAnyPrefix(text, "Avg: ", "Sum: ") && strings.Contains(text, "Max:") || // its second line, on JDK 6
		strings.Count(text, " / ") == 4 || strings.HasSuffix(text, " us") || strings.Contains(text, " us, ") || // statistics
		strings.Contains(text, " ms (") && strings.Contains(text, "%): ") || strings.Contains(text, "GC log file ")
}
