package check

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"heaplab/sim/decimal"

	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

// maxStringConstant is the longest text that a class file can hold.
const maxStringConstant = 65535

func isFloating(t types.Type) bool { return t == types.Float || t == types.Double }

// constantOf returns x if it is a constant expression, which null is not.
func constantOf(x tree.Expr) *tree.Const {
	if c, ok := x.(*tree.Const); ok && c.T != types.Null && c.T != types.Invalid {
		return c
	}
	return nil
}

func truth(b bool) types.Constant {
	if b {
		return types.Constant{Int: 1}
	}
	return types.Constant{}
}

// wrap keeps the bits that an integral type has room for.
func wrap(n int64, t types.Type) int64 {
	switch t {
	case types.Byte:
		return int64(int8(n))
	case types.Char:
		return int64(uint16(n))
	case types.Short:
		return int64(int16(n))
	case types.Int:
		return int64(int32(n))
	}
	return n
}

func round(f float64, t types.Type) types.Constant {
	if t == types.Float {
		f = float64(float32(f))
	}
	return types.Constant{Float: f}
}

func convertConstant(c *tree.Const, to types.Type) types.Constant {
	switch {
	case isFloating(c.T) && isFloating(to):
		return round(c.Value.Float, to)
	case to == types.Float:
		return types.Constant{Float: float64(float32(c.Value.Int))}
	case to == types.Double:
		return types.Constant{Float: float64(c.Value.Int)}
	case isFloating(c.T) && to == types.Long:
		return types.Constant{Int: saturate(c.Value.Float, math.MaxInt64)}
	case isFloating(c.T):
		return types.Constant{Int: wrap(saturate(c.Value.Float, math.MaxInt32), to)}
	}
	return types.Constant{Int: wrap(c.Value.Int, to)}
}

// saturate truncates as Java does: NaN is zero, and what is out of range is the nearest limit.
func saturate(f float64, limit int64) int64 {
	switch {
	case math.IsNaN(f):
		return 0
	case f >= float64(limit):
		return limit
	case f <= float64(-limit-1):
		return -limit - 1
	}
	return int64(f)
}

func foldUnary(op tree.Op, c *tree.Const) types.Constant {
	switch {
	case op == tree.Not:
		return truth(c.Value.Int == 0)
	case op == tree.Complement:
		return types.Constant{Int: ^c.Value.Int}
	case isFloating(c.T):
		return types.Constant{Float: -c.Value.Float}
	}
	return types.Constant{Int: wrap(-c.Value.Int, c.T)}
}

// foldBinary computes an operation on promoted operands. Division by zero is left for run time.
func foldBinary(op tree.Op, x, y *tree.Const) (value types.Constant, ok bool) {
	a, b := x.Value, y.Value
	comparison := op >= tree.Equal && op <= tree.LessOrEqual
	switch {
	case isString(x.T):
		return truth(slices.Equal(a.Text, b.Text) == (op == tree.Equal)), true
	case comparison && isFloating(x.T):
		return truth(compare(op, a.Float, b.Float)), true
	case comparison:
		return truth(compare(op, a.Int, b.Int)), true
	case isFloating(x.T) && op == tree.Rem:
		return round(math.Mod(a.Float, b.Float), x.T), true
	case isFloating(x.T):
		return round(arithmetic(op, a.Float, b.Float), x.T), true
	case (op == tree.Div || op == tree.Rem) && b.Int == 0:
		return value, false
	}
	return types.Constant{Int: wrap(foldIntegers(op, a.Int, b.Int, x.T == types.Long), x.T)}, true
}

func compare[T cmp.Ordered](op tree.Op, a, b T) bool {
	return [...]bool{a == b, a != b, a < b, a >= b, a > b, a <= b}[op-tree.Equal]
}

func arithmetic[T int64 | float64](op tree.Op, a, b T) T {
	switch op {
	case tree.Add:
		return a + b
	case tree.Sub:
		return a - b
	case tree.Mul:
		return a * b
	default:
		return a / b
	}
}

func foldIntegers(op tree.Op, a, b int64, long bool) int64 {
	distance, unsigned := b&31, uint64(uint32(a))
	if long {
		distance, unsigned = b&63, uint64(a)
	}
	switch op {
	case tree.Rem:
		return a % b
	case tree.Shl:
		return a << distance
	case tree.Shr:
		return a >> distance
	case tree.Ushr:
		return int64(unsigned >> distance)
	case tree.And, tree.AndAlso:
		return a & b
	case tree.Or, tree.OrElse:
		return a | b
	case tree.Xor:
		return a ^ b
	default:
		return arithmetic(op, a, b)
	}
}

// constantText returns a constant as concatenation shows it, in the javac of a release.
func constantText(c *tree.Const, release int) []uint16 {
	text := strconv.FormatInt(c.Value.Int, 10)
	switch {
	case isString(c.T):
		return c.Value.Text
	case c.T == types.Char:
		return []uint16{uint16(c.Value.Int)}
	case c.T == types.Boolean:
		text = strconv.FormatBool(c.Value.Int != 0)
	case c.T == types.Float:
		text = decimal.String(c.Value.Float, 32, release)
	case c.T == types.Double:
		text = decimal.String(c.Value.Float, 64, release)
	}
	return utf16.Encode([]rune(text))
}
