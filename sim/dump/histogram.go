package dump

import (
	"cmp"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// withPaths is how many of the largest rows are given a path, which can be a million steps long.
const withPaths = 60

func (g *graph) classes() []Class {
	var classes []Class
	places := map[*class.Class]int{}
	var instances [][]index
	for object := range inspect.Residents(g.Machine) {
		g.tick()
		c, size := g.Heap.Shape(object).Class, g.Heap.Size(object)
		place, known := places[c]
		if !known {
			place, places[c] = len(classes), len(classes)
			classes, instances = append(classes, Class{}), append(instances, nil)
			if c != nil {
				classes[place] = Class{Name: cmp.Or(c.SimpleName, c.Name), BinaryName: c.Name, Library: c.Library}
			}
		}
		classes[place].All.add(size)
		if i := g.indexOf(object); i != roots {
			classes[place].Reachable.add(size)
			instances[place] = append(instances[place], i)
			if held := g.nodes[i].strength; held != event.Weak && held != event.Phantom {
				classes[place].Live.add(size)
			}
		}
	}
	return ranked(g, classes, instances, func(c *Class) (int, *Path) { return c.All.Bytes, &c.Path })
}

// sites relies on a dominator having been found before what it dominates.
func (g *graph) sites() []Site {
	var sites []Site
	var instances [][]index
	type origin struct {
		line  int
		class *class.Class
	}
	places := map[origin]int32{}
	owners := make([]int32, len(g.nodes)) // 1 more than the place of the site that each object counts for
	for i := index(1); int(i) < len(g.nodes); i++ {
		g.tick()
		owners[i] = owners[g.nodes[i].dominator]
		if site := g.Heap.Tag(g.nodes[i].object).Site; site != heap.Site(0) {
			made := origin{g.VM.Site(site).Line, g.shape(i).Class}
			if places[made] == 0 {
				sites, instances = append(sites, Site{Line: made.line, Class: nameOf(g.shape(i))}), append(instances, nil)
				places[made] = int32(len(sites))
			}
			owners[i] = places[made]
			sites[owners[i]-1].add(g.size(i))
			instances[owners[i]-1] = append(instances[owners[i]-1], i)
		}
		if owners[i] != 0 {
			sites[owners[i]-1].Held += g.size(i)
		}
	}
	return ranked(g, sites, instances, func(s *Site) (int, *Path) { return s.Held, &s.Path })
}

// ranked sorts rows by their bytes, and finds the way to the middle instance of each. If most
// of the instances are part of a leak, so is that one.
func ranked[T any](g *graph, rows []T, instances [][]index, parts func(*T) (bytes int, path *Path)) []T {
	places := make([]int, len(rows))
	for i := range places {
		places[i] = i
	}
	bytes := func(i int) int { n, _ := parts(&rows[i]); return n }
	order.Sort(places, func(a, b int) int { return cmp.Compare(bytes(b), bytes(a)) })
	sorted := make([]T, len(rows))
	for rank, i := range places {
		sorted[rank] = rows[i]
		if _, path := parts(&sorted[rank]); rank < withPaths && len(instances[i]) > 0 {
			*path = g.path(instances[i][len(instances[i])/2])
		}
	}
	return sorted
}
