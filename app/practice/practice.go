// Package practice makes up problems with fresh sizes and flags.
//
// A problem is only a program and a question. Its answer, and the explanation of
// that, come from running the program, so no rule of the JVM is written down twice.
package practice

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"slices"
	"strings"

	"heaplab/app/narrate"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// A setter writes one set of problems.
type setter struct {
	text.Lang
	*rand.Rand
}

// Set returns the set of problems with a number, as a lesson. It is the same in every language.
func Set(lang text.Lang, number uint64) (lesson.Lesson, error) {
	s := setter{lang, rand.New(rand.NewPCG(number, 0))} //nolint:gosec // a set must be repeatable
	set := lesson.Lesson{Slug: "practice", Lang: string(lang), Title: lang.Say("Practice set {1}", "第{1}组练习", fmt.Sprint(number))}
	for _, write := range []func() (lesson.Step, error){s.objectSize, s.firstCollection, s.overflow, s.largeArray, s.tenuring, s.frequency} {
		step, err := write()
		if err != nil {
			return set, err
		}
		set.Steps = append(set.Steps, step)
	}
	return set, nil
}

// between includes both bounds.
func (s setter) between(low, high int) int { return low + s.IntN(high-low+1) }

func (s setter) oneOf(choices ...string) string { return choices[s.IntN(len(choices))] }

// A run is a problem's program, played to its end.
type run struct {
	program player.Program
	stops   []timeline.Stop
}

// mainLine is the line of main's first statement, in a program with no members.
const mainLine = 5

// play runs without TLABs, so that what the picture shows of Eden is all there is to know.
func play(flags string, members []string, body ...string) (run, error) {
	lines := slices.Concat(
		[]string{"public class Problem {", "    static final int KB = 1024;", ""}, members,
		[]string{"    public static void main(String[] args) {", "        " + strings.Join(body, "\n        "), "    }", "}", ""})
	r := run{program: player.Program{Source: strings.Join(lines, "\n"), Flags: flags + " -XX:-UseTLAB -XX:+PrintGCDetails", JDK: player.DefaultJDK}}
	m, err := machine.Launch(r.program.Spec())
	if err != nil {
		return r, err
	}
	defer m.Close()
	r.stops = slices.Collect(timeline.Stops(m))
	return r, m.Fault()
}

// An occurrence is an event, and the stop that shows it.
type occurrence[E event.Event] struct {
	event E
	timeline.Stop
}

func all[E event.Event](r run) (found []occurrence[E]) {
	for _, stop := range r.stops {
		for _, e := range stop.Events {
			if e, ok := e.(E); ok {
				found = append(found, occurrence[E]{e, stop})
			}
		}
	}
	return found
}

var errPointless = errors.New("practice: the program never does what its problem asks about")

// before returns the first stop at a line.
func (r run) before(line int) event.Moment {
	return r.stops[slices.IndexFunc(r.stops, func(stop timeline.Stop) bool { return stop.Line == line })].Moment
}

// ask makes a step that opens at one moment. The explanation is the narration of some later ones.
func (s setter) ask(id, title string, r run, at event.Moment, exercise lesson.Exercise, telling ...event.Moment) (lesson.Step, error) {
	m, err := machine.Launch(r.program.Spec())
	if err != nil {
		return lesson.Step{}, err
	}
	t := timeline.New(m)
	defer t.Close()
	for _, moment := range telling {
		t.Seek(moment)
		t.Wait()
		told := narrate.Step(s.Lang, t.Scene())
		exercise.Explanation += paragraph(s.Sentences(told.Headline, told.Why))
	}
	until := slices.Max(telling)
	exercise.Sight = lesson.Sight{until}
	for i := range exercise.Options {
		exercise.Options[i].Sight = exercise.Sight
	}
	return lesson.Step{
		ID: id, Title: title, View: lesson.HeapMap, Exercise: &exercise,
		Text: paragraph(s.Rich("On JDK 8, with {1}.", "在 JDK 8 上运行，参数为{1}。", text.Code(strings.TrimSuffix(r.program.Flags, " -XX:+PrintGCDetails")))),
		Run:  lesson.Run{Name: id, Program: r.program, At: at, Until: until},
	}, nil
}

func inline(words text.Rich) (markup lesson.HTML) {
	for _, span := range words {
		pattern := map[text.Style]string{text.CodeStyle: "<code>%s</code>", text.StrongStyle: "<strong>%s</strong>"}[span.Style]
		markup += fmt.Sprintf(cmp.Or(pattern, "%s"), html.EscapeString(span.Text))
	}
	return markup
}

func paragraph(words text.Rich) lesson.HTML { return "<p>" + inline(words) + "</p>" }

func hints(words text.Rich) []lesson.HTML { return []lesson.HTML{paragraph(words)} }
