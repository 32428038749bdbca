package gclog

import (
	"fmt"
	"strings"
	"time"

	"heaplab/sim/flags"
)

// legacyLog writes one pause in the format of JDK 7 and 8: a bracket for the
// pause around a bracket for each generation. Other flags print at the moment
// their facts are known, which is why an age table cuts a line in two.
type legacyLog struct {
	*Writer
	*flags.Log
	out strings.Builder
}

func (l *legacyLog) printf(format string, args ...any) { fmt.Fprintf(&l.out, format, args...) }

func (l *legacyLog) jdk7() bool { return l.options.Profile.Release == 7 }

func (l *legacyLog) pause(p Pause) {
	if len(p.Collections) == 0 {
		return
	}
	switch kind := p.Collections[len(p.Collections)-1].Kind; {
	case l.options.Collector == flags.G1:
		l.regionPause(p)
	case kind == InitialMark:
		l.initialMark(p)
	case kind == Remark:
		l.remark(p)
	case l.options.Collector == flags.Parallel:
		l.oneByOne(p)
	default:
		l.generations(p)
	}
	if l.ApplicationStoppedTime {
		l.clock(p.Start + p.Duration)
		l.printf("Total time for which application threads were stopped: %.7f seconds, "+
			"Stopping threads took: %.7f seconds\n", (p.Stopping + p.Duration).Seconds(), p.Stopping.Seconds())
	}
}

// generations writes a young collection, a full one, or both.
func (l *legacyLog) generations(p Pause) {
	first, last := p.Collections[0], p.Collections[len(p.Collections)-1]
	if l.HeapAtGC {
		l.printf("{%s\n%s", l.heapHeading("before"), summary(l.options, first.Before))
	}
	l.invocations++
	if l.Details {
		l.open(p, p.Full)
	}
	for _, c := range p.Collections {
		l.collection(p, c)
	}
	if l.Details {
		l.printf(" %s", change(first.Before.Total(), last.After.Total()))
		if last.Kind == Old {
			l.printf(", [%s]", classChange(l.options, first.Before, last.After))
		}
		l.close(p)
	}
	if l.HeapAtGC {
		l.printf("%s\n%s}\n", l.heapHeading("after"), summary(l.options, p.After))
	}
}

// collection writes a generation's bracket, or without details a line of its own.
func (l *legacyLog) collection(p Pause, c Collection) {
	brief := l.GC && !l.Details && c.Kind != YoungSkipped
	name, before, after := youngNames(l.options).short, c.Before.Young(), c.After.Young()
	if c.Kind == Old {
		name, before, after = oldNames(l.options).short, c.Before.Old, c.After.Old
		l.fullInvocations++
	}
	if l.Details {
		l.stamps(c.Start, l.nextID)
		l.printf("[%s", name)
	} else if brief {
		p.Start = c.Start
		l.open(p, c.Kind == Old)
	}
	if c.Kind == Young && l.TenuringDistribution {
		l.printf("\n%s\n%s", c.Tenuring.heading("max"), c.Tenuring.rows())
	}
	if l.Details {
		if l.mishap(p, c); c.Swept {
			l.youngOccupancy(c)
			l.remarkPhases(c)
		}
		l.printf(": %s, %.7f secs]", change(before, after), c.Duration.Seconds())
	} else if brief {
		if c.Kind != PromotionFailed || l.options.YoungWorkers > 0 {
			l.printf(" %s", change(c.Before.Total(), c.After.Total()))
		}
		l.printf(", %.7f secs]\n", c.Duration.Seconds())
	}
	l.nextID++
}

// mishap writes what follows a generation's name if its collection did not go as planned.
func (l *legacyLog) mishap(p Pause, c Collection) {
	switch {
	case c.Kind == PromotionFailed && l.options.YoungWorkers > 0:
		l.printf(" (promotion failed)")
	case c.Kind == PromotionFailed:
		l.printf(" (promotion failed) ")
	case c.CutShort.Name != "" && p.Cause == AllocationFailure:
		l.concurrent(c.CutShort)
		l.printf(" (concurrent mode failure)")
	case c.CutShort.Name != "":
		l.concurrent(c.CutShort)
		l.printf(" (concurrent mode interrupted)")
	}
}

// close ends a record.
func (l *legacyLog) close(p Pause) {
	l.printf(", %.7f secs]", p.Duration.Seconds())
	if l.Details {
		l.times(p.Duration+p.Collections[0].Overlap, p.Duration)
	}
	l.printf("\n")
}

func (l *legacyLog) times(user, real time.Duration) {
	l.printf(" [Times: user=%.2f sys=0.00, real=%.2f secs] ", user.Seconds(), real.Seconds())
}

// open begins a record.
func (l *legacyLog) open(p Pause, full bool) {
	l.stamps(p.Start, l.nextID)
	l.title(p, full)
}

func (l *legacyLog) title(p Pause, full bool) {
	if full {
		l.printf("[Full GC")
	} else {
		l.printf("[GC")
	}
	if l.Cause {
		l.printf(" (%s)", p.Cause)
	}
	if !l.jdk7() {
		l.printf(" ")
	}
}

func (l *legacyLog) stamps(at time.Duration, id int) {
	l.clock(at)
	if l.ID {
		l.printf("#%d: ", id)
	}
}

func (l *legacyLog) clock(at time.Duration) {
	if l.DateStamps {
		l.printf("%s: ", flags.DateStamp(at))
	}
	if l.TimeStamps {
		l.printf("%.3f: ", at.Seconds())
	}
}

// change is "used before->used after(capacity)".
func change(before, after Space) string {
	return fmt.Sprintf("%dK->%dK(%dK)", before.Used/flags.K, after.Used/flags.K, after.Capacity/flags.K)
}
