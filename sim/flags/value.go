package flags

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"
)

// huge stands for any larger number, and is small enough to add without overflow.
const huge = 1 << 60

var (
	sizePattern    = regexp.MustCompile(`^(?:0[xX]([0-9a-fA-F]+)|([0-9]+))([kKmMgGtT]?)$`)
	decimalPattern = regexp.MustCompile(`^-?[0-9]+\.[0-9]+$`)
)

// readSize reads a whole number with an optional unit, as in 20m.
func readSize(text string, allowHex bool) (n uint64, ok bool) {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil || match[1] != "" && !allowHex {
		return 0, false
	}
	digits, base := match[2], 10
	if match[1] != "" {
		digits, base = match[1], 16
	}
	n, err := strconv.ParseUint(digits, base, 64)
	shift := 0
	if match[3] != "" {
		shift = 10 * (1 + strings.Index("kmgt", strings.ToLower(match[3])))
	}
	return n << shift, err == nil && bits.LeadingZeros64(n) >= shift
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
		return text, decimalPattern.MatchString(text) || release >= 21 && err == nil && !strings.ContainsAny(text, "nN_")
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
