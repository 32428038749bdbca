package gclog

import (
	"fmt"
	"time"

	"heaplab/sim/flags"
)

// G1's causes.
const (
	G1Evacuation Cause = "G1 Evacuation Pause"
	G1Humongous  Cause = "G1 Humongous Allocation"
	G1Compaction Cause = "G1 Compaction Pause"
	G1Remark     Cause = "G1 Remark"
	G1Cleanup    Cause = "G1 Cleanup"
)

// Regions counts a heap's regions.
type Regions struct {
	Size                           int64
	Eden, Survivor, Old, Humongous int
	EdenTarget, SurvivorLimit      int
	Filling                        int64 // the bytes in the Eden region that is being allocated in
}

// Evacuation is what sets one of G1's young collections apart. Its Tenuring is that of the one before.
type Evacuation struct {
	Stage    Stage
	Ages     [16]int64 // what it has left
	Promoted int64     // which the figures of Old do not tell, since it may free old regions too
}

// A Stage is a young collection's place in G1's cycle, in the words of the unified log.
type Stage string

// The stages.
const (
	Normal          Stage = "Normal"
	ConcurrentStart Stage = "Concurrent Start"
	PrepareMixed    Stage = "Prepare Mixed"
	Mixed           Stage = "Mixed"
)

// The phases of an evacuation and of a remark, besides PhaseWeakRefs; and those of a full collection, besides PhaseMark and PhaseAdjust.
const (
	PhaseRoots    = "Ext Root Scanning"
	PhaseCards    = "Scan RS"
	PhaseCopy     = "Object Copy"
	PhaseFree     = "Free CSet"
	PhaseFinalize = "Finalize Marking"

	PhasePrepare = "Phase 2: Prepare compaction"
	PhaseCompact = "Phase 4: Compact heap"
	PhaseReset   = "Phase 5: Reset Metadata"
)

// G1's concurrent phases, besides ConcurrentMark. The last two stand for a whole cycle.
const (
	ConcurrentRootRegions = "root-region-scan"
	ConcurrentScrub       = "scrub"
	ConcurrentCycle       = "cycle"
	ConcurrentUndo        = "undo"
)

// timeIn returns how long some of a collection's phases took.
func (c Collection) timeIn(names ...string) (total time.Duration) {
	for _, phase := range c.Phases {
		for _, name := range names {
			if phase.Name == name {
				total += phase.Duration
			}
		}
	}
	return total
}

func regionSummary(o *flags.Options, h Heap) string {
	total, r, start := h.Total(), h.Regions, HeapBase(o)
	addresses := bounds(start, start+o.Heap.Max)
	switch o.Profile.Release {
	case 7:
		addresses = bounds(start, start+total.Capacity, start+o.Heap.Max)
	case 8: // where the second is the end of its table of regions, by mistake
		addresses = bounds(start, start+r.Size+total.Capacity/r.Size*8, start+o.Heap.Max)
	}
	if o.Profile.Release <= 8 { // which do not take the lock that it needs
		total.Used -= r.Filling
	}
	young := int64(r.Eden + r.Survivor)
	return fmt.Sprintf(" garbage-first heap   total %dK, used %dK %s\n  region size %dK, %d young (%dK), %d survivors (%dK)\n",
		total.Capacity/flags.K, total.Used/flags.K, addresses, r.Size/flags.K, young, young*r.Size/flags.K,
		r.Survivor, int64(r.Survivor)*r.Size/flags.K) + classSummary(o, h)
}
