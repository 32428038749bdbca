package gclog

import (
	"fmt"

	"heaplab/sim/flags"
)

// textbook writes a line of a textbook collector's log. No JVM has these
// collectors, so it is in plain words, and looks like none of HotSpot's formats.
func (w *Writer) textbook(format string, args ...any) flags.Output {
	if !w.options.Log.GC && w.unified.Silent() {
		return flags.Output{}
	}
	return flags.Output{Stdout: fmt.Sprintf("heaplab %s: %s\n", w.options.Collector, fmt.Sprintf(format, args...))}
}

// The concurrent phases of the concurrent compactor, besides ConcurrentMark.
const (
	ConcurrentRelocate = "relocate"
	ConcurrentRemap    = "remap"
)

// The causes of its pauses.
const (
	MarkStart       Cause = "initial mark"
	MarkEnd         Cause = "remark"
	AllocationStall Cause = "allocation stall"
)

func (w *Writer) textbookStart() flags.Output {
	out := w.options.Warnings
	if w.options.Collector == flags.ConcurrentCompact {
		out.Stdout += w.textbook("a model of the idea behind ZGC and Shenandoah, with regions of %d bytes", w.options.Heap.Region).Stdout
	}
	return out
}

func (w *Writer) textbookPhase(phase ConcurrentPhase) flags.Output {
	switch millis := phase.Duration.Seconds() * 1000; {
	case !phase.Ended:
		return flags.Output{}
	case phase.Name == ConcurrentCycle:
		return w.textbook("whole cycle: took %.3f virtual ms; freed %d bytes", millis, phase.Reclaimed)
	default:
		return w.textbook("concurrent %s: took %.3f virtual ms", phase.Name, millis)
	}
}

func (w *Writer) textbookPause(p Pause) flags.Output {
	before, after := p.Collections[0].Before.Total(), p.After.Total()
	if w.options.Collector == flags.ConcurrentCompact { // whose cycles do the freeing
		return w.textbook("%s: paused for %.3f virtual ms; %d of %d in use", p.Cause, p.Duration.Seconds()*1000, after.Used, after.Capacity)
	}
	return w.textbook("%s: freed %d bytes in %.3f virtual ms; %d of %d in use",
		p.Cause, before.Used-after.Used, p.Duration.Seconds()*1000, after.Used, after.Capacity)
}

func (w *Writer) textbookExit(heap Heap) flags.Output {
	return w.textbook("at exit: %d of %d bytes in use", heap.Total().Used, heap.Total().Capacity)
}
