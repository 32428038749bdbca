package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A meaning is what a name turns out to be: a value, a type, or failing those a package.
type meaning struct {
	value tree.Expr
	typ   types.Type
	pkg   string
}

var primitives = [...]types.Primitive{
	syntax.Boolean: types.Boolean, syntax.Byte: types.Byte, syntax.Char: types.Char,
	syntax.Short: types.Short, syntax.Int: types.Int, syntax.Long: types.Long,
	syntax.Float: types.Float, syntax.Double: types.Double, syntax.Void: types.Void,
}

func (e *env) resolveType(x syntax.Expr) types.Type {
	syntax.Descend()
	switch x := x.(type) {
	case *syntax.PrimitiveType:
		return primitives[x.Kind]
	case *syntax.Ident, *syntax.Select:
		return e.requireType(x, e.typeOrPackage(x))
	case *syntax.ArrayType:
		if element := e.resolveType(x.Element); element != types.Invalid {
			return &types.Array{Element: element}
		}
	case *syntax.GenericType:
		return e.parameterize(x, e.resolveType(x.Type))
	case *syntax.Wildcard:
		if x.Bound == nil {
			return &types.Wildcard{}
		}
		return &types.Wildcard{Bound: e.referenceType(x.Bound), Super: x.Super}
	case *syntax.IntersectionType:
		return e.intersection(x.Types)
	default:
		e.errorf(x.Pos(), "illegal.start.of.type", "illegal start of type")
	}
	return types.Invalid
}

func (e *env) referenceType(x syntax.Expr) types.Type {
	t := e.resolveType(x)
	if types.IsPrimitive(t) {
		e.unexpectedType(x.Pos(), "reference", t)
		return types.Invalid
	}
	return t
}

func (e *env) intersection(names []syntax.Expr) types.Type {
	parts := mapped(names, e.referenceType)
	if len(parts) == 1 {
		return parts[0]
	}
	for i, part := range parts {
		if c := types.ClassOf(part); c == nil || i > 0 && !c.IsInterface() {
			if part != types.Invalid {
				e.errorf(names[i].Pos(), "intf.expected.here", "interface expected here")
			}
			return types.Invalid
		} else if slices.ContainsFunc(parts[:i], func(t types.Type) bool { return types.ClassOf(t) == c }) {
			e.errorf(names[i].Pos(), "repeated.interface", "repeated interface")
		}
	}
	return &types.Intersection{Parts: parts}
}

func (e *env) typeOrPackage(x syntax.Expr) meaning {
	syntax.Descend()
	switch x := x.(type) {
	case *syntax.Ident:
		return meaning{typ: e.findType(x.Pos(), x.Name), pkg: x.Name}
	case *syntax.Select:
		return e.selectTypeOrPackage(e.typeOrPackage(x.X), x)
	}
	return meaning{typ: e.resolveType(x)}
}

// findType returns the type that a simple name means here, or nil.
func (e *env) findType(pos syntax.Pos, name string) types.Type {
	static := false
	for s := e; s != nil; s = s.parent {
		switch entry := s.entry.(type) {
		case staticBoundary:
			static = true
		case localType:
			if entry.name != name {
				continue
			}
			if static && types.IsVariable(entry.typ) {
				return e.nonStatic(pos, "type variable", name).Type()
			}
			return entry.typ
		case *classInfo:
			if c := entry.inheritedClass(name); c != nil && static {
				return c
			} else if c != nil {
				return memberClassType(entry.This(), c)
			}
		}
	}
	return e.findImported(pos, name)
}

// memberClassType returns an inner class as a member of site, whose type arguments it shares.
// The class's own arguments, if it takes any, are still to be added.
func memberClassType(site types.Type, c *types.Class) types.Type {
	if c.Enclosing == nil || len(c.Enclosing.AllTypeParams()) == 0 {
		return c
	}
	outer, ok := types.AsSuper(site, c.Outer).(*types.Parameterized)
	if !ok || len(c.TypeParams()) > 0 {
		return c
	}
	return &types.Parameterized{Class: c, Args: outer.Args}
}

// inheritedClass returns a member class, declared here or inherited, or nil.
func (c *classInfo) inheritedClass(name string) *types.Class {
	// Ancestors would remember a wrong answer while supertypes are being resolved.
	queue := []*types.Class{c.Class}
	for i := 0; i < len(queue); i++ { //nolint:intrange // the queue grows
		if m := infoOf(queue[i]).memberClass(name); m != nil {
			if i == 0 || isInheritedIn(c.Package, m.flags, m.Outer) {
				return m.Class
			}
			continue // it still hides those above it
		}
		for _, super := range queue[i].Supertypes() {
			addOnce(&queue, types.ClassOf(super))
		}
	}
	return nil
}

