package ui

import (
	"iter"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

const (
	// firstTurn is long enough that a lesson-sized search is over before anything is drawn.
	firstTurn = 200 * time.Millisecond
	// shortRun is how far a run can go without being seen to.
	shortRun event.Moment = 200_000
)

// search does work in turns, so that the page stays alive, and then calls done.
// It gives up if the bench's program changes meanwhile.
func (b *bench) search(work func(breathe func() bool), done func()) {
	program, deadline := b.Program(), time.Now().Add(firstTurn)
	resume, stop := iter.Pull(func(pause func(struct{}) bool) {
		work(func() bool { return time.Now().Before(deadline) || pause(struct{}{}) })
	})
	var turn func(finish func(func()))
	turn = func(finish func(func())) {
		if b.Program() != program {
			deadline = time.Time{}
			stop()
		} else if _, more := resume(); !more {
			finish(done)
		} else {
			time.AfterFunc(time.Millisecond, func() {
				deadline = time.Now().Add(hurriedWork)
				b.guard(func() { turn(b.dispatch) })
			})
		}
	}
	turn(b.act)
}

// openLink shows a link's program at once, and its acts and moment as soon as they have been found.
func (b *bench) openLink(link share.Link, done func(error)) {
	b.open(link.Program())
	b.feature(lesson.View(link.View))
	var places []share.Place
	var err error
	b.search(func(breathe func() bool) { places, err = link.Places(breathe) }, func() {
		if len(places[0].Acts) > 0 {
			runs := []player.Run{{Program: link.Program(), Acts: places[0].Acts}}
			if len(places) > 1 {
				runs = append(runs, player.Run{Program: link.ProgramOf(1), Acts: places[1].Acts})
			}
			b.openRuns(runs...)
		}
		if len(places) > 1 && link.Runs[1].At != "" {
			b.Visit(player.Sight{places[0].At, places[1].At})
		} else {
			b.Seek(places[0].At)
		}
		if places[0].At < shortRun && places[len(places)-1].At < shortRun {
			b.Settle()
		}
		done(err)
	})
}

// makeLink makes a link to what the bench shows. Of three runs side by side, it takes the first two.
func (b *bench) makeLink(done func(share.Link, error)) {
	link := share.Of(b.Program())
	if b.view != lesson.HeapMap {
		link.View = string(b.view)
	}
	var places []share.Place
	if b.Scene() != nil && !b.Stale() {
		if len(b.Scenes()) > len(link.Runs) {
			link.Runs = append(link.Runs[:1], share.Run{Flags: b.ProgramOf(1).Flags})
		}
		for run, scene := range b.Scenes() {
			places = append(places, share.Place{Acts: slices.Clone(b.Script()[run]), At: scene.Moment})
			if scene.End != nil {
				places[run].At = event.Never
			}
		}
	}
	var err error
	b.search(func(breathe func() bool) { err = link.Mark(places, breathe) }, func() { done(link, err) })
}

// slide returns the present moment as an SVG file, in the page's colours, or "" without a run.
// A graph is kept as the reader has arranged it.
func (b *bench) slide() string {
	if b.Scene() == nil {
		return ""
	}
	var panels []paint.Panel
	for run := range b.Scenes() {
		panel := paint.Panel{Picture: b.shown(run)}
		if b.view != lesson.ObjectGraph {
			panel.Picture = b.drawing(run).Draw(picture.Size{W: max(480, 960/float64(len(b.Scenes()))), H: 380})
		}
		panel.Title = flag(len(b.Scenes()) > 1, b.runName(run))
		panels = append(panels, panel)
	}
	style := app.Window().Call("getComputedStyle", app.Window().Get("document").Get("body"))
	return paint.Slide(panels, b.Program().FileName(), func(name string) string {
		return style.Call("getPropertyValue", "--picture-"+name).String()
	})
}

// slideButtons offer a slide in both formats. save gets the file's name.
func (b *bench) slideButtons(off bool, save func(name string)) app.UI {
	return div("row",
		b.button(button{id: "save-svg", label: b.Say("Save as SVG", "保存为 SVG"), off: off, do: func() { save("heaplab.svg") }}),
		b.button(button{id: "save-png", label: b.Say("Save as PNG", "保存为 PNG"), off: off, do: func() { save("heaplab.png") }}),
	)
}

// saveFile has the browser download text. For a name that ends in .png, the text is SVG.
func saveFile(name, content string) { app.Window().Call("heaplabSave", name, content) }

// A clip is text to be copied. copied is what it was when that was last done.
type clip struct{ text, copied string }

func (b *bench) clipField(id, label string, rows int, c *clip) app.UI {
	b.afterRender(func() { setValue(id, c.text) })
	action := b.Say("Copy", "复制")
	if c.text != "" && c.text == c.copied {
		action = b.Say("Copied", "已复制")
	}
	return div("clip",
		app.Label().Class("field").Body(span("", label), app.Textarea().ID(id).Rows(rows).ReadOnly(true).Spellcheck(false)),
		b.button(button{id: "copy-" + id, class: "primary", label: action, off: c.text == "", do: func() {
			copied := c.text
			app.Window().Call("heaplabCopy", id, app.FuncOf(func(app.Value, []app.Value) any {
				b.dispatch(func() { c.copied = copied })
				return nil
			}))
		}}).Aria("live", "polite"),
	)
}

// absolute returns the whole address of a link.
func absolute(link string) string {
	return app.Window().Get("URL").New(link, app.Window().Get("location").Get("href")).Get("href").String()
}

// dropFragment keeps a reload from opening a link again, over what has been done since.
func dropFragment() {
	app.Window().Get("history").Call("replaceState", nil, "", app.Window().Get("location").Get("pathname"))
}
