package vm

import (
	"slices"
	"time"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A thread is a stack of frames, and whatever its present op has left half done.
type thread struct {
	id     int
	object heap.Ref // its java.lang.Thread
	name   string
	daemon bool
	stage  stage

	stackSize int64 // 0 for -Xss

	state             event.ThreadState
	wakeAt            time.Duration
	monitor           event.ID // that it waits on, or is blocked for
	waitingSince      event.Moment
	awaitedClass      int32
	awaitedCycle      int // the concurrent cycle that its System.gc() is waiting for
	awaitsInput       bool
	handlesReferences bool          // it waits for a collector to leave some
	locks             []heldLock    // one for each time that it has taken a lock
	parkedIn          *class.Method // the native method in which it sleeps or waits
	initializing      []int32       // the classes whose static initialisers are on its stack

	stack   []int64
	frames  []frame
	tally   gc.Tally     // of the frames' roots, under a collector that counts them
	thrown  heap.Ref     // an exception on its way to a handler
	native  *nativeFrame // above the top frame
	spender spender

	failure *event.Threw // what ended a visit

	// An op that is interrupted by a pause is run again from its start. made keeps the
	// objects that it had allocated, as roots, and replayed counts those handed back to it.
	made     []heap.Ref
	replayed int
	// metadataPauses counts the pauses that it has asked for to get room in the method area.
	metadataPauses int
	// resuming says that the present op has been begun before, so it does not count as a stop again.
	resuming bool
}

// A frame is one running method. Its arguments are the top of its caller's operand stack.
type frame struct {
	routine *routine
	op      *op // the next to run, or the call in progress
	base    int32
	used    int32 // bytes of the thread's stack, up to and with this frame
	// waiting marks a method that has not begun, because a class is being initialised first.
	waiting bool
	tallied int32 // 1 more than where its roots start in the thread's tally; 0 if they are not there
}

func (f *frame) start(r *routine, base, used int32) {
	f.routine, f.base, f.used, f.waiting, f.tallied = r, base, used, false, 0
}

func (f *frame) point() *point { return f.routine.pointOf(f.op) }

func (f *frame) instr() *class.Instr { return &f.routine.code.Instrs[f.point().instr] }

func (t *thread) top() *frame { return &t.frames[len(t.frames)-1] }

func (t *thread) register(i register) *int64 { return &t.stack[t.top().base+int32(i)] }

func (t *thread) ref(i register) heap.Ref { return heap.Ref(*t.register(i)) }

// advance moves on to the next op.
func (t *thread) advance() { t.top().op = t.top().op.skip(1) }

// complete gives the present op its result and moves on.
func (t *thread) complete(result int64) {
	*t.register(t.top().op.a) = result
	t.advance()
}

// push starts a method that no op has called, above the whole of the top frame.
func (t *thread) push(r *routine, args ...heap.Ref) {
	base := int32(0)
	if len(t.frames) > 0 {
		base = t.top().base + t.top().routine.size
	}
	t.pushAt(base, r)
	for i, arg := range args {
		*t.register(register(i)) = int64(arg)
	}
}

func (t *thread) pushAt(base int32, r *routine) {
	f := frame{routine: r, op: r.entry, base: base, used: r.nativeSize}
	if len(t.frames) > 0 {
		f.used += t.top().used
	}
	t.makeRoom(base + r.size)
	t.frames = append(t.frames, f)
	*t.register(r.zero) = 0
}

func (t *thread) pop() { t.frames = t.frames[:len(t.frames)-1] }

// makeRoom makes sure of that many slots, and of one more frame.
func (t *thread) makeRoom(slots int32) {
	if int(slots) > len(t.stack) {
		t.stack = grown(t.stack, 2*int(slots))
	}
	if len(t.frames) == cap(t.frames) {
		t.frames = slices.Grow(t.frames, len(t.frames)+1)
	}
}

// footprint returns about how many of the host's bytes the stack takes.
func (t *thread) footprint() int { return 8*len(t.stack) + 32*len(t.frames) }

// replay returns the next object that an earlier attempt at the present op made.
func (t *thread) replay() (heap.Ref, bool) {
	if t.replayed == len(t.made) {
		return heap.Null, false
	}
	t.replayed++
	return t.made[t.replayed-1], true
}

// forgetLast is for an object that has been stored where a later attempt finds it without allocating.
func (t *thread) forgetLast() {
	t.replayed--
	t.made = slices.Delete(t.made, t.replayed, t.replayed+1)
}

// referenceSlots visits the registers of frame i that hold references, null ones too.
func (t *thread) referenceSlots(i int, visit func(register int, slot *int64)) {
	t.mappedSlots(i, false, visit)
}

// mappedSlots visits the registers in a frame's stack map: those that hold scalars, or else the others.
func (t *thread) mappedSlots(i int, scalars bool, visit func(register int, slot *int64)) {
	f := &t.frames[i]
	end := int(f.routine.size)
	if i+1 < len(t.frames) {
		end = min(end, int(t.frames[i+1].base-f.base)) // arguments belong to the callee
	} else if t.thrown != heap.Null {
		end = f.routine.code.MaxLocals // the operand stack has been given up
	}
	refs := f.point().refs
	for register := range min(end, 8*len(refs)) {
		if slot := &t.stack[int(f.base)+register]; refs.has(register) && isScalar(heap.Ref(*slot)) == scalars {
			visit(register, slot)
		}
	}
}

// visitRoots goes from the innermost frame outwards, as HotSpot does.
func (t *thread) visitRoots(visit func(heap.Ref) heap.Ref) {
	t.visitOwn(visit)
	for i := range slices.Backward(t.frames) {
		t.referenceSlots(i, func(_ int, slot *int64) {
			if *slot != 0 {
				*slot = int64(visit(heap.Ref(*slot)))
			}
		})
	}
}

// visitOwn visits what the thread holds outside its frames.
func (t *thread) visitOwn(visit func(heap.Ref) heap.Ref) {
	visitRef(&t.object, visit)
	visitRef(&t.thrown, visit)
	visitRefs(t.made, visit)
	if t.native != nil {
		visitRefs(t.native.handles, visit)
	}
}

func visitRef(root *heap.Ref, visit func(heap.Ref) heap.Ref) {
	if *root != heap.Null {
		*root = visit(*root)
	}
}

func visitRefs(roots []heap.Ref, visit func(heap.Ref) heap.Ref) {
	for i := range roots {
		visitRef(&roots[i], visit)
	}
}

func (t *thread) clone() *thread {
	clone := *t
	clone.native = t.native.clone()
	clone.tally = slices.Clone(t.tally)
	clone.stack, clone.frames, clone.made = slices.Clone(t.stack), slices.Clone(t.frames), slices.Clone(t.made)
	clone.locks, clone.initializing = slices.Clone(t.locks), slices.Clone(t.initializing)
	return &clone
}
