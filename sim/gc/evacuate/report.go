package evacuate

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

func (e *Evacuator) reportCopied(original, copied, holder heap.Ref) {
	h := e.host.Heap
	e.host.Clock.Report(event.Copied{
		Object:    h.Describe(copied),
		Move:      e.moved(original, e.Survivor.Name()),
		Via:       e.via(holder),
		Age:       h.Header(copied).Age(),
		Threshold: e.Threshold,
	})
}

func (e *Evacuator) reportPromoted(original, copied, holder heap.Ref) {
	h := e.host.Heap
	if e.sourceOf(original.Addr()).old {
		e.host.Clock.Report(event.Evacuated{Object: h.Describe(copied), Move: e.moved(original, e.Old.Name()), Via: e.via(holder)})
		return
	}
	promoted := event.Promoted{
		Object:     h.Describe(copied),
		Move:       e.moved(original, e.Old.Name()),
		Via:        e.via(holder),
		Why:        event.NoSurvivor,
		BornMarked: h.Header(copied).Marked(),
		Age:        h.Header(copied).Age(),
		Threshold:  e.Threshold,
	}
	if s := e.Survivor; s != nil {
		promoted.Survivor, promoted.Free, promoted.Largest = s.Name(), s.Free(), s.Largest()
		switch {
		case promoted.Age >= e.Threshold:
			promoted.Why = event.OldEnough
		case promoted.Size > promoted.Free:
			promoted.Why = event.Overflow
		default:
			promoted.Why = event.NoHole
		}
	}
	e.host.Clock.Report(promoted)
}

func (e *Evacuator) moved(original heap.Ref, to event.Space) event.Move {
	return event.Move{From: e.Spaces.NameOf(original), To: to, FromAddr: original.Addr()}
}

func (e *Evacuator) via(holder heap.Ref) event.Via {
	return event.Via{Holder: e.host.Heap.Describe(holder), Card: e.scanningCards && !e.Young.Contains(holder.Addr())}
}
