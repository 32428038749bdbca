package vm

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// maxThreads is the lab's limit, which the program meets as the operating system's.
const maxThreads = 1000

// StartThread starts a thread for a Thread object, which runs the library's Vm.run. A stack size of 0 is -Xss.
func (c *Call) StartThread(object heap.Ref, name string, daemon bool, stackSize int64) {
	if len(c.threads) >= maxThreads {
		message := "unable to create new native thread"
		if c.Modern() {
			message = "unable to create native thread: possibly out of memory or process/resource limits reached"
		}
		c.Throw(outOfMemoryError, message)
		return
	}
	c.lastThreadID++
	t := &thread{id: c.lastThreadID, object: object, name: name, daemon: daemon, stackSize: stackSize, stage: inRun, wakeAt: Forever}
	t.push(c.linked(c.Class(launcher).Method("run", "(Ljava/lang/Object;)V")), object)
	c.threads = append(c.threads, t)
	c.peakThreads = max(c.peakThreads, len(c.ThreadObjects()))
	c.shareTurns()
}

// CurrentThread returns the running thread's Thread object. The main thread has none until it is given one.
func (c *Call) CurrentThread() heap.Ref { return c.thread.object }

// SetCurrentThread gives the main thread its Thread object.
func (c *Call) SetCurrentThread(object heap.Ref) { c.thread.object = object }

func (vm *VM) threadOf(object heap.Ref) *thread {
	if i := slices.IndexFunc(vm.threads, func(t *thread) bool { return t.object == object }); i >= 0 {
		return vm.threads[i]
	}
	return &thread{state: event.Terminated}
}

// ThreadState returns what a started thread is doing, and whether it will stop doing so by itself.
func (vm *VM) ThreadState(object heap.Ref) (state event.ThreadState, timed bool) {
	t := vm.threadOf(object)
	return vm.shownState(t), t.wakeAt != Forever
}

// shownState counts a thread that could run as runnable, though the scheduler has not got to it yet.
func (vm *VM) shownState(t *thread) event.ThreadState {
	if copied := *t; vm.canRun(&copied) {
		return event.Runnable
	}
	return t.state
}

// RenameThread keeps the name that views show in step with the Thread object's.
func (vm *VM) RenameThread(object heap.Ref, name string) { vm.threadOf(object).name = name }

// Wake ends a thread's sleep or wait.
func (vm *VM) Wake(object heap.Ref) {
	if t := vm.threadOf(object); t.native == nil { // native code does not notice
		t.wake()
	}
	vm.shareTurns()
}

// Sleep takes the thread off the processor for a virtual time, or until Wake.
func (c *Call) Sleep(d time.Duration) { c.park(event.Sleeping, d) }

// Yield ends the thread's turn.
func (c *Call) Yield() { c.turnEnd = c.Clock.Now }
