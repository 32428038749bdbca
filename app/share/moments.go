package share

import (
	"errors"

	"heaplab/lessons/anchor"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// A Place is what a link says of one run, in this release's steps.
type Place struct {
	Acts []machine.Act
	At   event.Moment // Never for the end
}

// Mark writes the runs' places into a link. That takes playing them; breathe is as for anchor.Wind.
func (l Link) Mark(places []Place, breathe func() bool) error {
	for i, place := range places[:min(len(places), len(l.Runs))] {
		reel, err := anchor.Wind(l.ProgramOf(i), breathe)
		if err != nil {
			return err
		}
		l.Runs[i].Acts, l.Runs[i].At = reel.Moves(place.Acts), reel.Phrase(place.Acts, place.At)
	}
	return nil
}

// Places is the inverse of Mark. With an error come the nearest places that could be found.
// A program that does not start has no places to find, and that is no fault of the link's.
func (l Link) Places(breathe func() bool) (places []Place, err error) {
	places = make([]Place, len(l.Runs))
	made := len(l.Runs[0].Acts)
	for i, run := range l.Runs {
		if run.At == "" && len(run.Acts) == 0 {
			made = 0
			continue
		}
		reel, unfit := anchor.Wind(l.ProgramOf(i), breathe)
		if unfit != nil {
			return make([]Place, len(l.Runs)), nil //nolint:nilerr // the bench tells why it does not start
		}
		var refused, lost error
		if places[i].Acts, refused = reel.Acts(run.Acts); run.At != "" {
			places[i].At, lost = reel.Find(places[i].Acts, run.At)
		}
		if made = min(made, len(places[i].Acts)); refused != nil {
			lost = nil // it follows from the other
		}
		err = errors.Join(err, refused, lost)
	}
	for i := range places {
		places[i].Acts = places[i].Acts[:made] // runs side by side have the same acts
	}
	return places, err
}
