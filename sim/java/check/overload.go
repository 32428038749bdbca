package check

import (
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A request is a call as written, and the methods that it might mean.
type request struct {
	env        *env
	pos        syntax.Pos // of the call
	namePos    syntax.Pos
	candidates []*signature
	args       []operand
	typeArgs   []types.Type
	site       types.Type // where the candidates were found
	accessSite types.Type
}

// best returns the most specific of the accessible methods that apply: none, one, or several if the call is ambiguous.
func (r *request) best() []*invocation {
	return r.bestOf(slices.DeleteFunc(slices.Clone(r.candidates), func(s *signature) bool {
		return !s.public && !r.env.accessible(s.Flags, s.Owner, r.accessSite)
	}))
}

func (r *request) bestOf(candidates []*signature) []*invocation {
	for p := bySubtyping; p <= bySpreading; p++ {
		var applicable []*invocation
		for _, s := range candidates {
			if v := r.try(s, p); v != nil {
				applicable = append(applicable, v)
			}
		}
		if len(applicable) > 0 {
			return mostSpecific(applicable)
		}
	}
	return nil
}

func (r *request) try(s *signature, p phase) *invocation {
	if !takes(s.Method, len(r.args), p == bySpreading) || !r.fitsTypeArgs(s) {
		return nil
	}
	r.env.breathe()
	v := &invocation{signature: s, env: r.env, pos: r.pos, args: r.args, typeArgs: r.typeArgs, phase: p}
	if v.apply(r.env.newTrial()) == nil {
		return nil
	}
	return v
}

func (p *Program) newTrial() *inference { return &inference{Program: p, trial: true} }

func takes(m *types.Method, count int, spread bool) bool {
	if spread {
		return m.Flags.Has(types.Varargs) && count >= len(m.Params)-1
	}
	return count == len(m.Params)
}

func (r *request) fitsTypeArgs(s *signature) bool {
	return len(r.typeArgs) == 0 || len(s.unknowns) == 0 ||
		slices.EqualFunc(r.typeArgs, s.unknowns, func(arg types.Type, param *types.Variable) bool {
			return r.env.convertible(arg, s.with(r.typeArgs)(param.Upper), false)
		})
}

func mostSpecific(applicable []*invocation) []*invocation {
	if len(applicable) == 1 {
		return applicable
	}
	best := slices.DeleteFunc(slices.Clone(applicable), func(v *invocation) bool {
		return slices.ContainsFunc(applicable, func(other *invocation) bool {
			return other != v && other.asSpecificAs(v) && !v.asSpecificAs(other)
		})
	})
	if len(best) == 0 {
		return applicable
	}
	// One signature comes twice from the parts of an intersection, or from a duplicate that has its own error.
	if all(best[1:], func(v *invocation) bool {
		return sameErasure(v.Params, best[0].Params) && (v.Owner == best[0].Owner || !v.Flags.Has(types.Static))
	}) {
		return best[:1]
	}
	return best
}

// asSpecificAs reports whether the other method could take whatever this one takes (JLS 15.12.2.5).
func (v *invocation) asSpecificAs(other *invocation) bool {
	in, spread := v.env.newTrial(), v.phase == bySpreading
	mine, theirs := v.with(nil), other.with(in.introduce(other.signature))
	for i := range max(len(v.args), len(v.Params), len(other.Params)) {
		s, t := mine(v.param(i, spread)), theirs(other.param(i, spread))
		if i < len(v.args) && in.prefersFunction(v.args[i], s, t) {
			continue
		}
		if !types.IsSubtype(s, t) && !types.IsUnchecked(s, t) {
			return false
		}
	}
	return in.consistent()
}

// prefersFunction reports whether, of two unrelated functional interfaces, the first suits a lambda's results better.
func (in *inference) prefersFunction(arg operand, s, t types.Type) bool {
	f, ok := arg.(interface {
		yields() (primitive, known bool)
	})
	a, b := functionOf(s), functionOf(t)
	if !ok || a == nil || b == nil || a.class.Extends(b.class) || b.class.Extends(a.class) {
		return false
	}
	primitive, known := f.yields()
	switch {
	case !known, a.result == types.Void && b.result != types.Void:
		return false
	case b.result == types.Void:
		return true
	case types.IsPrimitive(a.result) != types.IsPrimitive(b.result):
		return primitive == types.IsPrimitive(a.result)
	}
	return types.IsSubtype(a.result, b.result)
}

// resolve chooses the method, or reports why it cannot and returns nil.
func (r *request) resolve() *invocation {
	e, best := r.env, r.best()
	switch {
	case len(best) == 1:
		return best[0]
	case hasInvalid(r.args), e.isBroken(r.site), slices.ContainsFunc(r.candidates, func(s *signature) bool { return hasInvalidParam(s.Method) }):
	case len(best) > 1:
		describe := func(m *types.Method) string {
			return methodKind(m) + " " + describeMethod(m) + " in " + m.Owner.String()
		}
		e.ambiguous(r.namePos, methodName(best[0].Method), describe(best[0].Method), describe(best[1].Method))
	case r.lacksOverload():
	default:
		r.explain()
	}
	return nil
}

// lacksOverload reports a method that the real JDK has with that many parameters and the library has not.
func (r *request) lacksOverload() bool {
	e, m := r.env, r.candidates[0].Method
	owner := e.libraryAncestor(r.site, func(c string) bool {
		return (m.Name != class.Constructor || c == m.Owner.Name) && e.library.MissingOverload(e.release, c, m.Name, len(r.args))
	})
	switch {
	case owner == nil:
		return false
	case m.Name == class.Constructor:
		e.notInLibrary(r.namePos, "new "+qualifiedName(owner)+"("+describeArgs(r.args)+")")
	default:
		e.notInLibrary(r.namePos, qualifiedName(owner)+"."+m.Name+"("+describeArgs(r.args)+")")
	}
	return true
}

func describeArgs(args []operand) string { return strings.Join(mapped(args, operand.String), ",") }

func orNoArguments(list string) string {
	if list == "" {
		return "no arguments"
	}
	return list
}

// explain reports that no candidate applies.
func (r *request) explain() {
	e, first := r.env, r.candidates[0].Method
	if hidden := r.bestOf(r.candidates); len(hidden) > 0 {
		e.checkAccess(r.namePos, describeMethod(hidden[0].Method), hidden[0].Flags, hidden[0].Owner, r.accessSite)
		return
	}
	// Like javac, blame the argument when only one method takes that many.
	near := slices.DeleteFunc(slices.Clone(r.candidates), func(s *signature) bool { return r.misfit(s) < 0 })
	// That of JDK 8 counts the methods that it overrides too.
	if len(near) == 1 && e.release > 7 && len(near[0].unknowns) == 0 && (e.release > 8 || len(r.candidates) == 1 || infoOf(near[0].Owner).overridden(near[0].Method) == nil) {
		i := r.misfit(near[0])
		r.args[i].finish(r.plainParam(near[0], i), "")
		r.args[i] = e.ready(r.pos, e.invalid(r.pos))
		if len(e.errors) > 0 {
			return
		}
	}
	found := orNoArguments(describeArgs(r.args))
	if len(r.candidates) == 1 {
		e.errorf(r.namePos, "cant.apply.symbol",
			"%s %s in %s %s cannot be applied to given types;\n  required: %s\n  found: %s\n  reason: %s",
			methodKind(first), methodName(first), kindName(first.Owner), first.Owner.This(),
			orNoArguments(describeParams(first)), e.alignFound(found), r.reason(r.candidates[0]))
		return
	}
	details := mapped(r.candidates, func(s *signature) string {
		return "\n    " + methodKind(first) + " " + s.Owner.String() + "." + describeMethod(s.Method) +
			" is not applicable\n      (" + r.reason(s) + ")"
	})
	e.errorf(r.namePos, "cant.apply.symbols", "no suitable %s found for %s(%s)%s",
		methodKind(first), methodName(first), found, strings.Join(details, ""))
}

// alignFound pads what follows "found:" as javac 21 does.
func (e *env) alignFound(found string) string {
	if e.release >= 21 {
		return "   " + found
	}
	return found
}

// plainParam returns the type of a parameter, erased if it depends on inference.
func (r *request) plainParam(s *signature, i int) types.Type {
	t := s.with(nil)(s.param(i, s.Flags.Has(types.Varargs)))
	if len(s.unknowns) > 0 {
		return types.Erase(t)
	}
	return t
}

// misfit returns the first argument that a method with the right number of parameters cannot take, or -1.
func (r *request) misfit(s *signature) int {
	if !takes(s.Method, len(r.args), s.Flags.Has(types.Varargs)) {
		return -1
	}
	for i, arg := range r.args {
		if in := r.env.newTrial(); !arg.constrain(in, r.plainParam(s, i), loose) || !in.consistent() {
			return i
		}
	}
	return -1
}

func (r *request) reason(s *signature) string {
	if i := r.misfit(s); i >= 0 {
		return "argument mismatch; " + r.args[i].String() + " cannot be converted to " + r.plainParam(s, i).String()
	}
	if takes(s.Method, len(r.args), s.Flags.Has(types.Varargs)) {
		return "cannot infer type-variable(s) " + types.Join(types.AsTypes(s.unknowns), ",")
	}
	return "actual and formal argument lists differ in length"
}
