// Package goal measures runs, and judges whether one reaches a goal.
//
// The same measures fill in a lesson's figures and tables when it is compiled,
// and judge a challenge in the page. A goal speaks only of what a run did, never
// of what the learner typed, so any route to it counts.
package goal

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"heaplab/app/text"
)

// A Measure names a figure of a run, such as "full collections".
type Measure string

// A Unit is what a measure counts.
type Unit uint8

// The units.
const (
	Count Unit = iota
	Bytes
	Microseconds // virtual
	Nanoseconds
	PerMille
)

// Format writes a figure for a reader.
func (u Unit) Format(value int) string {
	switch u {
	case Bytes:
		return text.Size(value)
	case PerMille:
		return text.Percent(float64(value) / 1000)
	case Microseconds:
		if value > 0 && value < 10_000 {
			return strconv.FormatFloat(float64(value)/1000, 'f', 1, 64) + " ms"
		}
		return text.Number((value+500)/1000) + " ms"
	case Nanoseconds:
		return text.Duration(time.Duration(value))
	default:
		return text.Number(value)
	}
}

// units lists the measures. Those that a Tally counts come first, then those read from the heap.
var units = map[Measure]Unit{
	"young collections": Count, "full collections": Count, "pause time": Microseconds,
	"longest pause": Microseconds, "pause share": PerMille, "allocated outside eden": Bytes, "tenuring threshold": Count,
	"allocated": Bytes, "copied": Bytes, "promoted": Bytes, "moved": Bytes,
	"promotions": Count, "promotions by age": Count, "promotions by overflow": Count, "promotions by holes": Count,
	"expected promotion": Bytes, "guarantee refusals": Count,
	"promotion failures": Count, "out of memory errors": Count,
	"references cleared": Count, "soft references cleared": Count, "references queued": Count, "finalizations": Count,
	"soft idle time": Microseconds, "soft idle limit": Microseconds,
	"cycles": Count, "concurrent mode failures": Count, "floating garbage": Bytes, "floating objects": Count, "lost objects": Count,
	"objects allocated": Count, "objects removed": Count, "objects rebuilt": Count, "C1 compilations": Count, "C2 compilations": Count, "deoptimizations": Count,
	"mixed collections": Count, "humongous objects": Count, "evacuation failures": Count,
	"allocation stalls": Count, "references healed": Count, "barrier copies": Count, "references remapped": Count,
	"candidates": Count, "old regions chosen": Count, "predicted pause": Microseconds,
	"classes defined": Count, "native allocated": Bytes,

	"classes unloaded": Count, "metaspace used": Bytes, "metaspace committed": Bytes, "metaspace threshold": Bytes,
	"direct memory": Bytes, "native memory": Bytes, "pooled strings": Count,
	"run time": Microseconds, "processors": Count, "workers": Count, "stack overflows": Count, "threads waited for": Count, "time to safepoint": Nanoseconds,

	"stack size": Bytes, "stack used": Bytes, "stack depth": Count, "instance bytes": Bytes, "padding": Bytes,
	"tlab refills": Count, "tlab waste": Bytes, "objects outside tlabs": Count,
	"top moves": Count, "swap retries": Count, "contention time": Nanoseconds,
	"heap size": Bytes, "young size": Bytes, "survivor spaces": Count,
	"heap committed": Bytes, "young committed": Bytes, "dirty cards": Count, "objects traced": Count,
	"eden size": Bytes, "eden used": Bytes, "eden free": Bytes,
	"survivor size": Bytes, "survivor used": Bytes, "survivor free": Bytes, "largest hole": Bytes,
	"old size": Bytes, "old used": Bytes, "old free": Bytes, "largest old hole": Bytes,
	"heap used": Bytes, "heap free": Bytes, "garbage": Bytes, "garbage objects": Count, "live objects": Count,
	"region size": Bytes, "regions": Count, "eden regions": Count, "old regions": Count, "humongous regions": Count,
}

var setByFlag = []Measure{"stack size"}

// States are what can be said of objects by name. The measure "photo is garbage" counts
// those that the variable photo holds or first held, and "Photo is garbage" those of that class.
var States = []string{
	"allocated", "reclaimed", "garbage", "reachable", "strongly reachable", "softly reachable", "weakly reachable",
	"finalizer reachable", "phantom reachable", "white", "grey", "black", "floating",
}

// Subject returns the name of the objects that a measure counts, if it is of that kind.
func (m Measure) Subject() (name string, ok bool) {
	name, state, _ := strings.Cut(string(m), " is ")
	return name, slices.Contains(States, state)
}

// Measures returns the names of all measures, sorted.
func Measures() []Measure { return slices.Sorted(maps.Keys(units)) }

// Known reports whether there is such a measure.
func (m Measure) Known() bool {
	_, known := units[m]
	_, named := m.Subject()
	return known || named
}

// Unit returns what the measure counts.
func (m Measure) Unit() Unit { return units[m] }

// SetByFlag reports whether the measure is simply a flag's value, so that to state the best one gives the answer away.
func (m Measure) SetByFlag() bool { return slices.Contains(setByFlag, m) }

// Figures are the measures of a run at one moment.
type Figures map[Measure]int
