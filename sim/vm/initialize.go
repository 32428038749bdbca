package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// A classState is the part of a class that a run changes.
type classState struct {
	mirror heap.Ref // its Class object, which holds the static fields
	usable bool     // by the thread whose turn it is
	busy   bool     // some thread is running its static initialiser
	failed bool
	loaded bool // its metadata is in the method area
}

func (vm *VM) state(c *loadedClass) *classState {
	vm.classes = grown(vm.classes, len(vm.linker.classes))
	return &vm.classes[c.id]
}

// Mirror returns the Class object of a class. Its shape's StaticsOf leads back to the class.
func (vm *VM) Mirror(c *class.Class) heap.Ref {
	loaded := vm.linker.load(c)
	if vm.state(loaded).mirror == heap.Null {
		mirror := vm.NewObject(vm.linker.staticsOf(loaded))
		vm.state(loaded).mirror, vm.constants = mirror, 0
		vm.thread.forgetLast()
		if vm.loadFromClassPath(c); loaded.shape.Unloadable {
			vm.adopt(mirror, vm.LoaderOf(loaded.shape))
		}
	}
	return vm.state(loaded).mirror
}

// initialize starts the static initialisers of a class and of its supertypes. They are
// stacked so that the most distant runs first, and then the present op is tried again.
func (vm *VM) initialize(c *loadedClass) {
	vm.loadFromClassPath(c.Class)
	order := vm.uninitializedSupertypes(c.Class, nil)
	for _, each := range order {
		if vm.state(each).busy {
			vm.thread.state, vm.thread.awaitedClass = event.Blocked, each.id
			return
		}
		if vm.state(each).failed {
			vm.raise("java.lang.NoClassDefFoundError", "Could not initialize class "+c.Name)
			return
		}
		vm.Mirror(each.Class)
	}
	vm.classesLoaded(order)
	t, first := vm.thread, len(vm.thread.frames)
	for _, each := range slices.Backward(order) {
		vm.state(each).usable = true
		if initializer := each.Method(class.Initializer, "()V"); initializer != nil {
			if len(t.frames) > first {
				t.top().waiting = true
			}
			vm.state(each).busy, t.initializing = true, append(t.initializing, each.id)
			t.push(vm.linked(initializer))
		}
	}
}

// uninitializedSupertypes appends what initialising c involves, in the order that the language gives.
func (vm *VM) uninitializedSupertypes(c *class.Class, order []*loadedClass) []*loadedClass {
	loaded := vm.linker.load(c)
	if vm.state(loaded).usable || slices.Contains(order, loaded) {
		return order
	}
	if c.Super != nil && !c.Flags.Has(class.Interface) {
		order = vm.withDefaultMethods(c.Interfaces, vm.uninitializedSupertypes(c.Super, order))
	}
	return append(order, loaded)
}

func (vm *VM) withDefaultMethods(interfaces []*class.Class, order []*loadedClass) []*loadedClass {
	for _, each := range interfaces {
		order = vm.withDefaultMethods(each.Interfaces, order)
		if slices.ContainsFunc(each.Methods, func(m *class.Method) bool { return !m.Flags.Has(class.Abstract | class.Static) }) {
			order = vm.uninitializedSupertypes(each, order)
		}
	}
	return order
}

func (vm *VM) linked(method *class.Method) *routine {
	r := vm.linker.routine(method)
	vm.linker.link(r)
	return r
}

func (vm *VM) endInitializing(initializer *frame, succeeded bool) {
	t, state := vm.thread, vm.state(vm.linker.load(initializer.routine.Owner))
	state.usable, state.failed, state.busy = succeeded, !succeeded, false
	t.initializing = t.initializing[:len(t.initializing)-1]
	for id := 0; !succeeded && id < len(vm.classes); id++ {
		// A subclass with no initialiser of its own was made usable in advance.
		if sub := &vm.classes[id]; sub.usable && vm.linker.classes[id].IsSubtypeOf(initializer.routine.Owner) {
			sub.usable, sub.failed = false, true
		}
	}
}

// afterInitializing notes whether the top frame now begins, or goes on with the op that needed the class.
func (vm *VM) afterInitializing(o *op) {
	top := vm.thread.top()
	vm.thread.resuming = !top.waiting && (o.code == opLeave || top.op == o)
	top.waiting = false
}
