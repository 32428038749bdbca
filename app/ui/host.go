package ui

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/widget"
)

// A hostLine is a widget's side of the messages of docs/embedding.md. web/js/host.js carries them.
type hostLine struct {
	told   standing
	runner widget.Runner
	pump   *pump // gives the runner its turns. Animation frames and timers stop off screen, and messages do not

	unshown   *player.Program // the host's latest, while the runner has its head start
	headStart func() bool
}

// headStart is how long the host's answer is worked on alone. Showing the program means running it a second time.
const headStart = 100 * time.Millisecond

// A standing is how far the learner has got in this frame.
type standing struct {
	earned, answered int
	ended            bool
}

type message = map[string]any

func tellHost(m message) { app.Window().Get("heaplabHost").Call("tell", m) }

func (w *widgetPage) serveHost() {
	w.host.pump = newPump(func() { w.guard(w.runForHost) })
	if attend := w.onFrame; w.lesson != nil {
		w.onFrame = func(mayWork func() bool) bool {
			defer w.tellStanding()
			return attend(mayWork)
		}
	}
	app.Window().Get("heaplabHost").Call("listen", app.FuncOf(func(_ app.Value, args []app.Value) any {
		request := []byte(args[0].String())
		w.dispatch(func() { w.answer(request) })
		return nil
	}))
}

func (w *widgetPage) answer(request []byte) {
	var asked struct{ Type string }
	_ = json.Unmarshal(request, &asked) // host.js has checked the type
	switch asked.Type {
	case "heaplab:run":
		program, ok := w.host.runner.Add(request)
		if w.host.pump.request(); ok {
			w.host.unshown, w.host.headStart = &program, within(headStart)
		}
	case "heaplab:draw":
		w.takeOver()
		tellHost(message{"type": "heaplab:picture", "svg": w.slide()})
	case "heaplab:locate":
		w.takeOver()
		w.tellMoment()
	}
}

// tellMoment names the present moment, as a link and, while the run is still the lesson's own, as a step and a phrase.
func (w *widgetPage) tellMoment() {
	moment := message{"type": "heaplab:moment"}
	if w.Pause(); w.teaches() && w.moves() == 0 && w.Program() == w.lesson.course.Step().Program {
		moment["step"] = w.lesson.course.Step().ID
	}
	w.makeLink(func(link share.Link, _ error) {
		fragment, _ := link.Fragment() // it stays empty if it is too large
		moment["at"], moment["share"] = link.Runs[0].At, strings.TrimPrefix(fragment, "share=")
		tellHost(moment)
	})
}

// takeOver shows the host's program, if it has sent a new one, in place of whatever the address asked for.
func (w *widgetPage) takeOver() {
	if w.host.unshown == nil {
		return
	}
	program := *w.host.unshown
	w.host.unshown = nil
	w.taken, w.refusal, w.remark, w.editable = true, nil, "", true
	w.picked, w.hideGarbage, w.labels, w.given, w.onAct, w.Loop = nil, false, nil, nil, nil, false
	w.pickedRegions, w.onPickRegion = nil, nil
	w.onPick, w.onEdit, w.onFrame, w.signpost, w.onRun = nil, nil, nil, nil, w.Run
	w.open(program)
	w.Race()
}

func (w *widgetPage) runForHost() {
	if w.host.unshown != nil && (!w.host.runner.Busy() || !w.host.headStart()) {
		w.dispatch(w.takeOver)
	}
	for inTime := within(hurriedSlice); w.host.runner.Busy(); {
		if !inTime() {
			w.host.pump.request()
			return
		}
		if result := w.host.runner.Work(); result != nil {
			finished := message{"type": "heaplab:finished", "stdout": result.Stdout, "stderr": result.Stderr, "exit": result.Exit}
			if result.ID != nil {
				finished["id"] = result.ID
			}
			tellHost(finished)
			w.host.pump.request() // for a turn in which to show it
		}
	}
}

// tellStanding reports the score after each first answer, and once more when the learner has finished.
func (w *widgetPage) tellStanding() {
	c := w.lesson.course
	earned, possible := c.Score()
	now := standing{earned: earned}
	for i := range c.Lesson.Steps {
		if attempt := c.AttemptAt(i); attempt != nil && attempt.Tried() {
			now.answered++
		}
	}
	now.ended = w.host.told.ended || w.lesson.ended || w.options.Step != "" && now.answered > 0
	if now == w.host.told {
		return
	}
	w.host.told = now
	score := message{"type": "heaplab:score", "lesson": c.Lesson.Slug, "earned": earned, "possible": possible, "answered": now.answered, "ended": now.ended}
	if w.options.Step != "" {
		score["step"] = w.options.Step
	}
	tellHost(score)
}
