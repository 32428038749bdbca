package graph

import (
	"cmp"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/event"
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
