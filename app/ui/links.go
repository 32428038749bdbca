package ui

import (
	"iter"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

const (
	// firstTurn is long enough that most lesson-sized searches are over before anything is drawn.
	firstTurn = 40 * time.Millisecond
	// shortRun is how far a run can go without being seen to.
	shortRun event.Moment = 200_000
)

// search does work in turns, so that the page stays alive, and then calls done.
// It gives up if the bench's program changes meanwhile.
func (b *bench) search(work func(breathe func() bool), done func()) {
	program, inTime := b.Program(), within(firstTurn)
	resume, stop := iter.Pull(func(pause func(struct{}) bool) {
		work(func() bool { return !app.IsClient || inTime() || pause(struct{}{}) })
	})
	var turn func(finish func(func()))
	turn = func(finish func(func())) {
		if b.Program() != program {
			inTime = within(0)
			stop()
		} else if _, more := resume(); !more {
			finish(done)
		} else {
			time.AfterFunc(time.Millisecond, func() {
				inTime = within(hurriedSlice)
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
