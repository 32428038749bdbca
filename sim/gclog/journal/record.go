package journal

import "heaplab/sim/gclog"

// Record adds a pause of the simulator's. It has every figure, whatever the flags would have printed.
func (j *Journal) Record(record gclog.Pause, place Place) {
	if len(record.Collections) == 0 {
		return
	}
	before, after := record.Collections[0].Before, record.After
	p := Pause{
		Heading: &Heading{Cause: string(record.Cause)}, Start: record.Start, Duration: record.Duration,
		Heap: change(before.Total(), after.Total()), Place: place, Detail: &Detail{},
	}
	if after.Young().Capacity > 0 {
		p.Detail.Young, p.Detail.Old = change(before.Young(), after.Young()), change(before.Old, after.Old)
		p.Detail.Survivor = change(before.From, after.From)
	}
	for _, c := range record.Collections {
		p.include(c, record.Cause)
	}
	j.Pauses = append(j.Pauses, p)
}

func (p *Pause) include(c gclog.Collection, cause gclog.Cause) {
	switch c.Kind {
	case gclog.Young, gclog.YoungSkipped:
		p.Kind, p.Title, p.Detail.Promoted = Young, "Young", max(0, c.After.Old.Used-c.Before.Old.Used)
	case gclog.PromotionFailed:
		p.Kind, p.Title, p.Trouble = Young, "Young", PromotionFailed
	case gclog.Old:
		p.Kind, p.Title = Full, "Full"
	case gclog.InitialMark:
		p.Kind, p.Title = Cycle, "Initial Mark"
	case gclog.Remark:
		p.Kind, p.Title = Cycle, "Remark"
	}
	if c.CutShort.Name != "" && cause == gclog.AllocationFailure {
		p.Trouble |= ModeFailure
	}
	if c.Tenuring != (gclog.Tenuring{}) {
		p.Detail.Tenuring = new(c.Tenuring)
	}
	if len(c.Loads) > 0 {
		p.Detail.Loads, p.Detail.Workers = c.Loads, len(c.Loads)
	}
}

func change(before, after gclog.Space) Change { return Change{before.Used, after.Used, after.Capacity} }

// ReadingOf returns the figures of a simulated heap, also in the middle of a pause.
func ReadingOf(h gclog.Heap) Reading {
	total := h.Total()
	return Reading{
		Used: total.Used + h.To.Used, Capacity: total.Capacity,
		Split: h.Young().Capacity > 0, Old: h.Old.Used, Survivor: h.From.Used + h.To.Used,
	}
}
