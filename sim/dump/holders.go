package dump

import (
	"cmp"
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/order"
)

// A Holder is a row of the dominator tree: an object, or those of its siblings that are of one class.
type Holder struct {
	Number int  // tells the rows of a dump apart
	Own    bool // its class is the program's
	Step        // of the largest, if there are several
	Amount
	Retained int
	Held     event.Strength // by the strongest path
	Path     Path
	StartUp  bool // it stands for what the JVM made before main

	Children []*Holder // what these dominate directly; only the largest few
}

const (
	rowsPerHolder = 10
	maxRows       = 600
	// An object among many of its class gets its own row if it retains one part in this many.
	standsOut = 10
)

// A row is a Holder whose children are yet to be found.
type row struct {
	*Holder
	members []index
	largest index
	chained bool // the members include those of their kind that they dominate
}

// holders opens the largest row again and again, so the detail goes where the memory is.
func (g *graph) holders() []*Holder {
	dominated := g.grouped(func(add func(key, member index)) {
		for i := index(1); int(i) < len(g.nodes); i++ {
			add(g.nodes[i].dominator, i)
		}
	})
	const deepest = 24 // a linked list is a tree as deep as it is long
	top := &Holder{Retained: g.nodes[roots].retained}
	depths := map[*Holder]int{}
	unopened := []row{{Holder: top, members: []index{roots}}}
	for len(unopened) > 0 {
		parent := unopened[0]
		unopened = unopened[1:]
		if len(depths) >= maxRows || depths[parent.Holder] == deepest {
			continue
		}
		for _, child := range g.rowsUnder(parent, dominated) {
			child.Step, child.Held, child.Path = g.step(child.largest), g.nodes[child.largest].strength, g.path(child.largest)
			c := g.shape(child.largest).Class
			if child.Objects > 1 && child.IsClass {
				child.Class, child.IsClass = c.SimpleName, false
			}
			child.Number, child.Own = len(depths), c != nil && c.Element == nil && !c.Library && !c.Flags.Has(class.Hidden)
			parent.Children = append(parent.Children, child.Holder)
			unopened, depths[child.Holder] = append(unopened, child), depths[parent.Holder]+1
		}
		order.Sort(unopened, largestFirst)
	}
	return top.Children
}

func largestFirst(a, b row) int { return cmp.Compare(b.Retained, a.Retained) }

// A kind is what the objects in one row have in common.
type kind struct {
	class   *class.Class
	held    event.Strength
	startUp bool
	alone   index
}

func (g *graph) rowsUnder(parent row, dominated groups) []row {
	var rows []row
	places := map[kind]int{}
	for _, member := range parent.members {
		for _, i := range dominated.of(member) {
			g.tick()
			if parent.chained && g.alike(member, i) {
				continue
			}
			k := g.kindOf(i, parent)
			place, known := places[k]
			if !known {
				place, places[k] = len(rows), len(rows)
				rows = append(rows, row{Holder: &Holder{StartUp: k.startUp}, largest: i})
			}
			r := &rows[place]
			r.add(g.size(i))
			if r.members, r.Retained = append(r.members, i), r.Retained+g.nodes[i].retained; g.nodes[i].retained > g.nodes[r.largest].retained {
				r.largest = i
			}
		}
	}
	order.Sort(rows, largestFirst)
	rows = rows[:min(len(rows), rowsPerHolder)]
	for i := range rows {
		if rows[i].Objects > 1 && !rows[i].StartUp {
			g.chain(&rows[i], dominated)
		}
	}
	return rows
}

// chain takes into a row what hangs off its members and is of their class. Otherwise the entries
// of a hash table would be counted in several rows, by their place in a bucket.
func (g *graph) chain(r *row, dominated groups) {
	r.chained = true
	for next := 0; next < len(r.members); next++ {
		member := r.members[next]
		for _, i := range dominated.of(member) {
			if g.tick(); g.alike(member, i) {
				r.add(g.size(i))
				r.members = append(r.members, i)
			}
		}
	}
}

func (g *graph) alike(a, b index) bool { return g.shape(a).Class == g.shape(b).Class }

func (g *graph) kindOf(i index, parent row) kind {
	const trifle = 4 << 10
	n, shape, tag := g.nodes[i], g.shape(i), g.Heap.Tag(g.nodes[i].object)
	ownStatics := shape.StaticsOf != nil && !shape.StaticsOf.Library && n.retained > g.size(i)
	switch large := n.retained > parent.Retained/standsOut; {
	case ownStatics && n.dominator == roots, g.named[tag.ID] != nil:
		return kind{alone: i}
	case n.dominator == roots && (shape.Class == nil || tag.Site == 0 && n.strength == event.Strong && n.retained < trifle):
		return kind{startUp: true}
	case large && len(parent.members) == 1 && (n.dominator == roots || g.shape(n.dominator).ElementSize == 0):
		return kind{alone: i}
	}
	return kind{class: shape.Class, held: n.strength}
}

// Suspect returns the way down the tree to where most of the heap piles up, if it does anywhere.
func (d *Dump) Suspect() (way []*Holder) {
	const worthMention = 64 << 10
	rows := slices.DeleteFunc(slices.Clone(d.Holders), func(h *Holder) bool { return h.StartUp })
	whole := 0
	for _, each := range rows {
		whole += each.Retained
	}
	for whole >= worthMention && len(rows) > 0 && rows[0].Retained > whole/2 {
		way = append(way, rows[0])
		if rows[0].Objects > 1 {
			break
		}
		rows, whole = rows[0].Children, rows[0].Retained
	}
	return way
}
