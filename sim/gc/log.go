package gc

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// LoggedCause returns HotSpot's words for the cause of a pause.
func LoggedCause(cause event.Cause) gclog.Cause {
	switch cause {
	case event.AllocationFailure:
		return gclog.AllocationFailure
	case event.Explicit:
		return gclog.SystemGC
	case event.Stress:
		return "Stress"
	case event.InitialMarkDue:
		return gclog.CMSInitialMark
	case event.RemarkDue:
		return gclog.CMSFinalRemark
	}
	return ""
}

// Timed runs one phase of a collection, and adds it to the record.
func (h *Host) Timed(record *gclog.Collection, name string, run func()) {
	start := h.Clock.Elapsed
	run()
	record.Phases = append(record.Phases, gclog.Phase{Name: name, Duration: h.Clock.Elapsed - start})
}

// EndPhase logs that a concurrent phase has ended just now.
func (h *Host) EndPhase(record gclog.ConcurrentPhase) { h.LogPhase(record.EndedAt(h.Clock.Elapsed)) }
