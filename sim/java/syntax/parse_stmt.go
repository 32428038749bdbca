package syntax

func (p *parser) block() *Block {
	block := &Block{At: p.expect(lbrace), Stmts: p.statements()}
	if p.is(kwCase) || p.is(kwDefault) {
		p.unexpected("orphaned", "orphaned %s", p.tok.kind)
	}
	block.End = p.expect(rbrace).Pos()
	return block
}

// statements parses the contents of a block or of a case.
func (p *parser) statements() (stmts []Stmt) {
	for !p.is(rbrace) && !p.is(kwCase) && !p.is(kwDefault) && !p.is(EOF) {
		p.recovering(func() { stmts = p.blockStatement(stmts) })
	}
	return stmts
}

// blockStatement adds a statement, or what a declaration declares, to those before it.
func (p *parser) blockStatement(stmts []Stmt) []Stmt {
	if !p.atDeclaration() {
		return append(stmts, p.statement())
	}
	if p.is(Void) {
		p.unexpected("illegal-start-of-expression", "illegal start of expression")
	}
	modifiers := p.modifiers()
	if !p.atClass() {
		stmts = p.localVariables(stmts, modifiers)
		p.endStatement()
		return stmts
	}
	if p.is(kwEnum) || p.is(kwInterface) {
		p.require(21, p.tok.pos, "local enums and interfaces")
	}
	return append(stmts, p.class(modifiers))
}

func (p *parser) atDeclaration() bool {
	return p.is(kwAbstract) || p.is(kwStrictfp) || p.atClass() || !p.atYield() && p.atLocalVariable()
}

func (p *parser) localVariables(stmts []Stmt, modifiers Modifiers) []Stmt {
	t := p.variableType()
	for i, variable := range p.variables(modifiers, t) {
		if t == nil && i > 0 {
			p.fail(variable.Pos(), "var-not-allowed", "'var' is not allowed in a compound declaration")
		}
		stmts = append(stmts, variable)
	}
	return stmts
}

// body parses the statement that an if, a loop or a label governs. Its braces are not a further level of nesting.
func (p *parser) body() Stmt {
	switch {
	case p.is(lbrace):
		return p.block()
	case p.atClass():
		p.unexpected("declaration-not-allowed", "class, interface or enum declaration not allowed here")
	case p.atDeclaration():
		variable := p.declarator(p.modifiers(), p.variableType())
		p.fail(variable.Pos(), "declaration-not-allowed", "variable declaration not allowed here")
	}
	return p.statement()
}

func (p *parser) statement() Stmt {
	p.enter()
	defer p.leave()
	switch p.tok.kind {
	case lbrace:
		return p.block()
	case semicolon:
		return &Empty{At: p.skip()}
	case kwIf:
		return p.ifStatement()
	case kwWhile:
		return &While{At: p.skip(), Cond: p.condition(), Body: p.body()}
	case kwFor:
		return p.forStatement()
	case kwSwitch:
		return p.switchBlock(false)
	case kwSynchronized:
		return &Sync{At: p.skip(), Lock: p.condition(), Body: p.block()}
	case kwTry:
		return p.tryStatement()
	case kwElse:
		p.unexpected("else-without-if", "'else' without 'if'")
	case kwCatch, kwFinally:
		p.unexpected("without-try", "'%s' without 'try'", p.tok.kind)
	case Identifier:
		if p.peek(1) == colon {
			labeled := &Labeled{At: p.here(), Label: p.name()}
			p.skip()
			labeled.Body = p.body()
			return labeled
		}
	}
	stmt := p.simpleStatement()
	p.endStatement()
	return stmt
}

// simpleStatement parses a statement that ends with a semicolon, up to that semicolon.
func (p *parser) simpleStatement() Stmt {
	switch p.tok.kind {
	case kwDo:
		loop := &Do{At: p.skip(), Body: p.body()}
		p.expect(kwWhile)
		loop.Cond = p.condition()
		return loop
	case kwBreak:
		return &Break{At: p.skip(), Label: p.label()}
	case kwContinue:
		return &Continue{At: p.skip(), Label: p.label()}
	case kwReturn:
		return &Return{At: p.skip(), X: p.exprUnless(semicolon)}
	case kwThrow:
		return &Throw{At: p.skip(), X: p.expr()}
	case kwAssert:
		assert := &Assert{At: p.skip(), Cond: p.expr()}
		if p.accept(colon) {
			assert.Detail = p.expr()
		}
		return assert
	}
	if p.atYield() {
		return &Yield{At: p.skip(), X: p.expr()}
	}
	return p.expressionStatement()
}

