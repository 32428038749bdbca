package compile

import (
	"cmp"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
	"heaplab/sim/java/check/types"
	"heaplab/sim/order"
)

func (g *generator) switchStatement(s *tree.Switch) {
	defer g.endScope(g.beginScope())
	g.breakable(s, func(c *context) {
		entries := make([]label, len(s.Cases))
		otherwise := &c.exit
		if i := slices.IndexFunc(s.Cases, func(c *tree.Case) bool { return c.Default }); i >= 0 {
			otherwise = &entries[i]
		}
		if s.Temp != nil {
			g.tryInTurn(s, entries, otherwise)
			g.cases(s, entries, false)
			return
		}
		g.value(s.Selector)
		dispatch, reached := g.here(), g.alive
		g.branch(class.Instr{Op: class.Switch}, otherwise)
		g.cases(s, entries, reached)
		if reached {
			g.code.Instrs[dispatch].Cases = jumpTable(s, entries)
		}
	})
}

// tryInTurn chooses a case of a switch on strings or patterns.
func (g *generator) tryInTurn(s *tree.Switch, entries []label, otherwise *label) {
	g.declare(s.Temp)
	g.value(s.Selector)
	g.store(s.Temp)
	g.pushInt(0)
	g.spill(class.Int) // javac's case number, which overwrites whatever the slot held
	for i, c := range s.Cases {
		if c.Test != nil {
			g.jumpWhen(c.Test, true, &entries[i])
		}
	}
	g.jump(otherwise)
}

// cases writes the bodies of a switch. Those with keys are reached if its jump table is.
func (g *generator) cases(s *tree.Switch, entries []label, byKey bool) {
	for i, c := range s.Cases {
		g.bind(&entries[i])
		g.alive = g.alive || byKey && len(c.Keys) > 0
		g.statements(c.Body)
	}
}

func jumpTable(s *tree.Switch, entries []label) (table []class.Case) {
	for i, c := range s.Cases {
		for _, key := range c.Keys {
			table = append(table, class.Case{Key: key, Target: entries[i].target})
		}
	}
	order.Sort(table, func(a, b class.Case) int { return cmp.Compare(a.Key, b.Key) })
	return table
}

// switchExpr first parks the operands below it in slots if it contains a
// try statement, since catching an exception empties the operand stack.
func (g *generator) switchExpr(e *tree.SwitchExpr) {
	if !containsTry(e.Switch) || len(g.operands) == 0 {
		g.switchStatement(e.Switch)
		return
	}
	defer g.endScope(g.beginScope())
	operands := g.operands
	var parked []*types.Var
	for _, kind := range slices.Backward(operands) {
		parked = append(parked, g.spill(kind))
	}
	slices.Reverse(parked)
	g.operands = nil
	g.switchStatement(e.Switch)
	g.operands = operands
	g.loadAll(append(parked, g.spill(types.KindOf(e.Type()))))
}

func (g *generator) yield(s *tree.Yield) {
	defer g.endScope(g.beginScope())
	g.value(s.Value)
	saved := g.saveFromFinally(s.Target, types.KindOf(s.Value.Type()))
	g.leave(s.Target, func(target *context) {
		if saved != nil {
			g.load(saved)
		}
		g.jump(&target.exit)
	})
}

func containsTry(s tree.Stmt) bool {
	switch s := s.(type) {
	case *tree.Try:
		return true
	case *tree.Block:
		return slices.ContainsFunc(s.Stmts, containsTry)
	case *tree.If:
		return containsTry(s.Then) || containsTry(s.Else)
	case *tree.Loop:
		return containsTry(s.Body)
	case *tree.Labeled:
		return containsTry(s.Body)
	case *tree.Synchronized:
		return containsTry(s.Body)
	case *tree.Switch:
		return slices.ContainsFunc(s.Cases, func(c *tree.Case) bool { return slices.ContainsFunc(c.Body, containsTry) })
	}
	return false
}
