package paste

import (
	"iter"
	"strings"
)

// Pasted text often does not scan, so the compiler's scanner cannot be used on it.
// All that is needed here is to tell code from comments and literals.

type kind uint8

const (
	code kind = iota
	comment
	literal
)

// enclosures are what comments and literals open and close with. Curly quotes are taken for straight ones.
var enclosures = []struct {
	open    string
	closers []string
	kind    kind
}{
	{"//", []string{"\n"}, comment},
	{"/*", []string{"*/"}, comment},
	{`"""`, []string{`"""`}, literal},
	{`"`, []string{`"`, "\n"}, literal},
	{"'", []string{"'", "\n"}, literal},
	{"“", []string{"”", "“", `"`, "\n"}, literal},
	{"”", []string{"”", "“", `"`, "\n"}, literal},
	{"‘", []string{"’", "‘", "'", "\n"}, literal},
	{"’", []string{"’", "‘", "'", "\n"}, literal},
}

// parts cuts a source into code, comments and literals.
func parts(source string) iter.Seq2[kind, string] {
	return func(yield func(kind, string) bool) {
		start := 0
		for i := 0; i < len(source); i++ {
			if k, length := enclosed(source[i:]); length > 0 {
				if !yield(code, source[start:i]) || !yield(k, source[i:i+length]) {
					return
				}
				start, i = i+length, i+length-1
			}
		}
		yield(code, source[start:])
	}
}

// enclosed measures the comment or literal that a text begins with.
func enclosed(text string) (k kind, length int) {
	for _, e := range enclosures {
		if !strings.HasPrefix(text, e.open) {
			continue
		}
		for i := len(e.open); i < len(text); i++ {
			for _, closer := range e.closers {
				if strings.HasPrefix(text[i:], closer) {
					return e.kind, i + len(closer)
				}
			}
			if text[i] == '\\' && e.kind == literal {
				i++
			}
		}
		return e.kind, len(text)
	}
	return code, 0
}

// bare returns a source of the same length, with spaces for its comments and zeros for its literals.
func bare(source string) string {
	var out strings.Builder
	for k, part := range parts(source) {
		if k != code {
			part = strings.Repeat([]string{comment: " ", literal: "0"}[k], len(part))
		}
		out.WriteString(part)
	}
	return out.String()
}
