package gc_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/collectors"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

const (
	kb = 1 << 10
	mb = 1 << 20

	// textbook has 8 MB of Eden, two survivor spaces of 1 MB, and 10 MB of old generation.
	textbook = "-Xms20m -Xmx20m -Xmn10m -XX:-UseTLAB "
	parallel = "-XX:-UseSerialGC -XX:+UseParallelGC "
)

// A lab is a collector with a row of variables for roots, in place of a JVM.
type lab struct {
	gc.Collector
	t       require.TestingT
	options *flags.Options
	heap    *heap.Heap
	clock   *event.Clock
	node    *heap.Shape // has two references
	vars    []heap.Ref
	weak    []heap.Ref
	events  []event.Event
	log     []gclog.Pause

	references gc.References
	tally      gc.Tally
}

func newLab(t require.TestingT, commandLine string) *lab {
	options, err := flags.Parse(flags.Split("-XX:+UseSerialGC " + commandLine))
	require.NoError(t, err)
	if options.Collector == flags.G1 && !strings.Contains(commandLine, "G1HeapRegionSize") {
		options.Heap.Region = smallRegion
	}
	layout := heap.NewLayout(options.Profile.Release, options.UseCompressedOops, options.UseCompressedClassPointers)
	l := &lab{t: t, heap: heap.New(int(options.Heap.Max), layout), clock: new(event.Clock), vars: make([]heap.Ref, 16)}
	node := &class.Class{}
	node.Fields = []*class.Field{{Owner: node, Kind: class.Reference}, {Owner: node, Kind: class.Reference}}
	l.node = l.heap.Shapes.Define(node, nil)
	l.options, l.Collector = options, collectors.New(options, l.host())
	l.watch(func(e event.Event) { l.events = append(l.events, e) }, nil)
	return l
}

func (l *lab) host() gc.Host {
	return gc.Host{
		Heap: l.heap, Clock: l.clock, Roots: l, References: &l.references, Log: func(p gclog.Pause) { l.log = append(l.log, p) },
		LogPhase: func(gclog.ConcurrentPhase) {},
	}
}

// watch replaces the watcher, and has atEveryStep called wherever the run could be parked.
func (l *lab) watch(watcher func(event.Event), atEveryStep func()) {
	limit := event.Never
	if atEveryStep != nil {
		limit = 0
	}
	l.clock.Attend(watcher, limit, atEveryStep)
}

// clone returns an unwatched copy.
func (l *lab) clone() *lab {
	clock := *l.clock
	clone := &lab{t: l.t, options: l.options, heap: l.heap.Save(&heap.Image{}).Restore(), clock: &clock, node: l.node, vars: slices.Clone(l.vars), log: slices.Clone(l.log)}
	clone.references.Pending, clone.tally = slices.Clone(l.references.Pending), slices.Clone(l.tally)
	clone.Collector = l.Clone(clone.host())
	clone.watch(nil, nil)
	return clone
}

func (l *lab) VisitRoots(visit func(heap.Ref) heap.Ref) {
	visitAll(l.vars, visit)
	visitAll(l.references.Pending, visit)
}

func (l *lab) RootChanges(counter gc.RootCounter) {
	l.tally.Replace(0, slices.DeleteFunc(slices.Clone(l.vars), func(root heap.Ref) bool { return root == heap.Null }), counter)
}

func (l *lab) DropWeakRoot(heap.Ref) {}

// settle is what the scheduler does for an eager collector before each statement.
func (l *lab) settle() {
	if eager, ok := l.Collector.(gc.Eager); ok {
		for eager.Recount(); eager.Freeing(); {
			eager.Free()
		}
	}
}

func (l *lab) VisitWeakRoots(visit func(heap.Ref) heap.Ref) { visitAll(l.weak, visit) }

func visitAll(roots []heap.Ref, visit func(heap.Ref) heap.Ref) {
	for i, object := range roots {
		if object != heap.Null {
			roots[i] = visit(object)
		}
	}
}

