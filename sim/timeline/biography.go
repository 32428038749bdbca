package timeline

import (
	"slices"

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
	*run
	entries []Entry
	line    int
}

// Biography returns an object's history as far as it is known, and has Work find the rest. Ask again after Work.
func (t *Timeline) Biography(object event.ID) Biography {
	if t.biographer == nil || t.biographer.followed != object {
		if t.biographer != nil {
			t.biographer.Close()
		}
		born, _ := slices.BinarySearchFunc(t.history.saved, object, func(c checkpoint, id event.ID) int { return int(c.Heap.LastID) - int(id) })
		r := t.history.saved[max(0, born-1)].clone()
		r.followed = object
		t.biographer = &biographer{run: r, line: r.VM.Line()}
	}
	b := t.biographer
	known := slices.DeleteFunc(slices.Clone(b.entries), func(e Entry) bool { return e.Moment > t.scene.Moment })
	return Biography{Object: object, Entries: known, Complete: !b.isBehind(t.scene.Moment)}
}

func (b *biographer) isBehind(moment event.Moment) bool {
	return b != nil && b.Now() < moment && !b.Done()
}

func (b *biographer) work(limit event.Moment) {
	for end := b.Now() + pauseSlice; b.Now() < min(end, limit) && !b.Done(); {
		if b.walk(min(end, limit)); !b.atStop {
			continue
		}
		for _, e := range b.events {
			if about, ok := e.(event.AboutObject); ok {
				if len(b.entries) == maxEntries {
					b.entries = slices.Delete(b.entries, 1, 2)
				}
				b.entries = append(b.entries, Entry{Moment: b.Now(), Line: b.line, Event: about})
			}
		}
		b.line = b.VM.Line()
	}
}
