package natives

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

var threadNatives = vm.Natives{
	"java.lang.Thread.current":   func(c *vm.Call) { c.ReturnRef(c.CurrentThread()) },
	"java.lang.Thread.adopt":     func(c *vm.Call) { c.SetCurrentThread(c.Ref(0)) },
	"java.lang.Thread.spawn":     func(c *vm.Call) { c.StartThread(c.Ref(0), c.GoString(c.Ref(1)), c.Bool(2), c.Long(3)<<10) },
	"java.lang.Thread.all":       allThreads,
	"java.lang.Thread.backtrace": func(c *vm.Call) { c.ReturnRef(c.ThreadBacktrace(c.Ref(0))) },
	"java.lang.Thread.rename":    func(c *vm.Call) { c.RenameThread(c.Ref(0), c.GoString(c.Ref(1))) },
	"java.lang.Thread.wake":      func(c *vm.Call) { c.Wake(c.Ref(0)) },
	"java.lang.Thread.yield":     (*vm.Call).Yield,
	"java.lang.Thread.holdsLock": notNull(func(c *vm.Call) { c.ReturnBool(c.HoldsLock(c.Ref(0))) }, 0),
	"java.lang.Thread.pause":     pause,
	"java.lang.Thread.state":     threadState,

	"java.lang.Object.notify":    withLock(func(c *vm.Call) { c.Notify(c.Ref(0), false) }),
	"java.lang.Object.notifyAll": withLock(func(c *vm.Call) { c.Notify(c.Ref(0), true) }),
	"java.lang.Vm.await":         withLock(await),
}

// withLock makes a native insist that the thread holds the lock of its first argument.
func withLock(body vm.Native) vm.Native {
	return func(c *vm.Call) {
		switch {
		case c.HoldsLock(c.Ref(0)):
			body(c)
		case c.Modern():
			c.Throw("java.lang.IllegalMonitorStateException", "current thread is not owner")
		default:
			c.Throw("java.lang.IllegalMonitorStateException", "")
		}
	}
}

func allThreads(c *vm.Call) {
	array := c.NewArray(c.ShapeOf(c.ArrayOf(c.Class("java.lang.Thread"))), len(c.ThreadObjects()))
	for i, thread := range c.ThreadObjects() {
		c.StoreRef(array, element(c, array, i), thread)
	}
	c.ReturnRef(array)
}

func pause(c *vm.Call) {
	if !interrupted(c) {
		c.Sleep(duration(c.Long(0), c.Int(1)))
	}
}

func await(c *vm.Call) {
	timeout := duration(c.Long(1), c.Int(2))
	if timeout == 0 {
		timeout = vm.Forever
	}
	if !interrupted(c) {
		c.Wait(c.Ref(0), timeout)
	}
}

func duration(millis int64, nanos int) time.Duration {
	const longest = int64(vm.Forever/time.Millisecond) - 1
	return time.Duration(min(millis, longest))*time.Millisecond + time.Duration(nanos)
}

func interrupted(c *vm.Call) bool {
	thread := c.CurrentThread()
	return thread != heap.Null && heap.Load[bool](&c.Heap.Memory, thread.Addr()+c.FieldOffset("java.lang.Thread", "interrupted"))
}

func threadState(c *vm.Call) {
	switch state, timed := c.ThreadState(c.Ref(0)); {
	case state == event.Runnable || state == event.InNative:
		returnString(c, "RUNNABLE")
	case state == event.Blocked:
		returnString(c, "BLOCKED")
	case state == event.Sleeping || timed:
		returnString(c, "TIMED_WAITING")
	default:
		returnString(c, "WAITING")
	}
}
