package player

import (
	"slices"
	"time"

	"heaplab/sim/dump"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
	"heaplab/sim/tools"
)

const (
	cachedDumps  = 4
	maxExchanges = 20
)

// findings are what has been asked about one run. An act makes them void.
type findings struct {
	dumps     []*dump.Dump
	kept      []KeptDump
	exchanges []*Exchange
}

// A KeptDump is a moment that jmap or an OutOfMemoryError has set aside.
type KeptDump struct {
	File   string // empty for an OutOfMemoryError that no flag asked to have dumped
	Moment event.Moment
	Error  bool
}

// An Exchange is a command given to the JDK's tools.
type Exchange struct {
	Command string
	Moment  event.Moment
	Elapsed time.Duration
	Result  *tools.Result // nil until it is known
}

// Answers counts the dumps and commands that Tick has finished.
func (p *Player) Answers() int { return p.answers }

// Dump returns the heap of the run in focus at a moment, or nil while Tick is still taking it.
func (p *Player) Dump(moment event.Moment) *dump.Dump {
	t := p.track()
	if i := slices.IndexFunc(t.dumps, func(d *dump.Dump) bool { return d.Moment == moment }); i >= 0 {
		return t.dumps[i]
	}
	if !t.Examining() && !p.Playing() {
		t.Examine(moment, func(m *machine.Machine, breathe func()) {
			taken := dump.Take(m, breathe)
			taken.Moment = moment
			t.dumps = append(t.dumps[max(0, len(t.dumps)+1-cachedDumps):], taken)
			p.answers++
		})
	}
	return nil
}

// KeptDumps lists the moments that have been set aside in the run in focus.
func (p *Player) KeptDumps() []KeptDump {
	kept := slices.Clip(p.track().kept)
	if moment := p.Survey().OutOfMemory; moment != 0 {
		kept = append(kept, KeptDump{File: machine.DumpFile(p.track().options), Moment: moment, Error: true})
	}
	return kept
}

// Ask has Tick run one of the JDK's tools on the run in focus, as it is shown.
func (p *Player) Ask(command string) {
	p.interrupt()
	t, scene := p.track(), p.Scene()
	exchange := &Exchange{Command: command, Moment: scene.Moment, Elapsed: scene.Frame.Elapsed}
	t.exchanges = append(t.exchanges[max(0, len(t.exchanges)+1-maxExchanges):], exchange)
	t.Examine(scene.Moment, func(m *machine.Machine, breathe func()) {
		if exchange.Result = new(tools.Run(command, m, breathe)); exchange.Result.Dump != "" {
			t.kept = append(t.kept, KeptDump{File: exchange.Result.Dump, Moment: scene.Moment})
		}
		p.answers++
	})
}

// Exchanges lists what the tools have been asked about the run in focus, oldest first.
func (p *Player) Exchanges() []*Exchange { return p.track().exchanges }

// UntilChanged runs on until an object of the run in focus moves, becomes garbage or is reclaimed.
func (p *Player) UntilChanged(object event.ID) {
	if p.Pause(); !p.postponed(func() { p.UntilChanged(object) }) && p.CanGoOn() {
		p.mode = racing
		p.band.then(func() { p.track().UntilChanged(object) })
		p.band.meet(rule(p.focus))
	}
}

// AtBreakpoint reports whether the run in focus is about to run a line that has a breakpoint.
func (p *Player) AtBreakpoint() bool {
	scene := p.Scene()
	return scene != nil && scene.AtStatement && slices.Contains(p.Breakpoints, scene.Line)
}

func (p *Player) raceToBreakpoint() {
	p.Pause()
	p.mode = racing
	p.band.forward(func(t *timeline.Timeline) { t.UntilLine(p.Breakpoints) })
}
