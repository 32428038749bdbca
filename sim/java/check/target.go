package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// variable checks the target of an assignment, which a compound assignment also reads.
func (e *env) variable(x syntax.Expr, reading bool) tree.Expr {
	var target tree.Expr
	switch x := unparen(x).(type) {
	case *syntax.Index:
		return e.index(x)
	case *syntax.Ident, *syntax.Select:
		target = e.requireValue(x, e.name(x, reading))
	default:
		if e.expr(x).Type() != types.Invalid {
			e.unexpectedType(x.Pos(), "variable", "value")
		}
		return e.invalid(x.Pos())
	}
	switch target := target.(type) {
	case *tree.Length:
		e.assignsFinal(x.Pos(), "length", 0)
	case *tree.Local:
		e.assignLocal(x.Pos(), e.locals[target.Var])
	case *tree.Field:
		if f := target.Field; f.Flags.Has(types.Final) && (!target.Simple || !e.mayInitialise(f)) {
			e.assignsFinal(x.Pos(), f.Name, f.Flags)
		}
	}
	return target
}

func (e *env) assignsFinal(pos syntax.Pos, name string, flags types.Flags) {
	if flags.Has(types.Static) && e.release >= 21 {
		e.errorf(pos, "cant.assign.val.to.var", "cannot assign a value to static final variable %s", name)
	} else {
		e.errorf(pos, "cant.assign.val.to.var", "cannot assign a value to final variable %s", name)
	}
}

// mayInitialise reports whether this is the code that gives a blank final field its value.
func (e *env) mayInitialise(f *types.Field) bool {
	decl, method := e.fields[f].decl, e.methods[e.member.method]
	return f.Owner == e.class.Class && decl != nil && decl.Init == nil && e.enclosingLambda() == nil &&
		f.Flags.Has(types.Static) == e.member.static && (method == nil || e.inConstructor() && !method.assignsComponents())
}

func (e *env) assignLocal(pos syntax.Pos, v *local) {
	v.reassigned = v.reassigned || v.initialised
	if !v.Final || !v.initialised {
		return
	}
	switch v.kind {
	case parameter:
		e.errorf(pos, "final.parameter.may.not.be.assigned", "final parameter %s may not be assigned", v.Name)
	case multiCatchParameter:
		e.errorf(pos, "multicatch.parameter.may.not.be.assigned", "multi-catch parameter %s may not be assigned", v.Name)
	case resourceVariable:
		e.errorf(pos, "try.resource.may.not.be.assigned", "auto-closeable resource %s may not be assigned", v.Name)
	default:
		e.assignsFinal(pos, v.Name, 0)
	}
}
