package syntax

import "strings"

// The parser goes on after an error only where it can be sure of its footing: after a semicolon
// that is missing at the end of a line, and after a faulty statement. An error in a token, or one
// that suggests a lost brace, ends it, since all that followed would be its echoes.

const maxErrors = 100

// endStatement expects a semicolon, and takes the end of a line in its place.
func (p *parser) endStatement() {
	if !p.recovers || p.is(semicolon) || p.is(EOF) || !p.startsLine() || len(p.errors) >= maxErrors {
		p.expect(semicolon)
		return
	}
	p.errors = append(p.errors, p.source.Errorf(p.previousEnd, "expected", "%s expected", quoted(semicolon)))
}

func (p *parser) startsLine() bool {
	return strings.ContainsAny(p.source.Text[p.previousEnd:p.tok.pos], "\r\n")
}

// recovering parses one statement. If that fails, it notes the error and skips to the next.
func (p *parser) recovering(parse func()) {
	start, braces, nesting, depth := p.tok.pos, p.braces, p.nesting, p.depth
	defer func() {
		if p.faulty == nil || p.tok.pos == start || len(p.errors) >= maxErrors {
			p.faulty = nil
			return
		}
		p.errors, p.faulty, p.nesting, p.depth = append(p.errors, recover().(*Error)), nil, nesting, depth
		p.skipStatement(braces)
	}()
	parse()
}

// skipStatement moves to the next line that begins a statement within that many braces, or to their end.
func (p *parser) skipStatement(braces int) {
	for ended := false; !p.is(EOF) && p.braces >= braces; p.skip() {
		goesOn := p.is(kwElse) || p.is(kwCatch) || p.is(kwFinally) || p.is(rparen) || p.is(lbrace)
		if p.braces == braces && (p.is(rbrace) || ended && p.startsLine() && !goesOn) {
			return
		}
		ended = p.is(semicolon) || p.is(rbrace)
	}
}

// fail reports an error in the grammar, from which a statement may recover.
func (p *parser) fail(pos Pos, code, format string, args ...any) {
	err := p.source.Errorf(pos, code, format, args...)
	if p.recovers && !p.is(EOF) {
		p.faulty = err
	}
	panic(err)
}
