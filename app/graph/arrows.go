package graph

import (
	"heaplab/app/picture"
	"heaplab/sim/event"
)

// isPlumbing reports whether a slot is one that the JDK keeps for itself, such as a Reference's queue.
func (s *slot) isPlumbing() bool {
	return s.holder != nil && s.holder.Reference != event.Strong && s.strength == event.Strong && !s.indirect && !s.field.Assignable
}

func (d *draft) lookOf(s *slot) picture.Look {
	look := picture.Look{Stroke: picture.Muted, Weight: 1.4, Dash: picture.DashOf(s.strength)}
	switch {
	case s.key == d.Selected || d.path[s]:
		look.Stroke, look.Weight = picture.LiveEdge, 2.3
		d.keyed[pathEntry] = d.keyed[pathEntry] || d.path[s]
	case d.step.slots[s]:
		look.Stroke, look.Weight, d.keyed[stepEntry] = picture.ActiveEdge, 2.3, true
	case s.key == d.hand.hover.key:
		look.Stroke, look.Weight = picture.Text, 1.9
	case s.holder != nil && d.isDead(s.holder), s.isPlumbing():
		look.Stroke, look.Weight = picture.GarbageEdge, 1.1
	case d.box.H < legible:
		look.Weight = 0.8
	}
	return look
}

func (d *draft) drawArrow(s *slot) {
	if s.curve == nil {
		return
	}
	arrow := picture.Shape{Key: s.key + " arrow", Form: picture.Arrow, Look: d.lookOf(s), Points: s.curve}
	if d.aim != nil {
		arrow.Fade = 0.6
	}
	d.add(arrow)
	if len(d.nodes) <= carefulUpTo {
		d.lines = append(d.lines, s.curve.trace())
	}
	d.keyed[strongEntry+legendEntry(s.strength)] = true
	if s.indirect {
		bead := picture.Look{Fill: picture.Paper, Stroke: arrow.Stroke, Weight: 1.2}
		d.put(picture.Shape{Key: s.key + " bead", Rect: around(s.curve.at(0.5), 6, 6), Look: bead, Fade: arrow.Fade})
		d.keyed[indirectEntry] = true
	}
}

// drawCut shows where a reference was until this step.
func (d *draft) drawCut(s *slot) {
	if s.curve == nil {
		return
	}
	d.add(picture.Shape{Key: s.key, Form: picture.Arrow, Look: picture.Look{Stroke: picture.ActiveEdge, Weight: 1.8, Dash: "2 5"}, Points: s.curve})
	d.lines = append(d.lines, s.curve.trace())
	d.drawCross(s.key, d.button(s), min(8, d.box.H/4), picture.Paper, picture.ActiveEdge)
}

func (d *draft) drawCross(key picture.Key, at point, radius float64, fill, ink picture.Ink) {
	arm, stroke := radius*0.42, picture.Look{Stroke: ink, Weight: 1.7}
	d.put(picture.Shape{Key: key + " disc", Rect: around(at, 2*radius, 2*radius), Look: picture.Look{Fill: fill, Stroke: ink, Weight: 1.4, Radius: radius}})
	d.add(
		picture.Shape{Key: key + " \\", Form: picture.Line, Look: stroke, Points: []point{xy(at.X-arm, at.Y-arm), xy(at.X+arm, at.Y+arm)}},
		picture.Shape{Key: key + " /", Form: picture.Line, Look: stroke, Points: []point{xy(at.X-arm, at.Y+arm), xy(at.X+arm, at.Y-arm)}},
	)
}

// drawPort marks where a reference starts: with a dot that can be dragged, or a ring if it is null.
func (d *draft) drawPort(s *slot) {
	if !d.shows(s) || s.target != nil && (!d.Editable || !s.isAssignable() || s.holder != nil && (d.box.H < legible || d.isDead(s.holder))) {
		return
	}
	look, radius := d.lookOf(s), 3.2
	if look.Fill, look.Dash = look.Stroke, ""; s.target == nil {
		look.Fill, radius, d.keyed[nullEntry] = picture.Paper, 3.8, true
	}
	if s.key == d.Selected || s.key == d.hand.hover.key {
		radius = 5
	}
	look.Radius = radius
	d.add(picture.Shape{Key: s.key + " port", Rect: around(s.port, 2*radius, 2*radius), Look: look})
}

func (d *draft) drawCutButton() {
	if s := d.cuttable(); s != nil {
		d.drawCross(s.key+" button", d.button(s), buttonRadius, picture.Alarm, picture.Paper)
	}
}
