package load

import (
	"maps"
	"slices"

	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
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
	case lesson.Budget:
		e.Options, e.Limits = s.candidates()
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
	s.addSights(e)
	e.Question, e.Explanation = s.html(s.section.question), s.html(s.section.explanation)
	for _, hint := range s.section.hints {
		e.Hints = append(e.Hints, s.html(*hint))
	}
	return e
}

// addSights gives a wrong answer its moment: the author's, else its own, else the one that ends the step.
func (s *step) addSights(e *lesson.Exercise) {
	if s.ends["from"] < s.ends["to"] && e.Kind != lesson.Challenge {
		e.Sight = s.sight(s.run, s.ends["to"])
	}
	for _, key := range slices.Sorted(maps.Keys(s.Shows)) {
		i := slices.IndexFunc(e.Options, func(o lesson.Option) bool { return o.Key == key })
		switch sight := s.look(s.Shows[key]); {
		case i >= 0:
			e.Options[i].Sight = sight
		case key == "answer":
			e.Sight = sight
		default:
			s.fail(s.at(s.Shows[key]).errorf(`%q is neither the key of an option nor "answer"`, key))
		}
	}
	for i, option := range e.Options {
		if option.Sight == nil {
			e.Options[i].Sight = e.Sight
		}
	}
}

func (s *step) kind() (found lesson.Kind) {
	for _, kind := range []struct {
		name    lesson.Kind
		planned bool
	}{
		{lesson.Choice, s.Choice.given()}, {lesson.Several, len(s.Several) > 0}, {lesson.Number, s.Number.given()},
		{lesson.Pick, s.Pick.given() && s.Pick.text != collectionSet}, {lesson.Budget, s.Pick.text == collectionSet},
		{lesson.Order, len(s.Order) > 0}, {lesson.Challenge, s.Challenge != nil},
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
		options = append(options, lesson.Option{Key: it.key, Text: s.inline(it.text), Why: s.inline(it.why), Right: right[it]})
	}
	return options
}

// quantity asks for a size in KB, or in bytes if it is less, and for a time in ms.
func (s *step) quantity() lesson.Quantity {
	answer := s.figure(s.at(s.Number), s.Number.text)
	unit := map[goal.Unit]string{goal.Bytes: "KB", goal.Microseconds: "ms"}[answer.unit]
	if unit == "KB" && answer.value < 1<<10 {
		unit = "B"
	}
	scale := int(scales[unit])
	return lesson.Quantity{Value: (answer.value + scale/2) / scale, Within: s.Within, Unit: unit}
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
		options = append(options, lesson.Option{Key: it.key, Text: s.inline(it.text), Why: s.inline(it.why), Sight: s.sight(s.run, index)})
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
