package ui

import (
	"cmp"
	"reflect"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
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
	course    *course.Course
	saved     course.Saved // as last stored
	unsaved   bool         // the browser refused that
	ended     bool
	revealing bool   // the run is on its way to the answer, and the marks wait for it
	lacking   string // why the answer could not be marked
}

func newLesson(page Page, data lesson.Lesson) app.Composer {
	l := &lessonPage{bench: newBench(page), course: course.New(data)}
	l.onFrame, l.signpost = l.attend, l.toFeedback
	l.onRun = func() {
		if l.trial() != nil {
			l.check()
		}
	}
	l.onEdit = func(program player.Program) { l.trial().Edit(program) }
	l.openStep()
	return l
}

func (l *lessonPage) OnMount(ctx app.Context) {
	l.mount(ctx, func() {
		var saved course.Saved
		if l.page.storage(ctx).Get(l.storageKey(), &saved) == nil {
			l.course.Restore(saved)
		}
		l.saved = l.course.Save()
		l.goTo(cmp.Or(fragment(), l.place()))
	})
	l.listen(app.Window(), "hashchange", func(app.Event) {
		l.dispatch(func() {
			l.goTo(fragment())
			l.afterRender(startReading)
		})
	})
}

func (l *lessonPage) storageKey() string { return "heaplab/lesson/" + l.course.Lesson.Slug }

// attend is the lesson's share of each frame.
func (l *lessonPage) attend(mayWork func() bool) (more bool) {
	if l.revealing && !l.Playing() {
		l.revealing = false
		l.dispatch(l.revealFeedback)
	}
	more = l.judge(mayWork) || l.revealing
	if work := l.course.Save(); !reflect.DeepEqual(work, l.saved) {
		l.saved = work
		l.unsaved = l.page.storage(l.ctx).Set(l.storageKey(), work) != nil
	}
	return more
}

func startReading() {
	focus(headingID)
	app.Window().GetElementByID(readingID).Set("scrollTop", 0)
	app.Window().Call("scrollTo", 0, 0)
}

func (l *lessonPage) goTo(place string) {
	index := l.course.Find(place)
	if l.ended = place == endingPlace; l.ended {
		index = len(l.course.Lesson.Steps) - 1
	}
	l.course.Go(index)
	l.openStep()
}

func (l *lessonPage) place() string {
	if l.ended {
		return endingPlace
	}
	return l.course.Step().ID
}

// openStep sets the bench to where the step begins, and hides what would give its answer away.
func (l *lessonPage) openStep() {
	step, trial := l.course.Step(), l.trial()
	l.revealing, l.lacking = false, ""
	l.editable = trial != nil && step.Exercise.Task.Code
	if trial != nil && trial.Program() != step.Program {
		l.open(trial.Program()) // the step's moments mean nothing in the learner's own run
	} else {
		l.open(step.Program)
		l.rewind()
	}
	if l.course.Limit() != event.Never {
		l.Hold()
	}
	l.showAnswer()
}

func (l *lessonPage) rewind() {
	l.Seek(l.course.Step().At)
	l.Settle()
}

// demonstrate plays the step's stretch of the run.
func (l *lessonPage) demonstrate() {
	l.rewind()
	l.PlayTo(l.course.Step().Until)
	scrollTo(watchID)
}

func (l *lessonPage) Render() app.UI {
	return l.render(func() app.UI {
		content := l.step
		if l.ended {
			content = l.ending
		}
		return l.page.frame("#"+l.place(),
			div("guide", l.progress(), div("reading", content()...).ID(readingID), l.footer()),
			l.whole(),
		)
	})
}

func (l *lessonPage) progress() app.UI {
	steps, now := l.course.Lesson.Steps, l.course.Index()
	return app.Nav().Class("progress").Aria("label", l.Say("Steps", "步骤")).Body(
		app.P().Class("aside").Body(
			span("", l.course.Lesson.Title),
			span("count", flag(!l.ended, l.Say("step {1} of {2}", "第{1}步，共{2}步", now+1, len(steps)))),
		),
		app.Ol().Body(each(steps, func(i int, step lesson.Step) app.UI {
			return app.Li().Body(app.A().Href("#"+step.ID).Class(flag(i <= now, "reached")).Title(step.Title).
				Aria("label", step.Title).Aria("current", flag(i == now && !l.ended, "step")))
		})...),
	)
}

