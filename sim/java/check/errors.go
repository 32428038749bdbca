package check

import (
	"slices"
	"strings"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// A place can have only one error, as in javac.
type place struct {
	source *syntax.Source
	pos    syntax.Pos
}

// errorf reports an error, unless it is about a type that an earlier error left invalid.
func (e *env) errorf(pos syntax.Pos, code, format string, args ...any) {
	if e.silent {
		return
	}
	if e.gaveUp { // which is the real cause of whatever seems wrong next
		e.gaveUp = false
		e.unsupported(pos, "inferring so many type arguments in one expression")
	}
	where := place{e.file.Source, pos}
	if e.reported[where] || len(e.errors) >= maxErrors || len(e.errors) > 0 && slices.ContainsFunc(args, isInvalid) {
		return
	}
	e.reported[where] = true
	e.errors = append(e.errors, e.file.Source.Errorf(pos, code, format, args...))
}

func isInvalid(arg any) bool {
	t, ok := arg.(types.Type)
	return ok && types.Mentions(t, func(t types.Type) bool { return t == types.Invalid })
}

// invalid stands for an expression that has had its error reported.
func (e *env) invalid(pos syntax.Pos) tree.Expr {
	return &tree.Const{Typed: e.typed(pos, types.Invalid)}
}

// fail reports an error in an expression.
func (e *env) fail(pos syntax.Pos, code, format string, args ...any) tree.Expr {
	e.errorf(pos, code, format, args...)
	return e.invalid(pos)
}

// unsupported refuses valid Java by name.
func (e *env) unsupported(pos syntax.Pos, what string) {
	e.errorf(pos, "unsupported", "%s is not supported by HeapLab yet", what)
}

// notInLibrary reports a part of the real JDK that HeapLab lacks.
func (e *env) notInLibrary(pos syntax.Pos, what string) {
	e.errorf(pos, "not.in.library", "%s is not in HeapLab's library", what)
}

// lacksMember reports a member that the real JDK has in a type, if it has.
func (e *env) lacksMember(pos syntax.Pos, site types.Type, name string) bool {
	owner := e.libraryAncestor(site, func(c string) bool { return e.library.MissingMember(e.release, c, name) })
	if owner != nil {
		e.notInLibrary(pos, qualifiedName(owner)+"."+name)
	}
	return owner != nil
}

// libraryAncestor returns the nearest library class among a type's ancestors whose name passes a test.
func (e *env) libraryAncestor(site types.Type, test func(name string) bool) *types.Class {
	for _, c := range e.classesOf(site) {
		for _, ancestor := range c.Ancestors() {
			if c := types.ClassOf(ancestor); c.Library && test(c.Name) {
				return c
			}
		}
	}
	return nil
}

// cannotFind reports a name that is not declared in a location, or in scope if that is "".
func (e *env) cannotFind(pos syntax.Pos, kind, name, location string) {
	if location == "" && e.class != nil && e.class.SimpleName != "" {
		location = describeType(e.class.This())
	}
	if location == "" {
		e.errorf(pos, "cant.resolve", "cannot find symbol\n  symbol: %s %s", kind, name)
		return
	}
	e.errorf(pos, "cant.resolve", "cannot find symbol\n  symbol:   %s %s\n  location: %s", kind, name, location)
}

// incompatible reports a value of the wrong type. A context such as "bad return type in lambda expression" may be "".
func (e *env) incompatible(pos syntax.Pos, context string, found, required types.Type) {
	lossy := types.IsNumeric(found) && types.IsNumeric(required)
	heading := "incompatible types: "
	if context != "" {
		heading += context + "\n    "
	}
	switch {
	case e.release == 7 && lossy:
		e.errorf(pos, "lossy.conversion", "possible loss of precision\n  required: %[2]s\n  found:    %[1]s", found, required)
	case e.release == 7:
		e.errorf(pos, "incompatible.types", "incompatible types\n  required: %[2]s\n  found:    %[1]s", found, required)
	case lossy:
		e.errorf(pos, "lossy.conversion", heading+"possible lossy conversion from %s to %s", found, required)
	default:
		e.errorf(pos, "incompatible.types", heading+"%s cannot be converted to %s", found, required)
	}
}

func (e *env) ambiguous(pos syntax.Pos, name, one, other string) {
	separator := "\n  "
	if e.release == 7 {
		separator = ", "
	}
	e.errorf(pos, "ref.ambiguous", "reference to %s is ambiguous"+separator+"both %s and %s match", name, one, other)
}

func (e *env) voidValue(pos syntax.Pos) tree.Expr {
	return e.fail(pos, "illegal.void", "'void' type not allowed here")
}

func (e *env) nonStatic(pos syntax.Pos, kind, name string) tree.Expr {
	return e.fail(pos, "non-static.cant.be.ref", "non-static %s %s cannot be referenced from a static context", kind, name)
}

func (e *env) unexpectedType(pos syntax.Pos, required string, found any) {
	e.errorf(pos, "type.found.req", "unexpected type\n  required: %s\n  found:    %s", required, found)
}

func kindName(c *types.Class) string {
	switch flags := c.Flags(); {
	case flags.Has(types.Annotation):
		return "@interface"
	case flags.Has(types.Interface):
		return "interface"
	case flags.Has(types.Enum):
		return "enum"
	case flags.Has(types.Record):
		return "record"
	}
	return "class"
}

// describeType names a type as the location of a missing symbol.
func describeType(t types.Type) string {
	if c := types.ClassOf(t); c != nil && c.IsInterface() {
		return "interface " + t.String()
	}
	return "class " + t.String()
}

func qualifiedName(c *types.Class) string { return strings.ReplaceAll(c.Name, "$", ".") }

// methodName returns a method's name, or its class's for a constructor.
func methodName(m *types.Method) string {
	if m.Name == class.Constructor {
		return m.Owner.String()
	}
	return m.Name
}

func methodKind(m *types.Method) string {
	if m.Name == class.Constructor {
		return "constructor"
	}
	return "method"
}

// describeMethod returns "<T>name(int,T...)".
func describeMethod(m *types.Method) string {
	text := methodName(m) + "(" + describeParams(m) + ")"
	if len(m.TypeParams) > 0 {
		return "<" + types.Join(types.AsTypes(m.TypeParams), ",") + ">" + text
	}
	return text
}

func describeParams(m *types.Method) string {
	text := types.Join(m.Params, ",")
	if m.Flags.Has(types.Varargs) {
		return strings.TrimSuffix(text, "[]") + "..."
	}
	return text
}
