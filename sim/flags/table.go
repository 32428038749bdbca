package flags

import (
	"slices"
	"strconv"
)

// Flag describes a -XX flag that HeapLab acts on.
type Flag struct {
	Name    string
	Default string // as it would be typed; empty if the JVM works it out
	// Min and Max bound the value; an empty Min means any value of the type.
	Min, Max string
	// CheckedFrom is the first release that enforces the range.
	CheckedFrom int
	About       string
}

// Type is HotSpot's name for the flag's type in a release, or empty if that JDK
// has no such flag.
func (f Flag) Type(release int) string { return declared(f.Name, release).kind }

// Releases returns the JDKs that have the flag.
func (f Flag) Releases() (releases []string) {
	for _, p := range Profiles() {
		if f.Type(p.Release) != "" {
			releases = append(releases, strconv.Itoa(p.Release))
		}
	}
	return releases
}

// Spelling returns how the flag is written, up to its value.
func (f Flag) Spelling() string {
	if slices.ContainsFunc(Profiles(), func(p Profile) bool { return f.Type(p.Release) == "bool" }) {
		return "-XX:±" + f.Name
	}
	return "-XX:" + f.Name + "="
}

// Reference lists the -XX flags that HeapLab acts on.
func Reference() []Flag { return slices.Clone(table) }

const (
	maxUint32 = "4294967295"
	maxUint64 = "18446744073709551615"
)

