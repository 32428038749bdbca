// Package decimal turns floating-point numbers into text and back as Java does.
//
// Java prints as many digits as it takes to tell a number from its neighbours.
// Since JDK 19 that is the shortest such decimal. Earlier JDKs sometimes print
// a digit more, or a different one: 2e23 comes out as 1.9999999999999998E23.
package decimal

import (
	"math"
	"strconv"
	"strings"
)

// A Number is a positive decimal: 0.digits times ten to the power of point. Zero has no digits.
type Number struct {
	digits string
	point  int
}

// Of returns the digits that a JDK release picks for a finite magnitude of 32 or 64 bits.
func Of(magnitude float64, bits, release int) Number {
	const firstShortest = 19
	switch {
	case magnitude == 0:
		return Number{point: 1}
	case release < firstShortest:
		return legacy(magnitude, bits)
	}
	text := strconv.FormatFloat(magnitude, 'e', -1, bits)
	// Of the decimals of that length Java takes the nearest, and it never uses less than two digits: 4.9E-324.
	nearest := strconv.FormatFloat(magnitude, 'e', max(strings.IndexByte(text, 'e')-len("0."), 1), bits)
	if parsed, _ := strconv.ParseFloat(nearest, bits); parsed == magnitude {
		text = nearest
	}
	mantissa, exponent, _ := strings.Cut(text, "e")
	power, _ := strconv.Atoi(exponent)
	return trimmed(strings.Replace(mantissa, ".", "", 1), power+1)
}

func trimmed(digits string, point int) Number {
	return Number{strings.TrimRight(digits, "0"), point}
}

// String is Double.toString, or Float.toString if bits is 32.
func String(value float64, bits, release int) string {
	switch {
	case math.IsNaN(value):
		return "NaN"
	case math.Signbit(value):
		return "-" + String(-value, bits, release)
	case math.IsInf(value, 1):
		return "Infinity"
	}
	n := Of(value, bits, release)
	if n.point > -3 && n.point <= 7 {
		return n.Fixed(max(len(n.digits)-n.point, 1))
	}
	return Number{n.digits, 1}.Fixed(max(len(n.digits)-1, 1)) + "E" + strconv.Itoa(n.point-1)
}

// round keeps so many digits, rounding half up.
func (n Number) round(keep int) Number {
	switch {
	case keep >= len(n.digits):
		return n
	case keep < 0:
		return Number{point: 1}
	case n.digits[keep] < '5':
		return trimmed(n.digits[:keep], n.point)
	}
	return Number{n.digits[:keep], n.point}.next()
}

// next adds one to the last digit.
func (n Number) next() Number {
	digits := []byte(strings.TrimRight(n.digits, "9"))
	if len(digits) == 0 {
		return Number{"1", n.point + 1}
	}
	digits[len(digits)-1]++
	return Number{string(digits), n.point}
}

// Fixed is the %f conversion.
func (n Number) Fixed(precision int) string {
	n = n.round(n.point + precision)
	whole := max(n.point, 1)
	digits := strings.Repeat("0", whole-n.point) + n.digits
	digits += strings.Repeat("0", max(whole+precision-len(digits), 0))
	return strings.TrimSuffix(digits[:whole]+"."+digits[whole:whole+precision], ".")
}

// Scientific is the %e conversion.
func (n Number) Scientific(precision int) string {
	n = n.round(precision + 1)
	sign, power := "e+", n.point-1
	if power < 0 {
		sign, power = "e-", -power
	}
	if power < 10 {
		sign += "0"
	}
	return Number{n.digits, 1}.Fixed(precision) + sign + strconv.Itoa(power)
}

// General is the %g conversion.
func (n Number) General(precision int) string {
	precision = max(precision, 1)
	if n = n.round(precision); n.point > -4 && n.point <= precision {
		return n.Fixed(precision - n.point)
	}
	return n.Scientific(precision - 1)
}

// Parse is Double.parseDouble, or Float.parseFloat if bits is 32, for text that has been trimmed.
func Parse(text string, bits int) (value float64, ok bool) {
	unsigned := text
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		unsigned = text[1:]
	}
	switch {
	case unsigned == "NaN":
		return math.NaN(), true
	case unsigned == "Infinity":
	case unsigned == "" || strings.ContainsAny(unsigned, "_iInN"): // Go's own spellings
		return 0, false
	case strings.ContainsAny(text[len(text)-1:], "dDfF"):
		text = text[:len(text)-1]
	}
	value, err := strconv.ParseFloat(text, bits)
	return value, err == nil || math.IsInf(value, 0)
}
