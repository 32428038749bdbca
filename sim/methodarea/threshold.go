package methodarea

// AfterCollection gives memory back to the system, and moves the threshold to suit what is left.
func (a *Area) AfterCollection() {
	if a.IsPermGen() {
		a.resizePermGen()
		return
	}
	a.uncommit()
	limits := a.options.MethodArea
	leaving := func(freePercent int) int64 {
		if freePercent >= 100 {
			return limits.Max
		}
		return max(min(a.Committed()*100/int64(100-freePercent), limits.Max), limits.Initial)
	}
	percent := a.shrinkPercent
	a.shrinkPercent = 0
	if lowest := leaving(limits.MinFreeRatio); lowest-a.Threshold >= limits.MinExpansion {
		a.Threshold = lowest
	} else if excess := a.Threshold - leaving(limits.MaxFreeRatio); excess > 0 {
		// It falls only if it is too high again and again: by 0, 10, 40 and then 100 percent of the excess.
		a.shrinkPercent = min(max(4*percent, 10), 100)
		if fall := excess / 100 * percent; fall >= limits.MinExpansion {
			a.Threshold -= fall
		}
	}
}

// uncommit is where JDK 21 improves on 8, which gives back only whole nodes, never its first, and nothing of the class space.
func (a *Area) uncommit() {
	if !a.jvm.elastic {
		s := &a.spaces[other]
		s.committed -= max(0, s.committed-max(s.capacity, a.jvm.firstNode)) / a.jvm.node * a.jvm.node
		return
	}
	for kind := range a.spaces {
		s := &a.spaces[kind]
		s.committed = min(s.committed, alignUp(s.capacity, a.jvm.granule))
	}
}

// resizePermGen shrinks PermGen to what is in use, and allows it one step of growth until the next collection.
func (a *Area) resizePermGen() {
	limits, s := a.options.MethodArea, &a.spaces[other]
	s.committed = max(min(alignUp(s.used, limits.MinExpansion), s.committed), s.used, limits.Initial)
	a.Threshold = min(s.committed+limits.MaxExpansion, limits.Max)
}

// AllocatePastThreshold is Allocate for when a collection has been tried or begun. It raises the threshold a little if need be.
func (a *Area) AllocatePastThreshold(arena *Arena, size Size) Shortage {
	limits, before := a.options.MethodArea, a.Threshold
	for {
		switch shortage := a.Allocate(arena, size); shortage {
		case None:
			return None
		case AtThreshold:
			a.Threshold = min(max(a.Threshold, a.Committed())+max(limits.MinExpansion, 4*kb), limits.Max)
		default:
			a.Threshold = before
			return shortage
		}
	}
}
