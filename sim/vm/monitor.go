package vm

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// Locks are known by their objects' identities, so a collection need not update them. A
// locked object stays alive through the variable that the compiler keeps it in.

// A heldLock is one entry into a synchronized block or method.
type heldLock struct {
	id    event.ID
	depth int32 // how many frames the thread had
	again bool  // it had the lock already
}

// lock takes an object's lock, or blocks the thread, which then tries the same op again.
func (vm *VM) lock(object heap.Ref) {
	t, id := vm.thread, vm.lockID(object)
	owner, locked := vm.owners[id]
	if locked && owner != t.id {
		t.state, t.monitor = event.Blocked, id
		return
	}
	vm.owners[id], t.locks = t.id, append(t.locks, heldLock{id, int32(len(t.frames)), locked})
	t.advance()
}

// unlock gives up the lock that was taken last. Java has no way to release locks in another order.
func (vm *VM) unlock() {
	t := vm.thread
	last := t.locks[len(t.locks)-1]
	if t.locks = t.locks[:len(t.locks)-1]; !last.again {
		delete(vm.owners, last.id)
	}
}

// holds is also true of a lock that the thread has given up to wait.
func (t *thread) holds(id event.ID) bool {
	return slices.ContainsFunc(t.locks, func(held heldLock) bool { return held.id == id })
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
	id := c.Heap.Tag(object).ID
	for _, t := range c.threads {
		switch {
		case t.state != event.Waiting || t.monitor != id:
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
