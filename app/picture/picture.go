// Package picture turns what the simulator knows into shapes.
//
// A Drawing, such as a HeapMap, is a pure function from a size to a Picture: a list
// of boxes, arrows and words that knows nothing of canvases or colours. Every shape
// has a Key that names the thing it stands for, and that is all there is to
// animation: Between moves each shape from where one picture has its key to where
// the next one has it. Nothing is scripted, so going backwards needs no code.
package picture

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A Drawing is something that can be drawn at any size.
type Drawing interface {
	Draw(Size) *Picture
}

// A Picture is what to paint, and what can be pointed at.
type Picture struct {
	Size
	Shapes  []Shape  // from the back to the front
	Targets []Target // in keyboard order
	Abrupt  bool     // it follows the hand, so the change to it is not animated
}

// A Key names the same thing in every picture. The empty Key names nothing.
type Key string

// A Target is a part of a picture that can be selected.
type Target struct {
	Key  Key
	Name string // in an object graph: "cache", "cache.photo"
	Rect
	Space  event.Space
	Block  inspect.Block
	Object event.ID        // 0 unless the block is a Single
	Array  *inspect.Object // the array that is drawn as part of the object, if any
}

// Hit returns the target at a point, or the nearest one within a fingertip's reach.
func (p *Picture) Hit(at Point) (target Target, ok bool) {
	nearest := 8.0
	for _, candidate := range p.Targets {
		if distance := candidate.Distance(at); distance < nearest {
			target, ok, nearest = candidate, true, distance
		}
	}
	return target, ok
}

// Find returns the target with that key, if the picture has it.
func (p *Picture) Find(key Key) (Target, bool) {
	if i := p.index(key); i >= 0 {
		return p.Targets[i], true
	}
	return Target{}, false
}

// Next returns the key of the target after the given one, or before it if step is -1.
// It wraps around, and starts at either end if the key is not in the picture.
func (p *Picture) Next(key Key, step int) Key {
	count := len(p.Targets)
	if count == 0 {
		return ""
	}
	i := p.index(key)
	if i < 0 && step < 0 {
		i = 0
	}
	return p.Targets[(i+step+count)%count].Key
}

func (p *Picture) index(key Key) int {
	return slices.IndexFunc(p.Targets, func(t Target) bool { return t.Key == key })
}

func (p *Picture) add(shapes ...Shape) { p.Shapes = append(p.Shapes, shapes...) }
