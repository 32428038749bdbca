package load

import (
	"cmp"
	"fmt"
	"html"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

func (s *step) exercise() *lesson.Exercise {
	e := &lesson.Exercise{Kind: s.kind()}
	switch e.Kind {
	case lesson.Choice:
		e.Options = s.choices([]phrase{s.Choice})
	case lesson.Several:
		e.Options = s.choices(s.Several)
	case lesson.Number:
		e.Quantity = s.quantity()
	case lesson.Pick:
		e.Options = s.objects()
	case lesson.Order:
		e.Options = s.sequence()
	case lesson.Challenge:
		e.Task = s.task()
	default:
		if !s.section.question.empty() || !s.section.explanation.empty() || s.section.hints != nil {
			s.fail(s.section.errorf("step %q has the text of an exercise, but %s gives it none", s.ID.text, planFile))
		}
		return nil
	}
	if s.section.question.empty() || s.section.explanation.empty() {
		s.fail(s.section.errorf(`step %q needs a "### Question" and an "### Explanation"`, s.ID.text))
	}
	e.Question, e.Explanation = s.html(s.section.question), s.html(s.section.explanation)
	for _, hint := range s.section.hints {
		e.Hints = append(e.Hints, s.html(*hint))
	}
	return e
}

func (s *step) kind() (found lesson.Kind) {
	for _, kind := range []struct {
		name    lesson.Kind
		planned bool
	}{
		{lesson.Choice, s.Choice.given()}, {lesson.Several, len(s.Several) > 0}, {lesson.Number, s.Number.given()},
		{lesson.Pick, s.Pick.given()}, {lesson.Order, len(s.Order) > 0}, {lesson.Challenge, s.Challenge != nil},
	} {
		if kind.planned && found != "" {
			s.fail(s.at(s.ID).errorf("step %q has two exercises, %s and %s: give each a step", s.ID.text, found, kind.name))
		} else if kind.planned {
			found = kind.name
		}
	}
	return found
}

// choices are marked by the author's key.
func (s *step) choices(key []phrase) (options []lesson.Option) {
	right := map[*item]bool{}
	for _, answer := range key {
		right[s.option(answer.text)] = true
	}
	for _, it := range s.section.options.items {
		if it.used = true; !right[it] && it.why.empty() {
			s.fail(it.text.errorf("the wrong option %q needs its own explanation, indented below it", it.key))
		}
		options = append(options, lesson.Option{Text: s.inline(it.text), Why: s.inline(it.why), Right: right[it]})
	}
	return options
}

// quantity asks for a size in KB, and for a time in ms.
func (s *step) quantity() lesson.Quantity {
	answer := s.figure(s.at(s.Number), s.Number.text)
	unit := map[goal.Unit]string{goal.Bytes: "KB", goal.Microseconds: "ms"}[answer.unit]
	scale := int(scales[unit])
	return lesson.Quantity{Value: (answer.value + scale/2) / scale, Within: s.Within, Unit: unit}
}

// A sighting is an object and the space that it is in. An object that is gone has the zero sighting.
type sighting struct {
	*inspect.Object
	space event.Space
}

// picks say whether an object is to be picked, given where it is at a step's two ends.
var picks = map[string]func(from, to sighting) bool{
	"survives":     func(_, to sighting) bool { return to.Object != nil },
	"is reclaimed": func(_, to sighting) bool { return to.Object == nil },
	"moves":        func(from, to sighting) bool { return to.Object != nil && to.Addr != from.Addr },
	"is promoted":  func(from, to sighting) bool { return from.space.Kind != event.Old && to.space.Kind == event.Old },
}

// maxObjects is as many as a learner can be asked to go through.
const maxObjects = 12

// objects offers every object of the program that is drawn when the step opens.
func (s *step) objects() (options []lesson.Option) {
	here, picked := s.at(s.Pick), picks[s.Pick.text]
	if picked == nil {
		s.fail(here.errorf("cannot pick what %q: write one of %s", s.Pick.text, names(picks)))
	}
	from, to := s.state(here, s.run, "from"), s.state(here, s.run, "to")
	if s.err != nil {
		return nil
	}
	later := map[event.ID]sighting{}
	for _, seen := range sightings(to.frame) {
		later[seen.ID] = seen
	}
	why := map[bool]lesson.HTML{true: s.inline(s.option("missed").text), false: s.inline(s.option("extra").text)}
	for _, seen := range sightings(from.frame) {
		if right := picked(seen, later[seen.ID]); seen.Owner == 0 {
			options = append(options, lesson.Option{Text: s.describe(from.frame, seen), Why: why[right], Right: right, Object: seen.ID})
		}
	}
	if len(options) > maxObjects {
		s.fail(here.errorf("there are %d objects to pick from, and %d is the most", len(options), maxObjects))
	} else if !slices.ContainsFunc(options, func(o lesson.Option) bool { return o.Right }) {
		s.fail(here.errorf(`no object %s between "from" and "to"`, s.Pick.text))
	}
	return options
}

func sightings(frame *inspect.Frame) (all []sighting) {
	for _, space := range frame.Spaces {
		for _, block := range space.Blocks {
			if block.Kind == inspect.Single {
				all = append(all, sighting{block.Object, space.Name})
			}
		}
	}
	return all
}

// describe names an object as the picture does, where the array that it owns is drawn as part of it.
func (s *step) describe(frame *inspect.Frame, seen sighting) lesson.HTML {
	size := seen.Size
	for _, other := range sightings(frame) {
		if other.Owner == seen.ID {
			size += other.Size
		}
	}
	name := html.EscapeString(cmp.Or(seen.Name, seen.Class))
	return fmt.Sprintf("<code>%s</code> %s, %s", name, text.Size(size), unbroken(s.lang.Space(seen.space)))
}

// sequence keeps the options in the author's order, and ranks them by when the run gets to each.
func (s *step) sequence() (options []lesson.Option) {
	if names(s.Order) != names(s.section.options.byKey) {
		s.fail(s.section.errorf("step %q must have the options %s, as in %s", s.ID.text, names(s.Order), planFile))
	}
	var stops []int
	for _, it := range s.section.options.items {
		moment := s.Order[it.key]
		index := s.find(s.at(moment), s.run, "from, then "+moment.text)
		if index > s.ends["to"] || slices.Contains(stops, index) {
			s.fail(s.at(moment).errorf(`%q must be a moment of its own between "from" and "to"`, moment.text))
		}
		stops, it.used = append(stops, index), true
		options = append(options, lesson.Option{Text: s.inline(it.text), Why: s.inline(it.why)})
	}
	if slices.IsSorted(stops) {
		s.fail(s.section.errorf("the options of step %q are already in the right order: shuffle them", s.ID.text))
	}
	sorted := slices.Sorted(slices.Values(stops))
	for i := range options {
		options[i].Rank = slices.Index(sorted, stops[i]) + 1
	}
	return options
}
