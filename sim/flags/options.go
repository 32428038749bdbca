// Package flags reads a java command line as a real JDK would.
//
// A JVM starts in three stages, and so does Parse. It reads the arguments from
// left to right, stopping at the first it cannot understand. It checks the
// values against their ranges and each other. Then its ergonomics work out
// whatever was left unsaid, above all the sizes of the generations. JDK 7, 8
// and 21 differ at every stage, in what they accept and in the words with which
// they refuse, and this package follows each of them.
//
// The result is Options, plain data in which nothing is left to decide. What the
// JVM would print is carried as its exact text. What HeapLab itself has to say
// is a Notice, which a page can translate.
package flags

// Units of size, in bytes.
const (
	K = 1 << 10
	M = 1 << 20
	G = 1 << 30
)

// Options is a command line with every default and ergonomic choice resolved.
// It is never changed after Parse, so runs may share it. Sizes are in bytes.
type Options struct {
	Profile   Profile
	Collector Collector
	Heap      Heap
	TLAB      TLAB
	Log       Log
	Compiler  Compiler
	CMS       CMSOptions
	G1        G1Options
	Parallel  ParallelOptions

	MethodArea MethodArea
	// MaxDirectMemory is MaxDirectMemorySize, or -1 for as much as Runtime.maxMemory().
	MaxDirectMemory int64

	// YoungWorkers is the threads of ParNew or of Parallel. It is 0 for DefNew, which has no workers.
	YoungWorkers int

	SurvivorRatio int64
	NewRatio      int64
	// MaxTenuringThreshold already accounts for AlwaysTenure (0) and
	// NeverTenure (16, an age that no object reaches) where the JDK does.
	MaxTenuringThreshold     int
	InitialTenuringThreshold int // Serial ignores it and starts at the maximum
	TargetSurvivorRatio      int
	PretenureSizeThreshold   int64 // 0 means off
	// With either of these the threshold stays at the maximum. They are false on
	// JDK 7 and 8, where Serial ignores them.
	AlwaysTenure, NeverTenure bool

	MinHeapFreeRatio            int
	MaxHeapFreeRatio            int
	MinHeapDeltaBytes           int64
	MarkSweepDeadRatio          int
	MarkSweepAlwaysCompactCount int
	DisableExplicitGC           bool
	SoftRefLRUPolicyMSPerMB     int64

	UseCompressedOops          bool
	UseCompressedClassPointers bool
	CompactHeaders             bool // --compact-headers: JDK 25's -XX:+UseCompactObjectHeaders

	CPUs       int
	Memory     int64 // of the simulated host
	StackSize  int64 // -Xss
	Assertions bool  // -ea, for the program's own classes
	OpensJDK   bool  // --add-opens, for whichever package: reflection may reach what is private to the JDK
	Properties []Property

	Survivors int  // --survivors: how many survivor spaces share HotSpot's two
	Verify    bool // --verify: check the heap after each collection
	Stress    bool // --stress: collect at every allocation
	NoBarrier bool // --barrier none: concurrent marking is not told of the program's stores

	HeapDumpOnOutOfMemoryError bool
	HeapDumpPath               string

	// Arguments are those that a real JVM would have been given.
	Arguments []string
	settled   settings

	// Warnings is what the real JVM prints while it reads its flags.
	Warnings Output
	// Notices is what HeapLab has to say about the command line.
	Notices []Notice
}

// Size is the range within which a part of the heap may be resized.
type Size struct {
	Min, Initial, Max int64
}

// Heap is the size of the heap and of its generations. The young generation's
// size counts Eden and both survivor spaces.
type Heap struct {
	Size
	Young, Old Size
	// Alignment divides the young generation's size and each of its spaces.
	Alignment int64
	// Region is the size of the heap's regions, or 0 if it is not cut into any.
	Region int64
	// CommitsAligned says that it divides the old generation's size as well.
	CommitsAligned bool
}

// TLAB configures thread-local allocation buffers.
type TLAB struct {
	Enabled             bool  // UseTLAB
	Size                int64 // TLABSize; 0 lets the JVM choose
	MinSize             int64 // MinTLABSize
	Resize              bool  // ResizeTLAB
	WasteTargetPercent  int   // TLABWasteTargetPercent
	RefillWasteFraction int   // TLABRefillWasteFraction
	WasteIncrement      int   // TLABWasteIncrement, in 8-byte words
	AllocationWeight    int   // TLABAllocationWeight, in percent
}

// Property is a system property set with -D.
type Property struct {
	Name, Value string
}

// Output is text for the two standard streams. Each line ends with a newline.
type Output struct {
	Stdout, Stderr string
}

// Then returns o followed by next.
func (o Output) Then(next Output) Output {
	return Output{o.Stdout + next.Stdout, o.Stderr + next.Stderr}
}

// SplitYoung divides a young generation of the given size into Eden and each
// of HotSpot's two survivor spaces.
func (o *Options) SplitYoung(young int64) (eden, survivor int64) {
	survivor = max(o.Heap.Alignment, alignDown(young/(o.SurvivorRatio+2), o.Heap.Alignment))
	return young - 2*survivor, survivor
}

// LargestSurvivor returns the most that a survivor space can take from the heap.
func (o *Options) LargestSurvivor() int64 {
	if o.Parallel.Adaptive {
		return o.SurvivorLimit(o.Heap.Young.Max)
	}
	young := o.Heap.Young.Max
	if o.Collector == Parallel { // whose young generation only adaptive sizing changes
		young = o.Heap.Young.Initial
	}
	_, survivor := o.SplitYoung(young)
	return survivor
}

func alignDown(n, unit int64) int64 { return n - n%unit }

func alignUp(n, unit int64) int64 { return alignDown(n+unit-1, unit) }
