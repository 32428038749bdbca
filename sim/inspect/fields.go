package inspect

import (
	"fmt"
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

const (
	maxElements = 8
	maxText     = 40
)

// fields reads an object's fields, or an array's first elements.
func (s *snapshot) fields(ref heap.Ref, follow bool) (fields []Field) {
	shape := s.heap.Shape(ref)
	read := func(field Field, kind class.Kind) {
		field.Size, field.IsReference = s.heap.Shapes.SizeOf(kind), kind == class.Reference
		if slot := ref.Addr() + field.Offset; !field.IsReference {
			field.Value = primitiveText(&s.heap.Memory, slot, kind)
		} else if target := s.heap.LoadRef(slot); target == heap.Null {
			field.Value = "null"
		} else if target = s.m.Collector.Resolve(ref, target); s.singles[target] != nil {
			field.Target = s.singles[target].ID
		} else if follow && s.heap.Shape(target).Class != nil {
			field.Value = s.unnamed(target)
		}
		fields = append(fields, field)
	}
	for _, field := range shape.Fields {
		assignable := field.Kind == class.Reference && !field.Owner.Library && !field.Flags.Has(class.Final|class.Synthetic)
		inherited := ""
		if field.Owner != shape.Class {
			inherited = className(field.Owner)
		}
		read(Field{
			Inherited: inherited, Name: field.Name, Type: class.SimpleTypeName(field.Descriptor), Offset: field.Offset,
			Assignable: assignable, Final: field.Flags.Has(class.Final) && !field.Owner.Library,
		}, field.Kind)
	}
	for i := 0; shape.ElementSize != 0 && i < min(s.heap.Length(ref), maxElements); i++ {
		read(Field{
			Name: "[" + strconv.Itoa(i) + "]", Type: className(shape.Class.Element), Offset: shape.Size + i*shape.ElementSize,
			Assignable: shape.Element == class.Reference && s.heap.Tag(ref).Site != 0,
		}, shape.Element)
	}
	return fields
}

// unnamed tells of an object that is not drawn singly: a short string by its text, anything else by its class.
func (s *snapshot) unnamed(object heap.Ref) string {
	shape := s.heap.Shape(object)
	if shape.Class.Name == "java.lang.String" {
		if array := s.heap.LoadRef(object.Addr() + shape.RefOffsets[0]); array != heap.Null {
			if array = s.m.Collector.Resolve(object, array); s.heap.Length(array) <= maxText {
				return strconv.Quote(s.m.VM.TextIn(object, array))
			}
		}
	}
	return className(shape.Class)
}

func primitiveText(m *heap.Memory, slot heap.Addr, kind class.Kind) string {
	switch kind {
	case class.Boolean:
		return fmt.Sprint(heap.Load[byte](m, slot) != 0)
	case class.Byte:
		return fmt.Sprint(heap.Load[int8](m, slot))
	case class.Char:
		return strconv.QuoteRune(rune(heap.Load[uint16](m, slot)))
	case class.Short:
		return fmt.Sprint(heap.Load[int16](m, slot))
	case class.Int:
		return fmt.Sprint(heap.Load[int32](m, slot))
	case class.Long:
		return fmt.Sprint(heap.Load[int64](m, slot))
	case class.Float:
		return fmt.Sprint(heap.Load[float32](m, slot))
	}
	return fmt.Sprint(heap.Load[float64](m, slot))
}
