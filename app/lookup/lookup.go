// Package lookup searches the lessons, the glossary and the flags.
//
// There are only a few hundred entries, so it reads them all each time. It looks for
// parts of words, which also serves Chinese, where words have no spaces between them.
package lookup

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"heaplab/sim/order"
)

// An Entry is something that can be found. It is all plain text.
type Entry struct {
	Path  string `json:"path"`
	Title string `json:"title"`
	Also  string `json:"also,omitempty"` // other names for it
	In    string `json:"in"`
	Text  string `json:"text"`
}

// A Match is an entry with the part of its text that was found, and some of what is around that.
type Match struct {
	Entry
	Before, Found, After string
	score                int
}

// Find returns the entries that have all the words of a query, those that are named so first.
func Find(entries []Entry, query string) (matches []Match) {
	words := wordsOf(width.Fold.String(query))
	for _, entry := range entries {
		if match, ok := entry.match(words); ok {
			matches = append(matches, match)
		}
	}
	order.Sort(matches, func(a, b Match) int { return cmp.Compare(b.score, a.score) })
	return matches
}

// wordsOf takes a flag by its name alone.
func wordsOf(phrase string) []string {
	words := strings.Fields(lower(phrase))
	for i, word := range words {
		if flag, isFlag := strings.CutPrefix(word, "-xx:"); isFlag {
			words[i], _, _ = strings.Cut(strings.TrimLeft(flag, "+-±"), "=")
		}
	}
	return words
}

// lower keeps every byte in its place.
func lower(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, s)
}

func (e Entry) match(words []string) (m Match, ok bool) {
	names, body := lower(e.Title+" "+e.Also), lower(e.Text)
	m = Match{Entry: e, After: head(e.Text)}
	if slices.Equal(wordsOf(e.Title), words) {
		m.score = 1000
	}
	for _, word := range slices.Backward(words) {
		at := strings.Index(body, word)
		if named := strings.Contains(names, word); named {
			m.score += 20
		} else if at < 0 {
			return m, false
		}
		if m.score += min(strings.Count(body, word), 5); at >= 0 {
			m.Before, m.Found, m.After = tail(e.Text[:at]), e.Text[at:at+len(word)], head(e.Text[at+len(word):])
		}
	}
	return m, len(words) > 0
}

// context is in bytes, which gives about as much to read in either language.
const context = 90

func head(s string) string {
	for end := 2 * context; end < len(s); end++ {
		if utf8.RuneStart(s[end]) {
			return s[:end] + "…"
		}
	}
	return s
}

func tail(s string) string {
	for start := len(s) - context; start > 0; start-- {
		if s[start] == ' ' || s[start] >= utf8.RuneSelf && utf8.RuneStart(s[start]) {
			return "…" + s[start:]
		}
	}
	return s
}
