package graph

import (
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/inspect"
)

// A remnant is the outline that a freed object leaves, so that a collection's result is more than an absence.
type remnant struct {
	key   picture.Key
	title string
}

// remainsSince lists what has been freed while the board was watching. They last until
// a new object appears, or the run is taken back. In a crowd, nobody can tell who has gone.
func (m *model) remainsSince(before *model) []remnant {
	if before == nil || before.scene == nil || before.scene.Moment > m.scene.Moment || m.node[crowdKey] != nil || len(before.nodes) > smallGraph {
		return nil
	}
	var remains []remnant
	if !slices.ContainsFunc(m.nodes, func(n *node) bool { return before.node[n.key] == nil }) {
		remains = slices.DeleteFunc(slices.Clone(before.remains), func(r remnant) bool { return m.node[r.key] != nil })
	}
	for _, n := range before.nodes {
		if n.Object != nil && n.Origin == inspect.ByProgram && m.node[n.key] == nil {
			remains = append(remains, remnant{n.key, before.title(n)})
		}
	}
	return remains
}

// drawRemains leaves out an outline whose place is needed for a node or an arrow. It has its object's key, so the one turns into the other.
func (d *draft) drawRemains() {
	for _, r := range d.remains {
		at, placed := d.places.cells[r.key]
		box := d.rectOf(at)
		if !placed || box.H < legible || slices.ContainsFunc(d.written, func(other picture.Rect) bool { return overlap(other, box) }) ||
			slices.ContainsFunc(d.lines, func(line trace) bool { return line.passes(box) }) {
			continue
		}
		name := picture.Font{Size: d.font, Ink: picture.Muted}.Shortened(box.W-6, r.title)
		d.put(picture.Shape{
			Key: r.key, Rect: box, Look: picture.Look{Stroke: picture.GarbageEdge, Weight: 1, Dash: "2 4", Radius: 6},
			Label: picture.LabelOf(box.H, name, d.small(picture.Muted).First(box.W-6, d.say("freed", "已回收"))),
		})
	}
}
