package syntax

func (p *parser) primary() Expr {
	switch kind := p.tok.kind; {
	case kind.isLiteral():
		return p.literal(p.here(), false)
	case kind == lparen:
		return &Paren{At: p.here(), X: p.condition()}
	case kind == kwThis, kind == kwSuper, kind == Lt:
		return p.thisOrSuper(p.here(), nil, p.typeArguments())
	case kind == kwNew:
		return p.creation(nil)
	case kind == kwSwitch:
		p.require(21, p.tok.pos, "switch expressions")
		s := p.switchBlock(true)
		return &SwitchExpr{At: s.At, Selector: s.Selector, Cases: s.Cases, End: s.End}
	case p.atTypeOperand():
		return p.typeOperand()
	case kind != Identifier:
		p.unexpected("illegal-start-of-expression", "illegal start of expression")
	}
	ident := p.ident()
	if p.is(lparen) {
		return &Call{At: p.here(), NamePos: ident.Pos(), Name: ident.Name, Args: p.arguments()}
	}
	return ident
}

// condition parses an expression in parentheses.
func (p *parser) condition() Expr {
	p.expect(lparen)
	x := p.expr()
	p.expect(rparen)
	return x
}

func (p *parser) arguments() []Expr { return parenthesized(p, p.expr) }

func (p *parser) literal(start At, negative bool) *Literal {
	literal := &Literal{At: start, Kind: p.tok.kind}
	switch literal.Kind {
	case IntLit, LongLit:
		literal.Int = p.integerValue(&p.tok, negative)
	case FloatLit, DoubleLit:
		literal.Float = p.floatValue(&p.tok)
	case CharLit:
		literal.Int = int64(p.tok.chars[0])
	case StringLit:
		literal.Text = p.tok.chars
	}
	p.skip()
	return literal
}

// typeOperand parses the type in int[].class or List<T>::new.
func (p *parser) typeOperand() Expr {
	t := p.typeOrVoid()
	if !p.is(colonColon) && (!p.is(dot) || p.peek(1) != kwClass) {
		p.unexpected("expected", "%s expected", "'.class'")
	}
	return t
}

// thisOrSuper parses one of the two keywords, and the arguments if it calls a constructor.
func (p *parser) thisOrSuper(pos At, qualifier Expr, typeArgs []Expr) Expr {
	super := p.is(kwSuper)
	if !super && !p.is(kwThis) || typeArgs != nil && p.peek(1) != lparen {
		p.fail(pos.Pos(), "illegal-start-of-expression", "illegal start of expression")
	}
	p.skip()
	switch {
	case p.is(lparen) && (super || qualifier == nil):
		return &ConstructorCall{At: p.here(), Super: super, Outer: qualifier, TypeArgs: typeArgs, Args: p.arguments()}
	case !super:
		return &This{At: pos, Qualifier: qualifier}
	case !p.is(dot) && !p.is(colonColon):
		p.expected(quoted(dot))
	}
	return &Super{At: pos, Qualifier: qualifier}
}

// suffixes parses the selections, calls, indexes and method references after an operand.
func (p *parser) suffixes(x Expr) Expr {
	for {
		switch p.tok.kind {
		case dot:
			x = p.member(x)
		case lbracket:
			x = &Index{At: p.skip(), X: x, Index: p.expr()}
			p.expect(rbracket)
		case colonColon:
			x = p.methodReference(x)
		default:
			return x
		}
		p.link()
	}
}

// member parses a dot and what follows it.
func (p *parser) member(x Expr) Expr {
	pos := p.skip()
	typeArgs := p.typeArguments()
	switch {
	case p.is(kwThis), p.is(kwSuper):
		return p.thisOrSuper(pos, x, typeArgs)
	case p.is(kwNew):
		return p.creation(x)
	case p.accept(kwClass):
		return &ClassLit{At: pos, Type: x}
	}
	name := p.name()
	if p.is(lparen) || typeArgs != nil {
		return &Call{At: p.here(), X: x, NamePos: pos.Pos(), Name: name, TypeArgs: typeArgs, Args: p.arguments()}
	}
	return &Select{At: pos, X: x, Name: name}
}

func (p *parser) methodReference(x Expr) Expr {
	p.require(8, p.skip().Pos(), "method references")
	reference := &MethodRef{At: At(Start(x)), X: x, TypeArgs: p.typeArguments(), Name: "new"}
	if !p.accept(kwNew) {
		reference.Name = p.name()
	}
	return reference
}

func (p *parser) creation(outer Expr) Expr {
	creation := &New{At: p.skip(), Outer: outer, TypeArgs: p.typeArguments()}
	if !p.is(Identifier) && !p.is(at) && !p.tok.kind.isPrimitive() {
		p.expected(quoted(Identifier))
	}
	creation.Type = p.elementType()
	_, primitive := creation.Type.(*PrimitiveType)
	switch {
	case primitive || (p.is(lbracket) || p.is(at)) && outer == nil:
		return p.arrayCreation(creation.At, creation.Type)
	case !p.is(lparen):
		p.unexpected("expected", "%s expected", "'(' or '['")
	}
	creation.Args = p.arguments()
	if p.is(lbrace) {
		if generic, ok := creation.Type.(*GenericType); ok && generic.Args == nil {
			p.require(21, generic.Pos(), "anonymous classes with '<>'")
		}
		creation.Body = p.anonymousClass()
	}
	return creation
}

func (p *parser) arrayCreation(start At, element Expr) Expr {
	array := &NewArray{At: start, Type: element}
	if p.skipAnnotationsOnBrackets(); !p.is(lbracket) {
		p.expected(quoted(lbracket))
	}
	for ; p.is(lbracket) && p.peek(1) != rbracket; p.skipAnnotationsOnBrackets() {
		array.Type = p.arrayOf(array.Type, p.skip())
		array.Lengths = append(array.Lengths, p.expr())
		p.expect(rbracket)
	}
	array.Type = p.brackets(array.Type)
	switch {
	case array.Lengths == nil && p.is(lbrace):
		array.Init = p.arrayInit(p.initializer)
	case array.Lengths == nil:
		p.unexpected("array-dimension-missing", "array dimension missing")
	case p.is(lbrace):
		p.unexpected("array-dimension-and-initializer", "array creation with both dimension expression and initialization is illegal")
	}
	return array
}

// initializer parses what follows the "=" of a declaration.
func (p *parser) initializer() Expr {
	if p.is(lbrace) {
		return p.arrayInit(p.initializer)
	}
	return p.expr()
}

func (p *parser) arrayInit(element func() Expr) *ArrayInit {
	p.enter()
	defer p.leave()
	init := &ArrayInit{At: p.expect(lbrace)}
	for more := !p.accept(comma); more && !p.is(rbrace); more = p.accept(comma) {
		init.Elements = append(init.Elements, element())
	}
	p.expect(rbrace)
	return init
}
