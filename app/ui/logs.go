package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/chart"
	"heaplab/app/findings"
	"heaplab/app/glossary"
	"heaplab/app/logview"
	"heaplab/app/paint"
	"heaplab/app/player"
	"heaplab/app/text"
)

// LogsPath is where GC logs are read, in English.
const LogsPath = "logs/"

// LogsData is the content of the page that reads GC logs.
type LogsData struct {
	Glossary []glossary.Entry  `json:"glossary"`
	Samples  []player.Entry    `json:"samples"`
	Lessons  map[string]string `json:"lessons"` // the titles of those that the site has, by slug
}

// A logsPage reads one log at a time. Its bench runs nothing: it lends its handlers.
type logsPage struct {
	app.Compo
	*bench
	data LogsData

	loading  *loading
	reading  chore
	problem  string
	choosing bool // another log, while one is open

	log    *logview.View
	name   string
	sample *player.Entry // that the log came from, if any

	top       int // the line that the scroller was last known to stand at
	scrollTop float64

	kind  chart.Kind
	stage *paint.Stage
	plot  plot
}

func newLogs(page Page, data LogsData) app.Composer {
	return &logsPage{bench: newBench(page), data: data, stage: paint.NewStage(chartID)}
}

func (l *logsPage) OnMount(ctx app.Context) {
	l.ctx = ctx
	l.guard(func() {
		l.learnGlossary(l.data.Glossary)
		l.listenForLogs()
		l.listenToLayout()
	})
}

func (l *logsPage) Render() app.UI {
	if l.failure != "" {
		l.log, l.loading, l.problem, l.failure = nil, nil, l.Say("HeapLab failed on this log: {1}", "HeapLab 处理这份日志时出错：{1}", l.failure), ""
	}
	open := l.log != nil && !l.choosing && l.loading == nil
	l.afterRender(l.layOut)
	return l.render(func() app.UI {
		return l.page.frame("",
			l.intake().Hidden(open),
			app.Section().Class("diagnosis").Hidden(!open).TabIndex(0).Aria("label", l.Say("Summary", "概要")).Body(when(open, l.diagnosis)),
			div("evidence", l.chartCard(), l.linesCard(open), l.notesCard(open)).Hidden(!open),
		)
	})
}

func (l *logsPage) diagnosis() app.UI {
	return div("",
		div("row", app.H1().ID("log-name").TabIndex(-1).Text(l.name),
			l.button(button{id: "another", class: "small", label: l.Say("Another log", "换一份日志"), do: func() {
				l.choosing = true
				l.afterRender(func() { focus(pastedID) })
			}})),
		when(l.sample != nil, func() app.UI {
			return app.P().Class("aside").Body(app.Text(l.Say("The simulator has just made this log; its times are virtual. ", "这份日志刚由模拟器生成，其中的时间是虚拟的。")),
				app.A().Href(l.page.playgroundLink(l.sample.Program)).Text(l.Say("Open its program", "打开对应的程序")))
		}),
		app.Dl().ID("summary").Body(each(findings.Summary(l.Lang, l.log.Log, l.log.Totals), func(_ int, f findings.Figure) app.UI {
			return div("", app.Dt().Text(f.Name), app.Dd().ID("figure-"+f.ID).Text(f.Value))
		})...),
		div("caveats", each(findings.Caveats(l.Lang, l.log.Log), func(_ int, caveat string) app.UI { return note(caveat) })...),
		app.P().ID("unread").Class("aside").Body(l.unread()),
		app.H2().Text(l.Say("Findings", "诊断")),
		when(len(l.log.Findings) == 0, func() app.UI {
			return para(l.Say("None of the usual troubles shows in this log.", "这份日志里没有发现常见的问题。"))
		}),
		app.Ul().ID("findings").Body(each(l.log.Findings, l.finding)...),
	)
}

func (l *logsPage) unread() app.UI {
	count, lines := l.log.Unread.Len(), text.Number(l.log.Lines)
	if count == 0 {
		return app.Text(l.Say("All {1} lines were understood.", "全部{1}行均已识别。", lines))
	}
	return app.Span().Body(app.Text(l.Say("Not understood, and marked with “?”: {1} of {2} lines. ", "{2}行中有{1}行无法识别，已用“?”标出。", text.Number(count), lines)),
		l.link("next-unread", l.Rich("Show the next", "查看下一行"), func() { l.log.NextUnread(); l.showLines() }))
}

func (l *logsPage) finding(i int, f findings.Finding) app.UI {
	title, taught := l.data.Lessons[f.Lesson]
	return app.Li().DataSet("finding", f.ID).Body(
		app.H3().Text(f.Title),
		para(f.Evidence),
		aside(f.Advice),
		div("row",
			l.link(fmt.Sprint("example-", i), l.Rich("See line {1}", "查看第{1}行", text.Number(int(f.Example.First)+1)), func() {
				l.log.Visit(l.log.Findings[i].Example)
				l.showLines()
			}),
			when(taught, func() app.UI {
				return app.A().Href(l.page.local("lessons/" + f.Lesson + "/")).Target("_blank").Text(l.Say("Lesson: {1}", "课程：{1}", title))
			}),
		),
	)
}
