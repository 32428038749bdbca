package heap

import (
	"cmp"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/order"
)

// WordSize is what every object's address and size are a multiple of.
const WordSize = 8

// MinObjectSize is the size of an object with no fields.
const MinObjectSize = 16

// A Layout holds the sizes that JVM flags and versions change.
type Layout struct {
	HeaderSize    int // the mark word and the class word; an array's length comes next
	ReferenceSize int
	// FillsInheritedGaps lets a subclass's fields use the padding between those of its superclasses.
	FillsInheritedGaps bool
}

// NewLayout returns the layout of a 64-bit HotSpot of the given release.
func NewLayout(release int, compressedOops, compressedClassPointers bool) Layout {
	layout := Layout{HeaderSize: 16, ReferenceSize: 8, FillsInheritedGaps: release >= 15}
	if compressedOops {
		layout.ReferenceSize = 4
	}
	if compressedClassPointers {
		layout.HeaderSize = 12
	}
	return layout
}

// Compact returns the layout with JDK 25's compact headers, which have no class word.
func (l Layout) Compact() Layout {
	l.HeaderSize = WordSize
	return l
}

// IsCompact reports whether the class is part of the mark word.
func (l Layout) IsCompact() bool { return l.HeaderSize == WordSize }

// AlignUp rounds n up to a multiple of unit, which is a power of two.
func AlignUp(n, unit int) int { return (n + unit - 1) &^ (unit - 1) }

// ArrayBase returns the offset of an array's first element.
func (l Layout) ArrayBase(elementSize int) int {
	if l.IsCompact() {
		return AlignUp(l.HeaderSize+4, elementSize)
	}
	return AlignUp(l.HeaderSize+4, WordSize)
}

// SizeOf returns the size of a field or element of that kind.
func (l Layout) SizeOf(kind class.Kind) int {
	switch kind {
	case class.Boolean, class.Byte:
		return 1
	case class.Char, class.Short:
		return 2
	case class.Int, class.Float:
		return 4
	case class.Reference:
		return l.ReferenceSize
	}
	return 8
}

// A PlacedField is a field with its offset in an object.
type PlacedField struct {
	*class.Field
	Offset int
}

// place adds fields to those inherited, as HotSpot orders them: the widest first, references
// last, and each in the first gap that it fits. It returns them all by offset, and where they end.
func (l Layout) place(inherited []PlacedField, fields []*class.Field) (placed []PlacedField, end int) {
	placed = slices.Clone(inherited)
	start := l.HeaderSize
	if !l.FillsInheritedGaps && len(placed) > 0 {
		start = AlignUp(l.end(placed), l.ReferenceSize)
	}
	referenceRank := 0
	if l.IsCompact() && len(placed) > 0 && placed[len(placed)-1].Kind == class.Reference {
		referenceRank = 2 * WordSize // JDK 25 puts them first, to keep a run of references unbroken
	}
	rank := func(field *class.Field) int {
		if field.Kind == class.Reference {
			return referenceRank
		}
		return l.SizeOf(field.Kind)
	}
	for _, field := range order.Sorted(fields, func(a, b *class.Field) int {
		return cmp.Compare(rank(b), rank(a))
	}) {
		size := l.SizeOf(field.Kind)
		offset, index := AlignUp(start, size), 0
		for ; index < len(placed) && placed[index].Offset < offset+size; index++ {
			offset = max(offset, AlignUp(l.end(placed[:index+1]), size))
		}
		placed = slices.Insert(placed, index, PlacedField{field, offset})
	}
	return placed, l.end(placed)
}

func (l Layout) end(placed []PlacedField) int {
	if len(placed) == 0 {
		return l.HeaderSize
	}
	last := placed[len(placed)-1]
	return last.Offset + l.SizeOf(last.Kind)
}
