package g1

import (
	"cmp"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/order"
)

// rankCandidates follows a marking. An old region is the better to collect the more it frees and the
// less time it takes, and the time follows from its live bytes and from its remembered set.
func (c *collector) rankCandidates() event.CandidatesRanked {
	limits := c.options.G1
	ranked := event.CandidatesRanked{Old: c.Count[event.Old], LivePercent: limits.LivePercent, Waste: c.toleratedWaste()}
	var list []event.Candidate
	for r := range c.With(event.Old) {
		if r != c.old.current() && r.Live() < c.RegionSize*limits.LivePercent/100 {
			list = append(list, c.candidate(r))
		}
	}
	order.Sort(list, func(a, b event.Candidate) int { return cmp.Compare(efficiency(b), efficiency(a)) })
	c.perMixed = (len(list) + limits.MixedCountTarget - 1) / limits.MixedCountTarget
	ranked.Reclaimable = reclaimable(list)

	ranked.Candidates, c.candidates = c.worthwhile(list), nil
	for _, candidate := range ranked.Candidates {
		c.candidates = append(c.candidates, candidate.Region)
	}
	if len(c.candidates) > 0 || !c.modern() {
		c.stage = beforeMixed
	}
	return ranked
}

// worthwhile puts up with some garbage, since the last of it is the dearest to get at. JDK 21 leaves
// out the worst candidates at once. The older JDKs stop when too little is left, which may be now.
func (c *collector) worthwhile(list []event.Candidate) []event.Candidate {
	waste := c.toleratedWaste()
	if !c.modern() && reclaimable(list) <= waste {
		return nil
	}
	for c.modern() && len(list) > c.perMixed && list[len(list)-1].Reclaimable <= waste {
		waste -= list[len(list)-1].Reclaimable
		list = list[:len(list)-1]
	}
	return list
}

func (c *collector) toleratedWaste() int { return c.capacity() * c.options.G1.WastePercent / 100 }

func (c *collector) candidate(r *region) event.Candidate {
	cards := len(c.cardsInto(r))
	return event.Candidate{
		Region: r.Number(), Live: r.Live(), Reclaimable: c.RegionSize - r.Live(), Time: c.predictor.oldRegion(r.Live(), cards),
	}
}

func (c *collector) remaining() (list []event.Candidate) {
	for _, number := range c.candidates {
		list = append(list, c.candidate(&c.All[number]))
	}
	return list
}

func efficiency(c event.Candidate) float64 { return float64(c.Reclaimable) / float64(max(1, c.Time)) }

func reclaimable(list []event.Candidate) (total int) {
	for _, c := range list {
		total += c.Reclaimable
	}
	return total
}

// choose spends the pause goal: on the young regions, which cannot be left out, and then on candidates from the best down.
func (c *collector) choose(eden int, withOld bool) event.CollectionSetChosen {
	limits := c.options.G1
	choice := event.CollectionSetChosen{
		Eden: eden, Survivors: c.Count[event.Survivor], Goal: limits.PauseGoal,
		YoungTime: c.predictChosen(eden), Guessed: c.predictor.isGuessing(),
	}
	if !withOld {
		return choice
	}
	choice.Candidates, choice.Least, choice.Most = c.remaining(), c.perMixed, percent(c.committed(), limits.MostOldPercent)
	if c.modern() {
		choice.Most = max(choice.Most, choice.Least)
	}
	timeLeft, garbageLeft := choice.Goal-choice.YoungTime, reclaimable(choice.Candidates)
	for _, next := range choice.Candidates {
		switch {
		case choice.Taken == choice.Most:
			choice.Limit = event.MostPerPause
		case !c.modern() && garbageLeft <= c.toleratedWaste():
			choice.Limit = event.NotWorthIt
		case choice.Taken < choice.Least: // or the garbage would never be got through
		case c.youngIsFixed():
			choice.Limit = event.LeastPerPause
		case next.Time > timeLeft:
			choice.Limit = event.OutOfTime
		}
		if choice.Limit != event.YoungOnly {
			return choice
		}
		choice.Taken, timeLeft, garbageLeft = choice.Taken+1, timeLeft-next.Time, garbageLeft-next.Reclaimable
	}
	choice.Limit = event.NoneLeft
	return choice
}

func (c *collector) chooseCollectionSet() *collectionSet {
	choice := c.choose(c.Count[event.Eden], c.stage == mixed)
	set := &collectionSet{table: &c.table, members: slices.Collect(c.With(event.Eden, event.Survivor))}
	for _, number := range c.candidates[:choice.Taken] {
		set.members = append(set.members, &c.All[number])
	}
	for _, r := range set.members {
		r.Chosen = true
	}
	c.choice, c.candidates = &choice, c.candidates[choice.Taken:]
	c.eden.stop()
	c.leftover.stop()
	c.host.Clock.Step(0, choice)
	return set
}

// advanceStage follows an evacuation, and says whether the next is mixed.
func (c *collector) advanceStage() {
	if c.stage == youngOnly {
		return
	}
	if c.stage = mixed; len(c.candidates) == 0 || !c.modern() && reclaimable(c.remaining()) <= c.toleratedWaste() {
		c.stage, c.candidates = youngOnly, nil
	}
}
