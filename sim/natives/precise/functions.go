package precise

import "math"

var (
	ln2    = pair{math.Ln2, 2.3190468138462996e-17}
	ln10   = pair{math.Ln10, -2.1707562233822494e-16}
	halfPi = pair{math.Pi / 2, 6.123233995736766e-17}
)

// ordinary reports whether x is neither zero, infinite nor NaN. For those, Go and Java agree.
func ordinary(x float64) bool { return x != 0 && math.Abs(x) <= math.MaxFloat64 }

// exp splits off a power of two, which leaves a small argument for the Taylor series.
func exp(x pair) float64 {
	twos := math.Round(x.hi / math.Ln2)
	small := x.sub(ln2.mul(of(twos)))
	return math.Ldexp(series(of(1), small, of).hi, int(twos))
}

// log splits off a power of two, and takes the rest as twice the area tangent of (m-1)/(m+1).
func log(x float64) pair {
	m, twos := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, twos = 2*m, twos-1
	}
	z := of(m - 1).div(sum(m, 1))
	half := series(z, z.mul(z), func(k float64) pair { return of(2*k + 1).div(of(2*k - 1)) })
	return half.add(half).add(ln2.mul(of(float64(twos))))
}

// beyondRange is an exponent of e that overflows, or underflows if negated.
const beyondRange = 800

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	if !(math.Abs(x) < beyondRange) {
		return math.Exp(x)
	}
	return exp(of(x))
}

// Log returns the natural logarithm.
func Log(x float64) float64 {
	if !ordinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).hi
}

// Log10 returns the decimal logarithm.
func Log10(x float64) float64 {
	if !ordinary(x) || x < 0 {
		return math.Log(x)
	}
	return log(x).div(ln10).hi
}

// Pow returns x to the power of y.
func Pow(x, y float64) float64 {
	switch {
	case math.IsNaN(y), math.IsInf(y, 0) && math.Abs(x) == 1: // where Go would say 1
		return math.NaN()
	case !ordinary(x), !ordinary(y), x < 0 && y != math.Trunc(y):
		return math.Pow(x, y)
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	}
	const mostTwos = 900 // both halves of a pair stay in range
	if _, twos := math.Frexp(x); y > 0 && y == math.Trunc(y) && y*(math.Abs(float64(twos))+1) < mostTwos {
		return wholePower(x, int(y))
	}
	logarithm := log(math.Abs(x))
	if rough := logarithm.hi * y; math.Abs(rough) > beyondRange {
		return math.Exp(rough)
	}
	return exp(logarithm.mul(of(y)))
}

// wholePower squares repeatedly, which is quick, and exact when the result lies halfway between two floats.
func wholePower(x float64, n int) float64 {
	result := of(1)
	for square := of(x); n > 0; square, n = square.mul(square), n/2 {
		if n%2 == 1 {
			result = result.mul(square)
		}
	}
	return result.hi
}

// Cbrt returns the cube root.
func Cbrt(x float64) float64 {
	if !ordinary(x) {
		return x
	}
	return math.Copysign(exp(log(math.Abs(x)).div(of(3))), x)
}

// Hypot returns the length of the vector (x, y).
func Hypot(x, y float64) float64 {
	if !ordinary(x) || !ordinary(y) {
		return math.Hypot(x, y)
	}
	_, twos := math.Frexp(max(math.Abs(x), math.Abs(y)))
	a, b := of(math.Ldexp(x, -twos)), of(math.Ldexp(y, -twos))
	return math.Ldexp(a.mul(a).add(b.mul(b)).sqrt().hi, twos)
}

// sincos turns the angle back by whole quarters, to where the Taylor series are short.
func sincos(angle float64) (sin, cos pair) {
	const mostQuarters = 1 << 40 // beyond it, halfPi has too few digits
	quarters := math.Round(angle / halfPi.hi)
	if !ordinary(angle) || math.Abs(quarters) > mostQuarters {
		return of(math.Sin(angle)), of(math.Cos(angle))
	}
	x := of(angle).sub(of(halfPi.hi).mul(of(quarters))).sub(of(halfPi.lo).mul(of(quarters)))
	square := x.mul(x).neg()
	sin = series(x, square, func(k float64) pair { return of(2 * k * (2*k + 1)) })
	cos = series(of(1), square, func(k float64) pair { return of(2 * k * (2*k - 1)) })
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.neg()
	}
	return sin, cos
}

// Sin returns the sine.
func Sin(angle float64) float64 {
	sin, _ := sincos(angle)
	return sin.hi
}

// Cos returns the cosine.
func Cos(angle float64) float64 {
	_, cos := sincos(angle)
	return cos.hi
}

// Tan returns the tangent.
func Tan(angle float64) float64 {
	if angle == 0 {
		return angle
	}
	sin, cos := sincos(angle)
	return sin.div(cos).hi
}

// atan2 corrects Go's answer by the small angle that is left between it and the point (x, y).
func atan2(y, x pair) float64 {
	rough := math.Atan2(y.hi, x.hi)
	if !ordinary(x.hi) || !ordinary(y.hi) {
		return rough
	}
	sin, cos := sincos(rough)
	return rough + y.mul(cos).sub(x.mul(sin)).hi/x.mul(cos).add(y.mul(sin)).hi
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 { return atan2(of(y), of(x)) }

// otherLeg returns the square root of 1 - x².
func otherLeg(x float64) pair { return sum(1, -x).mul(sum(1, x)).sqrt() }

// Asin returns the arc sine.
func Asin(x float64) float64 { return atan2(of(x), otherLeg(x)) }

// Acos returns the arc cosine.
func Acos(x float64) float64 { return atan2(otherLeg(x), of(x)) }
