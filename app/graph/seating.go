package graph

import "math/rand/v2"

// A seating finds cells for the nodes that have none. Each takes the best cell that is free, and in
// a small graph they then try changing places. The arithmetic is whole numbers, so it is the same everywhere.
type seating struct {
	*model
	*places
	width, height int
	bounds        grid // of the cells that may be tried
	fresh         []*node
	taken         map[cell]*node
	haunted       map[cell]bool // by a node that has gone
	edges         []*slot
	first         bool // nothing has been placed before
}

// The prices of what makes a graph hard to read.
const (
	perColumn, perRow = 10, 6
	backwards         = 40
	upright           = 18
	throughNode       = 34
	roundNode         = 12 // in one column, by an arc
	crossing          = 22
	outOfOrder        = 4
	outOfGroup        = 20
	haunting          = 24
)

const smallGraph = 24

func newSeating(m *model, p *places, width, height int) *seating {
	s := &seating{model: m, places: p, width: width, height: height, taken: map[cell]*node{}, haunted: map[cell]bool{}, first: len(p.cells) == 0}
	for _, c := range p.cells {
		s.haunted[c] = true
	}
	for _, n := range inReadingOrder(m) {
		if c, known := p.cells[n.key]; known && s.taken[c] == nil {
			n.cell, s.taken[c] = c, n
		} else {
			s.fresh = append(s.fresh, n)
		}
	}
	for _, slot := range m.slots {
		if slot.target != nil && slot.target != slot.holder {
			s.edges = append(s.edges, slot)
		} else if former := m.formerly(slot); former != nil {
			s.edges = append(s.edges, former)
		}
	}
	if s.bounds = gridFor(len(m.nodes), width, height, p.grid); len(m.nodes) <= smallGraph {
		s.bounds = grid{max(s.bounds.cols, p.roomy.cols+2), max(s.bounds.rows, p.roomy.rows+3)}
	}
	return s
}

func (s *seating) seat() {
	touching := map[*node][]*slot{}
	for _, e := range s.edges {
		touching[e.holder], touching[e.target] = append(touching[e.holder], e), append(touching[e.target], e)
	}
	used := s.grid
	for _, n := range s.fresh {
		s.seatOne(n, touching[n], used)
		used = used.holding(n.cell)
	}
	if len(s.fresh) > 0 && len(s.nodes) <= smallGraph {
		s.shuffle()
	}
}

func (s *seating) seatOne(n *node, edges []*slot, used grid) {
	var placed []*slot
	for _, e := range edges {
		if e.holder == nil || s.taken[e.holder.cell] == e.holder || s.taken[e.target.cell] == e.target {
			placed = append(placed, e)
		}
	}
	best, least := cell{}, impossible
	for i := range s.bounds.cols * s.bounds.rows {
		n.cell = cell{i / s.bounds.rows, i % s.bounds.rows}
		price := s.cellPrice(n) + s.squeeze(used.holding(n.cell))
		for _, e := range placed {
			price += s.lengthPrice(e)
		}
		if price < least && s.taken[n.cell] == nil {
			best, least = n.cell, price
		}
	}
	n.cell, s.taken[best] = best, n
}

// shuffle tries moves at random, from a fixed seed. At first it accepts some that make things worse, to get out of ruts.
func (s *seating) shuffle() {
	const effort, startingSlack = 2_000_000, 36
	work := (len(s.edges) + 1) * (len(s.edges) + len(s.nodes))
	tries := min(900*len(s.fresh), effort/work)
	if !s.first {
		tries = min(150*len(s.fresh), effort/8/work) // the run may be playing
	}
	random, movable := rand.NewPCG(1, 2), map[*node]bool{nil: true}
	pick := func(n int) int { return int(random.Uint64() % uint64(n)) }
	best := make([]cell, len(s.fresh))
	for i, n := range s.fresh {
		movable[n], best[i] = true, n.cell
	}
	price := s.price()
	least := price
	for try := range tries {
		n, to := s.fresh[pick(len(s.fresh))], cell{pick(s.bounds.cols), pick(s.bounds.rows)}
		from := n.cell
		if !movable[s.taken[to]] {
			continue
		}
		s.swap(from, to)
		if next := s.price(); next <= price+pick(1+startingSlack*(tries-try)/tries) {
			price = next
		} else {
			s.swap(from, to)
		}
		if price < least {
			least = price
			for i, n := range s.fresh {
				best[i] = n.cell
			}
		}
	}
	for i, n := range s.fresh {
		n.cell = best[i]
	}
}

