package heap

import "heaplab/sim/class"

// A ShapeID is a shape's number.
type ShapeID uint32

// The shapes that exist before any class is loaded. Zero is no shape: free memory.
const (
	// Filler is dead space made to look like an array, so that a space can be walked.
	Filler ShapeID = iota + 1
	// SmallFiller is for a gap too small for an array's header.
	SmallFiller
	// OpaqueData and OpaqueLinks are a word array and a reference array of no Java
	// class. They stand for the objects that a real JVM makes before main.
	OpaqueData
	OpaqueLinks
)

// A Shape is all that a collector knows of a class: how large its objects are, and where their references lie.
type Shape struct {
	ID    ShapeID
	Class *class.Class // nil for the built-in shapes
	// StaticsOf is set for the shape of one Class object, which ends in that class's static fields.
	StaticsOf *class.Class
	// Unloadable says that the class has a loader which may die. Each instance keeps that loader alive.
	Unloadable bool

	Size        int // of an instance; of an array, the part before the elements
	Element     class.Kind
	ElementSize int // 0 unless this is an array
	Fields      []PlacedField
	RefOffsets  []int
	ReferenceFields

	origin uint32 // of the objects that the JVM itself makes
}

// SizeFor returns the size of an object of this shape. Only arrays have a length.
func (s *Shape) SizeFor(length int) int {
	return (s.Size + length*s.ElementSize + WordSize - 1) &^ (WordSize - 1)
}

// Offset returns where one of the shape's fields is.
func (s *Shape) Offset(field *class.Field) int {
	for _, placed := range s.Fields {
		if placed.Field == field {
			return placed.Offset
		}
	}
	panic("heap: " + s.Class.Name + " has no field " + field.Name)
}

// Shapes is the table of shapes. It only grows, so a heap and its clones share one.
type Shapes struct {
	Layout
	all []*Shape
	origins
}

func newShapes(layout Layout) *Shapes {
	s := &Shapes{Layout: layout, all: []*Shape{nil}, origins: origins{table: []origin{{}}, numbers: map[origin]uint32{}}}
	s.addArray(nil, class.Long)
	s.add(&Shape{Size: MinObjectSize})
	s.addArray(nil, class.Long)
	s.addArray(nil, class.Reference)
	return s
}

// ByID returns the shape with that number, or nil.
func (s *Shapes) ByID(id ShapeID) *Shape {
	if int(id) >= len(s.all) {
		return nil
	}
	return s.all[id]
}

// Padding returns how many bytes of an instance are neither header nor field.
func (s *Shapes) Padding(shape *Shape) int {
	padding := shape.Size - s.HeaderSize
	for _, field := range shape.Fields {
		padding -= s.SizeOf(field.Kind)
	}
	return padding
}

// Define lays out a class, given the shape of its superclass if it has one.
func (s *Shapes) Define(c *class.Class, super *Shape) *Shape {
	if c.Element != nil {
		return s.addArray(c, c.Element.Kind)
	}
	return s.addInstance(&Shape{Class: c}, super, fieldsOf(c, false))
}

// DefineStatics lays out the Class object of c, given the shape of java.lang.Class.
func (s *Shapes) DefineStatics(c *class.Class, classShape *Shape) *Shape {
	return s.addInstance(&Shape{Class: classShape.Class, StaticsOf: c}, classShape, fieldsOf(c, true))
}

func fieldsOf(c *class.Class, static bool) (fields []*class.Field) {
	for _, field := range c.Fields {
		if field.Flags.Has(class.Static) == static {
			fields = append(fields, field)
		}
	}
	return fields
}

func (s *Shapes) addInstance(shape, super *Shape, fields []*class.Field) *Shape {
	if super != nil {
		shape.Fields = super.Fields
	}
	shape.Fields, shape.Size = s.place(shape.Fields, fields)
	shape.Size = max(AlignUp(shape.Size, WordSize), MinObjectSize)
	if super != nil {
		shape.ReferenceFields = referenceFields(shape, super)
	}
	for _, field := range shape.Fields {
		if field.Kind == class.Reference {
			shape.RefOffsets = append(shape.RefOffsets, field.Offset)
		}
	}
	return s.add(shape)
}

func (s *Shapes) addArray(c *class.Class, element class.Kind) *Shape {
	return s.add(&Shape{Class: c, Size: s.ArrayBase(s.SizeOf(element)), Element: element, ElementSize: s.SizeOf(element)})
}

func (s *Shapes) add(shape *Shape) *Shape {
	shape.ID = ShapeID(len(s.all))
	shape.origin = s.addOrigin(origin{shape, shape.ID, 0})
	s.all = append(s.all, shape)
	return shape
}
