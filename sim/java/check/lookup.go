package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// classesOf returns the classes whose members a value of the type has.
func (e *env) classesOf(t types.Type) []*types.Class {
	var classes []*types.Class
	for _, part := range types.Parts(types.Upper(t)) {
		switch erased := types.Erase(part).(type) {
		case *types.Class:
			classes = append(classes, erased)
		case *types.Array:
			classes = append(classes, e.object)
		}
	}
	return classes
}

// isBroken reports whether an earlier error may have cost the type some of its members.
func (e *env) isBroken(t types.Type) bool {
	return types.Upper(t) == types.Invalid ||
		slices.ContainsFunc(e.classesOf(t), func(c *types.Class) bool { return infoOf(c).broken })
}

// findField returns the nearest field of a name in a type and its ancestors, or nil.
func (e *env) findField(site types.Type, name string) *types.Field {
	for _, c := range e.classesOf(site) {
		for _, ancestor := range c.Ancestors() {
			if f := infoOf(types.ClassOf(ancestor)).field(name); f != nil {
				return f
			}
		}
	}
	return nil
}

// checkUnambiguous reports a field that a class inherits from two supertypes, neither of which hides the other's.
func (e *env) checkUnambiguous(pos syntax.Pos, c *types.Class, f *types.Field) {
	if f.Owner == c {
		return
	}
	for _, super := range c.Supertypes() {
		other := e.findField(super, f.Name)
		if other != nil && other != f && isInheritedIn(c.Package, other.Flags, other.Owner) && !f.Owner.Extends(other.Owner) {
			e.ambiguous(pos, f.Name, "variable "+f.Name+" in "+f.Owner.String(), "variable "+f.Name+" in "+other.Owner.String())
		}
	}
}

// visibleMethods returns the methods of a name that the class declares, and those of its ancestors that none overrides.
func (c *classInfo) visibleMethods(name string) []*types.Method {
	if methods, ok := c.visible[name]; ok {
		return methods
	}
	methods := slices.Clone(c.MethodsNamed(name))
	declared := len(methods)
	for _, ancestor := range c.Ancestors()[1:] {
		inherited := methods[declared:]
		for _, m := range types.ClassOf(ancestor).MethodsNamed(name) {
			same := func(other *types.Method) bool { return c.sameSignature(other, m) }
			if name == class.Constructor || !c.mayInherit(m) || slices.ContainsFunc(c.program.resembling(c.MethodsNamed(name), m), same) {
				continue
			}
			if i := slices.IndexFunc(inherited, same); i < 0 {
				methods = append(methods, m)
			} else if c.outranks(m, inherited[i]) {
				methods[declared+i] = m
			}
		}
	}
	if c.visible == nil {
		c.visible = map[string][]*types.Method{}
	}
	c.visible[name] = methods
	return methods
}

// outranks reports whether the class inherits m sooner than another method of its signature
// that it met first: m overrides that one, or both are abstract and m's result is narrower.
func (c *classInfo) outranks(m, other *types.Method) bool {
	if other.Owner.IsInterface() && m.Owner.Extends(other.Owner) {
		return true
	}
	return m.Flags&other.Flags&types.Abstract != 0 && !other.Owner.Extends(m.Owner) && c.returnsFor(m, other) && !c.returnsFor(other, m)
}

// returnsFor reports whether the result of m will do for that of another method of its signature.
func (c *classInfo) returnsFor(m, other *types.Method) bool {
	return c.mayReturnFor(memberOf(c.This(), m).with(nil)(m.Result), c.asOverridden(other, m)(other.Result))
}

func (c *classInfo) mayInherit(m *types.Method) bool {
	if m.Owner.IsInterface() {
		return !m.Flags.Has(types.Static)
	}
	return !c.IsInterface() || m.Flags.Has(types.Public)
}

// sameSignature reports whether, as members of this class, m has the signature of other or its erasure (JLS 8.4.2).
func (c *classInfo) sameSignature(m, other *types.Method) bool {
	if c.program.breathe(); len(m.Params) != len(other.Params) {
		return false
	}
	params := mapped(m.Params, memberOf(c.This(), m).with(nil))
	if len(m.TypeParams) == len(other.TypeParams) {
		if slices.EqualFunc(params, mapped(other.Params, c.asOverridden(other, m)), types.Same) {
			return true
		}
	}
	erased := mapped(mapped(other.Params, memberOf(c.This(), other).with(nil)), types.Erase)
	return len(m.TypeParams) == 0 && slices.EqualFunc(params, erased, types.Same)
}

