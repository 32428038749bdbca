package chart

import (
	"iter"
	"slices"
	"sort"
	"time"

	"heaplab/app/picture"
	"heaplab/sim/gclog/journal"
)

var (
	edenLook     = look{Fill: picture.Live, Stroke: picture.LiveEdge, Weight: 1.2}
	survivorLook = look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1.2}
	oldLook      = look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1.4}
	pauseLook    = look{Fill: picture.Active}
	limitLook    = look{Stroke: picture.Muted, Weight: 1.2, Dash: picture.Dashed}
)

// readings yields the heap's states in order of time: those of the pauses and those between them.
// It goes a little past both ends of the stretch, so that a line can be drawn right across it.
func (c Chart) readings(from, to time.Duration) iter.Seq[journal.Reading] {
	const beyond = 4 // a few pauses in a row may have no sizes
	return func(yield func(journal.Reading) bool) {
		pauses := around(c.Pauses, from, to, beyond, func(p *journal.Pause) time.Duration { return p.Start })
		others := around(c.Readings, from, to, 1, func(r *journal.Reading) time.Duration { return r.At })
		var last journal.Reading
		next := func(r journal.Reading) bool {
			if !r.Split && last.Split { // a record without details: Old has not grown
				r.Split, r.Old = true, min(last.Old, r.Used)
				r.Survivor = min(last.Survivor, r.Used-r.Old)
			}
			if r.At = max(r.At, last.At); r.Capacity == 0 {
				r.Capacity = last.Capacity
			}
			last = r
			return yield(r)
		}
		for i := range pauses {
			c.Pace(i)
			for ; len(others) > 0 && others[0].At <= pauses[i].Start; others = others[1:] {
				if !next(others[0]) {
					return
				}
			}
			if before, after := pauses[i].Readings(); pauses[i].Heap.Known() && (!next(before) || !next(after)) {
				return
			}
		}
		for i, r := range others {
			if c.Pace(i); !next(r) {
				return
			}
		}
	}
}

func around[T any](list []T, from, to time.Duration, beyond int, at func(*T) time.Duration) []T {
	first := sort.Search(len(list), func(i int) bool { return at(&list[i]) >= from })
	last := sort.Search(len(list), func(i int) bool { return at(&list[i]) > to })
	return list[max(0, first-beyond):min(len(list), max(first, last)+beyond)]
}

// outline returns the readings in view. Of those that share a pixel it keeps the fullest and the emptiest.
func (s *sheet) outline() (kept []journal.Reading) {
	var before journal.Reading
	columns, column, inColumn, early := int(s.plot.W), -1, 0, false
	for r := range s.readings(s.from, s.to) {
		if r.At < s.from {
			before, early = r, true
			continue
		}
		if early {
			kept, early = append(kept, between(before, r, s.from)), false
		}
		if r.At > s.to {
			if len(kept) > 0 {
				kept = append(kept, between(before, r, s.to))
			}
			break
		}
		if c := s.column(r.At, columns); c != column {
			column, inColumn = c, 0
		}
		if before, inColumn = r, inColumn+1; inColumn <= 3 {
			kept = append(kept, r)
			continue
		}
		// The third is the latest, from which the line goes on.
		three := kept[len(kept)-3:]
		if three[1].Used > three[0].Used {
			three[0], three[1] = three[1], three[0]
		}
		if three[2].Used > three[0].Used {
			three[0] = three[2]
		} else if three[2].Used < three[1].Used {
			three[1] = three[2]
		}
		three[2] = r
	}
	return kept
}

func between(a, b journal.Reading, at time.Duration) journal.Reading {
	part := float64(at-a.At) / float64(max(1, b.At-a.At))
	mix := func(a, b int64) int64 { return a + int64(float64(b-a)*part) }
	a.At, a.Used, a.Old, a.Survivor = at, mix(a.Used, b.Used), mix(a.Old, b.Old), mix(a.Survivor, b.Survivor)
	return a
}

// fullest returns the capacity, or else the most that is in use. It leaves the outline in kept.
func (s *sheet) fullest() float64 {
	var most, capacity int64
	s.kept = s.outline()
	for _, r := range s.kept {
		most, capacity = max(most, r.Used), max(capacity, r.Capacity)
	}
	if capacity <= tooRoomy*most {
		most = max(most, capacity)
	}
	return float64(most)
}

