package check

import (
	"slices"

	"heaplab/sim/java/check/types"
)

// An inference finds the type arguments of one call and of the generic calls among its arguments (JLS 18).
//
// Each unknown is a type variable that collects bounds as a side effect of
// subtype tests. Every new bound is compared with the unknown's others, which
// may give further bounds or a contradiction. Lambdas without parameter types
// wait until those can be solved for.
type inference struct {
	*Program
	trial    bool // only asking whether a method applies, so nothing is solved and nothing waits
	unknowns []*unknown
	fresh    []bound // not yet compared with the others
	waiting  []*waiter
	steps    int
	failed   bool
}

type unknown struct {
	*types.Variable
	bounds []bound
	thrown bool // it stands in a throws clause
}

type bound struct {
	of       *unknown
	relation types.Relation
	t        types.Type
}

// A waiter is a constraint that can be added once its inputs are known, and then bears on its output.
type waiter struct {
	inputs []types.Type
	output types.Type
	resume func()
}

// introduce makes an unknown for each type parameter of a signature.
func (in *inference) introduce(s *signature) []types.Type {
	variables := mapped(s.unknowns, func(param *types.Variable) types.Type {
		u := &unknown{Variable: &types.Variable{Name: param.Name, Upper: in.object}}
		u.thrown = slices.Contains(s.Throws, types.Type(param))
		u.Constrain = func(relation types.Relation, t types.Type) { in.add(bound{u, relation, t}) }
		in.unknowns = append(in.unknowns, u)
		return u.Variable
	})
	rewrite := s.with(variables)
	for i, param := range s.unknowns {
		if !types.IsObject(param.Upper) {
			for _, part := range types.Parts(rewrite(param.Upper)) {
				types.IsSubtype(variables[i], part)
			}
		}
	}
	return variables
}

func (in *inference) add(b bound) {
	known := func(other bound) bool { return other.relation == b.relation && types.Identical(other.t, b.t) }
	if b.t == types.Invalid || !slices.ContainsFunc(b.of.bounds, known) {
		b.of.bounds = append(b.of.bounds, b)
		in.fresh = append(in.fresh, b)
	}
}

// consistent compares the new bounds with the others, and reports whether all can still hold (JLS 18.3).
func (in *inference) consistent() bool {
	for len(in.fresh) > 0 && !in.failed {
		b := in.fresh[0]
		in.fresh = in.fresh[1:]
		for _, other := range b.of.bounds {
			if in.steps++; in.steps > maxInferenceSteps {
				in.failed, in.gaveUp = true, true
			}
			in.failed = in.failed || !agree(b, other)
		}
	}
	return !in.failed
}

func agree(a, b bound) bool {
	if a.relation == types.AtMost || b.relation == types.AtLeast {
		a, b = b, a
	}
	switch {
	case a.t == b.t:
		return true
	case a.relation != b.relation:
		return types.IsUnchecked(a.t, b.t) || types.IsSubtype(a.t, b.t)
	case a.relation == types.Exactly:
		return types.Same(a.t, b.t)
	case a.relation == types.AtMost:
		return shareArguments(a.t, b.t)
	}
	return true
}

// shareArguments checks that two upper bounds give the same arguments to the generic classes that both extend.
func shareArguments(s, t types.Type) bool {
	if types.ClassOf(s) == nil || types.ClassOf(t) == nil {
		return true
	}
	fixed := func(t types.Type) bool {
		v, isVariable := t.(*types.Variable)
		return !types.IsWildcard(t) && (!isVariable || v.Captured == nil)
	}
	return all(types.ClassOf(s).Ancestors(), func(ancestor types.Type) bool {
		a, aGeneric := types.AsSuper(s, types.ClassOf(ancestor)).(*types.Parameterized)
		b, bGeneric := types.AsSuper(t, types.ClassOf(ancestor)).(*types.Parameterized)
		return !aGeneric || !bGeneric || slices.EqualFunc(a.Args, b.Args, func(s, t types.Type) bool {
			return !fixed(s) || !fixed(t) || types.Same(s, t)
		})
	})
}

// isProper reports whether a type has no unknown in it.
func isProper(t types.Type) bool { return !types.Mentions(t, types.IsUnknown) }

// unknownsIn returns the unsolved unknowns that the types mention.
func (in *inference) unknownsIn(list ...types.Type) []*unknown {
	var found []*unknown
	for _, t := range list {
		types.Mentions(t, func(t types.Type) bool {
			if types.IsUnknown(t) {
				addOnce(&found, in.unknowns[slices.IndexFunc(in.unknowns, func(u *unknown) bool { return u.Variable == t })])
			}
			return false
		})
	}
	return found
}

