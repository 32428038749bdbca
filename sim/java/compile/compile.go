// Package compile turns checked Java into classes and bytecode.
//
// It follows javac wherever a program can tell the difference. The chief such
// place is the allocation of local slots: a slot keeps its reference until
// another variable reuses it, so which slots exist, hidden ones included,
// decides what the collector finds alive. Line numbers, the order of evaluation
// and the objects behind concatenation and lambdas are the others.
//
// The learner's classes are compiled at once. A library class is made when
// something first refers to it, and a library method is checked and compiled
// when it is first called.
package compile

import (
	"errors"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// Checked is a program that has passed the checker.
type Checked interface {
	Class(name string) *types.Class
	Body(method *types.Method) (*tree.Body, error)
	Bridges(owner *types.Class) []types.Bridge
	Line(declared *types.Class) int
}

// A Unit is what there is to compile.
type Unit struct {
	Checked
	FileName string
	Release  int            // of the javac to imitate
	Classes  []*types.Class // the learner's top-level and member classes
	Main     *types.Method
}

// A TooLargeError says that a method has more code than a class file could hold.
type TooLargeError struct{ At tree.At }

func (*TooLargeError) Error() string { return "code too large" }

// A compiler remembers what it has made of each symbol, so that it makes each thing once.
type compiler struct {
	Unit
	program *class.Program

	classes map[*types.Class]*compiledClass
	fields  map[*types.Field]*class.Field
	methods map[*types.Method]*class.Method
	lambdas map[*tree.Lambda]*lambdaClass
	joiners map[string]*class.Method // by owner and descriptor

	waiting []*class.Class // the learner's classes whose methods are not compiled yet
	instrs  int            // in all methods so far
}

// Program compiles a unit. Its only error is a *TooLargeError.
func Program(unit Unit) (program *class.Program, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			var tooLarge *TooLargeError
			if err, _ = failure.(error); !errors.As(err, &tooLarge) {
				panic(failure)
			}
		}
	}()
	c := newCompiler(unit)
	for _, declared := range unit.Classes {
		c.class(declared)
	}
	for len(c.waiting) > 0 { // local classes join the queue as they are met
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		for _, method := range next.Methods {
			if method.Code != nil {
				method.Code()
			}
		}
	}
	c.program.Main = c.method(unit.Main)
	clear(c.lambdas) // whose keys would keep their trees alive
	return c.program, nil
}

func newCompiler(unit Unit) *compiler {
	c := &compiler{
		Unit:    unit,
		classes: map[*types.Class]*compiledClass{},
		fields:  map[*types.Field]*class.Field{},
		methods: map[*types.Method]*class.Method{},
		lambdas: map[*tree.Lambda]*lambdaClass{},
		joiners: map[string]*class.Method{},
	}
	c.program = &class.Program{Find: c.find}
	return c
}

func (c *compiler) find(name string) *class.Class {
	declared := c.Class(name)
	if declared == nil {
		return nil
	}
	return c.class(declared).Class
}

// erase returns the class that stands for a type at run time.
func (c *compiler) erase(t types.Type) *class.Class {
	switch t := types.Erase(t).(type) {
	case types.Primitive:
		return c.program.Primitive(class.Kind(t))
	case *types.Array:
		return c.program.ArrayOf(c.erase(t.Element))
	case *types.Class:
		return c.class(t).Class
	}
	return c.find(objectClass)
}

// The library classes that generated code relies on.
const (
	objectClass    = "java.lang.Object"
	stringClass    = "java.lang.String"
	builderClass   = "java.lang.StringBuilder"
	throwableClass = "java.lang.Throwable"

	objectDescriptor = "Ljava/lang/Object;"
	stringDescriptor = "Ljava/lang/String;"
)

// libraryMethod finds a method that generated code calls, by the start of its descriptor.
func (c *compiler) libraryMethod(owner, name, descriptor string) *class.Method {
	for in := c.find(owner); in != nil; in = in.Super {
		for _, method := range in.Methods {
			if method.Name == name && strings.HasPrefix(method.Descriptor, descriptor) {
				return method
			}
		}
	}
	panic("the class library lacks " + owner + "." + name + descriptor)
}
