package player

import (
	"slices"
	"strings"

	"heaplab/sim/coroutine"
)

// shortSource is the size of the largest program that is compiled at once, even InSlices.
const shortSource = 16 << 10

// A launch is runs that are being compiled. The last ones stand meanwhile.
type launch struct {
	task *coroutine.Coroutine
	next showing
}

// Load compiles a program and stands before its first statement. If it cannot, Err says why.
func (p *Player) Load(program Program) { p.Open(Run{Program: program}) }

// Open is Load for a run with acts, and for others to show in step with it.
func (p *Player) Open(first Run, beside ...Run) {
	runs := append([]Run{first}, beside...)
	if second := first.Program; second.Compare && len(beside) == 0 {
		second.Flags = second.Beside
		runs = append(runs, Run{Program: second})
	}
	p.dropLaunch()
	p.Pause()
	l := &launch{next: showing{program: first.Program, beside: beside, hurry: 1}}
	l.task = coroutine.New(func() {
		if strings.TrimSpace(first.Program.Source) != "" {
			l.next.band, l.next.err = newBand(runs, l.task.Park)
		}
	})
	if p.launch, p.edited = l, first.Program; !p.InSlices || len(first.Program.Source) < shortSource {
		p.goOnLaunching(func() bool { return true })
	}
}

// Launching reports whether a program is still being compiled.
func (p *Player) Launching() bool { return p.launch != nil }

func (p *Player) goOnLaunching(mayWork func() bool) {
	l := p.launch
	for l.task.Resume() {
		if !mayWork() {
			return
		}
	}
	queue := p.queue
	p.Close()
	if p.showing, p.queue = l.next, queue; p.band != nil {
		p.limit = p.band.never()
		p.show(p.band.scenes)
	}
	p.catchUp()
}

func (p *Player) dropLaunch() {
	p.queue = queue{}
	if l := p.launch; l != nil {
		p.launch = nil
		l.task.Stop()
	}
}

// Close drops the runs and frees their memory.
func (p *Player) Close() {
	p.dropLaunch()
	dropped := p.band
	if p.showing = (showing{}); dropped != nil {
		dropped.close()
	}
}

// Edit changes the program and leaves the run alone. The next move forward starts a new one.
func (p *Player) Edit(program Program) { p.edited, p.newest().program.Name = program, program.Name }

// Program returns the program, with any edits.
func (p *Player) Program() Program { return p.edited }

// Stale reports whether the run that is shown is of another program, as it is after an edit.
func (p *Player) Stale() bool { return p.edited != p.program }

func (p *Player) newest() *showing {
	if p.launch != nil {
		return &p.launch.next
	}
	return &p.showing
}

// refresh launches the program if it has been edited.
func (p *Player) refresh() {
	last := p.newest()
	if p.edited == last.program {
		return
	}
	beside := slices.Clone(last.beside)
	if last.program.Compare {
		beside = nil // it only brought the second run's acts
	}
	for i := range beside {
		if beside[i].Program.Source == last.program.Source { // another program is left as it is
			beside[i].Program.Source = p.edited.Source
		}
	}
	p.Open(Run{Program: p.edited}, beside...)
}
