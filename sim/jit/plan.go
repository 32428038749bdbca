package jit

import (
	"fmt"
	"iter"
	"maps"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/flags"
)

// A Profile is what the run has shown so far.
type Profile interface {
	// Branch returns how often a conditional instruction has jumped, and how often it has not.
	Branch(method *class.Method, at int) (jumped, fell int64)
	// Call returns how often a call has been made, and the methods that it reached; none if they were more than two.
	Call(method *class.Method, at int) (count int64, targets []*class.Method)
	// Dispatch returns what a virtual call of a method runs for a receiver's class.
	Dispatch(receiver *class.Class, method *class.Method) *class.Method
	// OnlyImplementation returns what it runs for all the classes that have been loaded, or nil if they differ.
	OnlyImplementation(method *class.Method) *class.Method
	// LoopTier returns the tier of the best code for one of a method's loops.
	LoopTier(*class.Method) Tier
	// Finalizable reports whether a class's objects are registered for finalization.
	Finalizable(*class.Class) bool
	// Misled reports whether code for this method keeps meeting receivers that it was
	// not made for, and whether it has had more removed objects in use than there is room for.
	Misled(method *class.Method) (byReceivers, byObjects bool)
}

// A Plan is a compiler's decisions about one task.
type Plan struct {
	Task
	Root *Body
	// Assumptions hold until another class is loaded.
	Assumptions []Assumption
}

// An Assumption is that every virtual call of a Method runs the same Target.
type Assumption struct{ Method, Target *class.Method }

// A Body is the compiled method, or one place where another is inlined into it. The maps are by instruction.
type Body struct {
	Method  *class.Method
	Live    Liveness
	Ways    map[int]Ways    // for the conditional branches that have been pruned
	Inlined map[int][]*Body // a virtual call may have two
	Sites   map[int]*Site

	caller *Body
	calls  int // the caller's instruction
	flow
}

// Ways are the directions of a branch that there is code for. Any other is an uncommon trap.
type Ways struct{ Jumps, Falls bool }

// A Site is an allocation in one Body.
type Site struct {
	Body *Body
	At   int
	Verdict

	length value
	fields map[field]value
	holds  []*Site
	used   bool
	looped bool // a loop goes over its elements, which are therefore not told apart
}

// Instr returns the instruction that allocates.
func (s *Site) Instr() *class.Instr { return &s.Body.Method.Code().Instrs[s.At] }

// Line returns the innermost line of the program on the way to the allocation.
func (s *Site) Line() int {
	body, at := s.Body, s.At
	for body.caller != nil && body.Method.Owner.Library {
		body, at = body.caller, body.calls
	}
	return body.Method.Code().Instrs[at].Line
}

// Compile plans a task.
func Compile(options flags.Compiler, profile Profile, task Task) *Plan {
	plan := &Plan{Task: task, Root: newBody(task.Method, nil, 0)}
	c := compiler{Policy: Policy{options}, Profile: profile, plan: plan}
	c.follow(plan.Root, max(task.From, 0), make(state, task.Method.Code().MaxLocals))
	c.settleVerdicts()
	return plan
}

// A compiler is at work on one plan.
type compiler struct {
	Policy
	Profile
	plan    *Plan
	sites   []*Site
	inlined int // bytes
}

func newBody(method *class.Method, caller *Body, at int) *Body {
	return &Body{
		Method: method, Live: Live(method), Ways: map[int]Ways{}, Inlined: map[int][]*Body{}, Sites: map[int]*Site{},
		caller: caller, calls: at, flow: flow{states: make([]state, len(method.Code().Instrs))},
	}
}

// Bodies yields the root, and then what is inlined, level by level.
func (p *Plan) Bodies() iter.Seq[*Body] {
	return func(yield func(*Body) bool) {
		for queue := []*Body{p.Root}; len(queue) > 0 && yield(queue[0]); queue = queue[1:] {
			for _, at := range slices.Sorted(maps.Keys(queue[0].Inlined)) {
				queue = append(queue, queue[0].Inlined[at]...)
			}
		}
	}
}

// Sites yields the allocations that escape analysis has judged.
func (p *Plan) Sites() iter.Seq[*Site] {
	return func(yield func(*Site) bool) {
		for body := range p.Bodies() {
			for _, at := range slices.Sorted(maps.Keys(body.Sites)) {
				if !yield(body.Sites[at]) {
					return
				}
			}
		}
	}
}

// Key is the same for plans that call for the same code.
func (p *Plan) Key() string {
	key := fmt.Append(nil, p.Tier, p.From)
	for body := range p.Bodies() {
		key = fmt.Appendf(key, " %p %d %d %v", body.Method, body.calls, len(body.Inlined), body.Ways)
	}
	for site := range p.Sites() {
		key = fmt.Append(key, " ", site.At, site.Outcome)
	}
	return string(key)
}