func (p *parser) label() string {
	if !p.is(Identifier) {
		return ""
	}
	return p.name()
}

func (p *parser) exprUnless(next Token) Expr {
	if p.is(next) {
		return nil
	}
	return p.expr()
}

func (p *parser) expressionStatement() Stmt {
	stmt := &ExprStmt{At: p.here(), X: p.expr()}
	if !IsStatementExpression(stmt.X) {
		p.fail(stmt.X.Pos(), "not-a-statement", "not a statement")
	}
	return stmt
}

// IsStatementExpression reports whether an expression may stand as a statement.
func IsStatementExpression(x Expr) bool {
	switch x := x.(type) {
	case *Assign, *Call, *ConstructorCall, *New:
		return true
	case *Unary:
		return x.Op == Inc || x.Op == Dec
	}
	return false
}

// ifStatement parses a chain of else-ifs in a loop, since it does not look nested to its author.
func (p *parser) ifStatement() Stmt {
	defer func(depth int) { p.depth = depth }(p.depth)
	var first Stmt
	for next := &first; ; p.descend() {
		branch := &If{At: p.skip(), Cond: p.condition(), Then: p.body()}
		*next, next = branch, &branch.Else
		if !p.accept(kwElse) {
			return first
		}
		if !p.is(kwIf) {
			branch.Else = p.body()
			return first
		}
	}
}

func (p *parser) forStatement() Stmt {
	loop := &For{At: p.skip()}
	p.expect(lparen)
	if p.atLocalVariable() {
		loop.Init = p.localVariables(nil, p.modifiers())
		if variable := loop.Init[0].(*VarDecl); len(loop.Init) == 1 && variable.Init == nil && p.accept(colon) {
			each := &ForEach{At: loop.At, Var: variable, X: p.expr()}
			p.expect(rparen)
			each.Body = p.body()
			return each
		}
	} else if !p.is(semicolon) {
		loop.Init = separated(p, comma, p.expressionStatement)
	}
	p.expect(semicolon)
	loop.Cond = p.exprUnless(semicolon)
	p.expect(semicolon)
	if !p.is(rparen) {
		loop.Update = separated(p, comma, p.expressionStatement)
	}
	p.expect(rparen)
	loop.Body = p.body()
	return loop
}

func (p *parser) tryStatement() Stmt {
	try := &Try{At: p.skip()}
	if p.accept(lparen) {
		try.Resources = []Node{p.resource()}
		for p.accept(semicolon) && !p.is(rparen) {
			try.Resources = append(try.Resources, p.resource())
		}
		p.expect(rparen)
	}
	try.Body = p.block()
	for p.is(kwCatch) {
		try.Catches = append(try.Catches, &Catch{At: p.skip(), Param: p.catchParameter(), Body: p.block()})
	}
	if p.accept(kwFinally) {
		try.Finally = p.block()
	} else if try.Catches == nil && try.Resources == nil {
		p.fail(try.Pos(), "try-without-catch", "'try' without 'catch', 'finally' or resource declarations")
	}
	return try
}

func (p *parser) resource() Node {
	if p.atVariable(0) {
		variable := p.declarator(p.modifiers(), p.variableType())
		p.expect(Set)
		variable.Init = p.expr()
		return variable
	}
	x := p.expr()
	switch x.(type) {
	case *Ident, *Select, *This:
		p.require(21, x.Pos(), "variables in try-with-resources")
	default:
		p.fail(x.Pos(), "illegal-resource", "the try-with-resources resource must either be a variable declaration "+
			"or an expression denoting a reference to a final or effectively final variable")
	}
	return x
}

func (p *parser) catchParameter() *VarDecl {
	p.expect(lparen)
	modifiers, start := p.modifiers(), p.here()
	types := separated(p, Or, p.typ)
	t := types[0]
	if len(types) > 1 {
		t = &UnionType{At: start, Types: types}
	}
	param := p.declarator(modifiers, t)
	p.expect(rparen)
	return param
}
