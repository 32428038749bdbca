package gc

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

var loggedCauses = map[event.Cause]gclog.Cause{
	event.AllocationFailure: gclog.AllocationFailure,
	event.Explicit:          gclog.SystemGC,
	event.Stress:            "Stress",
	event.InitialMarkDue:    gclog.CMSInitialMark,
	event.RemarkDue:         gclog.CMSFinalRemark,
}

// LoggedCause returns HotSpot's words for the cause of a pause.
func LoggedCause(cause event.Cause) gclog.Cause { return loggedCauses[cause] }

// StressPeriod is how often --stress makes a full collection. Between two, objects get to age.
const StressPeriod = 4

// Timed runs one phase of a collection, and adds it to the record.
func (h *Host) Timed(record *gclog.Collection, name string, run func()) {
	start := h.Clock.Elapsed
	run()
	record.Phases = append(record.Phases, gclog.Phase{Name: name, Duration: h.Clock.Elapsed - start})
}

// BeginPhase logs the beginning of a concurrent phase, and returns its record.
func (h *Host) BeginPhase(name string) gclog.ConcurrentPhase {
	record := gclog.ConcurrentPhase{Name: name, Start: h.Clock.Elapsed}
	h.LogPhase(record)
	return record
}

// EndPhase logs its end.
func (h *Host) EndPhase(record gclog.ConcurrentPhase) {
	record.Ended, record.Duration = true, max(0, h.Clock.Elapsed-record.Start)
	h.LogPhase(record)
}