// dependencies returns the unknowns in the types, and all that their bounds lead to.
func (in *inference) dependencies(list ...types.Type) []*unknown {
	found := in.unknownsIn(list...)
	for i := 0; i < len(found); i++ { //nolint:intrange // the list grows
		for _, b := range found[i].bounds {
			for _, u := range in.unknownsIn(b.t) {
				addOnce(&found, u)
			}
		}
	}
	return found
}

// properBounds returns an unknown's bounds of one kind that have no unknown in them.
func (u *unknown) properBounds(relation types.Relation) []types.Type {
	var list []types.Type
	for _, b := range u.bounds {
		if b.relation == relation && isProper(b.t) {
			list = append(list, types.Solved(b.t))
		}
	}
	return list
}

// solve fixes the unknowns in the types (JLS 18.4). After a contradiction it
// still picks the likeliest types, so that finishing the operands finds the culprit.
func (in *inference) solve(list ...types.Type) {
	for !all(list, isProper) {
		in.consistent()
		u, t := in.nextSolution(in.dependencies(list...))
		if isTooLarge(t) {
			t, in.failed, in.gaveUp = in.object, true, true
		}
		in.add(bound{u, types.Exactly, t})
		in.consistent()
		u.Constrain, u.Solution = nil, t
	}
}

// nextSolution picks the unknown about which most is known, and its type.
func (in *inference) nextSolution(candidates []*unknown) (*unknown, types.Type) {
	for _, u := range candidates {
		if exact := u.properBounds(types.Exactly); len(exact) > 0 {
			return u, exact[0]
		}
	}
	// Of those with lower bounds, one that can get no more of them goes first.
	for _, patient := range []bool{true, false} {
		for _, u := range candidates {
			lower := u.properBounds(types.AtLeast)
			if len(lower) > 0 && (!patient || !u.mayBeMore()) {
				return u, reduce(lower, func(s, t types.Type) types.Type { return types.Lub(in.object, s, t) })
			}
		}
	}
	u := candidates[max(slices.IndexFunc(candidates, func(u *unknown) bool { return !u.mayBeMore() }), 0)]
	return u, in.fromAbove(u)
}

// mayBeMore reports whether the unknown equals or lies above a type, such as List<T>, that is not solved yet.
func (u *unknown) mayBeMore() bool {
	return slices.ContainsFunc(u.bounds, func(b bound) bool {
		return b.relation != types.AtMost && !types.IsUnknown(b.t) && !isProper(b.t)
	})
}

// fromAbove solves an unknown that has only upper bounds.
func (in *inference) fromAbove(u *unknown) types.Type {
	upper := append(u.properBounds(types.AtMost), in.object)
	for _, b := range u.bounds {
		if b.relation == types.AtMost && !isProper(b.t) {
			upper = append(upper, types.Erase(b.t))
		}
	}
	t := reduce(upper, types.Meet)
	if u.thrown && types.IsSubtype(in.lang("RuntimeException"), t) {
		return in.lang("RuntimeException")
	}
	return t
}

func reduce(list []types.Type, combine func(s, t types.Type) types.Type) types.Type {
	t := list[0]
	for _, next := range list[1:] {
		t = combine(t, next)
	}
	return t
}

// await puts off a constraint until the input types are known.
func (in *inference) await(inputs []types.Type, output types.Type, constrain func() bool) {
	if in.trial {
		return
	}
	in.waiting = append(in.waiting, &waiter{inputs, output, func() {
		in.failed = !constrain() || in.failed
		in.consistent()
	}})
}

// complete resumes the waiters, each after those that it depends on, and solves every unknown.
func (in *inference) complete() {
	for len(in.waiting) > 0 {
		i := max(slices.IndexFunc(in.waiting, in.isReady), 0)
		w := in.waiting[i]
		in.waiting = slices.Delete(in.waiting, i, i+1)
		in.solve(w.inputs...)
		w.resume()
	}
	in.solve(mapped(in.unknowns, func(u *unknown) types.Type { return u.Variable })...)
}

func (in *inference) isReady(w *waiter) bool {
	needed := in.dependencies(w.inputs...)
	return all(in.waiting, func(other *waiter) bool {
		return other == w || all(in.unknownsIn(other.output), func(u *unknown) bool { return !slices.Contains(needed, u) })
	})
}
