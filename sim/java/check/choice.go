package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A result is one of the values of a conditional, a switch expression or a lambda, and the place in the tree that awaits it.
type result struct {
	operand
	place *tree.Expr
}

// A choice is a conditional or a switch expression. Its target type is that of each result.
type choice struct {
	env     *env
	pos     syntax.Pos
	results []result
	heading string
	build   func(types.Type) tree.Expr
}

func (c *choice) constrain(in *inference, t types.Type, ctx context) bool {
	syntax.Descend()
	return all(c.results, func(r result) bool { return r.constrain(in, t, ctx) })
}

func (c *choice) finish(t types.Type, _ string) tree.Expr {
	syntax.Descend()
	for _, r := range c.results {
		*r.place = r.finish(t, c.heading)
	}
	if t != nil {
		return c.build(t)
	}
	t = c.commonType()
	for _, r := range c.results {
		*r.place = c.env.coerce(*r.place, t)
	}
	return c.build(types.Capture(t))
}

func (c *choice) String() string { return c.results[0].String() }

// commonType returns the type of a choice that has no target (JLS 15.25).
func (c *choice) commonType() types.Type {
	values := mapped(c.results, func(r result) tree.Expr { return *r.place })
	first := values[0].Type()
	have := func(test func(types.Type) bool) bool {
		return all(values, func(x tree.Expr) bool { return test(x.Type()) })
	}
	switch {
	case !have(func(t types.Type) bool { return t != types.Invalid }):
		return types.Invalid
	case !have(func(t types.Type) bool { return t != types.Void }):
		return c.env.voidValue(c.pos).Type()
	case have(func(t types.Type) bool { return types.Same(t, first) }):
		return first
	case have(func(t types.Type) bool { return unboxed(t) == types.Boolean }):
		return types.Boolean
	case have(func(t types.Type) bool { return types.IsNumeric(unboxed(t)) }):
		return narrowestFor(values)
	}
	t := c.env.boxed(first)
	for _, x := range values[1:] {
		t = types.Lub(c.env.object, t, c.env.boxed(x.Type()))
	}
	return t
}

// narrowestFor returns the narrowest type among numeric values that holds them all, or else int.
func narrowestFor(values []tree.Expr) types.Type {
	for t := types.Byte; ; t++ {
		present := t >= types.Int || !all(values, func(x tree.Expr) bool { return unboxed(x.Type()) != t })
		holds := all(values, func(x tree.Expr) bool {
			return types.IsSubtype(unboxed(x.Type()), t) || x.Type() == types.Int && fits(x, t)
		})
		if present && holds {
			return t
		}
	}
}

func (e *env) conditional(x *syntax.Conditional) operand {
	node := &tree.Conditional{Cond: e.condition(x.Cond)}
	c := &choice{env: e, pos: x.Pos(), heading: "bad type in conditional expression", results: []result{
		{e.knowing(node.Cond, true).operand(x.Then), &node.Then},
		{e.knowing(node.Cond, false).operand(x.Else), &node.Else},
	}}
	c.build = func(t types.Type) tree.Expr {
		node.Typed = e.typed(x.Pos(), t)
		switch cond := constantOf(node.Cond); {
		case cond == nil || constantOf(node.Then) == nil || constantOf(node.Else) == nil:
			return node
		case cond.Value.Int != 0:
			return node.Then
		}
		return node.Else
	}
	arithmetic := all(c.results, func(r result) bool {
		t := typeOf(r.operand)
		return t == types.Null || t != nil && types.IsPrimitive(unboxed(t))
	})
	if arithmetic || e.level() == 7 {
		return e.ready(x.Pos(), c.finish(nil, ""))
	}
	return c
}
