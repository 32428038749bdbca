package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/chart"
	"heaplab/app/picture"
)

const chartID = "log-chart"

func (l *logsPage) chart() chart.Chart {
	return chart.Chart{Kind: l.kind, Lang: l.Lang, Journal: &l.log.Journal, Now: l.log.Now, Zoom: l.chartZoom}
}

// The cards stay in the page while no log is open, so that their elements can be listened to once.
func (l *logsPage) chartCard() app.UI {
	var names []string
	for _, kind := range chart.Kinds {
		names = append(names, kind.Name(l.Lang))
	}
	return app.Section().Class("card charts").Aria("label", l.Say("Charts", "图表")).Body(
		div("card-head", tabs(l.bench, "chart", "log-stage", chart.Kinds, names, l.kind, func(kind chart.Kind) { l.kind = kind }),
			when(l.kind != chart.Ages, l.timeZoom)),
		div("stage", app.Canvas().ID(chartID).Class("picture").TabIndex(0).Role("application").Aria("describedby", "chart-text").
			Aria("label", l.Say("A chart. Click it, or use the arrow keys, to go to a pause.", "图表。点击图表或使用方向键，可以转到某次停顿。")).
			On(l.on("click", chartID, l.clickChart)).On(l.on("keydown", chartID, l.keyOnChart)),
		).ID("log-stage").Role("tabpanel").Aria("labelledby", tabID("chart", l.kind)),
		app.Ul().ID("chart-text").Class("unseen").Body(each(l.plot.lines, func(_ int, line string) app.UI { return app.Li().Text(line) })...),
	)
}

// A plot is the last chart that has been finished. That takes a pass over the whole log, so it is a chore.
type plot struct {
	chore
	chart, described chart.Chart // as last asked for
	size             picture.Size
	picture          *picture.Picture
	lines            []string // its text equivalent
}

func (p *plot) forget() {
	p.drop()
	*p = plot{chore: p.chore}
}

// Draw implements picture.Drawing with the plot, and has that brought up to date.
func (l *logsPage) Draw(size picture.Size) *picture.Picture {
	p, c := &l.plot, l.chart()
	if c != p.chart || size != p.size {
		p.chart, p.size = c, size
		l.start(&p.chore, func(breathe func()) {
			whole := c
			c.Journal = new(*c.Journal) // only this work may be parked
			c.Breathe = breathe
			p.picture = c.Draw(size)
			if whole.Zoom = 0; c.Kind != chart.Ages {
				whole.Now = -1
			}
			if whole != p.described {
				c.Zoom, c.Now = whole.Zoom, whole.Now
				p.lines, p.described = c.Describe(), whole
			}
		}, func() {})
	}
	return cmp.Or(p.picture, &picture.Picture{Size: size})
}

func (l *logsPage) clickChart(e app.Event) {
	at, nearest := pointOf(e), picture.Target{}
	for _, target := range l.stage.Picture().Targets { // a log's pauses may be far apart
		if nearest.Key == "" || target.Distance(at) < nearest.Distance(at) {
			nearest = target
		}
	}
	if spot, ok := l.chart().Spot(nearest.Key); ok {
		l.log.Visit(l.log.Pauses[spot.Pause].Place)
	}
}

func (l *logsPage) keyOnChart(e app.Event) {
	if step, ok := map[string]int{"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}[e.Get("key").String()]; ok {
		e.PreventDefault()
		l.log.StepPause(step)
	}
}
