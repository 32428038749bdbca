package flags

import (
	"fmt"
	"maps"
)

const (
	spaceAlignment = 64 * K
	// heapAlignment is the heap that one 4 KB page of the card table covers.
	heapAlignment = 2 * M
	// smallHeap is the built-in MaxHeapSize, which a share of memory only
	// undercuts on a very small host.
	smallHeap = 130862280
)

// wantedHeap fills in the heap sizes that were not given from the host's memory.
func (p *parser) wantedHeap() Size {
	s := p.set
	heap := Size{Min: s.size("MinHeapSize"), Initial: s.size("InitialHeapSize"), Max: s.size("MaxHeapSize")}
	if heap.Max == 0 {
		heap.Max = max(p.shareForMaxHeap(), heap.Initial)
		if !s.given("InitialHeapSize") {
			heap.Max = max(heap.Max, heap.Min)
		}
	}
	least := min(s.size("NewSize")+s.size("OldSize"), heap.Max)
	if heap.Initial == 0 {
		heap.Initial = min(max(p.shareOfMemory("Initial"), least, heap.Min), heap.Max)
	}
	if heap.Min == 0 {
		heap.Min = min(least, heap.Initial)
	}
	return heap
}

func (p *parser) shareForMaxHeap() int64 {
	size := p.shareOfMemory("Min")
	if size >= smallHeap {
		size = max(p.shareOfMemory("Max"), smallHeap)
	}
	if limit := p.set.size("ErgoHeapSizeLimit"); limit != 0 {
		size = min(size, limit)
	}
	return size
}

// memory is what the heap is sized from: the host's, unless MaxRAM says otherwise.
func (p *parser) memory() int64 {
	if p.set.given("MaxRAM") {
		return p.set.size("MaxRAM")
	}
	return p.hostMemory
}

// shareOfMemory applies a pair of flags such as MaxRAMPercentage and MaxRAMFraction.
func (p *parser) shareOfMemory(which string) int64 {
	memory, percentage := p.memory(), which+"RAMPercentage"
	if !p.set.given(percentage) {
		return memory / p.set.size(which+"RAMFraction")
	}
	share := float64(float64(memory)*number(p.set.text(percentage))) / 100
	return int64(max(0, min(share, huge)))
}

// sizeHeap settles the heap's size and divides it between the generations.
func (p *parser) sizeHeap() *Refusal {
	if p.Collector == G1 {
		return p.sizeRegions()
	}
	heap := p.wantedHeap()
	chosen := p.cmsErgonomics(heap)
	delete(chosen, "OldSize") // only an OldSize from the command line decides anything
	maps.Copy(p.set, chosen)
	g := generations{
		parser:  p,
		heap:    heap,
		newSize: p.set.size("NewSize"),
		maxNew:  huge,
		oldSize: alignDown(p.set.size("OldSize"), p.unit()),
	}
	if p.set.given("MaxNewSize") {
		g.maxNew = p.set.size("MaxNewSize")
	}
	p.logAtStart(Info, "gc,init", "CardTable entry size: 512")
	size := forRelease(p.release, g.sizeAs7, g.sizeAs8, g.sizeAs21)
	if problem := size(); problem != "" {
		return p.abort(problem)
	}
	p.Heap = Heap{Size: g.heap, Young: g.young, Old: g.old, Alignment: p.unit()}
	return nil
}

// generations reconciles the flags that size the heap, which can contradict
// each other in many ways. Each JDK has its own order of precedence; the steps
// they share are here. A method that returns a string returns the JVM's reason
// for giving up, if it does.
type generations struct {
	*parser
	heap, young, old         Size
	newSize, maxNew, oldSize int64
	// newSizeForced is set once NewSize has had to give way to another flag.
	newSizeForced bool
}

// unit divides the size of every generation and space. JDK 7 rounds Parallel's only afterwards.
func (p *parser) unit() int64 {
	if p.Collector == Parallel && p.release > 7 {
		return parallelAlignment
	}
	return spaceAlignment
}

// smallestYoung is one unit each for Eden and the two survivor spaces.
func (g *generations) smallestYoung() int64 { return 3 * g.unit() }

// byRatio is the young generation's share of a heap.
func (g *generations) byRatio(heap int64) int64 {
	return max(g.unit(), alignDown(heap/(g.set.size("NewRatio")+1), g.unit()))
}

// leavingRoom caps a young size so that an old generation still fits the heap.
func (g *generations) leavingRoom(young, heap int64) int64 { return min(young, heap-g.unit()) }

// checkAndAlignHeap is the first step on JDK 8 and 21.
func (g *generations) checkAndAlignHeap() string {
	h := &g.heap
	switch {
	case h.Initial > h.Max:
		return "Initial heap size set to a larger value than the maximum heap size"
	case h.Min > h.Max:
		return "Incompatible minimum and maximum heap sizes specified"
	case h.Max < 2*M && g.modern():
		return "Too small maximum heap"
	case h.Initial < M:
		return "Too small initial heap"
	case h.Min < M:
		return "Too small minimum heap"
	}
	*h = Size{alignUp(h.Min, heapAlignment), alignUp(h.Initial, heapAlignment), alignUp(h.Max, heapAlignment)}
	if h.Initial < h.Min {
		return "Incompatible minimum and initial heap sizes specified"
	}
	return ""
}

// capMaxNew makes a given MaxNewSize leave room for an old generation.
func (g *generations) capMaxNew() {
	if !g.set.given("MaxNewSize") {
		return
	}
	if g.maxNew >= g.heap.Max {
		kind := "max generation"
		if g.release == 7 {
			kind = "generation"
		}
		capped := g.heap.Max - g.unit()
		g.warnOfSize("MaxNewSize (%dk) is equal to or greater than the entire heap (%dk).  A new %s size of %dk will be used.",
			g.maxNew/K, g.heap.Max/K, kind, capped/K)
		g.maxNew = capped
		if g.newSize > capped && g.release > 7 {
			g.newSize, g.newSizeForced = capped, true
		}
	}
	g.maxNew = alignDown(g.maxNew, g.unit())
}

// fitNewAndOld shrinks NewSize and OldSize in proportion if together they
// exceed a given maximum heap. A maximum that was not given grows instead.
func (g *generations) fitNewAndOld() {
	sum := g.newSize + g.oldSize
	switch {
	case sum <= g.heap.Max:
	case g.set.given("MaxHeapSize"):
		factor := float64(g.heap.Max) / float64(sum)
		g.newSize = max(g.smallestYoung(), alignDown(int64(float64(g.newSize)*factor), g.unit()))
		g.oldSize, g.newSizeForced = g.heap.Max-g.newSize, true
	default:
		g.heap.Max = alignUp(sum, heapAlignment)
	}
}

// largestYoung is MaxNewSize, or failing that NewRatio's share.
func (g *generations) largestYoung() int64 {
	if g.set.given("MaxNewSize") {
		return g.maxNew
	}
	return max(g.byRatio(g.heap.Max), g.newSize)
}

func (g *generations) warnOfSize(format string, args ...any) {
	if g.modern() {
		g.logAtStart(Warning, "gc,ergo", fmt.Sprintf(format, args...))
	} else {
		g.warn(format, args...)
	}
}

func (g *generations) warnOldSizeIgnored(comma string) {
	g.warnOfSize("Inconsistency between maximum heap size and maximum generation sizes: "+
		"using maximum heap = %d%s -XX:OldSize flag is being ignored", g.heap.Max, comma)
}
