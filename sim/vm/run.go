package vm

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// Run runs the program until a moment, the clock's limit or the deadline, or until a pause is needed or the program
// ends. With toStop, it also returns as soon as it arrives at the start of a statement.
func (vm *VM) Run(until event.Moment, toStop bool) {
	defer func() {
		if reason := recover(); reason != nil && reason != (interruption{}) {
			panic(reason)
		}
	}()
	vm.armBarriers()
	vm.linker.stops.arm(toStop)
	if len(vm.References.Pending) > 0 {
		vm.wakeReferenceHandler()
	}
	for start := vm.Clock.Now; !vm.ended && !vm.Starved && vm.Clock.Now < min(until, vm.Clock.Limit()) && vm.Clock.Elapsed < vm.deadline; {
		switch t := vm.thread; {
		case vm.request.failed:
			vm.throwOutOfMemory()
		case t.stage == inVisit && t.thrown == heap.Null && (len(t.frames) == 0 || t.state != event.Runnable):
			vm.endVisit()
			return
		case vm.turnIsOver():
			vm.schedule()
			continue
		case t.thrown != heap.Null:
			vm.unwind()
		case len(t.frames) == 0:
			vm.nextStage()
		case toStop && vm.Clock.Now > start && vm.AtStop():
			return
		default:
			vm.interpret(until)
			continue
		}
		vm.finishStep()
	}
}

// AtStop reports whether a statement of the program is about to run.
func (vm *VM) AtStop() bool {
	t := vm.thread
	return !vm.ended && vm.visitor == nil && !vm.turnIsOver() && len(t.frames) > 0 &&
		t.thrown == heap.Null && !t.resuming && t.top().point().stopLine != 0
}

// interpret runs the inner loop once, and deals with what stopped it.
func (vm *VM) interpret(until event.Moment) {
	t := vm.thread
	vm.catchUp()
	if vm.Clock.Now >= vm.jit.sampleAt && !vm.Visiting() {
		vm.sample()
	}
	fuel, buffer := vm.fuel(until), vm.Collector.Buffer(t.id)
	if t.resuming || vm.Options.Stress || vm.Clock.Watched() {
		buffer = &noBuffer // so that allocate sees every allocation
	}
	if o := t.top().op; o.code == opStop || t.resuming {
		fuel = 1
		vm.linker.stops.set(o, false)
		defer vm.linker.stops.set(o, vm.linker.stops.armed)
	}
	left, why := vm.execute(fuel, buffer)
	if left < fuel {
		vm.tick(fuel - left)
		t.resuming = false
	}
	switch {
	case why >= uninitialized:
		vm.perform(why)
	case why >= sharedPage:
		vm.prepare(why)
	}
}

var noBuffer gc.Buffer

// catchUp makes room in the run's state for what has been linked, which the inner loop takes for granted.
func (vm *VM) catchUp() {
	vm.classes, vm.literals = grown(vm.classes, len(vm.linker.classes)), grown(vm.literals, len(vm.linker.literals))
	if len(vm.jit.methods) < len(vm.linker.routines) || len(vm.jit.tallies) < int(vm.linker.tallies) {
		vm.jit.keepUp(vm.linker)
	}
}

func (vm *VM) finishStep() {
	t := vm.thread
	t.made, t.replayed, t.metadataPauses, t.resuming = t.made[:0], 0, 0, false
	vm.tick(1)
}

