package check

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (m *methodInfo) checkedBody() *tree.Body {
	if m.body == nil {
		m.body = m.build()
		m.env.unanalysed = append(m.env.unanalysed, m)
	}
	return m.body
}

// declaredBody checks a method's or constructor's block. An implicit constructor has an empty one.
func (m *methodInfo) declaredBody() *tree.Body {
	e, body := m.env, &tree.Body{}
	for i, decl := range m.params {
		v := e.newLocal(decl, m.Params[i], parameter)
		body.Params, e = append(body.Params, v.Var), e.with(v)
	}
	block := &syntax.Block{At: syntax.At(m.pos), End: m.pos}
	if m.decl != nil {
		block = m.decl.Body()
	}
	if m.Name != class.Constructor || m.Owner == e.object {
		body.Block = e.block(block)
		return body
	}
	start, rest := e.startConstructor(block)
	stmts, _ := e.statements(rest)
	body.Block = &tree.Block{At: e.at(block.Pos()), Stmts: append(start, stmts...), End: e.at(block.End)}
	if m.assignsComponents() {
		for i, f := range e.class.components() {
			store := &tree.Assign{Typed: e.typed(m.pos, f.Type), Target: e.ownField(m.pos, f), Value: e.load(m.pos, body.Params[i])}
			body.Block.Stmts = append(body.Block.Stmts, &tree.Eval{At: store.At, X: store})
		}
	}
	return body
}

// assignsComponents reports whether this is a record's constructor that stores its parameters without saying so.
func (m *methodInfo) assignsComponents() bool {
	return m.Name == class.Constructor && m.Owner.Flags().Has(types.Record) && (m.decl == nil || m.decl.Compact)
}

// startConstructor returns the call of another constructor, with the initialisers if they follow it, and the statements that remain.
func (e *env) startConstructor(block *syntax.Block) (start []tree.Stmt, rest []syntax.Stmt) {
	x, rest := explicitConstructorCall(block), block.Stmts
	if x == nil {
		x = &syntax.ConstructorCall{At: block.At, Super: true}
	} else if rest = rest[1:]; x.Super && e.class.flags.Has(types.Enum) {
		e.errorf(x.Pos(), "call.to.super.not.allowed.in.enum.ctor", "call to super not allowed in enum constructor")
	}
	var call tree.Stmt
	hoisted := e.hoisting(x.Pos(), func() { call = e.constructorCall(x) })
	if start = slices.Concat(hoisted, []tree.Stmt{call}); x.Super {
		start = append(start, e.class.initialisation(false)...)
	}
	return start, rest
}

func explicitConstructorCall(block *syntax.Block) *syntax.ConstructorCall {
	if len(block.Stmts) > 0 {
		if first, ok := block.Stmts[0].(*syntax.ExprStmt); ok {
			call, _ := first.X.(*syntax.ConstructorCall)
			return call
		}
	}
	return nil
}

func (m *methodInfo) staticBody() *tree.Body {
	stmts, end := m.env.class.initialisation(true), m.env.at(m.pos)
	if len(stmts) > 0 {
		end = stmts[len(stmts)-1].Place()
		if block, ok := stmts[len(stmts)-1].(*tree.Block); ok {
			end = block.End
		}
	}
	return &tree.Body{Block: &tree.Block{At: m.env.at(m.pos), Stmts: stmts, End: end}}
}

// initialisation returns the field initialisers and initialiser blocks, static or not, in the order that they run.
func (c *classInfo) initialisation(static bool) []tree.Stmt {
	stmts := []tree.Stmt{}
	if static {
		stmts = mapped(c.decl.Constants, c.constantInitialiser)
	} else if c.instanceCode != nil {
		return c.instanceCode
	}
	for _, m := range c.decl.Members {
		if code, isStatic := c.initialises(m); code && isStatic == static {
			stmts = append(stmts, c.initialiser(m))
		}
	}
	if stmts = slices.DeleteFunc(stmts, func(s tree.Stmt) bool { return s == nil }); !static {
		c.instanceCode = stmts
	}
	return stmts
}

