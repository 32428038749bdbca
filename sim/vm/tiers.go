package vm

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/jit"
)

// The inner loop counts each method's calls and loop iterations, and traps when one
// of them reaches the figure that the policy has asked for. This file takes it from there.

// compilers is the part of the just-in-time compilers that a run changes.
type compilers struct {
	jit.Policy
	methods  []methodState // by routine id
	tallies  []tally
	assuming []int32 // the routines, in order, that have had code which a new class could make wrong
	lastTask int
	sampleAt event.Moment // when to look again at which tier is running
	retrying bool         // the present step is an uncommon trap, which leaves its op to be run

	scalars      gc.Buffer // what is free of scalarSpace
	scalarsNamed event.ID  // how many scalars have been given an identity, for their locks
}

type methodState struct {
	entry *routine // what a call runs
	jit.Heat
	versions []version // the code that may be entered; clones share the array
	queued   jit.Task
	readyAt  time.Duration
	judged   *jit.Plan // the latest by C2, also once it has been thrown away

	deoptimizations, wrongReceivers int
	crowded                         bool // its removed objects have been too many
}

// A version is a plan that has been carried out.
type version struct {
	*jit.Plan
	code *routine
}

func (c compilers) clone() compilers {
	c.methods, c.tallies, c.assuming = slices.Clone(c.methods), slices.Clone(c.tallies), slices.Clone(c.assuming)
	return c
}

// totals sums up the state in a way that does not depend on what has been linked.
func (c *compilers) totals() []int64 {
	var calls, loops, tiers, yes, no int64
	for i := range c.methods {
		m := &c.methods[i]
		calls, loops, tiers = calls+m.Calls, loops+m.Loops, tiers+int64(m.Tier+m.LoopTier)+int64(m.queued.ID)
	}
	for _, t := range c.tallies {
		yes, no = yes+t.yes, no+t.no
	}
	return []int64{calls, loops, tiers, yes, no, int64(c.lastTask), int64(c.scalars.Top), int64(c.sampleAt)}
}

// keepUp makes room for what the linker has added.
func (c *compilers) keepUp(l *linker) {
	for id := len(c.methods); id < len(l.routines); id++ {
		c.methods = append(c.methods, methodState{entry: l.routines[id]})
	}
	c.tallies = grown(c.tallies, int(l.tallies))
}

// stateOf returns a pointer that is good until something else is linked.
func (vm *VM) stateOf(r *routine) *methodState {
	vm.jit.keepUp(vm.linker)
	return &vm.jit.methods[r.id]
}

// version returns the code that is entered at some place. Its zero value has no code.
func (m *methodState) version(from int) version {
	if i := slices.IndexFunc(m.versions, func(v version) bool { return v.From == from }); i >= 0 {
		return m.versions[i]
	}
	return version{Plan: &jit.Plan{}}
}

// hotCall is for a frame that has just been started.
func (vm *VM) hotCall(f *frame) {
	vm.promote(f, jit.Entry)
	state := vm.stateOf(f.routine)
	state.Next.Calls = vm.jit.NextCall(&state.Heat)
}

// hotLoop is for a frame that has just jumped back.
func (vm *VM) hotLoop(f *frame) {
	if header, found := f.loopHeader(); found {
		vm.promote(f, header)
	}
	state := vm.stateOf(f.routine)
	state.Next.Loops = vm.jit.NextLoop(&state.Heat, f.routine.tier)
}

// loopHeader finds the instruction that heads the loop. As in HotSpot, a loop with anything on the operand stack is not replaced.
func (f *frame) loopHeader() (header int, found bool) {
	r := f.routine.source
	here := int32(f.routine.indexOf(f.op))
	for _, start := range []int32{here, here - 1} { // the test at a loop's foot jumps past the one at its head
		for _, header := range r.loops {
			if r.starts[header] == start {
				return header, true
			}
		}
	}
	return 0, false
}

