// Package startup stands in for the objects that a real JVM makes before main and after it.
//
// By the time main starts, a JVM has loaded some hundreds of classes and put a few hundred
// kilobytes in Eden. That decides many a textbook result: it is why a collection comes one
// array early, or why an array that ought to fit the survivor space does not. HeapLab does not
// run that code. It allocates as many bytes, as a few hundred opaque objects.
//
// Their shape matters too. A scavenge copies breadth first, so whether one of the program's
// objects still fits the survivor space depends on how many of the JVM's lie nearer to the roots.
// The opaque objects are therefore linked in layers, each as heavy as the real one at that depth.
package startup

import (
	"errors"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// ErrHeapTooSmall says that the JVM's own objects do not fit the heap.
var ErrHeapTooSmall = errors.New("the heap is too small for the objects that the JVM makes before main")

// The threads that allocate here. The JVM's own have negative numbers.
const (
	mainThread    = 0
	exitThread    = -1
	serviceThread = -2 // and below
)

const (
	// A layer is cut into pieces so that it can overflow bit by bit, as the real small objects do.
	minPieceSize = 1024
	maxPieces    = 256
	// smallest is an array with no elements, in any layout.
	smallest = 24
)

// A Footprint holds the JVM's own objects alive. The zero Footprint is empty.
type Footprint struct {
	early, late []heap.Ref // the first layers of the two graphs
	archive     []heap.Ref
	stacksFirst bool
}

// Clone returns an independent copy.
func (f *Footprint) Clone() *Footprint {
	return &Footprint{slices.Clone(f.early), slices.Clone(f.late), slices.Clone(f.archive), f.stacksFirst}
}

// Populate brings an empty heap to the state in which main finds it. The host's roots must
// already include the footprint, because a small Eden is collected on the way.
func (f *Footprint) Populate(options *flags.Options, host gc.Host, collector gc.Collector) error {
	profile, jvm := options.Profile, jvmOf(options)
	b := newBuilder(options, host, collector)
	f.stacksFirst = jvm.stacksFirst

	f.archive = b.archive(int(profile.StartupOld))
	threads := jvm.threads(options)
	for i := range threads {
		b.allocate(serviceThread-i, heap.OpaqueData, smallest)
	}
	b.garbage(mainThread, int(profile.StartupGarbage)-threads*smallest)
	early, late := jvm.layers(int(profile.StartupLive) - jvm.launcherBytes(options))
	b.graph(&f.early, early)
	b.graph(&f.late, late)
	return b.err
}

// EnterMain is for when the main class has its Class object, and none of its code has run. It allocates
// what the launcher keeps from looking for main. Those few bytes put the static fields on a card well
// away from the program's first objects, and so change the order in which a scavenge gets to them.
func (f *Footprint) EnterMain(options *flags.Options, host gc.Host, collector gc.Collector) error {
	b := newBuilder(options, host, collector)
	b.keep(&f.late, jvmOf(options).launcherBytes(options))
	return b.err
}

// Exit allocates what a JVM does once main has ended. That is very little, but the thread
// that shuts the JVM down takes a whole TLAB for it, which shows in the log's last summary.
func Exit(options *flags.Options, host gc.Host, collector gc.Collector) {
	b, jvm := newBuilder(options, host, collector), jvmOf(options)
	b.garbage(mainThread, jvm.mainAtExit)
	b.garbage(exitThread, jvm.shutdown)
}

// A builder allocates opaque objects. After its first failure it does nothing.
type builder struct {
	host      gc.Host
	collector gc.Collector
	pieceSize int
	err       error
}

func newBuilder(options *flags.Options, host gc.Host, collector gc.Collector) *builder {
	largest := max(options.Profile.StartupLive, options.Profile.StartupGarbage)
	return &builder{host: host, collector: collector, pieceSize: max(minPieceSize, wholeWords(int(largest/maxPieces)))}
}

func wholeWords(size int) int { return size - size%heap.WordSize }

// pieces cuts a number of bytes into the sizes of objects. The last may be a little larger than the others.
func pieces(total, each int) (sizes []int) {
	for total = wholeWords(total); total >= each+smallest; total -= each {
		sizes = append(sizes, each)
	}
	if total >= smallest {
		sizes = append(sizes, total)
	}
	return sizes
}

func (b *builder) garbage(thread, total int) {
	for _, size := range pieces(total, b.pieceSize) {
		b.allocate(thread, heap.OpaqueData, size)
	}
}

// graph builds layers from the deepest up. The first object of each refers to all of the layer
// below, and the top layer is left in roots. So is all that is being built, in case it moves.
func (b *builder) graph(roots *[]heap.Ref, layers []int) {
	h := b.host.Heap
	for _, total := range slices.Backward(layers) {
		if below := len(*roots); below > 0 {
			size := h.Shapes.ByID(heap.OpaqueLinks).SizeFor(below)
			links := b.allocate(mainThread, heap.OpaqueLinks, size)
			if b.err != nil {
				return
			}
			b.link(links, *roots)
			*roots, total = []heap.Ref{links}, total-size
		}
		b.keep(roots, total)
	}
}

func (b *builder) keep(roots *[]heap.Ref, total int) {
	for _, size := range pieces(total, b.pieceSize) {
		if piece := b.allocate(mainThread, heap.OpaqueData, size); b.err == nil {
			*roots = append(*roots, piece)
		}
	}
}

func (b *builder) link(links heap.Ref, targets []heap.Ref) {
	h := b.host.Heap
	for i, target := range targets {
		slot := links.Addr() + h.Shapes.ArrayBase() + i*h.Shapes.ReferenceSize
		b.collector.Barrier().BeforeStore(links, slot, target)
		h.StoreRef(slot, target)
	}
}

// archive loads the objects of class data sharing, which go straight to the old generation.
func (b *builder) archive(total int) (objects []heap.Ref) {
	for _, size := range pieces(total, total) {
		if addr := b.collector.AllocateTenured(size); addr != 0 {
			objects = append(objects, b.format(addr, heap.OpaqueData, size))
		}
	}
	return objects
}

func (b *builder) allocate(thread int, shape heap.ShapeID, size int) (object heap.Ref) {
	if b.err != nil {
		return heap.Null
	}
	grant := func(addr heap.Addr, _ event.Placement) { object = b.format(addr, shape, size) }
	if addr, placement := b.collector.Allocate(thread, size); addr != 0 {
		grant(addr, placement)
	} else {
		b.collector.Collect(gc.Request{Cause: event.AllocationFailure, Size: size, Thread: thread, Grant: grant})
	}
	if object == heap.Null {
		b.err = ErrHeapTooSmall
	}
	return object
}

func (b *builder) format(addr heap.Addr, id heap.ShapeID, size int) heap.Ref {
	shape := b.host.Heap.Shapes.ByID(id)
	return b.host.Heap.Format(addr, shape, (size-shape.Size)/shape.ElementSize, 0)
}
