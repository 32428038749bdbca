package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

// expr checks an expression that has no target type. It may be a call of a void method.
func (e *env) expr(x syntax.Expr) tree.Expr { return e.operand(x).finish(nil, "") }

// value checks an expression that has no target type and must have a value.
func (e *env) value(x syntax.Expr) tree.Expr {
	v := e.expr(x)
	if v.Type() == types.Void {
		return e.voidValue(x.Pos())
	}
	return v
}

// valueAs checks an expression whose value is assigned to the type.
func (e *env) valueAs(x syntax.Expr, t types.Type) tree.Expr { return e.operand(x).finish(t, "") }

func (e *env) condition(x syntax.Expr) tree.Expr { return e.valueAs(x, types.Boolean) }

// initialiser is valueAs that also takes {a, b} for an array.
func (e *env) initialiser(x syntax.Expr, t types.Type) tree.Expr {
	syntax.Descend()
	list, ok := x.(*syntax.ArrayInit)
	if !ok {
		return e.valueAs(x, t)
	}
	if _, isArray := t.(*types.Array); !isArray {
		e.errorf(x.Pos(), "illegal.initializer.for.type", "illegal initializer for %s", t)
	}
	e.checkReifiable(x.Pos(), t)
	elements := mapped(list.Elements, func(x syntax.Expr) tree.Expr { return e.initialiser(x, elementOf(t)) })
	return &tree.ArrayLiteral{Typed: e.typed(x.Pos(), t), Elements: elements}
}

func (e *env) checkReifiable(pos syntax.Pos, t types.Type) {
	if !types.IsReifiable(t) && !isInvalid(t) {
		e.errorf(pos, "generic.array.creation", "generic array creation")
	}
}

// standalone checks an expression whose type never depends on its context.
func (e *env) standalone(x syntax.Expr) tree.Expr {
	switch x := x.(type) {
	case *syntax.Literal:
		return e.literal(x)
	case *syntax.Ident, *syntax.Select:
		return e.read(e.requireValue(x, e.name(x, true)))
	case *syntax.This:
		return e.thisExpr(x)
	case *syntax.ClassLit:
		return e.classLiteral(x)
	case *syntax.Unary:
		return e.unary(x)
	case *syntax.Binary:
		return e.binary(x)
	case *syntax.Assign:
		return e.assignment(x)
	case *syntax.Cast:
		return e.cast(x)
	case *syntax.InstanceOf:
		return e.instanceOf(x)
	case *syntax.Index:
		return e.read(e.index(x))
	case *syntax.NewArray:
		return e.newArray(x)
	case *syntax.ConstructorCall:
		return e.fail(x.Pos(), "call.must.be.first.stmt.in.ctor", "call to %s must be first statement in constructor", calledName(x))
	}
	return e.fail(x.Pos(), "illegal.start.of.expr", "illegal start of expression")
}

var literalTypes = [...]types.Type{
	syntax.IntLit: types.Int, syntax.LongLit: types.Long, syntax.FloatLit: types.Float, syntax.DoubleLit: types.Double,
	syntax.CharLit: types.Char, syntax.True: types.Boolean, syntax.False: types.Boolean, syntax.Null: types.Null,
}

func (e *env) literal(x *syntax.Literal) tree.Expr {
	t, value := literalTypes[x.Kind], types.Constant{Int: x.Int, Float: x.Float, Text: x.Text}
	if x.Kind == syntax.StringLit {
		t = e.lang("String")
	} else if t == types.Boolean {
		value = truth(x.Kind == syntax.True)
	}
	return &tree.Const{Typed: e.typed(x.Pos(), t), Value: value}
}

func (e *env) null(pos syntax.Pos) tree.Expr { return &tree.Const{Typed: e.typed(pos, types.Null)} }

func (e *env) thisExpr(x *syntax.This) tree.Expr {
	if x.Qualifier == nil {
		return e.instance(x.Pos(), "variable", "this", is(e.class.Class))
	}
	return e.qualifiedThis(x.Pos(), e.resolveType(x.Qualifier), "this")
}

func (e *env) qualifiedThis(pos syntax.Pos, t types.Type, word string) tree.Expr {
	c := types.ClassOf(t)
	if c == nil || c != e.class.Class && !infoOf(c).encloses(e.class.Class) {
		return e.fail(pos, "not.encl.class", "not an enclosing class: %s", t)
	}
	return e.instance(pos, "variable", word, is(c))
}

