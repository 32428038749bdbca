// Package heap is the simulated Java heap: real bytes, laid out as HotSpot lays them out.
//
// It knows what an object looks like, and nothing of where objects ought to go;
// that is the business of spaces and collectors. Two rules hold throughout.
// Free memory is all zeros, so whoever frees memory calls Clear, and a new
// object needs no clearing. And objects move only by Move, which takes their
// identity along, so that a view can follow them.
package heap

import (
	"hash"
	"iter"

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

// A Heap is the memory that objects live in.
type Heap struct {
	Memory
	Shapes *Shapes
	LastID event.ID

	ids    Memory // under compact headers, which have no room for them
	stamps []uint32
}

// New returns an empty heap whose addresses run from Base to Base+size.
func New(size int, layout Layout) *Heap {
	h := &Heap{Memory: NewMemory(Base + size), Shapes: newShapes(layout)}
	if h.stamps = make([]uint32, len(h.Readable)); layout.IsCompact() {
		h.ids = NewMemory(idAddr(Base + size))
	}
	return h
}

// Format makes an object of free memory. Below Base, where compiled code keeps those that it has removed, it gets no identity.
func (h *Heap) Format(addr Addr, shape *Shape, length int, site Site) Ref {
	var id event.ID
	if addr >= Base {
		h.LastID++
		id = h.LastID
	}
	origin := shape.origin
	if site != 0 {
		if origin = h.Shapes.knownOrigin(shape, site); origin == 0 {
			origin = h.Shapes.findOrigin(shape, site)
		}
	}
	page := h.Own(addr)
	*At[Header](page, addr) |= Header(origin) << originShift
	if (addr+WordSize)&(PageSize-1) == 0 || h.Shapes.IsCompact() {
		h.SetID(RefAt(addr), id)
	} else {
		*At[event.ID](page, addr+WordSize) = id
	}
	if shape.ElementSize != 0 {
		Store(&h.Memory, addr+h.Shapes.HeaderSize, int32(length))
	}
	h.stamp(addr, uint32(id)^origin<<16)
	return RefAt(addr)
}

// Fill turns a range of at least MinObjectSize bytes into one dead object.
func (h *Heap) Fill(r Range) {
	h.Clear(r)
	shape := h.Shapes.all[Filler]
	if r.Size() < shape.Size {
		shape = h.Shapes.all[SmallFiller]
	}
	if Store(&h.Memory, r.Start, Header(shape.origin)<<originShift); shape.ElementSize != 0 {
		Store(&h.Memory, r.Start+h.Shapes.HeaderSize, int32((r.Size()-shape.Size)/WordSize))
	}
	h.stamp(r.Start, uint32(r.End))
}

// Clear makes a range free memory again.
func (h *Heap) Clear(r Range) {
	if h.Zero(r.Start, r.Size()); h.Shapes.IsCompact() {
		h.ids.Zero(idAddr(r.Start), idAddr(r.End)-idAddr(r.Start))
	}
	for addr := r.Start; addr < r.End; addr += restOfPage(addr) {
		if h.stamp(addr, uint32(r.End)); h.untouched(addr) {
			h.stamps[addr>>PageShift] = 0
		}
	}
}

// Move copies an object of the given size to an address, and returns the copy. The ranges may
// overlap. What is left of the original is the caller's to forward or clear.
func (h *Heap) Move(object Ref, to Addr, size int) Ref {
	id := h.id(object)
	if h.Copy(to, object.Addr(), size); h.Shapes.IsCompact() {
		h.SetID(RefAt(to), id)
	}
	h.stamp(to, uint32(id))
	return RefAt(to)
}

// Stamp sums up which objects have been made, moved in or freed on the page of an address,
// whatever their fields hold. Where two moments of a run have the same stamp, the same objects begin.
func (h *Heap) Stamp(addr Addr) uint32 { return h.stamps[addr>>PageShift] }

func (h *Heap) stamp(addr Addr, news uint32) {
	const goldenRatio = 0x9e3779b1
	stamp := &h.stamps[addr>>PageShift]
	*stamp = (*stamp^*stamp>>15+uint32(addr))*goldenRatio + news
}

// Digest feeds the contents to a hash.
func (h *Heap) Digest(to hash.Hash) {
	h.Memory.Digest(to)
	h.ids.Digest(to)
}

// Header returns an object's mark word.
func (h *Heap) Header(object Ref) Header { return Load[Header](&h.Memory, object.Addr()) & headerMask }

// SetHeader replaces an object's mark word.
func (h *Heap) SetHeader(object Ref, header Header) {
	word := At[Header](h.Own(object.Addr()), object.Addr())
	*word = *word&^headerMask | header
}

// ShapeID returns the number of an object's shape, or 0 if what is there is no object.
func (h *Heap) ShapeID(object Ref) ShapeID {
	if number := int(Load[Header](&h.Memory, object.Addr()) >> originShift); number < len(h.Shapes.table) {
		return h.Shapes.table[number].id
	}
	return 0
}

// Shape returns an object's shape.
func (h *Heap) Shape(object Ref) *Shape { return h.origin(object).shape }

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