func (s *seating) swap(a, b cell) {
	s.taken[a], s.taken[b] = s.taken[b], s.taken[a]
	for _, c := range []cell{a, b} {
		if n := s.taken[c]; n != nil {
			n.cell = c
		}
	}
}

// price says how hard the whole graph is to read.
func (s *seating) price() (price int) {
	used := s.grid
	for _, n := range s.nodes {
		used = used.holding(n.cell)
	}
	for _, n := range s.fresh {
		price += s.cellPrice(n)
	}
	var room [64]line
	lines := room[:0]
	for _, e := range s.edges {
		l := s.lineOf(e)
		own := s.lengthPrice(e)
		for _, n := range s.nodes {
			if l.hits(n.cell) && l.from.col == l.to.col {
				own += roundNode
			} else if l.hits(n.cell) {
				own += throughNode
			}
		}
		for j, other := range lines {
			if l.crosses(other) {
				own += crossing
			}
			if e.holder == nil && other.from.row > l.from.row {
				own += outOfOrder
				if e.group != s.edges[j].group {
					own += outOfGroup
				}
			}
		}
		if e.isPlumbing() {
			own /= 2
		}
		price, lines = price+own, append(lines, l)
	}
	return price + s.squeeze(used)
}

// cellPrice draws a first layout to the middle, and lets later nodes fill the grid from the top.
func (s *seating) cellPrice(n *node) int {
	price := n.cell.col + n.cell.row
	if s.first && len(s.fresh) > 1 {
		price = n.cell.col + abs(2*n.cell.row+1-s.grid.rows)/2
	}
	if s.haunted[n.cell] {
		price += haunting
	}
	return price
}

// squeeze is the price of a grid whose cells are smaller than is comfortable.
func (s *seating) squeeze(g grid) int {
	across, down := max(0, roomyWidth-s.width/g.cols), max(0, roomyHeight-s.height/g.rows)
	return across*across/90 + down*down/7 + 8*(g.cols+g.rows)
}

func (s *seating) lengthPrice(e *slot) int {
	l := s.lineOf(e)
	across, down := l.to.col-l.from.col, abs(l.to.row-l.from.row)
	price := perColumn*abs(across) + perRow*down
	switch {
	case across < 0 && !e.isMutual():
		price += backwards
	case across == 0:
		price += upright
	}
	return price
}

// A line stands for an edge, from the middle of one cell to the middle of another.
type line struct{ from, to cell }

func (s *seating) lineOf(e *slot) line {
	if e.holder != nil {
		return line{e.holder.cell, e.target.cell}
	}
	row, known := s.rows[e.key]
	if !known {
		row = e.target.cell.row
	}
	return line{cell{-1, row}, e.target.cell}
}

// side is positive on one side of the line and negative on the other, and grows with the distance.
func (l line) side(c cell) int {
	return (l.to.col-l.from.col)*(c.row-l.from.row) - (l.to.row-l.from.row)*(c.col-l.from.col)
}

func (l line) hits(c cell) bool {
	if l.from.col == l.to.col {
		return c.col == l.to.col && (c.row-l.from.row)*(c.row-l.to.row) < 0
	}
	return (c.col-l.from.col)*(c.col-l.to.col) < 0 && 3*abs(l.side(c)) < 2*abs(l.to.col-l.from.col)
}

func (l line) crosses(other line) bool {
	return l.side(other.from)*l.side(other.to) < 0 && other.side(l.from)*other.side(l.to) < 0
}

func abs(n int) int { return max(n, -n) }
