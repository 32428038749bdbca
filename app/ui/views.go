package ui

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const picturesID = "pictures"

var (
	toneClasses = map[narrate.Tone]string{
		narrate.Running: "running", narrate.Collecting: "collecting", narrate.Trouble: "trouble", narrate.Finished: "finished",
	}
)

// viewCard holds the picture of each run, between the choice of view and what the learner can do.
func (b *bench) viewCard() app.UI {
	running, alone := b.Scene() != nil, len(b.Scenes()) == 1
	tools := kindOf(b.view).tools
	return app.Section().Class("card views", flag(!running, "empty")).Aria("label", b.Say("The heap", "堆")).Body(
		div("card-head",
			b.viewChoice(),
			when(alone, func() app.UI { return b.standing(0) }),
			when(running && tools != nil, func() app.UI { return tools(b) }),
		),
		div("pictures", b.runPanes()...).
			ID(picturesID).Role("tabpanel").Aria("label", b.viewName(b.view)),
		when(!running, b.problems),
		when(running && b.Scene().End != nil && errors.Is(b.Scene().End.Fault, machine.ErrInternal), func() app.UI { return div("note", b.reproduction()) }),
		when(b.OutOfStep(), func() app.UI {
			return note(b.Say("After {1} statements, the runs are no longer kept in step.", "执行{1}条语句之后，各次运行不再保持同步。", text.Number(player.MaxBeats)))
		}),
		when(running && b.mayAct && kindOf(b.view).sheet == nil, b.actBar),
	)
}

func (b *bench) zoomButtons() app.UI {
	zoom := func(id, key, label string, icon icon) app.UI {
		return b.button(button{id: id, class: "bare small quiet", label: label, icon: icon, keys: strings.ToUpper(key), do: func() {
			for _, p := range b.panes {
				p.board.Key(key, false)
			}
		}})
	}
	return div("zoom",
		zoom("zoom-out", "-", b.Say("Zoom out", "缩小"), minusIcon),
		zoom("zoom-in", "+", b.Say("Zoom in", "放大"), plusIcon),
		zoom("zoom-fit", "0", b.Say("Fit", "显示全部"), fitIcon),
		zoom("tidy", "t", b.Say("Tidy up", "重新排列"), tidyIcon),
	)
}

func (b *bench) runPanes() []app.UI {
	sheet := kindOf(b.view).sheet
	if sheet == nil || b.Scene() == nil {
		return each(b.panes[:len(b.Scenes())], b.runPane)
	}
	told := b.told(b.Scene())
	return []app.UI{div("heap", when(len(b.Scenes()) > 1, func() app.UI { return b.runChoice("sheet-run-") }), div("report", sheet(b)),
		when(!kindOf(b.view).timeless, func() app.UI { return b.narration(b.panes[0], told) }),
	).Class(toneClass(told.Tone, false))}
}

// runPane is one run: its picture above its narration.
func (b *bench) runPane(run int, p *pane) app.UI {
	told, several := b.told(b.Scenes()[run]), len(b.Scenes()) > 1
	return div("heap",
		when(several, func() app.UI { return div("run-head", app.H2().Text(b.runName(run)), b.standing(run)) }),
		b.threads(run),
		b.phases(run),
		div("stage", b.canvas(run), b.firstPicture(run)),
		b.description(run),
		b.narration(p, told),
	).Class(toneClass(told.Tone, b.Waits(run)))
}

// told narrates a scene in the terms of the view.
func (b *bench) told(scene *timeline.Scene) narrate.Narration {
	if kindOf(b.view).spaceless {
		return narrate.StepWithoutSpaces(b.Lang, scene)
	}
	return narrate.Step(b.Lang, scene)
}

func toneClass(tone narrate.Tone, waits bool) string {
	if waits {
		return "waiting"
	}
	return toneClasses[tone]
}

// runName is what a lesson calls a run, or else its number and collector.
func (b *bench) runName(run int) string {
	if run < len(b.labels) && b.labels[run] != "" {
		return b.labels[run]
	}
	return b.Say("Run {1}: {2}", "运行{1}：{2}", run+1, b.collectorName(b.Options(run).Collector))
}

// standing says who is running, names the JVM that is simulated, and links to what the simulation leaves out.
func (b *bench) standing(run int) app.UI {
	options, scene := b.Options(run), b.Scenes()[run]
	words := b.Say("JDK {1} · {2}", "JDK {1} · {2}", options.Profile.Release, options.Collector)
	if options.Collector == flags.ConcurrentCompact {
		words = b.Say("A model of ZGC's idea", "ZGC 思想的简化模型")
	} else if options.Collector.Textbook() {
		words = b.Say("{1} · textbook", "{1} · 教科书算法", b.collectorName(options.Collector))
	} else if options.Survivors != 2 || options.NoBarrier {
		words = b.Say("Thought experiment · {1}", "思想实验 · {1}", words)
	}
	status, tone := narrate.Status(b.Lang, scene), b.told(scene).Tone
	if tone == narrate.Running && scene.Frame.Pause != nil {
		tone = narrate.Collecting
	}
	if b.Waits(run) {
		status = b.Say("Waiting, to stay in step", "等待中，以保持同步")
	}
	return div("standing",
		span("status", status).ID(b.panes[run].id("status")).Class(toneClass(tone, b.Waits(run))),
		app.A().Class("setting").Href(b.page.local(DeparturesPath)).Text(words).
			Title(b.Say("A model: see where it departs from HotSpot", "这是模型：查看它与 HotSpot 的差异")),
	)
}

// firstPicture stands in for the canvas until the wasm has arrived.
func (b *bench) firstPicture(run int) app.UI {
	if !app.IsServer {
		return app.Text("") // a constant condition, so the wasm carries no SVG writer
	}
	return app.Raw(paint.SVG(b.drawing(run).Draw(picture.Size{W: 920 / float64(len(b.Scenes())), H: 320})))
}

func (b *bench) canvas(run int) app.UI {
	p := b.panes[run]
	label := b.Say("{1}. The up and down arrows select a part.", "{1}。用上、下方向键选择其中的部分。", b.viewName(b.view))
	if b.view == lesson.ObjectGraph {
		label = b.board(run).Keys()
	}
	if b.onPick != nil && run == 0 {
		label += b.Say(" Enter picks an object.", "按回车键选定对象。")
	} else if b.onPickRegion != nil && run == 0 {
		label += b.Say(" Enter picks a region.", "按回车键选定 Region。")
	}
	return app.Canvas().ID(p.id("heap")).Class("picture", string(b.view)+"-view").TabIndex(0).Role("application").
		Aria("label", label).Aria("describedby", p.id("heap-text"))
}

// description is the canvas in words. It waits while the run plays, when it would only be churn.
func (b *bench) description(run int) app.UI {
	var lines []string
	if !b.Playing() {
		lines = b.drawing(run).Describe()
	}
	return app.Ul().ID(b.panes[run].id("heap-text")).Class("unseen").Body(
		each(lines, func(_ int, line string) app.UI { return app.Li().Text(line) })...)
}

func (b *bench) narration(p *pane, told narrate.Narration) app.UI {
	live := "polite"
	if b.Playing() && (b.Loop || b.Racing() || b.Speed > player.Normal) {
		live = "off"
	}
	gap := b.Say(" ", "")
	if n := len(told.Headline); n > 0 && told.Headline[n-1].Style == text.CodeStyle {
		gap = " "
	}
	return div("narration", app.P().Body(
		app.Strong().Body(rich(told.Headline)), app.Text(gap), rich(told.Why),
	)).ID(p.id("narration")).TabIndex(0).Role("status").Aria("live", live)
}
