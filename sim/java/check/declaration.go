package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// check checks a class whole: its header, then its members in source order, which is the order that numbers anonymous classes.
func (c *classInfo) check() {
	syntax.Descend()
	c.checkDeclarations()
	c.checkHeader()
	c.checkInheritance()
	for _, constant := range c.decl.Constants {
		c.constantInitialiser(constant)
	}
	declared := map[*syntax.MethodDecl]*methodInfo{}
	for _, m := range c.Methods() {
		declared[c.program.methods[m].decl] = c.program.methods[m]
	}
	for _, m := range c.decl.Members {
		switch m := m.(type) {
		case *syntax.ClassDecl:
			if nested := c.memberClass(m.Name); nested.decl == m {
				c.checkStaticAllowed(m.Pos(), nested.flags.Has(types.Static))
				nested.check()
			}
		case *syntax.MethodDecl:
			declared[m].check()
		case *syntax.VarDecl:
			c.checkField(m)
		case *syntax.Initializer:
			c.checkStaticAllowed(m.Pos(), m.Static)
			if !m.Static && c.flags.Has(types.Record) {
				c.body.errorf(m.Pos(), "instance.initializer.not.allowed.in.records", "instance initializers are not allowed in records")
			}
			c.initialiser(m)
		}
	}
	for _, m := range c.Methods() {
		if info := c.program.methods[m]; info.build != nil {
			info.checkedBody()
		}
	}
	c.checkConstructorCycles()
	c.checkUninitialisedStatics()
}

func (c *classInfo) checkHeader() {
	e, pos, super := c.bodyEnv(), c.decl.Pos(), types.ClassOf(c.Super())
	e.checkAnnotations(c.decl.Annotations, c.Class)
	c.checkComponents()
	for outer := c.Outer; outer != nil && c.SimpleName != ""; outer = outer.Outer {
		if outer.SimpleName == c.SimpleName {
			e.errorf(pos, "already.defined", "class %s is already defined in %s", c.Class, describePackage(c.Package))
		}
	}
	if super == nil {
		return
	}
	if c.decl.Extends != nil {
		pos = c.decl.Extends.Pos()
	}
	switch {
	case super.Flags().Has(types.Final):
		e.errorf(pos, "cant.inherit.from.final", "cannot inherit from final %s", super)
	case !c.flags.Has(types.Enum) && super.Name == "java.lang.Enum":
		e.errorf(c.decl.Pos(), "enum.no.subclassing", "classes cannot directly extend java.lang.Enum")
	case !c.flags.Has(types.Enum) && super.Flags().Has(types.Enum):
		e.errorf(c.decl.Pos(), "enum.types.not.extensible", "enum types are not extensible")
	case !c.flags.Has(types.Record) && super.Name == "java.lang.Record":
		e.errorf(c.decl.Pos(), "invalid.supertype.record", "classes cannot directly extend Record")
	case len(c.AllTypeParams()) > 0 && c.Extends(e.lang("Throwable")):
		e.errorf(pos, "generic.throwable", "a generic class may not extend java.lang.Throwable")
	}
	if c.Enclosing != nil && c.DropsEnclosing && c.Extends(e.findTopLevel("java.io.Serializable").Class) {
		c.DropsEnclosing = false
	}
	c.checkSealing()
}

func describePackage(name string) string {
	if name == "" {
		return "package unnamed package"
	}
	return "package " + name
}

// checkStaticAllowed reports a static member of an inner class, which only newer Java allows.
func (c *classInfo) checkStaticAllowed(pos syntax.Pos, static bool) {
	if static && c.Outer != nil && !c.flags.Has(types.Static) && c.body.level() < 21 {
		c.body.errorf(pos, "icls.cant.have.static.decl",
			"Illegal static declaration in inner class %s\n  modifier 'static' is only allowed in constant variable declarations", c.Class)
	}
}

func (c *classInfo) checkField(decl *syntax.VarDecl) {
	e, f := c.body, c.field(decl.Name)
	if e.fields[f].decl != decl {
		return // a duplicate
	}
	e.checkAnnotations(decl.Annotations, f)
	static := f.Flags.Has(types.Static)
	c.checkStaticAllowed(decl.Pos(), static && e.fieldConstant(f) == nil)
	if c.flags.Has(types.Record) && !static {
		e.errorf(decl.Pos(), "record.cannot.declare.instance.fields", "field declaration must be static\n    (consider replacing field with record component)")
	}
	if decl.Init != nil {
		c.initialiser(decl)
	}
}

// checkUninitialisedStatics covers the class that has no static code for flow analysis to look at.
func (c *classInfo) checkUninitialisedStatics() {
	if c.hasStaticCode() {
		return
	}
	for _, f := range c.blankFinals(true) {
		c.body.uninitialisedByDefault(f)
	}
}

// blankFinals returns the final fields, static or not, that have no value in their declaration.
func (c *classInfo) blankFinals(static bool) []*types.Field {
	if c.blanks == nil {
		c.blanks = slices.DeleteFunc(slices.Clone(c.Fields()), func(f *types.Field) bool {
			decl := c.program.fields[f].decl
			return !f.Flags.Has(types.Final) || decl == nil || decl.Init != nil
		})
	}
	return slices.DeleteFunc(slices.Clone(c.blanks), func(f *types.Field) bool { return f.Flags.Has(types.Static) != static })
}