// prepare fills in what the inner loop found missing. The program cannot tell.
func (vm *VM) prepare(why trap) {
	t := vm.thread
	o := t.top().op
	switch {
	case why == sharedPage:
		vm.Heap.Own(vm.trapped.addr)
	case why == stackFull:
		vm.growStack(t.top().base + int32(o.b) + vm.trapped.callee.size)
	case why == unknownSubtype && o.code == opStoreElement:
		vm.linker.learnSubtype(vm.classOf(t.ref(o.a)), vm.classOf(t.ref(o.b)).element)
	case why == unknownSubtype:
		vm.linker.learnSubtype(vm.classOf(t.ref(o.b)), o.j)
	case (o.code == opCallVirtual || o.code == opInlinedVirtual) && vm.classOf(t.ref(o.b)).vtable.get(o.k) == nil:
		vm.linker.learnMethod(vm.classOf(t.ref(o.b)), o.k)
	default:
		const linkingToil = 256 << 10 // a method of the library may have to be compiled first
		vm.Heap.Toil(linkingToil)
		vm.linker.link(vm.trapped.callee)
	}
}

func (vm *VM) classOf(object heap.Ref) *loadedClass { return vm.classAt(object.Addr()) }

// perform does, as one step, what the inner loop could not.
func (vm *VM) perform(why trap) {
	t := vm.thread
	o, depth := t.top().op, len(t.frames)-1
	vm.performTrap(why)
	vm.finishStep()
	if why == uninitialized {
		vm.afterInitializing(t.frames[depth].op) // which is not o, if the class has had the frame deoptimized
	} else if o.code == opLeave {
		vm.afterInitializing(o)
	}
	t.resuming, vm.jit.retrying = t.resuming || t.state == event.Blocked || vm.jit.retrying, false
}

func (vm *VM) performTrap(why trap) {
	t := vm.thread
	o := t.top().op
	switch why {
	case nativeCall:
		vm.callNative(vm.trapped.callee, o)
	case barrierStore:
		vm.StoreRef(t.ref(o.b), vm.trapped.addr, t.ref(o.a))
		t.advance()
	case barrierLoad:
		t.complete(int64(vm.LoadRef(t.ref(o.b), vm.trapped.addr)))
	case uninitialized:
		vm.initialize(vm.linker.classes[o.j])
	case hotCall:
		vm.hotCall(t.top())
	case hotLoop:
		vm.hotLoop(t.top())
	case untakenBranch:
		vm.trapUncommon(event.UntakenBranch)
	case newReceiver:
		vm.trapUncommon(event.NewReceiver)
	case slowOp:
		vm.performOp(o)
	default:
		vm.raiseFor(why, o)
	}
}

func (vm *VM) performOp(o *op) {
	t := vm.thread
	switch o.code {
	case opCompute:
		t.complete(compute(t.top().instr(), *t.register(o.b), *t.register(o.c)+int64(o.k)))
	case opLiteral:
		vm.literals[o.k], vm.constants = vm.literal(vm.linker.literals[o.k]), 0
		t.complete(int64(vm.literals[o.k]))
	case opMirror:
		t.complete(int64(vm.Mirror(vm.linker.classes[o.j].Class)))
	case opNew:
		t.complete(int64(vm.allocate(vm.linker.classes[o.j].shape, 0, heap.Site(o.k))))
		vm.tallyAt(t.top().routine, o).yes++
	case opNewScalar, opNewScalarArray:
		vm.makeRoomForScalar(o)
	case opNewArray, opNewArrays:
		lengths := t.stack[t.top().base+int32(o.b):][:t.top().instr().Value]
		if array := vm.newArrays(vm.linker.classes[o.j], lengths, heap.Site(o.k)); array != heap.Null {
			t.complete(int64(array))
			vm.tallyAt(t.top().routine, o).yes++
		}
	case opThrow:
		if t.ref(o.b) == heap.Null {
			vm.raiseFor(nullPointer, o)
		} else {
			vm.throw(t.ref(o.b))
		}
	case opLock:
		if t.ref(o.b) == heap.Null {
			vm.raiseFor(nullPointer, o)
		} else {
			vm.lock(t.ref(o.b))
		}
	case opUnlock:
		vm.unlock()
		t.advance()
	case opLeave:
		vm.endInitializing(t.top(), true)
		t.pop()
	default: // a return to no call
		t.pop()
	}
}
