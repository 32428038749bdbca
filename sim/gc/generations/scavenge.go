package generations

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/references"
	"heaplab/sim/gc/space"
	"heaplab/sim/gclog"
)

// RunYoung counts and announces a young collection, and gives its work a team, if the collector has one.
func (h *Heap) RunYoung(record *gclog.Collection, cause event.Cause, work func(*gc.Team)) {
	h.youngCount++
	began := event.CollectionBegan{Scope: event.Young, Number: h.youngCount, Reason: event.EdenExhausted}
	if cause != event.AllocationFailure {
		began.Reason = event.Requested
	}
	before, oldUsed := h.used(), h.old.Used()
	h.host.Clock.Step(0, began)
	team := gc.NewTeam(h.options.YoungWorkers, h.options.CPUs)
	work(team)
	record.Overlap, record.Loads = team.Overlap(), team.Loads()
	h.reportEnd(began, before, oldUsed)
}

func (h *Heap) reportEnd(began event.CollectionBegan, usedBefore, oldLiveBefore int) {
	h.host.Clock.Step(0, event.CollectionEnded{
		Scope: began.Scope, Number: began.Number, Before: usedBefore, After: h.used(),
		Survived: h.survivors.Used(), Promoted: h.old.Used() - oldLiveBefore,
	})
}

// Evacuator completes a plan with the heap's spaces, and returns what carries it out.
func (h *Heap) Evacuator(plan evacuate.Plan) *evacuate.Evacuator {
	plan.Young, plan.Spaces, plan.Old, plan.Remembered = h.youngReserved, h.Young(), h.old, h.old.Cards()
	e := evacuate.New(h.host, plan)
	e.References = references.New(h.options, h.host)
	return e
}

// Reclaim frees the spaces that were evacuated, each in one stroke if nothing lives there any more.
func (h *Heap) Reclaim(e *evacuate.Evacuator) {
	e.RestoreStuck()
	for _, s := range e.Spaces {
		switch used := s.Used(); {
		case e.Failed() || s == h.To():
			if e.Vacated(s) > 0 {
				e.RemoveOriginals(s)
			}
		case used > 0:
			space.Empty(h.host.Heap, s)
			h.host.Clock.Step(0, event.SpaceEmptied{Space: s.Name(), Used: used, Garbage: used - e.Vacated(s)})
		}
	}
}

// SwapSurvivors makes the space that was copied into the from-space.
func (h *Heap) SwapSurvivors() {
	if len(h.survivors) > 1 {
		h.fromIndex = (h.fromIndex + 1) % len(h.survivors)
		h.host.Clock.Step(0, event.SurvivorsSwapped{From: h.From().Name(), To: h.To().Name()})
	}
}
