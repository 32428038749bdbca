package gclog

import (
	"fmt"

	"heaplab/sim/flags"
)

// regionPhase returns the log of the beginning or the end of one of G1's concurrent phases.
func (w *Writer) regionPhase(phase ConcurrentPhase) flags.Output {
	if whole := phase.Name == ConcurrentCycle || phase.Name == ConcurrentUndo; whole && !phase.Ended {
		w.cycleID = w.nextID
		w.nextID++
	}
	if phase.Abandoned { // the thread only finds out when the full collection is over
		w.abandoned = phase
		return flags.Output{}
	}
	if w.options.Profile.Release <= 8 {
		log := legacyLog{Writer: w, Log: &w.options.Log}
		log.regionPhase(phase)
		return flags.Output{Stdout: log.out.String()}
	}
	log := unifiedLog{Writer: w}
	log.regionPhase(phase)
	return log.out
}

func (l *unifiedLog) regionPhase(phase ConcurrentPhase) {
	l.now, l.prefix = phase.Start+phase.Duration, fmt.Sprintf("GC(%d) ", l.cycleID)
	edge := func(tags, name string) {
		if phase.Ended {
			name += " " + millis(phase.Duration)
		}
		l.info(tags, "Concurrent %s", name)
	}
	switch phase.Name {
	case ConcurrentRootRegions:
		edge("gc,marking", "Scan Root Regions")
	case ConcurrentMark:
		if !phase.Ended {
			l.markingBegan = phase.Start
			edge("gc,marking", "Mark")
		}
		if edge("gc,marking", "Mark From Roots"); phase.Ended {
			l.untimed("Preclean")
		} else {
			l.info("gc,task", "Using %[1]d workers of %[1]d for marking", l.options.G1.MarkingThreads)
		}
	case ConcurrentScrub:
		edge("gc,marking", "Rebuild Remembered Sets and Scrub Regions")
	default:
		if phase.Abandoned {
			l.info("gc,marking", "Concurrent Mark Abort")
		} else if phase.Ended {
			l.untimed("Clear Claimed Marks")
			l.untimed("Cleanup for Next Mark")
		}
		edge("gc", map[string]string{ConcurrentCycle: "Mark Cycle", ConcurrentUndo: "Undo Cycle"}[phase.Name])
	}
}

// untimed logs a phase of HotSpot's that has nothing to do here.
func (l *unifiedLog) untimed(name string) {
	l.info("gc,marking", "Concurrent %s", name)
	l.info("gc,marking", "Concurrent %s %s", name, millis(0))
}

func (l *unifiedLog) regionWorkers() {
	o := l.options.G1
	l.info("gc,init", "Parallel Workers: %d", o.Workers)
	l.info("gc,init", "Concurrent Workers: %d", o.MarkingThreads)
	l.info("gc,init", "Concurrent Refinement Workers: %d", o.Workers)
	l.info("gc,init", "Periodic GC: Disabled")
}

func (l *unifiedLog) regionPause(p Pause) {
	c := p.Collections[0]
	l.now, l.prefix = c.Start, fmt.Sprintf("GC(%d) ", l.cycleID)
	switch c.Kind {
	case Remark:
		l.markingPause(p, "Remark")
		l.prefix = fmt.Sprintf("GC(%d) ", l.cycleID)
		l.info("gc,marking", "Concurrent Mark %s", millis(l.now-l.markingBegan))
	case Cleanup:
		l.fullInvocations++
		l.markingPause(p, "Cleanup")
	default:
		l.regionCollection(p, c)
	}
	if cycle := l.abandoned; cycle.Name != "" {
		cycle.Duration, l.abandoned = l.now-cycle.Start, ConcurrentPhase{}
		l.regionPhase(cycle)
	}
}

func (l *unifiedLog) markingPause(p Pause, name string) {
	l.info("gc,start", "Pause %s", name)
	l.now += p.Duration
	l.outcome("Pause "+name, p.Collections[0])
	l.safepoint(p, "G1Pause"+name)
}

func (l *unifiedLog) regionCollection(p Pause, c Collection) {
	l.prefix = fmt.Sprintf("GC(%d) ", l.nextID)
	l.nextID++
	title, job := fmt.Sprintf("Pause Young (%s) (%s)", c.Evacuation.Stage, p.Cause), "evacuation"
	if c.Kind == Old {
		title, job = fmt.Sprintf("Pause Full (%s)", p.Cause), "full compaction"
	}
	l.heap("before", c.Before)
	l.info("gc,start", "%s", title)
	l.info("gc,task", "Using %[1]d workers of %[1]d for %s", l.options.G1.Workers, job)
	if l.invocations++; c.Kind == Old {
		l.work(c)
	} else {
		l.evacuation(c)
	}
	from, to := c.Before.Regions, c.After.Regions
	l.info("gc,heap", "Eden regions: %d->%d(%d)", from.Eden, to.Eden, to.EdenTarget)
	l.info("gc,heap", "Survivor regions: %d->%d(%d)", from.Survivor, to.Survivor, to.SurvivorLimit)
	l.info("gc,heap", "Old regions: %d->%d", from.Old, to.Old)
	l.info("gc,heap", "Humongous regions: %d->%d", from.Humongous, to.Humongous)
	l.info("gc,metaspace", "%s", classChange(l.options, c.Before, c.After))
	if l.heap("after", c.After); c.Kind == PromotionFailed {
		title += " (Evacuation Failure)"
	}
	l.outcome(title, c)

	switch {
	case c.Evacuation.Stage == ConcurrentStart && p.Cause != G1Evacuation:
		l.safepoint(p, "G1TryInitiateConcMark")
	case p.Cause == SystemGC:
		l.safepoint(p, "G1CollectFull")
	default:
		l.safepoint(p, "G1CollectForAllocation")
	}
}

func (l *unifiedLog) evacuation(c Collection) {
	l.print(flags.Debug, "gc,age", c.Tenuring.heading("max threshold"))
	l.now = c.Start + c.Duration
	copying, tidying := c.timeIn(PhaseRoots, PhaseCards, PhaseCopy), c.timeIn(PhaseWeakRefs, PhaseFree)
	for _, phase := range []Phase{
		{"Pre Evacuate Collection Set", 0}, {"Merge Heap Roots", 0}, {"Evacuate Collection Set", copying},
		{"Post Evacuate Collection Set", tidying}, {"Other", c.Duration - copying - tidying},
	} {
		l.info("gc,phases", "  %s: %.2fms", phase.Name, inMillis(phase.Duration))
	}
	c.Tenuring.Ages = c.Evacuation.Ages
	l.ageTable(c.Tenuring)
}
