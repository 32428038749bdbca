package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

var streamClasses = map[machine.Stream]string{machine.Stdout: "stdout", machine.Stderr: "stderr", machine.GCLog: "gclog", machine.Stdin: "stdin"}

func (b *bench) console() app.UI {
	transcript := b.Transcript()
	from, to := transcript.Window(b.pagesBack)
	turn := func(id, label string, pages int) func() app.UI {
		return func() app.UI {
			return b.button(button{id: id, class: "small", label: label, do: func() {
				b.pagesBack += pages
				b.afterRender(scrollConsole)
			}})
		}
	}
	return div("console",
		when(from == 0 && transcript.Dropped > 0, func() app.UI {
			return note(b.Say("{1} earlier lines are no longer kept. Go back in the run to read them.",
				"更早的{1}行已不再保留。回到运行的较早时刻即可查看。", text.Number(transcript.Dropped)))
		}),
		when(from > 0, turn("earlier", b.Say("Earlier lines ({1})", "更早的输出（{1}行）", text.Number(from+transcript.Dropped)), +1)),
		&consoleLines{Lines: transcript.Lines[from:to], Printed: transcript.Printed - from, Lang: b.Lang},
		when(to < len(transcript.Lines), turn("later", b.Say("Later lines", "之后的输出"), -1)),
		when(b.Reading(), b.inputLine),
		app.P().Class("aside").Text(b.consoleHint(transcript)),
	)
}

func (b *bench) consoleHint(transcript player.Transcript) string {
	if b.Reading() {
		return ""
	}
	if len(transcript.Lines) == 0 {
		return b.Say("Nothing has been printed yet.", "目前还没有输出。")
	}
	return b.Say("Click a line to go to its moment. GC log lines are explained too.", "点击任意一行，回到那一刻；GC 日志还会附上解释。")
}

// consoleLines is a component so that go-app skips it while the lines stay the same.
type consoleLines struct {
	app.Compo
	Lines   []timeline.Line
	Printed int // the lines after these are still to come
	Lang    text.Lang
}

func (c *consoleLines) Render() app.UI {
	titles := map[machine.Stream]string{
		machine.Stdout: c.Lang.Say("Program output", "程序输出"),
		machine.Stderr: c.Lang.Say("Standard error", "标准错误"),
		machine.Stdin:  c.Lang.Say("What you typed", "你的输入"),
		machine.GCLog:  c.Lang.Say("GC log", "GC 日志"),
	}
	return div("lines", each(c.Lines, func(i int, line timeline.Line) app.UI {
		return app.Div().Class("line", streamClasses[line.Stream], flag(i >= c.Printed, "ahead")).Role("button").TabIndex(-1).
			Title(titles[line.Stream]).DataSet("moment", int64(line.Moment)).Text(line.Text)
	})...)
}

func (b *bench) clickConsole(e app.Event) {
	if selecting := !app.Window().Call("getSelection").Get("isCollapsed").Bool(); selecting && e.Get("detail").Int() > 0 {
		return
	}
	var moment event.Moment
	if _, err := fmt.Sscan(e.Get("target").Get("dataset").Get("moment").String(), &moment); err == nil {
		b.Seek(moment)
		b.explainLine(flag(e.Get("target").Call("matches", ".gclog").Bool(), e.Get("target").Get("textContent").String()))
	}
}

// keyOnConsole moves among the lines, which would be too many to reach by Tab.
func keyOnConsole(e app.Event) {
	target, key := e.Get("target"), e.Get("key").String()
	neighbour, moves := map[string]string{"ArrowUp": "previousElementSibling", "ArrowDown": "nextElementSibling"}[key]
	next := target.Call("querySelector", ".line:last-child")
	if target.Call("matches", ".line").Bool() {
		if key == "Enter" {
			target.Call("click")
		}
		if moves {
			next = target.Get(neighbour)
		}
	}
	if moves && next.Truthy() {
		e.PreventDefault()
		next.Call("focus")
	}
}

// scrollConsole puts the newest line near the bottom of the panel.
func scrollConsole() {
	panel, ok := element(outputID)
	if !ok || !panel.Call("querySelector", ".console").Truthy() || panel.Call("querySelector", ".line:focus").Truthy() {
		return
	}
	bottom := panel.Get("scrollHeight").Int()
	if ahead := panel.Call("querySelector", ".ahead"); ahead.Truthy() {
		bottom = ahead.Get("offsetTop").Int() + 40
	} else if !panel.Call("querySelector", ".line").Truthy() {
		bottom = 0
	}
	panel.Set("scrollTop", bottom-panel.Get("clientHeight").Int())
}
