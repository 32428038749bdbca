package goal

import (
	"math"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// A birth is where an object was made and of which class: all that is remembered of one that is gone.
type birth struct{ site, shape uint32 }

func birthOf(object event.Object) birth { return birth{object.Site, object.Shape} }

var (
	holds = map[event.Strength]string{
		event.Strong: "strongly reachable", event.Soft: "softly reachable", event.Weak: "weakly reachable",
		event.Final: "finalizer reachable", event.Phantom: "phantom reachable",
	}
	colours = map[gc.Colour]string{gc.White: "white", gc.Grey: "grey", gc.Black: "black"}
)

// takeCensus sorts the program's objects by what is true of them, whatever the collector believes.
func (t *Tally) takeCensus(f Figures) {
	namer, reachable := inspect.NewNamer(t.m), inspect.Reachable(t.m, math.MaxInt, func() {})
	marking, marks := t.m.Collector.(gc.Tricolour)
	resident := map[birth]int{}
	for ref := range inspect.Residents(t.m) {
		object := t.m.Heap.Describe(ref)
		if resident[birthOf(object)]++; !namer.Notable(object) {
			continue
		}
		colour := gc.NoColour
		if marks {
			colour = marking.Colour(ref)
		}
		strength, alive := reachable[object.ID]
		if alive {
			f["live objects"]++
		} else {
			f["garbage objects"]++
			f["garbage"] += object.Size
		}
		names := append(birthNames(namer, birthOf(object)), namer.Label(object).Name)
		f.add(1, names, statesOf(alive, strength, colour)...)
	}
	for born, count := range t.made {
		if born.site != 0 {
			f.add(count, birthNames(namer, born), "allocated")
			f.add(count-resident[born], birthNames(namer, born), "reclaimed")
		}
	}
}

func birthNames(namer *inspect.Namer, born birth) []string {
	label := namer.Label(event.Object{Site: born.site, Shape: born.shape})
	return []string{label.Name, label.Class}
}

func statesOf(alive bool, strength event.Strength, colour gc.Colour) []string {
	switch {
	case alive:
		return []string{"reachable", holds[strength], colours[colour]}
	case colour == gc.Black || colour == gc.Grey:
		return []string{"garbage", "floating", colours[colour]}
	}
	return []string{"garbage", colours[colour]}
}

func (f Figures) add(count int, names []string, states ...string) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		for _, state := range states {
			if name != "" && state != "" {
				f[Measure(name+" is "+state)] += count
			}
		}
	}
}
