package graph

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/order"
)

// A cell is a place in the grid. The variables are in column -1.
type cell struct{ col, row int }

// A grid is a number of columns and rows.
type grid struct{ cols, rows int }

func (g grid) holding(c cell) grid { return grid{max(g.cols, c.col+1), max(g.rows, c.row+1)} }

// places remembers where things were put, also those that have gone, since going back in time brings them again.
type places struct {
	cells map[picture.Key]cell
	rows  map[picture.Key]int // beside which each variable would like to be
	grid  grid                // it only grows
	roomy grid                // what the viewport takes in comfort
	done  *model              // the last that was placed
}

const (
	roomyWidth, roomyHeight = 170, 62
	mostRemembered          = 2000
)

// assign gives every node a cell: the one it had, if it has had one.
func (p *places) assign(m *model, width, height float64) {
	roomy := grid{max(2, int(width/roomyWidth)), max(3, int(height/roomyHeight))}
	// What is left of a large graph would be lost in its grid.
	deserted := p.grid.cols*p.grid.rows > 4*max(len(m.nodes), roomy.cols*roomy.rows)
	// A canvas gains or loses a little height as the page around it changes, which is no reason to start again.
	if roomy.cols != p.roomy.cols || abs(roomy.rows-p.roomy.rows) > 1 || deserted {
		*p = places{cells: map[picture.Key]cell{}, rows: map[picture.Key]int{}, grid: roomy, roomy: roomy}
	}
	if p.done == m {
		return
	}
	if len(p.cells)+len(p.rows) > mostRemembered {
		maps.DeleteFunc(p.cells, func(key picture.Key, _ cell) bool { return m.node[key] == nil })
		maps.DeleteFunc(p.rows, func(key picture.Key, _ int) bool { return m.slot[key] == nil })
	}
	s := newSeating(m, p, int(width), int(height))
	s.seat()
	for _, n := range m.nodes {
		p.cells[n.key], p.grid = n.cell, p.grid.holding(n.cell)
	}
	p.assignRows(m)
	p.done = m
}

// assignRows puts a new variable beside its object, or if it is null, after the others of its group.
func (p *places) assignRows(m *model) {
	row := 0
	for _, s := range m.roots {
		if _, known := p.rows[s.key]; !known {
			p.rows[s.key] = row
			if target := cmp.Or(m.formerly(s), s).target; target != nil {
				p.rows[s.key] = target.cell.row
			}
		}
		row = max(row, p.rows[s.key])
	}
}

// formerly returns a null variable or field as it was when it gave an object its name, or nil. Placing
// the two as if it still held makes the layout the same whether it is first seen before the cut or after.
func (m *model) formerly(s *slot) *slot {
	if s.target != nil {
		return nil
	}
	for _, n := range slices.Backward(m.nodes) {
		if n.name == s.name && n.Object != nil && (s.holder == nil || s.holder.Reachable && !n.Reachable) {
			return &slot{key: s.key, group: s.group, holder: s.holder, target: n}
		}
	}
	return nil
}

// move puts a node in a cell by hand. Whatever was there takes its place.
func (p *places) move(m *model, n *node, to cell) {
	for _, other := range m.nodes {
		if other.cell == to {
			other.cell, p.cells[other.key] = n.cell, n.cell
		}
	}
	n.cell, p.cells[n.key] = to, to
}

// inReadingOrder lists nodes so that each follows what refers to it: from the roots outwards, and then the garbage.
func inReadingOrder(m *model) (nodes []*node) {
	seen := map[*node]bool{nil: true}
	visit := func(n *node) {
		if !seen[n] {
			seen[n], nodes = true, append(nodes, n)
		}
	}
	starts := make([]*node, 0, len(m.roots)+len(m.nodes))
	for _, s := range m.roots {
		starts = append(starts, cmp.Or(m.formerly(s), s).target)
	}
	for _, start := range append(starts, m.nodes...) {
		next := len(nodes)
		for visit(start); next < len(nodes); next++ {
			for _, s := range nodes[next].slots {
				visit(cmp.Or(m.formerly(s), s).target)
			}
		}
	}
	return nodes
}

// gridFor returns a grid with cells for some nodes and a few to spare, whose cells are about as wide as a node wants.
func gridFor(nodes, width, height int, least grid) grid {
	g := least
	for g.cols*g.rows < nodes+nodes/4 {
		if 2*width/(g.cols+1) > 5*height/(g.rows+1) {
			g.cols++
		} else {
			g.rows++
		}
	}
	return g
}

// inColumn returns the variables from top to bottom.
func (p *places) inColumn(m *model) []*slot {
	first := map[string]int{}
	for i, s := range slices.Backward(m.roots) {
		first[s.group] = i
	}
	return order.Sorted(m.roots, func(a, b *slot) int {
		return cmp.Or(first[a.group]-first[b.group], p.rows[a.key]-p.rows[b.key])
	})
}

const impossible = math.MaxInt32
