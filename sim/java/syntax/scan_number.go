package syntax

import (
	"math"
	"strconv"
	"strings"
)

// number scans a numeric literal, leaving its text without underscores or suffix.
func (s *scanner) number(l *lexeme) {
	var text []byte
	radix := s.radix()
	if radix != 10 {
		text = s.take(s.take(text))
	}
	prefix := len(text)
	text = s.digits(text, radix)
	l.kind = IntLit
	if s.ch == '.' && radix != 2 {
		l.kind = DoubleLit
		text = s.digits(s.take(text), radix)
	}
	switch {
	case len(text) == prefix && radix == 16:
		s.fail(l.pos, "malformed-number", "hexadecimal numbers must contain at least one hexadecimal digit")
	case len(text) == prefix:
		s.fail(l.pos, "malformed-number", "binary numbers must contain at least one binary digit")
	case radix == 10 && lower(s.ch) == 'e', radix == 16 && lower(s.ch) == 'p':
		l.kind = DoubleLit
		text = s.exponent(text)
	}
	l.text, l.kind = string(text), s.suffix(l.kind)
}

func (s *scanner) radix() int {
	if s.ch == '0' {
		switch lower(s.peekChar()) {
		case 'x':
			return 16
		case 'b':
			return 2
		}
	}
	return 10
}

// take moves the current character, which is ASCII, to the end of text.
func (s *scanner) take(text []byte) []byte {
	text = append(text, byte(s.ch))
	s.advance()
	return text
}

func (s *scanner) digits(text []byte, radix int) []byte {
	digit := func() bool { return isDigit(s.ch) || radix == 16 && lower(s.ch) >= 'a' && lower(s.ch) <= 'f' }
	for digit() {
		text = s.take(text)
		for s.acceptChar('_') {
			if s.ch != '_' && !digit() {
				s.fail(Pos(s.pos-1), "malformed-number", "illegal underscore")
			}
		}
	}
	return text
}

func (s *scanner) exponent(text []byte) []byte {
	text = s.take(text)
	if s.ch == '+' || s.ch == '-' {
		text = s.take(text)
	}
	return s.digits(text, 10)
}

func (s *scanner) suffix(kind Token) Token {
	switch letter := lower(s.ch); {
	case letter == 'l' && kind == IntLit:
		kind = LongLit
	case letter == 'f':
		kind = FloatLit
	case letter == 'd':
		kind = DoubleLit
	default:
		return kind
	}
	s.advance()
	return kind
}

func lower(ch rune) rune {
	if ch >= 'A' && ch <= 'Z' {
		return ch - 'A' + 'a'
	}
	return ch
}

// integerValue converts an int or long literal. Only a decimal one may be negative, and only the others may wrap.
func (s *scanner) integerValue(l *lexeme, negative bool) int64 {
	bits := 32
	if l.kind == LongLit {
		bits = 64
	}
	text := l.text
	if negative {
		text = "-" + text
	}
	value, err := strconv.ParseInt(text, 10, bits)
	if text[0] == '0' {
		var unsigned uint64
		unsigned, err = strconv.ParseUint(text, 0, bits)
		value = int64(unsigned) << (64 - bits) >> (64 - bits)
	}
	switch {
	case err != nil && s.level < 21:
		s.fail(l.pos, "integer-too-large", "integer number too large: %s", text)
	case err != nil:
		s.fail(l.pos, "integer-too-large", "integer number too large")
	}
	return value
}

func (s *scanner) floatValue(l *lexeme) float64 {
	bits := 64
	if l.kind == FloatLit {
		bits = 32
	}
	value, err := strconv.ParseFloat(l.text, bits)
	switch {
	case math.IsInf(value, 0):
		s.fail(l.pos, "float-too-large", "floating point number too large")
	case err != nil:
		s.fail(l.pos, "malformed-number", "malformed floating point literal")
	case value == 0 && !spellsZero(l.text):
		s.fail(l.pos, "float-too-small", "floating point number too small")
	}
	return value
}

func spellsZero(text string) bool {
	text = strings.ToLower(text)
	exponent := "e"
	if strings.HasPrefix(text, "0x") {
		exponent = "p"
	}
	mantissa, _, _ := strings.Cut(text, exponent)
	return strings.Trim(mantissa, "0x.") == ""
}
