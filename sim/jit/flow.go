package jit

import (
	"slices"

	"heaplab/sim/class"
)

// The compiler runs a method in the abstract. It follows every path that the profile
// has seen, into the calls that it inlines, and all that it tracks of a slot is whether
// that holds a constant or the object of one particular allocation.

// A value is what is known of a slot. The zero value could be anything but an object that is being tracked.
type value struct {
	site       *Site
	isConstant bool
	constant   int64 // null is 0
	isCounter  bool  // it has been stepped from a constant
}

func (v value) counts() bool { return v.isConstant || v.isCounter }

// A state is a frame's locals, and then its operand stack.
type state []value

// flow is how far the abstract run has got in one body.
type flow struct {
	states  []state // before each instruction; nil where no path has led
	pending []int
	returns bool
	result  value
}

// follow runs a body from an instruction until its states no longer change.
func (c *compiler) follow(b *Body, from int, entry state) {
	code := b.Method.Code()
	for c.arrive(b, from, entry); len(b.pending) > 0; {
		first := slices.Index(b.pending, slices.Min(b.pending)) // so both arms of a branch come before their join
		at := b.pending[first]
		b.pending = slices.Delete(b.pending, first, first+1)
		for _, handler := range code.Handlers {
			if handler.Start <= at && at < handler.End {
				c.arrive(b, handler.Target, append(slices.Clone(b.states[at][:code.MaxLocals]), value{}))
			}
		}
		if after, completes := c.step(b, at); completes {
			for _, next := range c.successors(b, at) {
				c.arrive(b, next, after)
			}
		}
	}
}

// arrive merges a path's state into an instruction's.
func (c *compiler) arrive(b *Body, at int, arriving state) {
	merged, known := append(state{}, arriving...), b.states[at]
	for i := range merged {
		if i < b.Method.Code().MaxLocals && !b.Live.Has(at, i) {
			merged[i] = value{}
		} else if known != nil {
			merged[i] = c.merge(b, known[i], merged[i])
		}
	}
	if known == nil || !slices.Equal(merged, known) {
		if b.states[at] = merged; !slices.Contains(b.pending, at) {
			b.pending = append(b.pending, at)
		}
	}
}

// merge is where two paths meet. If a slot could hold either of two objects, code
// that reads it needs an address, and neither can be taken apart into registers.
func (c *compiler) merge(b *Body, x, y value) value {
	switch {
	case x == y:
		return x
	case x.isCounter && y.counts() || y.isCounter && x.counts():
		return value{isCounter: true}
	case c.EliminateAutoBox && isBoxing(b.Method) && (x.site == nil || y.site == nil):
		if x.site != nil { // C2 knows that a cached box is as good as a new one
			return x
		}
		return value{site: y.site}
	}
	x.keep(Verdict{Outcome: Merged})
	y.keep(Verdict{Outcome: Merged})
	return value{}
}

func isBoxing(method *class.Method) bool {
	return method.Name == "valueOf" && len(method.Params) == 1 && method.Params[0] != class.Reference &&
		method.Owner.Package() == "java.lang." && method.Owner.Name != "java.lang.String"
}

// matureProfile is how often a branch must have been run before -Xcomp's code relies on it.
const matureProfile = 40

// successors leaves out the ways that a branch has never gone, which C2 does not compile.
func (c *compiler) successors(b *Body, at int) []int {
	in := &b.Method.Code().Instrs[at]
	ways := Ways{Jumps: true, Falls: in.FallsThrough()}
	if c.plan.Tier == C2 && (in.Op == class.If || in.Op == class.IfCompare) {
		if jumped, fell := c.Branch(b.Method, at); min(jumped, fell) == 0 && (!c.Eager() || jumped+fell >= matureProfile) {
			ways = Ways{jumped > 0, fell > 0}
			b.Ways[at] = ways
		}
	}
	var next []int
	if ways.Jumps {
		next = in.Targets()
	}
	if ways.Falls {
		next = append(next, at+1)
	}
	return next
}

// step returns the state after an instruction, unless that is a call that never returns.
func (c *compiler) step(b *Body, at int) (after state, completes bool) {
	in, before := &b.Method.Code().Instrs[at], b.states[at]
	first := len(before) - in.Pops()
	after, operands := slices.Clone(before[:first]), before[first:]
	var result value
	switch in.Op {
	case class.Const:
		result = value{isConstant: true, constant: in.Value}
	case class.Load:
		result = after[in.Slot]
	case class.Store:
		copy(after[in.Slot:], operands)
	case class.Increment:
		after[in.Slot] = value{isCounter: after[in.Slot].counts()}
	case class.CheckCast:
		result = operands[0]
	case class.Return:
		c.leave(b, operands)
	case class.InvokeStatic, class.InvokeSpecial, class.InvokeVirtual:
		if result, completes = c.call(b, at, operands); !completes {
			return nil, false
		}
	default:
		for _, from := range in.Shuffle() {
			after = append(after, operands[from])
		}
		result = c.useObjects(b, at, operands)
	}
	return append(after, []value{result, {}}[:in.Pushes().Slots()]...), true
}

func (c *compiler) leave(b *Body, operands []value) {
	var result value
	if len(operands) > 0 {
		result = operands[0]
	}
	if b.caller == nil {
		result.keep(Verdict{Outcome: Returned})
	}
	if b.returns {
		result = c.merge(b, b.result, result)
	}
	b.returns, b.result = true, result
}
