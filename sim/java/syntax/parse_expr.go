package syntax

// precedence says how tightly each binary operator binds; it is 0 for other tokens.
var precedence = [tokenCount]int8{
	OrOr: 1, AndAnd: 2, Or: 3, Xor: 4, And: 5,
	Eq: 6, Ne: 6,
	Lt: 7, Le: 7, Gt: 7, Ge: 7, kwInstanceof: 7,
	Shl: 8, Shr: 8, Ushr: 8,
	Add: 9, Sub: 9,
	Mul: 10, Div: 10, Rem: 10,
}

func (p *parser) expr() Expr {
	p.enter()
	defer p.leave()
	if p.atLambda() {
		return p.lambda()
	}
	x := p.conditional()
	op := p.tok.kind
	if op < Set || op > ushrSet {
		return x
	}
	if op != Set {
		op -= addSet - Add
	}
	return &Assign{At: p.skip(), Op: op, Target: x, Value: p.expr()}
}

func (p *parser) conditional() Expr {
	x := p.binary(1)
	if !p.is(question) {
		return x
	}
	choice := &Conditional{At: p.skip(), Cond: x, Then: p.expr()}
	p.expect(colon)
	p.enter()
	defer p.leave()
	if p.atLambda() {
		choice.Else = p.lambda()
	} else {
		choice.Else = p.conditional()
	}
	return choice
}

// binary parses operands joined by operators of at least the given precedence.
func (p *parser) binary(least int8) Expr {
	outer := p.beginChain()
	x := p.unary()
	for op := p.tok.kind; precedence[op] >= least; op = p.tok.kind {
		pos := p.skip()
		if op == kwInstanceof {
			x = &InstanceOf{At: pos, X: x, Test: p.typeTest()}
		} else if y := p.binary(precedence[op] + 1); op == Add && joinStrings(x, y) {
			continue
		} else {
			x = &Binary{At: pos, Op: op, X: x, Y: y}
		}
		p.link()
	}
	p.endChain(outer)
	return x
}

// joinStrings appends y to the literal that x ends with, if both are strings. A long text is then one node.
func joinStrings(x, y Expr) bool {
	if sum, ok := x.(*Binary); ok && sum.Op == Add {
		x = sum.Y
	}
	left, _ := x.(*Literal)
	right, _ := y.(*Literal)
	if left == nil || right == nil || left.Kind != StringLit || right.Kind != StringLit {
		return false
	}
	left.Text = append(left.Text, right.Text...)
	return true
}

func (p *parser) typeTest() Expr {
	if !p.atPattern() {
		return p.typ()
	}
	p.require(21, p.tok.pos, "patterns in instanceof")
	return p.pattern()
}

func (p *parser) unary() Expr {
	switch op := p.tok.kind; {
	case op == Sub && p.atDecimalInteger(1):
		return p.literal(p.skip(), true)
	case op == Add, op == Sub, op == Not, op == Tilde, op == Inc, op == Dec:
		return &Unary{At: p.skip(), Op: op, X: p.operand()}
	case op == lparen && p.atCast():
		return p.cast()
	}
	outer := p.beginChain()
	x := p.suffixes(p.primary())
	for op := p.tok.kind; op == Inc || op == Dec; op = p.tok.kind {
		p.link()
		x = &Unary{At: p.skip(), Op: op, X: x, Postfix: true}
	}
	p.endChain(outer)
	return x
}

func (p *parser) atDecimalInteger(i int) bool {
	return (p.peek(i) == IntLit || p.peek(i) == LongLit) && p.lookahead(i).text[0] != '0'
}

// operand parses what follows a prefix operator or a cast.
func (p *parser) operand() Expr {
	p.enter()
	defer p.leave()
	return p.unary()
}

func (p *parser) cast() Expr {
	cast := &Cast{At: p.skip()}
	start := p.here()
	types := separated(p, And, p.typ)
	if cast.Type = types[0]; len(types) > 1 {
		p.require(8, start.Pos(), "intersection types in casts")
		cast.Type = &IntersectionType{At: start, Types: types}
	}
	p.expect(rparen)
	if _, primitive := cast.Type.(*PrimitiveType); !primitive && p.atLambda() {
		cast.X = p.expr()
	} else {
		cast.X = p.operand()
	}
	return cast
}

func (p *parser) lambda() Expr {
	lambda := &Lambda{}
	if p.is(lparen) {
		forms := map[int]bool{}
		lambda.Params = parenthesized(p, func() *VarDecl {
			start := p.tok.pos
			param := p.lambdaParameter()
			if forms[lambdaForm(param, start)] = true; len(forms) > 1 {
				p.fail(param.Pos(), "mixed-lambda-parameters", "invalid lambda parameter declaration\n  (give all the parameters a type, or none)")
			}
			return param
		})
	} else {
		lambda.Params = []*VarDecl{p.lambdaParameter()}
	}
	lambda.At = p.expect(arrow)
	p.require(8, lambda.Pos(), "lambda expressions")
	if p.is(lbrace) {
		lambda.Body = p.block()
	} else {
		lambda.Body = p.expr()
	}
	return lambda
}

// lambdaForm numbers the ways of declaring a parameter that begins at start: by a type, by var, or by its name alone.
func lambdaForm(param *VarDecl, start Pos) int {
	switch {
	case param.Type != nil:
		return 0
	case param.Pos() != start:
		return 1
	}
	return 2
}

func (p *parser) lambdaParameter() *VarDecl {
	if p.isWord(0, "_") && p.level == 8 {
		p.unexpected("underscore", "'_' used as an identifier\n  (use of '_' as an identifier is forbidden for lambda parameters)")
	}
	if next := p.peek(1); p.is(Identifier) && (next == comma || next == rparen || next == arrow) {
		return p.declarator(Modifiers{}, nil)
	}
	return p.parameterOf(p.modifiers(), p.variableType())
}
