package course

import (
	"slices"

	"heaplab/lessons/anchor"
	"heaplab/lessons/lesson"
	"heaplab/sim/machine"
)

// A hand holds what the learner has done to a step's runs. A page needs that as acts at exact
// moments. It is saved as moves, whose moments are phrases that outlast changes to the lesson.
// Going from one to the other takes playing the run as far as the last act.
type hand struct {
	runs  []lesson.Run
	acts  lesson.Script
	moves map[string][]anchor.Move // by the run's name; nil until they are known
}

func newHand(step lesson.Step) *hand {
	h := &hand{runs: step.Runs()}
	h.set(nil)
	return h
}

// set reports whether anything changed. A script that does not fit the runs stands for the lesson's own acts.
func (h *hand) set(script lesson.Script) bool {
	acts := make(lesson.Script, len(h.runs))
	for i, run := range h.runs {
		if acts[i] = run.Acts; len(script) == len(h.runs) {
			acts[i] = slices.Clone(script[i])
		}
	}
	if slices.EqualFunc(acts, h.acts, slices.Equal) {
		return false
	}
	h.acts, h.moves = acts, nil
	return true
}

// count leaves out the acts that the lesson had made already.
func (h *hand) count() int {
	given, acts := h.runs[0].Acts, h.acts[0]
	for len(given) > 0 && len(acts) > 0 && given[0] == acts[0] {
		given, acts = given[1:], acts[1:]
	}
	return len(acts)
}

func (h *hand) save() map[string][]anchor.Move {
	if h.moves != nil || h.count() == 0 {
		return h.moves
	}
	h.moves = map[string][]anchor.Move{}
	for i, run := range h.runs {
		if tape, err := anchor.Open(run.Program, h.acts[i]); err == nil {
			tape.Opening = run.At
			h.moves[run.Name] = tape.Moves()
			tape.Close()
		}
	}
	return h.moves
}

// restore makes the moves again, as far as they still make sense in every run.
func (h *hand) restore(moves map[string][]anchor.Move) {
	if len(moves) == 0 {
		return
	}
	script := make(lesson.Script, len(h.runs))
	made := len(moves[h.runs[0].Name])
	for i, run := range h.runs {
		script[i] = replay(run, moves[run.Name])
		made = min(made, len(script[i]))
	}
	for i := range script {
		script[i] = script[i][:made]
	}
	if made > 0 {
		h.set(script)
	}
	h.moves = moves // those that failed are kept until the learner acts again
}

func replay(run lesson.Run, moves []anchor.Move) []machine.Act {
	tape, err := anchor.Open(run.Program, nil)
	if err != nil {
		return nil
	}
	defer tape.Close()
	tape.Opening = run.At
	at := anchor.Outset
	for _, move := range moves {
		if at, err = tape.Perform(move, at); err != nil {
			break
		}
	}
	return tape.Acts()
}
