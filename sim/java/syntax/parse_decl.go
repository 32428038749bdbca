package syntax

import (
	"slices"
	"strings"
	"sync"
)

// files parses a file, or several that have been pasted one after another. A
// package or an import after a class begins the next, if a class follows it in turn.
func (p *parser) files() *File {
	first := p.file()
	for last := first; !p.is(EOF); last = last.Next {
		start := p.tok.pos
		if last.Next = p.file(); last.Next.Classes == nil {
			p.ahead = nil
			p.begin(start)
			p.classExpected()
		}
	}
	return first
}

func (p *parser) file() *File {
	file := &File{Source: p.source}
	if p.accept(kwPackage) {
		file.Package = strings.Join(separated(p, dot, p.name), ".")
		p.endStatement()
	}
	for !p.is(EOF) && (file.Classes == nil || !p.is(kwPackage) && !p.is(kwImport)) {
		switch {
		case p.is(semicolon) && p.peek(1) == kwImport && file.Classes == nil && p.level >= 21:
			p.unexpected("extraneous-semicolon", "extraneous semicolon")
		case p.accept(semicolon):
		case p.is(kwImport):
			file.Imports = append(file.Imports, p.importDeclaration())
		default:
			file.Classes = append(file.Classes, p.class(p.modifiers()))
		}
	}
	return file
}

func (p *parser) importDeclaration() *Import {
	imported := &Import{At: p.skip(), Static: p.accept(kwStatic), Name: p.qualifiedName()}
	if _, simple := imported.Name.(*Ident); simple || p.is(dot) {
		p.expect(dot)
		if imported.OnDemand = p.accept(Mul); !imported.OnDemand {
			p.expected(quoted(Identifier))
		}
	}
	p.endStatement()
	return imported
}

func (p *parser) qualifiedName() Expr {
	defer p.endChain(p.beginChain())
	var name Expr = p.ident()
	for p.is(dot) && p.peek(1) == Identifier {
		name = p.selection(name)
	}
	return name
}

func (p *parser) class(modifiers Modifiers) *ClassDecl {
	class := &ClassDecl{At: p.here(), Modifiers: modifiers, Kind: p.classKind(), Name: p.name()}
	if p.level >= 21 && slices.Contains([]string{"var", "yield", "record", "sealed", "permits"}, class.Name) {
		p.fail(class.Pos(), "restricted-type-name", "'%s' not allowed here", class.Name)
	}
	if class.Kind != Enum {
		class.TypeParams = p.typeParameters()
	}
	if class.Kind == Record {
		class.Components = parenthesized(p, p.parameter)
	}
	if class.Kind == Class && p.accept(kwExtends) {
		class.Extends = p.typ()
	}
	if class.Kind == Interface {
		class.Implements = p.typesAfter(kwExtends)
	} else {
		class.Implements = p.typesAfter(kwImplements)
	}
	if p.isWord(0, "permits") {
		p.require(21, p.skip().Pos(), "sealed classes")
		class.Permits = separated(p, comma, p.typ)
	}
	p.classBody(class)
	return class
}

func (p *parser) classKind() ClassKind {
	switch {
	case p.accept(kwClass):
		return Class
	case p.accept(kwInterface):
		return Interface
	case p.accept(kwEnum):
		return Enum
	case p.accept(at):
		p.expect(kwInterface)
		return AnnotationType
	case p.atRecord():
		p.require(21, p.skip().Pos(), "records")
	default:
		p.classExpected()
	}
	return Record
}

func (p *parser) anonymousClass() *ClassDecl {
	class := &ClassDecl{At: p.here()}
	p.classBody(class)
	return class
}

func (p *parser) classBody(class *ClassDecl) {
	p.enter()
	defer p.leave()
	p.expect(lbrace)
	if class.Kind == Enum {
		p.enumConstants(class)
	}
	for !p.is(rbrace) {
		if !p.accept(semicolon) {
			p.classMember(class)
		}
	}
	class.End = p.skip().Pos()
}

