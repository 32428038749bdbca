package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// name finds what a name means where it may be a variable, a type or a package (JLS 6.5.2).
// A variable comes back as a place, which read turns into a value.
func (e *env) name(x syntax.Expr, reading bool) meaning {
	syntax.Descend()
	switch x := x.(type) {
	case *syntax.Ident:
		if v := e.findVariable(x, reading); v != nil {
			return meaning{value: v}
		}
		return e.typeOrPackage(x)
	case *syntax.Select:
		return e.selection(x)
	case *syntax.Super:
		return meaning{value: e.super(x)}
	case *syntax.GenericType, *syntax.ArrayType, *syntax.PrimitiveType:
		return meaning{typ: e.resolveType(x)}
	}
	return meaning{value: e.expr(x)}
}

// qualifier checks what stands before a dot.
func (e *env) qualifier(x syntax.Expr) meaning {
	m := e.name(x, true)
	if m.value != nil {
		m.value = e.withinLimits(e.read(m.value))
	}
	return m
}

func (e *env) requireValue(x syntax.Expr, m meaning) tree.Expr {
	switch {
	case m.value != nil:
		return m.value
	case m.typ == nil:
		if s, qualified := x.(*syntax.Select); qualified { // only a value or a type can have a field
			x, m.pkg = s.X, strings.TrimSuffix(m.pkg, "."+s.Name)
		}
		e.unknownName(x, m.pkg, "variable")
	case m.typ != types.Invalid:
		e.cannotFind(x.Pos(), "variable", lastName(x), "")
	}
	return e.invalid(x.Pos())
}

// findVariable returns the local variable or field that a simple name means, or nil.
func (e *env) findVariable(x *syntax.Ident, reading bool) tree.Expr {
	static := false
	var hidden *types.Field // in a superclass, but not inherited
	for s := e; s != nil; s = s.parent {
		switch entry := s.entry.(type) {
		case staticBoundary:
			static = true
		case *local:
			if entry.Name == x.Name {
				return e.localVariable(x, entry, static)
			}
		case *classInfo:
			f := e.findField(entry.Class, x.Name)
			if f != nil && e.accessible(f.Flags, f.Owner, entry.Class) {
				e.checkUnambiguous(x.Pos(), entry.Class, f)
				return e.simpleField(x, entry.Class, f, reading)
			} else if f != nil {
				hidden = f
			}
		}
	}
	if f := e.importedField(x); f != nil {
		return e.fieldOf(x.Pos(), nil, f)
	}
	if hidden == nil || hidden.Owner.Library && e.findType(x.Pos(), x.Name) != nil {
		return nil
	}
	e.checkAccess(x.Pos(), x.Name, hidden.Flags, hidden.Owner, e.class.Class)
	return e.invalid(x.Pos())
}

// importedField returns the static field that a simple name means through an import, or nil.
func (e *env) importedField(x *syntax.Ident) (found *types.Field) {
	byName := slices.ContainsFunc(e.file.Imports, func(i *syntax.Import) bool { return i.Static && !i.OnDemand && lastName(i.Name) == x.Name })
	for _, c := range e.staticImports(x.Name) {
		switch f := e.findField(c, x.Name); {
		case f == nil || f == found || !f.Flags.Has(types.Static) || !e.accessible(f.Flags, f.Owner, nil):
		case found == nil:
			found = f
		case !byName:
			e.ambiguous(x.Pos(), x.Name, "variable "+x.Name+" in "+found.Owner.String(), "variable "+x.Name+" in "+f.Owner.String())
		}
	}
	return found
}

func (e *env) localVariable(x *syntax.Ident, v *local, static bool) tree.Expr {
	switch {
	case v.Type == nil:
		return e.fail(x.Pos(), "cant.infer.local.var.type",
			"cannot infer type for local variable %s\n  (cannot use 'var' on self-referencing variable)", x.Name)
	case v.constant != nil:
	case static:
		return e.nonStatic(x.Pos(), "variable", x.Name)
	default:
		e.useLocal(x.Pos(), v)
	}
	return e.load(x.Pos(), v.Var)
}

// simpleField uses a field, named without a qualifier, of the enclosing class c.
func (e *env) simpleField(x *syntax.Ident, c *types.Class, f *types.Field, reading bool) tree.Expr {
	static := f.Flags.Has(types.Static)
	if f.Owner == e.class.Class {
		e.checkInitialisedBefore(x, f, reading)
	}
	var object tree.Expr
	if !static {
		if object = e.instance(x.Pos(), "variable", x.Name, is(c)); object.Type() == types.Invalid {
			return object
		}
	}
	field := e.fieldOf(x.Pos(), object, f)
	field.Simple = true
	return field
}

