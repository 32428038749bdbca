package picture

import (
	"math"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// port is a point on the top or bottom edge of a piece's column, a share of the way along it.
func (p *piece) port(along float64, bottom bool) Point {
	// On a wide box, arrows keep near the middle.
	x := p.column.Centre().X + (along-0.5)*min(p.column.W, 90)
	if bottom {
		return Point{x, p.column.Bottom()}
	}
	return Point{x, p.column.Y}
}

// socket is where a root's arrow arrives. The chips of a stack each have their own, from left to right.
func (p *piece) socket() Point {
	return p.port(0.15+0.7*(p.Centre().Y-p.column.Y)/max(p.column.H, 1), p.tray.above)
}

// sweep is a curve that leaves one point and reaches another vertically.
func sweep(from, to Point) []Point {
	return []Point{from, {from.X, mix(from.Y, to.Y, 0.55)}, {to.X, mix(from.Y, to.Y, 0.25)}, to}
}

// route leads from one piece to another: straight across from row to row, or else by an arch on the side of the roots.
func (d *drafting) route(from, to *piece, leaves, arrives, depth float64) []Point {
	if from.tray.Y != to.tray.Y {
		down := from.tray.Y < to.tray.Y
		return d.across(from.port(leaves, down), to.port(arrives, !down))
	}
	start, end := from.port(leaves, from.tray.above), to.port(arrives, to.tray.above)
	rise := min(depth*(12+math.Abs(end.X-start.X)/9), 1.3*(d.reach+1), d.H-start.Y)
	if !from.tray.above {
		rise = -rise
	}
	lean := (end.X - start.X) / 12
	return []Point{start, {start.X + lean, start.Y + rise}, {end.X - lean, end.Y + rise}, end}
}

// across leads from one row to another. If it would run into a root, it takes the nearest gap between them.
func (d *drafting) across(from, to Point) []Point {
	direct, band := sweep(from, to), d.bands[0]
	blocked := func(p Point) bool {
		return slices.ContainsFunc(d.labels, func(label Rect) bool { return label.Distance(p) < pillGap/2-0.5 })
	}
	hit := slices.IndexFunc(Along(direct), func(p Point) bool { return p.Y >= band.Y && p.Y <= band.Bottom() && blocked(p) })
	if hit < 0 {
		return direct
	}
	wish, gate := Along(direct)[hit].X, math.Inf(1)
	for _, label := range d.labels {
		for _, x := range []float64{label.X - pillGap/2, label.Right() + pillGap/2} {
			if math.Abs(x-wish) < math.Abs(gate-wish) && !blocked(Point{x, band.Centre().Y}) {
				gate = x
			}
		}
	}
	in, out := Point{gate, band.Y}, Point{gate, band.Bottom()}
	if from.Y > to.Y {
		in, out = out, in
	}
	return slices.Concat(sweep(from, in), sweep(in, out)[1:], sweep(out, to)[1:])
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
	leaves := 0.8
	switch from {
	case to: // it has slid by less than its own size
		leaves = 1
	case nil: // nothing is left where it was
		t := d.tray(move.From)
		if t == nil {
			return
		}
		from, leaves = &piece{tray: t, column: t.free}, 0
	}
	d.add(Shape{
		Key: "move " + ObjectKey(subject.ID), Form: Arrow, Look: Look{Stroke: ActiveEdge, Weight: 2, Dash: Dashed},
		Points: d.route(from, to, leaves, 0.2, 1.5),
	})
}

// drawLinks draws the references between objects. It leaves out the wide fans of arrays and
// lists, those that would cross a row (but for those from a dirty card), and all if there are too many to follow,
// but never those of the selected object.
func (d *drafting) drawLinks() {
	const widestFan = 8
	most := 24
	if len(d.bands) > 1 { // with three rows, arrows cross the captions
		most = 6
	}
	shown := map[event.ID]*piece{}
	for _, p := range d.pieces {
		if p.Kind == inspect.Single {
			shown[p.Object.ID], shown[p.object().ID] = p, p
		}
	}
	var ordinary, chosen []Shape
	drawn := map[[2]*piece]bool{}
	for _, from := range d.pieces {
		links := from.links()
		for _, link := range links {
			to := shown[link.Target]
			if link.StaleAddr != 0 {
				to = d.pieceAt(link.StaleAddr)
			}
			if to == nil || to == from && link.Target != from.object().ID || drawn[[2]*piece{from, to}] {
				continue
			}
			drawn[[2]*piece{from, to}] = true
			if d.selected(from) || d.selected(to) {
				arrow := d.link(from, to, link.Strength)
				arrow.Stroke, arrow.Weight = Text, 1.6
				chosen = append(chosen, arrow)
			} else if inOneStack := from.column != from.Rect && from.column == to.column; len(links) <= widestFan && !inOneStack && (from.Object.Dirty || !d.isRowBetween(from, to)) {
				ordinary = append(ordinary, d.link(from, to, link.Strength))
			}
		}
	}
	if len(ordinary) <= most {
		d.add(ordinary...)
	}
	d.add(chosen...)
}

// isRowBetween reports whether an arrow from one piece to another would have to cross a row of spaces.
func (d *drafting) isRowBetween(from, to *piece) bool {
	top, bottom := min(from.tray.Y, to.tray.Y), max(from.tray.Y, to.tray.Y)
	return slices.ContainsFunc(d.trays, func(t *tray) bool { return top < t.Y && t.Y < bottom })
}

func (d *drafting) selected(p *piece) bool { return d.Selected != "" && p.target().Key == d.Selected }

func (p *piece) links() (links []inspect.Link) {
	for _, block := range p.blocks {
		if p.Kind == inspect.Single && block.Kind == inspect.Single {
			links = append(links, block.Object.Links...)
		}
	}
	return links
}

func (d *drafting) link(from, to *piece, strength event.Strength) Shape {
	look := Look{Stroke: LiveEdge, Weight: 1.1, Dash: DashOf(strength)}
	d.keyed[strongEntry+legendEntry(strength)] = strength != event.Strong
	if d.deadShare(from) == 1 {
		look.Stroke = GarbageEdge
	}
	// The two arrows of a cycle nest, one inside the other.
	leaves, arrives, depth := 0.85, 0.15, 1.0
	if to == from {
		leaves, arrives, depth = 0.95, 0.65, 1.3
	} else if to.X <= from.X {
		leaves, arrives, depth = 0.3, 0.66, 1.4
	}
	return Shape{Key: "link " + from.key + " " + to.key, Form: Arrow, Look: look, Points: d.route(from, to, leaves, arrives, depth)}
}