func (e *env) uninitialisedByDefault(f *types.Field) {
	pos := e.fields[f].pos
	if e.release == 7 {
		pos = e.class.decl.Pos()
	}
	if e.release == 7 || e.release >= 21 && f.Flags.Has(types.Static) {
		e.uninitialised(pos, f.Name)
	} else {
		e.errorf(pos, "var.not.initialized.in.default.constructor", "variable %s not initialized in the default constructor", f.Name)
	}
}

func (m *methodInfo) check() {
	e, c, decl := m.env, m.env.class, m.decl
	e.checkAnnotations(decl.Annotations, m.Method)
	c.checkStaticAllowed(m.pos, m.Flags.Has(types.Static))
	for i, t := range m.Throws {
		e.checkThrowable(decl.Throws[i].Pos(), t)
	}
	m.checkReceiver()
	m.checkOverrides()
	if c.flags.Has(types.Annotation) {
		m.checkElementDeclaration()
	}
	m.checkRecordMember()
	switch bodiless := m.Flags.Has(types.Abstract | types.Native); {
	case !decl.HasBody && !bodiless:
		e.errorf(m.pos, "missing.meth.body.or.decl.abstract", "missing method body, or declare abstract")
	case decl.HasBody && bodiless && c.IsInterface():
		e.errorf(decl.Body().Pos(), "intf.abstract.meth.cant.have.body", "interface abstract methods cannot have body")
	case decl.HasBody && bodiless:
		e.errorf(m.pos, "abstract.meth.cant.have.body", "%s methods cannot have a body", flagNames(m.Flags&(types.Abstract|types.Native)))
	case decl.HasBody:
		m.checkedBody()
	}
}

// checkDeclarations reports, once, what javac finds before it looks at any code: wrong modifiers, and methods declared twice.
func (c *classInfo) checkDeclarations() {
	if c.declared {
		return
	}
	c.declared = true
	e := c.bodyEnv()
	e.checkModifiers(c.decl.Pos(), c.decl.Flags, c.allowedModifiers())
	for _, f := range c.Fields() {
		if decl := e.fields[f].decl; decl != nil {
			e.checkModifiers(decl.Pos(), decl.Flags, c.allowedOnField())
		}
	}
	first := map[string]*methodInfo{} // by name and erased parameters
	for _, method := range c.Methods() {
		m := e.methods[method]
		if e.breathe(); m.decl != nil {
			e.checkModifiers(m.pos, m.decl.Flags, c.allowedOnMethod(m.decl))
			e.checkExclusion(m.pos, flagsOf(m.decl.Flags), types.Abstract, types.Private|types.Static)
		}
		key := m.Name + erasureKey(method)
		if other := first[key]; other != nil && m.decl == nil {
			other.reportDuplicate(m.Method)
		} else if other != nil {
			m.reportDuplicate(other.Method)
		} else if !hasInvalidParam(method) {
			first[key] = m
		}
	}
}

func (m *methodInfo) reportDuplicate(other *types.Method) {
	switch c := m.env.class; {
	case hasInvalidParam(m.Method):
	case c.sameSignature(m.Method, other) && c.sameSignature(other, m.Method):
		m.env.alreadyDefined(m.pos, methodKind(other), describeMethod(other))
	default:
		m.env.errorf(m.pos, "name.clash.same.erasure", "name clash: %s and %s have the same erasure", describeMethod(m.Method), describeMethod(other))
	}
}

// checkReceiver checks the parameter named this, which is only there to carry annotations.
func (m *methodInfo) checkReceiver() {
	e, decl, want := m.env, m.decl.Receiver, m.Owner
	if m.Name == class.Constructor {
		want = want.Enclosing
	}
	switch {
	case decl == nil:
	case m.Flags.Has(types.Static) || want == nil:
		e.nonStatic(decl.Pos(), "variable", "this")
	case !types.Same(e.resolveType(decl.Type), want.This()):
		e.errorf(decl.Type.Pos(), "incorrect.receiver.type", "the receiver type does not match the enclosing class type")
	}
}

// delegate returns the constructor of the same class that a constructor starts by calling, or nil.
func (m *methodInfo) delegate() *types.Method {
	if m.body == nil {
		return nil
	}
	for _, s := range m.body.Block.Stmts {
		if call, ok := s.(*tree.ConstructorCall); ok && call.Constructor != nil && call.Constructor.Owner == m.Owner {
			return call.Constructor
		}
	}
	return nil
}

func (c *classInfo) checkConstructorCycles() {
	constructors := c.MethodsNamed(class.Constructor)
	for _, start := range constructors {
		m := c.program.methods[start].delegate()
		for steps := 0; m != nil && m != start && steps < len(constructors); steps++ {
			m = c.program.methods[m].delegate()
		}
		if m == start {
			c.body.errorf(c.program.methods[m].pos, "recursive.ctor.invocation", "recursive constructor invocation")
			return
		}
	}
}
