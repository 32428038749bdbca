package natives

import (
	"bytes"
	wire "encoding/binary"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/heap"
	"heaplab/sim/offheap"
	"heaplab/sim/vm"
)

const (
	unsafeClass = "sun.misc.Unsafe."
	bitsClass   = "java.nio.Bits."
)

var unsafeNatives = vm.Natives{
	unsafeClass + "malloc":   malloc,
	unsafeClass + "free":     free,
	unsafeClass + "sizeAt":   func(c *vm.Call) { c.ReturnLong(int64(c.Direct.SizeAt(c.Int(0)))) },
	unsafeClass + "load":     load,
	unsafeClass + "store":    store,
	unsafeClass + "fill":     fill,
	unsafeClass + "copy":     copyMemory,
	unsafeClass + "allocate": allocateInstance(0),
	unsafeClass + "offsetOf": func(c *vm.Call) {
		c.ReturnLong(int64(c.ShapeOf(mirrored(c, 0)).Offset(mirrored(c, 0).Field(c.GoString(c.Ref(1))))))
	},
	unsafeClass + "arrayBaseOffset": notNull(func(c *vm.Call) { c.ReturnInt(c.ShapeOf(mirrored(c, 1)).Size) }, 1),
	unsafeClass + "arrayIndexScale": notNull(func(c *vm.Call) { c.ReturnInt(c.ShapeOf(mirrored(c, 1)).ElementSize) }, 1),

	bitsClass + "unsafe":        func(c *vm.Call) { c.ReturnRef(c.NewObject(c.ShapeOf(c.Class("sun.misc.Unsafe")))) },
	"sun.misc.VM.givenLimit":    func(c *vm.Call) { c.ReturnLong(c.Options.MaxDirectMemory) },
	bitsClass + "tryReserve":    func(c *vm.Call) { c.ReturnBool(c.Direct.Reserve(c.Int(0), c.Int(1))) },
	bitsClass + "unreserve":     func(c *vm.Call) { c.Direct.Unreserve(c.Int(0)) },
	bitsClass + "reserved":      func(c *vm.Call) { c.ReturnLong(int64(c.Direct.Reserved)) },
	bitsClass + "handlePending": func(c *vm.Call) { c.Delegate("java.lang.ref.Reference", "handlePending") },
	bitsClass + "noteShortage": func(c *vm.Call) {
		c.Clock.Note(event.DirectLimitReached{Request: c.Int(0), Reserved: c.Direct.Reserved, Limit: c.Direct.Limit, MayCollect: !c.Options.DisableExplicitGC})
	},
}

func malloc(c *vm.Call) {
	if addr := c.Direct.Allocate(c.Int(0), int(min(c.Options.Memory, flags.MaxHeap))); addr != 0 {
		c.ReturnLong(int64(addr))
		c.Clock.Note(event.NativeChanged{Size: c.Int(0), Total: c.Direct.Allocated})
	}
}

func free(c *vm.Call) {
	size := c.Direct.Free(c.Int(0))
	c.Clock.Note(event.NativeChanged{Size: -size, Total: c.Direct.Allocated})
}

// place reads a pair of arguments: an object and an offset in it, or null and a native address.
// Of an object, only the elements of an array of numbers may be written: no barrier would see anything else.
func place(c *vm.Call, first, size int, writing bool) (*heap.Memory, heap.Addr) {
	object, offset := c.Ref(first), c.Int(first+1)
	if object == heap.Null {
		return &c.Direct.Bytes, c.Direct.Place(offset, size)
	}
	shape, lowest := c.Heap.Shape(object), 0
	if writing {
		lowest = shape.Size
	}
	if offset < lowest || size < 0 || size > c.Heap.Size(object)-offset || writing && shape.Element == class.Reference {
		panic(offheap.ErrCrash)
	}
	return &c.Heap.Memory, object.Addr() + offset
}

// load takes a place and a size of up to 8 bytes.
func load(c *vm.Call) {
	var data [8]byte
	memory, addr := place(c, 0, c.Int(2), false)
	memory.Read(addr, data[:c.Int(2)])
	c.ReturnLong(int64(wire.LittleEndian.Uint64(data[:])))
}

// store takes the same, and a value.
func store(c *vm.Call) {
	memory, addr := place(c, 0, c.Int(2), true)
	memory.Write(addr, wire.LittleEndian.AppendUint64(nil, uint64(c.Long(3)))[:c.Int(2)])
}

// fill takes a place, a size and a byte.
func fill(c *vm.Call) {
	size := c.Int(2)
	memory, addr := place(c, 0, size, true)
	c.Charge(size)
	if c.Int(3) == 0 {
		memory.Zero(addr, size)
		return
	}
	page := bytes.Repeat([]byte{byte(c.Int(3))}, min(size, heap.PageSize))
	for done := 0; done < size; done += len(page) {
		memory.Write(addr+done, page[:min(len(page), size-done)])
	}
}

// copyMemory takes two places and a size. Pages that nobody has written stay that way.
func copyMemory(c *vm.Call) {
	size := c.Int(4)
	source, from := place(c, 0, size, false)
	target, to := place(c, 2, size, true)
	c.Charge(size)
	if source == target {
		target.Copy(to, from, size)
		return
	}
	for done := 0; done < size; {
		data := source.View(from+done, size-done)
		if source.IsZero(from+done, len(data)) {
			target.Zero(to+done, len(data))
		} else {
			target.Write(to+done, data)
		}
		done += len(data)
	}
}
