// Package vm runs a compiled program on the simulated heap.
//
// On its first call, a method's stack bytecode is given stack maps (stackmap.go)
// and lowered to register ops (lower.go). An inner loop runs the common case of
// each op (execute.go), and traps to ordinary Go code for the rest (run.go).
// A method that gets hot is given a compiled copy (tiers.go), as package jit decides.
//
// All of a program's state is in the heap and in plain slices here, never on
// Go's stack. So the VM can stop after any op, and Clone is a few copies.
//
// The VM never collects. When an allocation fails it gives up the op and leaves a
// Request for its owner, which runs the pause and calls Run again.
package vm

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
	"heaplab/sim/methodarea"
	"heaplab/sim/offheap"
)

// A Host is what the VM runs on.
type Host struct {
	Options    *flags.Options
	Heap       *heap.Heap
	Clock      *event.Clock
	Collector  gc.Collector
	References *gc.References
	Counters   *gclog.Counters
	Print      func(stderr bool, text string)
	// PrintOwn takes what the JVM itself writes to standard output.
	PrintOwn func(text string)
	// ClassLoaded is told of each class of the program's, and where its bytes came from.
	ClassLoaded func(name, source string)
	// Scheduled is called before the next thread is chosen, when some may have changed their state.
	Scheduled func()
}

// A VM is the program's side of a JVM: its threads, its classes and its strings.
type VM struct {
	Host
	Status   int
	Uncaught *Uncaught
	Declared []Declared
	// GlobalHandles are what native code has asked the JVM to keep. A deleted one is null.
	GlobalHandles []heap.Ref
	Ledger        Ledger
	Safepoint     Safepoint
	// MethodArea has the figures of PermGen or Metaspace.
	MethodArea methodarea.Area
	Loaders    []Loader // by slot
	Unloaded   int      // classes so far
	// Direct is the memory outside the heap that the program has asked for.
	Direct offheap.Memory
	// Starved says that no thread can go on, and that one is waiting for standard input.
	Starved bool
	// LastStartupID is the last object that was made before the program's own code began.
	LastStartupID event.ID

	linker       *linker
	classes      []classState // by class id
	literals     []heap.Ref
	interned     stringTable
	reserves     []heap.Ref // OutOfMemoryErrors made in advance
	tracedErrors int        // how many of them have been used up
	tally        gc.Tally   // of the roots outside frames, under a collector that counts them
	constants    int        // how many Class objects and literals the tally begins with; 0 once there is a new one
	scratch      []heap.Ref // for RootChanges
	request      request
	jit          compilers
	input        input
	random       rand.PCG

	loaded      int  // classes so far, without the JDK's
	enlisted    int  // loaders so far, up to distinctLoaders
	freeSlot    int  // no slot of Loaders before this one is free
	deadLoaders bool // some are waiting for UnloadClasses

	threads          []*thread
	thread           *thread // whose turn it is
	visitor          *visitor
	lastThreadID     int
	peakThreads      int
	owners           map[event.ID]int // the thread that holds each lock
	labLoaded        bool
	ended            bool
	turnEnd          event.Moment
	deadline         time.Duration
	collectorThreads int
	lastChance       int // while no thread can run: the concurrent cycle after which none ever will
	pace, picos      int // picoseconds: of one step, and those not yet on the clock

	// These save the inner loop a few indirections.
	lengthOffset int
	arrayBases   [4]int // by log2 of an element's size
	stackLimit   int32
	covered      heap.Range
	relocating   bool
	strings      stringLayout

	trapped struct {
		addr   heap.Addr
		callee *routine
	}
	call Call
}

const mainThread = 0

// New returns a VM that is about to start the class library, and then the program.
func New(program *class.Program, natives Natives, host Host) *VM {
	vm := &VM{
		Host:         host,
		linker:       newLinker(program, host.Heap.Shapes, natives),
		lengthOffset: host.Heap.Shapes.HeaderSize,
		stackLimit:   usableStack(host.Options.StackSize),
	}
	for shift := range vm.arrayBases {
		vm.arrayBases[shift] = host.Heap.Shapes.ArrayBase(1 << shift)
	}
	vm.thread = &thread{id: mainThread, name: "main", wakeAt: Forever}
	vm.threads, vm.owners = []*thread{vm.thread}, map[event.ID]int{}
	vm.turnEnd, vm.deadline, vm.pace = event.Never, Forever, jit.Interpreter.StepPicos()
	vm.jit = compilers{Policy: jit.Policy{Compiler: host.Options.Compiler}, sampleAt: event.Never}
	vm.jit.scalars.Top, vm.jit.scalars.End = scalarSpace.Start, scalarSpace.End
	vm.linker.profiles = vm.jit.TopTier > 0
	vm.startLoaders()
	vm.strings = vm.findStringLayout()
	return vm
}

// Clone returns an independent copy, to run on clones of the heap and the collector.
func (vm *VM) Clone(host Host) *VM {
	clone := *vm
	clone.Host, clone.call = host, Call{}
	clone.tally, clone.scratch = slices.Clone(vm.tally), nil
	clone.threads, clone.owners, clone.interned = nil, maps.Clone(vm.owners), vm.interned.clone()
	for _, t := range vm.threads {
		clone.threads = append(clone.threads, t.clone())
	}
	clone.Declared, clone.GlobalHandles, clone.Ledger = slices.Clone(vm.Declared), slices.Clone(vm.GlobalHandles), vm.Ledger.clone()
	clone.Loaders, clone.Direct, clone.jit = slices.Clone(vm.Loaders), vm.Direct.Clone(), vm.jit.clone()
	for i, loader := range vm.Loaders {
		clone.Loaders[i].Classes = slices.Clip(loader.Classes) // shared, as far as it goes
	}
	clone.thread = clone.threads[slices.Index(vm.threads, vm.thread)]
	clone.classes, clone.literals, clone.reserves = slices.Clone(vm.classes), slices.Clone(vm.literals), slices.Clone(vm.reserves)
	return &clone
}

// Footprint returns about how many bytes a clone takes.
func (vm *VM) Footprint() int {
	bytes := 8*len(vm.interned.entries) + 8*len(vm.classes) + 96*len(vm.Loaders) + 16*vm.Direct.Blocks.Len()
	bytes += 200*len(vm.jit.methods) + 24*len(vm.jit.tallies)
	return bytes + vm.stacksFootprint()
}

// VisitClasses visits the Class objects, which hold the static fields, newest first, but for those that VisitLoaders does.
func (vm *VM) VisitClasses(visit func(heap.Ref) heap.Ref) {
	for i := range slices.Backward(vm.classes) {
		if mirror := &vm.classes[i].mirror; *mirror != heap.Null && !vm.linker.classes[i].shape.Unloadable {
			*mirror = visit(*mirror)
		}
	}
}

// VisitStacks visits what the threads hold, and then the VM's own few objects.
func (vm *VM) VisitStacks(visit func(heap.Ref) heap.Ref) {
	for _, t := range vm.threads {
		t.visitRoots(visit)
		vm.visitScalars(t, 0, len(t.frames), visit)
	}
	for i := range vm.Declared {
		visitRef(&vm.Declared[i].Value, visit)
	}
	visitRefs(vm.GlobalHandles, visit)
	visitRefs(vm.References.Pending, visit)
	visitRefs(vm.literals, visit)
	visitRefs(vm.reserves, visit)
}

// Site returns what is known of an allocation site.
func (vm *VM) Site(site heap.Site) Site { return vm.linker.sites[site] }
