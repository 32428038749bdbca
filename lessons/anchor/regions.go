package anchor

import "heaplab/sim/event"

// regionNames names the decisions of a collector with regions. A mixed collection is a young one too.
func regionNames(e event.Event) []string {
	when := func(so bool, name string) []string {
		if so {
			return []string{name}
		}
		return nil
	}
	switch e := e.(type) {
	case event.CollectionBegan:
		return when(e.Mixed, "mixed collection begins")
	case event.CollectionEnded:
		return when(e.Mixed, "mixed collection ends")
	case event.CollectionSetChosen:
		return []string{"collection set is chosen"}
	case event.CandidatesRanked:
		return []string{"candidates are ranked"}
	case event.RegionsFreed:
		return []string{"regions are freed"}
	case event.RegionsKept:
		return []string{"evacuation fails"}
	case event.YoungSized:
		return []string{"eden is sized"}
	case event.CycleRequested:
		return []string{"cycle is requested"}
	case event.CycleUndone:
		return []string{"cycle is undone"}
	}
	return nil
}
