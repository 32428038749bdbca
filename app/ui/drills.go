package ui

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/app/practice"
)

// A drill is a lesson page whose answers are not kept as a lesson's are.
type drill uint8

const (
	noDrill drill = iota
	reviewing
	practising
)

const (
	reviewQuery = "?review"
	setQuery    = "?set="
)

func freshSet() string { return setQuery + strconv.Itoa(2+rand.IntN(999_998)) } //nolint:gosec // it is no secret

// newPractice makes up the set of problems that the address names, so that a class can share one.
func newPractice(page Page) (app.Composer, error) {
	set, _ := strconv.ParseUint(strings.TrimPrefix(query(), setQuery), 10, 64)
	problems, err := practice.Set(page.language(), max(set, 1))
	if err != nil {
		return nil, err
	}
	l := newLesson(page, LessonData{Lesson: problems}).(*lessonPage)
	l.drill = practising
	return l, nil
}

// beginReview cuts the lesson down to the questions that were missed, if the address asks for that and there are any.
func (l *lessonPage) beginReview() {
	if query() != reviewQuery {
		return
	}
	saved, _ := course.Load(l.page.storage(l.ctx), l.course.Lesson.Slug) // the lesson proper reports any error
	if missed := course.Review(l.course.Lesson, saved); len(missed.Steps) > 0 {
		missed.Title = l.Say("Review: {1}", "复习：{1}", missed.Title)
		l.drill, l.course = reviewing, course.New(missed)
	}
}

// drillOnward takes the place of the next lesson.
func (l *lessonPage) drillOnward() app.UI {
	address, label := freshSet(), l.Say("New problems", "换一组题")
	if l.drill == reviewing {
		address, label = l.page.local(CoursePath)+"#review", l.Say("Back to the course map", "回到课程地图")
	}
	return linkButton("drill-onward", address, label).Class("primary")
}
