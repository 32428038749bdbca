// Package findings says in plain words what a journal of collections shows.
//
// A finding is a rule of thumb applied to the journal's figures. It quotes those
// figures, so that the reader can judge it, and names the lesson that explains the mechanism.
package findings

import (
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
)

// A Finding is one thing worth knowing about a run.
type Finding struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Evidence string `json:"evidence"`
	Advice   string `json:"advice"`
	Lesson   string `json:"lesson"` // its slug
	// Example is where the worst case lies.
	Example journal.Place `json:"-"`
}

// Of returns a journal's findings, the gravest first.
func Of(lang text.Lang, j *journal.Journal, totals journal.Totals) []Finding {
	e := examiner{lang, j, totals}
	found := []Finding{}
	for _, rule := range []func() (Finding, bool){
		e.risingFloor, e.modeFailure, e.promotionFailure, e.toSpaceExhausted, e.outrun, e.lowThroughput,
		e.humongousChurn, e.earlyPromotion, e.metadataThreshold, e.explicitCollections,
	} {
		if finding, ok := rule(); ok {
			found = append(found, finding)
		}
	}
	return found
}

type examiner struct {
	text.Lang
	*journal.Journal
	totals journal.Totals
}

// cases are the pauses that a rule has picked out.
type cases struct {
	journal.Tally
	longest journal.Pause
}

func (e examiner) pick(wanted func(*journal.Pause) bool) (c cases) {
	for i := range e.Pauses {
		e.Pace(i)
		if p := &e.Pauses[i]; wanted(p) {
			if c.Count == 0 || p.Duration > c.Maximum {
				c.longest = *p
			}
			c.Add(p.Duration)
		}
	}
	return c
}

func (e examiner) troubled(trouble journal.Trouble) cases {
	return e.pick(func(p *journal.Pause) bool { return p.Trouble&trouble != 0 })
}

// cost says how many cases there are, and how long they stopped the program.
func (e examiner) cost(c cases) string {
	if c.Count == 1 {
		return e.Say("1 pause, of {1}.", "共 1 次停顿，历时{1}。", text.Duration(c.Total))
	}
	return e.Say("{1} pauses, {2} in all, the longest {3}.", "共{1}次停顿，合计{2}，最长{3}。",
		text.Number(c.Count), text.Duration(c.Total), text.Duration(c.Maximum))
}

// oldThen adds how full the old generation was before the longest case, if the log tells.
func (e examiner) oldThen(c cases) string {
	old := c.longest.Details().Old
	if old.Capacity == 0 {
		return e.cost(c)
	}
	return e.Say("{1} Old went from {2} to {3} of {4}: it was {5} full.", "{1}老年代从{2}变为{3}，容量{4}：当时已占用{5}。",
		e.cost(c), size(old.Before), size(old.After), size(old.Capacity), text.Percent(share(old.Before, old.Capacity)))
}

func size(bytes int64) string { return text.Size(int(bytes)) }

func share(part, whole int64) float64 { return float64(part) / float64(max(whole, 1)) }
