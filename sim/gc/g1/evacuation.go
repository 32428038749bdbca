package g1

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/evacuate"
	"heaplab/sim/gc/references"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

// regionCost is the virtual time that it takes to free a region and its remembered set.
const regionCost = 5 * time.Microsecond

// evacuate is a young or a mixed collection. It may also begin a marking cycle, since it finds the roots anyway.
func (c *collector) evacuate(p *pause, reason event.Reason) {
	clock := c.host.Clock
	c.finishRootRegions()
	beginsCycle := reason == event.MarkingDue || c.wantsCycle
	if beginsCycle {
		c.stage, c.candidates = youngOnly, nil
	}
	c.tlabs.RetireAll(c.host.Heap, &c.eden)
	record := gclog.Collection{Kind: gclog.Young, Before: c.Summary()}
	record.Evacuation.Stage = c.loggedStage(beginsCycle)

	c.youngCount++
	began := event.CollectionBegan{Scope: event.Young, Number: c.youngCount, Reason: reason, Mixed: c.stage == mixed}
	clock.Step(0, began)
	set := c.chooseCollectionSet()
	ended := c.evacuateSet(p, set, &record)
	ended.Scope, ended.Number, ended.Mixed = began.Scope, began.Number, began.Mixed
	ended.Before, ended.After = int(record.Before.Total().Used), c.used()
	clock.Step(0, ended)

	c.tenuring.notePause(p.logged, clock.Elapsed, began.Mixed)
	c.advanceStage()
	c.growIfBusy(p.logged)
	undone := beginsCycle && !c.beginCycle(p, reason)
	c.requestCycle()
	clock.Step(0, c.sizeYoung())
	c.tlabs.ResizeAll(&c.eden)

	c.record(p, c.evacuationCause(p, reason), record)
	if beginsCycle {
		c.logCycleStart(undone)
	}
}

func (c *collector) loggedStage(beginsCycle bool) gclog.Stage {
	if beginsCycle {
		return gclog.ConcurrentStart
	}
	return [...]gclog.Stage{youngOnly: gclog.Normal, beforeMixed: gclog.PrepareMixed, mixed: gclog.Mixed}[c.stage]
}

func (c *collector) evacuationCause(p *pause, reason event.Reason) gclog.Cause {
	switch {
	case p.Cause != event.AllocationFailure:
		return gc.LoggedCause(p.Cause)
	case reason == event.EdenExhausted:
		return gclog.G1Evacuation
	}
	return gclog.G1Humongous
}

// A collectionSet is the regions that a pause empties.
type collectionSet struct {
	*table
	members []*region
}

// Contains is asked about every reference that the pause meets, which is also what proves a humongous object alive.
func (s *collectionSet) Contains(addr heap.Addr) bool {
	if addr < heap.Base {
		return false
	}
	r := s.At(addr)
	r.Notes.unproven = false
	return r.Chosen
}

// evacuateSet copies out all that the roots and the remembered sets lead to, and frees what is left.
func (c *collector) evacuateSet(p *pause, set *collectionSet, record *gclog.Collection) event.CollectionEnded {
	clock, team := c.host.Clock, gc.NewTeam(c.options.G1.Workers, c.options.CPUs)
	work := sample{edenRegions: c.eden.taken}
	record.Tenuring = c.chooseThreshold()
	c.doubtHumongous()
	cards := c.mergeRememberedSets(set, &work)

	e := evacuate.New(c.host, evacuate.Plan{
		Young: set, Spaces: asSpaces(slices.Values(set.members)), Survivor: &c.survivors, Threshold: c.threshold,
		Old: &c.old, Remembered: c, Promote: c.old.Allocate, Team: team,
	})
	e.References = references.New(c.options, c.host)
	c.host.Timed(record, gclog.PhaseRoots, e.Roots)
	c.host.Timed(record, gclog.PhaseCards, func() { e.Cards(c.cards, cards, c.isDead) })
	c.host.Timed(record, gclog.PhaseCopy, e.Drain)
	c.host.Timed(record, gclog.PhaseWeakRefs, func() { e.References.Process(e) })
	work.copying = clock.Elapsed - p.logged

	ended := c.measure(set, e, &work)
	c.host.Timed(record, gclog.PhaseFree, func() {
		c.keepFailed(e)
		c.freeEvacuated(set, e)
		c.reclaimUnproven()
	})
	if e.Failed() {
		record.Kind = gclog.PromotionFailed
	} else {
		c.predictor.learn(work)
	}
	c.ages, c.choice, record.Overlap = e.Ages, nil, team.Overlap()
	record.Loads = team.Loads()
	record.Evacuation.Ages, record.Evacuation.Promoted = c.ages.Logged(), int64(ended.Promoted)
	return ended
}

// mergeRememberedSets returns the cards that have to be scanned, each once however many sets it is in.
func (c *collector) mergeRememberedSets(set *collectionSet, work *sample) []heap.Range {
	for r := range c.inUse() {
		if !r.Chosen && !r.Notes.unproven {
			continue
		}
		for _, card := range c.cardsInto(r) {
			if c.IsOld(card.Start) {
				c.cards.Dirty(card.Start)
			}
			if !isOld(r) {
				work.youngCards++
			}
		}
	}
	runs := c.cards.DirtyRuns(set.Bounds(0, len(c.All)).End)
	work.cards = c.cards.DirtyCount()
	c.cards.Clean()
	return runs
}

// measure notes what has survived of each region.
func (c *collector) measure(set *collectionSet, e *evacuate.Evacuator, work *sample) (ended event.CollectionEnded) {
	work.survival = make([]float64, work.edenRegions)
	youngLive := 0
	for _, r := range set.members {
		live := e.Vacated(r)
		work.copied += live
		switch r.Role() {
		case event.Eden:
			work.survival[work.edenRegions-1-r.Notes.age] = float64(live) / float64(c.RegionSize)
			youngLive += live
		case event.Survivor:
			work.survivorBytes, work.survivorsLive = work.survivorBytes+r.Used(), work.survivorsLive+live
			youngLive += live
		default:
			work.oldRegions++
		}
	}
	ended.Survived = e.Ages.Total()
	ended.Promoted = youngLive - ended.Survived
	c.tenuring.entered += ended.Promoted
	return ended
}

func (c *collector) freeEvacuated(set *collectionSet, e *evacuate.Evacuator) {
	var freed event.RegionsFreed
	for _, r := range set.members {
		if r.Chosen {
			freed.Regions, freed.Garbage = append(freed.Regions, r.Number()), freed.Garbage+r.Used()-e.Vacated(r)
			c.release(r)
		}
	}
	if len(freed.Regions) > 0 {
		c.host.Clock.Step(time.Duration(len(freed.Regions))*regionCost, freed)
	}
}
