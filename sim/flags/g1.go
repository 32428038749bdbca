package flags

import (
	"cmp"
	"fmt"
	"math/bits"
	"time"
)

// G1Options configures the Garbage-First collector. It is zero for any other. The regions' size is Heap.Region.
type G1Options struct {
	Workers, MarkingThreads int

	PauseGoal         time.Duration // MaxGCPauseMillis
	ConfidencePercent int
	TimeRatio         int // GCTimeRatio
	ExpandPercent     int // G1ExpandByPercentOfAvailable
	ReservePercent    int

	// The young generation's bounds: shares of the heap, unless flags give regions, or NewRatio a divisor.
	LeastYoungPercent, MostYoungPercent int
	LeastYoung, MostYoung               int
	YoungDivisor                        int

	InitiatingPercent int // InitiatingHeapOccupancyPercent
	AdaptiveIHOP      bool

	LivePercent      int // G1MixedGCLiveThresholdPercent
	WastePercent     int // G1HeapWastePercent
	MixedCountTarget int
	MostOldPercent   int // G1OldCSetRegionThresholdPercent

	EagerReclaim      bool
	EagerReclaimCards int // the largest remembered set that it goes through

	ExplicitGCInvokesConcurrent bool
}

const (
	targetRegions = 2048
	// defaultPauseGoal is in milliseconds.
	defaultPauseGoal = 200
)

// regionSize is a power of two that cuts the heap into about 2,048 regions. Each JDK has its own idea of the heap's size.
func (p *parser) regionSize(heap Size) int64 {
	const least, most = M, 32 * M
	size := p.set.size("G1HeapRegionSize")
	if size == 0 {
		size = min(forRelease(p.release, heap.Min, (heap.Initial+heap.Max)/2, heap.Max)/targetRegions, most)
	}
	if size = max(size, least); p.modern() {
		return 1 << bits.Len64(uint64(size-1))
	}
	return min(int64(1)<<(bits.Len64(uint64(size))-1), most)
}

// sizeRegions takes the place of sizeHeap. There are no generations to divide the heap between.
func (p *parser) sizeRegions() *Refusal {
	g := generations{parser: p, heap: p.wantedHeap()}
	region, asked := p.regionSize(g.heap), g.heap
	p.logAtStart(Info, "gc,init", "CardTable entry size: 512")
	if problem := g.checkRegionHeap(); problem != "" {
		return p.abort(problem)
	}
	if p.release == 7 { // which rounds only to whole regions
		g.heap = asked
	}
	whole := Size{alignUp(g.heap.Min, region), alignUp(g.heap.Initial, region), alignUp(g.heap.Max, max(region, heapAlignment))}
	p.Heap = Heap{Size: whole, Old: whole, Alignment: region, Region: region}
	if p.Profile.StartupOld > whole.Max-region && p.set.on("UseCompressedOops") { // the archive would leave no region for Eden
		return p.abort(fmt.Sprintf("GC triggered before VM initialization completed. Try increasing NewSize, current value %dK.",
			p.set.size("NewSize")/K))
	}
	return nil
}

func (g *generations) checkRegionHeap() string {
	switch {
	case g.release > 7:
	case g.heap.Initial > g.heap.Max:
		return "Incompatible initial and maximum heap sizes specified"
	case g.heap.Initial <= g.set.size("NewSize"):
		return "Too small initial heap for new size specified"
	}
	return g.checkAndAlignHeap()
}

func (p *parser) checkG1() *Refusal {
	if p.Collector != G1 {
		return nil
	}
	s := p.set
	least, most := s.count("G1NewSizePercent"), s.count("G1MaxNewSizePercent")
	switch {
	case p.gcThreads() == 0 && p.release > 7:
		return p.abort("The flag -XX:+UseG1GC can not be combined with -XX:ParallelGCThreads=0")
	case s.given("MaxGCPauseMillis") && s.size("MaxGCPauseMillis") == 0:
		return p.abort("MaxGCPauseMillis should be greater than 0")
	case least > most && p.modern():
		return p.reject("G1MaxNewSizePercent (%[2]d) must be greater than or equal to G1NewSizePercent (%[1]d)\n"+
			"G1NewSizePercent (%[1]d) must be less than or equal to G1MaxNewSizePercent (%[2]d)\n", least, most)
	case least > most && p.release == 8:
		return p.reject("G1NewSizePercent of %d is invalid; must be between 0 and %d\n", least, most)
	}
	return nil
}

