package gclog

import (
	"fmt"
	"strings"
	"time"

	"heaplab/sim/flags"
)

// unifiedLog offers every message it has; -Xlog decides which are printed.
type unifiedLog struct {
	*Writer
	out    flags.Output
	now    time.Duration
	prefix string // "GC(n) " during a collection
}

func (l *unifiedLog) print(level flags.Level, tags, text string) {
	l.out = l.out.Then(l.unified.Print(flags.Message{Time: l.now, Level: level, Tags: tags, Text: l.prefix + text}))
}

func (l *unifiedLog) printLines(level flags.Level, tags, text string) {
	for line := range strings.Lines(text) {
		l.print(level, tags, strings.TrimSuffix(line, "\n"))
	}
}

func (l *unifiedLog) info(tags, format string, args ...any) {
	l.print(flags.Info, tags, fmt.Sprintf(format, args...))
}

func (l *unifiedLog) start() {
	o := l.options
	l.info("gc", "Using %s", o.Collector)
	l.info("gc,init", "Version: %s (release)", o.Profile.Version)
	l.info("gc,init", "CPUs: %d total, %d available", o.CPUs, o.CPUs)
	l.info("gc,init", "Memory: %s", exactUnit(o.Memory))
	l.info("gc,init", "Large Page Support: Disabled")
	l.info("gc,init", "NUMA Support: Disabled")
	l.info("gc,init", "Compressed Oops: %s", compressedOopsMode(o))
	if o.Collector == flags.Parallel {
		l.info("gc,init", "Alignments: Space %[1]s, Generation %[1]s, Heap 2M", exactUnit(o.Heap.Alignment))
	}
	if o.Collector == flags.G1 {
		l.info("gc,init", "Heap Region Size: %s", exactUnit(o.Heap.Region))
	}
	l.info("gc,init", "Heap Min Capacity: %s", exactUnit(o.Heap.Min))
	l.info("gc,init", "Heap Initial Capacity: %s", exactUnit(o.Heap.Initial))
	l.info("gc,init", "Heap Max Capacity: %s", exactUnit(o.Heap.Max))
	l.info("gc,init", "Pre-touch: Disabled")
	if o.YoungWorkers > 0 {
		l.info("gc,init", "Parallel Workers: %d", o.YoungWorkers)
	} else if o.Collector == flags.G1 {
		l.regionWorkers()
	}
	l.printLines(flags.Info, "gc,metaspace", classMapping(o))
}

// pause logs each collection as a pause of its own, as JDK 21 does.
func (l *unifiedLog) pause(p Pause) {
	if l.options.Collector == flags.G1 {
		l.regionPause(p)
		return
	}
	for i, c := range p.Collections {
		if l.options.Collector == flags.Parallel {
			l.collection(c.AsPause(p.Cause), c, true)
			continue
		}
		last := i == len(p.Collections)-1
		if last {
			c.After = p.After // this format shows capacities after resizing
		}
		l.collection(p, c, last)
	}
	operation, requested := "GenCollectForAllocation", "GenCollectFull"
	if l.options.Collector == flags.Parallel {
		operation, requested = "ParallelGCFailedAllocation", "ParallelGCSystemGC"
	}
	if p.Cause == SystemGC {
		operation = requested
	}
	l.safepoint(p, operation)
}

func (l *unifiedLog) safepoint(p Pause, operation string) {
	l.now, l.prefix = p.Start+p.Duration, ""
	l.info("safepoint", "Safepoint %q, Time since last: %d ns, Reaching safepoint: %d ns, Cleanup: 0 ns, "+
		"At safepoint: %d ns, Leaving safepoint: 0 ns, Total: %d ns", operation, max(0, p.Start-p.Stopping-l.lastPauseEnd), p.Stopping, p.Duration, p.Stopping+p.Duration)
	l.lastPauseEnd = l.now
}

func (l *unifiedLog) collection(p Pause, c Collection, last bool) {
	l.now, l.prefix = c.Start, fmt.Sprintf("GC(%d) ", l.nextID)
	l.nextID++
	title := fmt.Sprintf("Pause Young (%s)", p.Cause)
	if c.Kind == Old {
		title = fmt.Sprintf("Pause Full (%s)", p.Cause)
	}
	l.info("gc,start", "%s", title)
	l.heap("before", c.Before)
	if c.Kind == p.Collections[0].Kind {
		l.invocations++
	}
	l.work(c)
	if last {
		l.generations(p.Collections[0].Before, c.After)
	}
	l.heap("after", c.After)
	l.outcome(title, c)
}

func (l *unifiedLog) outcome(title string, c Collection) {
	before, after := c.Before.Total(), c.After.Total()
	l.info("gc", "%s %dM->%dM(%dM) %s", title, before.Used/flags.M, after.Used/flags.M, after.Capacity/flags.M, millis(c.Duration))
	l.info("gc,cpu", "User=%.2fs Sys=0.00s Real=%.2fs", (c.Duration + c.Overlap).Seconds(), c.Duration.Seconds())
}

// work logs what happened inside a collection, and moves the clock to its end.
func (l *unifiedLog) work(c Collection) {
	for _, phase := range c.Phases {
		l.info("gc,phases,start", "%s", phase.Name)
		l.now += phase.Duration
		l.info("gc,phases", "%s %s", phase.Name, millis(phase.Duration))
	}
	l.now = c.Start + c.Duration
	switch c.Kind {
	case Young:
		l.tenuring(c.Tenuring)
	case PromotionFailed:
		l.info("gc,promotion", "Promotion failed")
	case Old:
		l.fullInvocations++
	case YoungSkipped:
	}
}

// tenuring has less to say for Parallel, which keeps no age table, and chooses a threshold only if it is adaptive.
func (l *unifiedLog) tenuring(t Tenuring) {
	tabled := l.options.Collector != flags.Parallel
	if tabled || l.options.Parallel.Adaptive {
		l.print(flags.Debug, "gc,age", t.heading("max threshold"))
	}
	if tabled {
		l.ageTable(t)
	}
}

func (l *unifiedLog) ageTable(t Tenuring) {
	l.print(flags.Trace, "gc,age", fmt.Sprintf("Age table with threshold %d (max threshold %d)", t.Threshold, t.MaxThreshold))
	l.printLines(flags.Trace, "gc,age", t.rows())
}

func (l *unifiedLog) generations(before, after Heap) {
	sizes := func(before, after Space) string {
		return fmt.Sprintf("%dK(%dK)->%dK(%dK)",
			before.Used/flags.K, before.Capacity/flags.K, after.Used/flags.K, after.Capacity/flags.K)
	}
	l.info("gc,heap", "%s: %s Eden: %s From: %s", youngNames(l.options).short,
		sizes(before.Young(), after.Young()), sizes(before.Eden, after.Eden), sizes(before.From, after.From))
	l.info("gc,heap", "%s: %s", oldNames(l.options).short, sizes(before.Old, after.Old))
	l.info("gc,metaspace", "%s", classChange(l.options, before, after))
}

func (l *unifiedLog) heap(when string, heap Heap) {
	l.printLines(flags.Debug, "gc,heap", l.heapHeading(when)+"\n"+summary(l.options, heap))
}

func millis(d time.Duration) string {
	return fmt.Sprintf("%.3fms", inMillis(d))
}

// exactUnit writes a size in the largest unit that divides it.
func exactUnit(n int64) string {
	units := "BKMG"
	for len(units) > 1 && n%flags.K == 0 {
		n, units = n/flags.K, units[1:]
	}
	return fmt.Sprint(n, units[:1])
}
