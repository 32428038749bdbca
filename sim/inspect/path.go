package inspect

import (
	"slices"

	"heaplab/sim/event"
)

// A Path leads from a root to an object, over objects that are drawn singly.
type Path struct {
	Root  Root
	Links []Link // each from the target of the one before
}

// Strength returns that of the path's weakest reference.
func (p Path) Strength() event.Strength {
	strength := p.Root.Strength
	for _, link := range p.Links {
		strength = max(strength, link.Strength)
	}
	return strength
}

// WhyAlive returns the shortest of the strongest paths to an object. There is none to garbage,
// or to an object that is held only by the JVM, or by way of a crowd.
func (f *Frame) WhyAlive(id event.ID) (Path, bool) {
	return f.search(id, func(Path) bool { return true })
}

func (f *Frame) search(id event.ID, usable func(Path) bool) (Path, bool) {
	objects := map[event.ID]*Object{}
	for object := range f.Objects() {
		objects[object.ID] = object
	}
	for weakest := event.Strong; weakest <= event.Phantom; weakest++ {
		var paths []Path
		var ends []event.ID
		seen := map[event.ID]bool{}
		extend := func(path Path, end event.ID) {
			if !seen[end] && objects[end] != nil && path.Strength() <= weakest && usable(path) {
				seen[end], paths, ends = true, append(paths, path), append(ends, end)
			}
		}
		for _, root := range f.Roots {
			extend(Path{Root: root}, root.Target)
		}
		for i := 0; i < len(paths); i++ { //nolint:intrange // it grows
			if ends[i] == id {
				return paths[i], true
			}
			for _, link := range objects[ends[i]].Links {
				extend(Path{paths[i].Root, append(slices.Clip(paths[i].Links), link)}, link.Target)
			}
		}
	}
	return Path{}, false
}

// Leaked returns the garbage that counting references cannot free. Once the freeing is over, that is all
// of it. Until then it is what a cycle is seen to hold, since an object that is not drawn may be about to go.
func (f *Frame) Leaked() map[event.ID]bool {
	leaked := map[event.ID]bool{}
	for o := range f.Objects() {
		if f.Counted && !o.Reachable {
			leaked[o.ID] = true
		}
	}
	for before := -1; f.Freeing && len(leaked) != before; {
		before = len(leaked)
		held := map[event.ID]bool{}
		for o := range f.Objects() {
			for _, link := range o.Links {
				if leaked[o.ID] && leaked[link.Target] && link.Strength <= event.Soft {
					held[link.Target] = true
				}
			}
		}
		leaked = held
	}
	return leaked
}
