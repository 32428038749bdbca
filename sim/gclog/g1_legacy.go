package gclog

import (
	"fmt"
	"strconv"
	"time"

	"heaplab/sim/flags"
)

// regionPause writes one of G1's pauses for JDK 7 and 8.
func (l *legacyLog) regionPause(p Pause) {
	c := p.Collections[0]
	if c.Kind == Remark || c.Kind == Cleanup {
		if l.GC {
			l.markingPause(c)
		}
		return
	}
	if l.HeapAtGC {
		l.printf("{%s\n%s", l.heapHeading("before"), summary(l.options, c.Before))
	}
	if l.invocations++; c.Kind == Old {
		l.fullInvocations++
		l.regionsCompacted(p, c)
	} else {
		l.evacuation(p, c)
	}
	l.nextID++
	if l.HeapAtGC {
		l.printf("%s\n%s}\n", l.heapHeading("after"), summary(l.options, c.After))
	}
	l.closingTimes(c)
}

func (l *legacyLog) closingTimes(c Collection) {
	if l.Details {
		l.times(c.Duration+c.Overlap, c.Duration)
		l.printf("\n")
	}
}

func (l *legacyLog) evacuation(p Pause, c Collection) {
	if l.GC {
		l.stamps(c.Start, l.nextID)
		l.printf("[GC pause")
		if l.Cause {
			l.printf(" (%s)", p.Cause)
		}
		l.printf(" %s", map[Stage]string{
			Normal: "(young)", PrepareMixed: "(young)", ConcurrentStart: "(young) (initial-mark)", Mixed: "(mixed)",
		}[c.Evacuation.Stage])
	}
	if l.TenuringDistribution {
		l.printf("\n%s\n%s", c.Tenuring.heading("max"), c.Tenuring.rows())
	}
	switch failed := c.Kind == PromotionFailed; {
	case l.Details:
		if failed {
			l.printf(" (to-space exhausted)")
		}
		l.printf(", %.7f secs]\n", c.Duration.Seconds())
		l.workers(c)
		l.serialWork(c)
		l.printf("   [%s]\n", l.generationSizes(c))
	case l.GC:
		if failed {
			l.printf("--")
		}
		l.heapChange(c)
	}
}

func inMillis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// workers writes the parallel part of a pause. The work is dealt out evenly, so no worker differs from another.
func (l *legacyLog) workers(c Collection) {
	count, parallel := l.options.G1.Workers, c.timeIn(PhaseRoots, PhaseCards, PhaseCopy)
	row := func(indent, name string, value float64, decimals int, summed bool) {
		text := func(value float64) string { return strconv.FormatFloat(value, 'f', decimals, 64) }
		if l.printf("      %s[%s:", indent, name); count == 1 {
			l.printf("  %s]\n", text(value))
			return
		}
		if l.printf(" Min: %[1]s, Avg: %.1[2]f, Max: %[1]s, Diff: %[3]s", text(value), value, text(0)); summed {
			l.printf(", Sum: %s", text(value*float64(count)))
		}
		l.printf("]\n")
	}
	took := func(name string, d time.Duration) { row("", name+" (ms)", inMillis(d), 1, true) }
	l.printf("   [Parallel Time: %.1f ms, GC Workers: %d]\n", inMillis(parallel), count)
	row("", "GC Worker Start (ms)", inMillis(c.Start), 1, false)
	took(PhaseRoots, c.timeIn(PhaseRoots))
	took("Update RS", 0)
	row("   ", "Processed Buffers", 0, 0, true)
	took(PhaseCards, c.timeIn(PhaseCards))
	took("Code Root Scanning", 0)
	took(PhaseCopy, c.timeIn(PhaseCopy))
	if took("Termination", 0); !l.jdk7() {
		row("   ", "Termination Attempts", 1, 0, true)
	}
	took("GC Worker Other", 0)
	took("GC Worker Total", parallel)
	row("", "GC Worker End (ms)", inMillis(c.Start+parallel), 1, false)
}

func (l *legacyLog) serialWork(c Collection) {
	row := func(indent, name string, d time.Duration) {
		l.printf("   %s[%s: %.1f ms]\n", indent, name, inMillis(d))
	}
	codeRoots, chores := "Code Root Migration", []string{"Ref Enq"}
	if !l.jdk7() {
		codeRoots, chores = "Code Root Purge", append(chores, "Redirty Cards", "Humongous Register", "Humongous Reclaim")
	}
	for _, name := range []string{"Code Root Fixup", codeRoots, "Clear CT"} {
		row("", name, 0)
	}
	if row("", "Other", c.Duration-c.timeIn(PhaseRoots, PhaseCards, PhaseCopy)); c.Kind == PromotionFailed && !l.jdk7() {
		row("   ", "Evacuation Failure", 0)
	}
	row("   ", "Choose CSet", 0)
	row("   ", "Ref Proc", c.timeIn(PhaseWeakRefs))
	for _, name := range chores {
		row("   ", name, 0)
	}
	row("   ", PhaseFree, c.timeIn(PhaseFree))
}

