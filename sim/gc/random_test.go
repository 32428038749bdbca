package gc_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// A model is the object graph in plain Go, where nothing ever moves.
type model struct {
	vars    []event.ID
	objects map[event.ID]*modelObject
}

type modelObject struct {
	size    int
	hash    int32
	slots   int
	targets map[int]event.ID

	strength   event.Strength // of a Reference
	finalizing bool
}

// An action is one random step of a program. It is plain numbers, so that several labs can take it.
type action struct{ kind, a, b, n int }

func randomAction(random *rand.Rand) action {
	return action{random.IntN(100), random.IntN(16), random.IntN(16), random.IntN(1 << 20)}
}

// do takes an action in the lab, and in the model if there is one.
func (l *lab) do(act action, m *model) {
	defer l.settle()
	holder, slots := l.vars[act.a], 0
	if holder != heap.Null {
		slots = l.slotCount(holder)
	}
	switch {
	case act.kind < 1:
		l.systemGC()
	case act.kind < 3 && (l.options.Parallel.Adaptive || l.hasRegions()):
		l.scavenge() // it learns nothing from a collection that was asked for
	case act.kind < 4:
		l.Collect(gc.Request{Cause: event.Stress})
	case act.kind < 45:
		l.allocateSomething(act, m)
	case act.kind < 80 && slots > 0:
		l.store(holder, act.n%slots, l.vars[act.b])
		if m != nil {
			m.objects[m.vars[act.a]].targets[act.n%slots] = m.vars[act.b]
		}
	case act.kind < 95 && slots > 0:
		l.vars[act.b] = l.read(holder, act.n%slots)
		if m != nil {
			m.vars[act.b] = m.objects[m.vars[act.a]].targets[act.n%slots]
		}
	case act.kind >= 98:
		l.drop(act.a)
		if m != nil {
			m.vars[act.a] = 0
		}
	}
}

func (l *lab) slotCount(object heap.Ref) int {
	switch shape := l.heap.Shape(object); {
	case shape.ID == heap.OpaqueLinks:
		return l.heap.Length(object)
	case shape.Strength != event.Strong: // a Reference's fields are private
		return 0
	}
	return len(l.heap.Shape(object).RefOffsets)
}

func (l *lab) allocateSomething(act action, m *model) {
	shape, length := l.node, 0
	switch {
	case act.kind < 20:
		shape, length = l.heap.Shapes.ByID(heap.OpaqueData), 1+act.n%(40_000>>act.b+1)
	case act.kind < 30:
		shape, length = l.heap.Shapes.ByID(heap.OpaqueLinks), act.n%(1+600>>(act.b/2))
	}
	if !l.allocate(act.a, shape, length) {
		return
	}
	object, hash := l.vars[act.a], int32(act.n%2*act.n)
	id := l.heap.Tag(object).ID
	l.heap.SetHeader(object, l.heap.Header(object).WithHash(hash))
	if shape.ID == heap.OpaqueData {
		heap.Store(&l.heap.Memory, lastWord(l.heap, object), id)
	}
	if m != nil {
		m.vars[act.a] = id
		m.objects[id] = &modelObject{size: l.heap.Size(object), hash: hash, slots: l.slotCount(object), targets: map[int]event.ID{}}
	}
}

func lastWord(h *heap.Heap, object heap.Ref) heap.Addr {
	return object.Addr() + h.Size(object) - heap.WordSize
}

// must is require.True for loops too hot to build a message in.
func (l *lab) must(ok bool, complaint string) {
	if !ok {
		require.FailNow(l.t, complaint, "at step %d", l.clock.Now)
	}
}

// walk returns every object of the heap, which must be laid out as Spaces says.
func (l *lab) walk() map[heap.Ref]bool {
	objects := map[heap.Ref]bool{}
	for _, s := range l.Spaces() {
		used := 0
		for _, run := range space.Occupied(s) {
			addr := run.Start
			for addr < run.End {
				l.must(l.heap.ShapeID(heap.RefAt(addr)) != 0, "free memory where an object should be")
				objects[heap.RefAt(addr)] = true
				addr += l.heap.Size(heap.RefAt(addr))
			}
			l.must(addr == run.End, "an object reaches into free memory")
			used += run.Size()
		}
		for _, gap := range s.Gaps {
			if gap.Buffered {
				used += gap.Size()
			}
		}
		l.must(used == s.Used && s.Top <= s.End, "a space's figures are wrong")
	}
	return objects
}

