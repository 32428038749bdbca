package vm

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// Locks are known by their objects' identities, so a collection need not update them. A
// locked object stays alive through the variable that the compiler keeps it in.

// lock takes an object's lock, or blocks the thread, which then tries the same op again.
func (vm *VM) lock(object heap.Ref) {
	t, id := vm.thread, vm.lockID(object)
	if owner, locked := vm.owners[id]; locked && owner != t.id {
		t.state, t.monitor = event.Blocked, id
		return
	}
	vm.owners[id], t.locks = t.id, append(t.locks, id)
	t.lockDepths = append(t.lockDepths, int32(len(t.frames)))
	t.advance()
}

// unlock gives up the lock that was taken last. Java has no way to release locks in another order.
func (vm *VM) unlock() {
	t := vm.thread
	last := len(t.locks) - 1
	id := t.locks[last]
	if t.locks, t.lockDepths = t.locks[:last], t.lockDepths[:last]; !t.holds(id) {
		delete(vm.owners, id)
	}
}

// holds searches from the newest lock, which a recursive method takes again and again.
func (t *thread) holds(id event.ID) bool {
	for _, held := range slices.Backward(t.locks) {
		if held == id {
			return true
		}
	}
	return false
}

// HoldsLock reports whether the running thread has an object's lock.
func (c *Call) HoldsLock(object heap.Ref) bool { return c.thread.holds(c.Heap.Tag(object).ID) }

// Wait is Object.wait, for a thread that holds the lock.
func (c *Call) Wait(object heap.Ref, timeout time.Duration) {
	c.thread.monitor, c.thread.waitingSince = c.Heap.Tag(object).ID, c.Clock.Now
	delete(c.owners, c.thread.monitor)
	c.park(event.Waiting, timeout)
}

// Notify wakes the thread that has waited longest on an object, or all of them.
func (c *Call) Notify(object heap.Ref, all bool) {
	var first *thread
	for _, t := range c.threads {
		switch {
		case t.state != event.Waiting || t.monitor != c.Heap.Tag(object).ID:
			continue
		case all:
			t.wake()
		case first == nil || t.waitingSince < first.waitingSince:
			first = t
		}
		c.shareTurns()
	}
	if first != nil {
		first.wake()
	}
}
