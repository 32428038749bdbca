package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/lessons/lesson"
)

// Handlers here ask the course for the open attempt when they run, since
// go-app keeps an element's handler from one step to the next.

const (
	numberID     = "number"
	feedbackID   = "feedback"
	toFeedbackID = "to-feedback"
	invitationID = "invitation"
)

func optionID(option int) string { return "option-" + strconv.Itoa(option) }

func (l *lessonPage) exercise() app.UI {
	a := l.course.Attempt()
	answer, actions := l.options, l.answerButtons
	switch a.Kind {
	case lesson.Number:
		answer = l.numberField
	case lesson.Challenge:
		answer, actions = l.challenge, l.challengeButtons
	}
	return app.Section().Class("exercise", string(a.Kind), flag(!a.Tried(), "untried")).Aria("labelledby", "question").Body(
		app.H2().Text(l.instruction()),
		div("", prose(a.Question)).ID("question"),
		answer(),
		div("row", actions()...),
		div("feedback", l.feedback()...).ID(feedbackID).Role("status").TabIndex(-1),
	)
}

func (l *lessonPage) instruction() string {
	what := l.Say("Question", "想一想")
	if l.predicts() {
		what = l.Say("Predict", "预测")
	}
	switch l.course.Attempt().Kind {
	case lesson.Several:
		return what + l.Say(" · choose all that apply", " · 可多选")
	case lesson.Pick, lesson.Budget:
		return what + l.Say(" · choose here or in the picture", " · 在这里或图中点选")
	case lesson.Order:
		return what + l.Say(" · choose them in order", " · 按先后顺序选择")
	case lesson.Challenge:
		return l.Say("Challenge", "挑战")
	default:
		return what
	}
}

func (l *lessonPage) options() app.UI {
	a := l.course.Attempt()
	return div("options", each(a.Options, func(i int, option lesson.Option) app.UI {
		id, place, mark, why := optionID(i), a.Place(i), a.MarkOf(i), a.Why(i)
		if l.waiting() {
			mark, why = course.Unmarked, ""
		}
		number, correction := "", ""
		if a.Kind == lesson.Order && place > 0 {
			number = strconv.Itoa(place)
			correction = flag(mark == course.Wrong, l.Say("should be {1}", "应排第{1}", option.Rank))
		}
		return div("",
			app.Button().ID(id).Type("button").Class("option", string(mark)).
				Aria("pressed", place > 0).Aria("disabled", a.Mark() != course.Unmarked).Aria("describedby", flag(why != "", id+"-why")).
				On(l.on("click", id, func(app.Event) { l.answer(func(a *course.Attempt) { a.Choose(i) }) })).
				Body(l.badge(mark, number), raw("<span>"+option.Text+"</span>"), span("aside", correction)),
			when(why != "" || !l.waiting() && a.Kind != lesson.Choice && a.SightOf(i) != nil, func() app.UI {
				return div("why", prose(why), l.whyButton("why-"+strconv.Itoa(i), func(a *course.Attempt) lesson.Sight { return a.SightOf(i) })).ID(id + "-why")
			}),
		)
	})...).Role("group").Aria("labelledby", "question")
}

// whyButton offers the moment of the run that shows what an answer overlooked.
func (l *lessonPage) whyButton(id string, sight func(*course.Attempt) lesson.Sight) app.UI {
	return when(sight(l.course.Attempt()) != nil, func() app.UI {
		return l.link(id, l.Rich("Show me the moment", "看看那一刻"), func() { l.showWhy(sight(l.course.Attempt())) })
	})
}

// badge shows a mark by its shape and in words. A number takes the place of the shape.
func (l *lessonPage) badge(mark course.Mark, number string) app.UI {
	shape, words := noIcon, ""
	switch mark {
	case course.Right:
		shape, words = rightIcon, l.Say("Right:", "正确：")
	case course.Missed:
		shape, words = rightIcon, l.Say("Right, but not chosen:", "正确但未选：")
	case course.Wrong:
		shape, words = wrongIcon, l.Say("Wrong:", "错误：")
	}
	return app.Span().Class("badge").Body(when(number == "", shape.render), span("unseen", words), app.Text(number))
}

