package check

import (
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (e *env) block(b *syntax.Block) *tree.Block {
	stmts, _ := e.statements(b.Stmts)
	return &tree.Block{At: e.at(b.Pos()), Stmts: stmts, End: e.at(b.End)}
}

// statements checks a sequence, and returns the env at its end.
func (e *env) statements(list []syntax.Stmt) ([]tree.Stmt, *env) {
	var checked []tree.Stmt
	for _, s := range list {
		if e.depth > maxInScope {
			e.unsupported(s.Pos(), "having so many variables in scope")
			break
		}
		if len(e.errors) >= maxErrors {
			break
		}
		var stmt tree.Stmt
		next := e
		hoisted := e.hoisting(s.Pos(), func() { stmt, next = e.statement(s) })
		if len(hoisted) > 0 && next == e {
			stmt, hoisted = group(stmt.Place(), append(hoisted, stmt)...), nil
		}
		checked, e = append(append(checked, hoisted...), stmt), next
	}
	return checked, e
}

// group makes a block that has no braces in the source.
func group(at tree.At, stmts ...tree.Stmt) *tree.Block {
	return &tree.Block{At: at, Stmts: stmts, End: at}
}

// nested checks the body of an if or a loop.
func (e *env) nested(s syntax.Stmt) tree.Stmt {
	stmts, _ := e.statements([]syntax.Stmt{s})
	if len(stmts) == 1 {
		return stmts[0]
	}
	return group(e.at(s.Pos()), stmts...)
}

// statement checks a statement, and returns the env for those after it.
func (e *env) statement(s syntax.Stmt) (tree.Stmt, *env) {
	syntax.Descend()
	e.breathe()
	switch s := s.(type) {
	case *syntax.VarDecl:
		return e.declare(s, plainLocal)
	case *syntax.ClassDecl:
		return group(e.at(s.Pos())), e.localClass(s)
	case *syntax.If:
		return e.ifStatement(s)
	case *syntax.While:
		return e.loop(s, &syntax.For{Cond: s.Cond, Body: s.Body})
	case *syntax.Do:
		return e.doLoop(s)
	case *syntax.For:
		return e.loop(s, s)
	}
	return e.closedStatement(s), e
}

// closedStatement checks a statement that can bring no name into the scope around it.
func (e *env) closedStatement(s syntax.Stmt) tree.Stmt {
	at := e.at(s.Pos())
	switch s := s.(type) {
	case *syntax.Block:
		return e.block(s)
	case *syntax.ExprStmt:
		return &tree.Eval{At: at, X: e.expr(s.X)}
	case *syntax.ForEach:
		return e.forEach(s)
	case *syntax.Labeled:
		return e.labeled(s)
	case *syntax.Switch:
		return e.switchStatement(s)
	case *syntax.Break:
		return e.breakStatement(s)
	case *syntax.Continue:
		return e.continueStatement(s)
	case *syntax.Yield:
		return e.yield(s)
	case *syntax.Return:
		return e.returnStatement(s)
	case *syntax.Throw:
		x := e.value(s.X)
		return &tree.Throw{At: at, X: e.assign(s.Pos(), e.trusted(x), e.lang("Throwable"), "")}
	case *syntax.Try:
		return e.try(s)
	case *syntax.Sync:
		lock := e.value(s.Lock)
		if types.IsPrimitive(lock.Type()) || lock.Type() == types.Null {
			e.unexpectedType(s.Pos(), "reference", lock.Type())
		}
		return &tree.Synchronized{At: at, Lock: lock, Body: e.block(s.Body)}
	case *syntax.Assert:
		return e.assert(s)
	}
	return group(at)
}

func (e *env) declare(decl *syntax.VarDecl, kind localKind) (*tree.Declare, *env) {
	var t types.Type
	if decl.Type != nil {
		t = e.resolveType(decl.Type)
	}
	v := e.newLocal(decl, t, kind)
	v.initialised = decl.Init != nil
	e = e.with(v)
	stmt := &tree.Declare{At: e.at(decl.Pos()), Var: v.Var}
	if t == nil {
		stmt.Init = e.inferVariable(decl, v)
	} else if decl.Init != nil {
		stmt.Init = e.initialiser(decl.Init, v.Type)
	}
	if v.Final && (types.IsPrimitive(v.Type) || isString(v.Type)) {
		v.constant = constantOf(stmt.Init)
	}
	return stmt, e
}

// inferVariable gives a variable declared with var the type of its initialiser.
func (e *env) inferVariable(decl *syntax.VarDecl, v *local) tree.Expr {
	var problem string
	switch unparen(decl.Init).(type) {
	case nil:
		problem = "cannot use 'var' on variable without initializer"
	case *syntax.ArrayInit:
		problem = "array initializer needs an explicit target-type"
	case *syntax.Lambda:
		problem = "lambda expression needs an explicit target-type"
	case *syntax.MethodRef:
		problem = "method reference needs an explicit target-type"
	default:
		x := e.expr(decl.Init)
		switch v.Type = types.Uncapture(x.Type()); v.Type {
		case types.Null:
			problem = "variable initializer is 'null'"
		case types.Void:
			problem = "variable initializer is 'void'"
		default:
			return e.coerce(x, v.Type)
		}
	}
	v.Type = types.Invalid
	return e.fail(decl.Pos(), "cant.infer.local.var.type", "cannot infer type for local variable %s\n  (%s)", decl.Name, problem)
}

func (e *env) localClass(decl *syntax.ClassDecl) *env {
	for s := e; s.entry != any(e.class); s = s.parent {
		if other, ok := s.entry.(localType); ok && other.name == decl.Name && !types.IsVariable(other.typ) {
			e.errorf(decl.Pos(), "already.defined", "class %s is already defined in %s", decl.Name, e.describeMember())
		}
	}
	c := e.declareNested(decl, true)
	c.outer = e.with(localType{decl.Name, c.Class})
	c.check()
	return c.outer
}

func (e *env) ifStatement(s *syntax.If) (tree.Stmt, *env) {
	stmt := &tree.If{At: e.at(s.Pos()), Cond: e.condition(s.Cond)}
	stmt.Then = e.knowing(stmt.Cond, true).nested(s.Then)
	if s.Else != nil {
		stmt.Else = e.knowing(stmt.Cond, false).nested(s.Else)
	}
	if _, binds := e.bindings[stmt.Cond]; binds {
		if afterThen := mayComplete(s.Then); afterThen != (s.Else == nil || mayComplete(s.Else)) {
			return stmt, e.knowing(stmt.Cond, afterThen)
		}
	}
	return stmt, e
}

func (e *env) returnStatement(s *syntax.Return) tree.Stmt {
	stmt, method := &tree.Return{At: e.at(s.Pos())}, e.methods[e.member.method]
	switch l := e.enclosingLambda(); {
	case e.findJump(func(j *jump) bool { return j.choice != nil }) != nil:
		e.errorf(s.Pos(), "return.outside.switch.expression", "attempting to return out of a switch expression")
	case l != nil && s.X != nil:
		l.results = append(l.results, result{e.operand(s.X), &stmt.Value})
	case l != nil:
	case method == nil:
		e.errorf(s.Pos(), "ret.outside.meth", "return outside method")
	case method.assignsComponents():
		e.errorf(s.Pos(), "invalid.canonical.constructor.in.record",
			"invalid compact constructor in record %s\n  (compact constructor must not have return statements)", e.class.Class)
	case s.X != nil && method.Result == types.Void && e.release == 7:
		e.errorf(s.X.Pos(), "incompatible.types", "cannot return a value from method whose result type is void")
	case s.X != nil && method.Result == types.Void:
		e.errorf(s.X.Pos(), "incompatible.types", "incompatible types: unexpected return value")
	case s.X != nil:
		stmt.Value = e.valueAs(s.X, method.Result)
	case method.Result != types.Void:
		e.errorf(s.Pos(), "incompatible.types", "incompatible types: missing return value")
	}
	return stmt
}

func (e *env) assert(s *syntax.Assert) tree.Stmt {
	stmt := &tree.Assert{At: e.at(s.Pos()), Cond: e.condition(s.Cond)}
	var args []operand
	if s.Detail != nil {
		args = []operand{e.ready(s.Detail.Pos(), e.value(s.Detail))}
	}
	stmt.Error = e.construct(s.Pos(), e.lang("AssertionError"), args...)
	return stmt
}

// construct makes an object that the language calls for.
func (e *env) construct(pos syntax.Pos, c *types.Class, args ...operand) tree.Expr {
	r := &request{env: e, pos: pos, namePos: pos, args: args}
	r.lookForConstructors(c, false, false)
	v := r.resolve()
	if v == nil {
		return e.invalid(pos)
	}
	return v.operand(func(c instantiated) tree.Expr { return e.newObject(pos, c, nil) }).finish(nil, "")
}
