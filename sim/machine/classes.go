package machine

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// Summary returns the heap's figures with the method area's.
func (m *Machine) Summary() gclog.Heap {
	summary := m.Collector.Summary()
	summary.Classes = m.VM.MethodArea.Usage()
	return summary
}

// addMethodArea adds to a collector's record what only the method area knows.
func (m *Machine) addMethodArea(record *gclog.Pause) {
	if m.pause != nil && (m.pause.Cause.ForMetadata() || m.pause.Cause == event.MetadataCycle) {
		record.Cause = gclog.MetadataCause(m.Options, m.pause.Cause == event.LastDitch)
	}
	record.After.Classes = m.VM.MethodArea.Usage()
	for i := range record.Collections {
		record.Collections[i].Before.Classes, record.Collections[i].After.Classes = record.After.Classes, record.After.Classes
	}
}
