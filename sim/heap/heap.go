// Package heap is the simulated Java heap: real bytes, laid out as HotSpot lays them out.
//
// It knows what an object looks like, and nothing of where objects ought to go;
// that is the business of spaces and collectors. Two rules hold throughout.
// Free memory is all zeros, so whoever frees memory calls Clear, and a new
// object needs no clearing. And objects move only by Move, which takes their
// identity along, so that a view can follow them.
package heap

import (
	"iter"

	"heaplab/sim/class"
	"heaplab/sim/event"
)

// An Addr is a byte address.
type Addr = int

// Base is the heap's lowest address. No object is null, because none of the heap's lies below it.
const Base Addr = PageSize

// A Ref is a reference. Like a compressed oop, it counts 8-byte words.
type Ref uint32

// Null refers to nothing.
const Null Ref = 0

// RefAt returns the reference to the object at an address.
func RefAt(addr Addr) Ref { return Ref(addr >> 3) }

// Addr returns where the object starts.
func (r Ref) Addr() Addr { return Addr(r) << 3 }

// A Range is the addresses from Start up to, but without, End.
type Range struct{ Start, End Addr }

// Size returns the number of bytes in the range.
func (r Range) Size() int { return r.End - r.Start }

// Contains reports whether an address is in the range.
func (r Range) Contains(addr Addr) bool { return r.Start <= addr && addr < r.End }

// A Site is a place in the program that allocates. The VM numbers them; 0 is the JVM itself.
type Site uint32

// A Tag is what the lab knows of an object and a real JVM does not. Tags are kept outside the heap.
type Tag struct {
	ID   event.ID
	Site Site
}

// TagAddr returns where in Heap.Tags the tag of the object at an address is.
func TagAddr(addr Addr) Addr { return addr >> 4 << 3 }

// A Heap is the memory that objects live in.
type Heap struct {
	Memory
	Shapes *Shapes
	Tags   Memory
	LastID event.ID
}

// New returns an empty heap whose addresses run from Base to Base+size.
func New(size int, layout Layout) *Heap {
	return &Heap{Memory: NewMemory(Base + size), Shapes: newShapes(layout), Tags: NewMemory(TagAddr(Base + size))}
}

// Clone returns an independent copy.
func (h *Heap) Clone() *Heap {
	return &Heap{Memory: h.Memory.Clone(), Shapes: h.Shapes, Tags: h.Tags.Clone(), LastID: h.LastID}
}

// Format makes an object of free memory. Below Base, where compiled code keeps those that it has removed, it gets no identity.
func (h *Heap) Format(addr Addr, shape *Shape, length int, site Site) Ref {
	h.setShape(addr, shape, length)
	tag := Tag{Site: site}
	if addr >= Base {
		h.LastID++
		tag.ID = h.LastID
	}
	Store(&h.Tags, TagAddr(addr), tag)
	return RefAt(addr)
}

func (h *Heap) setShape(addr Addr, shape *Shape, length int) {
	*At[Header](h.Own(addr), addr) |= Header(shape.ID) << shapeShift
	if shape.ElementSize != 0 {
		Store(&h.Memory, addr+h.Shapes.HeaderSize, int32(length))
	}
}

// Fill turns a range of at least MinObjectSize bytes into one dead object.
func (h *Heap) Fill(r Range) {
	h.Clear(r)
	shape := h.Shapes.all[Filler]
	if r.Size() < shape.Size {
		shape = h.Shapes.all[SmallFiller]
	}
	h.setShape(r.Start, shape, (r.Size()-shape.Size)/WordSize)
}

// Clear makes a range free memory again.
func (h *Heap) Clear(r Range) {
	h.Zero(r.Start, r.Size())
	h.Tags.Zero(TagAddr(r.Start), TagAddr(r.End)-TagAddr(r.Start))
}

// Move copies an object of the given size to an address, and returns the copy. The ranges may
// overlap. What is left of the original is the caller's to forward or clear.
func (h *Heap) Move(object Ref, to Addr, size int) Ref {
	h.Copy(to, object.Addr(), size)
	Store(&h.Tags, TagAddr(to), h.Tag(object))
	return RefAt(to)
}

// Header returns an object's mark word.
func (h *Heap) Header(object Ref) Header { return Load[Header](&h.Memory, object.Addr()) & headerMask }

// SetHeader replaces an object's mark word.
func (h *Heap) SetHeader(object Ref, header Header) {
	word := At[Header](h.Own(object.Addr()), object.Addr())
	*word = *word&^headerMask | header
}

// ShapeID returns the number of an object's shape.
func (h *Heap) ShapeID(object Ref) ShapeID { return ShapeAt(&h.Memory, object.Addr()) }

// ShapeAt is ShapeID for the interpreter's inner loop.
func ShapeAt(m *Memory, object Addr) ShapeID { return ShapeID(Load[Header](m, object) >> shapeShift) }

// Shape returns an object's shape.
func (h *Heap) Shape(object Ref) *Shape { return h.Shapes.all[h.ShapeID(object)] }

// IsFiller reports whether an object is only dead space.
func (h *Heap) IsFiller(object Ref) bool { return h.ShapeID(object) <= SmallFiller }

// Length returns an array's length.
func (h *Heap) Length(array Ref) int {
	return int(Load[int32](&h.Memory, array.Addr()+h.Shapes.HeaderSize))
}

// Size returns an object's size in bytes.
func (h *Heap) Size(object Ref) int {
	shape := h.Shape(object)
	if shape.ElementSize == 0 {
		return shape.Size
	}
	return shape.SizeFor(h.Length(object))
}

// Tag returns an object's identity and birthplace.
func (h *Heap) Tag(object Ref) Tag { return Load[Tag](&h.Tags, TagAddr(object.Addr())) }

// Describe returns an object as an event tells of it. Null gives the zero Object.
func (h *Heap) Describe(object Ref) event.Object {
	if object == Null {
		return event.Object{}
	}
	tag, shape := h.Tag(object), h.Shape(object)
	described := event.Object{ID: tag.ID, Shape: uint32(shape.ID), Site: uint32(tag.Site), Addr: object.Addr(), Size: h.Size(object)}
	if shape.ElementSize != 0 {
		described.Length = h.Length(object)
	}
	return described
}

// LoadRef returns the reference in a slot.
func (h *Heap) LoadRef(slot Addr) Ref { return Load[Ref](&h.Memory, slot) }

// StoreRef sets a slot with no barrier, as a collector does.
func (h *Heap) StoreRef(slot Addr, target Ref) { Store(&h.Memory, slot, target) }

// Slots yields the address of each of an object's references, lowest first.
func (h *Heap) Slots(object Ref) iter.Seq[Addr] {
	return func(yield func(Addr) bool) {
		shape, addr := h.Shape(object), object.Addr()
		count := len(shape.RefOffsets)
		if shape.Element == class.Reference {
			count = h.Length(object)
		}
		for i := range count {
			offset := shape.Size + i*shape.ElementSize
			if shape.ElementSize == 0 {
				offset = shape.RefOffsets[i]
			}
			if !yield(addr + offset) {
				return
			}
		}
	}
}

// Objects yields the objects that fill a range, with their sizes. The body may move or free the one it is given.
func (h *Heap) Objects(r Range) iter.Seq2[Ref, int] {
	return func(yield func(Ref, int) bool) {
		for addr := r.Start; addr < r.End; {
			size := h.Size(RefAt(addr))
			if !yield(RefAt(addr), size) {
				return
			}
			addr += size
		}
	}
}
