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

func (w *Writer) textbookPause(p Pause) flags.Output {
	before, after := p.Collections[0].Before.Total(), p.After.Total()
	return w.textbook("%s: freed %d bytes in %.3f virtual ms; %d of %d in use",
		p.Cause, before.Used-after.Used, p.Duration.Seconds()*1000, after.Used, after.Capacity)
}

func (w *Writer) textbookExit(heap Heap) flags.Output {
	return w.textbook("at exit: %d of %d bytes in use", heap.Total().Used, heap.Total().Capacity)
}
