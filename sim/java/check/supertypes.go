package check

import (
	"slices"
	"strconv"

	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (c definition) Super() types.Type {
	c.resolveSupertypes()
	return c.super
}

func (c definition) Interfaces() []types.Type {
	c.resolveSupertypes()
	return c.interfaces
}

func (c *classInfo) resolveSupertypes() {
	if c.supertypes != notStarted || types.IsObject(c.Class) {
		return
	}
	c.supertypes, c.super = underWay, c.program.object
	e := c.headerEnv()
	e.nesting++
	switch {
	case c.decl.Kind == syntax.Enum:
		c.super = &types.Parameterized{Class: e.lang("Enum"), Args: []types.Type{c.Class}}
	case c.decl.Kind == syntax.Record:
		c.super = e.lang("Record")
	case c.decl.Kind == syntax.AnnotationType:
		c.inherit(c.decl.Pos(), e.findTopLevel("java.lang.annotation.Annotation").Class, true)
	case c.decl.Extends != nil:
		c.inherit(c.decl.Extends.Pos(), e.resolveType(c.decl.Extends), false)
	}
	for _, name := range c.decl.Implements {
		c.inherit(name.Pos(), e.resolveType(name), true)
	}
	e.nesting--
	c.supertypes = done
}

// inherit adds a supertype, if it can be one. No cycle gets past it.
func (c *classInfo) inherit(pos syntax.Pos, t types.Type, wantInterface bool) {
	syntax.Descend()
	e, super := c.headerEnv(), types.ClassOf(t)
	wasBroken := c.broken
	c.broken = true
	if super == nil {
		e.unexpectedType(pos, "class", t)
		return
	}
	info := infoOf(super)
	if e.nesting < maxInheritance {
		info.resolveSupertypes()
	}
	switch {
	case e.nesting >= maxInheritance || info.depth >= maxInheritance:
		e.unsupported(pos, "inheritance deeper than "+strconv.Itoa(maxInheritance)+" levels")
	case max(info.growth, 1)*growth(t) > maxTypeSize:
		e.unsupported(pos, "so large a type")
	case info.supertypes == underWay || c.encloses(super):
		first := min(c.decl.Pos(), info.decl.Pos())
		e.errorf(first, "cyclic.inheritance", "cyclic inheritance involving %s", super)
	case wantInterface && !super.IsInterface():
		e.errorf(pos, "intf.expected.here", "interface expected here")
	case !wantInterface && super.IsInterface():
		e.errorf(pos, "no.intf.expected", "no interface expected here")
	case wildcardIn(t) != nil:
		e.unexpectedType(pos, "class or interface without bounds", wildcardIn(t))
	case slices.ContainsFunc(c.interfaces, func(t types.Type) bool { return types.ClassOf(t) == super }):
		e.errorf(pos, "repeated.interface", "repeated interface")
	default:
		c.broken, c.depth = wasBroken || info.broken, max(c.depth, info.depth+1)
		c.growth = max(c.growth, max(info.growth, 1)*growth(t))
		info.subclasses = append(info.subclasses, c.Class)
		if wantInterface {
			c.interfaces = append(c.interfaces, t)
		} else {
			c.super = t
		}
	}
}

// wildcardIn returns the first of a type's arguments that is a wildcard, or nil.
func wildcardIn(t types.Type) types.Type {
	if p, ok := t.(*types.Parameterized); ok {
		if i := slices.IndexFunc(p.Args, types.IsWildcard); i >= 0 {
			return p.Args[i]
		}
	}
	return nil
}

func (c definition) Permitted() []*types.Class {
	return slices.DeleteFunc(slices.Clone(c.subclasses), func(sub *types.Class) bool { return sub.Local })
}

func (c *classInfo) checkSealing() {
	e, pos := c.headerEnv(), c.decl.Pos()
	if c.flags.Has(types.Sealed) && len(c.decl.Permits)+len(c.Permitted()) == 0 {
		e.errorf(pos, "sealed.class.must.have.subclasses", "sealed class must have subclasses")
	}
	for _, name := range c.decl.Permits {
		if t := e.resolveType(name); !c.flags.Has(types.Sealed) {
			e.errorf(name.Pos(), "invalid.permits.clause", "invalid permits clause\n  (class is not sealed)")
		} else if sub := types.ClassOf(t); sub == nil || !sub.Extends(c.Class) || !slices.Contains(c.subclasses, sub) {
			e.errorf(name.Pos(), "invalid.permits.clause", "invalid permits clause\n  (subclass %s must extend sealed class)", t)
		}
	}
	hasSealedSuper := false
	for _, t := range c.Supertypes() {
		super := infoOf(types.ClassOf(t))
		if !super.Flags().Has(types.Sealed) {
			continue
		}
		hasSealedSuper = true
		listed := slices.Contains(mapped(super.decl.Permits, super.headerEnv().resolveType), types.Type(c.Class))
		if c.Local || len(super.decl.Permits) > 0 && !listed {
			e.errorf(pos, "cant.inherit.from.sealed", "class is not allowed to extend sealed class: %s (as it is not listed in its 'permits' clause)", super.Class)
		}
	}
	if hasSealedSuper && !c.flags.Has(types.Final|types.Sealed|types.NonSealed|types.Enum) {
		e.errorf(pos, "non.sealed.sealed.or.final.expected", "sealed, non-sealed or final modifiers expected")
	} else if !hasSealedSuper && c.flags.Has(types.NonSealed) && !c.broken {
		e.errorf(pos, "non.sealed.with.no.sealed.supertype", "non-sealed modifier not allowed here")
	}
}