func (p *parser) enumConstants(class *ClassDecl) {
	for more := !p.accept(comma); more && !p.is(semicolon) && !p.is(rbrace); more = p.accept(comma) {
		constant := &EnumConstant{Modifiers: Modifiers{Annotations: p.annotations()}, At: p.here(), Name: p.name()}
		if p.is(lparen) {
			constant.Args = p.arguments()
		}
		if p.is(lbrace) {
			constant.Body = p.anonymousClass()
		}
		class.Constants = append(class.Constants, constant)
	}
	if !p.is(rbrace) && !p.accept(semicolon) {
		p.expected("',', '}', or ';'")
	}
}

func (p *parser) classMember(class *ClassDecl) {
	start, modifiers := p.here(), p.modifiers()
	switch {
	case p.atClass():
		class.Members = append(class.Members, p.class(modifiers))
	case p.is(lbrace) && modifiers.Flags&^Static == 0:
		if class.Kind == Interface {
			p.unexpected("initializer-not-allowed", "initializers not allowed in interfaces")
		}
		class.Members = append(class.Members, &Initializer{At: start, Static: modifiers.Flags.Has(Static), Body: p.block()})
	default:
		p.methodOrFields(class, modifiers)
	}
}

func (p *parser) methodOrFields(class *ClassDecl, modifiers Modifiers) {
	typeParams := p.typeParameters()
	compact := class.Kind == Record && p.peek(1) == lbrace
	var t Expr
	if p.is(Identifier) && (p.peek(1) == lparen || compact) {
		if p.tok.text != class.Name || class.Kind == Interface {
			p.unexpected("return-type-required", "invalid method declaration; return type required")
		}
	} else if p.level >= 21 && p.isWord(0, "var") && p.peek(1) == Identifier {
		p.unexpected("var-not-allowed", "'var' is not allowed here")
	} else {
		t = p.typeOrVoid()
	}
	primitive, _ := t.(*PrimitiveType)
	if t == nil || typeParams != nil || p.peek(1) == lparen || primitive != nil && primitive.Kind == Void {
		method := &MethodDecl{At: p.here(), Modifiers: modifiers, TypeParams: typeParams, Result: t, Name: p.name(), Compact: compact}
		p.methodRest(class, method)
		class.Members = append(class.Members, method)
		return
	}
	for _, field := range p.variables(modifiers, t) {
		if field.Init == nil && class.Kind == Interface {
			p.unexpected("expected", "%s expected", "=")
		}
		class.Members = append(class.Members, field)
	}
	p.endStatement()
}

// methodRest parses what follows a method's name.
func (p *parser) methodRest(class *ClassDecl, method *MethodDecl) {
	if class.Kind == Interface {
		p.requireInterfaceMethod(method)
	}
	if !method.Compact {
		method.Receiver, method.Params = p.parameters()
	}
	if method.Result != nil {
		method.Result = p.brackets(method.Result)
	}
	method.Throws = p.typesAfter(kwThrows)
	if class.Kind == AnnotationType && p.accept(kwDefault) {
		method.Default = p.annotationValue()
	}
	switch method.HasBody = p.is(lbrace); {
	case !method.HasBody && p.level >= 21 && !p.is(semicolon):
		p.expected("'{' or ';'")
	case !method.HasBody:
		p.expect(semicolon)
	case p.lazy:
		method.parseBody = p.postponeBlock()
	default:
		method.body = p.block()
	}
}

func (p *parser) requireInterfaceMethod(method *MethodDecl) {
	switch {
	case method.Flags.Has(Private):
		p.require(21, method.Pos(), "private interface methods")
	case method.Flags.Has(Default):
		p.require(8, method.Pos(), "default methods")
	case method.Flags.Has(Static):
		p.require(8, method.Pos(), "static interface methods")
	}
}

// postponeBlock skips a block and returns the function that parses it.
func (p *parser) postponeBlock() func() *Block {
	source, level, start := p.source, p.level, p.tok.pos
	p.skipBlock(p.tok.end)
	p.ahead = p.ahead[:0]
	p.skip()
	return sync.OnceValue(func() *Block { return newParser(source, level, start).block() })
}