// atMost is how JDK 7 and 8 deal with two of G1's percentages.
func (p *parser) atMost(name string, most int) int {
	if p.set.count(name) > most {
		p.warn("%s is set to a value that is too large, it's been updated to %d", name, most)
	}
	return min(p.set.count(name), most)
}

func markingThreads(workers int) int { return max(1, (workers+2)/4) }

func (p *parser) resolveG1() *Refusal {
	if p.Collector != G1 {
		return nil
	}
	s, workers := p.set, max(1, p.gcThreads())
	p.G1 = G1Options{
		Workers:           workers,
		MarkingThreads:    min(cmp.Or(s.count("ConcGCThreads"), markingThreads(workers)), 1<<16),
		PauseGoal:         cmp.Or(p.milliseconds("MaxGCPauseMillis"), defaultPauseGoal*time.Millisecond),
		ConfidencePercent: p.atMost("G1ConfidencePercent", 100),
		TimeRatio:         p.byRelease("GCTimeRatio", 9, 9, 12),
		ExpandPercent:     min(s.count("G1ExpandByPercentOfAvailable"), 100),
		ReservePercent:    p.atMost("G1ReservePercent", 50),
		LeastYoungPercent: s.count("G1NewSizePercent"),
		MostYoungPercent:  s.count("G1MaxNewSizePercent"),
		InitiatingPercent: s.count("InitiatingHeapOccupancyPercent"),
		AdaptiveIHOP:      p.modern() && s.on("G1UseAdaptiveIHOP"),
		LivePercent:       p.byRelease("G1MixedGCLiveThresholdPercent", 65, 85, 85),
		WastePercent:      p.byRelease("G1HeapWastePercent", 10, 5, 5),
		MixedCountTarget:  max(1, s.count("G1MixedGCCountTarget")),
		MostOldPercent:    max(1, s.count("G1OldCSetRegionThresholdPercent")),
		EagerReclaim:      p.release > 7 && s.on("G1EagerReclaimHumongousObjects"),
		EagerReclaimCards: p.byRelease("G1EagerReclaimRemSetThreshold", 0, 4, 32),

		ExplicitGCInvokesConcurrent: s.on("ExplicitGCInvokesConcurrent"),
	}
	p.boundYoungRegions()
	p.keepTwoSurvivors()
	return nil
}

// boundYoungRegions heeds the flags that size a young generation, though they take away G1's means of meeting its goal.
func (p *parser) boundYoungRegions() {
	s, g := p.set, generations{parser: p}
	regions := func(name string) int {
		if !s.given(name) {
			return 0
		}
		return int(max(1, min(s.size(name), MaxHeap)/p.Heap.Region))
	}
	p.G1.LeastYoung, p.G1.MostYoung = regions("NewSize"), regions("MaxNewSize")
	switch {
	case !s.given("NewRatio"):
	case p.G1.LeastYoung+p.G1.MostYoung > 0:
		g.warnOfSize("-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio")
	default:
		p.G1.YoungDivisor = s.count("NewRatio") + 1
	}
	if least, most := s.size("NewSize"), s.size("MaxNewSize"); s.given("NewSize") && s.given("MaxNewSize") && least > most {
		if p.G1.MostYoung = p.G1.LeastYoung; p.release > 7 {
			g.warnOfSize("NewSize (%dk) is greater than the MaxNewSize (%dk). A new max generation size of %[1]dk will be used.", least/K, most/K)
		}
	}
}
