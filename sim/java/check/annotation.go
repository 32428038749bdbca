package check

import (
	"slices"
	"strings"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// Nothing can read an annotation at run time, so annotations are checked and then dropped.

// checkAnnotations checks the annotations of a declaration: a *types.Class, *types.Method,
// *types.Field or localKind. It waits until the constants that they name can be known.
func (e *env) checkAnnotations(annotations []*syntax.Annotation, on any) {
	var seen []*types.Class
	for _, a := range annotations {
		c := e.annotationType(a)
		if c == nil {
			continue
		}
		e.postponed = append(e.postponed, func() { e.checkElements(a, c) })
		method, _ := on.(*types.Method)
		class, _ := on.(*types.Class)
		switch {
		case !addOnce(&seen, c) && metaAnnotation(c, "Repeatable") == nil:
			e.errorf(a.Pos(), "duplicate.annotation.missing.container", "%s is not a repeatable annotation type", c)
		case !appliesTo(c, on):
			e.notApplicable(a.Pos())
		case c.Name == "java.lang.Override":
			e.checkOverridesSomething(a.Pos(), method)
		case c.Name == "java.lang.SafeVarargs":
			e.checkSafeVarargs(a.Pos(), method)
		case c.Name == "java.lang.FunctionalInterface" && (class == nil || infoOf(class).functionalMethod() == nil):
			e.errorf(a.Pos(), "bad.functional.intf.anno", "Unexpected @FunctionalInterface annotation")
		}
	}
}

func (e *env) notApplicable(pos syntax.Pos) {
	e.errorf(pos, "annotation.type.not.applicable", "annotation %s not applicable to this kind of declaration", e.annotationNoun())
}

func (e *env) annotationNoun() string {
	if e.release >= 21 {
		return "interface"
	}
	return "type"
}

func isAnnotation(t types.Type) bool {
	c := types.ClassOf(t)
	return c != nil && c.Flags().Has(types.Annotation)
}

// annotationType returns the class that an annotation names, or nil after an error.
func (e *env) annotationType(a *syntax.Annotation) *types.Class {
	t := e.resolveType(a.Type)
	if !isAnnotation(t) {
		e.errorf(a.Type.Pos(), "not.annotation.type", "%s is not an annotation type", t)
		return nil
	}
	return types.ClassOf(t)
}

// metaAnnotation returns one of java.lang.annotation's annotations on an annotation type, or nil.
func metaAnnotation(c *types.Class, name string) *syntax.Annotation {
	info := infoOf(c)
	for _, a := range info.syntax().Annotations {
		if lastName(a.Type) == name && types.IsClass(info.outer.resolveType(a.Type), "java.lang.annotation."+name) {
			return a
		}
	}
	return nil
}

// appliesTo reports whether an annotation type's @Target admits a declaration.
func appliesTo(c *types.Class, on any) bool {
	target := metaAnnotation(c, "Target")
	if target == nil || len(target.Args) != 1 {
		return true
	}
	_, value := element(target.Args[0])
	kinds := strings.Fields(elementTypes(on))
	return slices.ContainsFunc(listed(value), func(x syntax.Expr) bool { return isName(x) && slices.Contains(kinds, lastName(x)) })
}

func isName(x syntax.Expr) bool {
	switch x.(type) {
	case *syntax.Ident, *syntax.Select:
		return true
	}
	return false
}

// elementTypes returns the constants of ElementType that cover a declaration.
func elementTypes(on any) string {
	switch on := on.(type) {
	case *types.Class:
		if isAnnotation(on) {
			return "TYPE_USE TYPE ANNOTATION_TYPE"
		}
		return "TYPE_USE TYPE"
	case *types.Field:
		return "TYPE_USE FIELD"
	case *types.Method:
		if methodKind(on) == "method" && on.Result == types.Void {
			return "METHOD"
		}
		return "TYPE_USE " + strings.ToUpper(methodKind(on))
	}
	if on == parameter || on == multiCatchParameter {
		return "TYPE_USE PARAMETER"
	}
	return "TYPE_USE LOCAL_VARIABLE"
}

func (e *env) checkSafeVarargs(pos syntax.Pos, m *types.Method) {
	switch {
	case m == nil:
		e.notApplicable(pos)
	case !m.Flags.Has(types.Varargs):
		e.errorf(pos, "trustme.on.non.varargs.meth", "Invalid SafeVarargs annotation. Method %s is not a varargs method.", describeMethod(m))
	case methodKind(m) == "method" && !m.Flags.Has(types.Static|types.Final) && (e.level() < 21 || !m.Flags.Has(types.Private)):
		e.errorf(pos, "trustme.on.virtual.varargs", "Invalid SafeVarargs annotation. Instance method %s is not final.", describeMethod(m))
	}
}

// element takes an annotation's argument apart.
func element(arg syntax.Expr) (name string, value syntax.Expr) {
	if named, ok := arg.(*syntax.Assign); ok && isName(named.Target) {
		return lastName(named.Target), named.Value
	}
	return "value", arg
}

// listed returns the values in braces, or the one value that stands for a list of itself.
func listed(value syntax.Expr) []syntax.Expr {
	if list, ok := value.(*syntax.ArrayInit); ok {
		return list.Elements
	}
	return []syntax.Expr{value}
}

func (e *env) checkElements(a *syntax.Annotation, c *types.Class) {
	given := map[string]bool{}
	for _, arg := range a.Args {
		name, value := element(arg)
		declared := c.MethodsNamed(name)
		switch {
		case len(declared) == 0:
			e.cannotFind(syntax.Start(arg), "method", name+"()", "@interface "+c.String())
			return
		case given[name]:
			e.errorf(syntax.Start(arg), "duplicate.annotation.member.value", "duplicate element '%s' in annotation @%s.", name, c)
		}
		given[name] = true
		e.checkElementValue(value, declared[0].Result)
	}
	for _, m := range c.Methods() {
		if decl := e.methods[m].decl; decl != nil && decl.Default == nil && !given[m.Name] {
			e.errorf(a.Pos(), "annotation.missing.element.value", "annotation @%s is missing a default value for the element '%s'", c, m.Name)
		}
	}
}

func (e *env) checkElementValue(x syntax.Expr, t types.Type) {
	syntax.Descend()
	if array, ok := t.(*types.Array); ok {
		for _, each := range listed(x) {
			e.checkElementValue(each, array.Element)
		}
		return
	}
	if nested, ok := x.(*syntax.Annotation); ok {
		if c := e.annotationType(nested); c != nil && !types.Same(c, t) {
			e.incompatible(x.Pos(), "", c, t)
		} else if c != nil {
			e.checkElements(nested, c)
		}
		return
	}
	_, isLiteral := x.(*syntax.ClassLit)
	if _, constant := constantForm(x); !constant && !isLiteral {
		e.errorf(x.Pos(), "annotation.value.not.allowable.type", "annotation value not of an allowable type")
		return
	}
	value := e.valueAs(x, t)
	field, _ := value.(*tree.Field)
	if !isLiteral && value.Type() != types.Invalid && constantOf(value) == nil && (field == nil || !field.Field.Flags.Has(types.Enum)) {
		e.errorf(x.Pos(), "attribute.value.must.be.constant", "element value must be a constant expression")
	}
}

// checkElementDeclaration checks a method of an annotation type.
func (m *methodInfo) checkElementDeclaration() {
	e, t := m.env, m.Result
	if array, ok := t.(*types.Array); ok {
		t = array.Element
	}
	c := types.ClassOf(t)
	allowed := types.IsPrimitive(t) && t != types.Void || t == types.Invalid ||
		c != nil && (isString(c) || c == e.lang("Class") || c.Flags().Has(types.Enum|types.Annotation))
	switch {
	case len(m.Params) > 0:
		e.errorf(m.pos, "intf.annotation.members.cant.have.params", "elements in annotation %s declarations cannot declare formal parameters", e.annotationNoun())
	case !allowed:
		e.errorf(m.pos, "invalid.annotation.member.type", "invalid type for annotation %s element", e.annotationNoun())
	case m.decl.Default != nil:
		e.checkElementValue(m.decl.Default, m.Result)
	}
}
