package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

func (g *generator) statements(stmts []tree.Stmt) {
	for _, s := range stmts {
		g.statement(s)
	}
}

// stopAt makes the next instruction a place where stepping by line halts.
func (g *generator) stopAt(at tree.At) { g.place, g.stop = at, g.alive }

func (g *generator) statement(s tree.Stmt) {
	syntax.Descend()
	if declaration, ok := s.(*tree.Declare); ok {
		g.declaration(declaration) // even if unreachable: a later case of a switch may use the variable
		return
	}
	if !g.alive {
		return
	}
	switch s := s.(type) {
	case *tree.Block:
		g.block(s)
	case *tree.Labeled:
		g.breakable(s, func(*context) { g.statement(s.Body) })
	case *tree.Loop:
		g.loop(s)
	case *tree.Try:
		g.try(s)
	case *tree.Break:
		g.place, g.stop = s.At, !s.Implicit
		g.leave(s.Target, func(target *context) { g.jump(&target.exit) })
	default:
		g.stopAt(s.Place())
		g.action(s)
	}
	g.stop = false
}

// action writes a statement at whose start stepping halts.
func (g *generator) action(s tree.Stmt) {
	switch s := s.(type) {
	case *tree.Eval:
		g.stop = !definesConstant(s.X)
		g.effect(s.X)
	case *tree.ConstructorCall:
		g.constructorCall(s)
	case *tree.If:
		g.ifStatement(s)
	case *tree.Switch:
		g.switchStatement(s)
	case *tree.Continue:
		g.leave(s.Target, func(target *context) { g.jump(&target.next) })
	case *tree.Yield:
		g.yield(s)
	case *tree.Return:
		g.returnStatement(s)
	case *tree.Throw:
		g.value(s.X)
		g.place = s.At
		g.op(class.Throw)
	case *tree.Synchronized:
		g.synchronized(s)
	case *tree.Assert:
		g.assert(s)
	default:
		panic("unknown statement")
	}
}

// definesConstant recognises the store of a static constant, for which a JVM runs no code.
func definesConstant(e tree.Expr) bool {
	store, ok := e.(*tree.Assign)
	if !ok {
		return false
	}
	field, isField := store.Target.(*tree.Field)
	_, isConstant := store.Value.(*tree.Const)
	return isField && isConstant && field.Field.Flags.Has(types.Static) && field.Field.Flags.Has(types.Final)
}

func (g *generator) block(b *tree.Block) {
	defer g.endScope(g.beginScope())
	g.statements(b.Stmts)
}

func (g *generator) declaration(s *tree.Declare) {
	g.declare(s.Var)
	if s.Init == nil {
		return
	}
	g.place = s.At
	if !s.Var.Synthetic && !g.isLoopHeader(s.At) {
		g.stopAt(s.At)
	}
	g.value(s.Init)
	g.store(s.Var)
}

// isLoopHeader recognises the variable of a for-each, which is set in a round that has had its stop.
func (g *generator) isLoopHeader(at tree.At) bool {
	if len(g.contexts) == 0 {
		return false
	}
	loop, ok := g.contexts[len(g.contexts)-1].target.(*tree.Loop)
	return ok && loop.At == at
}

func (g *generator) ifStatement(s *tree.If) {
	var otherwise, end label
	g.jumpWhen(s.Cond, false, &otherwise)
	g.statement(s.Then)
	if s.Else != nil {
		g.jump(&end)
	}
	g.bind(&otherwise)
	if s.Else != nil {
		g.statement(s.Else)
	}
	g.bind(&end)
}

// loop gives the header one stop a round: at the initialiser and then at the
// step if the loop has both, or else at the condition.
func (g *generator) loop(s *tree.Loop) {
	defer g.endScope(g.beginScope())
	stopsAtTest := len(s.Init) == 0 || len(s.Step) == 0 || s.Cond == nil
	g.header(s.Init, !stopsAtTest || s.Cond == nil)
	g.breakable(s, func(loop *context) {
		var top label
		g.bind(&top)
		if s.BodyFirst {
			g.statement(s.Body)
			g.bind(&loop.next)
			g.stopAt(s.Cond.Place())
			g.jumpWhen(s.Cond, true, &top)
			return
		}
		if s.Cond != nil {
			g.place, g.stop = s.Cond.Place(), stopsAtTest
			g.jumpWhen(s.Cond, false, &loop.exit)
		}
		untested := g.here() == top.target
		g.statement(s.Body)
		g.bind(&loop.next)
		g.header(s.Step, !stopsAtTest || untested)
		if untested && len(s.Step) == 0 && g.here() == top.target {
			g.stopAt(s.At)
		}
		g.jump(&top)
	})
}

// header writes a loop's initialisers or steps, with at most one stop.
func (g *generator) header(stmts []tree.Stmt, stops bool) {
	start := g.here()
	g.statements(stmts)
	for i := start; i < g.here(); i++ {
		g.code.Instrs[i].Stop = stops && i == start
	}
}

func (g *generator) returnStatement(s *tree.Return) {
	defer g.endScope(g.beginScope())
	var saved *types.Var
	if s.Value != nil {
		g.value(s.Value)
		saved = g.saveFromFinally(nil, types.KindOf(s.Value.Type()))
	}
	g.leave(nil, func(*context) {
		g.place = s.At
		if saved != nil {
			g.load(saved)
		}
		g.typed(class.Return, g.compiled.Result)
	})
}

func (g *generator) assert(s *tree.Assert) {
	var passed label
	g.classOp(class.ConstClass, g.erase(g.owner.declared.Outermost()))
	g.invoke(g.libraryMethod("java.lang.Class", "desiredAssertionStatus", "()"))
	g.jumpIf(class.Int, class.Equal, &passed)
	g.jumpWhen(s.Cond, true, &passed)
	g.value(s.Error)
	g.op(class.Throw)
	g.bind(&passed)
}
