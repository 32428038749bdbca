package ui

import (
	"fmt"
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/sim/timeline"
)

// A bug in HeapLab is met in one of two ways. A panic under guard ends the run, and the page
// goes on. Anything else ends the wasm, and web/js/crash.js takes over. Both offer the same link.

// A report is what is kept ready for the case that HeapLab fails.
type report struct {
	link      string          // that makes it fail again
	detailed  *timeline.Scene // the end, in an internal error, that the link leads to
	lastCrash string          // what ended the wasm before the page was reloaded; only while it mounts
}

// guard turns a panic into a message. Uncaught, it would end the wasm.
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
	if app.IsClient {
		app.Window().Get("console").Call("error", fmt.Sprintf("panic: %v\n%s", cause, debug.Stack()))
	}
	if b.Scene() != nil {
		b.detailReport()
	}
	b.failure = fmt.Sprint(cause)
	b.comparer.Cancel()
	b.reasons.Cancel()
	b.Close()
}

// render returns a page's markup, or the page without its run if showing that fails.
func (b *bench) render(page func() app.UI) (markup app.UI) {
	if b.guard(func() { markup = page() }); markup == nil {
		return page()
	}
	return markup
}

// prepareReport comes before any work on a program, since a wasm that has died cannot say what it was doing.
func (b *bench) prepareReport(program player.Program) {
	if b.report.link = b.page.playgroundLink(program); app.IsClient && program.Source != "" {
		app.Window().Call("heaplabOnCrashOffer", b.report.link)
	}
}

// detailReport adds the view, the acts and the moment to the link.
func (b *bench) detailReport() {
	defer func() { _ = recover() }() // finding them runs the program again, which may fail as it did
	b.makeLink(func(link share.Link, _ error) {
		if fragment, err := link.Fragment(); err == nil {
			b.report.link = b.page.local(PlaygroundPath) + "#" + fragment
		}
	})
}

// lastCrash returns what ended the wasm before this page was loaded in its place, if anything did.
func lastCrash() string { return app.Window().Get("heaplabLastCrash").String() }

// holdsBack keeps a learner's program from starting by itself after a crash, or every reload might crash too.
func (b *bench) holdsBack(program player.Program) bool {
	if b.report.lastCrash == "" || !b.editable {
		return false
	}
	b.Close()
	b.Edit(program)
	b.failure = b.report.lastCrash
	return true
}

func (b *bench) failureNotice() app.UI {
	return problem(b.Say("HeapLab itself has failed", "HeapLab 自身出错了"),
		app.P().Text(b.Say("This is not your mistake, and your program is unchanged. You can run it again.",
			"这不是你的错，你的程序也没有丢失，可以再运行一次。")), quoted(b.failure), b.reproduction())
}

// reproduction is a link that makes HeapLab fail again.
func (b *bench) reproduction() app.UI {
	if scene := b.Scene(); scene != nil && scene != b.report.detailed {
		b.report.detailed = scene
		b.afterRender(func() { b.dispatch(b.detailReport) })
	}
	return div("",
		app.P().Body(app.A().ID("reproduction").Href(b.report.link).Target("_blank").
			Text(b.Say("A link that reproduces this, to send with a report", "可以重现此问题的链接，反馈时请附上"))),
		when(b.page.Kind == Lesson, func() app.UI {
			return app.P().Body(app.A().Href("#" + fragment()).Text(b.Say("And one to this step of the lesson", "以及课程这一步的链接")))
		}))
}
