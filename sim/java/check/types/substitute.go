package types

import "slices"

// follow returns what an inferred variable stands for, and any other type as it is.
func follow(t Type) Type {
	for {
		v, ok := t.(*Variable)
		if !ok || v.Solution == nil {
			return t
		}
		t = v.Solution
	}
}

// Substitute replaces each of the variables by its argument, and every inferred variable by its solution.
func Substitute(t Type, variables []*Variable, args []Type) Type {
	all := func(list []Type) []Type {
		replaced := make([]Type, len(list))
		for i, t := range list {
			replaced[i] = Substitute(t, variables, args)
		}
		return replaced
	}
	switch t := t.(type) {
	case *Variable:
		if t.Solution != nil {
			return t.Solution
		}
		if i := slices.Index(variables, t); i >= 0 {
			return follow(args[i])
		}
	case *Array:
		return &Array{Substitute(t.Element, variables, args)}
	case *Parameterized:
		return &Parameterized{t.Class, all(t.Args)}
	case *Intersection:
		return &Intersection{all(t.Parts)}
	case *Wildcard:
		if t.Bound != nil {
			return &Wildcard{Substitute(t.Bound, variables, args), t.Super}
		}
	}
	return t
}

// Solved replaces every inferred variable by its solution.
func Solved(t Type) Type { return Substitute(t, nil, nil) }

// Mentions reports whether the type, or one written inside it, passes a test.
func Mentions(t Type, test func(Type) bool) bool {
	t = follow(t)
	if test(t) {
		return true
	}
	inside := func(t Type) bool { return Mentions(t, test) }
	switch t := t.(type) {
	case *Array:
		return inside(t.Element)
	case *Parameterized:
		return slices.ContainsFunc(t.Args, inside)
	case *Intersection:
		return slices.ContainsFunc(t.Parts, inside)
	case *Wildcard:
		return t.Bound != nil && inside(t.Bound)
	}
	return false
}

// Capture gives each wildcard argument a name: a fresh variable with the wildcard's bounds (JLS 5.1.10).
func Capture(t Type) Type {
	p, ok := follow(t).(*Parameterized)
	if !ok || !slices.ContainsFunc(p.Args, IsWildcard) {
		return follow(t)
	}
	params, args := p.Class.AllTypeParams(), slices.Clone(p.Args)
	for i, arg := range p.Args {
		if w, ok := arg.(*Wildcard); ok {
			args[i] = &Variable{Name: "capture of " + w.String(), Upper: Erase(params[i]), Captured: w}
		}
	}
	for i, arg := range p.Args {
		w, ok := arg.(*Wildcard)
		if !ok {
			continue
		}
		v := args[i].(*Variable)
		v.Upper = Substitute(params[i].Upper, params, args)
		if w.Super {
			v.Lower = w.Bound
		} else if w.Bound != nil {
			v.Upper = Meet(w.Bound, v.Upper)
		}
	}
	return &Parameterized{p.Class, args}
}

// IsWildcard reports whether a type argument is a wildcard.
func IsWildcard(t Type) bool {
	_, ok := t.(*Wildcard)
	return ok
}

// Uncapture returns a supertype that can be written down, for a variable declared with var.
func Uncapture(t Type) Type {
	switch t := follow(t).(type) {
	case *Variable:
		if t.Captured != nil {
			return Uncapture(t.Upper)
		}
	case *Parameterized:
		args := slices.Clone(t.Args)
		for i, arg := range args {
			if v, ok := arg.(*Variable); ok && v.Captured != nil {
				args[i] = v.Captured
			}
		}
		return &Parameterized{t.Class, args}
	}
	return t
}

// Upper returns the nearest supertype that is not a variable.
func Upper(t Type) Type {
	for {
		v, ok := follow(t).(*Variable)
		if !ok {
			return follow(t)
		}
		t = v.Upper
	}
}

// Parts returns the parts of an intersection, or else the type alone.
func Parts(t Type) []Type {
	if i, ok := t.(*Intersection); ok {
		return i.Parts
	}
	return []Type{t}
}
