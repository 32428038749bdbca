package types

import "slices"

// ClassOf returns the class of a raw or parameterized type, and nil for any other.
func ClassOf(t Type) *Class {
	switch t := t.(type) {
	case *Class:
		return t
	case *Parameterized:
		return t.Class
	}
	return nil
}

// IsObject reports whether the type is java.lang.Object.
func IsObject(t Type) bool { return IsClass(t, "java.lang.Object") }

// IsClass reports whether the type's class has the given binary name.
func IsClass(t Type, name string) bool {
	c := ClassOf(t)
	return c != nil && c.Name == name
}

// IsRaw reports whether the type is a generic class without its arguments.
func IsRaw(t Type) bool {
	c, ok := t.(*Class)
	return ok && len(c.AllTypeParams()) > 0
}

// This returns the type of this inside the class.
func (c *Class) This() Type {
	params := c.AllTypeParams()
	if len(params) == 0 {
		return c
	}
	return &Parameterized{c, AsTypes(params)}
}

// AsTypes returns variables as a list of types.
func AsTypes(variables []*Variable) []Type {
	list := make([]Type, len(variables))
	for i, v := range variables {
		list[i] = v
	}
	return list
}

// Supertypes returns the superclass, if there is one, and the direct superinterfaces.
func (c *Class) Supertypes() []Type {
	if c.Super() == nil {
		return nil
	}
	return append([]Type{c.Super()}, c.Interfaces()...)
}

// Ancestors returns c.This, then its superclasses from the nearest, then all its interfaces, each once.
func (c *Class) Ancestors() []Type {
	if c.ancestors != nil {
		return c.ancestors
	}
	list := []Type{c.This()}
	for _, super := range c.Supertypes() {
		for _, ancestor := range ClassOf(super).Ancestors() {
			if !slices.ContainsFunc(list, func(t Type) bool { return ClassOf(t) == ClassOf(ancestor) }) {
				list = append(list, seenFrom(super, ancestor))
			}
		}
	}
	c.ancestors = list
	return list
}

// seenFrom rewrites a type that is in terms of a class's parameters for one use of that class.
func seenFrom(use, t Type) Type {
	if p, ok := use.(*Parameterized); ok {
		return Substitute(t, p.Class.AllTypeParams(), p.Args)
	}
	if IsRaw(use) {
		return Erase(t)
	}
	return t
}

// Extends reports whether the class is the other one or inherits from it.
func (c *Class) Extends(other *Class) bool {
	return c == other || IsObject(other) ||
		slices.ContainsFunc(c.Ancestors(), func(t Type) bool { return ClassOf(t) == other })
}

// AsSuper returns the supertype of t whose class is c, or nil: List<String> for ArrayList<String> and List.
func AsSuper(t Type, c *Class) Type {
	switch t := Upper(t).(type) {
	case *Intersection:
		for _, part := range t.Parts {
			if super := AsSuper(part, c); super != nil {
				return super
			}
		}
	case *Array:
		if IsObject(c) || c.Name == "java.lang.Cloneable" || c.Name == "java.io.Serializable" {
			return c
		}
	case *Class, *Parameterized:
		if ClassOf(t) == c {
			return t
		}
		if IsObject(c) {
			return c
		}
		for _, ancestor := range ClassOf(t).Ancestors() {
			if ClassOf(ancestor) == c {
				return seenFrom(Capture(t), ancestor)
			}
		}
	}
	return nil
}

// MemberType returns the type of an instance member of owner, declared as t, in an object of type site.
func MemberType(site Type, owner *Class, t Type) Type {
	return seenFrom(Capture(AsSuper(site, owner)), t)
}
