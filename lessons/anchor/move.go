package anchor

import (
	"slices"

	"heaplab/sim/act"
	"heaplab/sim/machine"
)

// A Move is an act whose moment is a phrase.
type Move struct {
	// When is looked for after the move before. Without it, the move follows at once.
	When      string `json:"when,omitempty"`
	Statement string `json:"statement"`
}

// Acts returns the acts of the run.
func (t *Tape) Acts() []machine.Act { return slices.Clone(t.m.Script.Acts) }

// Perform makes a move after the stop at, just as a learner would: it waits for the end of a
// pause, and takes the place of any later acts. It returns the stop at which the move is done.
func (t *Tape) Perform(move Move, at int) (done int, err error) {
	if move.When != "" {
		if at, err = t.Find(move.When, at, nil); err != nil {
			return 0, err
		}
	}
	if err := t.rewind(max(at, 0)); err != nil {
		return 0, err
	}
	for !t.m.CanAct() {
		if !t.has(len(t.Stops)) {
			return 0, &act.Refusal{Reason: act.RunIsOver}
		}
	}
	if _, err := act.Prepare(t.m.VM, move.Statement); err != nil {
		return 0, err
	}
	script := t.m.Script
	script.Keep(t.m.ActsBegun())
	script.Acts = append(script.Acts, machine.Act{At: t.m.Now(), Statement: move.Statement})
	return t.search(actDone, 1, t.last())
}

// rewind has the machine stand at a stop. A run only goes forwards, so it may have to start again.
func (t *Tape) rewind(index int) error {
	if index < t.last() {
		t.Close()
		if err := t.start(t.Acts()); err != nil {
			return err
		}
	}
	t.has(index)
	return nil
}

// Moves returns the run's acts as moves, from the Outset.
func (t *Tape) Moves() (moves []Move) {
	after := Outset
	for _, a := range t.Acts() {
		at, move := max(after, 0), Move{Statement: a.Statement}
		for t.has(at+1) && t.Stops[at+1].Moment <= a.At {
			at++
		}
		if at > max(after, 0) {
			move.When = t.phraseFor(at, after)
		}
		moves = append(moves, move)
		var err error
		if after, err = t.search(actDone, 1, at); err != nil {
			break
		}
	}
	return moves
}
