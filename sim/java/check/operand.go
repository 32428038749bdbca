package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// An operand is an expression that has been checked as far as it can be without its target type.
type operand interface {
	// constrain reports whether the operand could have the type, and tells the
	// inference what must then hold. It reports no error.
	constrain(in *inference, t types.Type, c context) bool
	// finish, which is called once, returns the expression converted to the type, or as it is for nil.
	// The heading introduces the message if it does not fit.
	finish(t types.Type, heading string) tree.Expr
	// String describes the operand in a list of arguments.
	String() string
}

// A context says which conversions are allowed (JLS 5.2, 5.3).
type context uint8

const (
	strict context = iota
	loose
	assigning
)

func (e *env) operand(x syntax.Expr) operand {
	syntax.Descend()
	e.breathe()
	switch x := unparen(x).(type) {
	case *syntax.Call:
		return e.call(x)
	case *syntax.New:
		return e.creation(x)
	case *syntax.Lambda:
		return e.lambda(x)
	case *syntax.MethodRef:
		return e.methodRef(x)
	case *syntax.Conditional:
		return e.conditional(x)
	case *syntax.SwitchExpr:
		return e.switchExpr(x)
	default:
		return e.ready(x.Pos(), e.standalone(x))
	}
}

// arguments checks the arguments of a call. Before Java 8, they had no target types.
func (e *env) arguments(list []syntax.Expr) []operand {
	return mapped(list, func(x syntax.Expr) operand {
		arg := e.operand(x)
		if e.level() == 7 {
			arg = e.ready(x.Pos(), arg.finish(nil, ""))
		}
		if typeOf(arg) == types.Void {
			return e.ready(x.Pos(), e.voidValue(x.Pos()))
		}
		return arg
	})
}

// A finished is an operand whose type is its own.
type finished struct {
	env *env
	pos syntax.Pos
	x   tree.Expr
}

func (e *env) ready(pos syntax.Pos, x tree.Expr) operand { return &finished{e, pos, e.withinLimits(x)} }

// typeOf returns an operand's type, or nil if that depends on its target.
func typeOf(op operand) types.Type {
	if f, ok := op.(*finished); ok {
		return f.x.Type()
	}
	return nil
}

func (f *finished) constrain(in *inference, t types.Type, c context) bool {
	if c == assigning {
		return in.assignable(f.x, t)
	}
	return in.convertible(f.x.Type(), t, c == loose)
}

func (f *finished) finish(t types.Type, heading string) tree.Expr {
	if t == nil {
		return f.x
	}
	return f.env.assign(f.pos, f.x, t, heading)
}

func (f *finished) String() string { return f.x.Type().String() }

// abandon finishes the arguments of a call that has had an error, for the sake of their own errors.
func (e *env) abandon(pos syntax.Pos, args []operand) operand {
	for _, arg := range args {
		arg.finish(types.Invalid, "")
	}
	return e.ready(pos, e.invalid(pos))
}
