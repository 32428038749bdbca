package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A lexeme is one token of the text.
type lexeme struct {
	kind     Token
	pos, end Pos
	text     string   // an identifier's name, or a number's digits with their radix prefix
	chars    []uint16 // of a character or string literal
}

// Values of scanner.ch that are not characters.
const (
	endOfText   = -1
	invalidByte = -2
)

// A scanner cuts text into lexemes. It stops at the first error by panicking with an *Error.
type scanner struct {
	source *Source
	level  int

	ch        rune // the current character, with a Unicode escape translated
	pos, next int  // where it and the one after it begin
}

// symbols maps the spelling of every keyword, operator and separator to its token.
var symbols = func() map[string]Token {
	symbols := make(map[string]Token, tokenCount)
	for token := Add; token < tokenCount; token++ {
		symbols[token.String()] = token
	}
	return symbols
}()

// separators holds the tokens of one character that begin no longer token.
var separators = [utf8.RuneSelf]Token{
	'(': lparen, ')': rparen, '{': lbrace, '}': rbrace, '[': lbracket, ']': rbracket,
	';': semicolon, ',': comma, '@': at, '?': question, '~': Tilde,
}

func (s *scanner) fail(pos Pos, code, format string, args ...any) {
	panic(s.source.Errorf(pos, code, format, args...))
}

// require refuses a feature, named in the plural, that needs a newer JDK.
func (s *scanner) require(jdk int, pos Pos, feature string) {
	if s.level < jdk {
		s.fail(pos, "needs-jdk", "%[1]s are not supported in JDK %[2]d\n  (use JDK %[3]d to enable %[1]s)", feature, s.level, jdk)
	}
}

func (s *scanner) seek(pos Pos) {
	s.ch, s.next = 0, int(pos)
	s.advance()
}

func (s *scanner) advance() {
	text, previous := s.source.Text, s.ch
	s.pos = s.next
	if s.pos == len(text) {
		s.ch = endOfText
		return
	}
	s.ch, s.next = rune(text[s.pos]), s.pos+1
	switch {
	case s.ch >= utf8.RuneSelf:
		ch, size := utf8.DecodeRuneInString(text[s.pos:])
		if s.source.foreign { // so bytes that happen to spell a character of UTF-8 mean another
			ch, size = invalidByte, 1
		}
		s.ch, s.next = ch, s.pos+size
	case s.ch == '\\' && strings.HasPrefix(text[s.next:], "u") && previous != invalidByte && (previous != '\\' || !s.escaped()):
		s.unicodeEscape()
	}
}

