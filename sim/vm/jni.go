package vm

import (
	"slices"
	"time"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
)

// Native code has no stack maps, so it is never given an object's address. It gets a
// handle: a slot that the JVM knows of, treats as a root, and updates when the object moves.
// A local handle lasts as long as the call. A global one lasts until it is deleted.

// LabLibrary is the one native library that a program can load. In a table of
// Natives, the static methods that it offers are listed as if it were their class.
const LabLibrary = "heaplab"

// A nativeFrame is a call that stays in native code while time passes.
type nativeFrame struct {
	method  *class.Method
	handles []heap.Ref
}

func (f *nativeFrame) clone() *nativeFrame {
	if f == nil {
		return nil
	}
	return &nativeFrame{f.method, slices.Clone(f.handles)}
}

func (f *nativeFrame) view(depth int) FrameView {
	view := FrameView{Method: f.method, Depth: depth}
	for i, handle := range f.handles {
		view.Locals = append(view.Locals, SlotView{Index: i, Kind: class.Reference, Bits: int64(handle), Root: true})
	}
	return view
}

// labNative returns the body of a native method that the program declares, if the lab's library has one.
func (l *linker) labNative(r *routine, unsatisfied Native) Native {
	body := l.natives[LabLibrary+"."+r.Name+r.Descriptor]
	return func(c *Call) {
		if body == nil || !c.labLoaded || !r.Flags.Has(class.Static) {
			unsatisfied(c)
			return
		}
		if body(c); c.thread.native != nil {
			c.thread.native.method = r.Method
		}
	}
}

// LoadLabLibrary lets the program's native methods be linked.
func (c *Call) LoadLabLibrary() { c.labLoaded = true }

// StayNative keeps the thread in native code for a virtual time, with a local handle to each object.
func (c *Call) StayNative(d time.Duration, objects ...heap.Ref) {
	c.thread.native = &nativeFrame{handles: objects}
	c.park(event.InNative, d)
}

// NewGlobalHandle returns a handle that keeps an object alive. Null gets the handle 0.
func (vm *VM) NewGlobalHandle(object heap.Ref) int64 {
	if object == heap.Null {
		return 0
	}
	vm.GlobalHandles = append(vm.GlobalHandles, object)
	return int64(len(vm.GlobalHandles))
}

// GlobalHandle returns what a handle holds, which is null once it has been deleted.
func (vm *VM) GlobalHandle(handle int64) heap.Ref {
	if handle < 1 || handle > int64(len(vm.GlobalHandles)) {
		return heap.Null
	}
	return vm.GlobalHandles[handle-1]
}

// DeleteGlobalHandle lets go of a handle's object. The newest handles are used again.
func (vm *VM) DeleteGlobalHandle(handle int64) {
	if vm.GlobalHandle(handle) != heap.Null {
		vm.GlobalHandles[handle-1] = heap.Null
	}
	for last := len(vm.GlobalHandles) - 1; last >= 0 && vm.GlobalHandles[last] == heap.Null; last-- {
		vm.GlobalHandles = vm.GlobalHandles[:last]
	}
}
