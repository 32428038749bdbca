package compile

import (
	"math"
	"unicode/utf16"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func kindOf(e tree.Expr) class.Kind { return types.KindOf(e.Type()) }

// expr pushes an operand that stays on the stack while further expressions are evaluated.
func (g *generator) expr(e tree.Expr) {
	g.value(e)
	g.holding(kindOf(e))
}

func (g *generator) exprs(list []tree.Expr) {
	for _, e := range list {
		g.expr(e)
	}
}

// holding notes values on the stack, until the expression that pushed them is finished.
func (g *generator) holding(kinds ...class.Kind) { g.operands = append(g.operands, kinds...) }

// value pushes an expression's value.
func (g *generator) value(e tree.Expr) { g.evaluate(e, true) }

// effect evaluates an expression and leaves nothing.
func (g *generator) effect(e tree.Expr) { g.evaluate(e, false) }

func (g *generator) evaluate(e tree.Expr, needed bool) {
	syntax.Descend()
	held := len(g.operands)
	switch e := e.(type) {
	case *tree.Assign:
		g.assign(e, needed)
	case *tree.Update:
		g.update(e, needed)
	case *tree.Increment:
		g.increment(e, needed)
	default:
		g.push(e)
		if !needed {
			g.pop(kindOf(e))
		}
	}
	g.operands = g.operands[:held]
}

func (g *generator) push(e tree.Expr) {
	switch e := e.(type) {
	case *tree.Const:
		g.constant(e)
	case *tree.ClassLiteral:
		g.classOp(class.ConstClass, g.erase(e.Of))
	case *tree.This:
		g.loadThis()
	case *tree.Outer:
		g.outer(e)
	case *tree.Local, *tree.Field, *tree.Index:
		g.address(e)
		g.read(e)
	case *tree.Current:
	case *tree.Sequence:
		g.effect(e.First)
		g.value(e.Then)
	case *tree.Length:
		g.value(e.Array)
		g.op(class.ArrayLength)
	case *tree.Call:
		g.call(e)
	case *tree.New:
		g.newObject(e)
	case *tree.NewArray:
		g.exprs(e.Lengths)
		g.newArray(e.Type(), len(e.Lengths))
	case *tree.ArrayLiteral:
		g.arrayLiteral(types.Erase(e.Type()).(*types.Array), e.Elements)
	case *tree.Unary:
		g.unary(e)
	case *tree.Binary:
		g.binary(e)
	case *tree.Bind:
		g.truthValue(e)
	case *tree.Concat:
		g.concat(e.Parts)
	case *tree.Conditional:
		g.conditional(e, g.value)
	case *tree.Convert:
		g.value(e.X)
		g.convert(kindOf(e.X), kindOf(e))
	case *tree.Cast:
		g.value(e.X)
		if e.Checked {
			g.classOp(class.CheckCast, g.erase(e.Type()))
		}
	case *tree.NullCheck:
		g.value(e.X)
		g.op(class.Dup)
		if g.Release >= 21 {
			g.invoke(g.libraryMethod("java.util.Objects", "requireNonNull", "("+objectDescriptor+")"))
		} else {
			g.invoke(g.libraryMethod(objectClass, "getClass", "()"))
		}
		g.op(class.Pop)
	case *tree.InstanceOf:
		g.value(e.X)
		g.classOp(class.InstanceOf, g.erase(e.Of))
	case *tree.Lambda:
		g.lambda(e)
	case *tree.SwitchExpr:
		g.switchExpr(e)
	default:
		panic("unknown expression")
	}
}

func (g *generator) constant(e *tree.Const) {
	instr := class.Instr{Op: class.Const, Kind: kindOf(e).Computational(), Value: e.Value.Int}
	switch {
	case instr.Kind == class.Float:
		instr.Value = int64(math.Float32bits(float32(e.Value.Float)))
	case instr.Kind == class.Double:
		instr.Value = int64(math.Float64bits(e.Value.Float))
	case instr.Kind == class.Reference && e.Type() != types.Null:
		instr = class.Instr{Op: class.ConstString, Text: e.Value.Text}
	}
	g.emit(instr)
}

func (c *compiler) stringConstant(text string) tree.Expr {
	return &tree.Const{Typed: tree.Typed{T: c.Class(stringClass)}, Value: types.Constant{Text: utf16.Encode([]rune(text))}}
}

func (g *generator) outer(e *tree.Outer) {
	if _, own := e.Of.(*tree.This); own && g.leading != nil {
		g.load(g.leading[0])
		return
	}
	g.value(e.Of)
	g.getField(g.class(e.Inner).enclosing)
}

func (g *generator) call(e *tree.Call) {
	if e.Target != nil {
		g.expr(e.Target)
	}
	g.exprs(e.Args)
	g.placeSince(8, e.At)
	if method := g.method(e.Method); e.Super {
		g.emit(class.Instr{Op: class.InvokeSpecial, Method: method})
	} else {
		g.invoke(method)
	}
}

// placeSince gives a part of a statement its own line, if the javac being imitated does.
func (g *generator) placeSince(release int, at tree.At) {
	if g.Release >= release {
		g.place = at
	}
}

func (g *generator) newObject(e *tree.New) {
	g.classOp(class.New, g.erase(e.Constructor.Owner))
	g.op(class.Dup)
	g.holding(class.Reference, class.Reference)
	if e.Constant != nil {
		g.expr(g.stringConstant(e.Constant.Name))
		g.pushInt(e.Constant.Ordinal)
		g.holding(class.Int)
	}
	g.constructorArgs(e.Constructor, e.Enclosing, e.Args)
	g.invoke(g.method(e.Constructor))
}

func (g *generator) newArray(t types.Type, lengths int) {
	g.emit(class.Instr{Op: class.NewArray, Class: g.erase(t), Value: int64(lengths)})
}

func (g *generator) arrayLiteral(t *types.Array, elements []tree.Expr) {
	g.pushInt(len(elements))
	g.newArray(t, 1)
	g.holding(class.Reference, class.Reference, class.Int)
	for i, element := range elements {
		g.op(class.Dup)
		g.pushInt(i)
		g.value(element)
		g.emit(class.Instr{Op: class.ArrayStore, Kind: types.KindOf(t.Element)})
	}
}
