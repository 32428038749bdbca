package types

import "slices"

// A prover decides one question about two types. Subtyping with wildcards is
// undecidable in general, so it gives up after a number of steps.
type prover struct {
	steps   int
	literal bool // unknowns are compared like any other variable
}

const maxProofSteps = 1000

// Same reports whether two types are the same.
func Same(s, t Type) bool { return new(prover).same(s, t) }

// Identical is Same, but it puts no constraint on a variable that is being inferred.
func Identical(s, t Type) bool { return (&prover{literal: true}).same(s, t) }

// IsSubtype reports whether s is t or a subtype of it (JLS 4.10). Among primitive types, that is widening.
func IsSubtype(s, t Type) bool { return new(prover).subtype(s, t) }

// IsUnknown reports whether the type is a variable that is still being inferred.
func IsUnknown(t Type) bool {
	v, ok := follow(t).(*Variable)
	return ok && v.Constrain != nil
}

// IsVariable reports whether the type is a type variable of any kind.
func IsVariable(t Type) bool {
	_, ok := t.(*Variable)
	return ok
}

// IsPrimitive reports whether the type is primitive or void.
func IsPrimitive(t Type) bool {
	_, ok := t.(Primitive)
	return ok
}

// IsNumeric reports whether the type is one of byte to double.
func IsNumeric(t Type) bool {
	p, ok := t.(Primitive)
	return ok && p >= Byte
}

// IsIntegral reports whether the type is one of byte to long.
func IsIntegral(t Type) bool { return IsNumeric(t) && t.(Primitive) <= Long }

// constrain records a relation if either side is an unknown, and reports whether one was.
func (p *prover) constrain(s, t Type, onS, onT Relation) bool {
	if p.literal || IsPrimitive(s) || IsPrimitive(t) || IsWildcard(s) || IsWildcard(t) {
		return false
	}
	if IsUnknown(s) {
		s.(*Variable).Constrain(onS, t)
	}
	if IsUnknown(t) {
		t.(*Variable).Constrain(onT, s)
	}
	return IsUnknown(s) || IsUnknown(t)
}

func (p *prover) same(s, t Type) bool {
	s, t = follow(s), follow(t)
	if s == t || p.constrain(s, t, Exactly, Exactly) || s == Invalid || t == Invalid {
		return true
	}
	if p.steps++; p.steps > maxProofSteps {
		return false
	}
	switch s := s.(type) {
	case *Array:
		t, ok := t.(*Array)
		return ok && p.same(s.Element, t.Element)
	case *Parameterized:
		t, ok := t.(*Parameterized)
		return ok && s.Class == t.Class && slices.EqualFunc(s.plainArgs(), t.plainArgs(), p.same)
	case *Intersection:
		t, ok := t.(*Intersection)
		return ok && slices.EqualFunc(s.Parts, t.Parts, p.same)
	case *Wildcard:
		t, ok := t.(*Wildcard)
		if ok && (s.Bound == nil || t.Bound == nil) {
			return s.admitsAll() && t.admitsAll()
		}
		return ok && s.Super == t.Super && p.same(s.Bound, t.Bound)
	}
	return false
}

// plainArgs returns the arguments, with ? for a wildcard that only repeats its parameter's bound.
func (p *Parameterized) plainArgs() []Type {
	args := p.Args
	for i, arg := range p.Args {
		if w, ok := arg.(*Wildcard); ok && !w.Super && w.Bound == p.Class.AllTypeParams()[i].Upper {
			args = slices.Clone(args)
			args[i] = &Wildcard{}
		}
	}
	return args
}

func (w *Wildcard) admitsAll() bool { return w.Bound == nil || !w.Super && IsObject(w.Bound) }

func (p *prover) subtype(s, t Type) bool {
	s, t = follow(s), follow(t)
	switch p.steps++; {
	case s == t, s == Null && !IsPrimitive(t), p.constrain(s, t, AtMost, AtLeast), s == Invalid, t == Invalid:
		return true
	case IsPrimitive(s) || IsPrimitive(t):
		return IsNumeric(s) && IsNumeric(t) && s.(Primitive) < t.(Primitive) && t != Char && (s != Char || t != Short)
	case p.steps > maxProofSteps:
		return false
	}
	if v, ok := s.(*Variable); ok && IsUnknown(v.Upper) {
		return p.subtype(v.Upper, t)
	}
	switch t := t.(type) {
	case *Intersection:
		return !slices.ContainsFunc(t.Parts, func(part Type) bool { return !p.subtype(s, part) })
	case *Variable:
		return p.boundedBy(s, t) || t.Lower != nil && p.subtype(s, t.Lower)
	case *Array:
		s, ok := Upper(s).(*Array)
		if ok && IsPrimitive(s.Element) {
			return p.same(s.Element, t.Element)
		}
		return ok && p.subtype(s.Element, t.Element)
	case *Class:
		return AsSuper(s, t) != nil || Upper(s) == Invalid
	case *Parameterized:
		super, ok := Capture(AsSuper(s, t.Class)).(*Parameterized)
		return ok && slices.EqualFunc(super.Args, t.Args, p.contained)
	}
	return false
}

// boundedBy reports whether the variable is among the upper bounds of s.
func (p *prover) boundedBy(s Type, v *Variable) bool {
	if s, ok := s.(*Variable); ok {
		return p.subtype(s.Upper, v)
	}
	i, ok := s.(*Intersection)
	return ok && slices.ContainsFunc(i.Parts, func(part Type) bool { return p.subtype(part, v) })
}

// contained reports whether a type argument is among those that another admits (JLS 4.5.1).
func (p *prover) contained(arg, in Type) bool {
	w, ok := in.(*Wildcard)
	switch {
	case !ok:
		return p.same(arg, in)
	case w.Bound == nil:
		return true
	case w.Super:
		if v, ok := arg.(*Variable); ok && v.Lower != nil && IsUnknown(w.Bound) {
			arg = v.Lower
		}
		return p.subtype(w.Bound, arg)
	}
	return p.subtype(arg, w.Bound)
}

// IsUnchecked reports whether s converts to t only by giving a raw type arguments (JLS 5.1.9).
func IsUnchecked(s, t Type) bool {
	switch t := follow(t).(type) {
	case *Array:
		s, ok := Upper(s).(*Array)
		return ok && IsUnchecked(s.Element, t.Element)
	case *Parameterized:
		return IsRaw(AsSuper(s, t.Class))
	}
	return false
}

// IsReifiable reports whether erasure loses nothing of the type.
func IsReifiable(t Type) bool {
	switch t := t.(type) {
	case *Array:
		return IsReifiable(t.Element)
	case *Parameterized:
		return !slices.ContainsFunc(t.Args, func(arg Type) bool {
			w, ok := arg.(*Wildcard)
			return !ok || !w.admitsAll()
		})
	case *Variable, *Intersection:
		return false
	}
	return true
}
