package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/flags"
	"heaplab/sim/jit"
)

// A HotMethod is how far a method of the program has got with the compilers.
type HotMethod struct {
	Name string
	Line int
	jit.Heat
	Final           bool             // it will get no further
	Goal            flags.Thresholds // for the next tier
	Progress        jit.Counters     // towards that
	Queued          jit.Tier         // if it is being compiled
	Deoptimizations int
	InlinedInto     string // the method in whose best code it also runs
	InlinedTier     jit.Tier
}

// An Allocation is a place that makes objects, in the program or in library code that has been inlined into it.
type Allocation struct {
	Line          int
	Class         string
	Library       string // the method that has the instruction, unless the program has
	Made, Removed int64
	// Judge is the method whose compilation by C2 gave the Verdict. It is empty if there has been none.
	Judge string
	jit.Verdict
	Lapsed bool // that code has been thrown away
}

// HotMethods describes the methods of the program that have been run.
func (vm *VM) HotMethods() (methods []HotMethod) {
	index := map[*class.Method]int{}
	for _, state := range vm.programStates() {
		index[state.entry.Method] = len(methods)
		methods = append(methods, vm.describeHeat(state))
	}
	for _, state := range vm.programStates() {
		for _, v := range state.versions {
			for body := range v.Bodies() {
				if i, listed := index[body.Method]; listed && body != v.Root && v.Tier > methods[i].InlinedTier {
					methods[i].InlinedInto, methods[i].InlinedTier = v.Method.ShortName(), v.Tier
				}
			}
		}
	}
	return methods
}

func (vm *VM) programStates() (states []*methodState) {
	for i := range vm.jit.methods {
		if state := &vm.jit.methods[i]; state.Calls+state.Loops > 0 && state.entry.isProgram() && state.entry.code.Instrs[0].Line != class.NoLine {
			states = append(states, state)
		}
	}
	return states
}

func (vm *VM) describeHeat(state *methodState) HotMethod {
	tier := max(state.Tier, state.LoopTier)
	if state.deoptimizations > 0 && state.Calls == state.Since.Calls {
		tier = state.LoopTier // the call that is under way has left its code
	}
	method := HotMethod{
		Name: state.entry.Method.ShortName(), Line: state.entry.code.Instrs[0].Line, Heat: state.Heat,
		Final: vm.jit.After(tier) == tier, Queued: state.queued.Tier, Deoptimizations: state.deoptimizations,
	}
	method.Tier = tier
	method.Goal, method.Progress = vm.jit.Goal(&state.Heat, tier)
	return method
}

// Allocations describes the places that have made objects, or would have.
func (vm *VM) Allocations() []Allocation {
	var found allocations
	for _, state := range vm.programStates() {
		for at := range state.entry.code.Instrs {
			if in := &state.entry.code.Instrs[at]; in.Op == class.New || in.Op == class.NewArray {
				found.at(profile{vm}, state.entry.Method, at, in.Line)
			}
		}
	}
	for _, state := range vm.programStates() {
		if state.judged == nil {
			continue
		}
		lapsed := state.version(state.judged.From).Plan != state.judged
		for site := range state.judged.Sites() {
			// A factory's object escapes from the factory, but not from a caller that it is inlined into.
			if a := found.at(profile{vm}, site.Body.Method, site.At, site.Line()); a.Judge == "" || a.Outcome == jit.Returned || site.Outcome == jit.Removed && (a.Lapsed || !lapsed) {
				a.Judge, a.Verdict, a.Lapsed = state.judged.Method.ShortName(), site.Verdict, lapsed
			}
		}
	}
	return slices.DeleteFunc(found.all, func(a Allocation) bool { return a.Made+a.Removed == 0 })
}

type allocations struct {
	all    []Allocation
	instrs []*class.Instr
}

func (a *allocations) at(p profile, method *class.Method, at, line int) *Allocation {
	in := &method.Code().Instrs[at]
	if !slices.Contains(a.instrs, in) {
		counted := p.tally(method, at)
		allocation := Allocation{Line: line, Class: writtenName(in.Class), Made: counted.yes, Removed: counted.no}
		if method.Owner.Library {
			allocation.Library = method.ShortName()
		}
		a.all, a.instrs = append(a.all, allocation), append(a.instrs, in)
	}
	return &a.all[slices.Index(a.instrs, in)]
}

// CompiledAway reports whether a variable of that name is in scope in a compiled frame that has no object in it:
// the code will not read it again, or has removed its object.
func (vm *VM) CompiledAway(name string) bool {
	for _, t := range vm.threads {
		for _, f := range t.frames {
			at := int(f.point().instr)
			if f.shown() && f.routine.tier != jit.Interpreter && slices.ContainsFunc(f.routine.code.Locals, func(local class.Local) bool {
				return local.Name == name && local.Start <= at && at < local.End && f.routine.source.points[f.routine.indexOf(f.op)].refs.has(local.Slot)
			}) {
				return true
			}
		}
	}
	return false
}

// writtenName returns the name that follows "new". For an anonymous class, or a lambda's, that is its supertype's.
func writtenName(c *class.Class) string {
	if c.SimpleName == "" || c.Flags.Has(class.Hidden) {
		c = append(slices.Clip(c.Interfaces), c.Super)[0]
	}
	return c.SimpleName
}
