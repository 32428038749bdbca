package vm

import (
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A stage is which method is at the bottom of the main thread's stack.
type stage uint8

const (
	launched stage = iota
	inStartup
	inMain
	inUncaught
	inShutdown
	ended
)

// Uncaught describes the exception that ended main.
type Uncaught struct {
	event.Threw
	Line int // the innermost of the program's own lines in its stack trace
}

// Started reports whether the class library has started, and the program's own code is next.
func (vm *VM) Started() bool { return vm.LastStartupID != 0 }

// Ended reports whether the program is over.
func (vm *VM) Ended() bool { return vm.stage == ended }

// nextStage is called when the thread has no frame left.
func (vm *VM) nextStage() {
	switch vm.stage {
	case launched:
		vm.reserveOutOfMemoryErrors()
		vm.Mirror(vm.Class(launcher))
		vm.enter(inStartup, vm.Class(launcher).Method("start", "()V"))
	case inStartup:
		main := vm.linker.program.Main
		var args []heap.Ref
		if len(main.Params) > 0 {
			args = append(args, vm.NewArray(vm.ShapeOf(vm.ArrayOf(vm.Class(stringClass))), 0))
		}
		vm.enter(inMain, main, args...)
		vm.LastStartupID = vm.Heap.LastID
	case inMain, inUncaught:
		vm.enter(inShutdown, vm.Class(launcher).Method("shutdown", "()V"))
	default:
		vm.stage = ended
	}
}

// launcher is the library class that the VM calls before and after main.
const launcher = "java.lang.Vm"

func (vm *VM) enter(next stage, method *class.Method, args ...heap.Ref) {
	owner := vm.linker.load(method.Owner)
	for _, each := range vm.uninitializedSupertypes(method.Owner, nil) {
		vm.Mirror(each.Class) // what can be interrupted comes first
	}
	vm.stage = next
	vm.push(method, args...)
	vm.initialize(owner)
	vm.thread.frames[0].waiting = len(vm.thread.frames) > 1
}

// giveUp deals with an exception that no frame has caught.
func (vm *VM) giveUp(exception heap.Ref) {
	vm.Status = 1
	switch vm.stage {
	case inMain:
		vm.Uncaught = &Uncaught{Threw: vm.describeThrown(exception), Line: vm.lineOf(exception)}
		vm.enter(inUncaught, vm.Class(launcher).Method("uncaught", "(Ljava/lang/Throwable;)V"), exception)
	case inUncaught:
		vm.Print(true, "\nException: "+vm.classOf(exception).Name+" thrown from the UncaughtExceptionHandler in thread \"main\"\n")
	default:
		if !vm.Started() {
			vm.Uncaught = &Uncaught{Threw: vm.describeThrown(exception)}
		}
		vm.stage = ended
	}
}
