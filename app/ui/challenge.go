package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/lessons/lesson"
)

// trial returns the open step's challenge, or nil.
func (l *lessonPage) trial() *course.Trial {
	if a := l.course.Attempt(); a != nil {
		return a.Trial
	}
	return nil
}

func (l *lessonPage) challenge() app.UI {
	trial := l.trial()
	return div("task",
		when(l.course.Attempt().Task.Flags, l.flagsField),
		when(!l.mayAct, l.notices),
		app.Ul().Class("checks").Aria("label", l.Say("Goals", "目标")).Body(each(trial.Checks(), func(_ int, check course.Check) app.UI {
			return app.Li().Class(string(check.Mark)).Body(l.badge(check.Mark, ""), span("", check.Label), span("figure", check.Figure))
		})...),
		app.P().Class("aside").Body(
			span("", flag(l.mayAct, l.Say("Moves: {1}. ", "已走{1}步。", l.course.Moves()))).ID("moves"),
			span("", trial.Par()).ID("par"),
		),
		when(l.editable || l.mayAct, l.toWork),
	)
}

// toWork leads past all the controls to where the learner edits or acts.
func (l *lessonPage) toWork() app.UI {
	label := l.Say("Go to the picture", "转到图")
	if l.editable {
		label = l.Say("Go to the code", "转到代码")
	} else if l.view != lesson.ObjectGraph {
		label = l.Say("Type a statement", "输入语句")
	}
	return l.button(button{id: "to-work", class: "small shortcut", label: label, do: func() {
		switch {
		case l.editable:
			scrollTo(editorID)
			l.editor.Focus()
		case l.view == lesson.ObjectGraph:
			scrollTo(watchID)
			focus(l.panes[0].id("heap"))
		default:
			l.offerTyping()
		}
	}})
}

// unmetGoals has a screen reader say, with the verdict, what the list of goals shows.
func (l *lessonPage) unmetGoals() app.UI {
	return div("unseen", each(l.trial().Checks(), func(_ int, check course.Check) app.UI {
		return when(check.Mark == course.Wrong, func() app.UI {
			return para(l.Say("Not met: {1} {2}", "未达到：{1} {2}", check.Label, check.Figure))
		})
	})...)
}

func (l *lessonPage) challengeButtons() []app.UI {
	trial := l.trial()
	solution := l.Say("Solution", "看答案")
	if trial.ShowsSolution() {
		solution = l.Say("Back to mine", "回到我的")
	}
	changing := func(change func(*course.Trial)) func() {
		return func() {
			change(l.trial())
			switch l.openStep(); {
			case !l.trial().ShowsSolution():
			case l.mayAct:
				l.replayActs()
			default:
				l.Race()
			}
		}
	}
	return []app.UI{
		l.button(button{id: "check", class: "primary", label: l.Say("Check", "检查"), off: trial.Judging(), do: l.check}),
		l.hintButton(),
		l.button(button{id: "solution", label: solution, do: changing((*course.Trial).ToggleSolution)}),
		l.button(button{id: "reset", label: l.Say("Reset", "重置"), off: !trial.Changed() && l.course.Attempt().Mark() == course.Unmarked, do: changing((*course.Trial).Reset)}),
	}
}

// check has the learner's program judged, and shows its run meanwhile.
func (l *lessonPage) check() {
	l.trial().Check()
	if l.mayAct {
		l.ShowAct(len(l.Acts()) - 1)
		l.PlayOut()
	} else {
		l.stage(l.course.Runs())
		l.Race()
	}
}

// judge works on a challenge that is being checked, and shows the verdict when there is one.
func (l *lessonPage) judge(mayWork func() bool) (more bool) {
	trial := l.trial()
	if trial == nil || !trial.Judging() {
		return false
	}
	for trial.Work() {
		if !mayWork() {
			return true
		}
	}
	if sight := trial.Sight(); sight != nil {
		l.PlayTo(sight)
	}
	l.dispatch(l.showFeedback)
	return false
}
