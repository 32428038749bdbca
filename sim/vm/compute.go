package vm

import (
	"math"

	"heaplab/sim/class"
)

// compute does the arithmetic that is too rare to have an opcode of its own.
func compute(instr *class.Instr, x, y int64) int64 {
	if instr.Kind == class.Int || instr.Kind == class.Long {
		if instr.Op == class.Convert {
			return fromFloat(float32(x))
		}
		return fromBool(x > y) - fromBool(x < y)
	}
	// A float operation done in double and then rounded gives the exact float result.
	a, b, round := asDouble(x), asDouble(y), fromDouble
	if instr.Kind == class.Float {
		a, b = float64(asFloat(x)), float64(asFloat(y))
		round = func(value float64) int64 { return fromFloat(float32(value)) }
	}
	switch instr.Op {
	case class.Add:
		return round(a + b)
	case class.Sub:
		return round(a - b)
	case class.Mul:
		return round(a * b)
	case class.Div:
		return round(a / b)
	case class.Rem:
		return round(math.Mod(a, b))
	case class.Neg:
		return round(-a)
	case class.Compare:
		return compare(a, b, instr.Value)
	}
	return convert(a, instr.To)
}

func convert(value float64, to class.Kind) int64 {
	switch to {
	case class.Int:
		return saturate(value, math.MinInt32, math.MaxInt32)
	case class.Long:
		return saturate(value, math.MinInt64, math.MaxInt64)
	case class.Float:
		return fromFloat(float32(value))
	}
	return fromDouble(value)
}

// saturate truncates as Java does. Go leaves the result for NaN and for values out of range to the platform.
func saturate(value float64, lowest, highest int64) int64 {
	switch {
	case math.IsNaN(value):
		return 0
	case value <= float64(lowest):
		return lowest
	case value >= float64(highest):
		return highest
	}
	return int64(value)
}

func compare(a, b float64, unordered int64) int64 {
	switch {
	case a < b:
		return -1
	case a > b:
		return 1
	case a == b:
		return 0
	}
	return unordered
}
