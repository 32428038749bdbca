package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/app/player"
)

const heapID = "heap"

var toneClasses = map[narrate.Tone]string{
	narrate.Running: "running", narrate.Collecting: "collecting", narrate.Trouble: "trouble", narrate.Finished: "finished",
}

func (b *bench) heapMap() picture.HeapMap {
	return picture.HeapMap{Scene: b.Scene(), Lang: b.Lang, Selected: b.selected, Picked: b.picked, HideGarbage: b.hideGarbage}
}

// heapCard is the picture between its status line and its narration.
func (b *bench) heapCard() app.UI {
	var told narrate.Narration
	status, running := "", b.Scene() != nil
	if running {
		told, status = narrate.Step(b.Lang, b.Scene()), narrate.Status(b.Lang, b.Scene())
	}
	return app.Section().Class("card heap", flag(running, toneClasses[told.Tone]), flag(!running, "empty")).
		Aria("labelledby", "heap-title").Body(
		div("card-head",
			app.H2().ID("heap-title").Text(b.Say("Heap map", "堆内存图")),
			span("status", status).ID("status"),
			when(running, b.setting),
		),
		div("stage",
			b.canvas(),
			when(running, b.firstPicture),
			when(!running, b.problems),
		),
		when(running, b.description),
		b.narration(told),
	)
}

// firstPicture stands in for the canvas until the wasm has arrived.
func (b *bench) firstPicture() app.UI {
	if !app.IsServer {
		return app.Text("") // a constant condition, so the wasm carries no SVG writer
	}
	return app.Raw(paint.SVG(b.heapMap().Draw(picture.Size{W: 920, H: 320})))
}

// setting names the JVM that is being simulated, and links to what the simulation leaves out.
func (b *bench) setting() app.UI {
	options := b.Options()
	words := b.Say("JDK {1} · {2}", "JDK {1} · {2}", options.Profile.Release, options.Collector)
	if options.Survivors != 2 {
		words += b.Say(" · thought experiment", " · 思想实验")
	}
	return app.A().Class("setting").Href(b.page.local(DeparturesPath)).Text(words).
		Title(b.Say("A model: see where it departs from HotSpot", "这是模型：查看它与 HotSpot 的差异"))
}

func (b *bench) canvas() app.UI {
	label := b.Say("Heap map. The up and down arrows select a block.", "堆内存图。用上、下方向键选择内存块。")
	if b.onPick != nil {
		label += b.Say(" Enter picks it.", "按回车键选定。")
	}
	return app.Canvas().ID(heapID).Class("picture").TabIndex(0).Role("application").
		Aria("label", label).Aria("describedby", "heap-text").
		On(b.on("click", heapID, b.clickHeap)).On(b.on("keydown", heapID, b.keyOnHeap))
}

// description is the canvas in words. It waits while the run plays, when it would only be churn.
func (b *bench) description() app.UI {
	var lines []string
	if !b.Playing() {
		lines = b.heapMap().Describe()
	}
	return app.Ul().ID("heap-text").Class("unseen").Body(
		each(lines, func(_ int, line string) app.UI { return app.Li().Text(line) })...)
}

func (b *bench) narration(told narrate.Narration) app.UI {
	live := "polite"
	if b.Playing() && (b.Loop || b.Racing() || b.Speed > player.Normal) {
		live = "off"
	}
	return div("narration", app.P().Body(
		app.Strong().Body(rich(told.Headline)), app.Text(b.Say(" ", "")), rich(told.Why),
	)).ID("narration").TabIndex(0).Role("status").Aria("live", live)
}

func (b *bench) clickHeap(e app.Event) {
	target, _ := b.stage.Picture().Hit(picture.Point{X: e.Get("offsetX").Float(), Y: e.Get("offsetY").Float()})
	if b.onPick != nil && target.Object != 0 {
		b.onPick(target.Object)
		return
	}
	b.choose(target.Key)
}

func (b *bench) keyOnHeap(e app.Event) {
	switch e.Get("key").String() {
	case "ArrowDown":
		b.choose(b.neighbour(+1))
	case "ArrowUp":
		b.choose(b.neighbour(-1))
	case "Escape":
		b.choose("")
	case "Enter":
		if target, ok := b.stage.Picture().Find(b.selected); ok && b.onPick != nil && target.Object != 0 {
			b.onPick(target.Object)
		}
	default:
		return
	}
	e.PreventDefault()
}

// neighbour returns the next block in a direction. While objects are being picked, it passes over all else.
func (b *bench) neighbour(step int) picture.Key {
	shown, key := b.stage.Picture(), b.selected
	for range shown.Targets {
		key = shown.Next(key, step)
		if target, _ := shown.Find(key); b.onPick == nil || target.Object != 0 {
			break
		}
	}
	return key
}

// choose selects a block and opens the inspector on it, or with no key goes back to the console.
func (b *bench) choose(key picture.Key) {
	b.selected = key
	if key == "" {
		b.showTab(consoleTab)
	} else {
		b.showTab(inspectorTab)
	}
}
