package flags

import "fmt"

// sizeAs21 differs from the older JDKs in that the initial sizes of the
// generations always add up to the initial heap.
func (g *generations) sizeAs21() string {
	if problem := g.checkAndAlignHeap(); problem != "" {
		return problem
	}
	g.reconcileAs21()
	if !g.ratiosValid() {
		return "Invalid young gen ratio specified"
	}
	g.logAtStart(Debug, "gc,heap",
		fmt.Sprintf("Minimum heap %d  Initial heap %d  Maximum heap %d", g.heap.Min, g.heap.Initial, g.heap.Max))
	g.divideYoungAs21()
	g.divideOldAs21()
	return ""
}

func (g *generations) reconcileAs21() {
	if g.set.given("NewSize") && g.newSize >= g.heap.Initial {
		g.warnOfSize("NewSize was set larger than initial heap size, will use initial heap size.")
		g.newSize = g.leavingRoom(g.newSize, g.heap.Initial)
	}
	g.newSize = max(g.smallestYoung(), alignDown(g.leavingRoom(g.newSize, g.heap.Max), g.unit()))
	g.capMaxNew()
	g.maxNew = max(g.maxNew, g.newSize)
	g.oldSize = max(g.oldSize, g.unit())
	g.fitNewAndOld()
	rest := g.heap.Initial - g.oldSize
	if g.set.given("OldSize") && !g.set.given("NewSize") && rest >= g.smallestYoung() && rest <= g.maxNew {
		g.newSize = rest
	}
}

func (g *generations) divideYoungAs21() {
	young := Size{Min: g.smallestYoung(), Initial: g.newSize, Max: g.largestYoung()}
	switch given := g.set.given("NewSize"); {
	case g.heap.Initial == g.heap.Max:
		if given {
			young.Max = g.newSize
		}
		young.Initial = young.Max
		if g.heap.Min == g.heap.Max {
			young.Min = young.Max
		}
	case given:
		young.Min = g.leavingRoom(g.newSize, g.heap.Min)
	default:
		young.Initial = min(max(g.byRatio(g.heap.Initial), g.newSize), young.Max)
	}
	g.young = young
}

func (g *generations) divideOldAs21() {
	heap, young, old := g.heap, &g.young, &g.old
	old.Max = max(heap.Max-young.Max, g.unit())
	old.Initial = min(max(heap.Initial-young.Initial, g.unit()), old.Max)
	old.Min = min(old.Initial, heap.Min-young.Min)
	if g.set.given("OldSize") {
		if g.oldSize > old.Max {
			g.warnOldSizeIgnored(",")
		}
		old.Initial = min(g.oldSize, old.Max)
		if old.Min > old.Initial {
			g.warnOfSize("Inconsistency between initial old size and minimum old size")
		}
	}
	if young.Initial+old.Initial != heap.Initial {
		g.warnOfSize("Inconsistency between generation sizes and heap size, resizing the generations to fit the heap.")
		young.Initial = max(min(heap.Initial-old.Initial, young.Max), young.Min)
		old.Initial = heap.Initial - young.Initial
	}
	old.Min = min(old.Min, old.Initial)
}
