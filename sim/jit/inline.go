package jit

import (
	"slices"

	"heaplab/sim/class"
)

// Escape analysis sees one compilation at a time. An object that is handed to a
// call can only be removed if that call is inlined, be it just a constructor.

const (
	// frequentCall is how often a call must have been made to be allowed FreqInlineSize.
	frequentCall = 100
	// inliningBudget is HotSpot's DesiredMethodLimit, in bytes.
	inliningBudget = 8000
)

// call follows a call into the methods that it may reach, or else lets its arguments escape.
func (c *compiler) call(b *Body, at int, args []value) (result value, returns bool) {
	if callee := b.Method.Code().Instrs[at].Method; callee.Owner.Super == nil && (callee.Name == class.Constructor || callee.Name == "getClass") {
		return value{}, true // intrinsics, which need no object
	}
	targets, refusal := c.targets(b, at, args)
	if refusal.Outcome != Removed {
		delete(b.Inlined, at)
		for _, arg := range args {
			arg.keep(refusal)
		}
		return value{}, true
	}
	for _, callee := range c.inline(b, at, targets) {
		entry := make(state, callee.Method.Code().MaxLocals)
		copy(entry, args)
		switch c.follow(callee, 0, entry); {
		case !callee.returns:
		case returns:
			result = c.merge(b, result, callee.result)
		default:
			result, returns = callee.result, true
		}
	}
	return result, returns
}

// inline gives a call a body for each target, keeping those that it had from an earlier visit.
func (c *compiler) inline(b *Body, at int, targets []*class.Method) (bodies []*Body) {
	for _, target := range targets {
		body := b.inlinedAt(at, target)
		if body == nil {
			body = newBody(target, b, at)
			c.inlined += target.Code().Length()
		}
		bodies = append(bodies, body)
	}
	b.Inlined[at] = bodies
	return bodies
}

func (b *Body) inlinedAt(at int, target *class.Method) *Body {
	if i := slices.IndexFunc(b.Inlined[at], func(body *Body) bool { return body.Method == target }); i >= 0 {
		return b.Inlined[at][i]
	}
	return nil
}

// targets returns the methods to inline at a call, or what not inlining them means for the arguments.
func (c *compiler) targets(b *Body, at int, args []value) ([]*class.Method, Verdict) {
	in := &b.Method.Code().Instrs[at]
	count, seen := c.Call(b.Method, at)
	targets, assumed := c.candidates(in, args, seen)
	if len(targets) == 0 {
		return nil, Verdict{Outcome: c.unboundOutcome(in.Method, count), Callee: in.Method.ShortName()}
	}
	for _, target := range targets {
		if verdict := c.obstacle(b, at, target, count); verdict.Outcome != Removed {
			verdict.Callee = target.ShortName()
			return nil, verdict
		}
	}
	if assumption := (Assumption{in.Method, targets[0]}); assumed && !slices.Contains(c.plan.Assumptions, assumption) {
		c.plan.Assumptions = append(c.plan.Assumptions, assumption)
	}
	return targets, Verdict{}
}

func (c *compiler) unboundOutcome(method *class.Method, count int64) Outcome {
	switch {
	case method.Flags.Has(class.Native):
		return CallIsNative
	case count == 0:
		return CallIsCold
	}
	return CallHasManyTargets
}

// candidates works out what a call may run: from the bytecode, from the receiver's allocation,
// from the classes loaded so far, or as a last resort from the receivers that it has met.
func (c *compiler) candidates(in *class.Instr, args []value, seen []*class.Method) (targets []*class.Method, assumed bool) {
	method := in.Method
	if in.Op != class.InvokeVirtual || method.Flags.Has(class.Private|class.Final) || method.Owner.Flags.Has(class.Final) {
		return []*class.Method{method}, false
	}
	if misled, _ := c.Misled(c.plan.Method); args[0].site != nil && args[0].site.Instr().Class.IsSubtypeOf(method.Owner) && !misled {
		return []*class.Method{c.Dispatch(args[0].site.Instr().Class, method)}, false
	}
	// The real library has many classes that this one lacks, so its hierarchy proves nothing.
	if !method.Owner.Library {
		if only := c.OnlyImplementation(method); only != nil && (len(seen) == 0 || slices.Equal(seen, []*class.Method{only})) {
			return []*class.Method{only}, true
		}
	}
	if c.plan.Tier != C2 {
		return nil, false
	}
	return seen, false
}

// obstacle returns what keeps a method from being inlined, or the zero Verdict.
func (c *compiler) obstacle(b *Body, at int, target *class.Method, count int64) Verdict {
	switch {
	case b.inlinedAt(at, target) != nil:
		return Verdict{}
	case target.Flags.Has(class.Native | class.Abstract):
		return Verdict{Outcome: CallIsNative}
	case c.plan.Tier != C2 && c.LoopTier(target) == C2: // a copy by C1 would be a step back
		return Verdict{Outcome: CallIsTooLarge}
	case count == 0 && (!c.Eager() || c.plan.Tier != C2):
		return Verdict{Outcome: CallIsCold}
	}
	size, limit := target.Code().Length(), c.MaxInlineSize
	if c.plan.Tier == C2 && (count >= frequentCall || target.Name == class.Constructor) {
		limit = max(limit, c.FreqInlineSize)
	}
	depth, recursions := b.depth(target)
	switch {
	case size > limit:
		return Verdict{Outcome: CallIsTooLarge, Size: size, Limit: limit}
	case recursions > 1:
		return Verdict{Outcome: CallIsRecursive}
	case depth > c.MaxInlineLevel || c.inlined+size > inliningBudget:
		return Verdict{Outcome: CallIsTooDeep, Limit: c.MaxInlineLevel}
	}
	return Verdict{}
}

// depth returns how many bodies lead down to this one, itself included, and how many of them are of a method.
func (b *Body) depth(method *class.Method) (depth, recursions int) {
	for ; b != nil; b = b.caller {
		if depth++; b.Method == method {
			recursions++
		}
	}
	return depth, recursions
}