// promote asks for the code that a method has earned, and moves the frame to the best that is ready.
func (vm *VM) promote(f *frame, from int) {
	r := f.routine.source
	if !vm.Started() || vm.Visiting() {
		return
	}
	if state := vm.stateOf(r); state.queued.ID != 0 && state.readyAt <= vm.Clock.Elapsed {
		vm.install(r)
	}
	if vm.jit.Warmed(&vm.stateOf(r).Heat) {
		vm.startProfile(r)
	}
	if state := vm.stateOf(r); from != jit.Entry {
		if tier := vm.jit.ForLoop(&state.Heat, r.Method, f.routine.tier); tier > max(f.routine.tier, state.version(from).Tier) {
			vm.enqueue(r, tier, from)
		}
	}
	if tier := vm.jit.ForCalls(&vm.stateOf(r).Heat, r.Method); tier != vm.stateOf(r).Tier {
		vm.enqueue(r, tier, jit.Entry)
	}
	// The call that asks for new code does not get it, unless nothing is to be interpreted.
	if best := vm.stateOf(r).version(from); best.Tier > f.routine.tier && (from != jit.Entry || vm.jit.Eager()) {
		f.moveTo(best.code)
		vm.jit.sampleAt = vm.Clock.Now
	}
}

// moveTo makes a frame go on in another version of its method. All versions agree op for op and slot for slot.
func (f *frame) moveTo(r *routine) { f.routine, f.op = r, &r.ops[f.routine.indexOf(f.op)] }

// enqueue starts a compilation. The program runs on meanwhile, unless it has been told to wait.
func (vm *VM) enqueue(r *routine, tier jit.Tier, from int) {
	state := vm.stateOf(r)
	if state.queued.ID != 0 {
		return
	}
	vm.jit.lastTask++
	state.queued = jit.Task{ID: vm.jit.lastTask, Method: r.Method, Tier: tier, From: from}
	state.readyAt = vm.Clock.Elapsed + tier.CompileTime(r.code.Length())
	if vm.jit.Print {
		vm.PrintOwn(jit.Began(vm.Options, vm.Clock.Elapsed, state.queued))
	}
	if vm.jit.Batch {
		vm.Clock.Elapsed = state.readyAt
		vm.install(r)
	}
}

func (vm *VM) install(r *routine) {
	plan := jit.Compile(vm.jit.Compiler, profile{vm}, vm.stateOf(r).queued)
	code := vm.linker.compiled(plan)
	if plan.Tier == jit.C1Profiling {
		for body := range plan.Bodies() {
			vm.startProfile(vm.linked(body.Method))
		}
	}
	state := vm.stateOf(r)
	vm.retire(r, state.version(plan.From).code)
	state.queued, vm.jit.sampleAt = jit.Task{}, vm.Clock.Now
	state.use(r, append(slices.Clip(state.versions), version{plan, code}))
	if i, listed := slices.BinarySearch(vm.jit.assuming, r.id); !listed && len(plan.Assumptions) > 0 {
		vm.jit.assuming = slices.Insert(vm.jit.assuming, i, r.id)
	}
	if plan.Tier == jit.C2 {
		state.judged = plan
	}
	if vm.Clock.Watched() && r.isProgram() {
		vm.Clock.Note(vm.describeCompiled(plan, state.Counters))
	}
}

// retire keeps some code from being entered again, and reports whether it could have been. Frames that are in it run on.
func (vm *VM) retire(r, code *routine) bool {
	state := vm.stateOf(r)
	i := slices.IndexFunc(state.versions, func(v version) bool { return v.code == code })
	if i < 0 {
		return false
	}
	if vm.jit.Print {
		vm.PrintOwn(jit.Retired(vm.Options, vm.Clock.Elapsed, state.versions[i].Task))
	}
	state.use(r, slices.Delete(slices.Clone(state.versions), i, i+1))
	return true
}

func (m *methodState) use(source *routine, versions []version) {
	m.versions, m.entry, m.Tier, m.LoopTier = versions, source, jit.Interpreter, jit.Interpreter
	for _, v := range versions {
		if v.From == jit.Entry {
			m.entry, m.Tier = v.code, v.Tier
		} else {
			m.LoopTier = max(m.LoopTier, v.Tier)
		}
	}
}

func (r *routine) isProgram() bool { return !r.Owner.Library && !r.hidden() }

func (vm *VM) describeCompiled(plan *jit.Plan, counters jit.Counters) event.Compiled {
	told := event.Compiled{
		Method: plan.Method.ShortName(), Tier: int(plan.Tier), Calls: counters.Calls, Loops: counters.Loops, Eagerly: vm.jit.Eager(),
	}
	if plan.From != jit.Entry {
		told.Loop = plan.Method.Code().Instrs[plan.From].Line
	}
	for body := range plan.Bodies() {
		told.Inlined += len(body.Inlined)
	}
	for site := range plan.Sites() {
		if site.Outcome == jit.Removed {
			told.Removed++
		} else {
			told.Kept++
		}
	}
	return told
}
