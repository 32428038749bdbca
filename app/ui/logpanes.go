package ui

import (
	"fmt"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/text"
)

const (
	scrollerID = "log-lines"
	extentID   = "log-extent"

	rowHeight = 18 // as in logs.css
	// tallest is about the most that browsers let an element be. Beyond it, a pixel of scrolling is worth more.
	tallest = 15_000_000
)

// linesCard has only the lines that are in view. They stick to the top of an element as tall as the whole log.
func (l *logsPage) linesCard(open bool) app.UI {
	var rows []app.UI
	active := ""
	for i := 0; open && i < min(l.log.Rows+1, l.log.Lines-l.log.Top); i++ {
		if rows = append(rows, l.row(l.log.Top+i)); l.log.Top+i == l.log.Selected {
			active = "selected-line"
		}
	}
	step := func(id, label string, icon icon, by int) app.UI {
		return l.button(button{id: id, class: "bare small quiet", label: label, icon: icon, do: func() { l.log.StepPause(by) }})
	}
	return app.Section().Class("card").Aria("label", l.Say("The log", "日志")).Body(
		div("card-head", app.H2().Text(l.Say("Select a line to have it explained", "选中任意一行，查看解释")),
			div("zoom", step("last-pause", l.Say("Previous pause", "上一次停顿"), backIcon, -1), step("next-pause", l.Say("Next pause", "下一次停顿"), forwardIcon, +1))),
		div("scroller", div("", div("rows", rows...)).ID(extentID)).ID(scrollerID).TabIndex(0).Role("listbox").
			Aria("label", l.Say("Lines of the log", "日志的各行")).Aria("activedescendant", active).
			On(l.on("scroll", scrollerID, l.scrolled)).On(l.on("click", scrollerID, l.clickLine)).On(l.on("keydown", scrollerID, l.keyOnLines)),
	)
}

func (l *logsPage) row(line int) app.UI {
	const widest = 2000
	selected, unread := line == l.log.Selected, l.log.Unread.Has(line)
	pause, inPause := l.log.PauseAt(int64(line))
	chosen, hasChosen := l.log.Pause()
	number := fmt.Sprintf("%*d%-1s", len(strconv.Itoa(l.log.Lines)), line+1, flag(unread, "?"))
	return div("log-line", span("number", number), span("", fmt.Sprintf("%.*s", widest, l.log.Text(line)))).
		Class(flag(unread, "unread"), flag(inPause && hasChosen && pause == chosen, "related"), flag(inPause && l.log.Pauses[pause].Trouble != 0, "troubled")).
		ID(flag(selected, "selected-line")).Role("option").Aria("selected", selected).Aria("posinset", line+1).Aria("setsize", l.log.Lines).DataSet("line", line)
}

func (l *logsPage) clickLine(e app.Event) {
	if row := e.Get("target").Call("closest", ".log-line"); row.Truthy() {
		line, _ := strconv.Atoi(row.Get("dataset").Get("line").String())
		l.log.Select(line)
	}
}

func (l *logsPage) keyOnLines(e app.Event) {
	v := l.log
	if by, ok := map[string]int{"ArrowDown": 1, "ArrowUp": -1, "PageDown": v.Rows, "PageUp": -v.Rows, "End": v.Lines, "Home": -v.Lines}[e.Get("key").String()]; ok {
		e.PreventDefault()
		v.Select(v.Selected + by)
	}
}

// pixelsPerLine is how far the scroller moves for each line.
func (l *logsPage) pixelsPerLine() float64 { return min(rowHeight, tallest/float64(l.log.Lines)) }

// scrolled follows the scroller, unless that has only followed the page.
func (l *logsPage) scrolled(e app.Event) {
	if pixels := e.Get("target").Get("scrollTop").Float(); l.top >= 0 && pixels != l.scrollTop {
		l.log.ScrollTo(int(math.Round(pixels / l.pixelsPerLine())))
		l.top, l.scrollTop = l.log.Top, pixels
	}
}

func (l *logsPage) showLines() { l.afterRender(func() { scrollTo("log-notes"); scrollTo(scrollerID) }) }

func (l *logsPage) listenToLayout() {
	again := app.FuncOf(func(app.Value, []app.Value) any { l.dispatch(func() {}); return nil })
	app.Window().Call("addEventListener", "resize", again)
	media("(prefers-color-scheme: dark)").Call("addEventListener", "change", again)
}

// layOut brings the canvas and the scroller in line with what has been rendered.
func (l *logsPage) layOut() {
	scroller := app.Window().GetElementByID(scrollerID)
	height := scroller.Get("clientHeight").Int()
	if l.log == nil || height == 0 {
		l.top = -1 // a hidden element forgets how far it was scrolled
		return
	}
	if rows := max(1, height/rowHeight); rows != l.log.Rows {
		l.dispatch(func() { l.log.Resize(rows) })
	}
	extent := float64(max(0, l.log.Lines-l.log.Rows))*l.pixelsPerLine() + float64(height)
	app.Window().GetElementByID(extentID).Get("style").Set("height", strconv.Itoa(int(math.Ceil(extent)))+"px")
	if l.top != l.log.Top {
		scroller.Set("scrollTop", float64(l.log.Top)*l.pixelsPerLine())
		l.top, l.scrollTop = l.log.Top, scroller.Get("scrollTop").Float()
	}
	l.stage.Show(l)
	if err := l.stage.Tick(0); err != nil {
		l.fail(err)
	}
}

func (l *logsPage) notesCard(open bool) app.UI {
	return app.Section().Class("card").Aria("label", l.Say("The selected line, explained", "所选行的解释")).Body(
		div("panel", when(open, l.notes)).ID("log-notes").TabIndex(0).Aria("live", "polite"))
}

func (l *logsPage) notes() app.UI {
	line := l.log.Selected
	heading := text.Strong(l.Say("Line {1}.", "第{1}行。", text.Number(line+1)))
	if l.log.Unread.Has(line) {
		return app.P().Body(rich(l.Sentences(heading, l.Rich("HeapLab took nothing from it. It is the program's own output, a record that was cut, or a format that HeapLab does not know.",
			"HeapLab 没有从中读取任何数据。它可能是程序自己的输出、被截断的记录，或者 HeapLab 不认识的格式。"))))
	}
	if pause, ok := l.log.Pause(); ok {
		heading = l.Sentences(heading, l.chart().ExplainPause(pause))
	}
	return div("", app.P().Body(rich(heading)), l.fieldNotes(l.log.Text(line)))
}
