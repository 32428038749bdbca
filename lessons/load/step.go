package load

import (
	"cmp"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
)

// A step compiles one step of a lesson in one language. It keeps its first error, and after
// that its methods return zero values, so that the rest reads as if nothing could go wrong.
type step struct {
	*folder
	stepPlan
	section *section
	lang    text.Lang

	run  *run
	ends map[string]int // the stops called "from" and "to"
	err  error
}

func (s *step) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *step) compile() (lesson.Step, error) {
	from, to := s.From.or("start", s.ID), s.To.or("from", s.ID)
	s.run, s.ends = s.play(s.at(s.Run.or("", s.ID)), s.Run.text), map[string]int{}
	s.ends["from"] = s.find(s.at(from), s.run, from.text)
	s.ends["to"] = s.find(s.at(to), s.run, to.text)
	if s.ends["to"] < s.ends["from"] {
		s.fail(s.at(to).errorf(`%q comes before %q: to look from there on, write "from, then %s"`, to.text, from.text, to.text))
	}
	if s.err != nil {
		return lesson.Step{}, s.err
	}
	for _, claim := range s.Expect {
		s.expect(claim)
	}
	compiled := lesson.Step{
		ID: s.ID.text, Title: s.section.title, Text: s.html(s.section.text), Program: s.run.program,
		At: s.run.stops[s.ends["from"]].moment, Until: s.run.stops[s.ends["to"]].moment,
		Table: s.table(), Exercise: s.exercise(),
	}
	for _, it := range slices.Concat(s.section.options.items, s.section.labels.items) {
		if !it.used {
			s.fail(it.text.errorf("nothing in %s refers to %q", planFile, it.key))
		}
	}
	return compiled, s.err
}

func (s *step) play(here place, name string) *run {
	r, err := s.folder.run(here, name)
	s.fail(err)
	return r
}

// find returns the index of a run's stop.
func (s *step) find(here place, r *run, moment string) int {
	if s.err != nil {
		return 0
	}
	var known map[string]int
	if r == s.run {
		known = s.ends
	}
	index, err := r.find(moment, known)
	if err != nil {
		s.fail(here.errorf("%w", err))
	}
	return index
}

// state returns nil after an error.
func (s *step) state(here place, r *run, moment string) *state {
	index := s.find(here, r, moment)
	if s.err != nil {
		return nil
	}
	state, err := r.state(r.stops[index].moment)
	s.fail(err)
	return state
}

// item returns what one of the section's lists has for a key.
func (s *step) item(l list, part, key string) *item {
	it := l.byKey[key]
	if it == nil {
		s.fail(s.section.errorf(`step %q needs "- %s: ..." under "### %s"`, s.ID.text, key, part))
		return &item{}
	}
	it.used = true
	return it
}

func (s *step) option(key string) *item { return s.item(s.section.options, "Options", key) }

func (s *step) label(key string) string { return s.plain(s.item(s.section.labels, "Labels", key).text) }

// table has a column for each run, and a row for each measure.
func (s *step) table() *lesson.Table {
	if s.Table == nil {
		return nil
	}
	table := &lesson.Table{Head: []string{s.label("runs")}}
	for _, name := range s.Table.Runs {
		s.play(s.at(name), name.text)
		table.Head = append(table.Head, s.label(name.text))
	}
	for _, measure := range s.Table.Measures {
		var cells []string
		for _, name := range s.Table.Runs {
			cells = append(cells, s.figure(s.at(measure), measure.text+" in "+name.text).String())
		}
		table.Rows = append(table.Rows, append([]string{s.label(measure.text)}, cells...))
	}
	return table
}
