package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/graph"
	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const statementID = "statement"

// actBar offers what can be done to the selection, and what can always be done.
func (b *bench) actBar() app.UI {
	var special, general []app.UI
	for i, offer := range b.board(b.Focus()).Offers() {
		if offer.Kind == graph.Pressure || offer.Kind == graph.Collect {
			general = append(general, b.offerButton(string(offer.Kind), offer))
		} else {
			special = append(special, b.offerButton(fmt.Sprint(offer.Kind, "-", i), offer))
		}
	}
	switch {
	case b.Refusal() != nil && b.tab != actsTab:
		special = []app.UI{b.refusalNote()}
	case slices.ContainsFunc(b.Scenes(), (*timeline.Scene).Over):
		general, special = nil, []app.UI{
			span("aside", b.Say("The run is over.", "运行已经结束。")).ID("over"),
			b.button(button{id: "revive", class: "small", icon: backIcon, label: b.Say("Step back to act", "后退一步再动手"), do: func() { b.Back(timeline.ByStep) }}),
		}
	case b.selection() == "" || b.gesturing():
		special = append(special, span("aside tip", b.actHint()))
	}
	return div("act-bar",
		div("offers", special...),
		div("always",
			div("", general...),
			b.button(button{id: "type", class: "small bare", icon: codeIcon, label: b.Say("Type a statement", "输入语句"), do: b.offerTyping}),
			b.button(button{id: "undo", class: "small", icon: undoIcon, label: b.Say("Undo", "撤销"), keys: "Ctrl Z", off: b.moves() == 0, do: b.undo}),
		),
	).Role("group").Aria("label", b.Say("Act on the program", "动手操作"))
}

func (b *bench) offerTyping() {
	b.showTab(actsTab)
	b.afterRender(func() { focus(statementID) })
}

func (b *bench) actHint() string {
	switch {
	case b.gesturing():
		return b.Say("Esc cancels.", "按 Esc 取消。")
	case b.view == lesson.ObjectGraph:
		return b.Say("Drag an arrow, or select anything.", "拖动箭头，或选中任意内容。")
	}
	return b.Say("Select an object, or use the object graph.", "选中对象，或改用对象图。")
}

func (b *bench) offerButton(name string, offer graph.Offer) app.UI {
	return b.button(button{id: "offer-" + name, class: "small", label: offer.Label, keys: offer.Statement, do: func() {
		run := b.Focus()
		if offer.Kind == graph.PointAt {
			b.view = lesson.ObjectGraph
		}
		b.conclude(run, b.board(run).Take(offer))
		if offer.Kind != graph.Pressure && offer.Kind != graph.Collect {
			focus(b.panes[run].id("heap")) // the button is about to go
		}
	}})
}

// refusalNote says why the last statement came to nothing.
func (b *bench) refusalNote() app.UI {
	return app.P().ID("refused").Class("refusal").Role("alert").Body(rich(narrate.Refusal(b.Lang, b.Refusal())))
}

// givenActs counts the acts that the page made, and that still stand.
func (b *bench) givenActs() int {
	if b.Scene() == nil {
		return 0
	}
	acts, n := b.Script()[0], 0
	for n < min(len(acts), len(b.given)) && acts[n] == b.given[n] {
		n++
	}
	return n
}

// moves counts the learner's own acts.
func (b *bench) moves() int { return len(b.Acts()) - b.givenActs() }

func (b *bench) undo() {
	if b.mayAct && b.moves() > 0 {
		b.cancelGestures()
		b.Undo()
	}
}

// acted follows up an act, or its undoing.
func (b *bench) acted() {
	if b.Scene() == nil || b.Refusal() != nil {
		return
	}
	if object := b.selectedObject(); object != 0 {
		b.Inspect(object) // the selected reference may lead elsewhere now
	}
	if b.typed {
		setValue(statementID, "")
	}
	if b.typed = false; b.tab == consoleTab && len(b.Transcript().Lines) == 0 && !b.Reading() {
		b.showTab(actsTab)
	}
	if b.onAct != nil {
		b.onAct()
	}
}

// actList shows each act as its statement, which leads to its moment.
func (b *bench) actList() app.UI {
	given := b.givenActs()
	return div("acts",
		when(b.mayAct, b.statementField),
		when(b.Refusal() != nil, b.refusalNote),
		app.Ol().ID("acts").Class("moments").Body(each(b.Acts(), func(i int, act machine.Act) app.UI {
			return app.Li().Class(flag(act.At >= b.Scene().Moment, "ahead")).Body(
				b.link("act-"+strconv.Itoa(i), text.Code(act.Statement), func() { b.ShowAct(i) }),
				span("aside", flag(i < given, b.Say(" by the lesson", "（课程执行）"))),
			)
		})...),
		aside(flag(len(b.Acts()) == 0, b.actsHelp())),
	)
}

func (b *bench) actsHelp() string {
	if !b.mayAct {
		return b.Say("This step is for watching. Others invite you to act, and the playground always does.", "这一步只需观察。有些步骤会请你动手，在实验场中则随时可以。")
	}
	return b.Say("Whatever you do in the picture is a Java statement, and is listed here.", "你在图中的每个操作都是一条 Java 语句，会列在这里。")
}

func (b *bench) statementField() app.UI {
	submit := func() {
		if statement := strings.TrimSpace(valueIn(statementID)); statement != "" {
			b.typed = true
			b.Act(strings.TrimSuffix(statement, ";") + ";")
		}
	}
	return div("field statement",
		codeInput(statementID, b.Say("A Java statement to run now", "立即执行的 Java 语句"), b.Say("For example: ", "例如：")+"a.next = null;").
			On(b.onEnter(statementID, submit)),
		b.button(button{id: "do", class: "small", label: b.Say("Do it", "执行"), keys: "Enter", do: submit}),
	)
}
