package syntax

// switchBlock parses a switch statement, or a switch expression if it has a value.
func (p *parser) switchBlock(hasValue bool) *Switch {
	s := &Switch{At: p.skip(), Selector: p.condition()}
	p.expect(lbrace)
	for !p.is(rbrace) {
		c := p.switchCase(hasValue)
		if len(s.Cases) > 0 && c.Arrow != s.Cases[0].Arrow {
			p.fail(c.Pos(), "mixed-case-kinds", "different case kinds used in the switch")
		}
		s.Cases = append(s.Cases, c)
	}
	s.End = p.skip().Pos()
	return s
}

func (p *parser) switchCase(hasValue bool) *Case {
	c := &Case{At: p.here()}
	switch {
	case p.accept(kwDefault):
		c.Default = true
	case p.accept(kwCase):
		p.caseLabels(c)
	default:
		p.unexpected("expected", "%s expected", "case, default, or '}'")
	}
	if c.Arrow = p.is(arrow); c.Arrow {
		p.require(21, p.skip().Pos(), "switch rules")
		c.Body = []Stmt{p.switchRule(hasValue)}
	} else {
		p.expect(colon)
		c.Body = p.statements()
	}
	return c
}

func (p *parser) caseLabels(c *Case) {
	for {
		switch {
		case c.Labels != nil && p.accept(kwDefault):
			c.Default = true
		case p.atPattern():
			p.require(21, p.tok.pos, "patterns in switch statements")
			c.Labels = append(c.Labels, p.pattern())
		default:
			c.Labels = append(c.Labels, p.conditional())
		}
		if !p.is(comma) {
			break
		}
		p.require(21, p.skip().Pos(), "multiple case labels")
	}
	if p.isWord(0, "when") {
		if p.skip(); !IsPattern(c.Labels[len(c.Labels)-1]) {
			p.unexpected("guard-not-allowed", "guards are only allowed for case with a pattern")
		}
		c.Guard = p.conditional()
	}
}

// switchRule parses what follows a case's arrow.
func (p *parser) switchRule(hasValue bool) Stmt {
	if p.is(lbrace) || p.is(kwThrow) {
		return p.body()
	}
	var stmt Stmt
	if hasValue {
		stmt = &Yield{At: p.here(), X: p.expr()}
	} else {
		stmt = p.expressionStatement()
	}
	p.expect(semicolon)
	return stmt
}

// IsPattern tells a pattern from the constant or the type that could stand in its place.
func IsPattern(x Expr) bool {
	switch x.(type) {
	case *BindingPattern, *RecordPattern:
		return true
	}
	return false
}