func (e *env) selectTypeOrPackage(owner meaning, x *syntax.Select) meaning {
	if owner.typ == nil {
		name := qualify(owner.pkg, x.Name)
		if c := e.classInPackage(owner.pkg, x.Name); c != nil {
			return meaning{typ: c}
		} else if !e.file.library && e.lacksClass(x.Pos(), name) {
			return meaning{typ: types.Invalid}
		}
		return meaning{pkg: name}
	}
	c := types.ClassOf(owner.typ)
	if c == nil {
		e.unexpectedType(x.Pos(), "class", owner.typ)
		return meaning{typ: types.Invalid}
	}
	m := infoOf(c).inheritedClass(x.Name)
	if m == nil {
		if !infoOf(c).broken && (!c.Library || !e.lacksMember(x.Pos(), c, x.Name)) {
			e.cannotFind(x.Pos(), "class", x.Name, describeType(c))
		}
		return meaning{typ: types.Invalid}
	}
	if _, generic := x.X.(*syntax.GenericType); generic && m.Enclosing == nil {
		e.errorf(x.Pos(), "cant.select.static.class.from.param.type", "cannot select a static class from a parameterized type")
	}
	if e.class != nil && m.Flags().Has(types.Private) {
		e.checkAccess(x.Pos(), m.SimpleName, m.Flags(), m.Outer, nil)
	}
	return meaning{typ: memberClassType(owner.typ, m)}
}

// requireType reports a name that was taken for a package where a type is needed.
func (e *env) requireType(x syntax.Expr, m meaning) types.Type {
	if m.typ != nil {
		return m.typ
	}
	e.unknownName(x, m.pkg, "class")
	return types.Invalid
}

// unknownName reports a dotted name of which no part is a class or a variable.
func (e *env) unknownName(x syntax.Expr, dotted, kind string) {
	first, _, _ := strings.Cut(dotted, ".")
	s, qualified := x.(*syntax.Select)
	if e.explainedByLibrary(syntax.Start(x), first) {
		return
	}
	if !qualified {
		e.cannotFind(x.Pos(), kind, dotted, "")
	} else if pkg := strings.TrimSuffix(dotted, "."+s.Name); e.isPackage(pkg) {
		e.cannotFind(x.Pos(), "class", s.Name, "package "+pkg)
	} else {
		e.noSuchPackage(x.Pos(), pkg)
	}
}

// parameterize applies the type arguments of x to the type that it names.
func (e *env) parameterize(x *syntax.GenericType, base types.Type) types.Type {
	args := mapped(x.Args, e.referenceType)
	c := types.ClassOf(base)
	switch {
	case c == nil:
		e.unexpectedType(x.Pos(), "class", base)
	case len(c.TypeParams()) == 0:
		e.errorf(x.Pos(), "type.doesnt.take.params", "type %s does not take parameters", c)
	case len(args) != len(c.TypeParams()):
		e.errorf(x.Pos(), "wrong.number.type.args", "wrong number of type arguments; required %d", len(c.TypeParams()))
	default:
		t := &types.Parameterized{Class: c, Args: append(e.outerArgs(x.Type, c), args...)}
		if !e.file.library {
			e.postponed = append(e.postponed, func() { e.checkBounds(x.Args, t) })
		}
		return t
	}
	return types.Invalid
}

// outerArgs returns the type arguments that a generic inner class has from the classes around it.
func (e *env) outerArgs(name syntax.Expr, c *types.Class) []types.Type {
	params := c.AllTypeParams()
	params = params[:len(params)-len(c.TypeParams())]
	if len(params) == 0 {
		return nil
	}
	var site types.Type
	if s, ok := name.(*syntax.Select); ok {
		site = e.resolveType(s.X)
	}
	for outer := e.class; site == nil && outer != nil; outer = outer.outer.class {
		site = types.AsSuper(outer.This(), c.Outer)
	}
	if outer, ok := types.AsSuper(site, c.Outer).(*types.Parameterized); ok {
		return slices.Clone(outer.Args)
	}
	return types.AsTypes(params)
}

func (e *env) checkBounds(written []syntax.Expr, t *types.Parameterized) {
	params, args := t.Class.AllTypeParams(), types.Capture(t).(*types.Parameterized).Args
	for n, x := range written {
		i := len(params) - len(written) + n
		within := types.IsSubtype(args[i], types.Substitute(params[i].Upper, params, args))
		if w, ok := t.Args[i].(*types.Wildcard); ok {
			within = w.Bound == nil || types.IsCastable(w.Bound, params[i])
		}
		if !within {
			e.errorf(x.Pos(), "not.within.bounds", "type argument %s is not within bounds of type-variable %s", t.Args[i], params[i])
		}
	}
}

func (e *env) declareTypeParams(decls []*syntax.TypeParam) (*env, []*types.Variable) {
	var variables []*types.Variable
	for _, decl := range decls {
		if slices.ContainsFunc(variables, func(v *types.Variable) bool { return v.Name == decl.Name }) {
			e.errorf(decl.Pos(), "already.defined", "type-variable %s is already defined", decl.Name)
		}
		v := &types.Variable{Name: decl.Name, Upper: e.object}
		variables = append(variables, v)
		e = e.with(localType{decl.Name, v})
	}
	return e, variables
}

func (e *env) resolveBounds(decls []*syntax.TypeParam, variables []*types.Variable) {
	for i, decl := range decls {
		if len(decl.Bounds) == 0 {
			continue
		}
		bound := e.intersection(decl.Bounds)
		v, isVariable := bound.(*types.Variable)
		for isVariable && v != variables[i] {
			v, isVariable = v.Upper.(*types.Variable)
		}
		if _, isArray := bound.(*types.Array); isArray {
			e.unexpectedType(decl.Bounds[0].Pos(), "class", bound)
		} else if isVariable {
			e.errorf(decl.Pos(), "cyclic.inheritance", "cyclic inheritance involving %s", decl.Name)
		} else {
			variables[i].Upper = bound
		}
	}
}
