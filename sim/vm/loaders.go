package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/class/derive"
	"heaplab/sim/heap"
	"heaplab/sim/methodarea"
)

// A class may be unloaded when it has no instances, nothing refers to its Class object, and nothing refers
// to its loader. Those three conditions are one: an instance leads to its loader (gc.Host.LoaderOf), a Class
// object has a field for its loader, and a loader has a chain of its Class objects. So a loader, its
// classes and their static fields live and die together, and the VM only has to hold them weakly.

// The slots of the loaders that never die. The program's own come after.
const (
	BootLoader = iota
	AppLoader
)

// A Loader is the VM's side of a class loader.
type Loader struct {
	Object  heap.Ref // of one of the program's own; null once a collection has found it dead
	Arena   methodarea.Arena
	Classes []Defined // in the order of their loading; the boot loader's are not listed

	names *namespace // nil if the slot is free
}

// A Defined is a class that takes room in the method area.
type Defined struct {
	*class.Class
	Name string // which for a proxy is not the Class's
}

// A namespace belongs to the linker, and so lasts for good. The first loaders each get a new one. But a program may
// make loaders without end, so after those, one namespace serves every loader of the same kind that gets its slot.
type namespace struct {
	*derive.Namespace
	namespaceKey
	members []*loadedClass
}

const distinctLoaders = 4096

type namespaceKey struct {
	serial int
	slot   int
	kind   *class.Class
	parent *namespace
}

func (l *linker) namespace(key namespaceKey) *namespace {
	if l.byLoader[key] == nil {
		l.byLoader[key] = &namespace{Namespace: derive.NewNamespace(l.program, len(l.namespaces)), namespaceKey: key}
		l.namespaces = append(l.namespaces, l.byLoader[key])
	}
	return l.byLoader[key]
}

func (vm *VM) startLoaders() {
	vm.Loaders = []Loader{BootLoader: {}, AppLoader: {names: vm.linker.namespace(namespaceKey{slot: AppLoader})}}
	vm.MethodArea, vm.Loaders[BootLoader].Arena = methodarea.New(vm.Options)
	vm.freeSlot = len(vm.Loaders)
}

// InUse reports whether a slot after AppLoader's has a loader, which may be dead and about to go.
func (l *Loader) InUse() bool { return l.names != nil }

// Enlist gives a slot to a loader that is about to define its first class.
func (vm *VM) Enlist(object heap.Ref, parent int) (slot int) {
	for slot = vm.freeSlot; slot < len(vm.Loaders) && vm.Loaders[slot].InUse(); {
		slot++
	}
	vm.Loaders, vm.freeSlot = grown(vm.Loaders, slot+1), slot+1
	vm.enlisted = min(vm.enlisted+1, distinctLoaders)
	key := namespaceKey{vm.enlisted, slot, vm.classOf(object).Class, vm.Loaders[parent].names}
	vm.Loaders[slot] = Loader{Object: object, names: vm.linker.namespace(key)}
	return slot
}

// SlotOf returns the slot of a class's loader.
func (vm *VM) SlotOf(c *class.Class) int {
	switch {
	case c.Namespace != 0:
		return vm.linker.namespaces[c.Namespace].slot
	case c.Library:
		return BootLoader
	}
	return AppLoader
}

// LoaderOf is gc.Host.Loader. Garbage can outlast its class, and then has none.
func (vm *VM) LoaderOf(shape *heap.Shape) heap.Ref {
	names := vm.linker.namespaces[shape.Class.Namespace]
	if loader := &vm.Loaders[names.slot]; loader.names == names {
		return loader.Object
	}
	return heap.Null
}

// Running returns the slots of the program's loaders that have a method on some thread's stack.
func (vm *VM) Running() map[int]bool {
	running := map[int]bool{}
	for _, t := range vm.threads {
		for i := range t.frames {
			if owner := t.frames[i].routine.Owner; owner.Namespace != 0 {
				running[vm.SlotOf(owner)] = true
			}
		}
	}
	return running
}

// VisitLoaders visits the program's loaders and their Class objects: either those that are strong roots, or the rest.
// Unless a collection may unload classes all are strong, and otherwise those whose code is running.
func (vm *VM) VisitLoaders(strong, mayUnload bool, visit func(heap.Ref) heap.Ref) {
	if len(vm.Loaders) == AppLoader+1 {
		return
	}
	running := vm.Running()
	for slot := range vm.Loaders {
		loader := &vm.Loaders[slot]
		if loader.Object == heap.Null || strong != (running[slot] || !mayUnload) {
			continue
		}
		loader.Object = visit(loader.Object)
		vm.deadLoaders = vm.deadLoaders || loader.Object == heap.Null
		for _, c := range loader.names.members {
			if state := vm.state(c); loader.Object == heap.Null {
				state.mirror = heap.Null
			} else {
				visitRef(&state.mirror, visit)
			}
		}
	}
}

// adopt ties a new Class object and its loader to each other.
func (vm *VM) adopt(mirror, loader heap.Ref) {
	const classClass = "java.lang.Class"
	first := loader.Addr() + vm.FieldOffset("java.lang.ClassLoader", "classes")
	vm.StoreRef(mirror, mirror.Addr()+vm.FieldOffset(classClass, "classLoader"), loader)
	vm.StoreRef(mirror, mirror.Addr()+vm.FieldOffset(classClass, "nextOfLoader"), vm.LoadRef(loader, first))
	vm.StoreRef(loader, first, mirror)
}

// UnloadClasses frees the metadata of the loaders that a collection has found dead, and returns them, newest first.
func (vm *VM) UnloadClasses() (dead []Loader) {
	if !vm.deadLoaders {
		return nil
	}
	vm.deadLoaders = false
	for slot, loader := range slices.Backward(vm.Loaders) {
		if slot <= AppLoader || !loader.InUse() || loader.Object != heap.Null {
			continue
		}
		for _, c := range loader.names.members {
			*vm.state(c) = classState{}
		}
		vm.MethodArea.Release(loader.Arena)
		vm.Unloaded += len(loader.Classes)
		vm.Loaders[slot], vm.freeSlot, dead = Loader{}, min(slot, vm.freeSlot), append(dead, loader)
	}
	return dead
}

// NameOf returns what Class.getName does.
func (vm *VM) NameOf(c *class.Class) string {
	if c.Name == derive.ProxyName {
		for _, defined := range vm.Loaders[vm.SlotOf(c)].Classes {
			if defined.Class == c {
				return defined.Name
			}
		}
	}
	return c.Name
}
