package gclog

import (
	"fmt"
	"slices"

	"heaplab/sim/flags"
)

func (l *legacyLog) concurrent(phase ConcurrentPhase) {
	if phase.Ended {
		if phase.TimedOut {
			l.printf(" CMS: abort preclean due to time ")
		}
		l.stamps(phase.Start+phase.Duration, l.cycleID)
		l.printf("[CMS-concurrent-%s: %.3f/%.3f secs]", phase.Name, min(phase.Work, phase.Duration).Seconds(), phase.Duration.Seconds())
		l.times(phase.Work, phase.Duration)
		l.printf("\n")
	} else if l.TimeStamps || !l.jdk7() {
		l.stamps(phase.Start, l.cycleID)
		l.printf("[CMS-concurrent-%s-start]\n", phase.Name)
	}
}

func (l *legacyLog) initialMark(p Pause) {
	l.cycleID = l.nextID
	l.nextID++
	l.fullInvocations++
	if l.GC {
		l.stamps(p.Start, l.cycleID)
		l.title(p, false)
		l.closeMarking(p, "initial-mark")
	}
}

// remark has the whole record of a scavenge in the middle of its own, if there was one.
func (l *legacyLog) remark(p Pause) {
	first, remark := p.Collections[0], p.Collections[len(p.Collections)-1]
	if l.GC {
		l.stamps(p.Start, l.cycleID)
		l.title(p, false)
	}
	if l.Details {
		l.youngOccupancy(first)
	}
	if first.Kind != Remark {
		l.generations(first.AsPause(p.Cause))
	}
	if l.Details {
		l.remarkPhases(remark)
	}
	if l.GC {
		l.closeMarking(p, "remark")
	}
}

func (l *legacyLog) youngOccupancy(c Collection) {
	young := c.Before.Young()
	l.printf("[YG occupancy: %d K (%d K)]", young.Used/flags.K, young.Capacity/flags.K)
}

func (l *legacyLog) remarkPhases(remark Collection) {
	at, phases := remark.Start, remark.Phases
	if l.options.MethodArea.ConcurrentUnloading { // which takes no virtual time
		phases = slices.Insert(slices.Clone(phases), len(phases)-1, Phase{Name: "class unloading"}, Phase{Name: "scrub symbol table"})
	}
	for _, phase := range phases {
		l.stamps(at, l.cycleID)
		l.printf("[%s, %.7f secs]", phase.Name, phase.Duration.Seconds())
		at += phase.Duration
	}
}

func (l *legacyLog) closeMarking(p Pause, name string) {
	if l.Details {
		if l.jdk7() {
			l.printf(" ")
		}
		l.printf("[1 CMS-%s: %s]", name, usedOf(p.After.Old))
	}
	l.printf(" %s", usedOf(p.After.Total()))
	l.close(p)
}

func usedOf(s Space) string { return fmt.Sprintf("%dK(%dK)", s.Used/flags.K, s.Capacity/flags.K) }
