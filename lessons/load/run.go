package load

import (
	"cmp"
	"slices"
	"strings"

	"heaplab/app/player"
	"heaplab/lessons/goal"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// maxStops is far more than anybody would step through.
const maxStops = 200_000

// A run is a program that has been played to its end.
type run struct {
	name    string
	program player.Program
	stops   []stop
	states  map[event.Moment]*state
}

// A stop is a moment that a step can open at, with the phrases that name it.
type stop struct {
	moment event.Moment
	names  []string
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
	program, err := f.program(here, name, nil)
	if err != nil {
		return nil, err
	}
	planned := f.plan.Runs[name]
	defined := f.at(cmp.Or(planned.Flags, planned.Program, planned.Like))
	m, err := machine.Launch(program.Spec())
	if err != nil {
		return nil, defined.errorf("run %q does not start:\n%w", name, err)
	}
	defer m.Close()
	r := &run{name: name, program: program, states: map[event.Moment]*state{}}
	for s := range timeline.Stops(m) {
		if len(r.stops) == maxStops || s.Moment > goal.MaxSteps {
			return nil, defined.errorf("run %q is too long for a lesson: does it end?", name)
		}
		r.stops = append(r.stops, stop{s.Moment, namesOf(m, s)})
	}
	if m.Fault() != nil {
		return nil, defined.errorf("run %q: %w", name, m.Fault())
	}
	f.runs[name] = r
	return r, nil
}

// program puts a run together from its plan, and from those that it is like.
func (f *folder) program(here place, name string, heirs []string) (program player.Program, err error) {
	planned, ok := f.plan.Runs[name]
	switch {
	case !ok:
		return program, here.errorf("unknown run %q: the runs are %s", name, names(f.plan.Runs))
	case slices.Contains(heirs, name):
		return program, here.errorf("run %q is like itself", name)
	case planned.Like.given():
		program, err = f.program(f.at(planned.Like), planned.Like.text, append(heirs, name))
	case !planned.Program.given():
		err = here.errorf(`run %q needs a "program", or another run that it is "like"`, name)
	}
	if err != nil {
		return program, err
	}
	if planned.Program.given() {
		if program.Source, err = f.read(planned.Program.text); err != nil {
			return program, f.at(planned.Program).errorf("%w", err)
		}
	}
	program.JDK = cmp.Or(planned.JDK, program.JDK, player.DefaultJDK)
	program.Flags = strings.TrimSpace(program.Flags + " " + planned.Flags.text)
	return program, nil
}

// state plays the run again as far as a moment.
func (r *run) state(moment event.Moment) (*state, error) {
	if s := r.states[moment]; s != nil {
		return s, nil
	}
	m, err := machine.Launch(r.program.Spec())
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

func (r *run) end() event.Moment { return r.stops[len(r.stops)-1].moment }
