package dump

import (
	"cmp"
	"slices"
	"strconv"

	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// An index is a node's place in the graph.
type index = int32

// roots is the one node that is no object. It refers to all that the roots do.
const roots index = 0

// A node is a reachable object.
type node struct {
	object    heap.Ref
	referrer  index // the one that it was first reached from
	offset    int32 // of that reference, within the referrer
	firstEdge int32
	dominator index
	strength  event.Strength
	retained  int
}

// A graph is the reachable objects, in the order in which a breadth-first search finds them.
type graph struct {
	*machine.Machine
	nodes   []node
	edges   []index     // the targets of each node's strong references, node after node
	indexes heap.Memory // of the objects that have been found; as sparse as the heap
	named   map[event.ID]*inspect.Root
	work    int
	breathe func()
}

// A reference is one that has been seen but not followed.
type reference struct {
	from   index
	offset int32
	target heap.Ref
}

// classWord is the offset by which an object holds its class's loader, which is no field.
const classWord = -1

// walk follows the strong references first, and then each weaker kind. What is only weakly
// held counts as held by the roots, so that it adds to nobody's retained size.
func walk(m *machine.Machine, breathe func()) *graph {
	g := &graph{Machine: m, nodes: []node{roots: {}}, named: map[event.ID]*inspect.Root{}, breathe: breathe}
	g.indexes = heap.NewMemory(len(m.Heap.Readable) * heap.PageSize / 4)
	for _, root := range slices.Backward(inspect.NewNamer(m).Roots()) {
		if root.Kind != inspect.Static { // which is a field of its Class object
			g.named[root.Target] = &root
		}
	}
	var waiting [event.Phantom + 1][]reference
	m.VisitRoots(func(root heap.Ref) heap.Ref {
		waiting[event.Strong] = append(waiting[event.Strong], reference{target: m.Collector.Resolve(heap.Null, root)})
		return root
	})
	var entries []index
	next := index(1)
	for strength := event.Strong; strength <= event.Phantom; strength++ {
		for len(waiting[strength]) > 0 {
			batch := waiting[strength]
			waiting[strength] = nil
			for _, each := range batch {
				if found := g.find(each, strength); g.nodes[found].strength == strength {
					entries = append(entries, found)
				}
			}
			for ; int(next) < len(g.nodes); next++ {
				g.scan(next, &waiting)
			}
		}
	}
	g.nodes[roots].firstEdge, g.edges = int32(len(g.edges)), append(g.edges, entries...)
	return g
}

func (g *graph) scan(holder index, waiting *[event.Phantom + 1][]reference) {
	h, object, strength := g.Heap, g.nodes[holder].object, g.nodes[holder].strength
	g.nodes[holder].firstEdge = int32(len(g.edges))
	follow := func(seen reference) {
		if found := g.find(seen, strength); g.nodes[found].strength == strength {
			g.edges = append(g.edges, found)
		}
	}
	if shape := h.Shape(object); shape.Unloadable {
		follow(reference{holder, classWord, g.Collector.Resolve(heap.Null, g.VM.LoaderOf(shape))})
	}
	for slot := range h.Slots(object) {
		g.tick()
		if h.LoadRef(slot) == heap.Null {
			continue
		}
		seen := reference{holder, int32(slot - object.Addr()), g.Collector.Resolve(object, h.LoadRef(slot))}
		if kind := h.StrengthOf(object, slot); kind != event.Strong {
			waiting[max(kind, strength)] = append(waiting[max(kind, strength)], seen)
		} else {
			follow(seen)
		}
	}
	g.tick()
}

// find returns a reference's target, which it adds if it is new.
func (g *graph) find(r reference, strength event.Strength) index {
	if known := g.indexOf(r.target); known != roots {
		return known
	}
	g.nodes = append(g.nodes, node{object: r.target, referrer: r.from, offset: r.offset, strength: strength})
	heap.Store(&g.indexes, cellOf(r.target), index(len(g.nodes)-1))
	return index(len(g.nodes) - 1)
}

// cellOf relies on no two objects starting within 16 bytes.
func cellOf(object heap.Ref) heap.Addr { return int(object>>1) * 4 }

// indexOf returns roots for garbage.
func (g *graph) indexOf(object heap.Ref) index { return heap.Load[index](&g.indexes, cellOf(object)) }

// targets returns what a node refers to. The roots' edges come last, after the last object's.
func (g *graph) targets(i index) []index {
	if i == roots {
		return g.edges[g.nodes[roots].firstEdge:]
	}
	return g.edges[g.nodes[i].firstEdge:g.nodes[(int(i)+1)%len(g.nodes)].firstEdge]
}

func (g *graph) tick() {
	const breathEvery = 4096
	if g.work++; g.work%breathEvery == 0 {
		g.breathe()
	}
}

func (g *graph) shape(i index) *heap.Shape { return g.Heap.Shape(g.nodes[i].object) }

func (g *graph) size(i index) int { return g.Heap.Size(g.nodes[i].object) }

func nameOf(shape *heap.Shape) string {
	if c := cmp.Or(shape.StaticsOf, shape.Class); c != nil {
		return cmp.Or(c.SimpleName, c.Name)
	}
	return ""
}

// step describes an object by the reference through which it was first reached.
func (g *graph) step(i index) Step {
	n := g.nodes[i]
	step := Step{Class: nameOf(g.shape(i)), IsClass: g.shape(i).StaticsOf != nil, Times: 1}
	if n.referrer == roots {
		return step
	}
	if n.offset == classWord {
		step.Field = "getClass().getClassLoader()"
		return step
	}
	holder, shape := g.nodes[n.referrer].object, g.shape(n.referrer)
	step.Strength = g.Heap.StrengthOf(holder, holder.Addr()+int(n.offset))
	if shape.ElementSize != 0 {
		step.Field = "[" + strconv.Itoa((int(n.offset)-shape.Size)/shape.ElementSize) + "]"
	}
	for _, field := range shape.Fields {
		if field.Offset == int(n.offset) {
			step.Field = field.Name
		}
	}
	return step
}

// pathEnds is how many steps are kept at either end of a long path.
const pathEnds = 8

func (g *graph) path(to index) (path Path) {
	for i := to; i != roots; i = g.nodes[i].referrer {
		g.tick()
		path.add(g.step(i))
		if g.nodes[i].referrer == roots {
			path.Root = g.named[g.Heap.Tag(g.nodes[i].object).ID]
		}
	}
	slices.Reverse(path.Steps)
	return path
}

func (p *Path) add(step Step) {
	last := len(p.Steps) - 1
	if last >= 0 && step.Field != "" && step.Field == p.Steps[last].Field && step.Class == p.Steps[last].Class {
		p.Steps[last].Times++
		return
	}
	if p.Steps = append(p.Steps, step); len(p.Steps) > 2*pathEnds+1 {
		p.Steps[pathEnds] = Step{Times: p.Steps[pathEnds].Times + p.Steps[pathEnds+1].Times}
		p.Steps = slices.Delete(p.Steps, pathEnds+1, pathEnds+2)
	}
}
