package vm

import (
	"errors"
	"math"
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// Threads take turns of a fixed number of steps, in a fixed order, so a run with
// threads is as repeatable as one without. A turn can end after any op, which is enough
// to lose updates as a real race does.
const turnSteps = 10_000

// Forever is a virtual time that never comes.
const Forever time.Duration = math.MaxInt64

// ErrHung is the value of the panic that ends a run in which no thread can ever go on.
var ErrHung = errors.New("every thread is waiting for another, or for ever; a real JVM would hang here")

// turnIsOver is false in the middle of an op that a pause has interrupted.
func (vm *VM) turnIsOver() bool {
	return vm.visitor == nil && (vm.thread.state != event.Runnable || vm.Clock.Now >= vm.turnEnd && !vm.thread.resuming)
}

// schedule gives the next thread its turn, or lets time pass if none can run. It is a step of its own.
func (vm *VM) schedule() {
	defer vm.tick(1)
	vm.Scheduled()
	if !slices.ContainsFunc(vm.threads, func(t *thread) bool { return !t.daemon && t.state != event.Terminated }) {
		vm.ended = true
		return
	}
	after := slices.Index(vm.threads, vm.thread) + 1
	for _, part := range [][]*thread{vm.threads[after:], vm.threads[:after]} {
		if i := slices.IndexFunc(part, vm.canRun); i >= 0 {
			vm.switchTo(part[i])
			return
		}
	}
	vm.idle()
}

func (vm *VM) canRun(t *thread) bool {
	if t.state != event.Terminated && t.wakeAt <= vm.Clock.Elapsed || t.awaitedCycle != 0 && vm.cycleIsOver(t.awaitedCycle) {
		t.wake()
	}
	if t.state == event.Blocked {
		_, locked := vm.owners[t.monitor]
		return !locked && (t.awaitedClass == 0 || !vm.classes[t.awaitedClass].busy)
	}
	return t.state == event.Runnable
}

func (vm *VM) cycleIsOver(number int) bool {
	return vm.Collector.(gc.Concurrent).Cycle().IsOver(number)
}

// wake ends a sleep or a wait. A thread that gave up a lock to wait has to get it back first.
func (t *thread) wake() {
	if t.state == event.Sleeping || t.state == event.Waiting || t.state == event.InNative {
		t.state, t.wakeAt, t.awaitedCycle, t.awaitsInput = event.Blocked, Forever, 0, false
	}
}

func (vm *VM) switchTo(t *thread) {
	last := vm.thread
	vm.lastChance = 0
	if t != last && vm.Clock.Watched() {
		vm.Clock.Note(event.Switched{From: last.name, To: t.name, Left: last.state})
	}
	if t.monitor != 0 && t.holds(t.monitor) {
		vm.owners[t.monitor] = t.id
	}
	t.state, t.monitor, t.awaitedClass, t.native = event.Runnable, 0, 0, nil
	if vm.handOver(t); last.state == event.Terminated {
		vm.dismiss(last)
	}
	vm.turnEnd = event.Never
	if slices.ContainsFunc(vm.threads, func(other *thread) bool { return other != t && other.mayRun() }) {
		vm.turnEnd = vm.Clock.Now + turnSteps
	}
	vm.setPace()
}

func (vm *VM) handOver(t *thread) {
	// Only the thread that is initialising a class may use it.
	for _, id := range vm.thread.initializing {
		vm.classes[id].usable = false
	}
	for _, id := range t.initializing {
		vm.classes[id].usable = true
	}
	vm.thread, vm.stackLimit = t, usableStack(vm.stackSize(t))
}

// mayRun is false of a thread that only another thread can wake.
func (t *thread) mayRun() bool {
	return t.state != event.Waiting || t.wakeAt != Forever || t.awaitedCycle != 0
}

// shareTurns is called when another thread has become able to run.
func (vm *VM) shareTurns() { vm.turnEnd = min(vm.turnEnd, vm.Clock.Now+turnSteps) }

// idle moves the clock on to when the first sleeper wakes, or to the deadline.
func (vm *VM) idle() {
	next := Forever
	for _, t := range vm.threads {
		next = min(next, t.wakeAt)
	}
	if next == Forever && (vm.deadline == Forever || vm.cyclesWakeNobody()) {
		if vm.Starved = vm.AwaitsInput(); vm.Starved {
			return
		}
		panic(ErrHung)
	}
	vm.Clock.Elapsed = max(vm.Clock.Elapsed, min(next, vm.deadline))
}

// cyclesWakeNobody reports whether a few concurrent cycles have gone by since a thread last had
// a turn. One of them might have woken a thread by queueing a Reference, but more will not.
func (vm *VM) cyclesWakeNobody() bool {
	const patience = 3
	cycle := vm.Collector.(gc.Concurrent).Cycle()
	if vm.lastChance == 0 {
		vm.lastChance = cycle.Number + patience
	}
	return cycle.IsOver(vm.lastChance)
}

// park takes the running thread off the processor, for a time or until it is woken.
func (vm *VM) park(state event.ThreadState, d time.Duration) {
	const horizon = 100 * 365 * 24 * time.Hour // a longer sleep is meant to last for ever
	vm.thread.state, vm.thread.wakeAt, vm.thread.parkedIn = state, Forever, vm.trapped.callee.Method
	if d < horizon && vm.Clock.Elapsed < horizon {
		vm.thread.wakeAt = vm.Clock.Elapsed + d
	}
}
