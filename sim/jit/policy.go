package jit

import (
	"math"

	"heaplab/sim/class"
	"heaplab/sim/flags"
)

// Counters are how often a method has been called, and how often its loops have gone round.
type Counters struct{ Calls, Loops int64 }

// Heat is what the policy knows of one method.
type Heat struct {
	Counters
	Next     Counters // at which the policy wants to be asked again
	Profiled bool     // it has been warm
	Since    Counters // when that was, or when its code was last thrown away
	Tier     Tier     // of the code that a call gets
	LoopTier Tier     // of the best code for one of its loops
}

// A Policy decides when to compile what.
type Policy struct{ flags.Compiler }

// hugeMethod is HotSpot's HugeMethodLimit: a method of more bytes is left to the interpreter.
const hugeMethod = 8000

const never = math.MaxInt64

// Top returns the highest tier that is used.
func (p Policy) Top() Tier { return Tier(p.TopTier) }

// Eager reports whether methods are compiled before they have been run.
func (p Policy) Eager() bool { return p.Mode == flags.CompiledMode }

// After returns the tier that follows another, or the same one if that is final.
func (p Policy) After(tier Tier) Tier {
	switch {
	case tier == Interpreter && p.Tiered:
		return min(C1Profiling, p.Top())
	case tier == Interpreter || tier == C1Profiling:
		return p.Top()
	}
	return tier
}

// Goal returns what a method has to reach to leave a tier, and how far it has got.
func (p Policy) Goal(h *Heat, tier Tier) (flags.Thresholds, Counters) {
	if tier == Interpreter && (p.Tiered || !h.Profiled) {
		return p.Warm, h.Counters
	}
	return p.Hot, Counters{h.Calls - h.Since.Calls, h.Loops - h.Since.Loops}
}

// Warmed reports whether an interpreter that has no C1 to do it should now begin to profile.
func (p Policy) Warmed(h *Heat) bool {
	return !p.Tiered && !h.Profiled && (p.calledEnough(h) || h.Loops >= p.Warm.Loops)
}

func (p Policy) calledEnough(h *Heat) bool {
	goal, count := p.Goal(h, h.Tier)
	return count.Calls >= goal.Calls || count.Calls >= goal.MinCalls && count.Calls+count.Loops >= goal.Sum
}

// ForCalls returns the tier at which a method's calls ought to be run.
func (p Policy) ForCalls(h *Heat, method *class.Method) Tier {
	next := p.After(h.Tier)
	switch {
	case next == h.Tier || method.Code().Length() > hugeMethod:
		return h.Tier
	case p.Tiered && !p.Eager() && h.Calls >= p.Warm.CallsEvery && isTrivial(method):
		return C1Plain
	case p.Eager() || p.calledEnough(h):
		return next
	case !p.Legacy && h.LoopTier >= next && (h.Tier == Interpreter || h.Calls > h.Since.Calls):
		return next // or every call would begin slowly, and have to be replaced in its loop
	}
	return h.Tier
}

// ForLoop returns the tier at which a loop that is running in some tier ought to go on.
func (p Policy) ForLoop(h *Heat, method *class.Method, running Tier) Tier {
	if goal, count := p.Goal(h, running); count.Loops < goal.Loops || method.Code().Length() > hugeMethod {
		return running
	}
	return p.After(running)
}

// NextCall returns the count of calls at which to ask again.
func (p Policy) NextCall(h *Heat) int64 {
	goal, count := p.Goal(h, h.Tier)
	switch {
	case p.After(h.Tier) == h.Tier:
		return never
	case p.Eager():
		return h.Calls + 1
	}
	return h.Calls + goal.CallsEvery - count.Calls%goal.CallsEvery
}

// NextLoop returns the count of iterations at which to ask again.
func (p Policy) NextLoop(h *Heat, running Tier) int64 {
	goal, count := p.Goal(h, running)
	return h.Loops + goal.LoopsEvery - count.Loops%goal.LoopsEvery
}

// isTrivial reports whether a method only returns a field or a constant, so that C2 could do no better than C1.
func isTrivial(method *class.Method) bool {
	instrs := method.Code().Instrs
	isGetter := len(instrs) == 3 && instrs[0].Op == class.Load && instrs[1].Op == class.GetField &&
		!method.Flags.Has(class.Static) && len(method.Params) == 0
	return (isGetter || len(instrs) == 2 && instrs[0].Op == class.Const) && instrs[len(instrs)-1].Op == class.Return
}
