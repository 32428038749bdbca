package act

import (
	"strconv"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/java/syntax"
	"heaplab/sim/vm"
)

// A place holds a reference: a variable, a field or an array's element.
type place struct {
	name       string
	descriptor string
	value      heap.Ref
	offset     int // in the holder

	store  func(*vm.VM, heap.Ref) // of a local
	holder heap.Ref
	field  *class.Field // nil for a local or an element
	index  int
}

func (p *planner) place(x syntax.Expr) place {
	switch x := x.(type) {
	case *syntax.Paren:
		return p.place(x.X)
	case *syntax.This:
		return p.variable("this")
	case *syntax.Ident:
		return p.variable(x.Name)
	case *syntax.Select:
		for _, mirror := range p.Mirrors() {
			if p.Heap.Shape(mirror).StaticsOf.SimpleName == spell(x.X) {
				return p.field(mirror, x.Name, spell(x))
			}
		}
		return p.field(p.object(x.X), x.Name, spell(x))
	case *syntax.Index:
		return p.element(p.object(x.X), number(x.Index), spell(x))
	}
	panic(&Refusal{Reason: NotUnderstood})
}

// variable finds a local, or else a static field of any of the program's classes.
func (p *planner) variable(name string) place {
	if local, store := p.FindVariable(name); store != nil {
		return place{name: name, descriptor: local.Descriptor, value: local.Value, store: store}
	}
	if p.CompiledAway(name) {
		refuse(CompiledAway, name)
	}
	for _, mirror := range p.Mirrors() {
		if owner := p.Heap.Shape(mirror).StaticsOf; owner.Field(name) != nil && owner.Field(name).Owner == owner && owner.Field(name).Flags.Has(class.Static) {
			return p.field(mirror, name, name)
		}
	}
	panic(&Refusal{UnknownName, name})
}

// field keeps out of the library's own fields, whose code relies on nobody else changing them.
func (p *planner) field(holder heap.Ref, name, spelt string) place {
	for _, field := range p.Heap.Shape(holder).Fields {
		if field.Name == name && field.Kind == class.Reference && !field.Owner.Library {
			value := p.PeekRef(holder.Addr() + field.Offset)
			return place{name: spelt, descriptor: field.Descriptor, value: value, holder: holder, offset: field.Offset, field: field.Field}
		}
	}
	panic(&Refusal{UnknownName, spelt})
}

func (p *planner) element(array heap.Ref, index int, spelt string) place {
	shape := p.Heap.Shape(array)
	if shape.Element != class.Reference || index < 0 || index >= p.Heap.Length(array) {
		refuse(UnknownName, spelt)
	}
	offset := shape.Size + index*shape.ElementSize
	return place{name: spelt, descriptor: shape.Class.Element.Descriptor(), value: p.PeekRef(array.Addr() + offset), holder: array, offset: offset, index: index}
}

// existing follows a path to what is at its end now, which may be null.
func (p *planner) existing(x syntax.Expr) heap.Ref {
	switch x := x.(type) {
	case *syntax.Paren:
		return p.existing(x.X)
	case *syntax.Cast:
		return p.existing(x.X)
	case *syntax.Call:
		if x.X == nil || x.Name != "get" || len(x.Args) > 0 {
			refuse(NotUnderstood, "")
		}
		reference := p.object(x.X)
		switch shape := p.Heap.Shape(reference); shape.Strength {
		case event.Soft, event.Weak:
			p.plan.reads = append(p.plan.reads, read{reference, shape.Referent, true})
			return p.PeekRef(reference.Addr() + shape.Referent)
		case event.Phantom:
			return heap.Null
		}
		refuse(NotUnderstood, "")
	}
	from := p.place(x)
	if from.holder != heap.Null {
		p.plan.reads = append(p.plan.reads, read{holder: from.holder, offset: from.offset})
	}
	return from.value
}

func (p *planner) object(x syntax.Expr) heap.Ref {
	object := p.existing(x)
	if object == heap.Null {
		refuse(NullOnTheWay, spell(x))
	}
	return object
}

// spell writes a path or a type's name out again, for a message.
func spell(x syntax.Expr) string {
	switch x := x.(type) {
	case *syntax.Ident:
		return x.Name
	case *syntax.This:
		return "this"
	case *syntax.Paren:
		return spell(x.X)
	case *syntax.Cast:
		return spell(x.X)
	case *syntax.Select:
		return spell(x.X) + "." + x.Name
	case *syntax.Index:
		return spell(x.X) + "[" + strconv.Itoa(number(x.Index)) + "]"
	case *syntax.Call:
		return spell(x.X) + "." + x.Name + "()"
	}
	return ""
}

// number evaluates a size as people write it: "3", "2 * 1024 * 1024", "4 << 20".
func number(x syntax.Expr) int {
	switch x := x.(type) {
	case *syntax.Paren:
		return number(x.X)
	case *syntax.Literal:
		if x.Kind == syntax.IntLit {
			return int(x.Int)
		}
	case *syntax.Binary:
		switch x.Op {
		case syntax.Mul:
			return int(int32(number(x.X) * number(x.Y)))
		case syntax.Shl:
			return int(int32(number(x.X)) << (number(x.Y) & 31))
		}
	}
	panic(&Refusal{Reason: NotUnderstood})
}
