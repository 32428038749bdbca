package player

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// Survey returns what is known of the run up to the limit.
func (p *Player) Survey() *timeline.Survey { return p.SurveyOf(p.focus) }

// SurveyOf is Survey for any of the runs.
func (p *Player) SurveyOf(run int) *timeline.Survey {
	if p.band == nil {
		return &timeline.Survey{}
	}
	whole, limit := p.band.tracks[run].Survey(), p.limit[run]
	if limit == event.Never || p.aimed || whole.End != nil && whole.End.Moment <= limit {
		return whole
	}
	return &timeline.Survey{
		Samples:     before(whole.Samples, func(s timeline.Sample) bool { return s.Moment > limit }),
		Collections: before(whole.Collections, func(c timeline.Collection) bool { return c.Ended > limit }),
		Journal:     whole.Journal.Until(int64(limit)),
	}
}

// CollectionsBeside returns the other runs' collections, each at the moment in which the run in focus begins the same statement.
func (p *Player) CollectionsBeside() (collections []timeline.Collection) {
	for run := range p.scenes {
		theirs, ours := &p.band.tracks[run].beats, &p.track().beats
		for _, c := range p.SurveyOf(run).Collections {
			if run == p.focus || c.Began > theirs.counter.Now() || theirs.at(c.Began) >= len(ours.starts) {
				break
			}
			c.Began = ours.starts[theirs.at(c.Began)]
			c.Ended = c.Began
			collections = append(collections, c)
		}
	}
	return collections
}

// Pauses returns where each pause of the run in focus began, up to the limit.
func (p *Player) Pauses() []event.Moment {
	return before(p.track().Pauses(), func(began event.Moment) bool { return began > p.limit[p.focus] })
}

func before[T any](list []T, late func(T) bool) []T {
	if i := slices.IndexFunc(list, late); i >= 0 {
		return list[:i]
	}
	return list
}

// A Transcript is the console as it is shown. After going back it keeps the lines
// that are still to come, so that they can be read and returned to.
type Transcript struct {
	timeline.Console
	Printed int // how many of the lines have been printed by now
}

// Transcript returns the output up to the farthest moment that has been shown.
func (p *Player) Transcript() Transcript {
	if p.band == nil {
		return Transcript{}
	}
	now := p.Scene().Console
	farthest := now
	if p.farthest != nil {
		farthest = p.farthest[p.focus].Console
	}
	printed := now.Dropped + len(now.Lines) - farthest.Dropped
	if printed > len(farthest.Lines) || printed <= 0 && farthest.Dropped > 0 {
		return Transcript{now, len(now.Lines)}
	}
	return Transcript{farthest, printed}
}

// WindowLines is how many lines of a Transcript are in the page at once.
const WindowLines = 200

// Window returns the range of lines to put in the page. It ends a little after
// the present, less the number of windows that the reader has paged back.
func (t Transcript) Window(pagesBack int) (from, to int) {
	to = min(len(t.Lines), max(t.Printed+WindowLines/4, WindowLines))
	to = max(min(to-pagesBack*WindowLines, len(t.Lines)), min(WindowLines, len(t.Lines)))
	return max(0, to-WindowLines), to
}
