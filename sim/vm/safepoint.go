package vm

import (
	"cmp"
	"slices"
	"time"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// A collector can only read a frame that has a stack map, and compiled code has few. So the JVM
// does not stop threads: it asks, and each runs on until it polls, which it does when a method
// returns and when a loop goes round. A thread that is not running Java code is not waited for.

// A Safepoint is how the program was brought to a stop for the latest pause.
type Safepoint struct {
	Arrivals []event.Arrival // of the threads that run the program's code
	Took     time.Duration
}

// maxHaltsTold is how many threads' arrivals are steps worth showing.
const maxHaltsTold = 12

// A straggler is a thread that has been asked to stop.
type straggler struct {
	*thread
	arrival *event.Arrival
	picos   int
}

// StopThreads runs each running thread on to its next poll. Like a collector, it may be parked at any step.
func (vm *VM) StopThreads() {
	stragglers, asked := vm.askToStop()
	if len(stragglers)+asked.Safe == 0 {
		return
	}
	if vm.Clock.Tick(0) {
		vm.Clock.Report(asked)
	}
	for start := vm.Clock.Elapsed; len(stragglers) > 0; {
		for i := 0; i < len(stragglers); i++ { // side by side: one op each
			s := &stragglers[i]
			arrival := s.arrival
			s.picos += s.top().routine.tier.StepPicos() // of the op, or of the poll
			arrival.Halt, arrival.After = vm.nudge(s), time.Duration((s.picos+999)/1000)
			vm.Safepoint.Took = max(vm.Safepoint.Took, arrival.After)
			vm.Clock.Elapsed = start + vm.Safepoint.Took
			if arrival.Halt != event.StillRunning {
				arrival.Line = cmp.Or(vm.lineOfThread(s.thread), arrival.Line) // it may have left the program's code
				stragglers, i = slices.Delete(stragglers, i, i+1), i-1
			}
			vm.tellHalt(*arrival, len(stragglers))
		}
	}
}

func (vm *VM) tellHalt(arrival event.Arrival, awaited int) {
	switch {
	case !vm.Clock.Tick(0):
	case arrival.Halt != event.StillRunning && awaited < maxHaltsTold:
		vm.Clock.Report(event.Halted{Arrival: arrival, Awaited: awaited})
	default:
		vm.Clock.Pass()
	}
}

// askToStop sorts the threads. One that is alone stops where it is, and so do all during a learner's statement.
func (vm *VM) askToStop() (stragglers []straggler, asked event.StopRequested) {
	threads := slices.DeleteFunc(slices.Clone(vm.threads), func(t *thread) bool { return vm.lineOfThread(t) == 0 || t.stage == inVisit })
	vm.Safepoint = Safepoint{Arrivals: make([]event.Arrival, len(threads))}
	for i, t := range threads {
		arrival := &vm.Safepoint.Arrivals[i]
		*arrival = event.Arrival{Thread: t.name, State: t.state, Line: vm.lineOfThread(t)}
		switch {
		case t.state != event.Runnable:
			arrival.Halt, asked.Safe = event.InSafeRegion, asked.Safe+1
		case t == vm.thread && t.resuming:
			arrival.Halt, asked.By = event.AskedForIt, t.name
		case len(threads) == 1 || vm.Visiting():
			arrival.Halt = event.EnteringVM
		default:
			stragglers = append(stragglers, straggler{thread: t, arrival: arrival})
		}
	}
	if asked.Running = len(stragglers); len(threads) < 2 || vm.Visiting() {
		return nil, event.StopRequested{}
	}
	return stragglers, asked
}

// nudge runs one op of a thread, unless it stops there.
func (vm *VM) nudge(s *straggler) event.Halt {
	if s.resuming || s.thrown != heap.Null {
		return event.EnteringVM
	}
	vm.linker.stops.arm(false)
	switch f := s.top(); {
	case f.op.code == opReturn && !f.routine.inlined:
		return event.AtReturn
	case f.atBackEdge() && f.routine.tier == jit.C2 && !vm.Options.Compiler.PollsCountedLoops && f.inCountedLoop():
		s.arrival.Unpolled++
	case f.atBackEdge():
		return event.AtBackEdge
	}
	vm.catchUp()
	host := vm.thread
	vm.handOver(s.thread)
	defer vm.handOver(host)
	switch _, why := vm.execute(1, &noBuffer); {
	case why == barrierStore || why == hotCall || why == slowOp && s.top().op.code == opCompute:
		vm.performTrap(why)
	case why >= uninitialized:
		return event.EnteringVM
	case why >= sharedPage:
		vm.prepare(why)
		return vm.nudge(s)
	}
	return event.StillRunning
}

func (f *frame) atBackEdge() bool {
	return f.op.isBranch() && f.op.j <= 0
}

// inCountedLoop reports whether the back edge is that of a loop which counts with an int. Such
// a loop is sure to end, so the optimising compiler leaves its poll out, however long that takes.
func (f *frame) inCountedLoop() bool {
	if f.op == f.routine.entry || f.op.a == always {
		return false
	}
	step := f.routine.code.Instrs[f.routine.pointOf(f.op.skip(-1)).instr]
	return step.Op == class.Increment && (int(f.op.b) == step.Slot || int(f.op.c) == step.Slot)
}
