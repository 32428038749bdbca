package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// constrainThrown makes a function's throws clause, where that is being inferred, cover what a body throws (JLS 18.2.5).
//
// The body's results have no types yet. So a sketch stands in for each, and a silent flow analysis finds what gets out.
func (e *env) constrainThrown(f *function, body *tree.Block, results []result) {
	if !slices.ContainsFunc(f.throws, types.IsUnknown) || len(e.errors) > 0 {
		return
	}
	for _, r := range results {
		*r.place = e.sketch(r.operand)
	}
	walk := newFlow(e)
	e.silent = true
	walk.statement(body)
	e.silent = false
	declared := slices.DeleteFunc(slices.Clone(f.throws), types.IsUnknown)
	for _, t := range walk.thrown {
		for _, unknown := range f.throws {
			if types.IsUnknown(unknown) && !isHandled(t.typ, declared) {
				types.IsSubtype(t.typ, unknown)
			}
		}
	}
}

// sketch returns an expression that throws what an unfinished operand will.
func (e *env) sketch(op operand) tree.Expr {
	syntax.Descend()
	switch op := op.(type) {
	case *finished:
		return op.x
	case *invocation:
		throws := slices.DeleteFunc(mapped(op.throws, op.with(nil)), op.isUnknown)
		return &tree.Call{Target: op.object, Args: mapped(op.args, e.sketch), Throws: throws}
	case *choice:
		return &tree.ArrayLiteral{Elements: mapped(op.results, func(r result) tree.Expr { return e.sketch(r.operand) })}
	}
	return nil
}

// commonThrows returns what a call of an inherited abstract method can throw: only
// what every other abstract method of its signature allows too (JLS 15.12.2.5).
func (c *classInfo) commonThrows(m *types.Method) []types.Type {
	throws := m.Throws
	if len(throws) == 0 || m.Owner == c.Class || !m.Flags.Has(types.Abstract) {
		return throws
	}
	allowedBy := func(list, by []types.Type) []types.Type {
		return slices.DeleteFunc(slices.Clone(list), func(t types.Type) bool { return !isHandled(t, by) })
	}
	for _, other := range c.overridden(m) {
		if !m.Owner.Extends(other.Owner) {
			throws = append(allowedBy(throws, other.Throws), allowedBy(other.Throws, throws)...)
		}
	}
	return throws
}
