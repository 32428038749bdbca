package heap

import (
	"iter"

	"heaplab/sim/class"
)

// HoldsReferences reports whether objects of this shape can refer to others.
func (s *Shape) HoldsReferences() bool {
	return len(s.RefOffsets) > 0 || s.isReferenceArray() || s.Unloadable
}

func (s *Shape) isReferenceArray() bool { return s.ElementSize != 0 && s.Element == class.Reference }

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
			} else {
				h.Toil(PerElement)
			}
			if !yield(addr + offset) {
				return
			}
		}
	}
}

// SlotsWithin is Slots for the part of an object that lies in a word-aligned range.
func (h *Heap) SlotsWithin(object Ref, r Range) iter.Seq[Addr] {
	return func(yield func(Addr) bool) {
		shape, addr := h.Shape(object), object.Addr()
		for _, offset := range shape.RefOffsets {
			if r.Contains(addr+offset) && !yield(addr+offset) {
				return
			}
		}
		if !shape.isReferenceArray() {
			return
		}
		end := min(r.End, addr+shape.Size+h.Length(object)*shape.ElementSize)
		for slot := max(r.Start, addr+shape.Size); slot < end; slot += shape.ElementSize {
			if !yield(slot) {
				return
			}
		}
	}
}
