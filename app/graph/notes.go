package graph

import (
	"cmp"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/gc"
	"heaplab/sim/order"
)

// drawNotes explains each surprising state once, beside the object that matters most of those that are in it.
func (d *draft) drawNotes() {
	nodes := slices.Clone(d.nodes)
	urgent := func(n *node) int {
		if n.key == d.Selected || d.step.nodes[n] {
			return 0
		}
		return 1
	}
	order.Sort(nodes, func(a, b *node) int { return urgent(a) - urgent(b) })
	told := map[string]bool{"": true}
	for _, n := range nodes {
		if state := d.stateOf(n); !told[state.note] && overlap(n.Rect, d.view) {
			told[state.note] = d.drawNote(n, state)
		}
	}
	// What a box does not say for itself is worth the legend's place.
	for _, n := range slices.Backward(nodes) {
		if state := d.stateOf(n); !told[state.note] && n.Colour != gc.NoColour {
			d.footnote = []string{d.say("{1} {2}", "{1}{2}", state.note, state.upshot), d.say("{1}: {2}", "{1}：{2}", d.title(n), state.upshot)}
		}
	}
}

func (d *draft) drawNote(n *node, state state) bool {
	font := picture.Font{Size: max(10, d.font-1.5), Ink: picture.Note}
	bold := font
	bold.Bold = true
	label := picture.Label{Lines: []picture.Words{{Text: state.note, Font: bold}, {Text: state.upshot, Font: font}}, Align: picture.Left}
	for _, spot := range d.spotsAround(n.Rect, label.Size()) {
		misleads := func(other *node) bool { return other.Distance(spot.Centre()) < n.Distance(spot.Centre())-10 }
		if d.obstacles(grown(spot, 2)) > 0 || slices.ContainsFunc(d.nodes, misleads) {
			continue
		}
		from := nearest(spot, n.Centre())
		leader := straight(from, nearest(grown(n.Rect, 3), from))
		if path := leader.trace(); slices.ContainsFunc(d.nodes, func(other *node) bool { return other != n && path.passes(other.Rect) }) {
			continue
		}
		d.put(picture.Shape{Key: n.key + " note", Rect: spot, Label: label})
		if from.Y != n.Centre().Y && n.Distance(from) > 10 { // it is neither in line with the node nor next to it
			d.add(picture.Shape{Key: n.key + " leader", Form: picture.Line, Look: picture.Look{Stroke: picture.ActiveEdge, Weight: 1}, Points: leader})
		}
		return true
	}
	return false
}

// spotsAround returns places for a note: those in line with a node, and then others, the nearest first.
func (d *draft) spotsAround(r picture.Rect, size picture.Size) (spots []picture.Rect) {
	lefts := []float64{r.Right() + 14, r.Right() + 36, min(r.Right()+80, d.W-size.W-3), r.X, r.Right() - size.W, r.Centre().X + 22}
	for _, y := range []float64{r.Centre().Y - size.H/2, r.Bottom() + 7, r.Y - 10 - size.H, r.Bottom() + 24} {
		for _, x := range lefts {
			spots = append(spots, picture.Rect{X: x, Y: y, W: size.W, H: size.H})
		}
	}
	order.Sort(spots[len(lefts):], func(a, b picture.Rect) int { return cmp.Compare(a.Distance(r.Centre()), b.Distance(r.Centre())) })
	return spots
}
