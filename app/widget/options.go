// Package widget is what an embedded HeapLab does that is not markup: it reads
// and writes the options of its address, and runs programs for the page around it.
package widget

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
)

// The values that options may have. The first of each list but Views and Langs is the default.
var (
	Views    = []string{"text", "heap", "graph", "narration", "code", "output"}
	Controls = []string{"basic", "full", "none"}
	Themes   = []string{"auto", "light", "dark"}
	Langs    = []string{"en", "zh"}
	Plays    = []string{"no", "once", "loop"}
	Starts   = []string{"seen", "click"}
)

// Options are the query of a widget's address. An empty one has its default.
type Options struct {
	Lesson, Step string
	At           string // a phrase of package anchor
	Title        string
	Views        []string
	Controls     string
	Lang, Theme  string
	Play, Start  string

	// Unknown are the names that mean nothing. Course systems add some of their own, so they are no error.
	Unknown []string
}

type field struct {
	name    string
	value   *string
	allowed []string // nil for anything
}

// fields lists the options in the order in which they are written. views stands in for o.Views.
func (o *Options) fields(views *string) []field {
	return []field{
		{"lesson", &o.Lesson, nil}, {"step", &o.Step, nil}, {"at", &o.At, nil}, {"title", &o.Title, nil},
		{"views", views, nil}, {"controls", &o.Controls, Controls}, {"lang", &o.Lang, Langs},
		{"theme", &o.Theme, Themes}, {"play", &o.Play, Plays}, {"start", &o.Start, Starts},
	}
}

// Parse reads a query. Its error is for the reader, in their language.
func Parse(lang text.Lang, query string) (Options, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return Options{}, errors.New(lang.Say("The address has a stray % or ; after its question mark.", "地址的问号之后有多余的 % 或 ;。"))
	}
	var o Options
	var views string
	for _, f := range o.fields(&views) {
		*f.value = strings.TrimSpace(values.Get(f.name))
		if delete(values, f.name); *f.value != "" && f.allowed != nil && !slices.Contains(f.allowed, *f.value) {
			return Options{}, notAmong(lang, f.name, *f.value, f.allowed)
		}
	}
	o.Views = strings.Fields(strings.ReplaceAll(views, ",", " "))
	o.Unknown = slices.Sorted(maps.Keys(values))
	for _, view := range o.Views {
		if !slices.Contains(Views, view) {
			return Options{}, notAmong(lang, "views", view, Views)
		}
	}
	if o.Step != "" && o.Lesson == "" {
		return Options{}, errors.New(lang.Say("“step” needs a “lesson” beside it.", "使用“step”时必须同时指定“lesson”。"))
	}
	if o.At != "" && o.Lesson != "" && o.Step == "" {
		return Options{}, errors.New(lang.Say("In a lesson, “at” needs a “step” beside it.", "在课程中使用“at”时必须同时指定“step”。"))
	}
	return o, nil
}

func notAmong(lang text.Lang, name, value string, allowed []string) error {
	return errors.New(lang.Say("“{1}” cannot be “{2}”. It can be: {3}.", "“{1}”不能是“{2}”。可用的值有：{3}。", name, value, strings.Join(allowed, ", ")))
}

// Shows reports whether a view is wanted.
func (o Options) Shows(view string) bool { return len(o.Views) == 0 || slices.Contains(o.Views, view) }

// Toggle shows a view that is hidden, or hides one that is shown, unless it is the last.
func (o *Options) Toggle(view string) {
	shown := slices.DeleteFunc(slices.Clone(Views), func(v string) bool { return o.Shows(v) == (v == view) })
	if len(shown) == len(Views) {
		o.Views = nil
	} else if len(shown) > 0 {
		o.Views = shown
	}
}

// OnlyView returns the one way to draw the run that is wanted, or else "".
func (o Options) OnlyView() lesson.View {
	for _, views := range [][2]lesson.View{{lesson.HeapMap, lesson.ObjectGraph}, {lesson.ObjectGraph, lesson.HeapMap}} {
		if o.Shows(string(views[0])) && !o.Shows(string(views[1])) {
			return views[0]
		}
	}
	return ""
}

// NoSuchLesson is the error for a Lesson that is none of the site's.
func (o Options) NoSuchLesson(lang text.Lang, slugs []string) error {
	return notAmong(lang, "lesson", o.Lesson, slugs)
}

// Excerpt returns as much of a lesson as is asked for. Without its text, a step is a figure and asks nothing.
func (o Options) Excerpt(lang text.Lang, whole lesson.Lesson) (lesson.Lesson, error) {
	whole.Steps = slices.Clone(whole.Steps)
	for i, step := range whole.Steps {
		whole.Steps[i].View = cmp.Or(o.OnlyView(), step.View)
		whole.Steps[i].Text = strings.ReplaceAll(step.Text, `class="term" href=`, `class="term" data-href=`) // a term keeps its tooltip, and stays in the frame
	}
	if o.Step == "" && o.Shows("text") {
		return whole, nil
	}
	var ids []string
	for _, step := range whole.Steps {
		if ids = append(ids, step.ID); step.ID != o.Step && o.Step != "" {
			continue
		}
		if !o.Shows("text") {
			step.Exercise = nil
		}
		whole.Title, whole.Steps = step.Title, []lesson.Step{step}
		return whole, nil
	}
	return lesson.Lesson{}, notAmong(lang, "step", o.Step, ids)
}
