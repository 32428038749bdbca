package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// bindings are the pattern variables that a condition has set, for each way that it can turn out (JLS 6.3.1).
type bindings struct{ whenTrue, whenFalse []*local }

// A pattern is what exhaustiveness needs to know of one: its type, and a record's components.
type pattern struct {
	typ        types.Type
	components []*pattern
}

func (e *env) binding(condition tree.Expr, b bindings) tree.Expr {
	if len(b.whenTrue)+len(b.whenFalse) > 0 {
		e.bindings[condition] = b
	}
	return condition
}

// knowing returns the env in which a condition is known to be true, or false.
func (e *env) knowing(condition tree.Expr, outcome bool) *env {
	bound := e.bindings[condition].whenFalse
	if outcome {
		bound = e.bindings[condition].whenTrue
	}
	for _, v := range bound {
		e = e.with(v)
	}
	return e
}

// hoisting checks some code, and returns the declarations of its pattern variables, which must come before it.
func (e *env) hoisting(pos syntax.Pos, check func()) []tree.Stmt {
	outer := e.hoisted
	e.hoisted = nil
	check()
	declarations := mapped(e.hoisted, func(v *types.Var) tree.Stmt { return &tree.Declare{At: e.at(pos), Var: v} })
	e.hoisted = outer
	return declarations
}

func (e *env) instanceOf(x *syntax.InstanceOf) tree.Expr {
	value := e.value(x.X)
	if types.IsPrimitive(value.Type()) {
		e.unexpectedType(x.X.Pos(), "reference", value.Type())
		value = e.invalid(x.Pos())
	}
	if syntax.IsPattern(x.Test) {
		test, _ := e.match(e.trusted(value), x.Test, false)
		return test
	}
	t := e.referenceType(x.Test)
	e.checkTestable(x.X.Pos(), value.Type(), t)
	return &tree.InstanceOf{Typed: e.typed(x.Pos(), types.Boolean), X: value, Of: t}
}

// checkTestable reports a test that must fail, or that erasure makes impossible.
func (e *env) checkTestable(pos syntax.Pos, from, to types.Type) {
	switch {
	case types.IsPrimitive(from) != types.IsPrimitive(to) || types.IsPrimitive(from) && from != to || !e.castable(from, to):
		e.inconvertible(pos, from, to)
	case types.IsReifiable(to) || isInvalid(to):
	case e.level() < 21:
		e.errorf(pos, "illegal.generic.type.for.instof", "illegal generic type for instanceof")
	case !types.IsSubtype(from, to) && !types.IsSubtype(e.inferArguments(from, types.Erase(to)), to):
		e.errorf(pos, "instanceof.reifiable.not.safe", "%s cannot be safely cast to %s", from, to)
	}
}

// inferArguments gives a raw type the arguments that follow from its being a subtype of known, and wildcards for the rest.
func (e *env) inferArguments(known, raw types.Type) types.Type {
	if !types.IsRaw(raw) {
		return raw
	}
	c := types.ClassOf(raw)
	args := mapped(c.AllTypeParams(), func(*types.Variable) types.Type { return &types.Wildcard{} })
	if given, ok := types.Upper(known).(*types.Parameterized); ok {
		if own, ok := types.AsSuper(c.This(), given.Class).(*types.Parameterized); ok {
			for i, param := range c.AllTypeParams() {
				if at := slices.Index(own.Args, types.Type(param)); at >= 0 {
					args[i] = given.Args[at]
				}
			}
		}
	}
	return &types.Parameterized{Class: c, Args: args}
}

// match returns the condition that a value matches a pattern. If nullMatches, a pattern of the value's own type takes null too.
func (e *env) match(value tree.Expr, x syntax.Expr, nullMatches bool) (tree.Expr, *pattern) {
	syntax.Descend()
	record, isRecord := x.(*syntax.RecordPattern)
	if isRecord {
		return e.matchRecord(value, record)
	}
	decl, t := x.(*syntax.BindingPattern).Var, types.Uncapture(value.Type())
	if decl.Type != nil {
		t = e.resolveType(decl.Type)
		e.checkTestable(x.Pos(), value.Type(), t)
	}
	v := e.newLocal(decl, t, patternVariable)
	total := nullMatches && types.IsSubtype(types.Erase(value.Type()), types.Erase(t))
	test := e.testAndBind(x.Pos(), value, v.Var, total)
	return e.binding(test, bindings{whenTrue: []*local{v}}), &pattern{typ: t}
}

