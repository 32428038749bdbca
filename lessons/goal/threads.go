package goal

import (
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// noteThreads counts what befalls the threads' stacks, and how long pauses wait for them.
func (t *Tally) noteThreads(e event.Event) {
	switch e := e.(type) {
	case event.Threw:
		t.count("stack overflows", e.Class == "java.lang.StackOverflowError")
	case event.Halted:
		t.counts["threads waited for"]++
		t.counts["time to safepoint"] = max(t.counts["time to safepoint"], int(e.After))
	}
}

func (t *Tally) measureThreads(f Figures) {
	f["stack size"] = int(t.m.Options.StackSize)
	for _, stack := range t.m.VM.Stacks(1, 2) {
		f["stack depth"], f["stack used"] = max(f["stack depth"], stack.Depth), max(f["stack used"], stack.Used)
	}
	total := t.m.VM.Ledger.Total
	f["tlab refills"], f["tlab waste"], f["objects outside tlabs"] = total.Refills, total.Wasted, total.Outside
	f["top moves"], f["swap retries"], f["contention time"] = total.Swaps(), total.Retries, int(total.Lost)
	for ref := range inspect.Residents(t.m) {
		if shape := t.m.Heap.Shape(ref); shape.ElementSize == 0 && inspect.Notable(t.m, t.m.Heap.Describe(ref)) {
			f["instance bytes"] += shape.Size
			f["padding"] += t.m.Heap.Shapes.Padding(shape)
		}
	}
}