// escaped reports whether an odd number of backslashes comes before the current character.
func (s *scanner) escaped() bool {
	before := s.source.Text[:s.pos]
	return (len(before)-len(strings.TrimRight(before, `\`)))%2 == 1
}

func (s *scanner) unicodeEscape() {
	digits := strings.TrimLeft(s.source.Text[s.next:], "u")
	code, err := strconv.ParseUint(digits[:min(4, len(digits))], 16, 16)
	if err != nil || len(digits) < 4 {
		s.fail(Pos(s.pos), "illegal-unicode-escape", "illegal unicode escape")
	}
	s.ch, s.next = rune(code), len(s.source.Text)-len(digits)+4
}

func (s *scanner) peekChar() rune {
	ahead := *s
	ahead.advance()
	return ahead.ch
}

func (s *scanner) acceptChar(ch rune) bool {
	if s.ch != ch {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) atLineEnd() bool { return s.ch == '\n' || s.ch == '\r' || s.ch == endOfText }

// scan returns the next lexeme.
func (s *scanner) scan() lexeme {
	s.skipSpace()
	l := lexeme{pos: Pos(s.pos)}
	switch ch := s.ch; {
	case ch == endOfText:
	case isIdentifierStart(ch):
		s.word(&l)
	case isDigit(ch) || ch == '.' && isDigit(s.peekChar()):
		s.number(&l)
	case ch == '"':
		s.stringLiteral(&l)
	case ch == '\'':
		s.charLiteral(&l)
	case ch >= 0 && ch < utf8.RuneSelf && separators[ch] != EOF:
		l.kind = separators[ch]
		s.advance()
	default:
		l.kind = s.operator()
	}
	l.end = Pos(s.pos)
	return l
}

func (s *scanner) skipSpace() {
	const controlZ = 0x1A        // DOS editors end a file with it
	const byteOrderMark = 0xFEFF // of a file that was joined to another
	for {
		switch s.ch {
		case ' ', '\t', '\f', '\n', '\r', controlZ, byteOrderMark:
			s.advance()
		case '/':
			if !s.skipComment() {
				return
			}
		default:
			return
		}
	}
}

func (s *scanner) skipComment() bool {
	start := Pos(s.pos)
	switch s.peekChar() {
	case '/':
		for !s.atLineEnd() {
			s.advance()
		}
		return true
	case '*':
		s.advance()
		s.advance()
		for s.ch != endOfText {
			star := s.ch == '*'
			s.advance()
			if star && s.acceptChar('/') {
				return true
			}
		}
		s.fail(start, "unclosed-comment", "unclosed comment")
	}
	return false
}

func (s *scanner) word(l *lexeme) {
	for isIdentifierStart(s.ch) || isIdentifierRest(s.ch) {
		s.advance()
	}
	l.text = s.source.Text[l.pos:s.pos]
	if strings.Contains(l.text, `\`) {
		l.text = s.translated(l.pos)
	}
	if l.kind = symbols[l.text]; l.kind == EOF {
		l.kind = Identifier
	}
}

// translated returns the text from start to the current character, with its Unicode escapes translated.
func (s *scanner) translated(start Pos) string {
	var text []rune
	again := *s
	for again.seek(start); again.pos < s.pos; again.advance() {
		text = append(text, again.ch)
	}
	return string(text)
}

// operator scans the longest operator or separator that begins here.
func (s *scanner) operator() Token {
	if strings.HasPrefix(s.source.Text[s.pos:], "...") {
		s.seek(Pos(s.pos + len("...")))
		return ellipsis
	}
	token, spelling := EOF, make([]byte, 0, 8)
	for s.ch > ' ' && s.ch < utf8.RuneSelf {
		spelling = append(spelling, byte(s.ch))
		longer, ok := symbols[string(spelling)]
		if !ok {
			break
		}
		token = longer
		s.advance()
	}
	if token == EOF {
		s.illegalCharacter()
	}
	return token
}

func (s *scanner) requireValidText() {
	if s.ch == invalidByte {
		s.fail(Pos(s.pos), "not-utf8", "unmappable character for encoding UTF-8\n"+
			"  (save the file as UTF-8, or name its encoding, as in --encoding GBK)")
	}
}

// skipBlock moves past the brace that closes the one just before start, without making lexemes.
func (s *scanner) skipBlock(start Pos) {
	s.seek(start)
	for depth := 1; depth > 0; {
		skipped := strings.IndexAny(s.source.Text[s.pos:], `{}"'/`)
		if skipped < 0 {
			s.fail(start, "premature-eof", "reached end of file while parsing")
		}
		s.seek(Pos(s.pos + skipped))
		switch s.scan().kind {
		case lbrace:
			depth++
		case rbrace:
			depth--
		}
	}
}

func isDigit(ch rune) bool { return ch >= '0' && ch <= '9' }

func isIdentifierStart(ch rune) bool {
	if ch < utf8.RuneSelf {
		return ch >= 'a' && ch <= 'z' || ch >= 'A' && ch <= 'Z' || ch == '_' || ch == '$'
	}
	return unicode.In(ch, unicode.Letter, unicode.Nl, unicode.Sc, unicode.Pc)
}

func isIdentifierRest(ch rune) bool {
	return isDigit(ch) || ch >= utf8.RuneSelf && unicode.In(ch, unicode.Nd, unicode.Mn, unicode.Mc)
}