func heading(title string) app.UI { return app.H1().ID(headingID).TabIndex(-1).Text(title) }

func (l *lessonPage) step() []app.UI {
	step := l.course.Step()
	return []app.UI{
		heading(step.Title),
		prose(step.Text),
		when(step.Table != nil, func() app.UI { return l.table(step.Table) }),
		when(step.Exercise != nil, l.exercise),
		when(l.unsaved, func() app.UI {
			return note(l.Say("This browser would not store your answers, so they last only while this page is open.", "浏览器无法保存你的答案，关闭页面后它们就会丢失。"))
		}),
		when(step.Exercise == nil && step.At < step.Until, func() app.UI {
			return div("row", l.button(button{id: "demonstrate", class: "primary", icon: playIcon, label: l.Say("Watch it happen", "看看发生了什么"), do: l.demonstrate}))
		}),
	}
}

func (l *lessonPage) table(table *lesson.Table) app.UI {
	row := func(_ int, cells []string) app.UI {
		return app.Tr().Body(each(cells, func(i int, cell string) app.UI {
			if i == 0 {
				return app.Th().Scope("row").Text(cell)
			}
			return app.Td().Text(cell)
		})...)
	}
	return app.Table().Class("results").Aria("label", l.Say("The runs compared", "各次运行的对比")).Body(
		app.THead().Body(app.Tr().Body(each(table.Head, func(_ int, head string) app.UI { return app.Th().Scope("col").Text(head) })...)),
		app.TBody().Body(each(table.Rows, row)...),
	)
}

func (l *lessonPage) footer() app.UI {
	steps, now := l.course.Lesson.Steps, l.course.Index()
	link := func(id, class, href, label string) app.UI {
		return app.A().ID(id).Class("button", class).Href(href).Text(label)
	}
	previous, next, nextLabel := now-1, endingPlace, l.Say("Finish", "完成")
	if l.ended {
		previous = now
	} else if now+1 < len(steps) {
		next, nextLabel = steps[now+1].ID, l.Say("Next", "下一步")
	}
	attempt := l.course.Attempt()
	return app.Nav().Class("row onward").Aria("label", l.Say("Lesson", "课程")).Body(
		when(previous >= 0, func() app.UI { return link("previous", "", "#"+steps[previous].ID, l.Say("Back", "上一步")) }),
		link("to-playground", flag(l.ended, "primary"), l.page.playgroundLink(l.Program()), l.Say("Open in playground", "在实验场中打开")),
		when(!l.ended, func() app.UI {
			return link("next", flag(attempt == nil || attempt.Explained() && !l.waiting(), "primary"), "#"+next, nextLabel)
		}),
	)
}

// ending closes the lesson with how each exercise went, and where to go on.
func (l *lessonPage) ending() []app.UI {
	var outcomes []app.UI
	title := l.Say("Lesson complete", "本课完成")
	for i, step := range l.course.Lesson.Steps {
		if attempt := l.course.AttemptAt(i); attempt != nil {
			if !attempt.Tried() {
				title = l.Say("End of the lesson", "本课到此结束")
			}
			outcomes = append(outcomes, app.Li().Class(string(attempt.Mark())).Body(
				l.badge(attempt.Mark(), ""),
				app.A().Href("#"+step.ID).Text(step.Title),
				span("aside", flag(!attempt.Tried(), l.Say("not answered", "未作答"))),
			))
		}
	}
	earned, possible := l.course.Score()
	return []app.UI{
		heading(title),
		app.P().ID("score").Text(l.Say("You got {1} of {2} on your own, at the first try.", "{2}道题中，你一次就独立答对了{1}道。", earned, possible)),
		app.Ul().Class("checks").Body(outcomes...),
		app.P().Text(l.Say("To make it stick, take the program to the playground. Change a size or a flag, say what will happen, and run it.",
			"想记得更牢，就把这个程序带到实验场：改一个大小或参数，先说出会发生什么，再运行验证。")),
		div("row",
			app.A().Class("button").Href(l.page.local("")+"#lessons").Text(l.Say("All lessons", "全部课程")),
			l.button(button{id: "restart", label: l.Say("Clear my answers", "清空答案重来"), do: func() {
				l.course = course.New(l.course.Lesson)
				l.goTo(l.course.Step().ID)
				app.Window().Get("location").Set("hash", l.place())
			}}),
		),
	}
}
