package dump

import "slices"

// findDominators gives each node its nearest dominator and its retained size, by the
// semi-dominator algorithm of Lengauer and Tarjan, finished as in Georgiadis's Semi-NCA.
// Within this file nodes go by their numbers in a depth-first search.
func (g *graph) findDominators() {
	order, number, parent := g.depthFirst()
	referrers := g.grouped(func(add func(key, member index)) {
		for from, i := range order {
			for _, target := range g.targets(i) {
				add(number[target], index(from))
			}
		}
	})

	f := forest{ancestor: slices.Clone(parent), lowest: make([]index, len(order))}
	semi := make([]index, len(order))
	for w := index(len(order) - 1); w > 0; w-- {
		semi[w] = parent[w]
		for _, v := range referrers.of(w) {
			g.tick()
			semi[w] = min(semi[w], f.lowestAbove(v, w))
		}
		f.lowest[w] = semi[w]
	}

	// The dominator is the nearest one of the parent's that is no deeper than the semi-dominator.
	dominator := parent
	for w := 1; w < len(order); w++ {
		for g.tick(); dominator[w] > semi[w]; g.tick() {
			dominator[w] = dominator[dominator[w]]
		}
		g.nodes[order[w]].dominator = order[dominator[w]]
	}
	for _, i := range slices.Backward(order[1:]) {
		g.tick()
		n := &g.nodes[i]
		n.retained += g.size(i)
		g.nodes[n.dominator].retained += n.retained
	}
}

// depthFirst returns the nodes by number, their numbers, and the number of each number's parent.
func (g *graph) depthFirst() (order, number, parent []index) {
	type visit struct{ node, next index }
	order, parent, number = []index{roots}, []index{0}, make([]index, len(g.nodes))
	for stack := []visit{{}}; len(stack) > 0; g.tick() {
		top := &stack[len(stack)-1]
		targets := g.targets(top.node)
		if int(top.next) == len(targets) {
			stack = stack[:len(stack)-1]
			continue
		}
		target := targets[top.next]
		if top.next++; number[target] == 0 {
			number[target] = index(len(order))
			order, parent, stack = append(order, target), append(parent, number[top.node]), append(stack, visit{node: target})
		}
	}
	return order, number, parent
}

// A forest is the part of the search tree that has been dealt with. Its paths get shorter as they are used.
type forest struct {
	ancestor []index
	lowest   []index // the lowest semi-dominator from a node up to its ancestor
	path     []index
}

// lowestAbove returns what a reference from v offers as w's semi-dominator.
func (f *forest) lowestAbove(v, w index) index {
	if v <= w {
		return v
	}
	f.path = f.path[:0]
	for u := v; f.ancestor[u] > w; u = f.ancestor[u] {
		f.path = append(f.path, u)
	}
	for _, u := range slices.Backward(f.path) {
		above := f.ancestor[u]
		f.lowest[u], f.ancestor[u] = min(f.lowest[u], f.lowest[above]), f.ancestor[above]
	}
	return f.lowest[v]
}

// groups are lists of nodes, one for each node, in a single slice.
type groups struct{ starts, members []index }

func (g groups) of(key index) []index { return g.members[g.starts[key]:g.starts[key+1]] }

// grouped sorts pairs by counting. It asks for them twice.
func (g *graph) grouped(pairs func(add func(key, member index))) groups {
	starts := make([]index, len(g.nodes)+2)
	pairs(func(key, _ index) { g.tick(); starts[key+2]++ })
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	members := make([]index, starts[len(starts)-1])
	pairs(func(key, member index) {
		g.tick()
		members[starts[key+1]] = member
		starts[key+1]++
	})
	return groups{starts, members}
}
