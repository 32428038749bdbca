package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

const (
	throwable        = "java.lang.Throwable"
	outOfMemoryError = "java.lang.OutOfMemoryError"
)

// raise makes an exception, with no constructor, and throws it.
func (vm *VM) raise(className, message string) {
	vm.throw(vm.newThrowable(className, message, vm.Backtrace(heap.Null)))
}

func (vm *VM) newThrowable(className, message string, backtrace heap.Ref) heap.Ref {
	exception := vm.NewObject(vm.linker.named(className).shape)
	if message != "" {
		vm.setThrowableField(exception, "detailMessage", vm.NewString(Units(message)))
	}
	vm.setThrowableField(exception, "backtrace", backtrace)
	vm.setThrowableField(exception, "cause", exception)
	return exception
}

func (vm *VM) setThrowableField(exception heap.Ref, name string, value heap.Ref) {
	vm.StoreRef(exception, exception.Addr()+vm.FieldOffset(throwable, name), value)
}

func (vm *VM) throwableField(exception heap.Ref, name string) heap.Ref {
	return vm.LoadRef(exception, exception.Addr()+vm.FieldOffset(throwable, name))
}

func (vm *VM) peekThrowableField(exception heap.Ref, name string) heap.Ref {
	return vm.PeekRef(exception.Addr() + vm.FieldOffset(throwable, name))
}

func (vm *VM) throw(exception heap.Ref) {
	t := vm.thread
	t.thrown = exception
	if vm.Clock.Watched() {
		threw := vm.describeThrown(exception)
		threw.Caught = slices.ContainsFunc(t.frames, func(f frame) bool { return f.handler(vm.Heap.Shape(exception)) != nil })
		vm.Clock.Note(threw)
	}
}

func (f *frame) handler(exception *heap.Shape) *op {
	if f.waiting {
		return nil
	}
	return f.routine.handler(f.op, exception)
}

func (vm *VM) describeThrown(exception heap.Ref) event.Threw {
	threw := event.Threw{Class: vm.classOf(exception).Name}
	if message := vm.peekThrowableField(exception, "detailMessage"); message != heap.Null {
		threw.Message = vm.GoString(message)
	}
	return threw
}

// unwind drops frames until one has a handler for the thrown exception.
func (vm *VM) unwind() {
	t := vm.thread
	for ; len(t.frames) > 0; t.pop() {
		top := t.top()
		if handler := top.handler(vm.Heap.Shape(t.thrown)); handler != nil {
			top.op = handler
			*t.register(register(stackStart(top.routine.code))), t.thrown = int64(t.thrown), heap.Null
			return
		}
		if top.routine.Name == class.Initializer {
			vm.failInitialization(top)
		} else if top.routine.Flags.Has(class.Synchronized) && !top.waiting {
			vm.unlock()
		}
	}
	exception := t.thrown
	t.thrown = heap.Null
	vm.giveUp(exception)
}

func (vm *VM) failInitialization(top *frame) {
	t := vm.thread
	if !vm.classOf(t.thrown).IsSubtypeOf(vm.Class("java.lang.Error")) {
		top.waiting = true // leaves it out of the new exception's trace
		wrapper := vm.newThrowable("java.lang.ExceptionInInitializerError", "", vm.Backtrace(heap.Null))
		vm.setThrowableField(wrapper, "cause", t.thrown)
		t.thrown = wrapper
	}
	vm.endInitializing(top, false)
}

// With no memory left there is none for an error either, so HotSpot makes a few in advance.
// Once those with room for a stack trace are used up, it throws a shared error that has none.
const (
	tracedReserves = 4
	reservedFrames = 32
)

// OverheadMessage is the message of the OutOfMemoryError with which a collector gives up.
const OverheadMessage = "GC overhead limit exceeded"

func (vm *VM) reserveOutOfMemoryErrors() {
	reserves := []heap.Ref{vm.newThrowable(outOfMemoryError, "Java heap space", vm.newBacktrace(0))}
	if vm.Options.Parallel.OverheadLimit {
		reserves = append(reserves, vm.newThrowable(outOfMemoryError, OverheadMessage, vm.newBacktrace(0)))
	}
	for range tracedReserves {
		reserves = append(reserves, vm.newThrowable(outOfMemoryError, "Java heap space", vm.newBacktrace(reservedFrames)))
	}
	vm.reserves = reserves
}

func (vm *VM) throwOutOfMemory() {
	vm.request.failed = false
	if !vm.Started() {
		vm.ended = true
		return
	}
	exception := vm.reserves[0]
	if vm.request.gaveUp {
		exception = vm.reserves[1]
	}
	if last := len(vm.reserves) - 1; vm.tracedErrors < tracedReserves {
		vm.setThrowableField(vm.reserves[last], "detailMessage", vm.throwableField(exception, "detailMessage"))
		exception, vm.reserves = vm.reserves[last], vm.reserves[:last]
		vm.tracedErrors++
		vm.writeBacktrace(vm.throwableField(exception, "backtrace"), vm.traceFrames(vm.thread, heap.Null))
	}
	vm.throw(exception)
}
