package vm

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// ThreadObjects returns the Thread objects of the threads that are alive.
func (vm *VM) ThreadObjects() (objects []heap.Ref) {
	for _, t := range vm.threads {
		if t.object != heap.Null && t.state != event.Terminated {
			objects = append(objects, t.object)
		}
	}
	return objects
}

// Blocker returns the Thread object of the thread that holds the lock for which one is blocked, or null.
func (vm *VM) Blocker(object heap.Ref) heap.Ref {
	blocked := vm.threadOf(object)
	if owner, locked := vm.owners[blocked.monitor]; locked && blocked.state == event.Blocked {
		for _, t := range vm.threads {
			if t.id == owner {
				return t.object
			}
		}
	}
	return heap.Null
}

// RegisterFinalizer has the library take note of the first argument, if its class needs finalizing.
func (c *Call) RegisterFinalizer() {
	if needsFinalizing(c.classOf(c.Ref(0)).Class) {
		c.Delegate(c.linker.registration().Owner.Name, "register")
	}
}

// ThreadCounts returns how many threads have been started, the main one included, and the most that were alive at once.
func (vm *VM) ThreadCounts() (started, peak int) { return vm.lastThreadID + 1, max(vm.peakThreads, 1) }
