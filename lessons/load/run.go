package load

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"heaplab/app/player"
	"heaplab/lessons/anchor"
	"heaplab/lessons/goal"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// A run is a program that has been played to its end.
type run struct {
	*anchor.Tape
	name    string
	program player.Program
	states  map[event.Moment]*state
}

// A state is what there is to know of a run at one moment.
type state struct {
	figures goal.Figures
	frame   *inspect.Frame
	output  string
}

// run plays the run of that name, once.
func (f *folder) run(here place, name string) (*run, error) {
	if r := f.runs[name]; r != nil {
		return r, nil
	}
	program, moves, err := f.program(here, name, nil)
	if err != nil {
		return nil, err
	}
	planned := f.plan.Runs[name]
	defined := f.at(cmp.Or(planned.Flags, planned.Program, planned.Like))
	f.runs[name], err = f.perform(defined, name, goal.Entry{Program: program}, anchor.Outset, moves)
	return f.runs[name], err
}

// perform plays a run to its end, making moves from a stop on.
func (f *folder) perform(here place, name string, start goal.Entry, at int, moves []move) (*run, error) {
	tape, err := anchor.Open(start.Program, start.Acts)
	if err != nil {
		return nil, here.errorf("run %q does not start:\n%w", name, err)
	}
	defer tape.Close()
	for _, m := range moves {
		if at, err = tape.Perform(m.Move, at); err != nil {
			return nil, f.at(m.phrase).errorf("cannot do %q in run %q: %w", m.Statement, name, err)
		}
	}
	// Losing an object is what a run without its barrier is there to show.
	if err := tape.Finish(); err != nil && !errors.Is(err, gc.ErrLostObject) {
		return nil, here.errorf("run %q: %w", name, err)
	}
	return &run{tape, name, start.Program, map[event.Moment]*state{}}, nil
}

func (r *run) entry() goal.Entry { return goal.Entry{Program: r.program, Acts: r.Acts()} }

// program puts a run together from its plan, and from those that it is like.
func (f *folder) program(here place, name string, heirs []string) (program player.Program, moves []move, err error) {
	planned, ok := f.plan.Runs[name]
	switch {
	case !ok:
		return program, nil, here.errorf("unknown run %q: the runs are %s", name, names(f.plan.Runs))
	case slices.Contains(heirs, name):
		return program, nil, here.errorf("run %q is like itself", name)
	case planned.Like.given():
		program, moves, err = f.program(f.at(planned.Like), planned.Like.text, append(heirs, name))
	case !planned.Program.given():
		err = here.errorf(`run %q needs a "program", or another run that it is "like"`, name)
	}
	if err != nil {
		return program, nil, err
	}
	if planned.Program.given() {
		if program.Source, err = f.read(planned.Program.text); err != nil {
			return program, nil, f.at(planned.Program).errorf("%w", err)
		}
	}
	program.JDK = cmp.Or(planned.JDK, program.JDK, player.DefaultJDK)
	program.Flags = strings.TrimSpace(program.Flags + " " + planned.Flags.text)
	return program, append(moves, planned.Acts...), nil
}

// state plays the run again as far as a moment.
func (r *run) state(moment event.Moment) (*state, error) {
	if s := r.states[moment]; s != nil {
		return s, nil
	}
	m, err := anchor.Launch(r.program, r.Acts())
	if err != nil {
		return nil, err
	}
	defer m.Close()
	var output strings.Builder
	m.Print = func(stream machine.Stream, printed string) {
		if stream == machine.Stdout {
			output.WriteString(printed)
		}
	}
	tally := goal.NewTally(m)
	if moment == r.end() {
		m.Run(event.Never)
	}
	m.Run(moment)
	r.states[moment] = &state{tally.Figures(), inspect.Snapshot(m, func() {}), output.String()}
	return r.states[moment], nil
}

func (r *run) end() event.Moment { return r.Stops[len(r.Stops)-1].Moment }
