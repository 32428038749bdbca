package vm

import (
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A stage is which method is at the bottom of a thread's stack.
type stage uint8

const (
	launched stage = iota
	inStartup
	inRun // main, or another thread's run
	inUncaught
	inExit
	inVisit // a statement of the learner's
)

// launcher is the library class that the VM calls before and after a thread's own code.
const launcher = "java.lang." + Launcher

// Launcher is its simple name.
const Launcher = "Vm"

// Uncaught describes the exception that ended main.
type Uncaught struct {
	event.Threw
	Line int // the innermost of the program's own lines in its stack trace
}

// Started reports whether the class library has started, and the program's own code is next.
func (vm *VM) Started() bool { return vm.LastStartupID != 0 }

// Ended reports whether the program is over.
func (vm *VM) Ended() bool { return vm.ended }

// nextStage is called when the thread has no frame left.
func (vm *VM) nextStage() {
	switch t := vm.thread; {
	case t.stage == launched:
		vm.reserveOutOfMemoryErrors()
		vm.enter(inStartup, vm.Class(launcher).Method("start", "()V"))
	case t.stage == inStartup:
		main := vm.linker.program.Main
		var args []heap.Ref
		if len(main.Params) > 0 {
			args = append(args, vm.NewArray(vm.ShapeOf(vm.ArrayOf(vm.Class(stringClass))), 0))
		}
		vm.enter(inRun, main, args...)
		vm.LastStartupID = vm.Heap.LastID
		vm.stateOf(t.frames[0].routine).Calls++
		vm.hotCall(&t.frames[0])
	case t.stage != inExit && t.object != heap.Null:
		vm.enter(inExit, vm.Class(launcher).Method("exit", "(Ljava/lang/Object;)V"), t.object)
	default:
		t.state, t.object = event.Terminated, heap.Null
		if t.id != 0 { // the main thread needs its TLAB once more, when the JVM exits
			vm.Collector.Retire(t.id)
		}
	}
}

func (vm *VM) enter(next stage, method *class.Method, args ...heap.Ref) {
	owner := vm.linker.load(method.Owner)
	for _, each := range vm.uninitializedSupertypes(method.Owner, nil) {
		vm.Mirror(each.Class) // what can be interrupted comes first
	}
	t := vm.thread
	t.stage = next
	t.push(vm.linked(method), args...)
	vm.initialize(owner)
	t.frames[0].waiting = len(t.frames) > 1
}

// giveUp deals with an exception that no frame has caught.
func (vm *VM) giveUp(exception heap.Ref) {
	switch t := vm.thread; t.stage {
	case launched, inStartup:
		vm.ended = true
	case inVisit:
		threw := vm.describeThrown(exception)
		vm.thread.failure = &threw
	case inRun:
		if t.id == mainThread {
			vm.Status, vm.Uncaught = 1, &Uncaught{Threw: vm.describeThrown(exception), Line: vm.lineOf(exception)}
		}
		vm.enter(inUncaught, vm.Class(launcher).Method("uncaught", "(Ljava/lang/Throwable;)V"), exception)
	case inUncaught:
		if first := vm.Uncaught; vm.Options.Collector.Textbook() && t.id == mainThread && first.Class == outOfMemoryError {
			// Leaked cycles leave no room for the message, and there is no real JVM to imitate.
			vm.Print(true, "\nException in thread \""+t.name+"\" "+first.Class+": "+first.Message+"\n\t(no memory is left for a stack trace)\n")
			return
		}
		vm.Print(true, "\nException: "+vm.classOf(exception).Name+" thrown from the UncaughtExceptionHandler in thread \""+t.name+"\"\n")
	}
}
