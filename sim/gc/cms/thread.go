package cms

import (
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// A thread is the collector's own. It has a time of its own too, which the scheduler keeps near the program's.
type thread struct {
	due     time.Duration
	woke    time.Duration // when it last asked whether to begin a cycle
	napping bool          // between two rounds of precleaning
}

func (c *collector) Due() time.Duration { return c.thread.due }

// Threads counts several only for marking.
func (c *collector) Threads() int {
	switch {
	case c.cycle == nil || c.thread.napping:
		return 0
	case c.progress.Phase == event.ConcurrentMark:
		return c.options.CMS.Threads
	}
	return 1
}

func (c *collector) Turn() (request gc.Request, wantsPause bool) {
	if c.cycle == nil {
		return gc.Request{Cause: event.InitialMarkDue}, true
	}
	if c.cycle.fault != nil {
		panic(c.cycle.fault)
	}
	if c.progress.Waiting {
		return gc.Request{Cause: event.RemarkDue}, true
	}
	clock, t := c.host.Clock, &c.thread
	if t.napping {
		t.napping = false
		c.cycle.beginRound()
	}
	threads := c.Threads()
	c.charge(gc.Beside(clock, t.due, c.advance), threads)
	return gc.Request{}, false
}

// charge moves the thread's time on after a turn.
func (c *collector) charge(work time.Duration, threads int) {
	y, t := c.cycle, &c.thread
	switch {
	case y == nil:
		t.woke = t.due + gc.TimeFor(work, threads, c.options.CPUs)
		c.scheduleCheck()
	case y.fault != nil: // the program gets no further turn
	case t.napping:
		t.due += nap
	default:
		t.due += gc.TimeFor(work, threads, c.options.CPUs)
		c.progress.Record.Work += work
	}
}

// wake follows a pause, during which the thread stood still too.
func (c *collector) wake() {
	t := &c.thread
	switch now := c.host.Clock.Elapsed; {
	case c.cycle != nil:
		t.due = now
		c.noteEden()
	case c.options.CMS.TimerOnly && !c.progress.IsAwaited():
		c.scheduleCheck()
	default:
		t.due, t.woke = now, now
		if _, triggered := c.trigger(); !triggered {
			t.due = gc.Never
		}
	}
}

// reconsider follows an allocation. Between pauses, nothing else can give a sleeping thread a reason to act.
func (c *collector) reconsider() {
	t := &c.thread
	if c.cycle == nil && t.due == gc.Never {
		c.scheduleCheck()
	} else if c.cycle != nil && t.napping && c.remarkIsTimely() {
		t.due = min(t.due, c.host.Clock.Elapsed)
	}
}

// scheduleCheck stands for looking every CMSWaitDuration. The looks that would find nothing to do are left out.
func (c *collector) scheduleCheck() {
	t, period := &c.thread, c.options.CMS.WaitDuration
	switch began, triggered := c.trigger(); {
	case triggered && began.Trigger == event.Demanded:
		t.due = t.woke
	case triggered && period > 0:
		now := max(c.host.Clock.Elapsed, t.woke)
		t.due = now + period - (now-t.woke)%period
	default:
		t.due = gc.Never
	}
}
