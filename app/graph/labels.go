package graph

import (
	"cmp"
	"math"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/order"
)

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
	order.Sort(slots, func(a, b *slot) int { return cmp.Compare(rank(a), rank(b)) })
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
	shown := cmp.Or(d.step.cutOf(s), s).curve
	if shown == nil {
		font.Size = min(font.Size, 10.5)
	}
	label := picture.Label{Lines: []picture.Words{font.Shortened(max(d.pitch.W/2, 50), name)}}
	if shown == nil {
		d.write(s.key+" label", label, beside(s, label.Size()), false)
	} else {
		d.write(s.key+" label", label, along(shown, label.Size(), s.holder != nil && s.port.Y > s.holder.Centre().Y), s.target != nil)
	}
}

// beside returns places for words to the right of a port. Those of a node fan out, since words are taller than ports.
func beside(s *slot, size picture.Size) (spots []picture.Rect) {
	y := s.port.Y
	if s.holder != nil {
		y += (y - s.holder.Centre().Y) * 0.3
	}
	for _, dy := range []float64{0, size.H * 0.6, -size.H * 0.6} {
		spots = append(spots, around(xy(s.port.X+6+size.W/2, y+dy), size.W, size.H))
	}
	return spots
}

// along returns places for words next to a curve, and last, on it. Of two arrows side by side, the lower has its words below.
func along(c curve, size picture.Size, lower bool) (spots []picture.Rect) {
	points := c.trace().points
	for _, share := range []float64{0.5, 0.35, 0.65, 0.2} {
		at := c.at(share)
		high, low := at.Y, at.Y
		for _, p := range points {
			if math.Abs(p.X-at.X) <= size.W/2+3 {
				high, low = min(high, p.Y), max(low, p.Y)
			}
		}
		centres := []point{xy(at.X+size.W/2+4, at.Y), xy(at.X-size.W/2-4, at.Y)}
		if at.X < min(c.at(0).X, c.at(1).X) { // outside its bend, away from the nodes that it joins
			slices.Reverse(centres)
		}
		if first, second := xy(at.X, high-size.H/2-2), xy(at.X, low+size.H/2+2); low-high < size.H && lower {
			centres = append([]point{second, first}, centres...)
		} else if low-high < size.H {
			centres = append([]point{first, second}, centres...)
		}
		for _, centre := range centres {
			spots = append(spots, around(centre, size.W, size.H))
		}
	}
	middle := c.at(0.5)
	for _, dy := range []float64{-1, 1} { // clear of a cross
		spots = append(spots, around(xy(middle.X, middle.Y+dy*(11+size.H/2)), size.W, size.H))
	}
	return append(spots, around(c.at(0.35), size.W, size.H), around(c.at(0.65), size.W, size.H), around(c.at(0.5), size.W, size.H))
}

// write puts a label in the first spot that is clear. If there is none, one that insists may cover a single line.
func (d *draft) write(key picture.Key, label picture.Label, spots []picture.Rect, insists bool) {
	var covering *picture.Shape
	for _, spot := range spots {
		switch crossed := d.obstacles(spot); {
		case crossed == 0:
			d.put(picture.Shape{Key: key, Rect: spot, Label: label})
			return
		case crossed == 1 && insists:
			covering = &picture.Shape{Key: key, Rect: spot, Label: label, Look: picture.Look{Fill: picture.Paper, Radius: 4}}
		}
	}
	if covering != nil {
		d.put(*covering)
	}
}

// obstacles counts the lines that pass through a spot, if words could go there at all.
func (d *draft) obstacles(spot picture.Rect) (count int) {
	if spot.X < 0 || spot.Right() > d.W || spot.Y < d.view.Y-4 || spot.Bottom() > d.footer.Y ||
		slices.ContainsFunc(d.written, func(r picture.Rect) bool { return overlap(r, spot) }) {
		return impossible
	}
	for _, line := range d.lines {
		if line.passes(spot) {
			count++
		}
	}
	return count
}
