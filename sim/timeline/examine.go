package timeline

import (
	"heaplab/sim/coroutine"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// An examination is a question that takes a while, put to a copy of the run.
type examination struct {
	task *coroutine.Coroutine
	copy *run
}

// Examine has Work call ask with a copy of the run as it stood at a moment that has been reached
// before. Ask may run the copy on, and must call breathe often. An act or its undoing drops the question.
func (t *Timeline) Examine(moment event.Moment, ask func(m *machine.Machine, breathe func())) {
	e := &examination{}
	e.task = coroutine.New(func() {
		if r := t.cursor; r.Now() == moment && r.Pause() == nil && !r.Done() {
			e.copy = r.clone()
		} else {
			e.copy = t.history.nearest(nil, moment)
		}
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

func (e *examination) close() {
	if e.task.Stop(); e.copy != nil {
		e.copy.Close()
	}
}
