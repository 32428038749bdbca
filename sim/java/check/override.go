package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// inheritedLike returns the methods of the class's ancestors that have m's name and that m could override.
func (c *classInfo) inheritedLike(m *types.Method) []*types.Method {
	var found []*types.Method
	if m.Name == class.Constructor || m.Name == class.Initializer {
		return nil
	}
	for _, ancestor := range c.Ancestors()[1:] {
		for _, other := range c.program.resembling(types.ClassOf(ancestor).MethodsNamed(m.Name), m) {
			if other != m && isInheritedIn(c.Package, other.Flags, other.Owner) && c.mayInherit(other) {
				found = append(found, other)
			}
		}
	}
	return found
}

// overridden returns the methods that m overrides or hides as a member of this class.
func (c *classInfo) overridden(m *types.Method) []*types.Method {
	return slices.DeleteFunc(c.inheritedLike(m), func(other *types.Method) bool { return !c.sameSignature(m, other) })
}

// Bridges returns the methods that a class needs because erasure gives an overriding method another descriptor.
func (p *Program) Bridges(c *types.Class) []types.Bridge {
	var bridges []types.Bridge
	info := infoOf(c)
	for _, target := range slices.Concat(c.Methods(), info.inheritedImplementations()) {
		if target.Flags.Has(types.Static | types.Private) {
			continue
		}
		for _, other := range info.overridden(target) {
			descriptor := other.Descriptor()
			known := func(b types.Bridge) bool { return b.Target == target && b.Overridden.Descriptor() == descriptor }
			if descriptor != target.Descriptor() && !slices.ContainsFunc(bridges, known) && (target.Owner == c || !target.Owner.Extends(other.Owner)) {
				bridges = append(bridges, types.Bridge{Overridden: other, Target: target})
			}
		}
	}
	return bridges
}

// inheritedImplementations returns the inherited methods that implement an interface which their own class does not.
func (c *classInfo) inheritedImplementations() []*types.Method {
	var found []*types.Method
	super := types.ClassOf(c.Super())
	if super == nil || types.IsObject(super) {
		return nil
	}
	for _, ancestor := range c.Ancestors()[1:] {
		if super.Extends(types.ClassOf(ancestor)) {
			continue
		}
		for _, required := range types.ClassOf(ancestor).Methods() {
			for _, m := range c.program.resembling(c.visibleMethods(required.Name), required) {
				if m.Owner != c.Class && !m.Owner.IsInterface() && c.sameSignature(m, required) {
					addOnce(&found, m)
				}
			}
		}
	}
	return found
}

func (e *env) checkOverridesSomething(pos syntax.Pos, m *types.Method) {
	c := e.class
	switch {
	case c.broken || hasInvalidParam(m) || c.componentOf(m) != nil:
	case m.Flags.Has(types.Static) && e.release >= 21:
		e.errorf(pos, "static.methods.cannot.be.annotated.with.override", "static methods cannot be annotated with @Override")
	case !m.Flags.Has(types.Static) && len(c.overridden(m)) > 0:
	default:
		lacking := e.libraryAncestor(c.Class, func(name string) bool { return e.library.MissingOverload(e.release, name, m.Name, len(m.Params)) })
		if lacking != nil {
			e.notInLibrary(pos, qualifiedName(lacking)+"."+m.Name)
		} else {
			e.errorf(pos, "method.does.not.override.superclass", "method does not override or implement a method from a supertype")
		}
	}
}

func (m *methodInfo) checkOverrides() {
	c := m.env.class
	if c.flags.Has(types.Enum) && m.Name == "finalize" && len(m.Params) == 0 {
		m.env.errorf(m.pos, "enum.no.finalize", "enums cannot have finalize methods")
	}
	for _, other := range c.inheritedLike(m.Method) {
		if m.Flags.Has(types.Default) && types.IsObject(other.Owner) && c.sameSignature(m.Method, other) {
			m.env.errorf(m.pos, "default.overrides.object.member", "default method %s in interface %s overrides a member of java.lang.Object", m.Name, c.Class)
		}
		if c.sameSignature(m.Method, other) {
			c.checkOverride(m.pos, m.Method, other)
		} else if sameErasure(m.Params, other.Params) {
			m.env.errorf(m.pos, "name.clash.same.erasure.no.override",
				"name clash: %s in %s and %s in %s have the same erasure, yet neither overrides the other",
				describeMethod(m.Method), m.Owner, describeMethod(other), other.Owner)
		}
	}
}

func accessRank(flags types.Flags) int {
	return slices.Index([]types.Flags{types.Private, 0, types.Protected, types.Public}, flags&accessFlags)
}

// checkOverride reports why m may not take the place of other in this class, if it may not (JLS 8.4.8).
func (c *classInfo) checkOverride(pos syntax.Pos, m, other *types.Method) {
	if problem := c.overrideProblem(m, other); problem != "" {
		verb := "override"
		if other.Owner.IsInterface() && !m.Owner.IsInterface() {
			verb = "implement"
		}
		c.bodyEnv().errorf(pos, "cant.override", "%s in %s cannot %s %s in %s\n  %s",
			describeMethod(m), infoOf(m.Owner).displayName(), verb, describeMethod(other), other.Owner, problem)
	}
}

