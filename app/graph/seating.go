package graph

import (
	"math/rand/v2"
	"slices"
)

// A seating finds cells for the nodes that have none. Each takes the best cell that is free, and in
// a small graph they then try changing places. The arithmetic is whole numbers, so it is the same everywhere.
type seating struct {
	*model
	*places
	width, height int
	bounds        grid // of the cells that may be tried
	fresh         []*node
	taken         map[cell]*node
	haunted       map[cell]bool  // by a node that has gone
	moored        map[*node]bool // an edge leads to it from a variable, at any remove
	edges         []edge
	first         bool // nothing has been placed before
}

// An edge is a slot whose arrow has to be drawn, with what its price depends on. Thousands of layouts are priced.
type edge struct {
	*slot
	mutual   bool
	row      int  // of a variable,
	rowKnown bool // if it has one already
}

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
		if slot.target == nil || slot.target == slot.holder {
			slot = m.formerly(slot)
		}
		if slot != nil {
			row, known := p.rows[slot.key]
			s.edges = append(s.edges, edge{slot, slot.isMutual(), row, known})
		}
	}
	s.moor()
	if s.bounds = gridFor(len(m.nodes), width, height, p.grid); len(m.nodes) <= smallGraph {
		s.bounds = grid{max(s.bounds.cols, p.roomy.cols+2), max(s.bounds.rows, p.roomy.rows+3)}
	}
	return s
}

func (s *seating) moor() {
	s.moored = map[*node]bool{nil: true}
	for count := 0; count < len(s.moored) && s.first; {
		count = len(s.moored)
		for _, e := range s.edges {
			if s.moored[e.holder] {
				s.moored[e.target] = true
			}
		}
	}
}

func (s *seating) seat() {
	touching := map[*node][]edge{}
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

func (s *seating) seatOne(n *node, edges []edge, used grid) {
	var placed []edge
	for _, e := range edges {
		if e.holder == nil || s.taken[e.holder.cell] == e.holder || s.taken[e.target.cell] == e.target {
			placed = append(placed, e)
		}
	}
	best, least := cell{}, impossible
	for i := range s.bounds.cols * s.bounds.rows {
		if n.cell = (cell{i / s.bounds.rows, i % s.bounds.rows}); s.taken[n.cell] != nil {
			continue
		}
		price := s.cellPrice(n) + s.squeeze(used.holding(n.cell))
		for _, e := range placed {
			price += e.lengthPrice()
		}
		if price < least {
			best, least = n.cell, price
		}
	}
	n.cell, s.taken[best] = best, n
}

// shuffle tries moves at random, from a fixed seed. In each round it begins by accepting some that make things worse, to get out of ruts.
func (s *seating) shuffle() {
	const effort, startingSlack, largeCrowd = 3_000_000, 40, 20_000
	work := (len(s.edges) + 1) * (len(s.edges) + len(s.nodes))
	rounds, tries := 3, min(400*len(s.fresh), effort/3/work)
	// A run that is playing has no time for more, and neither has one whose heap keeps the page busy.
	if crowd := s.node[crowdKey]; !s.first || crowd != nil && crowd.block.Count > largeCrowd {
		rounds, tries = 1, min(150*len(s.fresh), effort/12/work)
	}
	random := rand.NewPCG(1, 2)
	pick := func(n int) int { return int(random.Uint64() % uint64(n)) }
	best, price := s.save(nil), s.price(impossible)
	least, before := price, s.save(nil)
	for try := range rounds * tries {
		before = s.save(before)
		next, apart := impossible, s.stir(pick)
		limit := price + pick(1+startingSlack*(tries-try%tries)/tries)
		if apart {
			next = s.price(limit)
		}
		if next > limit {
			s.restore(before)
		} else if price = next; price < least {
			least, best = price, s.save(best)
		}
	}
	s.restore(best)
}

func (s *seating) save(cells []cell) []cell {
	cells = cells[:0]
	for _, n := range s.fresh {
		cells = append(cells, n.cell)
	}
	return cells
}

func (s *seating) restore(cells []cell) {
	for i, n := range s.fresh {
		n.cell = cells[i]
	}
}

// stir moves a node to any cell, or nudges a node with all that it leads to. It reports whether each still has a cell to itself.
func (s *seating) stir(pick func(int) int) bool {
	n := s.fresh[pick(len(s.fresh))]
	moved := []*node{n}
	if pick(3) > 0 {
		to := cell{pick(s.bounds.cols), pick(s.bounds.rows)}
		if i := slices.IndexFunc(s.fresh, func(other *node) bool { return other.cell == to }); i >= 0 {
			s.fresh[i].cell = n.cell
		}
		n.cell = to
	} else {
		across, down := pick(3)-1, pick(3)-1
		moved = s.family(n)
		for _, member := range moved {
			member.cell = cell{member.cell.col + across, member.cell.row + down}
		}
	}
	return !slices.ContainsFunc(moved, func(n *node) bool {
		return min(n.cell.col, n.cell.row) < 0 || s.bounds.holding(n.cell) != s.bounds ||
			slices.ContainsFunc(s.nodes, func(other *node) bool { return other != n && other.cell == n.cell })
	})
}

func (s *seating) family(n *node) []*node {
	members := []*node{n}
	for i := 0; i < len(members); i++ {
		for _, e := range s.edges {
			if e.holder == members[i] && slices.Contains(s.fresh, e.target) && !slices.Contains(members, e.target) {
				members = append(members, e.target)
			}
		}
	}
	return members
}
