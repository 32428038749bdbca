package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A tab is a view of the output card.
type tab int

const (
	consoleTab tab = iota
	inspectorTab
	actsTab
	keysTab
)

const outputID = "output"

func (b *bench) showTab(t tab) {
	b.tab = t
	b.afterRender(func() {
		app.Window().GetElementByID(outputID).Set("scrollTop", 0)
		scrollConsole()
	})
}

func (b *bench) outputCard() app.UI {
	acts := b.Say("Acts", "操作") + flag(len(b.Acts()) > 0, " ("+strconv.Itoa(len(b.Acts()))+")")
	names := []string{b.Say("Output and GC log", "输出与 GC 日志"), b.Say("Inspector", "检查器"), acts, b.Say("Keys", "快捷键")}
	panels := []func() app.UI{b.console, b.inspector, b.actList, b.keyHelp}
	announced := b.refusal
	if announced == nil && !b.Playing() {
		announced = b.explanation()
	}
	return app.Section().Class("card output", flag(b.tall, "tall")).Body(
		div("card-head", tabs(b, "tab", outputID, []tab{consoleTab, inspectorTab, actsTab, keysTab}, names, b.tab, b.showTab), b.enlarger()),
		div("panel", when(len(b.Scenes()) > 1 && b.tab == consoleTab, func() app.UI { return b.runChoice("run-") }), panels[b.tab]()).
			ID(outputID).Role("tabpanel").TabIndex(0).Aria("labelledby", tabID("tab", b.tab)).
			On(b.on("keydown", outputID, keyOnConsole)).On(b.on("click", outputID, b.clickConsole)),
		when(b.tab == consoleTab && b.lineNotes.line != "", b.consoleNotes),
		app.P().ID("announcement").Class("unseen").Role("status").Text(announced.String()),
	)
}

// runChoice says whose output is shown, and which run the scrubber follows.
func (b *bench) runChoice(id string) app.UI {
	return div("run-choice", each(b.panes[:len(b.Scenes())], func(run int, _ *pane) app.UI {
		return b.button(button{id: id + strconv.Itoa(run), class: "small", label: b.runName(run), do: func() { b.choose(run, "") }}).
			Aria("pressed", run == b.Focus())
	})...)
}

// enlarger gives a long log more room. The bench then scrolls, so nothing is covered.
func (b *bench) enlarger() app.UI {
	toggle := button{id: "enlarge", class: "bare small quiet", icon: growIcon, label: b.Say("Enlarge", "放大"), do: func() {
		b.tall = !b.tall
		b.afterRender(func() {
			scrollTo(outputID)
			scrollConsole()
		})
	}}
	if b.tall {
		toggle.icon, toggle.label = shrinkIcon, b.Say("Shrink", "缩小")
	}
	return b.button(toggle)
}
