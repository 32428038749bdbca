package syntax

// typ parses any type but void.
func (p *parser) typ() Expr {
	if p.is(Void) {
		p.unexpected("void-not-allowed", "'void' type not allowed here")
	}
	return p.brackets(p.elementType())
}

// typeOrVoid parses what a method may return.
func (p *parser) typeOrVoid() Expr {
	if p.is(Void) {
		return &PrimitiveType{At: p.skip(), Kind: Void}
	}
	return p.typ()
}

// elementType parses a type without the brackets after it.
func (p *parser) elementType() Expr {
	p.annotations()
	if kind := p.tok.kind; kind.isPrimitive() {
		return &PrimitiveType{At: p.skip(), Kind: kind}
	}
	if !p.is(Identifier) {
		p.unexpected("illegal-start-of-type", "illegal start of type")
	}
	defer p.endChain(p.beginChain())
	t := p.withTypeArguments(p.ident())
	for p.is(dot) && (p.peek(1) == Identifier || p.peek(1) == at) {
		t = p.withTypeArguments(p.selection(t))
	}
	return t
}

// selection parses ".name".
func (p *parser) selection(x Expr) *Select {
	p.link()
	selection := &Select{At: p.expect(dot), X: x}
	p.annotations()
	selection.Name = p.name()
	return selection
}

func (p *parser) withTypeArguments(t Expr) Expr {
	if !p.is(Lt) {
		return t
	}
	generic := &GenericType{At: p.here(), Type: t}
	if p.peek(1) == Gt {
		p.skip()
		if p.peek(1) == lbracket {
			p.unexpected("diamond-array", "cannot create array with '<>'")
		} else if p.peek(1) != lparen {
			p.unexpected("illegal-start-of-type", "illegal start of type")
		}
		p.skip()
		return generic
	}
	generic.Args = p.typeArguments()
	return generic
}

// brackets wraps a type in an array type for each "[]" that follows.
func (p *parser) brackets(t Expr) Expr {
	for p.skipAnnotationsOnBrackets(); p.is(lbracket); p.skipAnnotationsOnBrackets() {
		t = p.arrayOf(t, p.skip())
		p.expect(rbracket)
	}
	return t
}

func (p *parser) skipAnnotationsOnBrackets() {
	if !p.is(at) {
		return
	}
	if next := p.peek(p.afterAnnotations(0)); next == lbracket || next == ellipsis {
		p.require(8, p.tok.pos, "type annotations")
		p.annotations()
	}
}

func (p *parser) arrayOf(element Expr, pos At) Expr {
	const maxDimensions = 255
	dimensions := 1
	for inner, ok := element.(*ArrayType); ok; inner, ok = inner.Element.(*ArrayType) {
		dimensions++
	}
	if dimensions > maxDimensions {
		p.fail(pos.Pos(), "too-many-dimensions", "array type has too many dimensions")
	}
	return &ArrayType{At: pos, Element: element}
}

// typeArguments parses <A, B> if it is there.
func (p *parser) typeArguments() []Expr {
	if !p.accept(Lt) {
		return nil
	}
	p.enter()
	args := separated(p, comma, p.typeArgument)
	p.leave()
	p.closeAngle()
	return args
}

func (p *parser) typeArgument() Expr {
	p.annotations()
	if !p.is(question) {
		return p.typ()
	}
	wildcard := &Wildcard{At: p.skip()}
	wildcard.Super = p.is(kwSuper)
	if p.accept(kwSuper) || p.accept(kwExtends) {
		wildcard.Bound = p.typ()
	}
	return wildcard
}

// closeAngle consumes one ">", which the scanner may have taken for the start of ">>" or ">=".
func (p *parser) closeAngle() {
	switch p.tok.kind {
	case Shr, Ushr, Ge, shrSet, ushrSet:
		p.tok.kind = symbols[p.tok.kind.String()[1:]]
		p.tok.pos++
		p.previousEnd = p.tok.pos
	default:
		p.expect(Gt)
	}
}

// typeParameters parses <T, U extends T> if it is there.
func (p *parser) typeParameters() []*TypeParam {
	if !p.accept(Lt) {
		return nil
	}
	params := separated(p, comma, p.typeParameter)
	p.closeAngle()
	return params
}

func (p *parser) typeParameter() *TypeParam {
	p.annotations()
	param := &TypeParam{At: p.here()}
	param.Name = p.name()
	if p.accept(kwExtends) {
		param.Bounds = separated(p, And, p.typ)
	}
	return param
}

// typesAfter parses a clause such as "throws A, B" if it is there.
func (p *parser) typesAfter(keyword Token) []Expr {
	if !p.accept(keyword) {
		return nil
	}
	return separated(p, comma, p.typ)
}

// variableType parses the type of a local variable, returning nil for var.
func (p *parser) variableType() Expr {
	if p.isWord(0, "var") && p.peek(1) == Identifier {
		p.require(21, p.tok.pos, "'var' declarations")
		p.skip()
		return nil
	}
	return p.typ()
}

func (p *parser) pattern() Expr {
	start := p.here()
	if !p.typeThen(0, lparen) {
		return &BindingPattern{At: start, Var: p.declarator(p.modifiers(), p.variableType())}
	}
	p.enter()
	defer p.leave()
	record := &RecordPattern{At: start, Type: p.typ()}
	record.Components = parenthesized(p, p.pattern)
	return record
}