// allocate puts a new object in a variable. It reports false for OutOfMemoryError.
func (l *lab) allocate(variable int, shape *heap.Shape, length int) (granted bool) {
	size := shape.SizeFor(length)
	grant := func(addr heap.Addr, placement event.Placement) {
		l.vars[variable], granted = l.heap.Format(addr, shape, length, 1), true
		if l.clock.Watched() {
			l.clock.Note(event.Allocated{Object: l.heap.Describe(l.vars[variable]), Placement: placement})
		}
	}
	if addr, placement := l.Allocate(0, size); addr != 0 {
		grant(addr, placement)
	} else {
		l.Collect(gc.Request{Size: size, Grant: grant})
	}
	return granted
}

// tryData allocates an object of exactly that size, with no references in it.
func (l *lab) tryData(variable, size int) bool {
	shape := l.heap.Shapes.ByID(heap.OpaqueData)
	return l.allocate(variable, shape, (size-shape.Size)/heap.WordSize)
}

func (l *lab) data(variable, size int) { require.True(l.t, l.tryData(variable, size), "out of memory") }

func (l *lab) links(variable, length int) {
	require.True(l.t, l.allocate(variable, l.heap.Shapes.ByID(heap.OpaqueLinks), length), "out of memory")
}

func (l *lab) drop(variables ...int) {
	for _, variable := range variables {
		l.vars[variable] = heap.Null
	}
}

func (l *lab) slot(holder heap.Ref, index int) heap.Addr {
	shape := l.heap.Shape(holder)
	if shape.ElementSize == 0 {
		return holder.Addr() + shape.RefOffsets[index]
	}
	return holder.Addr() + shape.Size + index*shape.ElementSize
}

func (l *lab) load(holder heap.Ref, index int) heap.Ref { return l.heap.LoadRef(l.slot(holder, index)) }

// read is load as the program does it: through the barriers.
func (l *lab) read(holder heap.Ref, index int) heap.Ref {
	object := l.load(holder, index)
	if gc.IsRelocating(l.Collector) {
		object = l.Collector.(gc.Relocating).Load(holder, l.slot(holder, index))
	}
	if marking, ok := l.Collector.(gc.Snapshotting); ok && l.heap.StrengthOf(holder, l.slot(holder, index)) != event.Strong {
		marking.KeepAlive(object)
	}
	return object
}

func (l *lab) store(holder heap.Ref, index int, target heap.Ref) {
	if barrier := l.Barrier(); barrier.Covers().Contains(holder.Addr()) {
		barrier.BeforeStore(holder, l.slot(holder, index), target)
	}
	l.heap.StoreRef(l.slot(holder, index), target)
}

// scavenge asks for a pause as if Eden were full.
func (l *lab) scavenge() { l.Collect(gc.Request{Cause: event.AllocationFailure}) }

func (l *lab) systemGC() { l.Collect(gc.Request{Cause: event.Explicit}) }

// where returns the kind of space that a variable's object is in.
func (l *lab) where(variable int) event.SpaceKind {
	for _, s := range l.Spaces() {
		if s.Contains(l.vars[variable].Addr()) {
			return s.Name.Kind
		}
	}
	return 0
}

// lastPause returns what the last record of the log is made of.
func (l *lab) lastPause() (kinds []gclog.Kind) {
	for _, c := range l.log[len(l.log)-1].Collections {
		kinds = append(kinds, c.Kind)
	}
	return kinds
}

// state sums up everything that a run could differ in.
func (l *lab) state() string {
	hash := sha256.New()
	l.heap.Digest(hash)
	gc.Digest(hash, l.Collector)
	return fmt.Sprintf("%x %v %v %v %v", hash.Sum(nil), l.clock.Now, l.clock.Elapsed, l.vars, l.log)
}

func eventsOf[E event.Event](l *lab) (found []E) {
	for _, e := range l.events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func last[E event.Event](l *lab) E {
	found := eventsOf[E](l)
	require.NotEmpty(l.t, found)
	return found[len(found)-1]
}
