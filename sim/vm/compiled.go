package vm

import (
	"math"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/jit"
)

// Compiled code is a copy of a routine in which a few ops have been exchanged, and whose
// stack maps are smaller. An inlined call still gets a frame, but runs a copy that was made
// for that one call. So stack traces, stepping and handlers need not know of compilers,
// and a frame changes tier by changing which copy it runs.

// compiled carries out a plan. A run that is replayed gets the code that it had before.
func (l *linker) compiled(plan *jit.Plan) *routine {
	key := plan.Key()
	if l.byPlan[key] == nil {
		l.byPlan[key] = l.specialize(plan.Root, plan.Tier)
	}
	return l.byPlan[key]
}

func (l *linker) specialize(body *jit.Body, tier jit.Tier) *routine {
	source := l.routine(body.Method)
	l.link(source)
	r := *source
	r.tier, r.profiling = tier, tier == jit.C1Profiling
	r.ops, r.points = slices.Clone(source.ops), slices.Clone(source.points)
	r.entry = &r.ops[0]
	for i := range r.ops {
		o := &r.ops[i]
		o.code = l.stops.codeOf(&source.ops[i])
		r.points[i].dropDead(body.Live, r.code.MaxLocals)
		switch at := r.decidingInstr(i); {
		case o.isBranch() && !r.profiling:
			o.recode(opIf)
			if ways, pruned := body.Ways[at]; pruned {
				o.guard(ways, r.points[i].inverted)
			}
		case o.isCall() && body.Inlined[at] != nil:
			l.inline(o, body.Inlined[at], tier)
		case body.Sites[at] == nil || body.Sites[at].Outcome != jit.Removed:
		case o.code == opNew:
			o.code = opNewScalar
		case o.code == opNewArray:
			o.code = opNewScalarArray
		}
	}
	for i := 1; i < len(r.ops) && tier == jit.C2; i++ {
		r.skipEmptyLoop(&r.ops[i-1], &r.ops[i])
	}
	l.stops.add(&r)
	return &r
}

// skipEmptyLoop sends the counter of a loop that does nothing but count straight to its limit.
func (r *routine) skipEmptyLoop(step, test *op) {
	counter := test.b
	isEmpty := (test.code == opIf || test.code == opGuard) && test.j == -1 && test.c != counter && test.k < math.MaxInt32
	if isEmpty && *step == (op{code: opAdd, a: counter, b: counter, c: r.zero, k: 1, j: step.j}) && test.a&^equal == less {
		step.b, step.c, step.k = r.zero, test.c, test.k
		if test.a != less { // the limit is included, so the counter ends one further on
			step.k++
		}
	}
}

// dropDead takes out of a stack map the locals that will not be read again.
func (p *point) dropDead(live jit.Liveness, locals int) {
	for slot := range locals {
		if !live.Has(int(p.instr), slot) && !p.loaded.has(slot) {
			p.refs = p.refs.with(slot, false)
		}
	}
}

// guard turns a branch into one that goes its only way, or traps.
func (o *op) guard(ways jit.Ways, inverted bool) {
	o.recode(opGuard)
	switch {
	case ways == jit.Ways{}:
		o.a = 0
	case ways.Falls != inverted:
		o.a, o.j = o.a^always, 1
	}
}

// An inlinedCall has the copies of the one or two methods that a call is expected to reach.
type inlinedCall struct {
	first, last *routine
	expected    [2]*routine // their sources
}

func (l *linker) inline(call *op, bodies []*jit.Body, tier jit.Tier) {
	var copies []*routine
	for _, body := range bodies {
		r := l.specialize(body, tier)
		r.inlined, copies = true, append(copies, r)
	}
	if call.code += opInlinedStatic - opCallStatic; call.code == opInlinedVirtual {
		call.j = int32(len(l.inlines))
	} else {
		call.k = int32(len(l.inlines))
	}
	first, last := copies[0], copies[len(copies)-1]
	l.inlines = append(l.inlines, inlinedCall{first, last, [2]*routine{first.source, last.source}})
}

func (c *inlinedCall) copyOf(callee *routine) *routine {
	switch callee {
	case c.expected[0]:
		return c.first
	case c.expected[1]:
		return c.last
	}
	return nil
}

// noteLoaded finds the locals that the bytecode has loaded already, and that an op has yet to read.
func (w *lowering) noteLoaded() {
	w.loaded = ""
	for _, v := range w.stack {
		if v.from < w.zero && w.holds.has(int(v.from)) {
			w.loaded = w.loaded.with(int(v.from), true)
		}
	}
}

// noteLoop keeps the header of a loop that compiled code could be entered at.
func (w *lowering) noteLoop(in *class.Instr) {
	if in.Op == class.Goto || in.Op == class.If || in.Op == class.IfCompare {
		if in.Target <= w.at && w.maps[in.Target].top == stackStart(w.code) {
			w.loops = append(w.loops, in.Target)
		}
	}
}
