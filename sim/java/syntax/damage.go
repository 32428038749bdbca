package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Plain returns the ASCII that a character from a web page, a word processor or an input method stands for.
// It is "" for a character that cannot be seen.
func Plain(r rune) (plain string, ok bool) {
	switch {
	case r <= unicode.MaxASCII:
		return "", false
	case r >= '！' && r <= '～':
		return string(r - '！' + '!'), true
	case unicode.IsSpace(r):
		return " ", true
	case unicode.Is(unicode.Cf, r):
		return "", true
	case unicode.Is(unicode.Pd, r):
		return "-", true
	}
	plain, ok = map[rune]string{'“': `"`, '”': `"`, '‘': "'", '’': "'", '。': ".", '【': "[", '】': "]", '《': "<", '》': ">", '−': "-", '…': "..."}[r]
	return plain, ok
}

// illegalCharacter reports the current character, and says where it is likely to have come from.
func (s *scanner) illegalCharacter() {
	s.requireValidText()
	shown := string(s.ch)
	switch {
	case s.level == 7:
		shown = fmt.Sprintf(`\%d`, s.ch)
	case s.ch <= ' ' || s.ch > '~':
		shown = fmt.Sprintf(`'\u%04x'`, utf16.AppendRune(nil, s.ch)[0])
	default:
		shown = "'" + shown + "'"
	}
	const heading = "illegal character: %s"
	switch plain, isOdd := Plain(s.ch); {
	case s.ch == 0:
		s.fail(Pos(s.pos), "not-utf8", heading+"\n  (if the file is UTF-16 without a byte order mark, name its encoding, as in --encoding UTF-16LE)", shown)
	case s.ch == '`':
		s.fail(Pos(s.pos), "markdown-fence", heading+"\n  (backquotes are Markdown, not Java: keep only the code between the fences)", shown)
	case isOdd && strings.TrimSpace(plain) == "":
		s.fail(Pos(s.pos), "odd-space", heading+"\n  (it is a non-breaking, wide or invisible space, as web pages have: use plain spaces)", shown)
	case isOdd:
		s.fail(Pos(s.pos), "odd-character", heading+"\n  (%s is a typographic or full-width character: type %s in its place)", shown, string(s.ch), plain)
	}
	s.fail(Pos(s.pos), "illegal-character", heading, shown)
}

// classExpected reports what stands at the top of a file and is no class.
func (p *parser) classExpected() {
	kinds := "class, interface, or enum"
	if p.level >= 21 {
		kinds = "class, interface, enum, or record"
	}
	if p.ch == 0 { // UTF-16 has one beside each letter
		p.illegalCharacter()
	}
	if strings.Contains(p.source.Text[p.tok.pos:], "\n```") {
		p.unexpected("markdown-fence", "%s expected\n  (this is Markdown, not Java: keep only the code between the fences)", kinds)
	}
	if p.is(IntLit) || p.is(DoubleLit) {
		p.unexpected("line-numbers", "%s expected\n  (if the lines were copied with their numbers, remove the numbers)", kinds)
	}
	p.unexpected("class-expected", "%s expected", kinds)
}