func (l *lessonPage) numberField() app.UI {
	a := l.course.Attempt()
	return app.Label().Class("field number").Body(
		app.Input().ID(numberID).Type("text").Attr("inputmode", "decimal").Attr("autocomplete", "off").
			Aria("labelledby", "question").ReadOnly(a.Mark() != course.Unmarked).
			On(l.on("input", numberID, func(e app.Event) { l.answer(func(a *course.Attempt) { a.Type(valueOf(e)) }) })).
			On(l.onEnter(numberID, l.submit)),
		app.Text(a.Quantity.Unit),
	)
}

// toFeedback leads from the picture to the verdict. Only a screen too small for both shows it.
func (l *lessonPage) toFeedback() app.UI {
	a := l.course.Attempt()
	if l.trial() != nil && l.mayAct && a.Mark() == course.Unmarked {
		return l.button(button{id: "check-here", class: "small primary", label: l.Say("Check", "检查"), do: l.check})
	}
	return when(a != nil && a.Explained() && l.predicts() && !l.Playing(), func() app.UI {
		return l.button(button{id: toFeedbackID, class: "small primary", icon: downIcon, label: l.Say("Read why", "看解析"), do: func() {
			scrollToFeedback()
			focus(feedbackID)
		}})
	})
}

func (l *lessonPage) answerButtons() []app.UI {
	a := l.course.Attempt()
	first := button{id: "submit", class: "primary", label: l.Say("Check", "检查"), do: l.submit}
	again := button{id: "retry", label: l.Say("Try again", "再试一次"), do: l.retry}
	marked := a.Mark() != course.Unmarked
	switch {
	case l.waiting():
		first = button{id: "skip", label: l.Say("Skip to the answer", "直接看结果"), icon: leapIcon, do: func() { l.Visit(l.until()) }}
	case marked && l.predicts():
		first = button{id: "demonstrate", label: l.Say("Watch again", "再看一遍"), icon: playIcon, do: l.demonstrate}
	case marked:
		first = again
	case l.predicts():
		first.label = l.Say("Run and find out", "运行，看结果")
	}
	return []app.UI{
		l.button(first),
		when(a.Mark() == course.Wrong && l.predicts() && !l.waiting(), func() app.UI { return l.button(again) }),
		when(!marked, l.hintButton),
	}
}

func (l *lessonPage) hintButton() app.UI {
	a := l.course.Attempt()
	return when(len(a.Hints) > 0, func() app.UI {
		return l.button(button{id: "hint", label: l.Say("Hint", "提示"), off: !a.HasHint(), do: func() {
			l.course.Attempt().Hint()
			l.showFeedback()
		}})
	})
}

func (l *lessonPage) feedback() []app.UI {
	a := l.course.Attempt()
	if l.waiting() {
		return []app.UI{note(l.Say("Watch the picture.", "请看图。"))}
	}
	var nodes []app.UI
	switch {
	case a.Trial != nil && a.Trial.Judging():
		nodes = append(nodes, note(l.Say("Checking…", "正在检查…")))
	case a.Mark() != course.Unmarked:
		nodes = append(nodes, para(a.Verdict()).ID("verdict").Class("verdict", string(a.Mark())), when(a.Trial != nil, l.unmetGoals))
	case a.SoFar() != "":
		nodes = append(nodes, aside(a.SoFar()).ID("so-far"))
	}
	if a.Trial != nil && l.mayAct && a.Mark() == course.Wrong {
		nodes = append(nodes, l.link("resume", l.Rich("Go back and make another move", "回去再走一步"), func() {
			l.openStep()
			scrollTo(watchID)
		}))
	}
	if a.Kind == lesson.Number && a.Mark() == course.Wrong {
		nodes = append(nodes, l.whyButton("why", func(a *course.Attempt) lesson.Sight { return a.Sight }))
	}
	if a.Explained() {
		return append(nodes, prose(a.Explanation))
	}
	for _, hint := range a.GivenHints() {
		nodes = append(nodes, div("hint", prose(hint)))
	}
	if l.lacking != "" {
		nodes = append(nodes, note(l.lacking))
	}
	return nodes
}
