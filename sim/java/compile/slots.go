package compile

import (
	"heaplab/sim/class"
	"heaplab/sim/java/check/types"
)

// slots hands out local slots as javac does: each variable takes the next free
// one, and a scope's end frees its slots without clearing them.
type slots struct {
	next    int
	of      map[*types.Var]*local
	inScope []*local
}

// A local is a variable that has a slot.
type local struct {
	*types.Var
	slot  int
	start int // the instruction after its first assignment, or unassigned
}

const unassigned = -1

// A scope remembers what was allocated when it began.
type scope struct{ next, locals int }

func temporary(t types.Type) *types.Var { return &types.Var{Type: t, Synthetic: true} }

func (g *generator) beginScope() scope { return scope{g.slots.next, len(g.slots.inScope)} }

func (g *generator) endScope(s scope) {
	for _, l := range g.slots.inScope[s.locals:] {
		if !l.Synthetic && l.start != unassigned {
			g.code.Locals = append(g.code.Locals, class.Local{Name: l.Name, Descriptor: types.Descriptor(l.Type), Slot: l.slot, Start: l.start, End: g.here()})
		}
	}
	g.slots.next, g.slots.inScope = s.next, g.slots.inScope[:s.locals]
}

func (g *generator) declare(variable *types.Var) *local {
	l := &local{Var: variable, slot: g.slots.next, start: unassigned}
	g.slots.of[variable] = l
	g.slots.inScope = append(g.slots.inScope, l)
	g.slots.next += types.KindOf(variable.Type).Slots()
	g.code.MaxLocals = max(g.code.MaxLocals, g.slots.next)
	return l
}

func (g *generator) declareParams(params ...*types.Var) {
	for _, param := range params {
		g.declare(param).start = 0
	}
}

// spill moves the top value into a new hidden slot.
func (g *generator) spill(kind class.Kind) *types.Var {
	temp := temporary(types.Primitive(kind))
	g.declare(temp)
	g.store(temp)
	return temp
}

func (g *generator) store(variable *types.Var) {
	l := g.slots.of[variable]
	g.slotOp(class.Store, l)
	if l.start == unassigned {
		l.start = g.here()
	}
}

// load pushes a variable from its slot, or from the field in which this class has captured it.
func (g *generator) load(variable *types.Var) {
	if l := g.slots.of[variable]; l != nil {
		g.slotOp(class.Load, l)
		return
	}
	captured := g.owner.captures[variable]
	if captured == nil {
		panic(g.compiled.String() + " has no variable " + variable.Name)
	}
	g.loadThis()
	g.getField(captured)
}

func (g *generator) loadAll(variables []*types.Var) {
	for _, variable := range variables {
		g.load(variable)
	}
}

func (g *generator) loadThis() { g.typed(class.Load, class.Reference) }

func (g *generator) slotOp(op class.Op, l *local) {
	g.emit(class.Instr{Op: op, Kind: types.KindOf(l.Type).Computational(), Slot: l.slot})
}
