package reader

import (
	"math"
	"regexp"
	"strings"
	"time"

	"heaplab/sim/gclog/journal"
)

// largest bounds sizes and times, so that nonsense cannot overflow them.
const largest = 1 << 57

func isDigit(c byte) bool { return c-'0' < 10 }

// isPoint allows for the comma that a JVM prints in many locales. It never groups thousands.
func isPoint(c byte) bool { return c == '.' || c == ',' }

// number reads the decimal number at the start of a text.
func number(text string) (value float64, rest string, ok bool) {
	i, scale := 0, 1.0
	for ; i < len(text) && isDigit(text[i]); i++ {
		value = float64(value*10) + float64(text[i]-'0')
	}
	if i > 0 && i+1 < len(text) && isPoint(text[i]) && isDigit(text[i+1]) {
		for i++; i < len(text) && isDigit(text[i]); i++ {
			value, scale = float64(value*10)+float64(text[i]-'0'), scale*10
		}
	}
	return value / scale, text[i:], i > 0 && i < 24
}

// numberStart returns where the decimal number at the end of a text begins.
func numberStart(text string) int {
	digits := func(i int) int {
		for i > 0 && isDigit(text[i-1]) {
			i--
		}
		return i
	}
	i := digits(len(text))
	if i >= 2 && i < len(text) && isPoint(text[i-1]) && isDigit(text[i-2]) {
		return digits(i - 1)
	}
	return i
}

// integerAfter reads the whole number that follows a label, or returns 0.
func integerAfter(text, label string) int64 {
	_, rest, _ := strings.Cut(text, label)
	value, _, _ := number(strings.TrimLeft(rest, " "))
	return scaled(value, 1)
}

func scaled(value float64, unit int64) int64 {
	if value *= float64(unit); value < largest {
		return int64(math.Round(value))
	}
	return largest
}

// cutDuration reads a time from the end of a text: "… 0.0123 secs" with the suffix " secs".
func cutDuration(text, suffix string, unit time.Duration) (before string, d time.Duration, ok bool) {
	rest, ok := strings.CutSuffix(text, suffix)
	if !ok {
		return text, 0, false
	}
	start := numberStart(rest)
	value, _, ok := number(rest[start:])
	if !ok {
		return text, 0, false
	}
	return rest[:start], time.Duration(scaled(value, int64(unit))), true
}

// size reads "123K" or "1.5M", and with it a capacity or a percentage in brackets, if one follows.
func size(text string) (bytes, capacity int64, rest string, ok bool) {
	bytes, rest, ok = plainSize(text)
	if inside, opens := strings.CutPrefix(rest, "("); ok && opens {
		capacity, _, _ = plainSize(inside)
		_, rest, ok = strings.Cut(inside, ")")
	}
	return bytes, capacity, rest, ok
}

func plainSize(text string) (bytes int64, rest string, ok bool) {
	value, rest, ok := number(text)
	if !ok || rest == "" {
		return 0, text, false
	}
	power := strings.IndexByte("BKMGT", rest[0])
	if power < 0 {
		return 0, text, false
	}
	return scaled(value, 1<<(10*power)), rest[1:], true
}

// change reads "8M->3M(30M)" or "8M(30M)->3M(30M)", and takes "8M(30M)" alone to be no change.
func change(text string) (c journal.Change, ok bool) {
	before, capacity, rest, ok := size(text)
	c = journal.Change{Before: before, After: before, Capacity: capacity}
	if rest, changes := strings.CutPrefix(rest, "->"); ok && changes {
		c.After, c.Capacity, _, ok = size(rest)
	} else if capacity == 0 {
		ok = false
	}
	if !ok {
		return journal.Change{}, false
	}
	return c, true
}

// changeAfter reads the change that follows a label.
func changeAfter(text, label string) journal.Change {
	_, rest, _ := strings.Cut(text, label)
	c, _ := change(strings.TrimLeft(rest, " "))
	return c
}

// lastChange returns the last word of a text that is a change, and what comes before it.
func lastChange(text string) (before string, c journal.Change, ok bool) {
	for end := len(text); end > 0; {
		start := strings.LastIndexByte(text[:end], ' ') + 1
		if c, ok := change(text[start:end]); ok {
			return text[:start], c, true
		}
		end = start - 1
	}
	return text, c, false
}

// cutAside takes the words in round brackets from the start of a text. They may have a pair inside, as "(System.gc())" does.
func cutAside(text string) (aside, rest string, ok bool) {
	text = strings.TrimLeft(text, " ")
	if !strings.HasPrefix(text, "(") {
		return "", text, false
	}
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return text[1:i], text[i+1:], true
			}
		}
	}
	return "", text, false
}

// indexOfEither is strings.IndexAny, which takes longer to set up than a short line does to search.
func indexOfEither(text string, a, b byte) int {
	for i := range len(text) {
		if text[i] == a || text[i] == b {
			return i
		}
	}
	return -1
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if text != "" && text[0] == prefix[0] && strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

var litter = regexp.MustCompile("\x1b\\[[0-9;]*m|\x00")

// plain undoes what a terminal, a web page or log rotation adds: colours, spaces that do not break, and NULs.
func plain(line string) string {
	if strings.IndexByte(line, '\x1b') >= 0 || strings.IndexByte(line, 0) >= 0 {
		line = litter.ReplaceAllString(line, "")
	}
	return strings.ReplaceAll(line, "\u00a0", " ")
}
