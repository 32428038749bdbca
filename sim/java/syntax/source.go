// Package syntax turns Java source text into a tree.
//
// The scanner and the parser are written by hand and cover Java 21; at an
// older language level, newer syntax is refused in javac's words. The parser
// decides nothing that needs names: a.b.c is a chain of selections whether it
// turns out to be a package, a type or a field, and for the same reason types
// are expressions here.
//
// No tree is much deeper than MaxHeight, long chains of operators, calls and
// else-ifs included, so the later passes can recurse, calling Descend as they do.
package syntax

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// A Pos is a byte offset into a Source.
type Pos int32

// A Source is the text of one file.
type Source struct {
	Name string // as messages and stack traces show it: "Main.java"
	Text string

	// Breathe, if set, is called every few microseconds of work on the file. It may hold the work up.
	Breathe func()

	foreign    bool  // the text is in some other encoding than UTF-8
	lineStarts []Pos // built on first use
}

// NewSource returns a file's text without its byte order mark.
func NewSource(name, text string) *Source {
	return &Source{Name: name, Text: strings.TrimPrefix(text, "\uFEFF"), foreign: !utf8.ValidString(text)}
}

// Line returns the line of a position, counting from 1.
func (s *Source) Line(pos Pos) int {
	if s.lineStarts == nil {
		s.lineStarts = lineStarts(s.Text)
	}
	return sort.Search(len(s.lineStarts), func(i int) bool { return s.lineStarts[i] > pos })
}

// locate returns a position's line and column, both counting from 1, and the text of that line.
func (s *Source) locate(pos Pos) (line, column int, text string) {
	line = s.Line(pos)
	start := s.lineStarts[line-1]
	text = s.Text[start:]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		text = text[:end]
	}
	return line, utf8.RuneCountInString(s.Text[start:pos]) + 1, text
}

// lineStarts finds the lines of a text. Each ends with LF, CR or both.
func lineStarts(text string) []Pos {
	starts := []Pos{0}
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			starts = append(starts, Pos(i+1))
		}
	}
	return starts
}
