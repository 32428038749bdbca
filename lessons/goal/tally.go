package goal

import (
	"maps"
	"time"

	"heaplab/lessons/anchor"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/jit"
	"heaplab/sim/machine"
)

// A Tally counts what a machine does. It must see the run from its start.
type Tally struct {
	m      *machine.Machine
	counts Figures
	made   map[birth]int
}

// NewTally starts counting. It takes over the machine's watcher.
func NewTally(m *machine.Machine) *Tally {
	t := &Tally{m: m, counts: Figures{}, made: map[birth]int{}}
	m.Watch = t.note
	return t
}

func (t *Tally) note(e event.Event) {
	t.noteThreads(e)
	t.noteRegions(e)
	switch e := e.(type) {
	case event.Allocated:
		t.counts["allocated"] += e.Size
		t.counts["objects allocated"]++
		t.made[birthOf(e.Object)]++
		if e.Space.Kind != event.Eden {
			t.counts["allocated outside eden"] += e.Size
		}
	case event.Marked:
		t.counts["objects traced"]++
	case event.Copied:
		t.counts["objects traced"]++
		t.counts["copied"] += e.Size
		t.counts["moved"] += e.Size
	case event.Slid:
		t.counts["moved"] += e.Size
	case event.Promoted:
		t.notePromotion(e)
	case event.GuaranteeChecked:
		t.counts["expected promotion"] = e.Expected
		t.count("guarantee refusals", !e.Passed)
	case event.PromotionFailed:
		t.counts["promotion failures"]++
	case event.PauseEnded:
		t.counts["pause time"] += int(e.Duration / time.Microsecond)
		t.counts["longest pause"] = max(t.counts["longest pause"], int(e.Duration/time.Microsecond))
	case event.ThresholdChosen:
		t.counts["tenuring threshold"] = e.Threshold
	case event.SurvivorsPlanned:
		t.counts["tenuring threshold"] = e.Threshold
	case event.CollectionBegan:
		t.count("young collections", e.Scope == event.Young)
		t.count("full collections", e.Scope == event.Full)
	case event.Threw:
		t.count("out of memory errors", e.Class == "java.lang.OutOfMemoryError")
	case event.ReferenceDecided:
		t.noteDecision(e)
	case event.CycleEnded:
		t.counts["cycles"]++
		t.counts["floating garbage"], t.counts["floating objects"] = e.Floating, e.FloatingObjects
	case event.CycleAbandoned:
		t.count("concurrent mode failures", !e.Interrupted)
	case event.ClassDefined:
		t.counts["classes defined"]++
	case event.NativeChanged:
		t.counts["native allocated"] += max(e.Size, 0)
	case event.Compiled:
		t.counts[Measure(jit.Tier(e.Tier).Compiler()+" compilations")]++
	case event.Deoptimized:
		t.counts["deoptimizations"]++
		t.counts["objects rebuilt"] += e.Rebuilt
	case event.Lost:
		t.counts["lost objects"]++
	}
}

func (t *Tally) count(measure Measure, happened bool) {
	if happened {
		t.counts[measure]++
	}
}

// notePromotion counts objects as a learner sees them, without the JVM's own.
func (t *Tally) notePromotion(e event.Promoted) {
	t.counts["objects traced"]++
	t.counts["promoted"] += e.Size
	t.counts["moved"] += e.Size
	rule, ruled := anchor.Promotions[e.Why]
	notable := inspect.Notable(t.m, e.Object)
	t.count("promotions", notable)
	t.count(Measure("promotions by "+rule), notable && ruled)
}

func (t *Tally) noteDecision(e event.ReferenceDecided) {
	cleared := e.Verdict == event.Cleared || e.Verdict == event.ClearedForMemory
	t.count("references cleared", cleared)
	t.count("soft references cleared", cleared && e.Strength == event.Soft)
	t.count("references queued", e.Queued && e.Strength != event.Final)
	t.count("finalizations", e.Verdict == event.KeptForFinalizer)
	if e.Strength == event.Soft {
		t.counts["soft idle time"], t.counts["soft idle limit"] = int(e.Idle/time.Microsecond), int(e.MaxIdle/time.Microsecond)
	}
}

// Figures returns every measure as the machine now stands.
func (t *Tally) Figures() Figures {
	f := maps.Clone(t.counts)
	f["run time"], f["processors"], f["workers"] = int(t.m.Elapsed()/time.Microsecond), t.m.Options.CPUs, t.m.Options.YoungWorkers
	f["pause share"] = f["pause time"] * 1000 / max(f["run time"], 1)
	for _, site := range t.m.VM.Allocations() {
		f["objects removed"] += int(site.Removed)
	}
	t.measureSpaces(f)
	t.measureAreas(f)
	t.measureThreads(f)
	t.takeCensus(f)
	return f
}

func (t *Tally) measureAreas(f Figures) {
	vm := t.m.VM
	f["classes unloaded"], f["metaspace used"] = vm.Unloaded, int(vm.MethodArea.Usage().Used)
	f["metaspace committed"], f["metaspace threshold"] = int(vm.MethodArea.Committed()), int(vm.MethodArea.Threshold)
	f["direct memory"], f["native memory"], f["pooled strings"] = vm.Direct.Reserved, vm.Direct.Allocated, vm.InternedCount()
}

func (t *Tally) measureSpaces(f Figures) {
	f["heap size"] = int(t.m.Options.Heap.Max)
	f["young size"] = int(t.m.Options.Heap.Young.Max)
	if t.m.Options.Heap.Region > 0 {
		t.measureRegions(f)
		return
	}
	if table, ok := t.m.Collector.Barrier().(gc.CardTable); ok {
		_, f["dirty cards"] = table.DirtyCards()
	}
	for _, space := range t.m.Collector.Spaces() {
		if f["heap committed"] += space.Size(); space.Name.Kind == event.Eden || space.Name.Kind == event.Survivor {
			f["young committed"] += space.Size()
		}
		switch f["heap used"] += space.Used; space.Name.Kind {
		case event.Eden:
			f.set("eden", space.Size(), space.Used)
		case event.Old:
			f.set("old", space.Size(), space.Used)
			f["largest old hole"] = largestHole(space)
		case event.Heap:
			f["heap free"], f["largest hole"] = space.Size()-space.Used, largestHole(space)
		case event.Survivor:
			// The figures are those of the fullest survivor space.
			if f["survivor spaces"]++; space.Used >= f["survivor used"] {
				f.set("survivor", space.Size(), space.Used)
				f["largest hole"] = largestHole(space)
			}
		}
	}
}

func largestHole(space gc.Space) int {
	largest := space.End - space.Top
	for _, gap := range space.Gaps {
		largest = max(largest, gap.Size())
	}
	return largest
}

func (f Figures) set(space Measure, size, used int) {
	f[space+" size"], f[space+" used"], f[space+" free"] = size, used, size-used
}
