package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/sim/act"
)

const inputID = "stdin"

// inputLine is the program's standard input. It stands under the output, as in a terminal.
func (b *bench) inputLine() app.UI {
	send := func() {
		b.Answer(act.Typing(valueIn(inputID)))
		setValue(inputID, "")
	}
	return div("field statement input-line",
		codeInput(inputID, b.Say("A line for the program's standard input", "程序的标准输入（一行）"),
			b.Say("The program waits for a line", "程序正在等待输入")).On(b.onEnter(inputID, send)),
		b.button(button{id: "send", class: "small primary", label: b.Say("Enter", "回车"), do: send}),
		b.button(button{id: "end-input", class: "small", label: b.Say("End input", "结束输入"), do: func() { b.Answer(act.EndOfInput) }}),
	)
}

// starved reports whether the run can only go on once something is typed.
func (b *bench) starved() bool {
	scene := b.Scene()
	return scene != nil && scene.End != nil && scene.End.Starved
}

// prompt brings the input line to the learner, but never takes the focus from the page around a widget.
func (b *bench) prompt() {
	if b.tab = consoleTab; b.onPrompt != nil {
		b.onPrompt()
	}
	b.afterRender(func() {
		if document().Call("hasFocus").Bool() {
			focus(inputID)
		}
	})
}
