package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
)

// A LessonLink is a lesson as other pages know it.
type LessonLink struct {
	Slug    string `json:"slug"`
	Path    string `json:"path"` // the English one
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Chapter string `json:"chapter,omitempty"`
	Steps   int    `json:"steps"`
	Minutes int    `json:"minutes"`
	// Exercises are the ids of the steps that have one.
	Exercises []string `json:"exercises"`
	// Questions are those of them that are no challenge.
	Questions []string `json:"questions"`
}

// A progress is how far the learner has got in a lesson.
type progress struct {
	begun          bool
	answered, asks int
	missed         int
	err            error // why what is saved cannot be read
}

func progressIn(lesson LessonLink, saved course.Saved, err error) progress {
	p := progress{begun: saved.Step != "", asks: len(lesson.Exercises), err: err}
	for _, id := range lesson.Exercises {
		if saved.Steps[id].Tried {
			p.answered++
		}
	}
	for _, id := range lesson.Questions {
		if saved.Missed(id) {
			p.missed++
		}
	}
	return p
}

func (p progress) done() bool { return p.begun && p.answered == p.asks }

// lessonToContinue returns the first that is begun and not done, else the first that is not done, else the first.
func lessonToContinue(all []progress) int {
	next := -1
	for i, p := range all {
		if p.begun && !p.done() {
			return i
		} else if !p.done() && next < 0 {
			next = i
		}
	}
	return max(next, 0)
}

// A syllabus is the lessons, and how far the learner has got in each.
type syllabus struct {
	page     Page
	lessons  []LessonLink
	progress []progress
}

func newSyllabus(page Page, lessons []LessonLink) syllabus {
	return syllabus{page, lessons, make([]progress, len(lessons))}
}

func (s *syllabus) read(ctx app.Context) {
	for i, lesson := range s.lessons {
		saved, err := course.Load(s.page.storage(ctx), lesson.Slug)
		s.progress[i] = progressIn(lesson, saved, err)
	}
}

// beginLink leads to where the learner left off. A lesson opens at its saved step by itself.
func (s *syllabus) beginLink() app.UI {
	lang := s.page.language()
	label := lang.Say("Start the course", "开始学习")
	if slices.ContainsFunc(s.progress, func(p progress) bool { return p.begun }) {
		label = lang.Say("Continue the course", "继续学习")
	}
	next := s.lessons[lessonToContinue(s.progress)]
	return linkButton("begin", s.page.local(next.Path), label).Class("primary").Title(next.Title)
}

func (s *syllabus) list(first, end int) app.UI {
	return app.Ol().Class("lessons").Body(each(s.lessons[first:end], func(i int, _ LessonLink) app.UI { return s.item(first + i) })...)
}

func (s *syllabus) item(i int) app.UI {
	lang, lesson, p := s.page.language(), s.lessons[i], s.progress[i]
	state := lang.Say("{1} steps · about {2} minutes", "共{1}步 · 约{2}分钟", lesson.Steps, lesson.Minutes)
	switch {
	case p.err != nil:
		state = lang.Say("Your saved answers cannot be read: open it to see why", "已保存的答案无法读取，打开课程查看原因")
	case p.done():
		state = lang.Say("Done: all exercises answered", "已完成全部练习")
	case p.begun:
		state = lang.Say("{1} of {2} answered · continue", "已答{1}题，共{2}题 · 继续", p.answered, p.asks)
	}
	return app.Li().Class(flag(p.done(), "done")).Body(app.A().Href(s.page.local(lesson.Path)).Body(
		app.Strong().Body(span("number", strconv.Itoa(i+1)+" "), app.Text(lesson.Title)),
		span("", lesson.Summary),
		span("aside", state),
		when(p.begun && p.asks > 0, func() app.UI { return app.Progress().Max(p.asks).Attr("value", p.answered).Aria("hidden", true) }),
	))
}
