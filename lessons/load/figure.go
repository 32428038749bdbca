package load

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaplab/lessons/goal"
	"heaplab/sim/inspect"
)

// A figure is a number that a run gave.
type figure struct {
	value int
	unit  goal.Unit
}

func (f figure) String() string { return f.unit.Format(f.value) }

// objectMeasures are followed by a variable's name.
var objectMeasures = map[string]func(inspect.Object) figure{
	"size of ":       func(o inspect.Object) figure { return figure{o.Size, goal.Bytes} },
	"age of ":        func(o inspect.Object) figure { return figure{o.Age, goal.Count} },
	"count of ":      func(o inspect.Object) figure { return figure{o.RefCount, goal.Count} },
	"references to ": func(o inspect.Object) figure { return figure{o.Referrers, goal.Count} },
}

// figure works out "MEASURE in RUN at MOMENT". The run is the step's own unless one is named.
// The moment is the step's last, or the end of a named run unless that is one of several side by side.
func (s *step) figure(here place, phrase string) figure {
	measure, name, moment := parseFigure(phrase)
	r, usual := s.run, "to"
	if name != "" {
		if r = s.play(here, name); len(s.runs) == 1 || !slices.Contains(s.runs, r) {
			usual = "end"
		}
	}
	state := s.state(here, r, cmp.Or(moment, usual))
	if s.err != nil {
		return figure{}
	}
	for prefix, read := range objectMeasures {
		if variable, ok := strings.CutPrefix(measure, prefix); ok {
			return read(s.objectOf(here, state.frame, variable))
		}
	}
	m := s.measure(here, measure)
	if subject, named := m.Subject(); named && !s.makes(here, r, subject) {
		s.fail(here.errorf("run %q makes no object that is called %q, or of such a class", r.name, subject))
	}
	return figure{state.figures[m], m.Unit()}
}

func parseFigure(phrase string) (measure, run, moment string) {
	rest, moment, _ := strings.Cut(phrase, " at ")
	measure, run, _ = strings.Cut(rest, " in ")
	return measure, run, moment
}

func (s *step) makes(here place, r *run, name string) bool {
	end := s.state(here, r, "end")
	return end != nil && end.figures[goal.Measure(name+" is allocated")] > 0
}

func (s *step) measure(here place, name string) goal.Measure {
	m := goal.Measure(name)
	if !m.Known() {
		s.fail(here.errorf("unknown figure %q: the measures are %q, and \"NAME is\" one of %q", name, goal.Measures(), goal.States))
	}
	return m
}

func (s *step) objectOf(here place, frame *inspect.Frame, variable string) inspect.Object {
	for _, root := range frame.Roots {
		if object := frame.Object(root.Target); root.Name == variable && object != nil {
			return *object
		}
	}
	for object := range frame.Objects() {
		if object.Name == variable {
			return *object
		}
	}
	s.fail(here.errorf("no variable %q holds an object at that moment", variable))
	return inspect.Object{}
}

var (
	comparisonPattern = regexp.MustCompile(`^(.+?) *(<=|>=|=|<|>) *(.+)$`)
	amountPattern     = regexp.MustCompile(`^(\d+(?:\.\d+)?) *(|B|KB|MB|ms|µs|%)$`)
	scales            = map[string]float64{"": 1, "B": 1, "KB": 1 << 10, "MB": 1 << 20, "ms": 1000, "µs": 1, "%": 10}
)

// comparison takes apart "LEFT < RIGHT", where the right is an amount or a figure.
// A claim such as "photo is garbage" needs no right side.
func (s *step) comparison(p phrase) (left string, bound goal.Condition) {
	match := comparisonPattern.FindStringSubmatch(p.text)
	if measure, _, _ := parseFigure(p.text); match == nil && strings.Contains(measure, " is ") {
		return p.text, goal.Condition{Relation: ">", Value: 0}
	} else if match == nil {
		s.fail(s.at(p).errorf(`expected a comparison such as "full collections = 0", not %q`, p.text))
		return "", bound
	}
	bound.Relation = match[2]
	if amount := amountPattern.FindStringSubmatch(match[3]); amount != nil {
		number, _ := strconv.ParseFloat(amount[1], 64)
		if measure, _, _ := parseFigure(match[1]); goal.Measure(measure).Unit() == goal.Nanoseconds {
			number *= 1000
		}
		bound.Value = int(number * scales[amount[2]])
	} else {
		bound.Value = s.figure(s.at(p), match[3]).value
	}
	return match[1], bound
}

// expect checks a claim that the step's text makes in words.
func (s *step) expect(claim phrase) {
	left, bound := s.comparison(claim)
	if got := s.figure(s.at(claim), left); !bound.Holds(got.value) {
		s.fail(s.at(claim).errorf("expected %q, but the two sides are %s and %s", claim.text, got, got.unit.Format(bound.Value)))
	}
}
