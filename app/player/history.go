package player

import (
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A History is what has happened to one object, as far as the run has been shown. After going
// back it keeps the entries that are still to come, so that they can be returned to.
type History = timeline.Biography

// Inspect has Tick find out the history of an object in the run in focus. Zero is no object.
func (p *Player) Inspect(object event.ID) {
	if object != p.history.Object {
		p.history = History{Object: object}
	}
}

// History returns what is known so far of the object that is inspected.
func (p *Player) History() History { return p.history }

// research takes what the timeline has found out, and reports whether there is more to come.
func (p *Player) research() (more bool) {
	if p.history.Object == 0 || p.Busy() {
		return false
	}
	known, found := p.history.Entries, p.track().Biography(p.history.Object)
	if len(known) > 0 && known[len(known)-1].Moment > p.Scene().Moment {
		found.Entries = known
	}
	p.history = found
	return !found.Complete
}
