package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// An env is a point in a source file: what is in scope there, and what encloses it.
// It never changes. Each declaration makes a new one that links to the last, so
// an operand can keep its env and be finished later.
type env struct {
	*Program
	parent *env
	// entry is what this link adds: a *local, a localType, a *jump, or one of
	// the boundaries *classInfo, *lambda, staticBoundary and guardBoundary.
	entry any
	depth int

	file   *unit
	class  *classInfo
	member *member
}

// A member is the method or initialiser that code belongs to.
type member struct {
	method   *types.Method // nil in an initialiser
	start    syntax.Pos    // of an initialiser, which may not read the fields declared after it
	static   bool
	prologue bool // among the arguments of this(...) or super(...)
}

// A localType is a type parameter or a local class.
type localType struct {
	name string
	typ  types.Type
}

// A staticBoundary hides the variables and type variables outside it.
type staticBoundary struct{}

// A guardBoundary is where the condition of a case begins, which may use only variables that never change.
type guardBoundary struct{}

// A local is a local variable or a parameter.
type local struct {
	*types.Var
	kind        localKind
	constant    *tree.Const
	initialised bool // by its declaration
	reassigned  bool // and so not effectively final
}

type localKind uint8

const (
	plainLocal localKind = iota
	parameter
	multiCatchParameter
	resourceVariable
	patternVariable
)

func (e *env) with(entry any) *env {
	inner := *e
	inner.parent, inner.entry, inner.depth = e, entry, e.depth+1
	return &inner
}

// inside returns the env at the start of a member of the current class.
func (e *env) inside(m *member) *env {
	var entry any
	if m.static {
		entry = staticBoundary{}
	}
	inner := e.with(entry)
	inner.member = m
	return inner
}

func (e *env) at(pos syntax.Pos) tree.At {
	return tree.At{Line: e.file.Source.Line(pos), Offset: int(pos)}
}

func (e *env) typed(pos syntax.Pos, t types.Type) tree.Typed { return tree.Typed{At: e.at(pos), T: t} }

func posOf(node interface{ Place() tree.At }) syntax.Pos { return syntax.Pos(node.Place().Offset) }

// level returns the language level. The library is written in the newest.
func (e *env) level() int {
	if e.file.library {
		return 21
	}
	return e.release
}

// newLocal makes a variable, which is in scope in e.with(it).
func (e *env) newLocal(decl *syntax.VarDecl, t types.Type, kind localKind) *local {
	e.checkModifiers(decl.Pos(), decl.Flags, types.Final)
	e.checkAnnotations(decl.Annotations, kind)
	for s := e; s != nil && s.entry != any(e.class); s = s.parent {
		if other, ok := s.entry.(*local); ok && other.Name == decl.Name {
			e.errorf(decl.Pos(), "already.defined", "variable %s is already defined in %s", decl.Name, e.describeMember())
		}
	}
	final := decl.Flags.Has(syntax.Final) || kind == multiCatchParameter || kind == resourceVariable
	v := &local{Var: &types.Var{Name: decl.Name, Type: t, Final: final}, kind: kind, initialised: true}
	e.locals[v.Var] = v
	return v
}

func (e *env) describeMember() string {
	switch m := e.member.method; {
	case m != nil:
		return methodKind(m) + " " + describeMethod(m)
	case e.member.static:
		return "static initializer of class " + e.class.String()
	}
	return "instance initializer of class " + e.class.String()
}

func temporary(name string, t types.Type) *types.Var {
	return &types.Var{Name: name, Type: t, Synthetic: true}
}

func (e *env) load(pos syntax.Pos, v *types.Var) *tree.Local {
	return &tree.Local{Typed: e.typed(pos, types.Capture(v.Type)), Var: v}
}

// enclosingLambda returns the innermost lambda within the current class, or nil.
func (e *env) enclosingLambda() *lambda {
	for s := e; s != nil && s.entry != any(e.class); s = s.parent {
		if l, ok := s.entry.(*lambda); ok {
			return l
		}
	}
	return nil
}

func (e *env) inConstructor() bool {
	return e.member.method != nil && e.member.method.Name == class.Constructor
}

// this returns the current object, which the lambdas around must then keep.
func (e *env) this(pos syntax.Pos) tree.Expr {
	for l := e.enclosingLambda(); l != nil; l = l.env.enclosingLambda() {
		l.node.UsesThis = true
	}
	return &tree.This{Typed: e.typed(pos, e.class.This())}
}

// instance returns this or the nearest enclosing instance whose class passes a
// test. If there is none, it reports that the named thing needs one.
func (e *env) instance(pos syntax.Pos, kind, name string, test func(*types.Class) bool) tree.Expr {
	c := e.class.Class
	switch {
	case e.member.static:
		return e.nonStatic(pos, kind, name)
	case e.member.prologue && test(c):
		return e.fail(pos, "cant.ref.before.ctor.been.called",
			"cannot reference %s before supertype constructor has been called", name)
	}
	x := e.this(pos)
	for ; !test(c); c = c.Enclosing {
		if c.Enclosing == nil {
			return e.nonStatic(pos, kind, name)
		}
		if c != e.class.Class || !e.inConstructor() || e.enclosingLambda() != nil {
			c.DropsEnclosing = false
		}
		x = &tree.Outer{Typed: e.typed(pos, c.Enclosing.This()), Of: x, Inner: c}
	}
	return x
}

func is(c *types.Class) func(*types.Class) bool {
	return func(other *types.Class) bool { return other == c }
}

// addOnce appends an element that the list does not have yet, and reports whether it did.
func addOnce[T comparable](list *[]T, element T) bool {
	if slices.Contains(*list, element) {
		return false
	}
	*list = append(*list, element)
	return true
}

func mapped[S, T any](list []S, f func(S) T) []T {
	result := make([]T, len(list))
	for i, element := range list {
		result[i] = f(element)
	}
	return result
}

func all[T any](list []T, test func(T) bool) bool {
	return !slices.ContainsFunc(list, func(element T) bool { return !test(element) })
}
