package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/lessons/lesson"
)

const (
	endingPlace = "the-end" // the fragment of what follows the last step
	headingID   = "heading"
	readingID   = "reading"
)

// A lessonPage is a lesson's text beside a bench. The open step is the address's
// fragment, so that moving between steps is following links, and Back works.
type lessonPage struct {
	app.Compo
	*bench
	course     *course.Course
	saved      course.Saved // as last stored
	offered    course.Saved // to the storage, which may have refused it
	next       *LessonLink
	unreadable error // what is stored, which is then left alone
	unsaved    bool  // the browser refused that
	ended      bool
	drill      drill
	revealing  bool   // the run is on its way to the answer, and the marks wait for it
	lacking    string // why the answer could not be marked
}

// LessonData is the content of a lesson's page.
type LessonData struct {
	lesson.Lesson
	Next *LessonLink `json:"next,omitempty"`
}

func newLesson(page Page, data LessonData) app.Composer {
	l := &lessonPage{bench: newBench(page), course: course.New(data.Lesson), next: data.Next}
	l.onFrame, l.signpost, l.onAct = l.attend, l.toFeedback, l.recordActs
	l.onRun = func() {
		if l.trial() != nil {
			l.check()
		} else if l.mayRetune {
			l.openStep()
		}
	}
	l.onEdit = func(program player.Program) { l.course.Edit(program) }
	l.goTo(l.place())
	return l
}

func (l *lessonPage) OnMount(ctx app.Context) {
	l.mount(ctx, func() {
		if l.beginReview(); l.drill == noDrill {
			l.restore()
		}
		l.goTo(cmp.Or(fragment(), l.place()))
	})
	l.listen(app.Window(), "storage", func(app.Event) { l.dispatch(l.followOtherTabs) })
	l.listen(app.Window(), "hashchange", func(app.Event) {
		l.dispatch(func() {
			l.goTo(fragment())
			l.afterRender(startReading)
		})
	})
}

// attend is the lesson's share of each frame.
func (l *lessonPage) attend(mayWork func() bool) (more bool) {
	if l.revealing && !l.Playing() {
		l.revealing = false
		l.dispatch(l.revealFeedback)
	}
	defer l.store() // also if judging fails
	return l.judge(mayWork) || l.revealing
}

func startReading() {
	focus(headingID)
	scrollToTop(readingID)
	app.Window().Call("scrollTo", 0, 0)
}

func (l *lessonPage) goTo(place string) {
	index := l.course.Find(place)
	if l.ended = place == endingPlace; l.ended {
		index = len(l.course.Lesson.Steps) - 1
	}
	l.course.Go(index)
	l.feature(l.course.View())
	l.laidOut = player.Program{}
	l.openStep()
}

func (l *lessonPage) place() string {
	if l.ended {
		return endingPlace
	}
	return l.course.Step().ID
}

func (l *lessonPage) Render() app.UI {
	return l.render(func() app.UI {
		content := l.step
		if l.ended {
			content = l.ending
		}
		return l.page.frame("#"+l.place(),
			div("guide", l.progress(), l.storageNote(), div("reading", content()...).ID(readingID), l.footer()),
			l.whole(),
		)
	})
}
