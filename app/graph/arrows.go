package graph

import (
	"cmp"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/gc"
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
	d.drawCross(s.key, s.curve.at(0.45), min(8, d.box.H/4), picture.Paper, picture.ActiveEdge)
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

func (d *draft) drawCutButtons() {
	for _, s := range d.cuttable() {
		d.drawCross(s.key+" button", s.button(), 10, picture.Alarm, picture.Paper)
	}
}

// drawLabels writes as much as there is room for, the most telling first.
func (d *draft) drawLabels() {
	slots := slices.DeleteFunc(slices.Clone(d.slots), func(s *slot) bool { return !d.shows(s) || !contains(d.view, s.port) })
	rank := func(s *slot) int {
		switch {
		case s.key == d.Selected || s.key == d.hand.hover.key:
			return 0
		case s.strength != event.Strong:
			return 1
		case s.target != nil && !s.isPlumbing():
			return 2
		}
		return 3
	}
	slices.SortStableFunc(slots, func(a, b *slot) int { return cmp.Compare(rank(a), rank(b)) })
	minor := slices.IndexFunc(slots, func(s *slot) bool { return rank(s) == 3 })
	if minor < 0 {
		minor = len(slots)
	}
	for _, s := range slots[:minor] {
		d.label(s)
	}
	d.drawNotes()
	for _, s := range slots[minor:] {
		d.label(s)
	}
}

func (d *draft) label(s *slot) {
	font, name := d.small(picture.Muted), s.name
	switch {
	case s.strength != event.Strong:
		font.Bold, name = true, picture.StrengthName(d.lang, s.strength)
	case s.holder == nil && s.target == nil && s.pill.W > 0:
		name = "null"
	case s.holder == nil || s.indirect:
		return
	}
	if s.key == d.Selected {
		font.Ink = picture.Text
	}
	label := picture.Label{Lines: []picture.Words{font.Shortened(max(d.pitch.W/2, 50), name)}}
	spots := beside(s.port, label.Size(), 6)
	if s.curve != nil {
		spots = along(s.curve, label.Size())
	} else if cut := d.step.cutOf(s); cut != nil && cut.curve != nil {
		spots = along(cut.curve, label.Size())
		for j := range spots {
			spots[j].Y -= 8 // clear of the cross
		}
	}
	d.write(s.key+" label", label, spots, s.target != nil)
}

// beside returns places for words to the right of a point.
func beside(at point, size picture.Size, gap float64) (spots []picture.Rect) {
	for _, dy := range []float64{0, size.H * 0.6, -size.H * 0.6} {
		spots = append(spots, around(xy(at.X+gap+size.W/2, at.Y+dy), size.W, size.H))
	}
	return spots
}

// along returns places for words next to a curve, and last, on it.
func along(c curve, size picture.Size) (spots []picture.Rect) {
	dx, dy := size.W/2+4, size.H/2+1.5
	if c[0].X > c[len(c)-1].X {
		dy = -dy // of a pair, the arrow that goes back is the lower
	}
	for _, share := range []float64{0.45, 0.3, 0.6, 0.18} {
		at := c.at(share)
		for _, offset := range []point{xy(0, -dy), xy(0, dy), xy(dx, 0), xy(-dx, 0)} {
			spots = append(spots, around(xy(at.X+offset.X, at.Y+offset.Y), size.W, size.H))
		}
	}
	return append(spots, around(c.at(0.45), size.W, size.H), around(c.at(0.3), size.W, size.H), around(c.at(0.6), size.W, size.H))
}

// write puts a label in the first spot that is clear. If there is none, one that insists may cover a single line.
func (d *draft) write(key picture.Key, label picture.Label, spots []picture.Rect, insists bool) bool {
	spots = slices.DeleteFunc(spots, func(spot picture.Rect) bool {
		return spot.X < 0 || spot.Right() > d.W || spot.Y < d.view.Y-4 || spot.Bottom() > d.footer.Y ||
			slices.ContainsFunc(d.written, func(r picture.Rect) bool { return overlap(r, spot) })
	})
	best, fewest := picture.Rect{}, impossible
	for _, spot := range spots {
		crossed := 0
		for _, line := range d.lines {
			if passes(line, spot) {
				crossed++
			}
		}
		if crossed == 0 {
			d.put(picture.Shape{Key: key, Rect: spot, Label: label})
			return true
		} else if crossed <= fewest {
			best, fewest = spot, crossed
		}
	}
	if insists && fewest == 1 {
		d.put(picture.Shape{Key: key, Rect: best, Label: label, Look: picture.Look{Fill: picture.Paper, Radius: 4}})
	}
	return insists && fewest == 1
}

// drawNotes explains each surprising state once, beside the object that matters most of those that are in it.
func (d *draft) drawNotes() {
	nodes := slices.Clone(d.nodes)
	urgent := func(n *node) int {
		if n.key == d.Selected || d.step.nodes[n] {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(nodes, func(a, b *node) int { return urgent(a) - urgent(b) })
	told := map[string]bool{"": true}
	for _, n := range nodes {
		state := d.stateOf(n)
		if told[state.note] || !overlap(n.Rect, d.view) {
			continue
		}
		if told[state.note] = d.drawNote(n, state); !told[state.note] && d.footnote == nil && (!n.Reachable || n.Colour != gc.NoColour) {
			d.footnote = []string{d.say("{1} {2}", "{1}{2}", state.note, state.upshot), state.upshot}
		}
	}
}

func (d *draft) drawNote(n *node, state state) bool {
	font := picture.Font{Size: max(10, d.font-1.5), Ink: picture.Note}
	bold := font
	bold.Bold = true
	label := picture.Label{Lines: []picture.Words{{Text: state.note, Font: bold}, {Text: state.upshot, Font: font}}, Align: picture.Left}
	size := label.Size()
	spots := beside(xy(n.Right(), n.Centre().Y), size, 14)
	spots = append(spots, beside(xy(n.Right(), n.Centre().Y), size, min(d.gap().W, d.W-n.Right()-size.W-2))...)
	for _, y := range []float64{n.Bottom() + 7, n.Y - 9 - size.H} {
		for _, x := range []float64{n.X, n.Centre().X + 22, n.Right() + 14, n.Right() - size.W, min(n.X, d.W-size.W-2)} {
			spots = append(spots, picture.Rect{X: x, Y: y, W: size.W, H: size.H})
		}
	}
	return d.write(n.key+" note", label, spots, false)
}
