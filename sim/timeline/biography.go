package timeline

import (
	"slices"

	"heaplab/sim/coroutine"
	"heaplab/sim/event"
)

// maxEntries bounds a biography. Its first entry always stays.
const maxEntries = 40

// A Biography is what has happened to one object up to the present scene.
type Biography struct {
	Object   event.ID
	Entries  []Entry
	Complete bool // false while Work is still finding out
}

// An Entry is an event about the object, and the stop that shows it.
type Entry struct {
	Moment event.Moment
	Line   int // that was running
	Event  event.AboutObject
}

// A biographer replays the run, watching one object. No history is kept for objects that nobody asks about.
type biographer struct {
	errand
	entries        []Entry
	reached, limit event.Moment
}

// Biography returns an object's history as far as it is known, and has Work find the rest. Ask again after Work.
func (t *Timeline) Biography(object event.ID) Biography {
	if t.biographer == nil || t.biographer.copy.followed != object {
		if t.midStep { // which may be the last biographer's
			return Biography{Object: object}
		} else if t.biographer != nil {
			t.biographer.close()
		}
		born, _ := slices.BinarySearchFunc(t.history.saved, object, func(c checkpoint, id event.ID) int { return int(c.Image.LastID) - int(id) })
		b := &biographer{}
		b.task = coroutine.New(b.follow)
		b.copy = t.history.saved[max(0, born-1)].restore()
		b.copy.Heap.Breathe = t.breatheMidStep
		b.copy.followed, b.reached, t.biographer = object, b.copy.Now(), b
	}
	b := t.biographer
	known := slices.DeleteFunc(slices.Clone(b.entries), func(e Entry) bool { return e.Moment > t.scene.Moment })
	return Biography{Object: object, Entries: known, Complete: !b.isBehind(t.scene.Moment)}
}

func (b *biographer) isBehind(moment event.Moment) bool { return b != nil && b.reached < moment }

func (b *biographer) work(limit event.Moment) {
	if b.limit = limit; !b.task.Resume() {
		b.reached = event.Never
	}
}

func (b *biographer) follow() {
	r := b.copy
	for line := r.VM.Line(); !r.Done(); b.task.Park() {
		for end := min(r.Now()+pauseSlice, b.limit); r.Now() < end && !r.Done(); {
			if r.walk(end); r.atStop {
				b.note(line)
				line = r.VM.Line()
			}
		}
		b.reached = r.Now()
	}
}

func (b *biographer) note(line int) {
	for _, e := range b.copy.events {
		if about, ok := e.(event.AboutObject); ok {
			if len(b.entries) == maxEntries {
				b.entries = slices.Delete(b.entries, 1, 2)
			}
			b.entries = append(b.entries, Entry{Moment: b.copy.Now(), Line: line, Event: about})
		}
	}
}
