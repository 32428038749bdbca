// Package dump answers the questions that people put to a heap dump: what is the heap
// full of, where was that made, and what keeps it alive?
//
// Take walks the heap into a graph (graph.go) and works out which object dominates which
// (dominators.go). An object dominates another if every path from the roots to that one
// leads through it, so letting go of an object frees all that it dominates: its retained
// size. Only a summary is kept, which is small however large the heap was.
package dump

import (
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// A Dump is the heap at one moment, summed up three ways.
type Dump struct {
	Moment    event.Moment
	Reachable Amount
	Holders   []*Holder // the top of the dominator tree, largest first
	Classes   []Class   // largest first
	Sites     []Site    // likewise
}

// An Amount is some objects, and their own bytes.
type Amount struct{ Objects, Bytes int }

func (a *Amount) add(bytes int) { a.Objects, a.Bytes = a.Objects+1, a.Bytes+bytes }

// A Class is a row of the histogram.
type Class struct {
	Name, BinaryName string // "byte[]" and "[B"; both empty for what stands for start-up objects
	Library          bool
	All              Amount // garbage included
	Reachable        Amount
	Live             Amount // what a full collection would leave: not those that are only weakly held
	Path             Path   // to a typical reachable instance
}

// A Site is a line that makes objects of one class, and what is still reachable of them.
type Site struct {
	Line  int // class.NoLine for an act
	Class string
	Amount
	// Held also counts what the library made and those objects dominate, such as a map's entries.
	Held int
	Path Path
}

// A Path is the shortest of the strongest ways from a root to an object. It is empty for garbage.
type Path struct {
	Root  *inspect.Root // nil if the JVM itself holds the first object
	Steps []Step
}

// A Step is an object on a path.
type Step struct {
	Field    string // by which the object before refers to it: "next", "[3]"; empty for the first
	Class    string
	IsClass  bool // it is the Class object, which holds that class's static fields
	Strength event.Strength
	// Times is more than 1 where the same step repeats, as along a list. It is that of all
	// the steps left out from the middle of a very long path, if the step has no Class.
	Times int
}

// Take dumps a machine's heap. It calls breathe now and then, which may park the caller.
func Take(m *machine.Machine, breathe func()) *Dump {
	g := walk(m, breathe)
	g.findDominators()
	d := &Dump{Moment: m.Now(), Classes: g.classes(), Sites: g.sites(), Holders: g.holders()}
	d.Reachable = Amount{Objects: len(g.nodes) - 1, Bytes: g.nodes[roots].retained}
	return d
}

// Histogram returns only the classes, which takes less time.
func Histogram(m *machine.Machine, breathe func()) []Class { return walk(m, breathe).classes() }
