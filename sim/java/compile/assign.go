package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/tree"
)

// address pushes what it takes to reach a variable, and returns how many slots that fills.
func (g *generator) address(variable tree.Expr) int {
	switch e := variable.(type) {
	case *tree.Field:
		if !g.field(e.Field).Flags.Has(class.Static) {
			g.expr(e.Target)
			return 1
		}
		if e.Target != nil {
			g.effect(e.Target)
		}
	case *tree.Index:
		g.expr(e.Array)
		g.expr(e.Index)
		return 2
	}
	return 0
}

// read replaces a variable's address with its value.
func (g *generator) read(variable tree.Expr) {
	switch e := variable.(type) {
	case *tree.Local:
		g.load(e.Var)
	case *tree.Field:
		g.getField(g.field(e.Field))
	case *tree.Index:
		g.emit(class.Instr{Op: class.ArrayLoad, Kind: kindOf(e)})
	}
}

// write stores the top value at the address below it.
func (g *generator) write(variable tree.Expr) {
	switch e := variable.(type) {
	case *tree.Local:
		g.store(e.Var)
	case *tree.Field:
		g.putField(g.field(e.Field))
	case *tree.Index:
		g.emit(class.Instr{Op: class.ArrayStore, Kind: kindOf(e)})
	default:
		panic("unknown variable")
	}
}

func (g *generator) assign(e *tree.Assign, needed bool) {
	address := g.address(e.Target)
	g.value(e.Value)
	if needed {
		g.dupUnder(kindOf(e.Target), address)
	}
	g.write(e.Target)
	if made, ok := e.Value.(*tree.New); ok && made.Constant != nil {
		g.afterEnumConstant(made.Constant)
	}
}

func (g *generator) update(e *tree.Update, needed bool) {
	kind := kindOf(e.Target)
	address := g.address(e.Target)
	if address > 0 {
		g.op([]class.Op{1: class.Dup, 2: class.Dup2}[address])
	}
	g.read(e.Target)
	if needed && e.Postfix {
		g.dupUnder(kind, address)
	}
	g.value(e.Value)
	if needed && !e.Postfix {
		g.dupUnder(kind, address)
	}
	g.write(e.Target)
}

func (g *generator) increment(e *tree.Increment, needed bool) {
	if needed && e.Postfix {
		g.load(e.Var)
	}
	g.emit(class.Instr{Op: class.Increment, Slot: g.slots.of[e.Var].slot, Value: int64(e.By)})
	if needed && !e.Postfix {
		g.load(e.Var)
	}
}
