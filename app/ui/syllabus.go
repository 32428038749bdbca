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

// A syllabus is the lessons, and how far the learner has got in each.
type syllabus struct {
	page     Page
	lessons  []LessonLink
	progress []course.Progress
}

func newSyllabus(page Page, lessons []LessonLink) syllabus {
	return syllabus{page, lessons, make([]course.Progress, len(lessons))}
}

func (s *syllabus) read(ctx app.Context) {
	for i, lesson := range s.lessons {
		saved, err := course.Load(s.page.storage(ctx), lesson.Slug)
		s.progress[i] = saved.Progress(lesson.Exercises, lesson.Questions)
		s.progress[i].Err = err
	}
}

// beginLink leads to where the learner left off. A lesson opens at its saved step by itself.
func (s *syllabus) beginLink() app.UI {
	lang := s.page.language()
	label := lang.Say("Start the course", "开始学习")
	if slices.ContainsFunc(s.progress, func(p course.Progress) bool { return p.Begun }) {
		label = lang.Say("Continue the course", "继续学习")
	}
	next := s.lessons[course.ToContinue(s.progress)]
	return linkButton("begin", s.page.local(next.Path), label).Class("primary").Title(next.Title)
}

func (s *syllabus) list(first, end int) app.UI {
	return app.Ol().Class("lessons").Body(each(s.lessons[first:end], func(i int, _ LessonLink) app.UI { return s.item(first + i) })...)
}

func (s *syllabus) item(i int) app.UI {
	lang, lesson, p := s.page.language(), s.lessons[i], s.progress[i]
	state := lang.Say("{1} steps · about {2} minutes", "共{1}步 · 约{2}分钟", lesson.Steps, lesson.Minutes)
	switch {
	case p.Err != nil:
		state = lang.Say("Your saved answers cannot be read: open it to see why", "已保存的答案无法读取，打开课程查看原因")
	case p.Done():
		state = lang.Say("Done: all exercises answered", "已完成全部练习")
	case p.Begun:
		state = lang.Say("{1} of {2} answered · continue", "已答{1}题，共{2}题 · 继续", p.Answered, p.Asked)
	}
	return app.Li().Class(flag(p.Done(), "done")).Body(app.A().Href(s.page.local(lesson.Path)).Body(
		app.Strong().Body(span("number", strconv.Itoa(i+1)+" "), app.Text(lesson.Title)),
		span("", lesson.Summary),
		span("aside", state),
		when(p.Begun && p.Asked > 0, func() app.UI { return app.Progress().Max(p.Asked).Attr("value", p.Answered).Aria("hidden", true) }),
	))
}
