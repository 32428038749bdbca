package relocate

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// isLeaving reports whether a reference leads into a region that is being emptied.
func (c *collector) isLeaving(object heap.Ref) bool {
	return object != heap.Null && c.At(object.Addr()).Chosen
}

// relocate returns the one copy of such an object. Whoever asks first makes it, be that the collector
// or the program, and leaves its address in the original's header for all who come later.
func (c *collector) relocate(original heap.Ref) (object heap.Ref, copied bool) {
	h := c.host.Heap
	header := h.Header(original).WithoutMark()
	if header.Forwarded() {
		return header.Forwardee(), false
	}
	from, size := c.At(original.Addr()), h.Size(original)
	object = h.Move(original, c.All[from.Notes.into].Allocate(size), size)
	h.SetHeader(object, header)
	h.SetHeader(original, header.ForwardedTo(object))
	from.Notes.left, c.used = from.Notes.left-size, c.used+size
	return object, true
}

func (c *collector) moveOf(original, object heap.Ref) event.Move {
	return event.Move{From: c.At(original.Addr()).Name(), To: c.At(object.Addr()).Name(), FromAddr: original.Addr()}
}

// relocateAsStep is relocate as the collector's own work.
func (c *collector) relocateAsStep(original heap.Ref, forRoot bool) heap.Ref {
	h, clock := c.host.Heap, c.host.Clock
	object, copied := c.relocate(original)
	if !copied {
		c.host.Spend(gc.VisitCost)
	} else if clock.Tick(gc.MoveCost(h.Size(object))) {
		clock.Report(event.Relocated{Object: h.Describe(object), Move: c.moveOf(original, object), ForRoot: forRoot})
	}
	return object
}

// relocateRoot is needed because no barrier sees the program read its own variables.
func (c *collector) relocateRoot(object heap.Ref) heap.Ref {
	if !c.isLeaving(object) {
		return object
	}
	return c.relocateAsStep(object, true)
}

// relocateNext moves or passes one object of the chosen regions. It returns false if they have no live one left.
func (c *collector) relocateNext() bool {
	y := c.cycle
	for ; y.emptied < len(y.chosen); y.emptied, y.next = y.emptied+1, 0 {
		r := &c.All[y.chosen[y.emptied]]
		if r.Notes.left == 0 {
			continue
		}
		object := heap.RefAt(max(y.next, r.Bounds().Start))
		if y.next = object.Addr() + c.host.Heap.Size(object); y.IsDead(object) { // as is the original of one that has moved
			c.host.Spend(gc.VisitCost)
		} else {
			c.relocateAsStep(object, false)
		}
		return true
	}
	return false
}

// beginRemap notes how far it has to go. What the program allocates from now on can only be given new addresses.
func (c *collector) beginRemap() {
	for r := range c.With(event.Heap, event.Humongous) {
		if !r.Chosen {
			r.Notes.stale = r.Top()
		}
	}
	c.progress.Proceed(&c.host, event.Remap)
}

// remapNext corrects the references of one object, or scrubs it if it is dead. It returns false if there was none.
func (c *collector) remapNext() bool {
	y, clock := c.cycle, c.host.Clock
	for ; y.remapping < len(c.All); y.remapping++ {
		r := &c.All[y.remapping]
		if r.Unscrubbed() >= r.Notes.stale {
			continue
		}
		object := heap.RefAt(r.Unscrubbed())
		if dead, wasDead := y.Scrub(r); !wasDead {
			c.remap(object)
		} else if clock.Tick(gc.VisitCost) {
			clock.Report(event.Scrubbed{Object: dead, Space: r.Name()})
		}
		return true
	}
	return false
}

func (c *collector) remap(holder heap.Ref) {
	h, clock, corrected := c.host.Heap, c.host.Clock, 0
	for slot := range h.Slots(holder) {
		if target := h.LoadRef(slot); c.isLeaving(target) {
			h.StoreRef(slot, h.Header(target).Forwardee())
			corrected++
		}
	}
	if corrected == 0 {
		c.host.Spend(gc.VisitCost)
	} else if clock.Tick(gc.VisitCost + time.Duration(corrected)*gc.AdjustCost) {
		clock.Report(event.Remapped{Object: h.Describe(holder), Slots: corrected})
	}
}
