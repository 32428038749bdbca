package anchor

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"heaplab/app/player"
	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const (
	breathEvery event.Moment = 20_000
	// maxDash ends the search for what an endless program never does.
	maxDash     event.Moment = 2_000_000_000
	pauseBegins              = "pause begins"
)

// ErrLost says that a run does not have the moment that a phrase names.
var ErrLost = errors.New("the run has no such moment")

// cheapPattern matches the names that a run at full speed can still tell.
var cheapPattern = regexp.MustCompile(`^(line \d+|(pause|young collection|full collection) (begins|ends))$`)

// A Reel is for the phrases of a run of any length, such as a learner's own. It keeps no
// stops, as a Tape does: it plays the run again for each question, mostly at full speed.
type Reel struct {
	origin  *machine.Machine
	breathe func() bool
}

// Wind compiles a program. breathe is called every millisecond or so, and ends a search by returning false.
func Wind(program player.Program, breathe func() bool) (*Reel, error) {
	m, err := LaunchInTurns(program, nil, breathe)
	return &Reel{m, breathe}, err
}

// Phrase names a stop by the last line or pause up to it, and by what has happened since. Never is the end.
func (r *Reel) Phrase(acts []machine.Act, moment event.Moment) string {
	if moment == event.Never {
		return "end"
	}
	counts, base := map[string]int{}, "start"
	scout := r.play(acts)
	scout.dash(moment, true, func(name string) bool {
		if scout.AtStatement() || name == pauseBegins {
			counts[name]++
			base = counted(counts[name], name)
		}
		return false
	})
	scout.Close()

	p := r.play(acts)
	defer p.Close()
	if p.find(base); p.Now() >= moment {
		return base
	}
	clear(counts)
	last := anyStop
	p.walk(func(names []string) bool {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			counts[name]++
		}
		last = names[0]
		return p.Now() >= moment
	})
	return base + ", then " + counted(counts[last], last)
}

// Find is the inverse of Phrase, and knows the phrases of a Tape too. With ErrLost
// comes the moment of the last clause that was found, or else the start.
func (r *Reel) Find(acts []machine.Act, phrase string) (event.Moment, error) {
	if phrase == "end" {
		return event.Never, nil
	}
	p := r.play(acts)
	defer p.Close()
	moment, found := p.find(phrase)
	if !found {
		return moment, fmt.Errorf("%w: %s", ErrLost, phrase)
	}
	return moment, nil
}

// Moves returns acts as moves. Each When counts from the start of the run.
func (r *Reel) Moves(acts []machine.Act) (moves []Move) {
	for i, a := range acts {
		moves = append(moves, Move{When: r.Phrase(acts[:i], a.At), Statement: a.Statement})
	}
	return moves
}

// Acts is the inverse of Moves. A move whose moment is lost is made as near to it as can be.
// It stops at a move that cannot be made at all.
func (r *Reel) Acts(moves []Move) (acts []machine.Act, err error) {
	for _, move := range moves {
		at, lost := r.Find(acts, move.When)
		at, refusal := r.rehearse(acts, min(at, maxDash), move.Statement)
		if refusal != nil {
			return acts, refusal
		}
		acts, err = append(acts, machine.Act{At: at, Statement: move.Statement}), errors.Join(err, lost)
	}
	return acts, err
}

// rehearse returns the first stop from a moment on at which a statement can follow the other acts.
func (r *Reel) rehearse(acts []machine.Act, moment event.Moment, statement string) (event.Moment, error) {
	p := r.play(acts)
	defer p.Close()
	ready := func([]string) bool { return p.CanAct() && p.ActsBegun() == len(acts) }
	if p.dash(moment, false, func(string) bool { return false }); p.Now() < moment && !p.Done() || !ready(nil) && !p.walk(ready) {
		return 0, &act.Refusal{Reason: act.RunIsOver}
	}
	_, err := act.Prepare(p.VM, statement)
	return p.Now(), err
}

// A pass is one playing of a reel.
type pass struct {
	*machine.Machine
	breathe func() bool
}

func (r *Reel) play(acts []machine.Act) pass {
	m := r.origin.Clone()
	m.Script = &machine.Script{Acts: acts}
	return pass{m, r.breathe}
}

func (p pass) find(phrase string) (moment event.Moment, found bool) {
	moment, outset := p.Now(), true
	for _, c := range clauses(phrase) {
		if !p.search(c.name, c.count, outset) {
			return moment, false
		}
		if c.after {
			p.walk(func([]string) bool { return true })
		}
		if moment, outset = p.Now(), false; c.before {
			moment-- // seeking there finds the stop before
		}
	}
	return moment, true
}

func (p pass) search(name string, count int, outset bool) bool {
	isLast := func(met string) bool {
		if met == name {
			count--
		}
		return count == 0
	}
	switch {
	case name == "start":
		return outset
	case name == "end":
		p.dash(maxDash, false, isLast)
		return p.Done()
	case cheapPattern.MatchString(name):
		return p.dash(maxDash, outset, isLast)
	}
	return p.walk(func(names []string) bool { return slices.Contains(names, name) && isLast(name) })
}

// dash runs unwatched, up to a limit or until a line or a landmark is the wanted one.
func (p pass) dash(limit event.Moment, withPresent bool, wanted func(name string) bool) (found bool) {
	p.Watch, p.Print = nil, func(machine.Stream, string) {}
	p.Landmark = func(e event.Event) {
		if !found && wanted(eventName(e)) {
			found = true
			p.StopHere()
		}
	}
	defer func() { p.Landmark = nil }()
	lines := map[int]string{}
	atWantedLine := func() bool {
		if !p.AtStatement() {
			return false
		}
		line := p.VM.Line()
		if lines[line] == "" {
			lines[line] = lineName(line)
		}
		return wanted(lines[line])
	}
	found = withPresent && atWantedLine()
	for !found && !p.Done() && p.Now() < limit && p.breathe() {
		for breath := min(limit, p.Now()+breathEvery); !found && !p.Done() && p.Now() < breath; {
			p.RunToStop(breath)
			found = found || atWantedLine()
		}
	}
	return found
}

// walk goes from stop to stop until one is the wanted one.
func (p pass) walk(wanted func(names []string) bool) bool {
	walked := 0
	for s := range timeline.Stops(p.Machine) {
		if walked > 0 && wanted(namesOf(p.Machine, s)) {
			return true
		}
		if walked++; walked == maxStops || !p.breathe() {
			break
		}
	}
	return false
}
