// Package class describes a compiled Java program: its classes, their members
// and their bytecode. The compiler writes these values and the VM reads them.
//
// Nothing here changes while a program runs, so any number of runs and
// checkpoints share one Program. Library classes and method bodies are
// produced on first use, which keeps a small program's start small; a Program
// is therefore for one goroutine at a time.
package class

import "strings"

// A Program is one compiled source file together with the class library.
type Program struct {
	Main *Method

	// Find returns the top-level or member class with the given binary name,
	// such as "java.lang.String", or nil.
	Find func(name string) *Class

	primitives [Reference]*Class
}

// Flags are the modifiers of a class or member that matter at run time.
type Flags uint16

// The modifiers.
const (
	Static Flags = 1 << iota
	Private
	PackagePrivate
	Final
	Abstract
	Interface
	Native
	Synchronized
	Synthetic // made by the compiler: bridges, captured variables, lambda bodies
	Protected
	Volatile
	Transient
	Hidden // left out of stack traces, as the classes behind lambdas are
)

// Has reports whether any of the given flags is set.
func (f Flags) Has(flags Flags) bool { return f&flags != 0 }

// A Class is a class, an interface, an array type or a primitive type, with generics erased.
type Class struct {
	Name       string // as Class.getName gives it: "java.util.Map$Entry", "[B", "int"
	SimpleName string // as Class.getSimpleName gives it: "Entry", "byte[]", "" if anonymous
	Kind       Kind   // Reference, except for a primitive type
	Flags      Flags
	Super      *Class // Object for interfaces and arrays; nil for Object and primitive types
	Interfaces []*Class
	Element    *Class   // of an array type
	Fields     []*Field // declared here, in source order
	Methods    []*Method
	SourceFile string
	Library    bool // part of the JDK rather than of the learner's program

	// Namespace tells apart the classes that are defined while the program runs. It is 0 for the compiler's.
	Namespace int
	Original  *Class // of a class that another loader has defined again

	array *Class
}

// Primitive returns the one class of a primitive type, or of void.
func (p *Program) Primitive(kind Kind) *Class {
	if p.primitives[kind] == nil {
		p.primitives[kind] = &Class{Name: kind.String(), SimpleName: kind.String(), Kind: kind, Library: true}
	}
	return p.primitives[kind]
}

// ArrayOf returns the one array class whose elements are of this class.
func (p *Program) ArrayOf(element *Class) *Class {
	if element.array == nil {
		element.array = &Class{
			Name:       "[" + strings.ReplaceAll(element.Descriptor(), "/", "."),
			SimpleName: element.SimpleName + "[]",
			Kind:       Reference,
			Flags:      Final,
			Super:      p.Find("java.lang.Object"),
			Interfaces: []*Class{p.Find("java.lang.Cloneable"), p.Find("java.io.Serializable")},
			Element:    element,
			Library:    element.Library,
			Namespace:  element.Namespace,
		}
	}
	return element.array
}

// Package returns the name of the class's package, with its last dot.
func (c *Class) Package() string { return c.Name[:strings.LastIndexByte(c.Name, '.')+1] }

// Descriptor returns the class as a class file spells it: "I", "[B", "Ljava/lang/String;".
func (c *Class) Descriptor() string {
	switch {
	case c.Kind != Reference:
		return c.Kind.Descriptor()
	case c.Element != nil:
		return "[" + c.Element.Descriptor()
	}
	return "L" + strings.ReplaceAll(c.Name, ".", "/") + ";"
}

// Field returns the field of that name declared here or in a superclass, or nil.
func (c *Class) Field(name string) *Field {
	for ; c != nil; c = c.Super {
		for _, field := range c.Fields {
			if field.Name == name {
				return field
			}
		}
	}
	return nil
}

// Method returns the method declared in this very class, or nil.
func (c *Class) Method(name, descriptor string) *Method {
	for _, method := range c.Methods {
		if method.Name == name && method.Descriptor == descriptor {
			return method
		}
	}
	return nil
}

// IsSubtypeOf reports whether a value of this class can be assigned to the other.
func (c *Class) IsSubtypeOf(other *Class) bool {
	if c == other {
		return true
	}
	if c.Element != nil && other.Element != nil {
		return c.Element.IsSubtypeOf(other.Element)
	}
	if other.Flags.Has(Interface) {
		for _, implemented := range c.Interfaces {
			if implemented.IsSubtypeOf(other) {
				return true
			}
		}
	}
	return c.Super != nil && c.Super.IsSubtypeOf(other)
}

// A Field is an instance or static field.
type Field struct {
	Owner      *Class
	Name       string
	Descriptor string
	Kind       Kind
	Flags      Flags
}

// The names of constructors and of static initialisers.
const (
	Constructor = "<init>"
	Initializer = "<clinit>"
)

// A Method is a method, constructor or static initialiser. One method overrides
// another when Name and Descriptor are equal and the other is accessible; the compiler adds bridges where erasure differs.
type Method struct {
	Owner      *Class
	Name       string
	Descriptor string // "(I[B)Ljava/lang/String;"
	Params     []Kind // without the receiver
	Result     Kind
	Flags      Flags
	Throws     []string // of an interface's method: the descriptors of its checked exceptions

	// Code returns the body, compiling it on the first call. It is nil for abstract and native methods.
	Code func() *Code
}

// ArgumentSlots returns how many local slots the receiver and the parameters fill.
func (m *Method) ArgumentSlots() int {
	slots := 1
	if m.Flags.Has(Static) {
		slots = 0
	}
	for _, kind := range m.Params {
		slots += kind.Slots()
	}
	return slots
}

// String returns the name that a stack trace shows, such as "java.lang.String.length".
func (m *Method) String() string { return m.Owner.Name + "." + m.Name }

// ShortName returns what a learner calls a method: "Point.plus", or "Point()" for a constructor.
func (m *Method) ShortName() string {
	owner := m.Owner.SimpleName
	if owner == "" {
		owner = m.Owner.Name[len(m.Owner.Package()):]
	}
	if m.Name == Constructor {
		return owner + "()"
	}
	return owner + "." + m.Name
}
