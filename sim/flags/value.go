package flags

import (
	"math/bits"
	"strconv"
	"strings"
)

// huge stands for any larger number, and is small enough to add without overflow.
const huge = 1 << 60

// readSize reads a whole number with an optional unit, as in 20m.
func readSize(text string, allowHex bool) (n uint64, ok bool) {
	digits, base, shift := text, 10, 0
	if last := len(text) - 1; last >= 0 {
		if unit := strings.IndexByte("kKmMgGtT", text[last]); unit >= 0 {
			digits, shift = text[:last], 10*(1+unit/2)
		}
	}
	if allowHex && hasPrefix(digits, "0x 0X") {
		digits, base = digits[2:], 16
	}
	n, err := strconv.ParseUint(digits, base, 64)
	return n << shift, err == nil && bits.LeadingZeros64(n) >= shift
}

// isDecimal reports whether text has digits on both sides of a point, and perhaps a minus sign.
func isDecimal(text string) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return whole != "" && fraction != "" && strings.Trim(whole+fraction, "0123456789") == ""
}

// ReadSize reads a size as a flag takes it.
func ReadSize(text string) (bytes int64, ok bool) {
	n, ok := readSize(text, false)
	return int64(min(n, huge)), ok
}

// readValue checks text against one of HotSpot's types, and returns it with its
// unit multiplied out.
func readValue(kind, text string, release int) (value string, ok bool) {
	switch kind {
	case "ccstr":
		return text, true
	case "double":
		_, err := strconv.ParseFloat(text, 64)
		return text, isDecimal(text) || release >= 21 && err == nil && !strings.ContainsAny(text, "nN_")
	}
	digits, negative := strings.CutPrefix(text, "-")
	n, ok := readSize(digits, release >= 21)
	width := 64
	if kind == "int" || kind == "uint" {
		width = 32
	}
	if bits.Len64(n) > width {
		return "", false
	}
	if negative {
		return "-" + strconv.FormatUint(n, 10), ok && strings.HasPrefix(kind, "int")
	}
	return strconv.FormatUint(n, 10), ok
}

// settings holds the -XX flags that were given, as readValue returned them.
type settings map[string]string

func (s settings) given(name string) bool {
	_, ok := s[name]
	return ok
}

// text returns a flag's value, or else its default.
func (s settings) text(name string) string {
	if value, ok := s[name]; ok {
		return value
	}
	flag, _ := described(name)
	return flag.Default
}

func (s settings) on(name string) bool { return s.text(name) == "true" }

func (s settings) size(name string) int64 {
	digits, negative := strings.CutPrefix(s.text(name), "-")
	n, _ := readSize(digits, false)
	if negative {
		return -int64(min(n, huge))
	}
	return int64(min(n, huge))
}

// count is size for flags that are used as an int, which may have 32 bits.
func (s settings) count(name string) int { return int(min(s.size(name), 1<<31-1)) }

func (s settings) setSize(name string, n int64) { s[name] = strconv.FormatInt(n, 10) }

// number reads a value that is known to be well formed.
func number(text string) float64 {
	f, _ := strconv.ParseFloat(text, 64)
	return f
}

// formatSize writes a size in the largest unit that divides it.
func formatSize(n int64) string {
	units := []string{"bytes", "KB", "MB", "GB", "TB"}
	for len(units) > 1 && n >= K && n%K == 0 {
		n, units = n/K, units[1:]
	}
	return strconv.FormatInt(n, 10) + " " + units[0]
}
