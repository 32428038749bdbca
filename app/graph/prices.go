package graph

// The prices of what makes a graph hard to read.
const (
	perColumn, perRow = 10, 6
	backwards         = 48
	upright           = 42
	throughNode       = 34
	roundNode         = 12 // in one column, by an arc
	cramped           = 30 // an arrow with a bead and a label, in the gap beside the variables
	crossing          = 22
	outOfOrder        = 4
	spreading         = 8  // a row or a column
	growing           = 90 // one more, later on, which moves everything
	haunting          = 24
)

// price says how hard the whole graph is to read. It stops adding up once that is past a limit,
// so it begins with what is quickly known.
func (s *seating) price(limit int) (price int) {
	used := s.grid
	for _, n := range s.nodes {
		used = used.holding(n.cell)
	}
	for _, n := range s.fresh {
		price += s.cellPrice(n)
	}
	price += s.squeeze(used)
	lines := make([]line, 0, 64)
	for _, e := range s.edges {
		price, lines = price+e.lengthPrice(), append(lines, e.line())
	}
	for i := 0; i < len(lines) && price <= limit; i++ {
		l := lines[i]
		hit := throughNode
		if l.from.col == l.to.col {
			hit = roundNode
		}
		for _, n := range s.nodes {
			if l.hits(n.cell) {
				price += hit
			}
		}
		for j, other := range lines[:i] {
			if l.parts(other) && other.parts(l) {
				price += crossing
			}
			if other.to.row > l.to.row {
				price += disorder(s.edges[j].slot, s.edges[i].slot)
			}
		}
	}
	return price
}

// disorder is the price of a later variable's or field's object lying above an earlier one's.
func disorder(earlier, later *slot) int {
	switch {
	case earlier.holder != later.holder:
		return 0
	case earlier.group != later.group:
		return 5 * outOfOrder
	case later.holder != nil:
		return 3 * outOfOrder
	}
	return 2 * outOfOrder
}

// cellPrice draws a first layout to the middle and its garbage to the bottom, and lets later nodes fill the grid from the top.
func (s *seating) cellPrice(n *node) int {
	price := n.cell.col + n.cell.row
	if s.first && len(s.fresh) > 1 {
		price = n.cell.col + abs(2*n.cell.row+2-s.grid.rows)/2
	}
	if s.first && !s.moored[n] {
		price = 2*n.cell.col + 5*abs(s.grid.rows-1-n.cell.row)
	}
	if s.haunted[n.cell] {
		price += haunting
	}
	return price
}

// squeeze is the price of a grid whose cells are smaller than is comfortable.
func (s *seating) squeeze(g grid) int {
	across, down := max(0, roomyWidth-s.width/g.cols), max(0, roomyHeight-s.height/g.rows)
	perLine := growing
	if s.first {
		perLine = spreading
	}
	return across*across/260 + down*down/9 + perLine*(g.cols+g.rows)
}

func (e edge) lengthPrice() int {
	l := e.line()
	across, down := l.to.col-l.from.col, abs(l.to.row-l.from.row)
	price := perColumn*abs(across) + perRow*down
	switch {
	case e.mutual && down == 0:
		if price /= 2; across > 0 && e.holder.ID > e.target.ID {
			price += outOfOrder
		}
	case e.mutual:
	case e.holder == nil && e.indirect && across == 1:
		price += cramped
	case across < 0:
		price += backwards
	case across == 0:
		price += upright
	}
	return price
}

// A line stands for an edge, from the middle of one cell to the middle of another.
type line struct{ from, to cell }

func (e edge) line() line {
	switch {
	case e.holder != nil:
		return line{e.holder.cell, e.target.cell}
	case e.rowKnown:
		return line{cell{-1, e.row}, e.target.cell}
	}
	return line{cell{-1, e.target.cell.row}, e.target.cell}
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

// parts reports whether another line's ends lie on either side of this one. Two that part each other cross.
func (l line) parts(other line) bool { return l.side(other.from)*l.side(other.to) < 0 }

func abs(n int) int { return max(n, -n) }
