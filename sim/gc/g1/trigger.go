package g1

import (
	"time"

	"heaplab/sim/event"
)

// tenuring is what JDK 21 knows of how fast old fills, and of how long it takes to get a first mixed collection.
type tenuring struct {
	rate, marking series // bytes a nanosecond; nanoseconds

	entered    int // bytes since the last pause
	young      int // bytes that the young generation would like
	lastPause  time.Duration
	cycleBegan time.Duration // 0 once its first mixed collection has come
}

func (t *tenuring) notePause(start, end time.Duration, isMixed bool) {
	if !isMixed && start > t.lastPause {
		t.rate.add(float64(t.entered) / float64(start-t.lastPause))
	}
	if isMixed && t.cycleBegan != 0 {
		t.marking.add(float64(start - t.cycleBegan))
		t.cycleBegan = 0
	}
	t.entered, t.lastPause = 0, end
}

// crowding compares what is old, counting a humongous request, with the size at which marking begins. That is a fixed
// share of the heap, until JDK 21 has seen three cycles. It then leaves as much room as it expects to need meanwhile.
func (c *collector) crowding(request int) event.Crowding {
	const enough = 3
	limits, t := c.options.G1, &c.tenuring
	crowding := event.Crowding{
		Occupied: (c.Count[event.Old]+c.Count[event.Humongous])*c.RegionSize + request,
		Capacity: c.capacity(), Threshold: c.capacity() * limits.InitiatingPercent / 100,
	}
	if limits.AdaptiveIHOP && t.marking.count >= enough && t.rate.count >= enough {
		usable := min(int(c.options.Heap.Max)*(100-limits.ReservePercent-limits.WastePercent), c.capacity()*(100-limits.WastePercent)) / 100
		needed := int(min(t.rate.next()*t.marking.next(), float64(usable))) + t.young
		crowding.Threshold, crowding.Adaptive = max(0, usable-needed), true
	}
	return crowding
}

// needsMarking is asked after each pause, and before each humongous allocation.
// There is no point in a cycle until the findings of the last one have been used.
func (c *collector) needsMarking(request int) bool {
	crowding := c.crowding(request)
	return c.cycle == nil && c.stage == youngOnly && crowding.Occupied > crowding.Threshold
}

func (c *collector) requestCycle() {
	if c.wantsCycle = c.needsMarking(0); c.wantsCycle {
		c.host.Clock.Step(0, event.CycleRequested{Crowding: c.crowding(0)})
	}
}

// trigger says why a pause begins a cycle.
func (c *collector) trigger(p *pause, reason event.Reason) event.CycleBegan {
	crowding := c.crowding(0)
	began := event.CycleBegan{
		Number: c.progress.Number + 1, Trigger: event.HeapOccupancy,
		Used: crowding.Occupied, Capacity: crowding.Capacity, Percent: (crowding.Threshold*100 + 99) / crowding.Capacity,
	}
	switch {
	case p.Cause == event.Explicit:
		began.Trigger = event.Demanded
	case p.Cause == event.MetadataCycle:
		began.Trigger = event.Metadata
	case reason == event.MarkingDue:
		began.Trigger = event.HumongousRequest
	}
	return began
}
