package types

import "strings"

// Flags are the modifiers of a declaration, written or implied.
type Flags uint32

// The flags.
const (
	Public Flags = 1 << iota
	Protected
	Private
	Static
	Final
	Abstract
	Native
	Synchronized
	Transient
	Volatile
	Strict
	Default
	Sealed
	NonSealed
	Interface
	Annotation
	Enum // an enum class, the body of a constant, or the constant's field
	Record
	Varargs
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// A Class is a class or interface. As a Type it is the raw type.
//
// Name, SimpleName, Package and Library cost nothing to read. The methods of
// its Definition parse and resolve as much of the source as they need.
type Class struct {
	Definition

	Name       string // binary: "java.util.Map$Entry", "Main$1"
	SimpleName string // "" if anonymous
	Package    string
	Library    bool
	Outer      *Class // the class whose text contains this one, or nil
	Local      bool   // declared in a block or an expression

	// Enclosing is the class of the enclosing instance (this$0), or nil if there is none.
	Enclosing *Class
	// DropsEnclosing says that constructors receive the enclosing instance but no field
	// keeps it: javac 21 leaves this$0 out of a class that uses it in no method.
	DropsEnclosing bool
	// Captures are the local variables of enclosing methods that each instance
	// holds a copy of (val$x), including those that it only passes on to a
	// superclass or to a class that it instantiates. The list is complete
	// once the checker has returned the body that declares the class.
	Captures []*Var

	ancestors []Type
}

// A Definition supplies what has to be read from a class's source.
type Definition interface {
	Flags() Flags
	TypeParams() []*Variable
	// Super is nil for Object, and Object for an interface.
	Super() Type
	Interfaces() []Type
	// Permitted returns the direct subclasses of a sealed class.
	Permitted() []*Class
	// Fields returns the declared fields in source order, a record's components first.
	Fields() []*Field
	// Methods returns every method and constructor, the implicit ones too, and
	// class.Initializer if the class has static code to run.
	Methods() []*Method
	// MethodsNamed returns the part of Methods that has one name.
	MethodsNamed(name string) []*Method
}

func (c *Class) String() string {
	if c.SimpleName != "" {
		return c.SimpleName
	}
	if interfaces := c.Interfaces(); len(interfaces) > 0 {
		return "<anonymous " + interfaces[0].String() + ">"
	}
	return "<anonymous " + c.Super().String() + ">"
}

// IsInterface reports whether the class is an interface.
func (c *Class) IsInterface() bool { return c.Flags().Has(Interface) }

// Outermost returns the top-level class whose text contains this one, or is this one.
func (c *Class) Outermost() *Class {
	for c.Outer != nil {
		c = c.Outer
	}
	return c
}

// AllTypeParams returns the type parameters of the enclosing instances, then the class's own.
func (c *Class) AllTypeParams() []*Variable {
	if c.Enclosing == nil || c.Local {
		return c.TypeParams()
	}
	outer := c.Enclosing.AllTypeParams()
	return append(outer[:len(outer):len(outer)], c.TypeParams()...)
}

// A Field is a field or an enum constant.
type Field struct {
	Owner   *Class
	Name    string
	Type    Type
	Flags   Flags
	Ordinal int // of an enum constant
}

// A Method is a method, a constructor (class.Constructor) or a static initialiser (class.Initializer).
type Method struct {
	Owner      *Class
	Name       string
	Flags      Flags
	TypeParams []*Variable
	Params     []Type // as declared: a constructor's hidden parameters are the generator's to add
	Result     Type   // Void for a constructor
	Throws     []Type
	Generated  Generated
}

// Generated names a method that has no source and whose code the generator writes.
type Generated uint8

// The generated methods. Default constructors and record accessors are not among them: they have bodies.
const (
	NotGenerated Generated = iota
	EnumValues
	EnumValueOf
	RecordToString
	RecordHashCode
	RecordEquals
)

// Descriptor returns the erased declared signature, such as "(I[B)Ljava/lang/String;".
func (m *Method) Descriptor() string {
	var text strings.Builder
	text.WriteByte('(')
	for _, param := range m.Params {
		text.WriteString(Descriptor(param))
	}
	return text.String() + ")" + Descriptor(m.Result)
}

// A Bridge asks for a method with the name and descriptor of Overridden that
// casts its arguments and calls Target virtually.
type Bridge struct{ Overridden, Target *Method }

// A Var is a local variable or a parameter.
type Var struct {
	Name      string
	Type      Type
	Final     bool
	Synthetic bool // a temporary: it fills a slot but is not shown, and stepping does not halt at its declaration
}

// A Constant is the value of a constant expression. Its type says which field holds it.
type Constant struct {
	Int   int64   // also char, and boolean as 0 or 1
	Float float64 // a float is already rounded
	Text  []uint16
}
