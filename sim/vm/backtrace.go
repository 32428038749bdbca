package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

// A backtrace is an array of longs on the heap, each holding a tracedFrame. Unused ones are zero.
type tracedFrame struct{ routine, line int32 }

// maxTraceDepth is HotSpot's MaxJavaStackTraceDepth.
const maxTraceDepth = 1024

// A TraceElement is one line of a stack trace.
type TraceElement struct {
	Method *class.Method
	Line   int
}

// Backtrace allocates a record of the thread's stack, for Throwable's backtrace field.
// It leaves out the constructors of the given exception, and fillInStackTrace.
func (vm *VM) Backtrace(exception heap.Ref) heap.Ref {
	frames := vm.traceFrames(exception)
	backtrace := vm.newBacktrace(len(frames))
	vm.writeBacktrace(backtrace, frames)
	return backtrace
}

// Trace reads a backtrace, innermost call first. A null one is empty.
func (vm *VM) Trace(backtrace heap.Ref) (trace []TraceElement) {
	for i := 0; backtrace != heap.Null && i < vm.Heap.Length(backtrace); i++ {
		if f := heap.Load[tracedFrame](&vm.Heap.Memory, backtrace.Addr()+vm.arrayBases[3]+8*i); f.routine != 0 {
			trace = append(trace, TraceElement{vm.linker.routines[f.routine].Method, int(f.line)})
		}
	}
	return trace
}

func (vm *VM) newBacktrace(frames int) heap.Ref {
	return vm.NewArray(vm.ArrayShape(class.Long), frames)
}

func (vm *VM) writeBacktrace(backtrace heap.Ref, frames []tracedFrame) {
	for i, f := range frames[:min(len(frames), vm.Heap.Length(backtrace))] {
		heap.Store(&vm.Heap.Memory, backtrace.Addr()+vm.arrayBases[3]+8*i, f)
	}
}

func (vm *VM) traceFrames(exception heap.Ref) (frames []tracedFrame) {
	for _, f := range slices.Backward(vm.thread.frames) {
		r := f.routine
		creating := len(frames) == 0 && exception != heap.Null &&
			(r.Name == class.Constructor || r.Name == "fillInStackTrace") && vm.classOf(exception).IsSubtypeOf(r.Owner)
		if f.waiting || creating || r.hidden() {
			continue
		}
		if frames = append(frames, tracedFrame{r.id, int32(f.instr().Line)}); len(frames) == maxTraceDepth {
			break
		}
	}
	return frames
}

func (r *routine) hidden() bool {
	return r.Flags.Has(class.Hidden) || r.Owner.Flags.Has(class.Hidden) || r.Owner.Name == launcher
}

// lineOf returns the line of the program at which an exception, or else its cause, was made.
func (vm *VM) lineOf(exception heap.Ref) int {
	for _, each := range []heap.Ref{exception, vm.peekThrowableField(exception, "cause")} {
		if each == heap.Null {
			break
		}
		for _, element := range vm.Trace(vm.peekThrowableField(each, "backtrace")) {
			if !element.Method.Owner.Library {
				return element.Line
			}
		}
	}
	return 0
}
