package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/editor"
	"heaplab/app/graph"
	"heaplab/app/paint"
	"heaplab/app/player"
	"heaplab/app/study"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// A bench is the workbench of every page: the pictures with their narration, the
// controls, the code and the console, all showing one Player.
//
// It is part of its page's component and not a component itself, because go-app
// re-renders a child only when its fields change, and a bench's state changes in place.
type bench struct {
	text.Lang
	player.Player
	page Page

	// What the page may set.
	editable    bool // the source
	mayRetune   bool // the flags, by moving the heap's boundaries
	mayAct      bool
	debugs      bool // lines can be given breakpoints
	view        lesson.View
	labels      []string       // of the runs
	given       []machine.Act  // the first run's acts that are not the learner's
	onAct       func()         // after the learner has made an act, or taken one back
	signpost    func() app.UI  // stands beside the clock
	hideGarbage bool           // telling it from live objects would answer a question
	picked      []event.ID     // objects that the learner has chosen as an answer
	onPick      func(event.ID) // if set, a click on an object picks it
	// The same for regions.
	pickedRegions []int
	onPickRegion  func(number int)
	onEdit        func(player.Program)  // after each edit of the source or the flags
	shelved       func() []player.Entry // other programs to compare with
	onRun         func()                // for Ctrl+Enter
	onPrompt      func()                // when the run comes to wait for input
	onFrame       func(mayWork func() bool) (more bool)

	panes      [maxRuns]*pane
	comparer   comparer
	reasons    study.Reasons
	browser    heapBrowser
	featured   lesson.View    // has the first tab
	refusal    text.Rich      // of the last gesture
	typed      bool           // the act under way is the one in the statement field
	laidOut    player.Program // whose objects have places in the panes
	tab        tab
	flagsShown bool // under the code
	tall       bool // the output card has been enlarged
	lineNotes  lineNotes
	chartZoom  int
	pagesBack  int    // of the console
	failure    string // the last panic

	help     help
	report   report
	ctx      app.Context
	editor   *editor.Editor
	inEditor editorState
	scrubber *paint.Stage
	loop     loop
}

func newBench(page Page) *bench {
	b := &bench{Lang: page.language(), page: page, view: lesson.HeapMap, scrubber: paint.NewStage(scrubberID)}
	b.scrubber.Duration = 0
	b.onRun, b.OnAct = b.Run, func() { b.dispatch(b.acted) }
	for run := range b.panes {
		b.panes[run] = newPane(run)
	}
	return b
}

// open loads another program, and forgets what was chosen in the last.
func (b *bench) open(program player.Program) { b.openRuns(player.Run{Program: program}) }

func (b *bench) openRuns(runs ...player.Run) {
	for _, p := range b.panes {
		if p.board.Selected, p.threaded = "", false; runs[0].Program != b.laidOut {
			p.board = graph.Board{} // while the program is the same, objects keep their places
		}
	}
	b.cancelGestures()
	b.browser = heapBrowser{summary: b.browser.summary}
	b.tab, b.pagesBack, b.failure, b.refusal, b.laidOut = consoleTab, 0, "", nil, runs[0].Program
	b.chartZoom, b.lineNotes.line = 0, ""
	if b.prepareReport(runs[0].Program); !b.holdsBack(runs[0].Program) {
		b.Open(runs[0], runs[1:]...)
	}
}

// mount brings the bench to life. The page's OnMount calls it, with what it wants done first.
func (b *bench) mount(ctx app.Context, first func()) {
	b.ctx, b.InSlices, b.report.lastCrash = ctx, true, lastCrash()
	b.guard(first)
	b.report.lastCrash = ""
	b.guard(func() {
		b.mountEditor()
		b.startLoop()
		b.listenToPictures()
		b.listen(app.Window(), "keydown", b.shortcut)
	})
}

// act does something that the learner asked for, and has its result drawn. If that sends the run
// somewhere near, it gets there before the page is rendered.
func (b *bench) act(action func()) {
	inTime, idle := within(firstSlice), !b.Busy()
	b.guard(func() {
		if action(); idle && b.loop.pump != nil && b.isHurried() {
			b.Tick(0, func() bool { return b.Busy() && inTime() })
		}
	})
	b.keepWorking(b.Busy())
	if b.Scene() != nil {
		b.failure = "" // a failure ends its run, so this is another
	}
	b.loop.touched = true
	b.wake()
	b.afterRender(b.wake) // a canvas may have come, or changed its size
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
	}), map[string]any{"capture": true, "passive": false}) // capturing also hears events that do not bubble
}

// dispatch is act for what happens outside go-app's own handlers.
func (b *bench) dispatch(action func()) { b.ctx.Dispatch(func(app.Context) { b.act(action) }) }

// afterRender runs once the page shows the present state.
func (b *bench) afterRender(action func()) {
	if b.ctx.Src() != nil { // mounted
		b.ctx.Defer(func(app.Context) { b.guard(action) })
	}
}

// watch is the part of the bench that always stays together on the screen.
func (b *bench) watch() app.UI {
	return div("watch", b.viewCard(), b.controls()).ID(watchID).DataSet("runs", len(b.Scenes())).DataSet("acts", b.mayAct)
}

// whole lays out all of the bench, for pages that put something else beside it.
func (b *bench) whole() app.UI {
	return div("bench", b.watch(), div("panes", b.codeCard(), b.outputCard()))
}

const watchID = "watch"
