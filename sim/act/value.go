package act

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/java/syntax"
)

// value emits an expression, and returns the class of its value: nil for null.
func (p *planner) value(x syntax.Expr) *class.Class {
	switch x := x.(type) {
	case *syntax.Literal:
		switch x.Kind {
		case syntax.Null:
			return p.load(heap.Null)
		case syntax.StringLit:
			p.emit(class.Instr{Op: class.ConstString, Text: x.Text})
			return p.Program().Find("java.lang.String")
		}
		return p.integer(x)
	case *syntax.Binary:
		return p.integer(x)
	case *syntax.New:
		made := p.class(x.Type)
		if x.Body != nil || made.Flags.Has(class.Abstract|class.Interface) {
			refuse(NoSuchCall, "new "+made.SimpleName)
		}
		p.emit(class.Instr{Op: class.New, Class: made, Line: class.NoLine}, class.Instr{Op: class.Dup})
		p.invoke(class.InvokeSpecial, made.Methods, class.Constructor, x.Args, "new "+made.SimpleName)
		return made
	case *syntax.NewArray:
		if len(x.Lengths) != 1 {
			refuse(NotUnderstood, "")
		}
		p.integer(x.Lengths[0])
		p.emit(class.Instr{Op: class.NewArray, Class: p.class(x.Type), Value: 1, Line: class.NoLine})
		return p.class(x.Type)
	}
	return p.load(p.existing(x))
}

func (p *planner) integer(x syntax.Expr) *class.Class {
	p.emit(class.Instr{Op: class.Const, Kind: class.Int, Value: int64(number(x))})
	return p.Program().Primitive(class.Int)
}

// load emits an object that exists already. It comes in as an argument, so that it is a root meanwhile.
func (p *planner) load(object heap.Ref) *class.Class {
	p.emit(class.Instr{Op: class.Load, Kind: class.Reference, Slot: len(p.plan.args)})
	if p.plan.args = append(p.plan.args, object); object == heap.Null {
		return nil
	}
	return p.Heap.Shape(object).Class
}

func (p *planner) call(x *syntax.Call) {
	if x.X == nil {
		refuse(NotUnderstood, "")
	}
	var methods []*class.Method
	for c := p.load(p.object(x.X)); c != nil; c = c.Super {
		methods = append(methods, c.Methods...)
	}
	p.invoke(class.InvokeVirtual, methods, x.Name, x.Args, spell(x))
}

// invoke emits the arguments, and a call of the first method that takes them.
func (p *planner) invoke(op class.Op, methods []*class.Method, name string, args []syntax.Expr, spelt string) {
	var given []*class.Class
	for _, arg := range args {
		given = append(given, p.value(arg))
	}
	for _, method := range methods {
		hidden := method.Flags.Has(class.Static) || method.Owner.Library && method.Flags.Has(class.Private)
		if method.Name == name && !hidden && slices.EqualFunc(given, method.ParamDescriptors(), fits) {
			p.emit(class.Instr{Op: op, Method: method})
			return
		}
	}
	refuse(NoSuchCall, spelt)
}

// fits reports whether a value of a class, or null, may be stored where a descriptor says.
func fits(c *class.Class, descriptor string) bool {
	switch {
	case c == nil:
		return len(descriptor) > 1
	case c.Descriptor() == descriptor:
		return true
	case c.Element != nil && descriptor[0] == '[':
		return fits(c.Element, descriptor[1:])
	}
	return c.Super != nil && fits(c.Super, descriptor) ||
		slices.ContainsFunc(c.Interfaces, func(super *class.Class) bool { return fits(super, descriptor) })
}

// class finds a type among the program's classes, and then in the packages that a lesson would import.
func (p *planner) class(x syntax.Expr) *class.Class {
	program := p.Program()
	switch x := x.(type) {
	case *syntax.GenericType:
		return p.class(x.Type)
	case *syntax.ArrayType:
		return program.ArrayOf(p.class(x.Element))
	case *syntax.PrimitiveType:
		for kind := class.Boolean; kind < class.Reference; kind++ {
			if kind.String() == x.Kind.String() {
				return program.Primitive(kind)
			}
		}
	}
	name, main := spell(x), program.Main.Owner
	for _, c := range p.ProgramClasses() {
		if c.SimpleName == name {
			return c
		}
	}
	for _, prefix := range []string{main.Name + "$", main.Package(), "", "java.lang.", "java.lang.ref.", "java.util."} {
		if c := program.Find(prefix + name); c != nil {
			return c
		}
	}
	panic(&Refusal{UnknownName, name})
}
