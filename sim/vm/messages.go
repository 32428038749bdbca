package vm

import (
	"fmt"
	"strconv"

	"heaplab/sim/class"
)

// Modern reports whether the JVM words its exceptions as those after JDK 8 do.
func (vm *VM) Modern() bool { return vm.Options.Profile.Release > 8 }

// raiseFor throws the exception that a trap stands for, in the words of the chosen JDK.
func (vm *VM) raiseFor(why trap, o *op) {
	t := vm.thread
	switch why {
	case nullPointer:
		message := ""
		if top := t.top(); vm.Modern() && !top.routine.hidden() {
			message = explainNull(top.routine, int(top.point().instr))
		}
		vm.raise("java.lang.NullPointerException", message)
	case outOfBounds:
		message := strconv.FormatInt(*t.register(o.c), 10)
		if vm.Modern() {
			message = fmt.Sprintf("Index %s out of bounds for length %d", message, vm.Heap.Length(t.ref(o.b)))
		}
		vm.raise("java.lang.ArrayIndexOutOfBoundsException", message)
	case divisionByZero:
		vm.raise("java.lang.ArithmeticException", "/ by zero")
	case badCast:
		vm.raise("java.lang.ClassCastException", vm.castMessage(vm.classOf(t.ref(o.b)).Class, vm.linker.classes[o.j].Class))
	case badArrayStore:
		vm.raise("java.lang.ArrayStoreException", vm.classOf(t.ref(o.a)).Name)
	default:
		vm.raise("java.lang.StackOverflowError", "")
	}
}

func (vm *VM) castMessage(from, to *class.Class) string {
	if !vm.Modern() {
		return from.Name + " cannot be cast to " + to.Name
	}
	module := func(c *class.Class) string {
		if c.Library {
			return "module java.base of loader 'bootstrap'"
		}
		return "unnamed module of loader 'app'"
	}
	where := fmt.Sprintf("%s is in %s; %s is in %s", from.Name, module(from), to.Name, module(to))
	if from.Library == to.Library {
		where = fmt.Sprintf("%s and %s are in %s", from.Name, to.Name, module(from))
	}
	return fmt.Sprintf("class %s cannot be cast to class %s (%s)", from.Name, to.Name, where)
}
