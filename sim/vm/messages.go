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
	fromName, toName := vm.NameOf(from), vm.NameOf(to)
	if !vm.Modern() {
		return fromName + " cannot be cast to " + toName
	}
	where := fmt.Sprintf("%s is in %s; %s is in %s", fromName, vm.moduleOf(from), toName, vm.moduleOf(to))
	if vm.SlotOf(from) == vm.SlotOf(to) {
		where = fmt.Sprintf("%s and %s are in %s", fromName, toName, vm.moduleOf(from))
	}
	return fmt.Sprintf("class %s cannot be cast to class %s (%s)", fromName, toName, where)
}

func (vm *VM) moduleOf(c *class.Class) string {
	switch slot := vm.SlotOf(c); slot {
	case BootLoader:
		return "module java.base of loader 'bootstrap'"
	case AppLoader:
		return "unnamed module of loader 'app'"
	default:
		loader := vm.Loaders[slot].Object
		return fmt.Sprintf("unnamed module of loader %s @%x", vm.classOf(loader).Name, vm.IdentityHash(loader))
	}
}
