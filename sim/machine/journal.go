package machine

import (
	"heaplab/sim/event"
	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

func (m *Machine) journalPause(record gclog.Pause) {
	if m.Journal == nil {
		return
	}
	// A record is made just before the last step of its pause.
	place := journal.Place{First: int64(m.clock.Now), Last: int64(m.clock.Now) + 1}
	if m.pause != nil {
		place.First = int64(m.pause.began) + 1
	}
	m.Journal.Record(record, place)
}

func (m *Machine) logPhase(phase gclog.ConcurrentPhase) {
	if m.Journal != nil {
		m.Journal.RecordPhase(phase, int64(m.clock.Now))
	}
	m.printLog(m.log.Concurrent(phase))
}

// JournalThreads brings the Journal's threads up to date. The machine does so itself whenever one gives up its turn.
func (m *Machine) JournalThreads() {
	if m.Journal == nil {
		return
	}
	m.VM.EachThread(func(id int, name string, state event.ThreadState) {
		m.Journal.RecordThread(id, name, journal.Stretch{Start: m.clock.Elapsed, State: state, Moment: int64(m.clock.Now)})
	})
}