// super returns the object that super or X.super means, with the type whose members it has.
func (e *env) super(x *syntax.Super) tree.Expr {
	var named types.Type = e.class.Class
	if x.Qualifier != nil {
		named = e.resolveType(x.Qualifier)
	}
	owner, super := named, types.Type(nil)
	for _, t := range e.class.Interfaces() {
		if types.ClassOf(t) == types.ClassOf(named) {
			owner, super = e.class.Class, t
		}
	}
	redundant := func(t types.Type) bool { return t != super && types.ClassOf(t).Extends(types.ClassOf(super)) }
	if super != nil && slices.ContainsFunc(e.class.Supertypes(), redundant) {
		return e.fail(x.Pos(), "illegal.default.super.call", "bad type qualifier %s in default super call", named)
	} else if x.Qualifier == nil && e.class.IsInterface() {
		e.cannotFind(x.Pos(), "variable", "super", "")
	}
	this := e.qualifiedThis(x.Pos(), owner, "super")
	if e.isBroken(this.Type()) {
		return e.invalid(x.Pos())
	}
	if super == nil {
		super = types.ClassOf(owner).Super()
	}
	return &tree.Cast{Typed: e.typed(x.Pos(), super), X: this}
}

func (e *env) classLiteral(x *syntax.ClassLit) tree.Expr {
	t := e.resolveType(x.Type)
	if t == types.Invalid {
		return e.invalid(x.Pos())
	}
	if types.Mentions(t, types.IsVariable) && types.ClassOf(t) == nil {
		return e.fail(x.Pos(), "type.var.cant.be.deref", "cannot select from a type variable")
	}
	t = types.Erase(t)
	return &tree.ClassLiteral{Typed: e.typed(x.Pos(), e.classObject(e.boxed(t))), Of: t}
}

// classObject returns Class<arg>.
func (e *env) classObject(arg types.Type) types.Type {
	return &types.Parameterized{Class: e.lang("Class"), Args: []types.Type{arg}}
}

func (e *env) cast(x *syntax.Cast) tree.Expr {
	t := e.resolveType(x.Type)
	var v tree.Expr
	switch unparen(x.X).(type) {
	case *syntax.Lambda, *syntax.MethodRef:
		v = e.valueAs(x.X, t)
	default:
		v = e.expr(x.X)
	}
	if !e.castable(v.Type(), t) {
		e.inconvertible(x.X.Pos(), v.Type(), t)
		return e.invalid(x.Pos())
	}
	return e.retype(x.Pos(), v, t)
}

func (e *env) inconvertible(pos syntax.Pos, from, to types.Type) {
	if e.release == 7 {
		e.errorf(pos, "incompatible.types", "inconvertible types\n  required: %[2]s\n  found:    %[1]s", from, to)
	} else {
		e.incompatible(pos, "", from, to)
	}
}

// retype converts a value and gives it exactly the type.
func (e *env) retype(pos syntax.Pos, v tree.Expr, t types.Type) tree.Expr {
	for _, part := range types.Parts(t)[1:] {
		v = e.coerce(v, part)
	}
	v = e.coerce(v, t)
	if _, isConstant := v.(*tree.Const); v.Type() == t && (isConstant || types.IsPrimitive(t)) {
		return v
	}
	return &tree.Cast{Typed: e.typed(pos, types.Capture(t)), X: v}
}

func unparen(x syntax.Expr) syntax.Expr {
	for {
		paren, ok := x.(*syntax.Paren)
		if !ok {
			return x
		}
		x = paren.X
	}
}

func (e *env) index(x *syntax.Index) tree.Expr {
	array, index := e.value(x.X), e.valueAs(x.Index, types.Int)
	element := elementOf(array.Type())
	if element == types.Invalid {
		return e.fail(x.Pos(), "array.req.but.found", "array required, but %s found", array.Type())
	}
	return &tree.Index{Typed: e.typed(x.Pos(), element), Array: e.trusted(array), Index: index}
}

func (e *env) newArray(x *syntax.NewArray) tree.Expr {
	t := e.resolveType(x.Type)
	e.checkReifiable(x.Pos(), t)
	if x.Init != nil {
		return e.initialiser(x.Init, t)
	}
	lengths := mapped(x.Lengths, func(x syntax.Expr) tree.Expr { return e.valueAs(x, types.Int) })
	return &tree.NewArray{Typed: e.typed(x.Pos(), t), Lengths: lengths}
}