// checkInitialisedBefore reports the use of a field by code that runs before its initialiser (JLS 8.3.3, 8.9.2).
func (e *env) checkInitialisedBefore(x *syntax.Ident, f *types.Field, reading bool) {
	static, inInitialiser := f.Flags.Has(types.Static), e.member.method == nil
	switch declared := e.fields[f].pos; {
	case static && e.class.flags.Has(types.Enum) && !e.member.static && (inInitialiser || e.inConstructor()):
		if e.fieldConstant(f) == nil {
			e.errorf(x.Pos(), "illegal.enum.static.ref", "illegal reference to static field from initializer")
		}
	case !inInitialiser || !reading || static != e.member.static:
	case declared == e.member.start:
		e.errorf(x.Pos(), "illegal.self.ref", "self-reference in initializer")
	case declared > e.member.start:
		e.errorf(x.Pos(), "illegal.forward.ref", "illegal forward reference")
	}
}

func (e *env) fieldOf(pos syntax.Pos, object tree.Expr, f *types.Field) *tree.Field {
	t := f.Type
	if !f.Flags.Has(types.Static) {
		t, object = types.MemberType(object.Type(), f.Owner, t), e.receiver(object, f.Owner)
	}
	return &tree.Field{Typed: e.typed(pos, t), Target: object, Field: f}
}

// ownField names a field of the current class in code that the checker writes.
func (e *env) ownField(pos syntax.Pos, f *types.Field) *tree.Field {
	field := &tree.Field{Typed: e.typed(pos, f.Type), Field: f, Simple: true}
	if !f.Flags.Has(types.Static) {
		field.Target = e.this(pos)
	}
	return field
}

func (e *env) selection(x *syntax.Select) meaning {
	owner := e.qualifier(x.X)
	if owner.value == nil && owner.typ == nil {
		return e.selectTypeOrPackage(owner, x)
	}
	site := e.siteOf(x.Pos(), owner)
	if _, isArray := types.Upper(site).(*types.Array); isArray && x.Name == "length" && owner.value != nil {
		return meaning{value: &tree.Length{Typed: e.typed(x.Pos(), types.Int), Array: e.trusted(owner.value)}}
	}
	f := e.findField(site, x.Name)
	if f == nil {
		if c := types.ClassOf(owner.typ); c != nil && infoOf(c).inheritedClass(x.Name) != nil {
			return e.selectTypeOrPackage(owner, x)
		}
		if !e.isBroken(site) && !e.lacksField(x, site) {
			e.cannotFind(x.Pos(), "variable", x.Name, describeOwner(owner))
		}
		return meaning{value: e.invalid(x.Pos())}
	}
	e.checkAccess(x.Pos(), x.Name, f.Flags, f.Owner, accessSite(x.X, site))
	if owner.value == nil && !f.Flags.Has(types.Static) {
		return meaning{value: e.nonStatic(x.Pos(), "variable", x.Name)}
	}
	field := e.fieldOf(x.Pos(), owner.value, f)
	this, isThis := unparen(x.X).(*syntax.This)
	field.Simple = isThis && this.Qualifier == nil
	return meaning{value: field}
}

// lacksField reports a field that only the real JDK has. A method of the same name, as in list.size, is no excuse.
func (e *env) lacksField(x *syntax.Select, site types.Type) bool {
	return len(e.methodsOf(site, x.Name)) == 0 && e.lacksMember(x.Pos(), site, x.Name)
}

// siteOf returns the type in which a member of a value or a type is sought.
func (e *env) siteOf(pos syntax.Pos, owner meaning) types.Type {
	site := owner.typ
	if owner.value != nil {
		site = owner.value.Type()
	} else if types.IsVariable(site) {
		return e.fail(pos, "type.var.cant.be.deref", "cannot select from a type variable").Type()
	}
	if types.IsPrimitive(site) || site == types.Null {
		return e.fail(pos, "cant.deref", "%s cannot be dereferenced", site).Type()
	}
	return site
}

// accessSite returns the type that access to a member is judged by. Through super, there is none.
func accessSite(qualifier syntax.Expr, site types.Type) types.Type {
	if _, isSuper := qualifier.(*syntax.Super); isSuper {
		return nil
	}
	return site
}

// describeOwner says where a member was sought in vain.
func describeOwner(owner meaning) string {
	switch v := owner.value.(type) {
	case nil:
		return describeType(owner.typ)
	case *tree.Local:
		return "variable " + v.Var.Name + " of type " + v.Var.Type.String()
	case *tree.Field:
		return "variable " + v.Field.Name + " of type " + v.Field.Type.String()
	}
	return describeType(owner.value.Type())
}

// read turns a variable into its value: a constant is folded, and a type with wildcards is captured.
func (e *env) read(x tree.Expr) tree.Expr {
	switch x := x.(type) {
	case *tree.Local:
		if v := e.locals[x.Var]; v != nil && v.constant != nil {
			return &tree.Const{Typed: x.Typed, Value: v.constant.Value}
		}
	case *tree.Index:
		x.T = types.Capture(x.T)
	case *tree.Field:
		x.T = types.Capture(x.T)
		c := e.fieldConstant(x.Field)
		if c == nil {
			break
		}
		value := &tree.Const{Typed: x.Typed, Value: c.Value}
		if x.Target == nil || x.Simple {
			return value
		}
		if x.Field.Flags.Has(types.Static) {
			return &tree.Sequence{Typed: x.Typed, First: x.Target, Then: value}
		}
	}
	return x
}
