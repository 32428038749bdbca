package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (f *flow) exprs(list []tree.Expr) {
	for _, x := range list {
		f.expr(x)
	}
}

// expr walks an expression, which may be nil.
func (f *flow) expr(x tree.Expr) {
	syntax.Descend()
	switch x := x.(type) {
	case *tree.Local:
		f.read(posOf(x), x.Var, x.Var.Name)
	case *tree.Field:
		if f.expr(x.Target); x.Simple {
			f.read(posOf(x), x.Field, x.Field.Name)
		}
	case *tree.Assign:
		if _, isLocal := x.Target.(*tree.Local); !isLocal {
			f.exprs(operands(x.Target))
		}
		f.expr(x.Value)
		f.store(x.Target)
	case *tree.Update:
		f.expr(x.Target)
		f.expr(x.Value)
		f.store(x.Target)
	case *tree.Increment:
		target := &tree.Local{Typed: x.Typed, Var: x.Var}
		f.expr(target)
		f.store(target)
	case *tree.Call:
		f.expr(x.Target)
		f.exprs(x.Args)
		f.mayThrow(posOf(x), x.Throws)
	case *tree.New:
		f.creation(x)
	case *tree.Lambda:
		f.lambda(x)
	default:
		if branches(x) {
			whenTrue, whenFalse := f.condition(x)
			f.state = whenTrue.or(whenFalse)
		} else {
			f.exprs(operands(x))
		}
	}
}

// operands returns what an expression without branches or effects of its own evaluates, in order.
func operands(x tree.Expr) []tree.Expr {
	switch x := x.(type) {
	case *tree.Field:
		return []tree.Expr{x.Target}
	case *tree.Sequence:
		return []tree.Expr{x.First, x.Then}
	case *tree.Length:
		return []tree.Expr{x.Array}
	case *tree.Index:
		return []tree.Expr{x.Array, x.Index}
	case *tree.NewArray:
		return x.Lengths
	case *tree.ArrayLiteral:
		return x.Elements
	case *tree.Unary:
		return []tree.Expr{x.X}
	case *tree.Binary:
		return []tree.Expr{x.X, x.Y}
	case *tree.Concat:
		return x.Parts
	case *tree.Convert:
		return []tree.Expr{x.X}
	case *tree.Cast:
		return []tree.Expr{x.X}
	case *tree.NullCheck:
		return []tree.Expr{x.X}
	case *tree.InstanceOf:
		return []tree.Expr{x.X}
	case *tree.Bind:
		return []tree.Expr{x.Value}
	}
	return nil
}

func branches(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Conditional, *tree.SwitchExpr:
		return true
	case *tree.Binary:
		return x.Op == tree.AndAlso || x.Op == tree.OrElse
	}
	return false
}

// condition walks an expression, and returns the states in which it is true and false.
func (f *flow) condition(x tree.Expr) (whenTrue, whenFalse state) {
	syntax.Descend()
	switch x := x.(type) {
	case *tree.Const:
		if x.Value.Int != 0 {
			return f.state, f.vacuous()
		}
		return f.vacuous(), f.state
	case *tree.Unary:
		whenFalse, whenTrue = f.condition(x.X)
		return whenTrue, whenFalse
	case *tree.Conditional:
		var otherwise state
		f.state, otherwise = f.condition(x.Cond)
		thenTrue, thenFalse := f.condition(x.Then)
		f.state = otherwise
		elseTrue, elseFalse := f.condition(x.Else)
		return thenTrue.or(elseTrue), thenFalse.or(elseFalse)
	case *tree.SwitchExpr:
		return f.switchExpr(x.Switch)
	case *tree.Binary:
		if branches(x) {
			return f.shortCircuit(x)
		}
	}
	f.expr(x)
	return f.state, f.state
}

func (f *flow) shortCircuit(x *tree.Binary) (whenTrue, whenFalse state) {
	leftTrue, leftFalse := f.condition(x.X)
	if x.Op == tree.AndAlso {
		f.state = leftTrue
		whenTrue, whenFalse = f.condition(x.Y)
		return whenTrue, whenFalse.or(leftFalse)
	}
	f.state = leftFalse
	whenTrue, whenFalse = f.condition(x.Y)
	return whenTrue.or(leftTrue), whenFalse
}

func (f *flow) store(target tree.Expr) {
	switch target := target.(type) {
	case *tree.Local:
		if v := f.env.locals[target.Var]; v != nil && f.write(posOf(target), v.Var, v.Name, v.Final) {
			v.reassigned = true
		}
	case *tree.Field:
		if _, tracked := f.index[target.Field]; tracked && target.Simple {
			f.write(posOf(target), target.Field, target.Field.Name, true)
		}
	}
}

func (f *flow) creation(x *tree.New) {
	f.expr(x.Enclosing)
	f.exprs(x.Args)
	f.mayThrow(posOf(x), x.Throws)
	c := x.Constructor.Owner
	for _, site := range infoOf(c).captureSites {
		if slices.Contains(c.Captures, site.variable.Var) {
			f.read(site.pos, site.variable.Var, site.variable.Name)
		}
	}
	if c.SimpleName == "" {
		f.thrown = append(f.thrown, f.env.methods[x.Constructor].anonymousThrows()...)
	}
}

// lambda walks a body that runs some other time: nothing that it assigns or throws counts here.
func (f *flow) lambda(x *tree.Lambda) {
	f.expr(x.Receiver)
	inner := *f
	inner.exits, inner.thrown, inner.inLoop = nil, nil, false
	// Any assignment to a variable from outside is a second one.
	inner.state = state{true, f.maybeUnset, firstVars(len(f.index))}
	if inner.statement(x.Body); inner.reachable && x.Result != types.Void {
		f.env.errorf(posOf(x), "lambda.body.neither.value.nor.void.compatible", "lambda body is neither value nor void compatible")
	}
	for _, t := range inner.thrown {
		f.env.checkDeclared(t, x.Throws, false)
	}
}

func (f *flow) switchExpr(s *tree.Switch) (whenTrue, whenFalse state) {
	if f.switchCases(s); f.reachable {
		f.env.errorf(syntax.Pos(s.End.Offset), "switch.expression.completes.normally", "switch expression completes without providing a value")
	}
	outcome := func(other bool) state {
		f.state = state{reachable: true}
		f.arrive(s, other)
		return f.state
	}
	return outcome(false), outcome(true)
}

// yield leaves a switch expression twice, with a true and a false value, as a condition must tell them apart.
func (f *flow) yield(s *tree.Yield) {
	whenTrue, whenFalse := f.condition(s.Value)
	f.state = whenTrue
	f.leave(exit{target: s.Target})
	f.state = whenFalse
	f.leave(exit{target: s.Target, continues: true})
}