// compare follows the references in the heap and in the model side by side, and returns the live objects.
func (l *lab) compare(m *model) map[event.ID]heap.Ref {
	objects, found := l.walk(), map[event.ID]heap.Ref{}
	var queue []event.ID
	reach := func(holder, target heap.Ref, id event.ID) {
		l.must((target == heap.Null) == (id == 0), "a reference was lost or invented")
		if id == 0 {
			return
		}
		object := l.Resolve(holder, target)
		l.must(objects[object] && l.heap.Tag(object).ID == id, "a reference leads to the wrong object")
		l.must(found[id] == heap.Null || found[id] == object, "an object is in two places")
		if found[id] == heap.Null {
			found[id], queue = object, append(queue, id)
		}
	}
	for i, root := range l.vars {
		// An object granted in a pause reaches the model only afterwards.
		if granted := m.objects[l.heap.LastID] == nil && l.heap.Tag(root).ID == l.heap.LastID; !granted {
			reach(heap.Null, root, m.vars[i])
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		object, want := found[queue[0]], m.objects[queue[0]]
		l.must(l.heap.Size(object) == want.size, "an object changed its size")
		if l.heap.ShapeID(object) == heap.OpaqueData {
			l.must(heap.Load[event.ID](&l.heap.Memory, lastWord(l.heap, object)) == queue[0], "an object's data changed")
		}
		for index, id := range want.targets {
			reach(object, l.load(object, index), id)
		}
	}
	return found
}

// checkAtRest checks what only holds between pauses.
func (l *lab) checkAtRest(m *model) {
	for id, object := range l.compare(m) {
		l.must(l.heap.Header(object).Hash() == m.objects[id].hash, "an identity hash changed")
	}
	objects, relocating := l.walk(), gc.IsRelocating(l.Collector)
	for object := range objects {
		header := l.heap.Header(object)
		colour := l.colour(object)
		l.must(relocating || (colour != gc.NoColour || !header.Marked()) && !header.Forwarded(), "a mark or a forwarding address was left")
		if colour == gc.White && (l.phase() == event.ConcurrentSweep || l.phase() == event.Scrub) {
			continue // what it refers to may have been swept before it
		}
		for slot := range l.heap.Slots(object) {
			target := l.heap.LoadRef(slot)
			if relocating {
				target = l.Resolve(object, target)
			}
			l.must(target == heap.Null || objects[target], "a reference dangles")
			l.must(target == heap.Null || l.Barrier().Remembers(slot, target), "the barrier has missed a reference")
		}
	}
	for _, s := range l.Spaces() {
		for _, gap := range append(s.Gaps, gc.Gap{Range: heap.Range{Start: s.Top, End: s.End}}) {
			l.must(l.heap.IsZero(gap.Start, gap.Size()), "free memory is not zero")
		}
	}
}

// The heaps are tiny, so that a few hundred actions meet every kind of trouble.
var tinyHeaps = []string{
	"-Xms2m -Xmx2m -Xmn1536k -XX:-UseTLAB",
	"-Xms2m -Xmx2m -Xmn1792k -XX:SurvivorRatio=2 -XX:MaxTenuringThreshold=2 -XX:MarkSweepDeadRatio=30",
	"-Xms2m -Xmx6m -XX:NewSize=512k -XX:NewRatio=8 -XX:PretenureSizeThreshold=100k -XX:-UseCompressedOops",
	"--jdk 7 -Xms1200k -Xmx1200k -Xmn896k -XX:MaxTenuringThreshold=1",
	"--jdk 21 -Xms2m -Xmx4m -XX:NewRatio=1 -XX:-UseTLAB",
}

func TestRandomProgramsLoseNothingAndWatchingChangesNothing(t *testing.T) {
	seen := map[string]bool{}
	for survivors := range 5 {
		for i, commandLine := range tinyHeaps {
			commandLine = fmt.Sprintf("%s --survivors %d", commandLine, survivors)
			t.Run(commandLine, func(t *testing.T) {
				runRandomProgram(t, commandLine, rand.New(rand.NewPCG(uint64(survivors), uint64(i))), seen)
			})
		}
	}
	for _, kind := range []event.Event{
		event.Copied{}, event.Promoted{}, event.PromotionFailed{}, event.CardScanned{}, event.Swept{},
		event.Aged{}, event.DeadSpaceKept{}, event.Slid{}, event.SpaceResized{},
	} {
		assert.Contains(t, seen, fmt.Sprintf("%T", kind), "the programs are too tame")
	}
}

// Parallel's spaces are at least 512 KB.
var parallelHeaps = []string{
	"-Xms2m -Xmx2m -XX:-UseTLAB",
	"-Xms2m -Xmx2m -XX:-UseParallelOldGC -XX:MarkSweepDeadRatio=30 -XX:InitialTenuringThreshold=1",
	"-Xms2m -Xmx6m -XX:NewRatio=1 -XX:-UseCompressedOops -XX:MaxGCPauseMillis=1",
	"-Xms4m -Xmx4m -Xmn2m -XX:-UseAdaptiveSizePolicy -XX:MaxTenuringThreshold=0 -XX:-ScavengeBeforeFullGC",
	"-Xms4m -Xmx4m -Xmn3584k -XX:+AlwaysTenure",
	"-Xms2m -Xmx2m -XX:+AlwaysTenure",
	"--jdk 7 -Xms2m -Xmx8m -XX:GCTimeRatio=0",
	"--jdk 21 -Xms2m -Xmx4m -XX:NewRatio=1 -XX:-UseTLAB",
}

func TestRandomProgramsLoseNothingUnderParallel(t *testing.T) {
	seen := map[string]bool{}
	for i, commandLine := range parallelHeaps {
		t.Run(commandLine, func(t *testing.T) {
			runRandomProgram(t, parallel+commandLine, rand.New(rand.NewPCG(9, uint64(i))), seen)
		})
	}
	for _, kind := range []event.Event{
		event.Copied{}, event.Promoted{}, event.PromotionFailed{}, event.CardScanned{}, event.Slid{}, event.SpaceResized{}, event.GoalsWeighed{},
	} {
		assert.Contains(t, seen, fmt.Sprintf("%T", kind), "the programs are too tame")
	}
}

func runRandomProgram(t *testing.T, commandLine string, random *rand.Rand, seen map[string]bool) {
	const actions = 1000
	watched := newLab(t, commandLine)
	m := &model{vars: make([]event.ID, len(watched.vars)), objects: map[event.ID]*modelObject{}}
	watched.watch(func(e event.Event) { seen[fmt.Sprintf("%T", e)] = true }, func() { watched.compare(m) })
	labs := []*lab{watched.clone()}

	for i := range actions {
		if i == actions/2 {
			labs = append(labs, watched.clone())
		}
		act, pauses := randomAction(random), len(watched.log)
		watched.do(act, m)
		if len(watched.log) > pauses {
			watched.checkAtRest(m)
		}
		for _, l := range labs {
			l.do(act, nil)
		}
	}
	for _, l := range labs {
		assert.Equal(t, watched.state(), l.state())
	}
}
