package load

import (
	"cmp"
	"fmt"
	"html"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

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
	"is marked":    func(_, to sighting) bool { return to.Object != nil && (to.Marked || to.Colour > gc.White) },
	"is garbage":   func(_, to sighting) bool { return to.Object != nil && !to.Reachable },
	"is promoted":  func(from, to sighting) bool { return from.space.Kind != event.Old && to.space.Kind == event.Old },
}

// maxObjects is as many as a learner can be asked to go through.
const maxObjects = 12

// objects offers every object of the program that is drawn when the step opens.
func (s *step) objects() (options []lesson.Option) {
	here, picked := s.at(s.Pick), picks[s.Pick.text]
	if picked == nil {
		s.fail(here.errorf("cannot pick what %q: write one of %s, or %s", s.Pick.text, names(picks), collectionSet))
	}
	from, to := s.state(here, s.run, "from"), s.state(here, s.run, "to")
	if s.err != nil {
		return nil
	}
	later := map[event.ID]sighting{}
	for _, seen := range sightings(to.frame) {
		later[seen.ID] = seen
	}
	namesakes := map[string]int{}
	for _, seen := range sightings(from.frame) {
		name := cmp.Or(seen.Name, seen.Class)
		if seen.Owner != 0 || len(s.Among) > 0 && !slices.Contains(s.Among, name) && !slices.Contains(s.Among, seen.Class) {
			continue
		}
		option := lesson.Option{Key: name, Text: s.describe(from.frame, seen), Right: picked(seen, later[seen.ID]), Object: seen.ID}
		if namesakes[name]++; namesakes[name] > 1 {
			option.Key = fmt.Sprint(name, " ", namesakes[name])
		}
		option.Why, option.Sight = s.whyPicked(option), s.fateOf(seen.ID)
		options = append(options, option)
	}
	if len(options) > maxObjects {
		s.fail(here.errorf("there are %d objects to pick from, and %d is the most", len(options), maxObjects))
	} else if !slices.ContainsFunc(options, func(o lesson.Option) bool { return o.Right }) {
		s.fail(here.errorf(`no object %s between "from" and "to"`, s.Pick.text))
	}
	return options
}

// whyPicked prefers what the author has to say about that very object.
func (s *step) whyPicked(option lesson.Option) lesson.HTML {
	key := option.Key
	if s.section.options.byKey[key] == nil {
		key = map[bool]string{true: "missed", false: "extra"}[option.Right]
	}
	return s.inline(s.option(key).text)
}

// fateOf returns the first stop of the step at which something happens to an object, or nil.
func (s *step) fateOf(object event.ID) lesson.Sight {
	for i := s.ends["from"] + 1; i <= s.ends["to"]; i++ {
		if slices.Contains(s.run.Stops[i].Objects, object) {
			return s.sight(s.run, i)
		}
	}
	return nil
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
	name, size := html.EscapeString(cmp.Or(seen.Name, seen.Class)), seen.Size
	if s.view() == lesson.ObjectGraph {
		return "<code>" + name + "</code>"
	}
	for _, other := range sightings(frame) {
		if other.Owner == seen.ID {
			size += other.Size
		}
	}
	return fmt.Sprintf("<code>%s</code> %s, %s", name, text.Size(size), unbroken(s.lang.Space(seen.space)))
}
