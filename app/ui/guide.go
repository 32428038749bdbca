package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/lessons/lesson"
)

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
		when(step.Table != nil, func() app.UI { return l.results(step.Table) }),
		when(step.Exercise != nil, l.exercise),
		when(step.Exercise == nil && l.predicts(), func() app.UI {
			return div("row", l.button(button{id: "demonstrate", class: "primary", icon: playIcon, label: l.Say("Watch it happen", "看看发生了什么"), do: l.demonstrate}))
		}),
		when(l.course.Invitation() != nil && !l.waiting(), l.invitation),
	}
}

func (l *lessonPage) invitation() app.UI {
	return app.Section().ID(invitationID).Class("exercise try").Body(
		app.H2().Text(l.Say("Try it", "动手试试")),
		when(l.moves() == 0 && l.pastInvitation(), func() app.UI {
			return note(l.Say("The run has gone past the moment for this. Press Start over first.", "运行已经过了动手的时机，请先点“重来”。"))
		}),
		prose(l.course.Invitation().Text),
		when(l.course.Invitation().Retuned != nil, l.flagsField),
		when(l.mayAct, l.toWork),
		div("row",
			l.button(button{id: "show-me", label: l.Say("Show me", "演示给我看"), icon: playIcon, do: func() {
				if retuned := l.course.Invitation().Retuned; retuned != nil {
					l.course.Edit(*retuned)
					l.openStep()
					scrollTo(watchID)
					return
				}
				l.course.SetActs(l.course.Invitation().Example)
				l.replayActs()
			}}),
			l.button(button{id: "start-over", label: l.Say("Start over", "重来"), do: func() {
				l.course.SetActs(nil)
				l.course.Edit(l.course.Step().Program)
				l.openStep()
			}}),
		),
	)
}

// storageNote says why answers are not being saved.
func (l *lessonPage) storageNote() app.UI {
	return div("storage",
		when(l.unreadable != nil, func() app.UI {
			return div("", note(course.Unreadable(l.Lang, l.unreadable)),
				l.button(button{id: "clear", class: "small", label: l.Say("Clear them", "清空已保存的答案"), do: func() {
					course.Clear(l.page.storage(l.ctx), l.course.Lesson.Slug)
					l.unreadable, l.saved, l.offered = nil, course.Saved{}, course.Saved{}
					l.store()
				}}))
		}),
		when(l.unsaved, func() app.UI {
			return note(l.Say("This browser would not store your answers, so they last only while this page is open.", "浏览器无法保存你的答案，关闭页面后它们就会丢失。"))
		}),
	).ID("storage").Role("status")
}

func (l *lessonPage) results(results *lesson.Table) app.UI {
	return table("results", results.Head, each(results.Rows, func(_ int, cells []string) app.UI {
		return row(span("", cells[0]), each(cells[1:], func(_ int, figure string) app.UI { return cell(figure) })...)
	})).Aria("label", l.Say("The runs compared", "各次运行的对比"))
}

func (l *lessonPage) footer() app.UI {
	steps, now := l.course.Lesson.Steps, l.course.Index()
	previous, next, nextLabel := now-1, endingPlace, l.Say("Finish", "完成")
	if l.ended {
		previous = now
	} else if now+1 < len(steps) {
		next, nextLabel = steps[now+1].ID, l.Say("Next", "下一步")
	}
	attempt := l.course.Attempt()
	return app.Nav().Class("row onward").Aria("label", l.Say("Lesson", "课程")).Body(
		when(previous >= 0, func() app.UI { return linkButton("previous", "#"+steps[previous].ID, l.Say("Previous", "上一步")) }),
		linkButton("to-playground", l.page.playgroundLink(l.portable()), l.Say("Open in playground", "在实验场中打开")).
			Class(flag(l.ended && l.next == nil, "primary")),
		when(!l.ended, func() app.UI {
			return linkButton("next", "#"+next, nextLabel).Class(flag(attempt == nil || attempt.Explained() && !l.waiting(), "primary"))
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
		para(l.Say("You got {1} of {2} on your own, at the first try.", "{2}道题中，你一次就独立答对了{1}道。", earned, possible)).ID("score"),
		app.Ul().Class("checks").Body(outcomes...),
		para(l.Say("To make it stick, take the program to the playground. Change a size or a flag, say what will happen, and run it.",
			"想记得更牢，就把这个程序带到实验场：改一个大小或参数，先说出会发生什么，再运行验证。")),
		when(l.drill != noDrill, func() app.UI { return div("row", l.drillOnward()) }),
		when(l.next != nil && l.drill == noDrill, func() app.UI {
			return div("lessons", app.A().ID("next-lesson").Href(l.page.local(l.next.Path)).Body(
				span("aside", l.Say("Next lesson", "下一课")), app.Strong().Text(l.next.Title), span("", l.next.Summary)))
		}),
		div("row",
			linkButton("to-course", l.page.local(CoursePath), l.Say("All lessons", "全部课程")),
			l.button(button{id: "restart", label: l.Say("Clear my answers", "清空答案重来"), do: func() {
				l.course = course.New(l.course.Lesson)
				l.goTo(l.course.Step().ID)
				location().Set("hash", l.place())
			}}),
		),
	}
}
