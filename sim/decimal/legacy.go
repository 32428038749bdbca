package decimal

import (
	"math"
	"math/big"
	"strconv"
)

// legacy returns the digits that JDK 7 and 8 print.
func legacy(magnitude float64, bits int) Number {
	precision, leastExponent := 53, -1074
	if bits == 32 {
		precision, leastExponent = 24, -149
	}
	fraction, exponent := math.Frexp(magnitude)
	ulp := max(exponent-precision, leastExponent) // the last bit is worth two to this power
	if magnitude < 1<<63 && magnitude == math.Trunc(magnitude) {
		return wholeNumber(uint64(magnitude), ulp)
	}
	// The gap below a power of two is half as wide, and the narrower one is used on both sides.
	margin := ulp - 1
	if fraction == 0.5 {
		margin--
	}
	return generate(magnitude, margin)
}

// wholeNumber keeps every digit but those worth less than a quarter of the last bit.
func wholeNumber(value uint64, ulp int) Number {
	digits := strconv.FormatUint(value, 10)
	noise := len(strconv.Itoa(1<<max(ulp-2, 0))) - 1
	return trimmed(digits, len(digits)).round(len(digits) - noise)
}

// generate is Steele and White's method: it produces exact digits until the
// rest no longer matters, being within two to the power of margin of either end.
func generate(magnitude float64, margin int) Number {
	// All three are in one unit, chosen to make them whole numbers.
	rest := big.NewInt(int64(math.Ldexp(magnitude, -margin)))
	slack, place := big.NewInt(1), big.NewInt(1)
	scale := func(base, power int) {
		factor := new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(max(power, -power))), nil)
		if power < 0 {
			place.Mul(place, factor)
		} else {
			rest.Mul(rest, factor)
			slack.Mul(slack, factor)
		}
	}
	n := Number{point: exactPoint(magnitude)}
	scale(2, margin)
	scale(10, -n.point)

	least := 1
	if n.point < -2 || n.point > 8 {
		least = 2 // the form with an exponent
	}
	for digit, sum := new(big.Int), new(big.Int); ; {
		scale(10, 1)
		digit.QuoRem(rest, place, rest)
		n.digits += digit.String()
		mayStay, mayRise := rest.Cmp(slack) < 0, sum.Add(rest, slack).Cmp(place) > 0
		if len(n.digits) < least || !mayStay && !mayRise {
			continue
		}
		half := sum.Lsh(rest, 1).Cmp(place)
		if mayRise && (!mayStay || half > 0 || half == 0 && digit.Bit(0) == 1) {
			return n.next()
		}
		return trimmed(n.digits, n.point)
	}
}

// exactPoint returns how many digits the magnitude has before its decimal point, or minus the zeros after it.
func exactPoint(magnitude float64) int {
	const enough = 30 // no double is so close to a power of ten that this rounds up to it
	text := strconv.FormatFloat(magnitude, 'e', enough, 64)
	power, _ := strconv.Atoi(text[len("0.e")+enough:])
	return power + 1
}
