package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/editor"
	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/sim/event"
)

// A bench is the workbench of every page: the heap map with its narration, the
// controls, the code and the console, all showing one Player.
//
// It is part of its page's component and not a component itself, because go-app
// re-renders a child only when its fields change, and a bench's state changes in place.
type bench struct {
	text.Lang
	player.Player
	page Page

	// What the page may set.
	editable    bool                 // the source
	signpost    func() app.UI        // stands beside the clock
	hideGarbage bool                 // telling it from live objects would answer a question
	picked      []event.ID           // objects that the learner has chosen as an answer
	onPick      func(event.ID)       // if set, a click on an object picks it
	onEdit      func(player.Program) // after each edit of the source or the flags
	onRun       func()               // for Ctrl+Enter
	onFrame     func(mayWork func() bool) (more bool)

	selected   picture.Key
	tab        tab
	flagsShown bool   // under the code
	tall       bool   // the output card has been enlarged
	pagesBack  int    // of the console
	failure    string // the last panic

	ctx             app.Context
	editor          *editor.Editor
	inEditor        editorState
	stage, scrubber *paint.Stage
	loop            loop
}

func newBench(page Page) *bench {
	b := &bench{Lang: page.language(), page: page, stage: paint.NewStage(heapID), scrubber: paint.NewStage(scrubberID)}
	b.scrubber.Duration = 0
	b.onRun = b.Run
	return b
}

// open loads another program, and forgets what was chosen in the last.
func (b *bench) open(program player.Program) {
	b.selected, b.tab, b.pagesBack, b.failure = "", consoleTab, 0, ""
	b.Load(program)
}

// mount brings the bench to life. The page's OnMount calls it, with what it wants done first.
func (b *bench) mount(ctx app.Context, first func()) {
	b.ctx = ctx
	b.guard(first)
	b.guard(func() {
		b.mountEditor()
		b.startLoop()
		b.listen(app.Window(), "keydown", b.shortcut)
	})
}

// guard turns a panic into a message. Uncaught, it would freeze the page with the learner's work in it.
func (b *bench) guard(action func()) {
	defer func() {
		if cause := recover(); cause != nil {
			b.fail(cause)
		}
	}()
	action()
}

// fail ends the run, and shows the cause in its place.
func (b *bench) fail(cause any) {
	b.failure = fmt.Sprint(cause)
	b.Close()
}

// render returns a page's markup, or the page without its run if showing that fails.
func (b *bench) render(page func() app.UI) (markup app.UI) {
	if b.guard(func() { markup = page() }); markup == nil {
		return page()
	}
	return markup
}

// act does something that the learner asked for, and has its result drawn.
func (b *bench) act(action func()) {
	b.guard(action)
	if b.Scene() != nil {
		b.failure = "" // a failure ends its run, so this is another
	}
	b.loop.touched = true
	b.wake()
}

// on returns what an element's On method takes. The key must differ wherever the
// handler does: go-app tells closures apart only by their code, which here is always the same.
func (b *bench) on(name, key string, handle func(app.Event)) (string, app.EventHandler, app.EventOption) {
	handler := func(_ app.Context, e app.Event) { b.act(func() { handle(e) }) }
	return name, handler, app.EventScope(key)
}

// listen handles an event of something that go-app does not render. The handler
// runs outside go-app's queue, and calls dispatch if it changes anything.
func (b *bench) listen(target app.Value, name string, handle func(app.Event)) {
	target.Call("addEventListener", name, app.FuncOf(func(_ app.Value, args []app.Value) any {
		b.guard(func() { handle(app.Event{Value: args[0]}) })
		return nil
	}))
}

// dispatch is act for what happens outside go-app's own handlers.
func (b *bench) dispatch(action func()) { b.ctx.Dispatch(func(app.Context) { b.act(action) }) }

// afterRender runs once the page shows the present state.
func (b *bench) afterRender(action func()) {
	if b.ctx.Src() != nil { // mounted
		b.ctx.Defer(func(app.Context) { b.guard(action) })
	}
}

// A button is a labelled action. One that is off keeps the focus, which a disabled one would lose.
type button struct {
	id, class string
	label     string
	icon      icon
	keys      string // its shortcut, for the tooltip
	off       bool
	do        func()
}

func (b *bench) button(it button) app.HTMLButton {
	return app.Button().ID(it.id).Type("button").Class("button", it.class).
		Title(it.label+flag(it.keys != "", " ("+it.keys+")")).Aria("disabled", flag(it.off, "true")).
		On(b.on("click", fmt.Sprint(it.id, it.off), func(app.Event) {
			if !it.off {
				it.do()
			}
		})).
		Body(it.icon.render(), span("label", it.label))
}

// menu is a labelled choice of one among a few values.
func menu[T comparable](b *bench, id, label string, values []T, now T, name func(T) string, choose func(T)) app.UI {
	options := each(values, func(i int, value T) app.UI {
		return app.Option().Selected(i == slices.Index(values, now)).Text(name(value))
	})
	return app.Select().ID(id).Aria("label", label).Title(label).Body(options...).
		On(b.on("change", id, func(e app.Event) { choose(values[e.Get("target").Get("selectedIndex").Int()]) }))
}

// watch is the part of the bench that always stays together on the screen.
func (b *bench) watch() app.UI {
	return div("watch", b.heapCard(), b.controls()).ID(watchID)
}

// whole lays out all of the bench, for pages that put something else beside it.
func (b *bench) whole() app.UI {
	return div("bench", b.watch(), div("panes", b.codeCard(), b.outputCard()))
}

const watchID = "watch"
