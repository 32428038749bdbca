package picture

import (
	"math"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// port is a point on the edge of a piece that faces the roots, a share of the way along it.
func (p *piece) port(along float64) Point {
	// On a wide box, arrows keep near the middle.
	x := p.column.Centre().X + (along-0.5)*min(p.column.W, 90)
	if p.tray.above {
		return Point{x, p.column.Bottom()}
	}
	return Point{x, p.column.Y}
}

// sweep is a curve that leaves one point and reaches another vertically.
func sweep(from, to Point) []Point {
	return []Point{from, {from.X, mix(from.Y, to.Y, 0.55)}, {to.X, mix(from.Y, to.Y, 0.25)}, to}
}

// route joins two ports: across the band, or by an arch if they are on the same side of it.
func (d *drafting) route(from, to Point, depth float64) []Point {
	middle := d.band.Centre().Y
	if (from.Y < middle) != (to.Y < middle) || math.Abs(from.Y-to.Y) > trayPadding {
		return sweep(from, to)
	}
	rise := math.Copysign(min(depth*(12+math.Abs(to.X-from.X)/9), 1.3*(d.reach+trayPadding-3)), middle-from.Y)
	lean := (to.X - from.X) / 12
	return []Point{from, {from.X + lean, from.Y + rise}, {to.X - lean, to.Y + rise}, to}
}

// drawMove shows where this step's object came from.
func (d *drafting) drawMove() {
	move := d.step.move
	if move == nil {
		return
	}
	subject := d.step.subjects[0]
	from, to := d.pieceAt(move.FromAddr), d.pieceAt(subject.Addr)
	if to == nil {
		return
	}
	var start Point
	for _, t := range d.trays {
		if t.Name == move.From {
			// What is slid leaves nothing behind, and may even cover its own old address.
			start = (&piece{tray: t, column: t.free}).port(0)
		}
	}
	if from == to {
		start = to.port(1)
	} else if from != nil {
		start = from.port(0.75)
	}
	d.add(Shape{
		Key: "move " + ObjectKey(subject.ID), Form: Arrow, Look: Look{Stroke: ActiveEdge, Weight: 2, Dashed: true},
		Points: d.route(start, to.port(0.25), 1.5),
	})
}

// drawLinks draws the references between objects. If there are too many to follow, it keeps
// to those of the selected object.
func (d *drafting) drawLinks() {
	const most = 16
	shown := map[event.ID]*piece{}
	for _, p := range d.pieces {
		if p.Kind == inspect.Single {
			shown[p.Object.ID], shown[p.object().ID] = p, p
		}
	}
	var all, chosen []Shape
	drawn := map[Key]bool{}
	for _, from := range d.pieces {
		for _, link := range from.links() {
			to := shown[link.Target]
			if to == nil || to == from || drawn[from.key+to.key] {
				continue
			}
			drawn[from.key+to.key] = true
			arrow := d.link(from, to)
			if from.target().Key == d.Selected || to.target().Key == d.Selected {
				arrow.Stroke, arrow.Weight = Text, 1.8
				chosen = append(chosen, arrow)
			} else if from.column == from.Rect || from.column != to.column {
				all = append(all, arrow)
			}
		}
	}
	if len(all) <= most {
		d.add(all...)
	}
	d.add(chosen...)
}

func (p *piece) links() (links []inspect.Link) {
	if p.Kind == inspect.Single {
		for _, block := range p.blocks {
			links = append(links, block.Object.Links...)
		}
	}
	return links
}

func (d *drafting) link(from, to *piece) Shape {
	look := Look{Stroke: LiveEdge, Weight: 1.1}
	if d.deadShare(from) == 1 {
		look.Stroke = GarbageEdge
	}
	// The two arrows of a cycle nest, one inside the other.
	leaves, arrives, depth := 0.8, 0.2, 1.0
	if to.X <= from.X {
		leaves, arrives, depth = 0.35, 0.65, 1.4
	}
	return Shape{Key: "link " + from.key + " " + to.key, Form: Arrow, Look: look, Points: d.route(from.port(leaves), to.port(arrives), depth)}
}
