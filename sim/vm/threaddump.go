package vm

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A DumpedThread is a thread as jstack sees it.
type DumpedThread struct {
	Number  int // counts from 1
	Name    string
	Object  heap.Ref
	Daemon  bool
	State   event.ThreadState
	Timed   bool     // its wait will end by itself
	Monitor event.ID // that it waits on, or is blocked for
	HeldBy  int      // the thread that it is blocked by, or 0
	Calls   []DumpedCall
}

// A DumpedCall is a frame, with the locks that were taken in it, the latest first.
type DumpedCall struct {
	TraceElement
	Locks []event.ID
}

// DumpThreads describes every thread, with its innermost call first.
func (vm *VM) DumpThreads() (dumped []DumpedThread) {
	for _, t := range vm.threads {
		if t.state == event.Terminated || t.stage == inVisit {
			continue
		}
		d := DumpedThread{
			Number: t.id + 1, Name: t.name, Object: t.object, Daemon: t.daemon,
			State: vm.shownState(t), Timed: t.wakeAt != Forever, Monitor: t.monitor, Calls: vm.dumpCalls(t),
		}
		if owner, locked := vm.owners[t.monitor]; locked && d.State == event.Blocked {
			d.HeldBy = owner + 1
		}
		dumped = append(dumped, d)
	}
	return dumped
}

func (vm *VM) dumpCalls(t *thread) (calls []DumpedCall) {
	if t.parkedIn != nil && (t.state == event.Sleeping || t.state == event.Waiting) {
		calls = append(calls, DumpedCall{TraceElement: TraceElement{Method: t.parkedIn}})
	}
	lock := len(t.locks) - 1
	for depth, f := range slices.Backward(t.frames) {
		call := DumpedCall{TraceElement: TraceElement{f.routine.Method, vm.lineIn(t, &t.frames[depth])}}
		for ; lock >= 0 && int(t.locks[lock].depth) > depth; lock-- {
			call.Locks = append(call.Locks, t.locks[lock].id)
		}
		if !f.waiting && !f.routine.hidden() {
			if calls = append(calls, call); len(calls) == maxTraceDepth {
				break
			}
		}
	}
	return calls
}
