package vm

import (
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// TakePending returns the next Reference that a collector has left for its queue. If there is
// none it returns null, and with wait it takes the thread off the processor until there is.
func (c *Call) TakePending(wait bool) heap.Ref {
	pending := c.References.Pending
	if len(pending) > 0 {
		c.References.Pending = pending[1:]
		return pending[0]
	}
	if wait {
		c.thread.handlesReferences = true
		c.park(event.Waiting, Forever)
	}
	return heap.Null
}

// wakeReferenceHandler also ends the present turn: the handler has the highest priority.
func (vm *VM) wakeReferenceHandler() {
	for _, t := range vm.threads {
		if t.handlesReferences {
			t.handlesReferences, vm.turnEnd = false, vm.Clock.Now
			t.wake()
		}
	}
}

// needsFinalizing reports whether a class has a finalize method that does more than return.
func needsFinalizing(c *class.Class) bool {
	method := dispatch(c, selector{name: "finalize", descriptor: "()V"})
	return method != nil && !method.Owner.Library && method.Code != nil && len(method.Code().Instrs) > 1
}

// registration returns the library method that takes a new object with a finalizer.
func (l *linker) registration() *class.Method {
	return l.named("java.lang.ref.Finalizer").Method("register", "(Ljava/lang/Object;)V")
}

// KeepAlive returns an object that has been read out of a weak place, once a collector that needs to has been told.
func (vm *VM) KeepAlive(object heap.Ref) heap.Ref {
	if marking, ok := vm.Collector.(gc.Snapshotting); ok {
		marking.KeepAlive(object)
	}
	return object
}