// asOverridden rewrites the types in an inherited method in terms of this class and of the method that overrides it.
func (c *classInfo) asOverridden(inherited, by *types.Method) func(types.Type) types.Type {
	sig := memberOf(c.This(), inherited)
	if len(by.TypeParams) != len(inherited.TypeParams) {
		return func(t types.Type) types.Type { return types.Erase(sig.with(nil)(t)) }
	}
	return sig.with(types.AsTypes(by.TypeParams))
}

// methodsOf returns the methods of a name that a value of the type has. It may leave out some that cannot take the arguments.
func (e *env) methodsOf(site types.Type, name string, args ...operand) []*signature {
	var found []*signature
	for _, c := range e.classesOf(site) {
		earlier := found
		for _, m := range e.suiting(infoOf(c).visibleMethods(name), args) {
			if !slices.ContainsFunc(earlier, func(s *signature) bool { return s.Method == m }) {
				s := memberOf(site, m)
				s.throws, found = infoOf(c).commonThrows(m), append(found, s)
			}
		}
	}
	return found
}

// A signature is a method as a member of one type.
type signature struct {
	*types.Method
	unknowns []*types.Variable // to be inferred: the method's type parameters, and with a diamond the class's
	result   types.Type
	throws   []types.Type
	public   bool // here, though declared protected: an array's clone, a superclass's constructor

	classParams []*types.Variable
	classArgs   []types.Type
	raw         bool
}

func memberOf(site types.Type, m *types.Method) *signature {
	s := &signature{Method: m, unknowns: m.TypeParams, result: m.Result, throws: m.Throws}
	if m.Flags.Has(types.Static) {
		return s
	}
	switch owner := types.Capture(types.AsSuper(site, m.Owner)).(type) {
	case *types.Parameterized:
		s.classParams, s.classArgs = owner.Class.AllTypeParams(), owner.Args
	case *types.Class:
		if s.raw = types.IsRaw(owner); s.raw {
			s.unknowns = nil
		}
	}
	return s
}

func (s *signature) isUnknown(t types.Type) bool {
	variable, ok := t.(*types.Variable)
	return ok && slices.Contains(s.unknowns, variable)
}

// with returns a function that rewrites the method's types for these values of its unknowns, or for none.
func (s *signature) with(args []types.Type) func(types.Type) types.Type {
	if s.raw {
		return types.Erase
	}
	from, to := s.classParams, s.classArgs
	if len(args) > 0 {
		from, to = slices.Concat(s.unknowns, from), slices.Concat(args, to)
	}
	return func(t types.Type) types.Type {
		if len(from) == 0 {
			return t
		}
		return types.Substitute(t, from, to)
	}
}

// param returns the declared type of the parameter that takes argument i.
func (s *signature) param(i int, spread bool) types.Type {
	if last := len(s.Params) - 1; spread && i >= last {
		return elementOf(s.Params[last])
	}
	return s.Params[i]
}

func elementOf(t types.Type) types.Type {
	if array, ok := types.Upper(t).(*types.Array); ok {
		return array.Element
	}
	return types.Invalid
}

// isInheritedIn reports whether a subclass in a package inherits a member of owner.
func isInheritedIn(pkg string, flags types.Flags, owner *types.Class) bool {
	return flags.Has(types.Public|types.Protected) || !flags.Has(types.Private) && owner.Package == pkg
}

// accessible reports whether a member of owner may be used here (JLS 6.6).
// Site is the type of the object that it is taken from, or nil if that does not matter.
func (e *env) accessible(flags types.Flags, owner *types.Class, site types.Type) bool {
	switch {
	case flags.Has(types.Public):
		return true
	case flags.Has(types.Private):
		return owner.Outermost() == e.class.Class.Outermost() && (site == nil || types.Erase(site) == owner)
	case owner.Package == e.file.Package:
		return true
	}
	for c := e.class.Class; c != nil && flags.Has(types.Protected); c = c.Outer {
		if c.Extends(owner) && (site == nil || flags.Has(types.Static) || types.AsSuper(site, c) != nil) {
			return true
		}
	}
	return false
}

func (e *env) checkAccess(pos syntax.Pos, name string, flags types.Flags, owner *types.Class, site types.Type) {
	switch {
	case e.accessible(flags, owner, site):
	case flags.Has(types.Private | types.Protected):
		e.errorf(pos, "report.access", "%s has %s access in %s", name, flagNames(flags&accessFlags), owner)
	default:
		e.errorf(pos, "not.def.public.cant.access", "%s is not public in %s; cannot be accessed from outside package", name, owner)
	}
}
