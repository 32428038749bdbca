package check

import (
	"slices"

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

// newRequest checks a call's arguments, as far as that can be done before the method is known.
func (e *env) newRequest(pos, namePos syntax.Pos, args, typeArgs []syntax.Expr) *request {
	return &request{env: e, pos: pos, namePos: namePos, args: e.arguments(args), typeArgs: mapped(typeArgs, e.referenceType)}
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
