package inspect

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// Whereabouts are where an object lies, and whether anything leads to it.
type Whereabouts struct {
	id        event.ID
	object    heap.Ref // null if it is gone
	reachable bool
}

// Locate looks for an object, calling breathe now and then.
func Locate(m *machine.Machine, id event.ID, breathe func()) Whereabouts {
	found, pace := Whereabouts{id: id}, &pacer{breathe: breathe}
	passes := func(object heap.Ref) bool {
		if pace.visit(); m.Heap.Tag(object).ID == id {
			found.object = object
		}
		return found.object == heap.Null
	}
	reach(m, pace, passes)
	if found.reachable = found.object != heap.Null; !found.reachable {
		Residents(m)(passes)
	}
	return found
}

// Holds reports whether the object is still where and as it was.
func (w Whereabouts) Holds(m *machine.Machine, breathe func()) bool {
	return Locate(m, w.id, breathe) == w
}
