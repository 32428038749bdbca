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
