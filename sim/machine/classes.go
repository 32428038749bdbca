package machine

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
)

// Summary returns the heap's figures with the method area's.
func (m *Machine) Summary() gclog.Heap {
	summary := m.Collector.Summary()
	summary.Classes = m.VM.MethodArea.Usage()
	return summary
}

// LoggedCause returns HotSpot's words for the cause of a pause.
func (m *Machine) LoggedCause(cause event.Cause) gclog.Cause {
	if cause.ForMetadata() || cause == event.MetadataCycle {
		return gclog.MetadataCause(m.Options, cause == event.LastDitch)
	}
	return gc.LoggedCause(cause)
}

// addMethodArea adds to a collector's record what only the method area knows.
func (m *Machine) addMethodArea(record *gclog.Pause) {
	if m.pause != nil && (m.pause.Cause.ForMetadata() || m.pause.Cause == event.MetadataCycle) {
		record.Cause = m.LoggedCause(m.pause.Cause)
	}
	record.After.Classes = m.VM.MethodArea.Usage()
	for i := range record.Collections {
		record.Collections[i].Before.Classes, record.Collections[i].After.Classes = record.After.Classes, record.After.Classes
	}
}