// testAndBind stores a value in a variable, if it is of the variable's type.
func (e *env) testAndBind(pos syntax.Pos, value tree.Expr, v *types.Var, total bool) tree.Expr {
	e.hoisted = append(e.hoisted, v)
	boolean := e.typed(pos, types.Boolean)
	if total {
		return &tree.Bind{Typed: boolean, Var: v, Value: e.coerce(value, v.Type)}
	}
	tested := value
	if _, simple := value.(*tree.Local); !simple {
		kept := temporary("patt$temp", value.Type())
		e.hoisted = append(e.hoisted, kept)
		tested = &tree.Assign{Typed: e.typed(pos, kept.Type), Target: e.load(pos, kept), Value: value}
		value = e.load(pos, kept)
	}
	return newBinary(boolean.At, tree.AndAlso,
		&tree.InstanceOf{Typed: boolean, X: tested, Of: v.Type}, &tree.Bind{Typed: boolean, Var: v, Value: e.coerce(value, v.Type)})
}

func (e *env) matchRecord(value tree.Expr, x *syntax.RecordPattern) (tree.Expr, *pattern) {
	pos, t := x.Pos(), e.inferArguments(value.Type(), e.resolveType(x.Type))
	e.checkTestable(pos, value.Type(), t)
	c := types.ClassOf(t)
	valid := c != nil && c.Flags().Has(types.Record)
	if !valid && t != types.Invalid {
		e.errorf(pos, "deconstruction.pattern.only.records", "deconstruction patterns can only be applied to records, %s is not a record", t)
	} else if valid && len(infoOf(c).components()) != len(x.Components) {
		e.errorf(pos, "incorrect.number.of.nested.patterns", "incorrect number of nested patterns")
		valid = false
	}
	record := temporary("record$", t)
	test, p := e.testAndBind(pos, value, record, false), &pattern{typ: t, components: []*pattern{}}
	var bound []*local
	for i, nested := range x.Components {
		component := e.invalid(pos)
		if valid {
			component = e.trusted(e.callLibrary(e.at(pos), e.load(pos, record), t, infoOf(c).components()[i].Name))
		}
		nestedTest, nestedPattern := e.match(component, nested, true)
		e, bound = e.knowing(nestedTest, true), append(bound, e.bindings[nestedTest].whenTrue...)
		test, p.components = newBinary(e.at(pos), tree.AndAlso, test, nestedTest), append(p.components, nestedPattern)
	}
	if !valid {
		p = &pattern{typ: types.Invalid}
	}
	return e.binding(test, bindings{whenTrue: bound}), p
}

// covers reports whether the pattern matches every value of the type, null aside.
func (p *pattern) covers(t types.Type) bool {
	return p.components == nil && types.IsSubtype(types.Erase(t), types.Erase(p.typ))
}

// dominates reports whether the pattern matches all that another does (JLS 14.30.3).
func (p *pattern) dominates(other *pattern) bool {
	return p.covers(other.typ) || other.components != nil && types.Erase(p.typ) == types.Erase(other.typ) &&
		slices.EqualFunc(p.components, other.components, (*pattern).dominates)
}

// exhausts reports whether some row of patterns matches, whatever values of the types come (JLS 14.11.1.1).
// The constants count as matched. Each step spends fuel, because the question is hard in general.
func (e *env) exhausts(rows [][]*pattern, columns []types.Type, constants []*types.Field, fuel *int) bool {
	syntax.Descend()
	if *fuel--; len(columns) == 0 || *fuel < 0 {
		return len(rows) > 0 && *fuel >= 0
	}
	t, rest := columns[0], columns[1:]
	var covering [][]*pattern
	for _, row := range rows {
		if row[0].covers(t) {
			covering = append(covering, row[1:])
		}
	}
	if len(covering) > 0 && e.exhausts(covering, rest, nil, fuel) {
		return true
	}
	c := types.ClassOf(types.Erase(t))
	switch {
	case c == nil:
		return false
	case c.Flags().Has(types.Enum):
		return all(c.Fields(), func(f *types.Field) bool { return !f.Flags.Has(types.Enum) || slices.Contains(constants, f) })
	case c.Flags().Has(types.Sealed) && c.Flags().Has(types.Abstract):
		return all(c.Permitted(), func(sub *types.Class) bool {
			narrowed := e.inferArguments(t, sub)
			return !types.IsCastable(t, narrowed) || e.exhausts(rows, append([]types.Type{narrowed}, rest...), constants, fuel)
		})
	case c.Flags().Has(types.Record):
		components := mapped(infoOf(c).components(), func(f *types.Field) types.Type { return types.MemberType(t, c, f.Type) })
		opened := openRecord(rows, c, components)
		return opened != nil && e.exhausts(opened, append(components, rest...), nil, fuel)
	}
	return false
}

// openRecord replaces the first pattern of each row by those for a record's components. It returns nil if no row has any.
func openRecord(rows [][]*pattern, c *types.Class, components []types.Type) [][]*pattern {
	var opened [][]*pattern
	deconstructed := false
	for _, row := range rows {
		if row[0].covers(c) {
			opened = append(opened, append(mapped(components, func(t types.Type) *pattern { return &pattern{typ: t} }), row[1:]...))
		} else if types.ClassOf(row[0].typ) == c {
			opened, deconstructed = append(opened, slices.Concat(row[0].components, row[1:])), true
		}
	}
	if !deconstructed {
		return nil
	}
	return opened
}
