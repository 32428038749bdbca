package syntax

// The functions here tell constructs apart that begin alike. They count
// lexemes from the current one and consume none.

// noType is what afterType returns where no type begins. The lexeme at it is the current one.
const noType = 0

// afterType returns the index of the lexeme that follows the type at index i.
func (p *parser) afterType(i int) int {
	i = p.afterAnnotations(i)
	if p.peek(i).isPrimitive() || p.peek(i) == Void {
		return p.afterBrackets(i + 1)
	}
	for p.peek(i) == Identifier {
		if i++; p.peek(i) == Lt {
			if i = p.afterTypeArguments(i); i == noType {
				break
			}
		}
		if p.peek(i) != dot || p.peek(p.afterAnnotations(i+1)) != Identifier {
			return p.afterBrackets(i)
		}
		i = p.afterAnnotations(i + 1)
	}
	return noType
}

func (p *parser) afterBrackets(i int) int {
	for next := p.afterAnnotations(i); p.peek(next) == lbracket && p.peek(next+1) == rbracket; next = p.afterAnnotations(i) {
		i = next + 2
	}
	return i
}

func (p *parser) afterAnnotations(i int) int {
	for p.peek(i) == at && p.peek(i+1) == Identifier {
		for i += 2; p.peek(i) == dot && p.peek(i+1) == Identifier; {
			i += 2
		}
		for open := 0; p.peek(i) == lparen && open == 0 || open > 0 && p.peek(i) != EOF; i++ {
			if p.peek(i) == lparen {
				open++
			} else if p.peek(i) == rparen {
				open--
			}
		}
	}
	return i
}

func (p *parser) afterTypeArguments(i int) int {
	for open := 0; ; i++ {
		switch kind := p.peek(i); kind {
		case Lt:
			if open++; open > MaxNesting {
				p.tooDeep(p.lookahead(i).pos)
			}
		case Gt, Shr, Ushr:
			if open -= len(kind.String()); open == 0 {
				return i + 1
			} else if open < 0 {
				return noType
			}
		case at:
			i = max(i, p.afterAnnotations(i)-1)
		case Identifier, dot, comma, question, kwExtends, kwSuper, lbracket, rbracket:
		default:
			if !kind.isPrimitive() {
				return noType
			}
		}
	}
}

// typeThen reports whether a type begins at index i and the given token follows it.
func (p *parser) typeThen(i int, next Token) bool {
	end := p.afterType(i)
	return end != noType && p.peek(end) == next
}

// atVariable reports whether the declaration of a variable begins at index i.
func (p *parser) atVariable(i int) bool {
	return p.peek(i) == kwFinal || p.peek(i) == at || p.typeThen(i, Identifier)
}

// atLocalVariable also takes "int 5" and "List<T> = x" for declarations, to say what they lack.
func (p *parser) atLocalVariable() bool {
	if p.atVariable(0) {
		return true
	}
	end := p.afterType(0)
	return end != noType && p.peek(end-1) != Identifier && p.peek(end) != dot && p.peek(end) != colonColon
}

// atTypeOperand reports whether an expression begins with something that can only be a type, as in int[].class.
func (p *parser) atTypeOperand() bool {
	end := p.afterType(0)
	if end == noType || p.peek(end-1) == Identifier {
		return false
	}
	return !p.is(Identifier) || p.peek(end-1) == rbracket || p.peek(end) == colonColon
}

func (p *parser) atLambda() bool {
	if !p.is(lparen) {
		return p.is(Identifier) && p.peek(1) == arrow
	}
	switch {
	case p.peek(1) == rparen:
		return p.peek(2) == arrow
	case p.peek(1) == Identifier && p.peek(2) == rparen:
		return p.peek(3) == arrow
	case p.peek(1) == Identifier && p.peek(2) == comma:
		return true
	}
	return p.atVariable(p.afterAnnotations(1)) || p.typeThen(1, ellipsis)
}

func (p *parser) atCast() bool {
	end := p.afterType(1)
	for end != noType && p.peek(end) == And {
		end = p.afterType(end + 1)
	}
	if end == noType || p.peek(end) != rparen {
		return false
	}
	if p.peek(end-1) != Identifier {
		return true
	}
	switch next := p.peek(end + 1); next {
	case Identifier, lparen, Not, Tilde, kwThis, kwSuper, kwNew, kwSwitch, Void:
		return true
	default:
		return next.isLiteral() || next.isPrimitive()
	}
}

func (p *parser) atPattern() bool {
	return p.atVariable(p.afterAnnotations(0)) || p.typeThen(0, lparen)
}

func (p *parser) atRecord() bool {
	return p.isWord(0, "record") && p.peek(1) == Identifier && (p.peek(2) == lparen || p.peek(2) == Lt)
}

func (p *parser) atClass() bool {
	return p.is(kwClass) || p.is(kwInterface) || p.is(kwEnum) || p.is(at) && p.peek(1) == kwInterface || p.atRecord()
}

// atYield tells a yield statement from a use of a variable or method named yield.
func (p *parser) atYield() bool {
	if p.level < 21 || !p.isWord(0, "yield") {
		return false
	}
	switch next := p.peek(1); next {
	case Inc, Dec:
		return p.peek(2) != semicolon
	case lparen:
		return p.peek(2) != rparen || p.peek(3) == arrow
	default:
		return next != dot && next != lbracket && next != colon && (next < Set || next > ushrSet)
	}
}
