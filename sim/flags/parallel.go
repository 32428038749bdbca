package flags

import "time"

// parallelAlignment divides each of Parallel's generations and spaces.
const parallelAlignment = 512 * K

// ParallelOptions configures the Parallel collector. It is zero for any other.
type ParallelOptions struct {
	SerialOld     bool // -XX:-UseParallelOldGC: one thread does the full collections
	ScavengeFirst bool // ScavengeBeforeFullGC

	Adaptive         bool          // UseAdaptiveSizePolicy
	PauseGoal        time.Duration // MaxGCPauseMillis, or 0 for none
	TimeRatio        int           // GCTimeRatio
	MinSurvivorRatio int64

	OverheadLimit bool // UseGCOverheadLimit, which only adaptive sizing looks at
	TimeLimit     int  // GCTimeLimit
	FreeLimit     int  // GCHeapFreeLimit
}

// SurvivorLimit returns how large Parallel lets a survivor space become in a young generation of that size.
func (o *Options) SurvivorLimit(young int64) int64 {
	return max(alignDown(young/o.Parallel.MinSurvivorRatio, o.Heap.Alignment), o.Heap.Alignment)
}

func (p *parser) checkParallel() *Refusal {
	if p.Collector == Parallel && (p.release == 7 || p.set.given("UseParallelGC")) {
		p.set["UseParallelGC"] = "true" // UseParallelOldGC overrules it
	}
	if p.Collector == Parallel && p.gcThreads() == 0 && p.release > 7 {
		return p.exit(Output{Stderr: "The Parallel GC can not be combined with -XX:ParallelGCThreads=0\n"})
	}
	return nil
}

func (p *parser) resolveParallel() *Refusal {
	if p.Collector != Parallel {
		return nil
	}
	s := p.set
	p.YoungWorkers = max(1, p.gcThreads())
	p.Parallel = ParallelOptions{
		SerialOld:        s["UseParallelOldGC"] == "false",
		ScavengeFirst:    s.on("ScavengeBeforeFullGC"),
		Adaptive:         s.on("UseAdaptiveSizePolicy"),
		PauseGoal:        p.milliseconds("MaxGCPauseMillis"),
		TimeRatio:        s.count("GCTimeRatio"),
		MinSurvivorRatio: p.survivorDivisor("MinSurvivorRatio"),
		OverheadLimit:    s.on("UseGCOverheadLimit") && s.on("UseAdaptiveSizePolicy"),
		TimeLimit:        s.count("GCTimeLimit"),
		FreeLimit:        s.count("GCHeapFreeLimit"),
	}
	p.SurvivorRatio = p.survivorDivisor("InitialSurvivorRatio") - 2
	p.AlwaysTenure, p.NeverTenure = s.on("AlwaysTenure"), s.on("NeverTenure")
	p.keepTwoSurvivors()

	// It has its own ways of sizing old, and of leaving garbage there.
	if !s.given("MinHeapFreeRatio") {
		p.MinHeapFreeRatio = 0
	}
	if !s.given("MaxHeapFreeRatio") {
		p.MaxHeapFreeRatio = 100
	}
	if !s.given("MarkSweepDeadRatio") && !p.Parallel.SerialOld {
		p.MarkSweepDeadRatio = 1
	}
	return nil
}

// survivorDivisor reads one of two flags that divide the young generation's size, not Eden's as SurvivorRatio does.
func (p *parser) survivorDivisor(name string) int64 {
	const least = 3
	if p.set.given("SurvivorRatio") && !p.set.given(name) {
		return max(p.set.size("SurvivorRatio")+2, least)
	}
	return max(p.set.size(name), least)
}

// sizeForParallel follows the sizing that all collectors share.
func (p *parser) sizeForParallel() *Refusal {
	if p.Collector != Parallel {
		return nil
	}
	h := &p.Heap
	h.Alignment, h.CommitsAligned = parallelAlignment, true
	if p.release == 7 {
		h.alignAs7()
	}
	if archive := p.Profile.StartupOld; archive > h.Old.Initial && p.set.on("UseCompressedOops") { // old grows to take it
		h.Old.Initial = min(h.Old.Initial+alignUp(archive, parallelAlignment), h.Old.Max)
	}
	return nil
}

// alignAs7 rounds generations that were sized as for Serial. That can make the heap a little larger than -Xmx.
func (h *Heap) alignAs7() {
	const unit, leastYoung = parallelAlignment, 4 * M
	young, old := &h.Young, &h.Old
	young.Max = max(alignUp(young.Max, unit), 3*unit)
	young.Min = min(max(alignUp(young.Min, unit), leastYoung), young.Max)
	young.Initial = max(alignUp(young.Initial, unit), young.Min)
	old.Min = alignUp(old.Min, unit)
	old.Initial, old.Max = max(alignDown(old.Initial, unit), old.Min), max(alignDown(old.Max, unit), old.Min)
	h.Max = young.Max + old.Max
}
