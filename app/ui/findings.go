package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/player"
	"heaplab/app/study"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/timeline"
)

// A measure is a column of the comparison.
type measure struct {
	name  string
	of    func(*study.Trial) float64
	write func(float64) string
}

func (b *bench) measures() []measure {
	count := func(n float64) string { return text.Number(int(n)) }
	millis := func(n float64) string { return strconv.FormatFloat(n/float64(time.Millisecond), 'f', 2, 64) + " ms" }
	return []measure{
		{b.Say("Young GCs", "Minor GC"), func(t *study.Trial) float64 { return float64(t.Young) }, count},
		{b.Say("Full GCs", "Full GC"), func(t *study.Trial) float64 { return float64(t.Full) }, count},
		{b.Say("Cycles", "并发周期"), func(t *study.Trial) float64 { return float64(t.Cycles) }, count},
		{b.Say("Longest pause", "最长停顿"), func(t *study.Trial) float64 { return float64(t.Longest) }, millis},
		{b.Say("All pauses", "停顿合计"), func(t *study.Trial) float64 { return float64(t.Paused) }, millis},
		{b.Say("Throughput", "吞吐量"), (*study.Trial).Throughput, func(n float64) string { return strconv.FormatFloat(100*n, 'f', 1, 64) + "%" }},
		{b.Say("Promoted", "晋升"), func(t *study.Trial) float64 { return float64(t.Promoted) }, func(n float64) string { return text.Size(int(n)) }},
		{b.Say("Objects made", "创建对象"), func(t *study.Trial) float64 { return float64(t.Objects) }, count},
	}
}

func (b *bench) findings() app.UI {
	c, measures := &b.comparer, b.measures()
	heads := []string{c.Swept + flag(c.Swept == "", b.Say("Run", "运行"))}
	for _, each := range measures {
		heads = append(heads, each.name)
	}
	return div("findings",
		when(c.Swept != "", b.plot),
		when(c.Parting != nil, b.parting),
		div("rows", table("figures", heads, each(c.Trials, b.trialRow))).ID("trials").TabIndex(0),
		aside(b.Say("Times are virtual: compare them with each other, not with a stopwatch.", "时间是虚拟的：可以互相比较，但不等于真实耗时。")),
	)
}

func (b *bench) trialName(i int) string {
	t := b.comparer.Trials[i]
	switch {
	case t.Label != "":
		return t.Label
	case t.Source != b.comparer.Trials[0].Source:
		return fmt.Sprint(i+1, " · ", t.FileName())
	case t.Options != nil:
		return fmt.Sprint(i+1, " · ", b.collectorName(t.Options.Collector))
	}
	return strconv.Itoa(i + 1)
}

func (b *bench) trialRow(i int, t *study.Trial) app.UI {
	measures := b.measures()
	head := span("", b.trialName(i))
	if mishap := b.mishap(t); mishap != "" {
		head = app.Span().Body(head, span("mishap", mishap))
	}
	if t.Err != nil {
		reason, _, _ := strings.Cut(strings.TrimPrefix(t.Err.Error(), "Error occurred during initialization of VM\n"), "\n")
		return row(head, cell(reason).Class("refused").ColSpan(len(measures)))
	}
	return row(head, each(measures, func(_ int, m measure) app.UI { return cell(m.write(m.of(t))) })...)
}

// mishap says how a run fell short of ending normally.
func (b *bench) mishap(t *study.Trial) string {
	switch {
	case t.Err != nil:
		return b.Say("did not start", "未能启动")
	case t.End == nil:
		return b.Say("cut off after {1} steps", "{1}步后截断", text.Number(study.MaxSteps))
	case t.End.Uncaught != nil:
		return t.End.Uncaught.Class[strings.LastIndex(t.End.Uncaught.Class, ".")+1:]
	case t.End.Status != 0 || t.End.Starved:
		return b.Say("did not finish", "未正常结束")
	}
	return ""
}

// plot has a column for each value of the swept flag. The table below says the same in figures.
func (b *bench) plot() app.UI {
	c, measures := &b.comparer, b.measures()
	m, most := measures[c.plotted], 0.0
	for _, t := range c.Trials {
		most = max(most, m.of(t))
	}
	indexes := make([]int, len(measures))
	for i := range indexes {
		indexes[i] = i
	}
	return div("plot",
		menu(b, "plotted", b.Say("What to plot", "绘制哪个指标"), indexes, c.plotted, func(i int) string { return measures[i].name }, func(i int) { c.plotted = i }),
		div("columns", each(c.Trials, func(_ int, t *study.Trial) app.UI {
			value, height := "–", 0.0
			if t.Err == nil {
				value, height = m.write(m.of(t)), m.of(t)/max(most, 1e-9)
			}
			bar := app.Progress().Max(1000).Attr("value", int(1000*height))
			return div("column", span("value", value), bar, span("aside", t.Label)).Class(flag(b.mishap(t) != "", "failed"))
		})...).ID("plot").Aria("hidden", true),
	)
}

func (b *bench) parting() app.UI {
	p := b.comparer.Parting
	switch {
	case p.Cut:
		return para(b.Say("The runs make the same decisions for their first {1} statements.", "在前{1}条语句里，各次运行的决策完全相同。", text.Number(study.MaxStatements))).ID("parting")
	case p.Scenes == nil:
		return para(b.Say("The runs collect at the same statements, and promote the same objects.", "各次运行在相同的语句处收集，晋升的对象也相同。")).ID("parting")
	}
	return div("parting",
		app.P().Body(app.Strong().Text(b.Say("They first differ at line {1}.", "最早的差异出现在第{1}行。", p.Line))),
		app.Dl().Body(each(p.Scenes, func(i int, scene *timeline.Scene) app.UI {
			told := narrate.Step(b.Lang, scene)
			return definition(app.Text(b.trialName(i)), rich(b.Sentences(told.Headline, told.Why)), app.Text(" "), when(i > 0 && b.debugs, func() app.UI {
				return b.link(fmt.Sprint("watch-parting-", i), b.Rich("Watch it beside run 1", "与运行 1 并排查看"), func() { b.watchParting(i) })
			}))
		})...),
	).ID("parting")
}

func (b *bench) watchParting(i int) {
	c := &b.comparer
	if own := b.Program(); own.Source == c.Trials[0].Source {
		own.Flags, own.JDK = c.Trials[0].Flags, c.Trials[0].JDK
		b.openRuns(player.Run{Program: own}, player.Run{Program: c.Trials[i].Program})
		b.Visit(player.Sight{c.Parting.Scenes[0].Moment, c.Parting.Scenes[i].Moment})
		b.view = lesson.HeapMap
	}
}
