package chart

import (
	"time"

	"heaplab/app/picture"
	"heaplab/app/text"
)

// A bucket is the bytes that flowed in a part of the time in view, and how much of that time they account for.
type bucket struct{ allocated, promoted, seconds float64 }

// spread calls visit with each of count columns that a stretch of time reaches into, and the share of the column that it takes.
func (s *sheet) spread(start, end time.Duration, count int, visit func(column int, share float64)) {
	if end < s.from || start > s.to {
		return
	}
	width := float64(s.to-s.from) / float64(count)
	left, right := float64(start-s.from)/width, float64(end-s.from)/width
	for column, last := s.column(start, count), s.column(end, count); column <= last; column++ {
		visit(column, max(0, min(right, float64(column+1))-max(left, float64(column))))
	}
}

func (s *sheet) buckets(count int) []bucket {
	buckets, width := make([]bucket, count), (s.to-s.from).Seconds()/float64(count)
	for flow := range s.Flows() {
		end := max(flow.End, flow.Start+time.Microsecond)
		s.spread(flow.Start, end, count, func(column int, share float64) {
			b, part := &buckets[column], share*width/(end-flow.Start).Seconds()
			b.allocated += part * float64(flow.Allocated)
			b.promoted += part * float64(flow.Promoted)
			b.seconds += share * width
		})
	}
	return buckets
}

// rates has a panel for each rate, since promotion is usually a small fraction of allocation.
func (s *sheet) rates() {
	const width, gap = 3, 16
	s.plot.X, s.plot.W = s.plot.X+10, s.plot.W-10
	buckets, upper := s.buckets(int(s.plot.W/width)), s.plot
	promotes := false
	for _, b := range buckets {
		promotes = promotes || b.promoted > 0
	}
	s.legendBox(s.Say("allocated", "分配"), shape{Look: edenLook})
	if promotes && s.plot.H > 3*gap {
		upper.H = (s.plot.H - gap) * 0.55
		lower := rect{X: upper.X, Y: upper.Bottom() + gap, W: upper.W, H: s.plot.H - upper.H - gap}
		s.ratePanel(lower, oldLook, buckets, func(b bucket) float64 { return b.promoted })
		s.legendBox(s.Say("promoted (below)", "晋升（下图）"), shape{Look: oldLook})
	}
	s.ratePanel(upper, edenLook, buckets, func(b bucket) float64 { return b.allocated })
	s.finish()
}

func (s *sheet) ratePanel(area rect, l look, buckets []bucket, amount func(bucket) float64) {
	rate := func(b bucket) float64 { return amount(b) / b.seconds }
	most := 0.0
	for _, b := range buckets {
		if b.seconds > 0 {
			most = max(most, rate(b))
		}
	}
	v := s.valueAxis(area, most, measure{bytes.step, func(value float64) string { return text.Size(int(value)) + "/s" }})
	width := area.W / float64(len(buckets))
	var steps []point
	for i, b := range buckets {
		if b.seconds > 0 {
			x, y := area.X+float64(i)*width, v.y(rate(b))
			steps = append(steps, picture.Point{X: x, Y: y}, picture.Point{X: x + width, Y: y})
		}
	}
	s.area(steps, l, area.Bottom())
}
