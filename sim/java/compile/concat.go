package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
)

const concatClass = "java.lang.Concat"

// concat joins values into a string. A JDK's own classes are compiled to use a builder in every release.
func (g *generator) concat(parts []tree.Expr) {
	if g.Release < 21 || g.owner.Library {
		g.concatInBuilder(parts)
		return
	}
	const maxParts = 200 // as in javac, a longer chain is joined piece by piece
	var held []types.Type
	base := len(g.operands)
	for i, part := range parts {
		if held = append(held, g.concatPart(part)); len(held) == maxParts || i == len(parts)-1 {
			g.invoke(g.joiner(held))
			held, g.operands = []types.Type{g.Class(stringClass)}, g.operands[:base]
		}
		g.holding(types.KindOf(held[len(held)-1]))
	}
}

// concatPart pushes a value as a String, a char or a long, and returns which.
func (g *generator) concatPart(part tree.Expr) types.Type {
	g.value(part)
	_, isConstant := part.(*tree.Const)
	switch t := part.Type(); {
	case t == types.Char:
		return t
	case types.IsIntegral(t):
		g.convert(kindOf(part), class.Long)
		return types.Long
	case types.IsPrimitive(t):
		g.invoke(g.libraryMethod(stringClass, "valueOf", "("+types.Descriptor(t)+")"))
	case !isConstant || t == types.Null:
		g.invoke(g.libraryMethod(concatClass, "text", "("))
	}
	return g.Class(stringClass)
}

// joiner returns the hidden method that joins parts of these types. It stands for what invokedynamic links.
func (g *generator) joiner(parts []types.Type) *class.Method {
	text := g.Class(stringClass)
	method := newMethod(g.owner.Class, "makeConcat", parts, text, class.Static|hidden)
	key := g.owner.Name + method.Descriptor
	if known := g.joiners[key]; known != nil {
		return known
	}
	g.joiners[key] = method
	g.setBody(method, g.owner, func(m *generator) {
		var params []*types.Var
		for _, t := range parts {
			params = append(params, temporary(t))
		}
		whole := temporary(text)
		m.declareParams(append(params, whole)...)
		m.typed(class.Const, class.Long)
		for _, param := range params {
			m.load(param)
			m.invoke(m.libraryMethod(concatClass, "measure", "(J"+types.Descriptor(param.Type)))
		}
		m.invoke(m.libraryMethod(concatClass, "allocate", "("))
		m.store(whole)
		m.pushInt(0)
		for _, param := range params {
			m.load(whole)
			m.load(param)
			m.invoke(m.libraryMethod(concatClass, "put", "(I"+stringDescriptor+types.Descriptor(param.Type)))
		}
		m.op(class.Pop)
		m.load(whole)
		m.typed(class.Return, class.Reference)
	})
	return method
}

func (g *generator) concatInBuilder(parts []tree.Expr) {
	g.classOp(class.New, g.find(builderClass))
	g.op(class.Dup)
	g.invoke(g.libraryMethod(builderClass, class.Constructor, "()"))
	if isCurrent(parts[0]) {
		g.op(class.Swap)
	}
	g.holding(class.Reference)
	for _, part := range parts {
		g.value(part)
		g.invoke(g.libraryMethod(builderClass, "append", "("+appendedAs(part.Type())+")"))
	}
	g.invoke(g.libraryMethod(builderClass, "toString", "()"))
}

// isCurrent recognises the left side of +=, which is on the stack before the builder is.
func isCurrent(e tree.Expr) bool {
	if cast, ok := e.(*tree.Cast); ok {
		return isCurrent(cast.X)
	}
	_, ok := e.(*tree.Current)
	return ok
}

// appendedAs returns the descriptor of the parameter through which a value is appended.
func appendedAs(t types.Type) string {
	switch descriptor := types.Descriptor(t); {
	case t == types.Byte, t == types.Short:
		return class.Int.Descriptor()
	case types.KindOf(t) != class.Reference, descriptor == stringDescriptor:
		return descriptor
	}
	return objectDescriptor
}
