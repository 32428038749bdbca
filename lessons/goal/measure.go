// Package goal measures runs, and judges whether one reaches a goal.
//
// The same measures fill in a lesson's figures and tables when it is compiled,
// and judge a challenge in the page. A goal speaks only of what a run did, never
// of what the learner typed, so any route to it counts.
package goal

import (
	"maps"
	"slices"
	"time"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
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
)

// Format writes a figure for a reader.
func (u Unit) Format(value int) string {
	switch u {
	case Bytes:
		return text.Size(value)
	case Microseconds:
		return text.Number((value+500)/1000) + " ms"
	default:
		return text.Number(value)
	}
}

// units lists the measures. Those that a Tally counts come first, then those read from the heap.
var units = map[Measure]Unit{
	"young collections": Count, "full collections": Count, "pause time": Microseconds,
	"allocated": Bytes, "copied": Bytes, "promoted": Bytes,
	"promotions": Count, "promotions by age": Count, "promotions by overflow": Count, "promotions by holes": Count,

	"heap size": Bytes, "young size": Bytes, "survivor spaces": Count,
	"eden size": Bytes, "eden used": Bytes, "eden free": Bytes,
	"survivor size": Bytes, "survivor used": Bytes, "survivor free": Bytes, "largest hole": Bytes,
	"old size": Bytes, "old used": Bytes, "old free": Bytes,
}

// Measures returns the names of all measures, sorted.
func Measures() []Measure { return slices.Sorted(maps.Keys(units)) }

// Known reports whether there is such a measure.
func (m Measure) Known() bool {
	_, known := units[m]
	return known
}

// Unit returns what the measure counts.
func (m Measure) Unit() Unit { return units[m] }

// Figures are the measures of a run at one moment.
type Figures map[Measure]int

// A Tally counts what a machine does. It must see the run from its start.
type Tally struct {
	m      *machine.Machine
	counts Figures
}

// NewTally starts counting. It takes over the machine's watcher.
func NewTally(m *machine.Machine) *Tally {
	t := &Tally{m: m, counts: Figures{}}
	m.Watch = t.note
	return t
}

var promotionsBy = map[event.Promotion]Measure{
	event.OldEnough: "promotions by age", event.Overflow: "promotions by overflow", event.NoHole: "promotions by holes",
}

// PromotionsBy returns the measure that counts the promotions of one rule. It is empty if none does.
func PromotionsBy(rule event.Promotion) Measure { return promotionsBy[rule] }

func (t *Tally) note(e event.Event) {
	switch e := e.(type) {
	case event.Allocated:
		t.counts["allocated"] += e.Size
	case event.Copied:
		t.counts["copied"] += e.Size
	case event.Promoted:
		t.counts["promoted"] += e.Size
		t.countPromotion(e)
	case event.PauseEnded:
		t.counts["pause time"] += int(e.Duration / time.Microsecond)
	case event.CollectionBegan:
		if e.Scope == event.Young {
			t.counts["young collections"]++
		} else {
			t.counts["full collections"]++
		}
	}
}

// countPromotion counts objects as a learner sees them, without the JVM's own.
func (t *Tally) countPromotion(e event.Promoted) {
	if !inspect.Notable(t.m, e.Object) {
		return
	}
	t.counts["promotions"]++
	if measure, ok := promotionsBy[e.Why]; ok {
		t.counts[measure]++
	}
}

// Figures returns every measure as the machine now stands.
func (t *Tally) Figures() Figures {
	f := maps.Clone(t.counts)
	f["heap size"] = int(t.m.Options.Heap.Max)
	f["young size"] = int(t.m.Options.Heap.Young.Max)
	for _, space := range t.m.Collector.Spaces() {
		switch space.Name.Kind {
		case event.Eden:
			f.set("eden", space.Size(), space.Used)
		case event.Old:
			f.set("old", space.Size(), space.Used)
		case event.Survivor:
			// The figures are those of the fullest survivor space.
			if f["survivor spaces"]++; space.Used >= f["survivor used"] {
				f.set("survivor", space.Size(), space.Used)
				f["largest hole"] = space.End - space.Top
				for _, gap := range space.Gaps {
					f["largest hole"] = max(f["largest hole"], gap.Size())
				}
			}
		}
	}
	return f
}

func (f Figures) set(space Measure, size, used int) {
	f[space+" size"], f[space+" used"], f[space+" free"] = size, used, size-used
}
