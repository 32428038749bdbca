package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A Native is the Go body of a native method.
//
// Whatever allocates (the New methods, Mirror, Backtrace) or calls CollectGarbage may be
// interrupted by a pause. The native is then run again from the top, and is handed the
// objects that it had already made. So it must do all that before any side effect.
type Native func(*Call)

// Natives maps "java.lang.System.arraycopy", or for an overload the same followed by its descriptor, to its body.
type Natives map[string]Native

// A Call is one call of a native method. Arguments are numbered from 0, the receiver
// first if there is one; a long or a double counts once.
type Call struct {
	*VM
	slots  []int64
	places []int // each argument's slot
	result int64
}

// Long returns an argument.
func (c *Call) Long(i int) int64 { return c.slots[c.places[i]] }

// Int returns an int, short, char or byte argument.
func (c *Call) Int(i int) int { return int(c.Long(i)) }

// Bool returns an argument.
func (c *Call) Bool(i int) bool { return c.Long(i) != 0 }

// Float returns an argument.
func (c *Call) Float(i int) float32 { return asFloat(c.Long(i)) }

// Double returns an argument.
func (c *Call) Double(i int) float64 { return asDouble(c.Long(i)) }

// Ref returns an argument.
func (c *Call) Ref(i int) heap.Ref { return heap.Ref(c.Long(i)) }

// ReturnLong sets the result.
func (c *Call) ReturnLong(value int64) { c.result = value }

// ReturnInt sets an int, short, char or byte result.
func (c *Call) ReturnInt(value int) { c.result = int64(int32(value)) }

// ReturnBool sets the result.
func (c *Call) ReturnBool(value bool) { c.result = fromBool(value) }

// ReturnFloat sets the result.
func (c *Call) ReturnFloat(value float32) { c.result = fromFloat(value) }

// ReturnDouble sets the result.
func (c *Call) ReturnDouble(value float64) { c.result = fromDouble(value) }

// ReturnRef sets the result.
func (c *Call) ReturnRef(value heap.Ref) { c.result = int64(value) }

// Throw makes an exception of the named class, such as "java.lang.NullPointerException", and
// throws it once the native returns, which it should do at once. An empty message is null.
func (c *Call) Throw(className, message string) { c.raise(className, message) }

// Charge counts bulk work on that many bytes as steps, so that it takes virtual time and cannot hog the host.
func (c *Call) Charge(bytes int) { c.tick(bytes / bytesPerStep) }

const bytesPerStep = 32

// Exit ends the run.
func (c *Call) Exit(status int) { c.ended, c.Status = true, status&0xff }

// CollectGarbage is System.gc(). If that starts a concurrent cycle, the thread waits for its end.
func (c *Call) CollectGarbage() {
	if _, done := c.thread.replay(); !done && !c.Options.DisableExplicitGC {
		c.thread.made = append(c.thread.made, heap.Null)
		c.interrupt(request{cause: event.Explicit})
	}
	if concurrent, ok := c.Collector.(gc.Concurrent); ok {
		if cycle := concurrent.Cycle(); !cycle.IsOver(cycle.Awaited) {
			c.park(event.Waiting, Forever)
			c.thread.awaitedCycle = cycle.Awaited
		}
	}
}

// Delegate has a static method of the library run in place of the native, with the same
// arguments. If the method's class has never been used, nothing is run, and it reports false.
func (c *Call) Delegate(className, methodName string) bool {
	owner := c.linker.named(className)
	if i := slices.IndexFunc(owner.Methods, func(m *class.Method) bool { return m.Name == methodName }); c.state(owner).usable {
		caller := c.thread.top()
		c.thread.pushAt(caller.base+int32(caller.op.b), c.linked(owner.Methods[i]))
	}
	return c.state(owner).usable
}

// Class returns the class with that binary name.
func (vm *VM) Class(name string) *class.Class { return vm.linker.named(name).Class }

// ShapeOf returns the shape of a class's instances.
func (vm *VM) ShapeOf(c *class.Class) *heap.Shape { return vm.linker.load(c).shape }

// ArrayShape returns the shape of arrays of a primitive kind.
func (vm *VM) ArrayShape(element class.Kind) *heap.Shape { return vm.linker.primitiveArray(element) }

// ArrayOf returns the class of arrays of a class.
func (vm *VM) ArrayOf(element *class.Class) *class.Class { return vm.linker.program.ArrayOf(element) }

// FieldOffset returns where an instance field is in the objects of the named class.
func (vm *VM) FieldOffset(className, field string) int {
	loaded := vm.linker.named(className)
	return loaded.shape.Offset(loaded.Field(field))
}

// IdentityHash returns an object's identity hash, choosing one if it has none.
func (vm *VM) IdentityHash(object heap.Ref) int32 {
	header := vm.Heap.Header(object)
	for header.Hash() == 0 {
		header = header.WithHash(int32(vm.Random() >> 33))
		vm.Heap.SetHeader(object, header)
	}
	return header.Hash()
}

// Random returns the run's next pseudo-random number. Every run has the same sequence.
func (vm *VM) Random() uint64 { return vm.random.Uint64() }

func (vm *VM) callNative(callee *routine, o *op) {
	t := vm.thread
	vm.call = Call{VM: vm, slots: t.stack[t.top().base+int32(o.b):], places: callee.places}
	depth := len(t.frames)
	callee.native(&vm.call)
	if caller := t.frames[depth-1].routine; caller.profiling {
		vm.tallyAt(caller, o).called(callee.id)
	}
	if t.thrown == heap.Null && len(t.frames) == depth {
		t.complete(vm.call.result)
	}
}
