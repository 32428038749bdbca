package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (g *generator) unary(e *tree.Unary) {
	if e.Op == tree.Not {
		g.truthValue(e)
		return
	}
	g.value(e.X)
	if e.Op == tree.Neg {
		g.typed(class.Neg, kindOf(e))
		return
	}
	g.emit(class.Instr{Op: class.Const, Kind: kindOf(e).Computational(), Value: -1})
	g.typed(class.Xor, kindOf(e))
}

func (g *generator) binary(e *tree.Binary) {
	if e.Op >= tree.Equal {
		g.truthValue(e)
		return
	}
	g.expr(e.X)
	g.value(e.Y)
	g.typed(class.Add+class.Op(e.Op-tree.Add), kindOf(e)) // both lists of operators have one order
}

// convert changes the primitive type of the top value, by way of int if it ends up narrower than that.
func (g *generator) convert(from, to class.Kind) {
	wide := to.Computational()
	if from.Computational() != wide {
		g.emit(class.Instr{Op: class.Convert, Kind: from.Computational(), To: wide})
	}
	if to != wide && to != from && (from != class.Byte || to != class.Short) {
		g.emit(class.Instr{Op: class.Convert, Kind: class.Int, To: to})
	}
}

// conditional writes the two arms of ?: with the given function.
func (g *generator) conditional(e *tree.Conditional, arm func(tree.Expr)) {
	var otherwise, end label
	g.placeSince(21, e.Cond.Place())
	g.jumpWhen(e.Cond, false, &otherwise)
	g.placeSince(21, e.Then.Place())
	arm(e.Then)
	g.jump(&end)
	g.bind(&otherwise)
	g.placeSince(21, e.Else.Place())
	arm(e.Else)
	g.bind(&end)
}

// truthValue pushes a condition as 1 or 0.
func (g *generator) truthValue(e tree.Expr) {
	var isFalse, end label
	g.jumpWhen(e, false, &isFalse)
	g.pushInt(1)
	g.jump(&end)
	g.bind(&isFalse)
	g.pushInt(0)
	g.bind(&end)
}

// jumpWhen jumps if a condition has the given outcome, and otherwise goes on.
// Constants leave no test, so the jumps agree with the rules of definite assignment.
func (g *generator) jumpWhen(cond tree.Expr, outcome bool, to *label) {
	syntax.Descend()
	switch e := cond.(type) {
	case *tree.Const:
		if (e.Value.Int != 0) == outcome {
			g.jump(to)
		}
		return
	case *tree.Bind:
		g.value(e.Value)
		g.store(e.Var)
		if outcome {
			g.jump(to)
		}
		return
	case *tree.Sequence:
		g.effect(e.First)
		g.jumpWhen(e.Then, outcome, to)
		return
	case *tree.Conditional:
		g.conditional(e, func(arm tree.Expr) { g.jumpWhen(arm, outcome, to) })
		return
	case *tree.Unary:
		g.jumpWhen(e.X, !outcome, to)
		return
	case *tree.Binary:
		if e.Op >= tree.AndAlso {
			g.shortCircuit(e, outcome, to)
			return
		}
		if e.Op >= tree.Equal {
			g.compare(e, outcome, to)
			return
		}
	}
	g.value(cond)
	g.jumpIf(class.Int, holds(class.NotEqual, outcome), to)
}

// holds returns the test that passes when cond has the given outcome.
func holds(cond class.Cond, outcome bool) class.Cond {
	if outcome {
		return cond
	}
	return cond.Negate()
}

func (g *generator) shortCircuit(e *tree.Binary, outcome bool, to *label) {
	var decided label
	if decisive := e.Op == tree.OrElse; decisive == outcome {
		g.jumpWhen(e.X, decisive, to)
	} else {
		g.jumpWhen(e.X, decisive, &decided)
	}
	g.jumpWhen(e.Y, outcome, to)
	g.bind(&decided)
}

func (g *generator) compare(e *tree.Binary, outcome bool, to *label) {
	kind, cond := kindOf(e.X).Computational(), class.Cond(e.Op-tree.Equal)
	jump := class.Instr{Op: class.If, Kind: kind, Cond: holds(cond, outcome)}
	held := len(g.operands)
	g.expr(e.X)
	switch {
	case kind != class.Int && kind != class.Reference:
		ifNaN := int64(-1) // whichever makes the comparison false
		if cond == class.Less || cond == class.LessOrEqual {
			ifNaN = 1
		}
		g.value(e.Y)
		g.emit(class.Instr{Op: class.Compare, Kind: kind, Value: ifNaN})
		jump.Kind = class.Int
	case !isZeroOrNull(e.Y):
		g.value(e.Y)
		jump.Op = class.IfCompare
	}
	g.operands = g.operands[:held]
	g.branch(jump, to)
}

func isZeroOrNull(e tree.Expr) bool {
	constant, ok := e.(*tree.Const)
	return ok && (e.Type() == types.Null || kindOf(e) != class.Reference && constant.Value.Int == 0)
}
