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
func (vm *VM) Backtrace(exception heap.Ref) heap.Ref { return vm.backtraceOf(vm.thread, exception) }

// ThreadBacktrace is Backtrace for the calls that any thread is in.
func (vm *VM) ThreadBacktrace(object heap.Ref) heap.Ref {
	return vm.backtraceOf(vm.threadOf(object), heap.Null)
}

func (vm *VM) backtraceOf(t *thread, exception heap.Ref) heap.Ref {
	frames := vm.traceFrames(t, exception)
	backtrace := vm.newBacktrace(len(frames))
	vm.writeBacktrace(backtrace, frames)
	return backtrace
}

// TraceDepth returns how many calls a backtrace holds. A null one is empty.
func (vm *VM) TraceDepth(backtrace heap.Ref) (depth int) {
	for backtrace != heap.Null && depth < vm.Heap.Length(backtrace) && vm.tracedAt(backtrace, depth).routine != 0 {
		depth++
	}
	return depth
}

// TraceAt reads one call of a backtrace. The innermost is the first.
func (vm *VM) TraceAt(backtrace heap.Ref, i int) TraceElement {
	f := vm.tracedAt(backtrace, i)
	return TraceElement{vm.linker.routines[f.routine].Method, int(f.line)}
}

func (vm *VM) tracedAt(backtrace heap.Ref, i int) tracedFrame {
	return heap.Load[tracedFrame](&vm.Heap.Memory, backtrace.Addr()+vm.arrayBases[3]+8*i)
}

func (vm *VM) newBacktrace(frames int) heap.Ref {
	return vm.NewArray(vm.ArrayShape(class.Long), frames)
}

func (vm *VM) writeBacktrace(backtrace heap.Ref, frames []tracedFrame) {
	for i, f := range frames[:min(len(frames), vm.Heap.Length(backtrace))] {
		heap.Store(&vm.Heap.Memory, backtrace.Addr()+vm.arrayBases[3]+8*i, f)
	}
}

func (vm *VM) traceFrames(t *thread, exception heap.Ref) (frames []tracedFrame) {
	for _, f := range slices.Backward(t.frames) {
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
		backtrace := vm.peekThrowableField(each, "backtrace")
		for i := range vm.TraceDepth(backtrace) {
			if element := vm.TraceAt(backtrace, i); !element.Method.Owner.Library {
				return element.Line
			}
		}
	}
	return 0
}
