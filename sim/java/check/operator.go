package check

import (
	"slices"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

var binaryOps = [...]tree.Op{
	syntax.Add: tree.Add, syntax.Sub: tree.Sub, syntax.Mul: tree.Mul, syntax.Div: tree.Div, syntax.Rem: tree.Rem,
	syntax.Shl: tree.Shl, syntax.Shr: tree.Shr, syntax.Ushr: tree.Ushr,
	syntax.And: tree.And, syntax.Or: tree.Or, syntax.Xor: tree.Xor, syntax.AndAnd: tree.AndAlso, syntax.OrOr: tree.OrElse,
	syntax.Eq: tree.Equal, syntax.Ne: tree.NotEqual,
	syntax.Lt: tree.Less, syntax.Le: tree.LessOrEqual, syntax.Gt: tree.Greater, syntax.Ge: tree.GreaterOrEqual,
}

// promote returns the type in which arithmetic on two numeric types is done (JLS 5.6).
func promote(s, t types.Type) types.Type {
	return max(s.(types.Primitive), t.(types.Primitive), types.Int)
}

func (e *env) unary(x *syntax.Unary) tree.Expr {
	if x.Op == syntax.Inc || x.Op == syntax.Dec {
		return e.increment(x)
	}
	operand := e.value(x.X)
	t, op := unboxed(operand.Type()), tree.Neg
	switch {
	case x.Op == syntax.Not && t == types.Boolean:
		op = tree.Not
	case x.Op == syntax.Tilde && types.IsIntegral(t):
		t, op = promote(t, t), tree.Complement
	case x.Op == syntax.Add && types.IsNumeric(t):
		return e.coerce(operand, promote(t, t))
	case x.Op == syntax.Sub && types.IsNumeric(t):
		t = promote(t, t)
	default:
		return e.badOperand(x, operand)
	}
	operand = e.coerce(operand, t)
	if c := constantOf(operand); c != nil {
		return &tree.Const{Typed: e.typed(x.Pos(), t), Value: foldUnary(op, c)}
	}
	result := &tree.Unary{Typed: e.typed(x.Pos(), t), Op: op, X: operand}
	return e.binding(result, bindings{e.bindings[operand].whenFalse, e.bindings[operand].whenTrue})
}

func (e *env) badOperand(x *syntax.Unary, operand tree.Expr) tree.Expr {
	return e.fail(x.Pos(), "operator.cant.be.applied", "bad operand type %s for unary operator '%s'", operand.Type(), x.Op)
}

func (e *env) binary(x *syntax.Binary) tree.Expr {
	left := e.value(x.X)
	switch x.Op {
	case syntax.AndAnd:
		right := e.knowing(left, true).value(x.Y)
		bound := slices.Concat(e.bindings[left].whenTrue, e.bindings[right].whenTrue)
		return e.binding(e.operate(x.Pos(), x.Op, left, right), bindings{whenTrue: bound})
	case syntax.OrOr:
		right := e.knowing(left, false).value(x.Y)
		for _, v := range e.bindings[right].whenTrue {
			if slices.ContainsFunc(e.bindings[left].whenTrue, func(other *local) bool { return other.Name == v.Name }) {
				e.errorf(x.Pos(), "illegal.ref.to.match.binding", "illegal attempt to redefine an existing match binding")
			}
		}
		bound := slices.Concat(e.bindings[left].whenFalse, e.bindings[right].whenFalse)
		return e.binding(e.operate(x.Pos(), x.Op, left, right), bindings{whenFalse: bound})
	default:
		return e.operate(x.Pos(), x.Op, left, e.value(x.Y))
	}
}

// operate applies a binary operator to checked operands.
func (e *env) operate(pos syntax.Pos, token syntax.Token, x, y tree.Expr) tree.Expr {
	op := binaryOps[token]
	if x.Type() == types.Invalid || y.Type() == types.Invalid {
		return e.invalid(pos)
	}
	if op == tree.Add && (isString(x.Type()) || isString(y.Type())) {
		return e.concat(pos, x, y)
	}
	s, t := unboxed(x.Type()), unboxed(y.Type())
	equality := op == tree.Equal || op == tree.NotEqual
	switch common := operandType(op, s, t); {
	case equality && !types.IsPrimitive(x.Type()) && !types.IsPrimitive(y.Type()):
		if !types.IsCastable(x.Type(), y.Type()) && !types.IsCastable(y.Type(), x.Type()) {
			return e.incomparable(pos, x, y)
		}
	case common != nil && op >= tree.Shl && op <= tree.Ushr:
		x, y = e.coerce(x, common), e.coerce(e.coerce(y, t), types.Int)
	case common != nil:
		x, y = e.coerce(x, common), e.coerce(y, common)
	case equality && e.release == 7 && s != types.Null && t != types.Null && e.castable(e.boxed(s), e.boxed(t)):
		x, y = e.coerce(x, e.boxed(s)), e.coerce(y, e.boxed(t))
	case equality && (e.release < 21 || types.IsPrimitive(s) && types.IsPrimitive(t)):
		return e.incomparable(pos, x, y)
	default:
		return e.fail(pos, "operator.cant.be.applied.1",
			"bad operand types for binary operator '%s'\n  first type:  %s\n  second type: %s", token, x.Type(), y.Type())
	}
	return newBinary(e.at(pos), op, x, y)
}

func (e *env) incomparable(pos syntax.Pos, x, y tree.Expr) tree.Expr {
	return e.fail(pos, "incomparable.types", "incomparable types: %s and %s", x.Type(), y.Type())
}

// operandType returns the primitive type in which an operator works on these operands, or nil.
func operandType(op tree.Op, s, t types.Type) types.Type {
	bitwise, logical := op >= tree.And && op <= tree.Xor, op == tree.AndAlso || op == tree.OrElse
	shift := op >= tree.Shl && op <= tree.Ushr
	switch {
	case s == types.Boolean && t == types.Boolean && (bitwise || logical || op == tree.Equal || op == tree.NotEqual):
		return types.Boolean
	case logical, !types.IsNumeric(s), !types.IsNumeric(t), (bitwise || shift) && !types.IsIntegral(promote(s, t)):
		return nil
	case shift:
		return promote(s, s)
	}
	return promote(s, t)
}

// newBinary builds an operation on converted operands, and folds it if both are constant.
func newBinary(at tree.At, op tree.Op, x, y tree.Expr) tree.Expr {
	typed := tree.Typed{At: at, T: x.Type()}
	if op >= tree.Equal {
		typed.T = types.Boolean
	}
	if a, b := constantOf(x), constantOf(y); a != nil && b != nil {
		if value, ok := foldBinary(op, a, b); ok {
			return &tree.Const{Typed: typed, Value: value}
		}
	}
	return &tree.Binary{Typed: typed, Op: op, X: x, Y: y}
}

func (e *env) concat(pos syntax.Pos, x, y tree.Expr) tree.Expr {
	typed := e.typed(pos, e.lang("String"))
	if a, b := constantOf(x), constantOf(y); a != nil && b != nil {
		text := slices.Concat(constantText(a, e.release), constantText(b, e.release))
		if len(text) > maxStringConstant {
			return e.fail(pos, "limit.string", "constant string too long")
		}
		return &tree.Const{Typed: typed, Value: types.Constant{Text: text}}
	}
	result := &tree.Concat{Typed: typed}
	for _, part := range []tree.Expr{x, y} {
		if inner, ok := part.(*tree.Concat); ok {
			result.Parts = append(result.Parts, inner.Parts...)
		} else {
			result.Parts = append(result.Parts, e.trusted(part))
		}
	}
	return result
}

func (e *env) assignment(x *syntax.Assign) tree.Expr {
	target := e.variable(x.Target, x.Op != syntax.Set)
	if x.Op == syntax.Set {
		value := e.initialiser(x.Value, declaredType(target))
		return &tree.Assign{Typed: e.typed(x.Pos(), types.Capture(target.Type())), Target: target, Value: value}
	}
	return e.update(x.Pos(), x.Op, target, e.value(x.Value), false)
}

// declaredType returns the type of a variable as a place to store into.
func declaredType(target tree.Expr) types.Type {
	if v, ok := target.(*tree.Local); ok {
		return v.Var.Type
	}
	return target.Type()
}

func (e *env) increment(x *syntax.Unary) tree.Expr {
	target := e.variable(x.X, true)
	if !types.IsNumeric(unboxed(target.Type())) {
		return e.badOperand(x, target)
	}
	op := syntax.Add
	if x.Op == syntax.Dec {
		op = syntax.Sub
	}
	return e.update(x.Pos(), op, target, e.intConstant(x.Pos(), 1), x.Postfix)
}

func (e *env) intConstant(pos syntax.Pos, n int64) *tree.Const {
	return &tree.Const{Typed: e.typed(pos, types.Int), Value: types.Constant{Int: n}}
}

// update builds target = (T) (target op operand).
func (e *env) update(pos syntax.Pos, op syntax.Token, target, operand tree.Expr, postfix bool) tree.Expr {
	t := target.Type()
	if v, ok := target.(*tree.Local); ok && t == types.Int && (op == syntax.Add || op == syntax.Sub) && fits(operand, types.Short) {
		by := int32(operand.(*tree.Const).Value.Int)
		if op == syntax.Sub {
			by = -by
		}
		return &tree.Increment{Typed: e.typed(pos, t), Var: v.Var, By: by, Postfix: postfix}
	}
	value := e.operate(pos, op, e.coerce(&tree.Current{Typed: e.typed(pos, runtimeType(target))}, t), operand)
	stepsByOne := posOf(operand) == pos // ++ and -- may narrow before they box
	if !stepsByOne && !e.castable(value.Type(), t) {
		e.incompatible(posOf(operand), "", value.Type(), t)
		return e.invalid(pos)
	}
	return &tree.Update{Typed: e.typed(pos, t), Target: target, Value: e.coerce(value, t), Postfix: postfix}
}
