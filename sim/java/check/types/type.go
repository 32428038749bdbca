// Package types is Java's type system: the types, the symbols that declare
// them (classes, fields, methods, variables), and the relations between types
// that the language specification defines.
//
// Primitive types, classes and type variables are compared with ==. The other
// types are structural, so they are compared with Same.
package types

import (
	"strings"

	"heaplab/sim/class"
)

// A Type is a compile-time type. Its String is the one that javac's messages show.
type Type interface{ String() string }

// A Primitive is a primitive type, or void.
type Primitive class.Kind

// The primitive types.
const (
	Void    = Primitive(class.Void)
	Boolean = Primitive(class.Boolean)
	Byte    = Primitive(class.Byte)
	Char    = Primitive(class.Char)
	Short   = Primitive(class.Short)
	Int     = Primitive(class.Int)
	Long    = Primitive(class.Long)
	Float   = Primitive(class.Float)
	Double  = Primitive(class.Double)
)

func (p Primitive) String() string { return class.Kind(p).String() }

type special string

const (
	// Null is the type of the null literal.
	Null = special("<null>")
	// Invalid is the type of whatever has had an error reported. It is
	// compatible with every type, so that one mistake gives one message.
	Invalid = special("<any>")
)

func (s special) String() string { return string(s) }

// An Array is an array type.
type Array struct{ Element Type }

func (a *Array) String() string { return a.Element.String() + "[]" }

// A Parameterized is a generic class with type arguments. A bare *Class is the raw or non-generic type.
type Parameterized struct {
	Class *Class
	Args  []Type // one for each of Class.AllTypeParams, so those of enclosing instances come first
}

func (p *Parameterized) String() string {
	inherited := len(p.Args) - len(p.Class.TypeParams())
	name := p.Class.String()
	if inherited > 0 && !p.Class.Local {
		name = (&Parameterized{p.Class.Outer, p.Args[:inherited]}).String() + "." + name
	}
	if inherited == len(p.Args) || p.Class.SimpleName == "" {
		return name
	}
	return name + "<" + Join(p.Args[inherited:], ",") + ">"
}

// A Variable is a type variable: a declared one, the capture of a wildcard, or an unknown being inferred.
type Variable struct {
	Name     string
	Upper    Type
	Lower    Type      // of a capture, or nil
	Captured *Wildcard // nil for a declared variable

	// Constrain is set while the variable is being inferred. Same and IsSubtype
	// then take any relation to it for granted, and report it here.
	Constrain func(Relation, Type)
	// Solution is the type that was inferred, for which the variable now stands.
	Solution Type
}

// A Relation says how a bound limits an unknown type.
type Relation uint8

// The relations.
const (
	Exactly Relation = iota
	AtLeast          // the bound is a subtype of the unknown
	AtMost           // the bound is a supertype of the unknown
)

func (v *Variable) String() string {
	if v.Solution != nil {
		return v.Solution.String()
	}
	return v.Name
}

// A Wildcard is a type argument that starts with a question mark.
type Wildcard struct {
	Bound Type // nil if unbounded
	Super bool
}

func (w *Wildcard) String() string {
	switch {
	case w.Bound == nil:
		return "?"
	case w.Super:
		return "? super " + w.Bound.String()
	}
	return "? extends " + w.Bound.String()
}

// An Intersection is the type of the values that belong to all of its parts. A class comes first.
type Intersection struct{ Parts []Type }

func (i *Intersection) String() string { return Join(i.Parts, "&") }

// Join lists types with a separator.
func Join(list []Type, separator string) string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.String()
	}
	return strings.Join(names, separator)
}

// Erase returns the type that remains at run time: a Primitive, a *Class, an *Array of those, or Null.
func Erase(t Type) Type {
	switch t := follow(t).(type) {
	case *Parameterized:
		return t.Class
	case *Variable:
		return Erase(t.Upper)
	case *Intersection:
		return Erase(t.Parts[0])
	case *Array:
		if element := Erase(t.Element); element != t.Element {
			return &Array{element}
		}
	}
	return follow(t)
}

// KindOf returns the type as the machine sees it.
func KindOf(t Type) class.Kind {
	if p, ok := t.(Primitive); ok {
		return class.Kind(p)
	}
	return class.Reference
}

// Descriptor returns the erased type as a class file spells it. It loads no class.
func Descriptor(t Type) string {
	switch t := Erase(t).(type) {
	case Primitive:
		return class.Kind(t).Descriptor()
	case *Array:
		return "[" + Descriptor(t.Element)
	case *Class:
		return "L" + strings.ReplaceAll(t.Name, ".", "/") + ";"
	}
	return "Ljava/lang/Object;"
}
