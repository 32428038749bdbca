package g1

import (
	"sort"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
)

// youngBounds returns the least and the most regions that Eden and the survivors may have together.
func (c *collector) youngBounds() (least, most int) {
	limits, regions := c.options.G1, c.committed()
	if limits.YoungDivisor > 0 {
		least = max(1, regions/limits.YoungDivisor)
		return least, least
	}
	least, most = max(1, regions*limits.LeastYoungPercent/100), max(1, regions*limits.MostYoungPercent/100)
	if limits.LeastYoung > 0 {
		least, most = limits.LeastYoung, max(most, limits.LeastYoung)
	}
	if limits.MostYoung > 0 {
		least, most = min(least, limits.MostYoung), limits.MostYoung
	}
	return least, most
}

func (c *collector) youngIsFixed() bool {
	limits := c.options.G1
	return limits.YoungDivisor > 0 || limits.LeastYoung > 0 && limits.LeastYoung == limits.MostYoung
}

// sizeYoung lets Eden have as many regions as the next pause can be expected to cope with.
// The larger it is the rarer the pauses are, and the more of its objects have had time to die.
func (c *collector) sizeYoung() event.YoungSized {
	sized := event.YoungSized{Survivors: c.Count[event.Survivor], Free: c.Count[event.Free], Goal: c.options.G1.PauseGoal}
	sized.Least, sized.Most = c.youngBounds()
	least := max(1, sized.Least-sized.Survivors)
	switch {
	case c.youngIsFixed():
		sized.Eden, sized.Limit = least, event.FixedYoung
	case c.stage == mixed && !c.modern():
		sized.Eden, sized.Limit = least, event.MixedNext
	default:
		forOld := c.timeForOld()
		sized.Eden = least + sort.Search(len(c.All), func(more int) bool {
			_, tooLarge := c.obstacle(least+more+1, sized, forOld)
			return tooLarge
		})
		sized.Limit, _ = c.obstacle(sized.Eden+1, sized, forOld)
	}
	c.tenuring.young = (sized.Eden + sized.Survivors) * c.RegionSize
	if room := c.roomForEden(sized); c.modern() && sized.Eden > room {
		sized.Eden, sized.Limit = room, event.RoomToCopy
	}
	sized.Predicted, sized.Guessed = c.predictYoung(sized.Eden), c.predictor.isGuessing()
	c.eden.taken, c.eden.limit = c.Count[event.Eden], sized.Eden
	return sized
}

// timeForOld is what a mixed pause has to set aside for the candidates that it cannot leave out.
func (c *collector) timeForOld() (total time.Duration) {
	for _, number := range c.candidates[:min(c.perMixed, len(c.candidates))] {
		total += c.candidate(&c.All[number]).Time
	}
	return total
}

// obstacle says what is wrong with an Eden of that many regions, if anything.
func (c *collector) obstacle(eden int, sized event.YoungSized, forOld time.Duration) (limit event.YoungLimit, tooLarge bool) {
	left, needed, pause := sized.Free-eden-c.reserve(), c.edenSurvivors(eden), c.predictYoung(eden)
	if c.modern() { // which minds the reserve afterwards, but allows for one region more, and for over twice the room
		left, needed, pause = sized.Free-eden, c.edenSurvivors(eden+1)*22/10, c.predictYoung(eden+1)
	} else if eden+sized.Survivors > sized.Free-c.reserve() {
		left = 0
	}
	switch {
	case eden+sized.Survivors > sized.Most:
		return event.MostAllowed, true
	case left <= 0 || needed > left*c.RegionSize:
		return event.RoomToCopy, true
	}
	return event.TooSlow, pause+forOld > sized.Goal
}

// reserve is the regions that are kept free against an evacuation failure.
func (c *collector) reserve() int { return percent(c.committed(), c.options.G1.ReservePercent) }

// roomForEden is JDK 21's rule: only the least young generation may eat into the reserve.
func (c *collector) roomForEden(sized event.YoungSized) int {
	return min(sized.Free, max(0, sized.Free-c.reserve())+min(sized.Least, c.reserve()))
}

// chooseThreshold begins an evacuation. The survivors may take a part of the young generation's size, and if
// those of the last pause filled more of that than TargetSurvivorRatio, the older of them are promoted now.
func (c *collector) chooseThreshold() gclog.Tenuring {
	ratio, limit := max(1, int(c.options.SurvivorRatio)), c.options.MaxTenuringThreshold
	regions := (c.eden.limit + c.Count[event.Survivor] + ratio - 1) / ratio
	desired := regions * c.RegionSize * c.options.TargetSurvivorRatio / 100
	c.survivors.stop()
	if c.survivors.taken, c.survivors.limit = 0, regions; c.modern() {
		c.survivors.limit = min(regions, c.Count[event.Free]+c.Count[uncommitted])
	}
	if c.threshold = limit; !c.options.NeverTenure {
		c.threshold = min(c.ages.Threshold(desired), limit)
	}
	return gclog.Tenuring{DesiredSurvivorSize: int64(desired), Threshold: c.threshold, MaxThreshold: limit, Ages: c.ages.Logged()}
}
