package load

import (
	"fmt"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// collectionSet is what a step picks if it asks for regions, not objects.
const collectionSet = "collection set"

// candidates offers the old regions that the collector has to choose from when the step opens, in the order of the grid.
func (s *step) candidates() (options []lesson.Option, limits lesson.Limits) {
	here := s.at(s.Pick)
	from := s.state(here, s.run, "from")
	if s.err != nil {
		return nil, limits
	}
	regions := from.frame.Regions
	if regions == nil || regions.Choice.Limit != event.OutOfTime || regions.Choice.Predicted() > regions.Choice.Goal {
		s.fail(here.errorf(`"from" must be the beginning of a mixed collection whose pause goal has room for some candidates, and not for all`))
		return nil, limits
	}
	choice := regions.Choice
	if len(choice.Candidates) > maxObjects {
		s.fail(here.errorf("there are %d regions to pick from, and %d is the most", len(choice.Candidates), maxObjects))
	}
	limits = lesson.Limits{Goal: choice.Goal, Young: choice.YoungTime}
	for rank, c := range choice.Candidates {
		option := lesson.Option{Key: fmt.Sprint("region ", c.Region), Right: rank < choice.Taken, Candidate: c}
		option.Text = s.lang.Say("Region {1} frees {2} in {3} ms", "{1}号：{3}毫秒腾出{2}", c.Region, text.Size(c.Reclaimable), text.Millis(c.Time))
		if option.Why = s.whyPicked(option); option.Right {
			limits.Freed += c.Reclaimable
		}
		options = append(options, option)
	}
	slices.SortFunc(options, func(a, b lesson.Option) int { return a.Candidate.Region - b.Candidate.Region })
	return options, limits
}
