package vm

import (
	"math"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/jit"
)

// sampleSteps is how often the pace is set to that of the tier that is running. Sampling, as a
// profiler does, costs the inner loop nothing. The figure is prime, so that no loop keeps time with it.
const sampleSteps = 2003

// Share tells the VM of a collector that works beside the program: how many processors
// it is using, and the virtual time at which Run is to return and give it a turn.
func (vm *VM) Share(collectorThreads int, deadline time.Duration) {
	vm.deadline = deadline
	if vm.collectorThreads != collectorThreads {
		vm.collectorThreads = collectorThreads
		vm.setPace()
	}
}

// setPace works out how much time a step takes. Threads that take turns here
// would run side by side on a real machine, as far as it has processors for them.
func (vm *VM) setPace() {
	running := 0
	for _, t := range vm.threads {
		if t.state == event.Runnable {
			running++
		}
	}
	running = max(running, 1)
	busy := running + vm.collectorThreads
	tier := jit.Interpreter
	if len(vm.thread.frames) > 0 {
		tier = vm.thread.top().routine.tier
	}
	vm.pace = max(1, tier.StepPicos()*busy/(running*min(busy, vm.Options.CPUs)))
}

func (vm *VM) sample() {
	vm.jit.sampleAt = vm.Clock.Now + sampleSteps
	vm.setPace()
}

func (vm *VM) tick(steps int) {
	picos := vm.picos + steps*vm.pace
	vm.Clock.Now += event.Moment(steps)
	vm.Clock.Elapsed += time.Duration(picos / 1000)
	vm.picos = picos % 1000
}

// fuel returns how many steps may be taken before a moment, the limit, the end of the turn or the deadline.
func (vm *VM) fuel(until event.Moment) int {
	fuel := int(min(until, vm.Clock.Limit()) - vm.Clock.Now)
	if vm.visitor == nil {
		fuel = min(fuel, int(min(vm.turnEnd, vm.jit.sampleAt)-vm.Clock.Now))
	}
	if left := vm.deadline - vm.Clock.Elapsed; left < time.Hour {
		fuel = min(fuel, (int(left)*1000-vm.picos+vm.pace-1)/vm.pace)
	}
	return min(fuel, math.MaxInt32)
}
