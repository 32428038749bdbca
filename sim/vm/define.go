package vm

import (
	"errors"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/class/derive"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/methodarea"
)

// ClassPath is where the program's class files are said to be.
const ClassPath = "file:/classes/"

const maxClasses = 100_000

// ErrTooManyClasses is the value of the panic that ends a run which has more than maxClasses.
var ErrTooManyClasses = errors.New("the program has more than 100,000 classes loaded at once, which is HeapLab's limit")

// ClassCounts returns how many classes have been loaded, the JDK's own included, and how many of them unloaded.
func (vm *VM) ClassCounts() (loaded, unloaded int) {
	return vm.MethodArea.BootClasses() + vm.loaded, vm.Unloaded
}

// IsLoaded reports whether a class is in the method area. The library's are taken to be there from the start.
func (vm *VM) IsLoaded(c *class.Class) bool {
	for c.Element != nil {
		c = c.Element
	}
	loaded := vm.linker.byClass[c]
	return vm.SlotOf(c) == BootLoader || loaded != nil && int(loaded.id) < len(vm.classes) && vm.classes[loaded.id].loaded
}

// Metadata returns the size of a class's metadata, and its constant pool.
func (vm *VM) Metadata(c *class.Class) (methodarea.Size, []class.Constant) {
	if c.Original != nil {
		c = c.Original
	}
	known := vm.linker.metadata
	if c.Name == derive.ProxyName { // all for the same interfaces are alike
		interfaces := slices.Clone(c.Interfaces)
		for i, each := range interfaces {
			if each.Original != nil {
				interfaces[i] = each.Original
			}
		}
		c = vm.Loaders[AppLoader].names.Proxy(interfaces)
	}
	if known[c] == nil {
		known[c] = &metadata{vm.MethodArea.SizeOf(c, c.Name == derive.ProxyName), c.Pool()}
	}
	return known[c].size, known[c].pool
}

type metadata struct {
	size methodarea.Size
	pool []class.Constant
}

// loadFromClassPath notes that the application's loader has loaded a class, after its supertypes. That never fails.
func (vm *VM) loadFromClassPath(c *class.Class) {
	if c == nil || c.Namespace != 0 || c.Flags.Has(class.Hidden) || vm.IsLoaded(c) {
		return
	}
	if c.Element != nil {
		vm.loadFromClassPath(c.Element)
		return
	}
	for _, super := range append(slices.Clone(c.Interfaces), c.Super) {
		vm.loadFromClassPath(super)
	}
	size, _ := vm.Metadata(c)
	vm.MethodArea.Force(&vm.Loaders[AppLoader].Arena, size)
	vm.register(Defined{c, c.Name}, ClassPath)
}

func (vm *VM) register(defined Defined, source string) {
	loader := &vm.Loaders[vm.SlotOf(defined.Class)]
	loader.Classes = append(loader.Classes, defined)
	vm.state(vm.linker.load(defined.Class)).loaded = true
	if vm.loaded++; vm.loaded-vm.Unloaded > maxClasses {
		panic(ErrTooManyClasses)
	}
	vm.ClassLoaded(defined.Name, source)
}

// Namespace returns the classes as the loader in a slot sees them.
func (vm *VM) Namespace(slot int) *derive.Namespace {
	return vm.Loaders[max(slot, AppLoader)].names.Namespace
}

// Define puts a class of some loader's namespace in the method area, unless it is there, and
// returns its Class object. If there is no room even after collecting, it throws and returns null.
func (c *Call) Define(defined Defined, source string) heap.Ref {
	if !c.IsLoaded(defined.Class) {
		size, _ := c.Metadata(defined.Class)
		arena := &c.Loaders[c.SlotOf(defined.Class)].Arena
		before := arena.Capacity()
		if !c.allocateMetadata(arena, size) {
			return heap.Null
		}
		c.register(defined, source)
		c.Charge(size.Total() * definingEffort)
		if c.Clock.Watched() {
			c.Clock.Note(event.ClassDefined{Name: defined.Name, Size: size.Total(), Reserved: int(arena.Capacity() - before)})
		}
	}
	return c.Mirror(defined.Class)
}

// definingEffort is how much longer it takes to parse and check a byte of a class than to copy one.
const definingEffort = 32

// allocateMetadata asks for ever more costly pauses until there is room. After the last it throws, and returns false.
func (vm *VM) allocateMetadata(arena *methodarea.Arena, size methodarea.Size) bool {
	t, area := vm.thread, &vm.MethodArea
	allocate := area.Allocate
	if t.metadataPauses > 0 {
		allocate = area.AllocatePastThreshold
	}
	shortage := allocate(arena, size)
	if shortage != methodarea.None {
		causes := []event.Cause{event.MetadataCycle, event.MetadataThreshold, event.LastDitch}
		if _, concurrent := vm.Collector.(gc.Concurrent); !concurrent || !vm.Options.MethodArea.ConcurrentUnloading || area.IsPermGen() {
			causes = causes[1:]
		}
		if t.metadataPauses < len(causes) {
			t.metadataPauses++
			vm.interrupt(request{cause: causes[t.metadataPauses-1]})
		}
		vm.raise(outOfMemoryError, area.Error(shortage))
	}
	return shortage == methodarea.None
}

// Access has an accessor run in place of the native, with the native's first two arguments.
func (c *Call) Access(access derive.Access) {
	if c.linker.accessors[access] == nil {
		c.linker.accessors[access] = derive.Accessor(c.linker.program, access)
	}
	caller := c.thread.top()
	c.thread.pushAt(caller.base+int32(caller.op.b), c.linked(c.linker.accessors[access]))
}

// Caller returns the class of the innermost method that is the program's own, or nil.
func (c *Call) Caller() *class.Class {
	for i := range slices.Backward(c.thread.frames) {
		if owner := c.thread.frames[i].routine.Owner; !owner.Library {
			return owner
		}
	}
	return nil
}

// MirrorOf is Mirror for one who only looks: it returns null if the class has no Class object yet.
func (vm *VM) MirrorOf(c *class.Class) heap.Ref {
	if loaded := vm.linker.byClass[c]; loaded != nil && int(loaded.id) < len(vm.classes) {
		return vm.classes[loaded.id].mirror
	}
	return heap.Null
}