// initialiser checks a block or a field's value, once. It returns nil if there is nothing to run.
func (c *classInfo) initialiser(m syntax.Member) tree.Stmt {
	if decl, ok := m.(*syntax.VarDecl); ok {
		f := c.field(decl.Name)
		if c.program.fieldConstant(f) != nil && f.Flags.Has(types.Static) && c.Library {
			return nil // every use is folded; only the learner's own are stored, to be seen in the picture
		}
		return c.fieldInitialiser(f, func(e *env) tree.Expr { return e.initialiser(decl.Init, f.Type) })
	}
	if c.initialisers[m] == nil {
		if c.initialisers == nil {
			c.initialisers = map[syntax.Member]tree.Stmt{}
		}
		block := m.(*syntax.Initializer)
		checked := c.bodyEnv().inside(&member{start: block.Pos(), static: block.Static}).block(block.Body)
		c.initialisers[m], c.program.initialiserBlocks[checked] = checked, true
	}
	return c.initialisers[m]
}

func (c *classInfo) constantInitialiser(x *syntax.EnumConstant) tree.Stmt {
	f := c.field(x.Name)
	return c.fieldInitialiser(f, func(e *env) tree.Expr { return e.enumConstant(x, f) })
}

func (c *classInfo) fieldInitialiser(f *types.Field, check func(*env) tree.Expr) tree.Stmt {
	info := c.program.fields[f]
	if info.value != notStarted {
		return info.init
	}
	info.value = underWay
	e := c.bodyEnv().inside(&member{start: info.pos, static: f.Flags.Has(types.Static)})
	store := &tree.Assign{Typed: e.typed(info.pos, f.Type), Target: e.ownField(info.pos, f)}
	info.init = &tree.Eval{At: store.At, X: store}
	if hoisted := e.hoisting(info.pos, func() { store.Value = check(e) }); len(hoisted) > 0 {
		info.init = group(store.At, append(hoisted, info.init)...)
	}
	info.value, info.constant = done, constantOf(store.Value)
	return info.init
}

// fieldConstant returns the value of a constant variable (JLS 4.12.4), or nil.
func (p *Program) fieldConstant(f *types.Field) *tree.Const {
	info := p.fields[f]
	if !f.Flags.Has(types.Final) || info.decl == nil || !types.IsPrimitive(f.Type) && !isString(f.Type) {
		return nil
	}
	if info.value != notStarted {
		return info.constant
	}
	switch depth, ok := constantForm(info.decl.Init); {
	case ok && p.nesting > syntax.MaxNesting:
		infoOf(f.Owner).body.unsupported(info.pos, "so long a chain of constants that each depend on a later one")
	case ok:
		p.nesting += depth
		infoOf(f.Owner).fieldInitialiser(f, func(e *env) tree.Expr { return e.initialiser(info.decl.Init, f.Type) })
		p.nesting -= depth
	}
	return info.constant
}

// constantForm reports whether an expression is written as a constant one is, and how deep it is.
func constantForm(x syntax.Expr) (depth int, ok bool) {
	syntax.Descend()
	var parts []syntax.Expr
	switch x := x.(type) {
	case *syntax.Literal, *syntax.Ident:
	case *syntax.Select:
		parts = []syntax.Expr{x.X}
	case *syntax.Paren:
		parts = []syntax.Expr{x.X}
	case *syntax.Unary:
		parts = []syntax.Expr{x.X}
	case *syntax.Cast:
		parts = []syntax.Expr{x.X}
	case *syntax.Binary:
		parts = []syntax.Expr{x.X, x.Y}
	case *syntax.Conditional:
		parts = []syntax.Expr{x.Cond, x.Then, x.Else}
	default:
		return 0, false
	}
	for _, part := range parts {
		inner, ok := constantForm(part)
		if !ok {
			return 0, false
		}
		depth = max(depth, inner)
	}
	return depth + 1, true
}
