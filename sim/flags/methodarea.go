package flags

// MethodArea configures the memory that holds classes: PermGen on JDK 7, and Metaspace since.
type MethodArea struct {
	Initial int64 // PermSize; or MetaspaceSize, which is no size but the first threshold for a collection
	Max     int64 // MaxPermSize or MaxMetaspaceSize; Unlimited if there is none

	// The class space may commit ClassSpace bytes, though JDK 8 can reserve more. Both are 0 if there is none.
	ClassSpace, ClassSpaceReserved int64

	MinFreeRatio, MaxFreeRatio int
	MinExpansion, MaxExpansion int64

	Unloading           bool // by full collections
	ConcurrentUnloading bool // by concurrent cycles too

	TraceLoading, TraceUnloading bool // on JDK 7 and 8
	// CopiesInterned is --intern permgen: as on JDK 6, the string pool keeps copies, and keeps them in PermGen.
	CopiesInterned bool
}

// Unlimited is the limit of what has none.
const Unlimited = huge

// methodAreaFlags are the flags of the table that size the method area and direct memory under any collector.
const methodAreaFlags = "PermSize MaxPermSize MinPermHeapExpansion MaxPermHeapExpansion MetaspaceSize MaxMetaspaceSize " +
	"CompressedClassSpaceSize MinMetaspaceFreeRatio MaxMetaspaceFreeRatio MinMetaspaceExpansion " +
	"ClassUnloading TraceClassLoading TraceClassUnloading MaxDirectMemorySize"

// readClassOption reads -verbose:class and -Xnoclassgc.
func (p *parser) readClassOption(arg string) {
	switch {
	case arg == "-Xnoclassgc":
		p.set["ClassUnloading"] = "false"
	case p.modern():
		out := &p.Log.Unified.stdout
		out.selections = append(out.selections, selection{[]string{"class", "load"}, false, Info}, selection{[]string{"class", "unload"}, false, Info})
	default:
		p.set["TraceClassLoading"], p.set["TraceClassUnloading"] = "true", "true"
	}
}

func (p *parser) resolveMethodArea() *Refusal {
	s, a := p.set, &p.MethodArea
	a.Unloading = s.on("ClassUnloading")
	a.ConcurrentUnloading = a.Unloading && p.unloadsConcurrently()
	a.TraceLoading, a.TraceUnloading = s.on("TraceClassLoading"), s.on("TraceClassUnloading")
	if p.MaxDirectMemory = -1; s.given("MaxDirectMemorySize") {
		p.MaxDirectMemory = s.size("MaxDirectMemorySize")
	}
	if p.release == 7 {
		return p.sizePermGen()
	}
	if a.CopiesInterned {
		return p.decline(BadValue, "--intern", "permgen", "heap (permgen needs --jdk 7)")
	}
	return p.sizeMetaspace()
}

func (p *parser) unloadsConcurrently() bool {
	s := p.set
	if p.Collector == ConcurrentCompact { // which has no other way
		return true
	}
	if p.Collector != CMS {
		return p.release > 7 && s.on("ClassUnloadingWithConcurrentMark")
	}
	return s.on("ExplicitGCInvokesConcurrentAndUnloadsClasses") ||
		s.on("CMSClassUnloadingEnabled") && (p.release > 7 || s.given("CMSClassUnloadingEnabled"))
}

// sizePermGen lets the initial size overrule the largest, so that -XX:MaxPermSize=10m alone gives 20 MB.
func (p *parser) sizePermGen() *Refusal {
	const neededAtStart = 2400 * K
	s, a := p.set, &p.MethodArea
	a.Max = max(heapAlignment, alignDown(min(max(s.size("PermSize"), s.size("MaxPermSize")), MaxHeap), heapAlignment))
	a.Initial = min(alignDown(s.size("PermSize"), spaceAlignment), a.Max)
	if p.Collector == Parallel {
		a.Initial = alignUp(a.Initial, parallelAlignment)
	}
	a.MinExpansion = max(spaceAlignment, alignDown(s.size("MinPermHeapExpansion"), spaceAlignment))
	a.MaxExpansion = max(spaceAlignment, alignUp(s.size("MaxPermHeapExpansion"), spaceAlignment))
	if p.Collector == Parallel || p.Collector == CMS { // which let it grow to the end without a collection
		a.MaxExpansion = a.Max
	}
	if a.Max < neededAtStart {
		return p.abort("java.lang.OutOfMemoryError: PermGen space")
	}
	return nil
}

func (p *parser) sizeMetaspace() *Refusal {
	s, a := p.set, &p.MethodArea
	a.Initial, a.Max = s.size("MetaspaceSize"), Unlimited
	if p.modern() && !s.given("MetaspaceSize") {
		a.Initial = 21 * M
	}
	if s.given("MaxMetaspaceSize") {
		a.Max = s.size("MaxMetaspaceSize")
	}
	a.Initial = min(a.Initial, a.Max)
	a.MinFreeRatio, a.MaxFreeRatio = s.count("MinMetaspaceFreeRatio"), s.count("MaxMetaspaceFreeRatio")
	a.MinExpansion = s.size("MinMetaspaceExpansion")
	if p.UseCompressedClassPointers {
		p.sizeClassSpace()
	}
	switch {
	case p.modern() && a.Max < 320*K:
		return p.abort("OutOfMemoryError: Metaspace")
	case !p.modern() && a.Initial < 256*K:
		return p.abort("Too small initial Metaspace size")
	case !p.modern() && (p.UseCompressedClassPointers && a.ClassSpace <= 0 || a.Max <= 4*M):
		return p.abort("MaxMetaspaceSize is too small.")
	}
	return nil
}

// sizeClassSpace keeps the class space within MaxMetaspaceSize. JDK 8 first sets 8 MB of that aside for other metadata.
func (p *parser) sizeClassSpace() {
	a := &p.MethodArea
	a.ClassSpaceReserved = p.set.size("CompressedClassSpaceSize")
	if a.ClassSpace = min(a.ClassSpaceReserved, a.Max-8*M); p.modern() {
		a.ClassSpaceReserved = alignUp(min(a.ClassSpaceReserved, a.Max/5*4), 16*M)
		a.ClassSpace = a.ClassSpaceReserved
	}
}