func (c *classInfo) overrideProblem(m, other *types.Method) string {
	own, inherited := memberOf(c.This(), m).with(nil), c.asOverridden(other, m)
	result, required := own(m.Result), inherited(other.Result)
	switch static := m.Flags.Has(types.Static); {
	case static && !other.Flags.Has(types.Static):
		return "overriding method is static"
	case other.Flags.Has(types.Final) || !static && other.Flags.Has(types.Static):
		return "overridden method is " + flagNames(other.Flags&(types.Static|types.Final))
	case accessRank(m.Flags) < accessRank(other.Flags):
		was := flagNames(other.Flags & accessFlags)
		if was == "" {
			was = "package"
		}
		return "attempting to assign weaker access privileges; was " + was
	case !c.mayReturnFor(result, required):
		return "return type " + result.String() + " is not compatible with " + required.String()
	}
	for _, thrown := range mapped(m.Throws, own) {
		if c.program.isChecked(thrown) && !isHandled(thrown, mapped(mapped(other.Throws, inherited), types.Erase)) {
			return "overridden method does not throw " + thrown.String()
		}
	}
	return ""
}

func (c *classInfo) mayReturnFor(result, required types.Type) bool {
	if types.IsPrimitive(result) || types.IsPrimitive(required) {
		return types.Same(result, required)
	}
	return c.program.convertible(result, required, false) || types.IsVariable(required) && result == types.Erase(required) && !c.isOwnVariable(required)
}

func (c *classInfo) isOwnVariable(t types.Type) bool {
	return slices.Contains(types.AsTypes(c.AllTypeParams()), t)
}

// checkInheritance checks the methods that the class has without declaring them.
func (c *classInfo) checkInheritance() {
	e, pos := c.bodyEnv(), c.decl.Pos()
	if c.Super(); c.broken {
		return
	}
	abstract := c.flags.Has(types.Abstract) || slices.ContainsFunc(c.decl.Constants, hasBody)
	if missing := c.abstractMethods(); !abstract && len(missing) > 0 && !slices.ContainsFunc(c.MethodsNamed(missing[0].Name), hasInvalidParam) {
		seen := *missing[0]
		seen.Params = mapped(seen.Params, memberOf(c.This(), missing[0]).with(nil))
		e.errorf(pos, "does.not.override.abstract", "%s is not abstract and does not override abstract method %s in %s",
			c.displayName(), describeMethod(&seen), seen.Owner)
	}
	if plain := slices.IndexFunc(c.decl.Constants, func(x *syntax.EnumConstant) bool { return !hasBody(x) }); abstract && plain >= 0 && len(c.abstractMethods()) > 0 {
		e.errorf(c.decl.Constants[plain].Pos(), "abstract.cant.be.instantiated", "%s is abstract; cannot be instantiated", c.Class)
	}
	for _, m := range c.inheritedImplementations() {
		for _, other := range c.overridden(m) {
			if other.Owner.IsInterface() && !m.Flags.Has(types.Abstract) {
				c.checkOverride(pos, m, other)
			}
		}
	}
	if len(c.Supertypes()) > 2 || len(c.Interfaces()) > 0 && !types.IsObject(c.Super()) {
		c.checkSameArguments()
		c.checkConflicts()
	}
}

func (c *classInfo) displayName() string {
	if c.SimpleName == "" {
		return "<anonymous " + c.Name + ">"
	}
	return c.SimpleName
}

func hasInvalidParam(m *types.Method) bool {
	return slices.ContainsFunc(m.Params, func(t types.Type) bool { return isInvalid(t) })
}

// checkSameArguments reports a generic interface that the class inherits twice, with different arguments.
func (c *classInfo) checkSameArguments() {
	for _, ancestor := range c.Ancestors()[1:] {
		first, _ := ancestor.(*types.Parameterized)
		for _, super := range c.Supertypes() {
			if other, ok := types.AsSuper(super, types.ClassOf(ancestor)).(*types.Parameterized); ok && first != nil && !types.Same(first, other) {
				c.body.errorf(c.decl.Pos(), "cant.inherit.diff.arg", "%s cannot be inherited with different arguments: <%s> and <%s>",
					first.Class, types.Join(other.Args, ","), types.Join(first.Args, ","))
			}
		}
	}
}

// checkConflicts reports a method that the class inherits from two unrelated interfaces, if one is a default or their results differ.
func (c *classInfo) checkConflicts() {
	for _, ancestor := range c.Ancestors()[1:] {
		owner := types.ClassOf(ancestor)
		if !owner.IsInterface() {
			continue
		}
		for _, m := range owner.Methods() {
			if !slices.Contains(c.visibleMethods(m.Name), m) {
				continue
			}
			for _, other := range c.overridden(m) {
				switch {
				case owner.Extends(other.Owner):
				case !c.returnsFor(m, other) && !c.returnsFor(other, m):
					c.body.errorf(c.decl.Pos(), "types.incompatible", "types %s and %s are incompatible; both define %s, but with unrelated return types",
						other.Owner, owner, describeMethod(m))
				case (m.Flags | other.Flags).Has(types.Default):
					c.body.errorf(c.decl.Pos(), "types.incompatible", "%s %s inherits unrelated defaults for %s from types %s and %s",
						kindName(c.Class), c.Class, describeMethod(m), owner, other.Owner)
				}
			}
		}
	}
}
