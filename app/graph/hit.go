package graph

import "heaplab/app/picture"

// reach is how far a fingertip may be from what it means.
const reach = 22

// A hit is what lies under a pointer.
type hit struct {
	part part
	key  picture.Key
}

type part int

const (
	background part = iota
	body            // of a node
	handle          // of a slot: its variable, its port, or any of its arrow
	cutButton
)

const buttonRadius = 10

// button returns the middle of an arrow, as far as there is room for a cross there.
func (s *sheet) button(e *slot) point {
	return nearest(grown(s.world, 6-buttonRadius), e.curve.at(0.5))
}

// shows reports whether there is anything to see of a slot. A null field is shown only where it could be put to use.
func (b *Board) shows(s *slot) bool {
	switch {
	case s.holder == nil:
		return s.pill.W > 0
	case s.target != nil || s.key == b.Selected || b.model.step.cutOf(s) != nil:
		return true
	}
	return b.Editable && !b.model.isDead(s.holder) && b.sheet.box.H >= legible
}

// cuttable returns the selected slot if it shows a cut button, or nil. An arrow that
// is only under the mouse shows none, or the click meant to select it would cut it.
func (b *Board) cuttable() *slot {
	m := b.current()
	s := m.slot[b.Selected]
	if !b.Editable || b.aim() != nil || s == nil || s.curve == nil {
		return nil
	}
	if _, refusal := m.cut(s); refusal != nil {
		return nil
	}
	return s
}

// hitAt returns the nearest thing within reach. Small things count as a little nearer than they are, or a node would take its ports' presses.
func (b *Board) hitAt(at point) (found hit) {
	least := float64(reach)
	consider := func(part part, key picture.Key, distance float64) {
		if distance < least {
			found, least = hit{part, key}, distance
		}
	}
	m := b.current()
	for _, n := range m.nodes {
		consider(body, n.key, n.Distance(at)*1.5)
	}
	favour := min(8, b.sheet.box.H/5)
	for _, s := range m.slots {
		if !b.shows(s) {
			continue
		} else if s.holder == nil {
			consider(handle, s.key, s.pill.Distance(at)-1)
		}
		consider(handle, s.key, distance(s.port, at)-favour)
		if s.curve != nil {
			consider(handle, s.key, min(distance(s.head, at)-favour/2, s.curve.trace().distance(at)+4))
		}
	}
	if s := b.cuttable(); s != nil {
		if away := distance(b.sheet.button(s), at); away <= 11 || away <= 18 && found.part != body && least > 4 {
			return hit{cutButton, s.key}
		}
	}
	return found
}

// nodeAt returns the node that a reference would be dropped on, or nil.
func (b *Board) nodeAt(at point) (found *node) {
	least := 14.0
	for _, n := range b.current().nodes {
		if away := n.Distance(at); away < least {
			found, least = n, away
		}
	}
	return found
}