var table = []Flag{
	{"UseSerialGC", "false", "", "", 0, "Selects the Serial collector."},
	{"UseParallelGC", "false", "", "", 0, "Selects Parallel Scavenge and Parallel Old."},
	{"UseParallelOldGC", "false", "", "", 0, "Selects the same. Turned off, it leaves one thread to do full collections."},
	{"UseConcMarkSweepGC", "false", "", "", 0, "Selects CMS for the old generation, and ParNew for the young."},
	{"UseParNewGC", "false", "", "", 0, "Selects ParNew, over Serial's old generation. Turned off under CMS, it leaves DefNew."},
	{"UseG1GC", "false", "", "", 0, "Selects G1, which is the default on JDK 21."},
	{"ParallelGCThreads", "", "", "", 0, "A collector's workers; one for each CPU up to 8, then 5 for every 8."},
	{"ConcGCThreads", "0", "", "", 0, "Threads that mark concurrently; 0 is a quarter of the workers, rounded up."},

	{"MaxHeapSize", "", "", "", 0, "Largest heap (`-Xmx`); a quarter of memory if not given."},
	{"InitialHeapSize", "", "", "", 0, "Heap at the start; a 64th of memory if not given."},
	{"MinHeapSize", "", "", "", 0, "Smallest heap. `-Xms` sets this and the initial size."},
	{"NewSize", "1363144", "", "", 0, "Young generation at the start. `-Xmn` sets this and the maximum."},
	{"MaxNewSize", "", "", "", 0, "Largest young generation."},
	{"OldSize", "5452592", "", "", 0, "Old generation at the start."},
	{"NewRatio", "2", "0", "18446744073709551614", 21, "Old size divided by young size."},
	{"SurvivorRatio", "8", "1", "18446744073709551613", 21, "Eden's size divided by one survivor space's."},
	{"MinHeapFreeRatio", "40", "0", "100", 7, "Old grows after a full collection that leaves less than this percentage free."},
	{"MaxHeapFreeRatio", "70", "0", "100", 7, "Old shrinks after a full collection that leaves more than this percentage free."},
	{"MinHeapDeltaBytes", "170392", "", "", 0, "Smallest change worth resizing for; rounded up to 64K."},

	{"MaxRAM", "", "", "", 0, "Memory that the heap is sized from; the host's if not given."},
	{"MaxRAMPercentage", "25.0", "0", "100", 21, "Share of memory for the largest heap. JDK 8 insists on a decimal point."},
	{"MinRAMPercentage", "50.0", "0", "100", 21, "The same on a host with under 250 MB."},
	{"InitialRAMPercentage", "1.5625", "0", "100", 21, "Share of memory for the initial heap."},
	{"MaxRAMFraction", "4", "1", maxUint64, 7, "MaxRAMPercentage as a divisor."},
	{"MinRAMFraction", "2", "1", maxUint64, 7, "MinRAMPercentage as a divisor."},
	{"InitialRAMFraction", "64", "1", maxUint64, 7, "InitialRAMPercentage as a divisor."},
	{"ErgoHeapSizeLimit", "0", "", "", 0, "Cap on a largest heap that the JVM works out; 0 is none."},
	{"ActiveProcessorCount", "4", "", "", 0, "CPUs of the simulated host."},
	{"AlwaysActAsServerClassMachine", "false", "", "", 0, "Chooses the default collector as for two CPUs and 2 GB."},
	{"NeverActAsServerClassMachine", "false", "", "", 0, "Makes Serial the default."},

	{"MaxTenuringThreshold", "15", "0", "16", 8, "Greatest age before promotion. JDK 8 allows at most 15. CMS makes it 6 unless SurvivorRatio is given."},
	{"InitialTenuringThreshold", "7", "0", "16", 21, "Where Parallel's adaptive threshold starts. The others start at the maximum."},
	{"TargetSurvivorRatio", "50", "0", "100", 8, "How full a survivor space may be, in percent, before the threshold drops."},
	{"PretenureSizeThreshold", "0", "", "", 0, "Objects this large skip the young generation, unless a TLAB takes them; 0 is off. Parallel ignores it."},
	{"AlwaysTenure", "false", "", "", 0, "Promotes at the first collection. Serial ignores it on 7 and 8."},
	{"NeverTenure", "false", "", "", 0, "Promotes only on overflow. Serial ignores it on 7 and 8."},

	{"MarkSweepDeadRatio", "5", "0", "100", 8, "Percentage of old that a full collection may leave as dead space."},
	{"MarkSweepAlwaysCompactCount", "4", "1", maxUint32, 8, "Every so many full collections leave no dead space."},
	{"SoftRefLRUPolicyMSPerMB", "1000", "", "", 0, "How long a soft reference may go unused, in milliseconds for each free megabyte."},
	{"HeapDumpOnOutOfMemoryError", "false", "", "", 0, "Keeps the moment of the first OutOfMemoryError for the heap browser. No file is written."},
	{"HeapDumpPath", "", "", "", 0, "That dump's name."},
	{"DisableExplicitGC", "false", "", "", 0, "Makes `System.gc()` do nothing."},

	{"UseAdaptiveSizePolicy", "true", "", "", 0, "Parallel resizes its spaces and its threshold towards the next two goals."},
	{"MaxGCPauseMillis", "", "1", "18446744073709551614", 21, "The first goal: the longest pause. It is 200 under G1; Parallel has none unless given."},
	{"GCTimeRatio", "99", "", "", 0, "The second: collections take at most 1/(1+this) of the time. G1 makes it 9, or 12 on JDK 21, and grows the heap for it."},
	{"InitialSurvivorRatio", "8", "", "", 0, "Parallel's young size divided by a survivor space's, at the start. SurvivorRatio sets it to 2 more than itself."},
	{"MinSurvivorRatio", "3", "3", maxUint64, 21, "The least that this may become. SurvivorRatio sets it likewise."},
	{"UseGCOverheadLimit", "true", "", "", 0, "Adaptive Parallel throws OutOfMemoryError after five full collections in a row that break both of the next two limits."},
	{"GCTimeLimit", "98", "0", "100", 7, "Percentage of the time that collections may take."},
	{"GCHeapFreeLimit", "2", "0", "100", 7, "Percentage of old and of Eden that has to be free."},
	{"ScavengeBeforeFullGC", "true", "", "", 0, "Parallel begins a full collection that was asked for with a young one."},

	{"CMSInitiatingOccupancyFraction", "-1", "", "", 0, "A cycle begins when old is fuller than this percentage; if negative, 92 by default."},
	{"CMSTriggerRatio", "80", "0", "100", 8, "Percentage of MinHeapFreeRatio that may be used up before a cycle, which gives that 92."},
	{"UseCMSInitiatingOccupancyOnly", "false", "", "", 0, "Begins no cycle on a prediction, or because old has grown."},
	{"CMSBootstrapOccupancy", "50", "0", "100", 8, "Occupancy at which cycles begin until there is something to predict from."},
	{"CMSWaitDuration", "2000", "", "", 0, "Milliseconds between checks for a cycle, besides the one after each collection. If negative, it checks only once a second."},
	{"CMSScheduleRemarkEdenSizeThreshold", "2097152", "", "", 0, "With more than this in Eden, the abortable preclean runs."},
	{"CMSScheduleRemarkEdenPenetration", "50", "0", "100", 8, "It ends when Eden has filled to this percentage."},
	{"CMSMaxAbortablePrecleanTime", "5000", "", "", 0, "Or after this many milliseconds."},
	{"CMSScavengeBeforeRemark", "false", "", "", 0, "Begins the remark with a young collection."},
	{"UseCMSCompactAtFullCollection", "true", "", "", 0, "Turned off, a full collection only marks and sweeps old, unless it is the last resort."},
	{"CMSFullGCsBeforeCompaction", "0", "", "", 0, "So many full collections after a cycle only sweep, but not on `System.gc()` or for a young collection that cannot run."},
	{"CMSYoungGenPerWorker", "67108864", "", "", 0, "Times 1.3 for each worker, the largest young generation that CMS chooses."},
	{"ExplicitGCInvokesConcurrent", "false", "", "", 0, "Under CMS and G1, `System.gc()` runs a young collection and waits for a cycle."},
	{"ExplicitGCInvokesConcurrentAndUnloadsClasses", "false", "", "", 0, "The same, and cycles unload classes."},

	{"G1HeapRegionSize", "0", "0", "536870912", 21, "A region's size, rounded to a power of two from 1 MB; 0 aims at 2,048 regions."},
	{"G1NewSizePercent", "5", "0", "100", 21, "Smallest young generation, as a share of the heap."},
	{"G1MaxNewSizePercent", "60", "0", "100", 21, "Largest young generation."},
	{"G1ReservePercent", "10", "0", "50", 21, "Share of the heap that Eden leaves free for copies."},
	{"G1ConfidencePercent", "50", "0", "100", 21, "How much of a standard deviation is added to each prediction."},
	{"G1ExpandByPercentOfAvailable", "20", "0", "100", 21, "Share of the uncommitted heap that is taken when pauses are too frequent."},
	{"InitiatingHeapOccupancyPercent", "45", "0", "100", 7, "Marking begins when old and humongous regions take more of the heap than this."},
	{"G1UseAdaptiveIHOP", "true", "", "", 0, "After three cycles with mixed collections, that threshold is predicted instead."},
	{"G1MixedGCLiveThresholdPercent", "85", "0", "100", 21, "An old region this full of live objects is not collected. It is 65 on JDK 7."},
	{"G1HeapWastePercent", "5", "0", "100", 21, "Garbage that mixed collections leave, as a share of the heap. It is 10 on JDK 7."},
	{"G1MixedGCCountTarget", "8", "", "", 0, "Each mixed collection takes at least the candidates divided by this."},
	{"G1OldCSetRegionThresholdPercent", "10", "0", "100", 21, "And at most this share of the heap's regions."},
	{"G1EagerReclaimHumongousObjects", "true", "", "", 0, "Young collections free dead humongous arrays of numbers."},
	{"G1EagerReclaimRemSetThreshold", "32", "", "", 0, "Unless more cards than this may refer to one. On JDK 8 the limit is 4."},

	{"UseTLAB", "true", "", "", 0, "Allocates from thread-local buffers."},
	{"TLABSize", "0", "", "", 0, "First size of a buffer; 0 lets the JVM choose."},
	{"MinTLABSize", "2048", "1", "9223372036854775807", 8, "Smallest buffer."},
	{"ResizeTLAB", "true", "", "", 0, "Adapts a buffer's size at each collection."},
	{"TLABWasteTargetPercent", "1", "1", "100", 7, "Percentage of Eden that half-used buffers may waste."},
	{"TLABRefillWasteFraction", "64", "1", maxUint32, 7, "A buffer is given up when less than its size divided by this is left."},
	{"TLABWasteIncrement", "4", "", "", 0, "Words added to that limit by each allocation outside the buffer."},
	{"TLABAllocationWeight", "35", "0", "100", 8, "Weight of the latest sample in a thread's average, in percent."},

	{"UseCompressedOops", "true", "", "", 0, "References take 4 bytes, not 8."},
	{"UseCompressedClassPointers", "true", "", "", 0, "A header's class pointer takes 4 bytes. JDK 8 needs compressed references for it."},
	{"ThreadStackSize", "1024", "0", "1048576", 21, "Stack size in KB (`-Xss`)."},

	{"PermSize", "21757952", "", "", 0, "PermGen at the start."},
	{"MaxPermSize", "85983232", "", "", 0, "Largest PermGen, unless PermSize is larger."},
	{"MinPermHeapExpansion", "340784", "", "", 0, "Smallest step by which PermGen grows."},
	{"MaxPermHeapExpansion", "5570560", "", "", 0, "How much PermGen may grow between two full collections. Parallel and CMS set no such limit."},
	{"MetaspaceSize", "21807104", "", "", 0, "Committed metadata that brings the first collection; 21 MB on JDK 21."},
	{"MaxMetaspaceSize", "", "", "", 0, "Most metadata that may be committed; no limit if not given."},
	{"CompressedClassSpaceSize", "1073741824", "1048576", "3221225472", 8, "Largest class space, a part of Metaspace."},
	{"MinMetaspaceFreeRatio", "40", "0", "99", 8, "The threshold rises after a collection that leaves less than this percentage below it."},
	{"MaxMetaspaceFreeRatio", "70", "0", "100", 8, "It falls after collections that leave more than this percentage below it."},
	{"MinMetaspaceExpansion", "339968", "", "", 0, "Smallest change to the threshold."},
	{"ClassUnloading", "true", "", "", 0, "Collections unload classes. `-Xnoclassgc` turns this off."},
	{"ClassUnloadingWithConcurrentMark", "true", "", "", 0, "G1's marking cycles do too."},
	{"CMSClassUnloadingEnabled", "true", "", "", 0, "CMS's cycles do too. On JDK 7 it is off unless given."},
	{"MaxDirectMemorySize", "", "", "", 0, "Most bytes in direct buffers; `Runtime.maxMemory()` if not given."},

	{"TraceClassLoading", "false", "", "", 0, "A line for each of the program's classes that is loaded (`-verbose:class`)."},
	{"TraceClassUnloading", "false", "", "", 0, "A line for each class that is unloaded (`-verbose:class`)."},
	{"TieredCompilation", "true", "", "", 0, "C1 compiles a method, and profiles it, before C2 does. Off on JDK 7 unless given."},
	{"TieredStopAtLevel", "4", "0", "4", 21, "The highest tier: 0 is the interpreter, 1 to 3 are C1, and 4 is C2."},
	{"UseCompiler", "true", "", "", 0, "Compiles hot methods."},
	{"BackgroundCompilation", "true", "", "", 0, "The program runs on while a method is compiled. `-Xbatch` turns it off."},
	{"CompileThreshold", "10000", "", "", 0, "Calls and loop iterations before C2, without tiers. With them it is ignored."},
	{"OnStackReplacePercentage", "140", "", "", 0, "Without tiers, the iterations before a running loop is replaced, as a percentage of that."},
	{"Tier3InvocationThreshold", "200", "", "", 0, "Calls before C1."},
	{"Tier3MinInvocationThreshold", "100", "", "", 0, "Or this many calls, if the next threshold is reached too."},
	{"Tier3CompileThreshold", "2000", "", "", 0, "Calls and loop iterations together."},
	{"Tier3BackEdgeThreshold", "60000", "", "", 0, "Iterations before C1 replaces a running loop."},
	{"Tier4InvocationThreshold", "5000", "", "", 0, "Profiled calls before C2."},
	{"Tier4MinInvocationThreshold", "600", "", "", 0, "Or this many calls, if the next threshold is reached too."},
	{"Tier4CompileThreshold", "15000", "", "", 0, "Profiled calls and loop iterations together."},
	{"Tier4BackEdgeThreshold", "40000", "", "", 0, "Profiled iterations before C2 replaces a running loop."},
	{"Inline", "true", "", "", 0, "Compiles small methods into their callers."},
	{"MaxInlineSize", "35", "", "", 0, "Bytes of bytecode in the largest method that is inlined."},
	{"FreqInlineSize", "325", "", "", 0, "The same for a frequent call, in C2."},
	{"MaxInlineLevel", "15", "", "", 0, "How deep calls are inlined; 9 on JDK 7 and 8."},
	{"UseCountedLoopSafepoints", "false", "", "", 0, "C2 keeps the safepoint poll in loops that count with an `int`. On under G1 on JDK 21."},
	{"DoEscapeAnalysis", "true", "", "", 0, "C2 works out which objects never leave the code that it compiles."},
	{"EliminateAllocations", "true", "", "", 0, "It replaces those by their fields."},
	{"EliminateAllocationArraySizeLimit", "64", "", "", 0, "Elements of the longest array that it replaces."},
	{"EliminateAutoBox", "true", "", "", 0, "It removes boxes too that may have come from the cache. That takes JDK 21."},
	{"PrintCompilation", "false", "", "", 0, "One line for each compilation, and one when its code is thrown away."},

	{"PrintGC", "false", "", "", 0, "One line for each pause (`-verbose:gc`). On 21, a deprecated `-Xlog:gc`."},
	{"PrintGCDetails", "false", "", "", 0, "Each generation, and the heap at exit. On 21, a deprecated `-Xlog:gc*`."},
	{"PrintGCTimeStamps", "false", "", "", 0, "Virtual seconds since the start."},
	{"PrintGCDateStamps", "false", "", "", 0, "A date, counted from 1 January 2025."},
	{"PrintGCCause", "true", "", "", 0, "Why each pause happened. JDK 7 prints it only when asked."},
	{"PrintGCID", "false", "", "", 0, "Numbers the collections."},
	{"PrintTenuringDistribution", "false", "", "", 0, "The age table and the new threshold."},
	{"PrintHeapAtGC", "false", "", "", 0, "The heap before and after each pause."},
	{"PrintGCApplicationStoppedTime", "false", "", "", 0, "How long each pause stopped the program."},
	{"PrintCommandLineFlags", "false", "", "", 0, "The flags given, and the heap sizes worked out."},

	{"IgnoreUnrecognizedVMOptions", "false", "", "", 0, "Skips unknown options."},
	{"UnlockDiagnosticVMOptions", "false", "", "", 0, "Allows diagnostic flags after it."},
	{"UnlockExperimentalVMOptions", "false", "", "", 0, "Allows experimental flags after it."},
}

func described(name string) (Flag, bool) {
	i := slices.IndexFunc(table, func(f Flag) bool { return f.Name == name })
	if i < 0 {
		return Flag{}, false
	}
	return table[i], true
}
