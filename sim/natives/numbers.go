package natives

import (
	"math"
	"math/bits"
	"strconv"
	"strings"

	"heaplab/sim/decimal"
	"heaplab/sim/natives/precise"
	"heaplab/sim/vm"
)

var numberNatives = vm.Natives{
	"java.lang.Long.parseDigits":          parseDigits,
	"java.lang.Long.digits":               digits,
	"java.lang.Long.bitCount":             onBits(bits.OnesCount64),
	"java.lang.Long.numberOfLeadingZeros": onBits(bits.LeadingZeros64),
	"java.lang.Long.reverse":              onBits(bits.Reverse64),
	"java.lang.Long.reverseBytes":         onBits(bits.ReverseBytes64),

	"java.lang.Double.parse":            notNull(parseFloating, 0),
	"java.lang.Double.print":            slow(func(c *vm.Call) { returnString(c, decimal.String(c.Double(0), c.Int(1), release(c))) }),
	"java.lang.Double.doubleToLongBits": func(c *vm.Call) { c.ReturnLong(bitsOfDouble(c.Double(0))) },
	"java.lang.Double.longBitsToDouble": func(c *vm.Call) { c.ReturnDouble(math.Float64frombits(uint64(c.Long(0)))) },
	"java.lang.Float.floatToIntBits":    func(c *vm.Call) { c.ReturnLong(bitsOfFloat(c.Float(0))) },
	"java.lang.Float.intBitsToFloat":    func(c *vm.Call) { c.ReturnFloat(math.Float32frombits(uint32(c.Int(0)))) },
	"java.util.Formatter.decimal":       slow(formatFloating),
}

func onBits[T int | uint64](f func(uint64) T) vm.Native {
	return func(c *vm.Call) { c.ReturnLong(int64(f(uint64(c.Long(0))))) }
}

// Which NaN an operation yields depends on the processor, so programs only ever see Java's standard ones.
const (
	doubleNaN = 0x7ff8 << 48
	floatNaN  = 0x7fc0 << 16
)

func bitsOfDouble(value float64) int64 {
	if math.IsNaN(value) {
		return doubleNaN
	}
	return int64(math.Float64bits(value))
}

func bitsOfFloat(value float32) int64 {
	if math.IsNaN(float64(value)) {
		return floatNaN
	}
	return int64(int32(math.Float32bits(value)))
}

func badInput(text string) string { return `For input string: "` + text + `"` }

func parseDigits(c *vm.Call) {
	text, radix := c.GoString(c.Ref(0)), c.Int(1)
	value, err := strconv.ParseInt(text, radix, c.Int(2))
	switch {
	case err == nil:
		c.ReturnLong(value)
	case radix != 10 && c.Modern():
		c.Throw(numberFormat, badInput(text)+" under radix "+strconv.Itoa(radix))
	default:
		c.Throw(numberFormat, badInput(text))
	}
}

func digits(c *vm.Call) {
	if signed := c.Bool(2); signed {
		returnString(c, strconv.FormatInt(c.Long(0), c.Int(1)))
	} else {
		returnString(c, strconv.FormatUint(uint64(c.Long(0)), c.Int(1)))
	}
}

func parseFloating(c *vm.Call) {
	text := strings.TrimFunc(c.GoString(c.Ref(0)), func(r rune) bool { return r <= ' ' })
	switch value, ok := decimal.Parse(text, c.Int(1)); {
	case ok:
		c.ReturnDouble(value)
	case text == "":
		c.Throw(numberFormat, "empty String")
	default:
		c.Throw(numberFormat, badInput(text))
	}
}

func formatFloating(c *vm.Call) {
	number, precision := decimal.Of(c.Double(0), 64, release(c)), c.Int(2)
	switch kind := c.Int(1); {
	case precision > longestResult:
		refuseLongResult(c)
	case kind == 'e':
		returnString(c, number.Scientific(precision))
	case kind == 'f':
		returnString(c, number.Fixed(precision))
	default:
		returnString(c, number.General(precision))
	}
}

var mathNatives = vm.Natives{
	"java.lang.Math.max":   ofTwo(func(a, b float64) float64 { return max(a, b) }),
	"java.lang.Math.min":   ofTwo(func(a, b float64) float64 { return min(a, b) }),
	"java.lang.Math.floor": unary(math.Floor),
	"java.lang.Math.ceil":  unary(math.Ceil),
	"java.lang.Math.rint":  unary(math.RoundToEven),
	"java.lang.Math.sqrt":  unary(math.Sqrt),
	"java.lang.Math.cbrt":  slow(unary(precise.Cbrt)),
	"java.lang.Math.hypot": slow(ofTwo(precise.Hypot)),
	"java.lang.Math.pow":   slow(ofTwo(precise.Pow)),
	"java.lang.Math.exp":   slow(unary(precise.Exp)),
	"java.lang.Math.log":   slow(unary(precise.Log)),
	"java.lang.Math.log10": slow(unary(precise.Log10)),
	"java.lang.Math.sin":   slow(unary(precise.Sin)),
	"java.lang.Math.cos":   slow(unary(precise.Cos)),
	"java.lang.Math.tan":   slow(unary(precise.Tan)),
	"java.lang.Math.asin":  slow(unary(precise.Asin)),
	"java.lang.Math.acos":  slow(unary(precise.Acos)),
	"java.lang.Math.atan2": slow(ofTwo(precise.Atan2)),
}

func unary(f func(float64) float64) vm.Native {
	return func(c *vm.Call) { c.ReturnDouble(f(c.Double(0))) }
}

func ofTwo(f func(a, b float64) float64) vm.Native {
	return func(c *vm.Call) { c.ReturnDouble(f(c.Double(0), c.Double(1))) }
}

// slow charges a native that takes the host a microsecond or so, to keep a loop of them from hogging it.
func slow(body vm.Native) vm.Native {
	return func(c *vm.Call) {
		body(c)
		c.Charge(512 * perElement)
	}
}
