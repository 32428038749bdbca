package gclog

import (
	"fmt"
	"strings"

	"heaplab/sim/flags"
)

// The phases of Parallel Old, as the unified log names them.
const (
	PhaseMarking     = "Marking Phase"
	PhaseSummary     = "Summary Phase"
	PhaseAdjustRoots = "Adjust Roots"
	PhaseCompaction  = "Compaction Phase"
	PhasePostCompact = "Post Compact"
)

// oneByOne writes a record for each collection, as Parallel does. Its brackets are written once the work is over, and have no times.
func (l *legacyLog) oneByOne(pause Pause) {
	for _, c := range pause.Collections {
		p := c.AsPause(pause.Cause)
		if l.invocations++; p.Full {
			l.fullInvocations++
		}
		if l.HeapAtGC {
			l.printf("{%s\n%s", l.heapHeading("before"), summary(l.options, c.Before))
		}
		if l.GC {
			l.open(p, p.Full)
		}
		if c.Kind == Young && l.TenuringDistribution && l.options.Parallel.Adaptive {
			l.printf("\n%s\n", c.Tenuring.heading("max"))
		}
		if l.GC {
			l.outcome(c)
			l.close(p)
		}
		if l.HeapAtGC {
			l.printf("%s\n%s}\n", l.heapHeading("after"), summary(l.options, c.After))
		}
		l.nextID++
	}
}

func (l *legacyLog) outcome(c Collection) {
	if c.Kind == PromotionFailed {
		l.printf("--")
	}
	if l.Details {
		if l.jdk7() {
			l.printf(" ")
		}
		l.printf("[%s: %s]", youngNames(l.options).short, change(c.Before.Young(), c.After.Young()))
	}
	if l.Details && c.Kind == Old {
		l.printf(" [%s: %s]", oldNames(l.options).short, change(c.Before.Old, c.After.Old))
	}
	l.printf(" %s", change(c.Before.Total(), c.After.Total()))
	if l.Details && c.Kind == Old {
		if !l.jdk7() {
			l.printf(",")
		}
		l.printf(" [%s]", classChange(l.options, c.Before, c.After))
	}
}

func parallelOldNames(o *flags.Options) names {
	if o.Parallel.SerialOld {
		return names{"PSOldGen", "PSOldGen"}
	}
	return names{"ParOldGen", "ParOldGen"}
}

// parallelSummary has the old generation at the lower addresses, and is set a little more tightly than the others.
func parallelSummary(o *flags.Options, h Heap) string {
	young := HeapBase(o) + o.Heap.Old.Max
	youngEnd := young + max(h.From.end(), h.To.end())
	return tightGeneration(youngNames(o).long, h.Young(), young, youngEnd, young+o.Heap.Young.Max) +
		tightSpace("eden", h.Eden, young) +
		tightSpace("from", h.From, young) +
		tightSpace("to  ", h.To, young) +
		objectSpace(oldNames(o).long, h.Old, HeapBase(o), o.Heap.Old.Max) +
		classSummary(o, h)
}

func objectSpace(name string, s Space, start, reserved int64) string {
	return tightGeneration(name, s, start, start+s.Capacity, start+reserved) + tightSpace("object", s, start)
}

func tightGeneration(name string, s Space, start, end, reservedEnd int64) string {
	return fmt.Sprintf(" %-15s total %dK, used %dK %s\n", name, s.Capacity/flags.K, s.Used/flags.K, bounds(start, end, reservedEnd))
}

func tightSpace(name string, s Space, generation int64) string {
	start := generation + s.Offset
	return fmt.Sprintf("  %s space %dK, %d%% used %s\n", name, s.Capacity/flags.K, s.Used*100/max(s.Capacity, 1),
		strings.ReplaceAll(bounds(start, start+s.Used, start+s.Capacity), " ", ""))
}
