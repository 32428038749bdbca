package text

import (
	"strconv"
	"strings"
	"time"
)

// Duration writes a time to three figures: "14 ns", "42 µs", "1.25 ms", "12.8 s", "3.5 h".
func Duration(d time.Duration) string {
	unit, name := time.Microsecond, " µs"
	switch {
	case d == 0:
		return "0 ms"
	case d > 0 && d < time.Microsecond:
		unit, name = time.Nanosecond, " ns"
	case d >= 2*time.Hour:
		unit, name = time.Hour, " h"
	case d >= 10*time.Minute:
		unit, name = time.Minute, " min"
	case d >= time.Second-time.Millisecond/2:
		unit, name = time.Second, " s"
	case d >= time.Millisecond-time.Microsecond/2:
		unit, name = time.Millisecond, " ms"
	}
	return threeFigures(float64(d)/float64(unit)) + name
}

// Percent writes a share of 1 as "7.5%". One that is nearly all keeps the figures that tell it from 100%.
func Percent(share float64) string {
	if share > 0.999 && share < 1 {
		return strconv.FormatFloat(min(share*100, 99.99), 'f', 2, 64) + "%"
	}
	return strings.TrimSuffix(strconv.FormatFloat(share*100, 'f', 1, 64), ".0") + "%"
}

func threeFigures(value float64) string {
	if value >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	decimals := 2
	if value >= 10 {
		decimals = 1
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', decimals, 64), "0"), ".")
}

// Millis writes a time in milliseconds, without the unit.
func Millis(d time.Duration) string {
	return strconv.FormatFloat(float64(d)/float64(time.Millisecond), 'f', 1, 64)
}
