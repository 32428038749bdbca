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
	"math"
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

// A Footprint holds the JVM's own objects alive. The zero Footprint is empty.
type Footprint struct {
	early, late []heap.Ref // the first layers of the two graphs
	interned    []heap.Ref // weak
	archive     []heap.Ref
	stacksFirst bool
	ahead       [2]int
	pauses      int
	knowsSystem bool // the program's class loader has been asked for java.lang.System
}

// Clone returns an independent copy.
func (f *Footprint) Clone() *Footprint {
	clone := *f
	clone.early, clone.late = slices.Clone(f.early), slices.Clone(f.late)
	clone.interned, clone.archive = slices.Clone(f.interned), slices.Clone(f.archive)
	return &clone
}

// Populate brings an empty heap to the state in which main finds it. The host's roots must
// already include the footprint, because a small Eden is collected on the way.
func (f *Footprint) Populate(options *flags.Options, host gc.Host, collector gc.Collector) error {
	profile, jvm := options.Profile, jvmOf(options)
	b := newBuilder(options, host, collector)
	f.stacksFirst, f.ahead = jvm.stacksFirst, jvm.ahead

	f.archive = b.archive(int(profile.StartupOld), int(options.Heap.Region))
	threads := jvm.threads(options)
	if options.Heap.Region > 0 && threads > 0 { // main's TLAB comes first, since the last gets only what is left of the region
		b.allocate(mainThread, heap.OpaqueData, smallest)
	}
	for i := range threads {
		b.allocate(serviceThread-i, heap.OpaqueData, smallest)
	}
	b.garbage(mainThread, b.schedule(jvm.buffers, int(profile.StartupGarbage)-threads*smallest))
	_, interned, layered := jvm.divide(options)
	early, late := jvm.layers(layered)
	b.graph(&f.early, early)
	b.graph(&f.late, late)
	b.keep(&f.interned, interned)
	b.buffersUpTo(math.MaxInt)
	return b.err
}

// EnterMain is for when the main class has its Class object, and none of its code has run. It allocates
// what the launcher keeps from looking for main. Those few bytes put the static fields on a card well
// away from the program's first objects, and so change the order in which a scavenge gets to them.
func (f *Footprint) EnterMain(options *flags.Options, host gc.Host, collector gc.Collector) error {
	b := newBuilder(options, host, collector)
	launcher, _, _ := jvmOf(options).divide(options)
	b.keep(&f.late, launcher)
	return b.err
}

// BeforePause catches up on two records that the JVM makes while the program runs. They are tiny, but
// alive. Among the program's objects, one can cut a run of garbage down to a size that is kept as dead
// space; in a survivor space, it stops the young generation from being resized.
func (f *Footprint) BeforePause(options *flags.Options, host gc.Host, collector gc.Collector, cause event.Cause) {
	b := newBuilder(options, host, collector)
	record := func(thread int) {
		if options.Profile.StartupLive == 0 {
			return
		}
		if addr, _ := collector.Allocate(thread, recordSize); addr != 0 {
			f.late = append(f.late, b.format(addr, heap.OpaqueData, recordSize))
		}
	}
	// The first collection wakes the finalizer thread. With regions, what it then keeps was not seen.
	if f.pauses++; f.pauses == 2 && jvmOf(options).finalizerAllocates && options.Heap.Region == 0 {
		record(serviceThread)
	}
	// A class loader keeps a record of each name that it is asked for.
	if cause == event.Explicit && !f.knowsSystem {
		record(mainThread)
		f.knowsSystem = true
	}
}

// NoteOutput says that the program has printed something, and so has used java.lang.System already.
func (f *Footprint) NoteOutput() { f.knowsSystem = true }

// Exit allocates what a JVM does once main has ended. That is very little, but the thread
// that shuts the JVM down takes a whole TLAB for it, which shows in the log's last summary.
func Exit(options *flags.Options, host gc.Host, collector gc.Collector) {
	b, jvm := newBuilder(options, host, collector), jvmOf(options)
	b.garbage(mainThread, jvm.mainAtExit)
	b.garbage(exitThread, jvm.shutdown)
}
