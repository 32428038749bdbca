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

	runs []*run
	run  *run           // the first of them, in which the step's moments are named
	ends map[string]int // its stops called "from" and "to"
	// acted holds the runs "tried" and "solved": the step's first, after the moves of its invitation or solution.
	acted map[string]*run
	err   error
}

func (s *step) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *step) compile() (lesson.Step, error) {
	if s.stage(); s.err != nil {
		return lesson.Step{}, s.err
	}
	shown := s.shownRuns()
	compiled := lesson.Step{
		ID: s.ID.text, Title: s.section.title, View: s.view(), Opens: s.knownView(s.Opens), Bytecode: s.Bytecode, Veiled: s.Veiled, Run: shown[0], Beside: shown[1:],
		Invitation: s.invitation(), Exercise: s.exercise(), Text: s.html(s.section.text), Table: s.table(),
	}
	for _, claim := range s.Expect {
		s.expect(claim)
	}
	for _, it := range slices.Concat(s.section.options.items, s.section.labels.items) {
		if !it.used {
			s.fail(it.text.errorf("nothing in %s refers to %q", planFile, it.key))
		}
	}
	return compiled, s.err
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
			cells = append(cells, s.figure(s.at(measure), measure.text+" in "+name.text+" at end").String())
		}
		table.Rows = append(table.Rows, append([]string{s.label(measure.text)}, cells...))
	}
	return table
}
