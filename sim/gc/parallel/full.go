package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/compact"
	"heaplab/sim/gc/generations"
	"heaplab/sim/gclog"
)

const (
	// The third full collection leaves no garbage, nor does one that comes more than twenty after the last such.
	firstThorough    = 3
	thoroughInterval = 20
)

var phaseNames = []string{gclog.PhaseMarking, gclog.PhaseSummary, gclog.PhaseAdjustRoots, gclog.PhaseCompaction}

// collectFull is Parallel Old's collection, or Serial Old's in its place.
func (p *pause) collectFull(reason event.Reason) {
	p.TLABs().RetireAll(p.host.Heap, p.Eden())
	how := generations.Compaction{Reason: reason, ClearAllSoft: reason == event.LastResort || p.overhead.isNear(p.options)}
	if p.options.Parallel.SerialOld {
		how.Choose = func(*compact.Compactor) int { return p.DeadSpaceAllowance(reason, p.options.MarkSweepDeadRatio) }
	} else {
		thorough := how.ClearAllSoft || p.request.Cause == event.Explicit
		how.Team = gc.NewTeam(p.options.YoungWorkers, p.options.CPUs)
		how.Choose = func(compactor *compact.Compactor) int { return p.summarize(compactor, thorough) }
	}
	record := p.MarkCompact(how)
	for i, name := range phaseNames {
		record.Phases[i].Name = name
	}
	record.Phases = append(record.Phases, gclog.Phase{Name: gclog.PhasePostCompact})

	p.history.full.note(record.Start, p.host.Clock.Elapsed, p.wanted.oldFree, p.isTypical())
	if p.options.Parallel.Adaptive && p.isTypical() {
		p.adaptBoth()
	}
	p.log(record)
}

// summarize is Parallel Old's second phase. It counts the live bytes of each region, so that workers can
// fill regions side by side, and from those counts decides which objects move. It returns the garbage that stays.
func (c *collector) summarize(compactor *compact.Compactor, thorough bool) (allowance int) {
	old := c.survey(c.Old())
	var young []regions
	live := old.live()
	for _, s := range c.Young() {
		young = append(young, c.survey(s))
		live += young[len(young)-1].live()
	}

	count := c.FullCount()
	due := count == firstThorough || count-c.history.lastThorough > thoroughInterval
	if old.used > 0 && (thorough || due || live > old.capacity) {
		c.history.lastThorough = count
	} else {
		allowance = old.densePrefix(c.options.MarkSweepDeadRatio)
	}
	compactor.Summarized, compactor.Reserve = true, unfilled(old.capacity-old.live()-allowance, young)
	return allowance
}
