package syntax

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"heaplab/sim/lookalike"
)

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
	switch plain, isOdd := lookalike.Plain(s.ch); {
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
