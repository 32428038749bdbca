package parallel

import (
	"slices"

	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// regionSize is the piece of a space that one of Parallel Old's workers takes on.
const regionSize = 512 << 10

// regions is where a space's marked objects are.
type regions struct {
	used, capacity int
	covering       []int // the live bytes that lie in each region
	starting       []int // the sizes of the live objects that start in it
}

// survey walks a space. HotSpot has these counts from marking, so the walk takes steps but no time.
func (c *collector) survey(s space.Space) regions {
	h, start := c.host.Heap, s.Bounds().Start
	count := (s.Used() + regionSize - 1) / regionSize
	r := regions{used: s.Used(), capacity: s.Capacity(), covering: make([]int, count), starting: make([]int, count)}
	for object, size := range h.Objects(heap.Range{Start: start, End: start + s.Used()}) {
		if h.Header(object).Marked() {
			r.add(object.Addr()-start, size)
		}
		c.host.Spend(0)
	}
	return r
}

func (r regions) add(offset, size int) {
	r.starting[offset/regionSize] += size
	for end := offset + size; offset < end; {
		next := min(end, offset-offset%regionSize+regionSize)
		r.covering[offset/regionSize] += next - offset
		offset = next
	}
}

func (r regions) live() (total int) {
	for _, size := range r.covering {
		total += size
	}
	return total
}

// densePrefix chooses the regions at the bottom of old that are so full that compacting them is not worth
// it, and returns the garbage in them. It goes for the most garbage freed for the work done, and moving
// an object counts as a quarter more work than leaving it.
func (r regions) densePrefix(leastPercent int) (garbage int) {
	live := r.live()
	limit := min(int(float64(r.capacity)*tolerance(float64(live)/float64(r.capacity), leastPercent)), r.used-live)
	deadBelow := make([]int, len(r.covering)+1)
	for i, size := range r.covering {
		deadBelow[i+1] = deadBelow[i] + regionSize - size
	}
	best := 0.0
	for i, dead := range deadBelow[:limitRegion(deadBelow, limit)] {
		liveBelow := i*regionSize - dead
		work := float64(liveBelow) + float64(1.25*float64(live-liveBelow))
		if yield := float64(r.used-live-dead) / work; yield > best {
			best, garbage = yield, dead
		}
	}
	return garbage
}

// limitRegion finds a region with about that much garbage below it. As in HotSpot, the search ends on either side of it.
func limitRegion(deadBelow []int, limit int) int {
	low, high := max(slices.IndexFunc(deadBelow, func(dead int) bool { return dead > 0 })-1, 0), len(deadBelow)-2
	for low < high {
		switch middle := (low + high) / 2; {
		case deadBelow[middle] > limit && middle > low:
			high = middle - 1
		case deadBelow[middle] < limit:
			low = middle + 1
		default:
			return middle
		}
	}
	return low
}

// tolerance is the part of old that may stay garbage. It is a bell curve of how full old is: about a
// tenth when it is half full, and leastPercent when it is empty or full.
func tolerance(density float64, leastPercent int) float64 {
	const spread, height = 0.8, 0.4986778505017909 // a normal distribution's
	bell := func(x float64) float64 {
		u := float64((x-0.5)*(x-0.5)) / (2 * spread * spread)
		exp := 1.0 // of -u, by its series, which is the same on every platform
		for n := 6.0; n > 0; n-- {
			exp = 1 - float64(u*exp)/n
		}
		return float64(height * exp)
	}
	return bell(density) - bell(1) + float64(leastPercent)/100
}

// unfilled returns how much of old's room is left over if not all young objects fit. They move there a region at a time.
func unfilled(room int, young []regions) int {
	for _, r := range young {
		for _, size := range r.starting {
			if size > room {
				return room
			}
			room -= size
		}
	}
	return 0
}
