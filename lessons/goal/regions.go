package goal

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

func (t *Tally) noteRegions(e event.Event) {
	switch e := e.(type) {
	case event.Allocated:
		t.count("humongous objects", e.Route == event.OwnRegions)
	case event.CollectionBegan:
		t.count("mixed collections", e.Mixed)
	case event.PauseBegan:
		_, relocates := t.m.Collector.(gc.Relocating)
		t.count("allocation stalls", relocates && e.Cause == event.AllocationFailure)
	case event.Relocated:
		t.counts["moved"] += e.Size
	case event.Healed:
		if t.counts["references healed"]++; e.Copied {
			t.counts["barrier copies"]++
			t.counts["moved"] += e.Size
		}
	case event.Remapped:
		t.counts["references remapped"] += e.Slots
	case event.RegionsKept:
		t.counts["evacuation failures"]++
	case event.CollectionSetChosen:
		t.counts["candidates"], t.counts["old regions chosen"] = len(e.Candidates), e.Taken
		t.counts["predicted pause"] = int(e.Predicted() / time.Microsecond)
	}
}

// measureRegions takes each generation's regions together.
func (t *Tally) measureRegions(f Figures) {
	heap := t.m.Collector.Summary()
	total, regions, size := heap.Total(), heap.Regions, t.m.Options.Heap.Region
	for name, space := range map[Measure]gclog.Space{"eden": heap.Eden, "survivor": heap.From, "old": heap.Old} {
		f.set(name, int(space.Capacity), int(space.Used))
	}
	f["heap used"], f["region size"], f["regions"] = int(total.Used), int(size), int(total.Capacity/size)
	f["eden regions"], f["old regions"], f["humongous regions"] = regions.Eden, regions.Old, regions.Humongous
	f["heap free"] = int(total.Capacity - total.Used)
	f["workers"] = t.m.Options.G1.Workers
}
