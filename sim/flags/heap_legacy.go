package flags

// sizeAs7 aligns only the maximum heap to 2 MB, and refuses a young generation
// that later JDKs would cut down to fit.
func (g *generations) sizeAs7() string {
	if g.heap.Initial > g.heap.Max {
		return "Incompatible initial and maximum heap sizes specified"
	}
	g.maxNew = alignDown(max(g.maxNew, g.newSize), g.unit())
	g.newSize = alignDown(g.newSize, g.unit())
	if g.newSize < g.smallestYoung() {
		return "Too small new size specified"
	}
	if !g.ratiosValid() {
		return "Invalid heap ratio specified"
	}
	g.heap.Max = alignUp(g.heap.Max, heapAlignment)
	g.fitNewAndOld()
	g.newSizeForced = false
	if problem := g.checkHeapAs7(); problem != "" {
		return problem
	}
	g.capMaxNew()
	g.divideYoung()
	g.divideOld()
	if g.set.given("OldSize") && g.oldSize > g.heap.Initial {
		return "Could not reserve enough space for object heap"
	}
	return ""
}

func (g *generations) checkHeapAs7() string {
	h := &g.heap
	h.Min, h.Initial = alignUp(h.Min, g.unit()), alignUp(h.Initial, g.unit())
	switch {
	case h.Initial < M:
		return "Too small initial heap"
	case h.Min < M:
		return "Too small minimum heap"
	case h.Initial <= g.newSize:
		return "Too small initial heap for new size specified"
	case h.Max < h.Min:
		return "Incompatible minimum and maximum heap sizes specified"
	case h.Initial < h.Min:
		return "Incompatible minimum and initial heap sizes specified"
	}
	return ""
}

func (g *generations) sizeAs8() string {
	if problem := g.checkAndAlignHeap(); problem != "" {
		return problem
	}
	g.newSize = max(g.smallestYoung(), alignDown(g.newSize, g.unit()))
	// The JVM forgets that MaxNewSize was given once it has had to round it.
	exact := g.maxNew%g.unit() == 0 && g.maxNew > 0
	g.capMaxNew()
	if g.newSize > g.maxNew {
		if exact {
			g.warn("NewSize (%dk) is greater than the MaxNewSize (%dk). A new max generation size of %dk will be used.",
				g.newSize/K, g.maxNew/K, g.newSize/K)
		}
		g.maxNew = g.newSize
	}
	if !g.ratiosValid() {
		return "Invalid young gen ratio specified"
	}
	g.fitNewAndOld()
	g.divideYoung()
	g.divideOld()
	if g.young.Max+g.old.Max > g.heap.Max {
		return "The size of the object heap + VM data exceeds the maximum representable size"
	}
	return ""
}

func (g *generations) ratiosValid() bool {
	return g.set.size("SurvivorRatio") >= 1 && g.set.size("NewRatio") >= 1
}

func (g *generations) divideYoung() {
	heap, largest := g.heap, g.largestYoung()
	if heap.Min == heap.Max {
		g.young = Size{largest, largest, largest}
		return
	}
	least, initial := max(g.byRatio(heap.Min), g.newSize), max(g.byRatio(heap.Initial), g.newSize)
	switch {
	case g.newSizeForced:
		least = g.newSize
	case g.set.given("NewSize"):
		least, initial = g.newSize, g.newSize
	}
	largest = g.leavingRoom(largest, heap.Max)
	least = min(g.leavingRoom(least, heap.Min), largest)
	initial = max(min(g.leavingRoom(initial, heap.Initial), largest), least)
	g.young = Size{least, initial, largest}
}

func (g *generations) divideOld() {
	heap, young, old := g.heap, &g.young, &g.old
	*old = Size{
		Min:     max(heap.Min-young.Min, g.unit()),
		Initial: max(heap.Initial-young.Initial, g.unit()),
		Max:     max(heap.Max-young.Max, g.unit()),
	}
	if g.oldSizeStands() {
		g.honourOldSize()
	}
	old.Min = min(old.Min, old.Max)
	old.Initial = min(max(old.Initial, old.Min), old.Max)
}

// oldSizeStands reports whether OldSize was given and, on 8, is still as given.
func (g *generations) oldSizeStands() bool {
	return g.set.given("OldSize") && (g.release == 7 || g.set.size("OldSize") == g.oldSize)
}

func (g *generations) honourOldSize() {
	heap, young, old := g.heap, &g.young, &g.old
	old.Min, old.Initial = g.oldSize, g.oldSize
	if g.release == 8 {
		old.Min = min(g.oldSize, heap.Min-young.Min)
	}
	if old.Min+young.Min+g.unit() < heap.Min {
		g.warn("Inconsistency between minimum heap size and minimum generation sizes: using minimum heap = %d", heap.Min)
	}
	if g.oldSize > old.Max {
		g.warnOldSizeIgnored("")
	}
	g.squeeze(&young.Min, &old.Min, heap.Min)
	g.squeeze(&young.Initial, &old.Initial, heap.Initial)
}

// squeeze makes two generations fit a heap, at young's expense if it can.
func (g *generations) squeeze(young, old *int64, heap int64) {
	leastOld, leastYoung := g.old.Min, g.smallestYoung()
	if g.release == 7 {
		leastOld, leastYoung = g.oldSize, g.unit()
	}
	switch {
	case *young+*old <= heap:
	case heap < *young+leastOld && heap >= leastOld+leastYoung:
		*young = max(heap-leastOld, g.unit())
	default:
		*old = max(heap-*young, g.unit())
	}
}