// occupancy stacks the spaces, with Old at the bottom.
func (s *sheet) occupancy() {
	most := s.highest((*sheet).fullest)
	var capacity int64
	split := false
	for _, r := range s.kept {
		capacity, split = max(capacity, r.Capacity), split || r.Split
	}
	v := s.valueAxis(s.plot, most, bytes)
	trace := func(value func(journal.Reading) int64) (points []point) {
		for _, r := range s.kept {
			points = append(points, point{X: s.x(r.At), Y: v.y(float64(value(r)))})
		}
		return points
	}
	shaded := s.shadePauses()
	s.area(trace(func(r journal.Reading) int64 { return r.Used }), edenLook, s.plot.Bottom())
	if split {
		s.area(trace(func(r journal.Reading) int64 { return r.Old + r.Survivor }), survivorLook, s.plot.Bottom())
		s.area(trace(func(r journal.Reading) int64 { return r.Old }), oldLook, s.plot.Bottom())
		s.legendBox(s.Say("Eden (top)", "Eden 区（上）"), shape{Look: edenLook})
		s.legendBox(s.Say("Survivor", "Survivor 区"), shape{Look: survivorLook})
		s.legendBox(s.Say("Old (bottom)", "老年代（下）"), shape{Look: oldLook})
	} else {
		s.legendBox(s.Say("heap in use", "堆的占用"), shape{Look: edenLook})
	}
	if shaded {
		s.legendBox(s.Say("pause", "停顿"), shape{Look: pauseLook})
	}
	s.markFullCollections()
	if capacity > 0 && float64(capacity) <= most {
		s.line(limitLook, trace(func(r journal.Reading) int64 { return r.Capacity })...)
		s.legendLine(s.Say("capacity", "容量"), limitLook)
	}
	s.finish()
}

// shadePauses puts a band behind each pause that is long enough to have a width, and reports whether any was.
func (s *sheet) shadePauses() (shaded bool) {
	shortest := time.Duration(float64(s.to-s.from) * 2 / s.plot.W)
	for _, p := range s.pausesIn(s.from, s.to) {
		if p.Duration > shortest && !s.Untimed {
			s.add(shape{Look: pauseLook, Fade: 0.4, Rect: rect{X: s.x(p.Start), Y: s.plot.Y, W: s.x(p.End()) - s.x(p.Start), H: s.plot.H}})
			shaded = true
		}
	}
	return shaded
}

// area fills what is under a line. A browser is slow to paint a fine zigzag, unless it is a hairline.
// One that is finer than the pixels is drawn as the band that it sweeps, which looks the same.
func (s *sheet) area(top []point, l look, foot float64) {
	if len(top) == 0 {
		return
	}
	line := shape{Form: picture.Line, Look: look{Stroke: l.Stroke, Weight: l.Weight}, Points: top}
	turns := 0.0
	for i := 2; i < len(top); i++ {
		if (top[i].Y > top[i-1].Y) != (top[i-1].Y > top[i-2].Y) {
			turns++
		}
	}
	if turns > s.plot.W/8 {
		line.Weight = 1
	}
	if turns > s.plot.W {
		var lows []point
		top, lows = envelope(top)
		slices.Reverse(lows)
		line.Fill, line.Points = l.Stroke, slices.Concat(top, lows)
	}
	s.line(look{Fill: l.Fill}, slices.Concat([]point{{X: top[0].X, Y: foot}}, top, []point{{X: top[len(top)-1].X, Y: foot}})...)
	s.add(line)
}

// envelope returns the highest and the lowest of a line's points in every two pixels.
func envelope(line []point) (highs, lows []point) {
	for _, p := range line {
		switch last := len(highs) - 1; {
		case last < 0 || int(p.X/2) != int(highs[last].X/2):
			highs, lows = append(highs, p), append(lows, p)
		case p.Y < highs[last].Y:
			highs[last] = p
		case p.Y > lows[last].Y:
			lows[last] = p
		}
	}
	return highs, lows
}

func (s *sheet) markFullCollections() {
	last := -1.0
	for _, p := range s.pausesIn(s.from, s.to) {
		if p.Kind == journal.Full && (last < 0 || s.x(p.Start) > last+6) {
			last = s.x(p.Start)
			s.cap(journal.Full, point{X: last, Y: s.plot.Bottom() - 3})
		}
	}
	if last >= 0 {
		s.legendKind(journal.Full)
	}
}
