package timeline

import (
	"heaplab/sim/coroutine"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// An errand is something that takes a while, done on a copy of the run.
type errand struct {
	task *coroutine.Coroutine
	copy *run
}

func (e *errand) close() {
	if e.task.Stop(); e.copy != nil {
		e.copy.Close()
	}
}

// Examine has Work call ask with a copy of the run as it stood at a moment that has been reached
// before. Ask may run the copy on, and must call breathe often. An act or its undoing drops the question.
func (t *Timeline) Examine(moment event.Moment, ask func(m *machine.Machine, breathe func())) {
	e := &errand{}
	e.task = coroutine.New(func() {
		if t.cursor.Now() == moment {
			t.history.bookmark(t.cursor)
		}
		e.copy = t.history.nearest(nil, moment)
		e.copy.Heap.Breathe = t.breatheMidStep
		for e.copy.Now() < moment && !e.copy.Done() {
			t.history.slice(e.copy, moment, false)
			e.task.Park()
		}
		e.copy.Landmark, e.copy.Watch = nil, nil
		ask(e.copy.Machine, e.task.Park)
	})
	t.examinations = append(t.examinations, e)
}

// Examining reports whether a question is still to be answered.
func (t *Timeline) Examining() bool { return len(t.examinations) > 0 }

func (t *Timeline) examine() {
	if e := t.examinations[0]; !e.task.Resume() {
		e.close()
		t.examinations = t.examinations[1:]
	}
}
