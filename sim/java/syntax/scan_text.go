package syntax

import (
	"math"
	"strings"
	"unicode/utf16"
)

func (s *scanner) charLiteral(l *lexeme) {
	l.kind = CharLit
	s.advance()
	switch {
	case s.ch == '\'':
		s.fail(l.pos, "empty-char", "empty character literal")
	case s.atLineEnd():
		s.fail(l.pos, "unclosed-char", "illegal line end in character literal")
	}
	l.chars = s.character(nil)
	if len(l.chars) != 1 || !s.acceptChar('\'') {
		s.fail(l.pos, "unclosed-char", "unclosed character literal")
	}
}

func (s *scanner) stringLiteral(l *lexeme) {
	l.kind = StringLit
	if s.acceptTripleQuote() {
		s.textBlock(l)
		return
	}
	for s.advance(); !s.acceptChar('"'); l.chars = s.character(l.chars) {
		if s.atLineEnd() {
			s.fail(l.pos, "unclosed-string", "unclosed string literal")
		}
	}
}

func (s *scanner) acceptTripleQuote() bool {
	if !strings.HasPrefix(s.source.Text[s.pos:], `"""`) {
		return false
	}
	s.seek(Pos(s.pos + len(`"""`)))
	return true
}

// character scans one character or escape sequence onto the end of chars.
func (s *scanner) character(chars []uint16) []uint16 {
	if s.acceptChar('\\') {
		return append(chars, s.escape())
	}
	s.requireValidText()
	ch := s.ch
	s.advance()
	if ch > math.MaxUint16 {
		return utf16.AppendRune(chars, ch)
	}
	return append(chars, uint16(ch)) // also half a surrogate pair, from a Unicode escape
}

// escape scans what follows a backslash.
func (s *scanner) escape() uint16 {
	if s.ch >= '0' && s.ch <= '7' {
		var value uint16
		for digits := 0; digits < 3 && value < 0o40 && s.ch >= '0' && s.ch <= '7'; digits++ {
			value = value*8 + uint16(s.ch-'0')
			s.advance()
		}
		return value
	}
	index := strings.IndexRune(`btnfr"'\s`, s.ch)
	if index < 0 || s.ch == 's' && s.level < 21 {
		s.fail(Pos(s.pos), "illegal-escape", "illegal escape character")
	}
	s.advance()
	return uint16("\b\t\n\f\r\"'\\ "[index])
}

// A textLine is one line of a text block.
type textLine struct {
	chars     []uint16
	indent    int  // how many of chars are leading white space
	end       int  // where trailing white space begins; 0 on a blank line
	continued bool // it ended with a backslash
}

func (s *scanner) textBlock(l *lexeme) {
	s.require(21, l.pos, "text blocks")
	for s.atBlank() {
		s.advance()
	}
	if !s.acceptLineBreak() {
		s.fail(Pos(s.pos), "text-block-opening", "illegal text block open delimiter sequence, missing line terminator")
	}
	var lines []textLine
	for closed := false; !closed; {
		if s.ch == endOfText {
			s.fail(l.pos, "unclosed-text-block", "unclosed text block")
		}
		lines = append(lines, s.textLine())
		closed = !s.acceptLineBreak() && s.acceptTripleQuote()
	}
	l.chars = stripIndent(lines)
}

func (s *scanner) atBlank() bool { return s.ch == ' ' || s.ch == '\t' || s.ch == '\f' }

func (s *scanner) acceptLineBreak() bool {
	carriageReturn := s.acceptChar('\r')
	return s.acceptChar('\n') || carriageReturn
}

func (s *scanner) textLine() (line textLine) {
	for ; s.atBlank(); line.indent++ {
		line.chars = s.character(line.chars)
	}
	for !s.atLineEnd() && !strings.HasPrefix(s.source.Text[s.pos:], `"""`) {
		if next := s.peekChar(); s.ch == '\\' && (next == '\n' || next == '\r') {
			s.advance()
			line.continued, line.end = true, len(line.chars)
			break
		}
		blank := s.atBlank()
		if line.chars = s.character(line.chars); !blank {
			line.end = len(line.chars)
		}
	}
	return line
}

// stripIndent joins lines without the indentation common to the last one and those that are not blank.
func stripIndent(lines []textLine) (chars []uint16) {
	last := len(lines) - 1
	indent := lines[last].indent
	for _, line := range lines {
		if line.end > 0 || line.continued {
			indent = min(indent, line.indent)
		}
	}
	for i, line := range lines {
		chars = append(chars, line.chars[min(indent, line.end):line.end]...)
		if i < last && !line.continued {
			chars = append(chars, '\n')
		}
	}
	return chars
}
