package graph

import (
	"cmp"
	"math"
	"slices"

	"heaplab/sim/order"
)

// carefulUpTo is the most nodes for which arrows go round things, and labels look for room.
const carefulUpTo = 60

// A side is one of a node's four.
type side int

const (
	right side = iota
	left
	top
	bottom
)

// A fixing is where one end of an arrow meets a node.
type fixing struct {
	at      *point
	towards float64 // where along the side its other end lies
}

type wall struct {
	*node
	side side
}

// route gives every slot its port, and its arrow if it has one. The arrows on one side of a node
// are spaced along it in the order of their other ends, so that they do not cross there.
func (s *sheet) route(m *model, shows func(*slot) bool) {
	taken := map[cell]bool{}
	for _, n := range m.nodes {
		taken[n.cell] = true
	}
	slots := slices.Concat(m.slots, m.step.cuts)
	walls, sides := map[wall][]fixing{}, map[*slot][2]side{}
	for i, e := range slots {
		e.curve, sides[e] = nil, s.sidesOf(e, taken)
		// A field that has just been cut shares the port of its trace.
		if e.holder == nil || m.step.cutOf(e) == nil && shows(e) {
			fix(walls, e, sides[e], i)
		}
	}
	for w, fixings := range walls {
		w.spread(fixings)
	}
	for i, e := range slots {
		if e.was != nil {
			e.was.port = e.port
		}
		if e.target != nil && (e.holder != nil || e.pill.W > 0) {
			e.curve = s.clearest(m, e, s.waysFor(e, sides[e], i))
		}
	}
}

func (s *sheet) sidesOf(e *slot, taken map[cell]bool) [2]side {
	if e.holder == nil || e.target == nil || e.target.cell.col > e.holder.cell.col {
		return [2]side{right, left}
	}
	from, to := e.holder.cell, e.target.cell
	if to.col < from.col {
		return [2]side{left, right}
	}
	const shortest = 22
	neighbours := abs(from.row-to.row) == 1 && s.box.H >= legible
	blocked := from == to || neighbours && (s.gap().H < shortest || e.isMutual())
	for row := min(from.row, to.row) + 1; row < max(from.row, to.row); row++ {
		blocked = blocked || taken[cell{to.col, row}]
	}
	switch {
	case blocked && from.row > to.row && e.isMutual():
		return [2]side{left, left} // so that the two arrows make a ring
	case blocked:
		return [2]side{right, right}
	case from.row < to.row:
		return [2]side{bottom, top}
	}
	return [2]side{top, bottom}
}

// isMutual reports whether the object that a field refers to refers back.
func (s *slot) isMutual() bool {
	return s.holder != nil && slices.ContainsFunc(s.target.slots, func(back *slot) bool { return back.target == s.holder })
}

func fix(walls map[wall][]fixing, e *slot, sides [2]side, serial int) {
	add := func(n *node, on side, at *point, towards point) {
		f := fixing{at, towards.Y}
		if on >= top {
			f.towards = 0
		} else if dy := towards.Y - n.Centre().Y; sides[0] == sides[1] && dy != 0 {
			// Arcs nest: the shorter one is inside, nearer to the corner.
			f.towards = math.Copysign(1e6-math.Abs(dy)-float64(serial)/1000, dy)
		}
		walls[wall{n, on}] = append(walls[wall{n, on}], f)
	}
	switch {
	case e.holder == nil:
		if e.was != nil {
			e.pill = e.was.pill
		}
		if e.port = xy(e.pill.Right(), e.pill.Centre().Y); e.target != nil && e.pill.W > 0 {
			add(e.target, left, &e.head, e.port)
		}
	case e.target != nil:
		add(e.holder, sides[0], &e.port, e.target.Centre())
		add(e.target, sides[1], &e.head, e.holder.Centre())
	default:
		add(e.holder, right, &e.port, xy(0, e.holder.Centre().Y+1))
	}
}

func (w wall) spread(fixings []fixing) {
	order.Sort(fixings, func(a, b fixing) int { return cmp.Compare(a.towards, b.towards) })
	count, centre := float64(len(fixings)), w.Centre()
	for i, f := range fixings {
		offset := float64(i) - (count-1)/2
		along, down := offset*min(w.W/(count+1), 30), offset*min(w.H/(count+0.3), 18)
		*f.at = [...]point{
			right: xy(w.Right(), centre.Y+down), left: xy(w.X, centre.Y+down),
			top: xy(centre.X+along, w.Y), bottom: xy(centre.X+along, w.Bottom()),
		}[w.side]
	}
}

// waysFor returns the curves that an arrow might take, the plainest first.
func (s *sheet) waysFor(e *slot, sides [2]side, serial int) []curve {
	from, to, gap := e.port, e.head, s.gap()
	switch {
	case sides[0] >= top:
		return []curve{straight(from, to)}
	case e.holder == e.target:
		out, flare := min(from.X+min(gap.W*0.8, 44), s.world.Right()+4), min(gap.H, 14)
		return []curve{{from, xy(out, from.Y-flare), xy(out, to.Y+flare*0.6), to}}
	case sides[0] == sides[1]:
		home, bulge := s.rectOf(e.target.cell), 16+0.36*math.Abs(to.Y-from.Y)
		out := min(home.Right()+min(gap.W*1.1, bulge), s.world.Right()+4)
		if sides[0] == left {
			out = home.X - min(gap.W*0.6, bulge)
		}
		return []curve{{from, xy(out, from.Y), xy(out, to.Y), to}}
	}
	ways := []curve{through(from, to)}
	if math.Abs(to.X-from.X) < s.pitch.W {
		return ways
	}
	bend, home := math.Copysign(gap.W*0.9, to.X-from.X), s.rectOf(e.target.cell)
	early, late := from.X+bend, to.X-bend
	if e.holder == nil {
		early = from.X + 0.6*bend
	}
	ways = append(ways, through(from, xy(late, from.Y), to), through(from, xy(early, to.Y), to))
	// Between the rows, arrows keep to lanes so that they can be told apart.
	lane := float64(serial%3-1) * min(gap.H/4, 4)
	gutters := []float64{home.Y - gap.H/2, home.Bottom() + gap.H/2}
	fromBelow := from.Y > to.Y
	if e.holder != nil && e.holder.cell.row == e.target.cell.row {
		fromBelow = from.Y >= e.holder.Centre().Y
	}
	if fromBelow || e.target.cell.row == 0 {
		slices.Reverse(gutters)
	}
	for _, y := range gutters {
		ways = append(ways, through(from, xy(early, y+lane), xy(late, y+lane), to))
	}
	return ways
}

// clearest returns the first of the ways that run into the fewest nodes.
func (s *sheet) clearest(m *model, e *slot, ways []curve) curve {
	if len(ways) == 1 || len(m.nodes) > carefulUpTo {
		return ways[0]
	}
	best, fewest, margin := ways[0], impossible, min(4, s.gap().H/6)
	for _, way := range ways {
		path, hits := way.trace(), 0
		for _, n := range m.nodes {
			if n != e.holder && n != e.target && path.passes(grown(n.Rect, margin)) {
				hits++
			}
		}
		if hits == 0 {
			return way
		} else if hits < fewest {
			best, fewest = way, hits
		}
	}
	return best
}
