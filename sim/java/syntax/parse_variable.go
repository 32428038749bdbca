package syntax

var modifierFlags = [tokenCount]Flags{
	kwPublic: Public, kwProtected: Protected, kwPrivate: Private, kwAbstract: Abstract, kwStatic: Static,
	kwFinal: Final, kwTransient: Transient, kwVolatile: Volatile, kwSynchronized: Synchronized,
	kwNative: Native, kwStrictfp: Strictfp, kwDefault: Default,
}

func (p *parser) modifiers() (modifiers Modifiers) {
	for {
		modifiers.Annotations = append(modifiers.Annotations, p.annotations()...)
		flag, lexemes := p.modifier()
		switch {
		case flag == 0:
			return modifiers
		case modifiers.Flags.Has(flag):
			p.unexpected("repeated-modifier", "repeated modifier")
		case flag.Has(Sealed | NonSealed):
			p.require(21, p.tok.pos, "sealed classes")
		}
		modifiers.Flags |= flag
		for range lexemes {
			p.skip()
		}
	}
}

// modifier returns the modifier that begins here, if any, and how many lexemes spell it.
func (p *parser) modifier() (flag Flags, lexemes int) {
	switch {
	case p.isWord(0, "sealed") && (p.peek(1) == kwClass || p.peek(1) == kwInterface || modifierFlags[p.peek(1)] != 0):
		return Sealed, 1
	case p.isWord(0, "non") && p.peek(1) == Sub && p.isWord(2, "sealed"):
		return NonSealed, 3
	}
	return modifierFlags[p.tok.kind], 1
}

func (p *parser) annotations() (annotations []*Annotation) {
	for p.is(at) && p.peek(1) != kwInterface {
		annotations = append(annotations, p.annotation())
	}
	return annotations
}

func (p *parser) annotation() *Annotation {
	p.enter()
	defer p.leave()
	annotation := &Annotation{At: p.skip(), Type: p.qualifiedName()}
	if p.is(lparen) {
		annotation.Args = parenthesized(p, p.annotationArgument)
	}
	return annotation
}

func (p *parser) annotationArgument() Expr {
	if p.is(Identifier) && p.peek(1) == Set {
		return &Assign{Target: p.ident(), At: p.skip(), Op: Set, Value: p.annotationValue()}
	}
	return p.annotationValue()
}

func (p *parser) annotationValue() Expr {
	switch p.tok.kind {
	case at:
		return p.annotation()
	case lbrace:
		return p.arrayInit(p.annotationValue)
	}
	return p.conditional()
}

// variables parses "a = 1, b[]" after a type.
func (p *parser) variables(modifiers Modifiers, t Expr) []*VarDecl {
	return separated(p, comma, func() *VarDecl {
		variable := p.declarator(modifiers, t)
		if p.accept(Set) {
			variable.Init = p.initializer()
		}
		return variable
	})
}

// declarator parses a variable's name and any brackets after it.
func (p *parser) declarator(modifiers Modifiers, t Expr) *VarDecl {
	variable := &VarDecl{At: p.here(), Modifiers: modifiers, Name: p.name()}
	if t != nil {
		variable.Type = p.brackets(t)
	} else if p.is(lbracket) {
		p.fail(variable.Pos(), "var-not-allowed", "'var' is not allowed as an element type of an array")
	}
	return variable
}

func (p *parser) parameters() (receiver *VarDecl, params []*VarDecl) {
	params = parenthesized(p, p.parameter)
	for i, param := range params {
		if param.Varargs && i < len(params)-1 {
			p.fail(param.Pos(), "varargs-not-last", "varargs parameter must be the last parameter")
		} else if param.Name == "this" && i > 0 {
			p.fail(param.Pos(), "this-as-name", "as of release 8, 'this' is allowed as the parameter name for the receiver type only")
		}
	}
	if len(params) > 0 && params[0].Name == "this" {
		return params[0], params[1:]
	}
	return nil, params
}

func (p *parser) parameter() *VarDecl {
	modifiers, t := p.modifiers(), p.typ()
	if p.is(Identifier) && p.peek(1) == dot && p.peek(2) == kwThis { // an inner class's constructor names it Outer.this
		p.skip()
		p.skip()
	}
	if p.is(kwThis) && p.level >= 8 {
		return &VarDecl{At: p.skip(), Type: t, Name: "this"}
	}
	return p.parameterOf(modifiers, t)
}

func (p *parser) parameterOf(modifiers Modifiers, t Expr) *VarDecl {
	varargs := p.is(ellipsis)
	if varargs {
		t = p.arrayOf(t, p.skip())
	}
	param := p.declarator(modifiers, t)
	param.Varargs = varargs
	return param
}
