package types

import "slices"

// Meet returns the greatest common subtype of two reference types (glb), judged by their classes.
func Meet(s, t Type) Type {
	var parts []Type
	for _, part := range slices.Concat(Parts(s), Parts(t)) {
		if slices.ContainsFunc(parts, func(kept Type) bool { return implies(kept, part) }) {
			continue
		}
		parts = slices.DeleteFunc(parts, func(kept Type) bool { return implies(part, kept) })
		if c := ClassOf(part); c != nil && c.IsInterface() {
			parts = append(parts, part)
		} else {
			parts = slices.Insert(parts, 0, part)
		}
	}
	return intersect(parts)
}

// implies reports whether t adds nothing to s in an intersection.
func implies(s, t Type) bool {
	if c := ClassOf(t); c != nil {
		return IsSubtype(Erase(s), c)
	}
	return (&prover{literal: true}).subtype(s, t)
}

func intersect(parts []Type) Type {
	if len(parts) == 1 {
		return parts[0]
	}
	return &Intersection{parts}
}

// Lub returns the least common supertype of two reference types (JLS 4.10.4).
func Lub(object *Class, s, t Type) Type { return lub(object, s, t, 2) }

// lub cuts off below depth levels of type arguments, as the exact answer can be infinite.
func lub(object *Class, s, t Type, depth int) Type {
	switch {
	case IsSubtype(s, t):
		return t
	case IsSubtype(t, s):
		return s
	}
	a, _ := Upper(s).(*Array)
	b, _ := Upper(t).(*Array)
	if a != nil && b != nil && !IsPrimitive(a.Element) && !IsPrimitive(b.Element) {
		return &Array{lub(object, a.Element, b.Element, depth)}
	}
	if a != nil {
		s, t = t, s
	}
	var common Type = object
	for _, part := range Parts(Upper(s)) {
		c := ClassOf(Erase(part))
		if c == nil {
			continue
		}
		for _, ancestor := range c.Ancestors() {
			if other := AsSuper(t, ClassOf(ancestor)); other != nil {
				common = Meet(common, mergeArgs(object, AsSuper(s, ClassOf(ancestor)), other, depth))
			}
		}
	}
	return common
}

// mergeArgs returns a supertype of two uses of one class.
func mergeArgs(object *Class, s, t Type, depth int) Type {
	a, aGeneric := Capture(s).(*Parameterized)
	b, bGeneric := Capture(t).(*Parameterized)
	if !aGeneric || !bGeneric {
		return Erase(s)
	}
	args := make([]Type, len(a.Args))
	for i, arg := range a.Args {
		switch {
		case Same(arg, b.Args[i]):
			args[i] = arg
		case depth > 1:
			args[i] = &Wildcard{Bound: lub(object, arg, b.Args[i], depth-1)}
		default:
			args[i] = &Wildcard{}
		}
	}
	return &Parameterized{a.Class, args}
}

// IsCastable reports whether some object could have both reference types (JLS 5.5.1).
func IsCastable(s, t Type) bool {
	s, t = Upper(s), Upper(t)
	if IsSubtype(s, t) {
		return true
	}
	if _, ok := t.(*Intersection); ok {
		s, t = t, s
	}
	if i, ok := s.(*Intersection); ok {
		return !slices.ContainsFunc(i.Parts, func(part Type) bool { return !IsCastable(part, t) })
	}
	a, _ := s.(*Array)
	b, _ := t.(*Array)
	switch {
	case a != nil && b != nil:
		return !IsPrimitive(a.Element) && !IsPrimitive(b.Element) && IsCastable(a.Element, b.Element)
	case ClassOf(s) == nil || ClassOf(t) == nil:
		return IsSubtype(t, s)
	}
	return mayOverlap(ClassOf(s), ClassOf(t)) && !haveDistinctArgs(s, t)
}

func mayOverlap(c, d *Class) bool {
	if d.Flags().Has(Sealed) {
		c, d = d, c
	}
	switch {
	case c.Extends(d) || d.Extends(c):
		return true
	case c.Flags().Has(Sealed):
		return slices.ContainsFunc(c.Permitted(), func(sub *Class) bool { return mayOverlap(sub, d) })
	}
	return c.IsInterface() && !d.Flags().Has(Final) || d.IsInterface() && !c.Flags().Has(Final)
}

// haveDistinctArgs reports whether the types give a common generic ancestor arguments that cannot be equal.
func haveDistinctArgs(s, t Type) bool {
	for _, ancestor := range ClassOf(s).Ancestors() {
		a, aGeneric := Capture(AsSuper(s, ClassOf(ancestor))).(*Parameterized)
		b, bGeneric := Capture(AsSuper(t, ClassOf(ancestor))).(*Parameterized)
		if aGeneric && bGeneric && !slices.EqualFunc(a.Args, b.Args, mayBeEqual) {
			return true
		}
	}
	return false
}

func mayBeEqual(s, t Type) bool {
	sOpen, tOpen := Mentions(s, IsVariable), Mentions(t, IsVariable)
	switch {
	case !sOpen && !tOpen:
		return Same(s, t)
	case !sOpen:
		return mayStandFor(t, s)
	case !tOpen:
		return mayStandFor(s, t)
	}
	return IsCastable(Erase(s), Erase(t))
}

// mayStandFor reports whether a type with variables in it could turn out to be one without.
func mayStandFor(open, t Type) bool {
	if v, ok := open.(*Variable); ok && v.Lower != nil && !IsCastable(Erase(v.Lower), Erase(t)) {
		return false
	}
	return IsSubtype(Erase(t), Erase(open))
}