// generationSizes counts Eden and the survivors in whole regions.
func (l *legacyLog) generationSizes(c Collection) string {
	size := func(bytes int64) string {
		unit, name := l.unitFor(bytes)
		return fmt.Sprintf("%.1f%s", float64(bytes)/float64(unit), name)
	}
	regions := func(count int) string { return size(int64(count) * c.Before.Regions.Size) }
	from, to, before, after := c.Before.Regions, c.After.Regions, c.Before.Total(), c.After.Total()
	return fmt.Sprintf("Eden: %s(%s)->%s(%s) Survivors: %s->%s Heap: %s(%s)->%s(%s)",
		regions(from.Eden), regions(from.EdenTarget), regions(to.Eden), regions(to.EdenTarget), regions(from.Survivor), regions(to.Survivor),
		size(before.Used), size(before.Capacity), size(after.Used), size(after.Capacity))
}

// unitFor returns the largest unit that a size has a hundred of, or on JDK 7 ten.
func (l *legacyLog) unitFor(bytes int64) (unit int64, name string) {
	least, names := int64(100), "BKMG"
	if l.jdk7() {
		least = 10
	}
	for unit = 1; len(names) > 1 && bytes >= least*unit*flags.K; names = names[1:] {
		unit *= flags.K
	}
	return unit, names[:1]
}

// heapChange ends a record.
func (l *legacyLog) heapChange(c Collection) {
	size := func(bytes int64) string {
		unit, name := l.unitFor(bytes)
		return strconv.FormatInt(bytes/unit, 10) + name
	}
	after := c.After.Total()
	l.printf(" %s->%s(%s), %.7f secs]\n", size(c.Before.Total().Used), size(after.Used), size(after.Capacity), c.Duration.Seconds())
}

func (l *legacyLog) regionsCompacted(p Pause, c Collection) {
	if l.GC {
		l.open(p, true)
		l.heapChange(c)
	}
	if l.Details {
		l.printf("   [%s], [%s]\n", l.generationSizes(c), classChange(l.options, c.Before, c.After))
	}
	if l.abandoned.Name != "" {
		l.concurrentLine(p.Start+p.Duration, "mark-abort]")
		l.abandoned = ConcurrentPhase{}
	}
}

func (l *legacyLog) markingPause(c Collection) {
	if l.stamps(c.Start, l.cycleID); c.Kind == Cleanup {
		l.fullInvocations++
		l.printf("[GC cleanup")
		l.heapChange(c)
		l.closingTimes(c)
		return
	}
	parts := []Phase{{"GC ref-proc", c.timeIn(PhaseWeakRefs)}}
	if !l.jdk7() {
		parts = []Phase{{PhaseFinalize, c.timeIn(PhaseFinalize)}, parts[0], {Name: "Unloading"}}
	}
	l.printf("[GC remark")
	for _, part := range parts {
		if l.Details {
			l.printf(" ")
			l.stamps(c.Start, l.cycleID)
			l.printf("[%s, %.7f secs]", part.Name, part.Duration.Seconds())
		}
	}
	l.printf(", %.7f secs]\n", c.Duration.Seconds())
	l.closingTimes(c)
}

// regionPhase has no word of the scrubbing, which these JDKs do without: they keep the marks instead.
func (l *legacyLog) regionPhase(phase ConcurrentPhase) {
	name, end := phase.Name, phase.Start+phase.Duration
	switch {
	case name == ConcurrentCycle && phase.Freed:
		l.concurrentLine(end, "cleanup-start]")
		l.concurrentLine(end, "cleanup-end, 0.0000000 secs]")
	case name == ConcurrentCycle || name == ConcurrentScrub:
	case phase.Ended:
		l.concurrentLine(end, fmt.Sprintf("%s-end, %.7f secs]", name, phase.Duration.Seconds()))
	default:
		l.concurrentLine(end, name+"-start]")
	}
}

func (l *legacyLog) concurrentLine(at time.Duration, text string) {
	if l.GC {
		l.stamps(at, l.cycleID)
		l.printf("[GC concurrent-%s\n", text)
	}
}
