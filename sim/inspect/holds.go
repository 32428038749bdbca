package inspect

import (
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

// A Hold says what keeps a class loader alive: the first and the last step of the shortest path to it.
type Hold struct {
	Way    Way
	Root   string // a variable's or a thread's name; empty if the path starts in the JDK's own data
	Thread bool
	Soft   bool // there is no stronger path
}

// A Way is the last step of a path to a class loader.
type Way uint8

// The ways.
const (
	ForGood    Way = iota // it is one of the JDK's, or unloading is turned off
	Directly              // a reference to the loader itself
	ByClass               // a reference to one of its Class objects
	ByInstance            // an object of one of its classes
	ByRunning             // a method of one of its classes is on a stack
	Unheld                // it is garbage
)

// holds explains each of the program's loaders, by slot.
func (s *snapshot) holds() map[int]Hold {
	v, holds := s.m.VM, map[int]Hold{}
	if len(v.Loaders) == vm.AppLoader+1 || !s.m.Options.MethodArea.Unloading {
		return holds
	}
	var sought [event.Soft + 1]map[heap.Ref]int
	running := v.Running()
	for slot := vm.AppLoader + 1; slot < len(v.Loaders); slot++ {
		switch loader := s.atRoot(v.Loaders[slot].Object); {
		case loader == heap.Null || s.reached.count(loader) == 0 || s.reached.strength(loader) > event.Soft:
			holds[slot] = Hold{Way: Unheld}
		case running[slot]:
			holds[slot] = Hold{Way: ByRunning}
		default:
			strength := s.reached.strength(loader)
			if sought[strength] == nil {
				sought[strength] = map[heap.Ref]int{}
			}
			sought[strength][loader], holds[slot] = slot, Hold{Way: Directly, Soft: strength == event.Soft}
		}
	}
	for strength, loaders := range sought {
		s.seek(loaders, event.Strength(strength), holds)
	}
	return holds
}

// seek searches breadth first from the program's variables and threads, until it has met all the loaders.
func (s *snapshot) seek(loaders map[heap.Ref]int, weakest event.Strength, holds map[int]Hold) {
	type step struct {
		object heap.Ref
		origin *Hold
	}
	var queue []step
	seen := heap.NewMemory(len(s.heap.Readable) * heap.PageSize / heap.MinObjectSize) // a byte for each object
	meet := func(object heap.Ref, origin *Hold, way Way) {
		cell := object.Addr() / heap.MinObjectSize
		if s.visit(); object == heap.Null || len(loaders) == 0 || heap.Load[bool](&seen, cell) {
			return
		}
		heap.Store(&seen, cell, true)
		queue = append(queue, step{object, origin})
		if slot, isSought := loaders[object]; isSought {
			holds[slot] = Hold{way, origin.Root, origin.Thread, weakest == event.Soft}
			delete(loaders, object)
		}
	}
	for _, root := range s.roots {
		meet(s.target(root), &Hold{Root: root.Name}, Directly)
	}
	for i, object := range s.threadObjects {
		meet(object, &Hold{Root: s.threads[i].Name, Thread: true}, Directly)
	}
	for i := 0; i < len(queue) && len(loaders) > 0; i++ {
		holder, origin := queue[i].object, queue[i].origin
		shape, way := s.heap.Shape(holder), Directly
		if shape.Unloadable {
			meet(s.atRoot(s.m.VM.LoaderOf(shape)), origin, ByInstance)
		} else if shape.StaticsOf != nil {
			way = ByClass
		}
		for slot := range s.heap.Slots(holder) {
			if s.heap.StrengthOf(holder, slot) <= weakest {
				meet(s.m.Collector.Resolve(holder, s.heap.LoadRef(slot)), origin, way)
			}
		}
	}
}
