package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/chart"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// chartView is the entry of a chart in the list of views.
func chartView(view lesson.View, kind chart.Kind) viewKind {
	entry := viewKind{
		view: view, en: kind.Name(text.English), zh: kind.Name(text.Chinese), wholeRun: true,
		draw: func(b *bench, run int) picture.View { return b.chart(run, kind) },
	}
	if kind != chart.Ages {
		entry.tools, entry.activate = (*bench).timeZoom, (*bench).seekInChart
	}
	return entry
}

// chart is a run's chart, on the axes that it shares with the other runs.
func (b *bench) chart(run int, kind chart.Kind) chart.Chart {
	c := b.loneChart(run, kind)
	for other := range b.Scenes() {
		if other != run {
			next := b.loneChart(other, kind)
			next.Beside, c.Beside = c.Beside, &next
		}
	}
	return c
}

func (b *bench) loneChart(run int, kind chart.Kind) chart.Chart {
	options := b.Options(run)
	return chart.Chart{
		Kind: kind, Lang: b.Lang, Journal: b.SurveyOf(run).Chronicle(), Simulated: true,
		Goal: cmp.Or(options.G1.PauseGoal, options.Parallel.PauseGoal),
		Now:  b.Scenes()[run].Frame.Elapsed, Zoom: b.chartZoom, Selected: b.panes[run].board.Selected,
	}
}

// seekInChart goes to the beginning of the pause that was chosen, or to the time.
func (b *bench) seekInChart(run int, target picture.Target) {
	c := b.chart(run, chart.Pauses)
	spot, ok := c.Spot(target.Key)
	if !ok {
		return
	}
	moment := b.SurveyOf(run).MomentAt(spot.At)
	if spot.Pause >= 0 {
		moment = event.Moment(c.Pauses[spot.Pause].First)
	}
	b.turnTo(run)
	b.Seek(moment)
}

// timeZoom narrows or widens the time that charts show, around their cursor.
func (b *bench) timeZoom() app.UI {
	zoom := func(id, label string, icon icon, steps int) app.UI {
		zoomed := func() int { return max(0, min(b.chartZoom+steps, chart.MaxZoom)) }
		return b.button(button{id: id, class: "bare small quiet", label: label, icon: icon, off: zoomed() == b.chartZoom, do: func() { b.chartZoom = zoomed() }})
	}
	return div("zoom",
		zoom("time-out", b.Say("Show more time", "显示更长的时间"), minusIcon, -1),
		zoom("time-in", b.Say("Zoom in on the cursor", "以游标为中心放大"), plusIcon, +1),
		zoom("time-all", b.Say("Show all", "显示全部"), fitIcon, -chart.MaxZoom),
	)
}
