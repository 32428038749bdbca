package picture

import (
	"sort"
	"strconv"

	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// A Scrubber draws a whole run: how full the heap is, where the collections are, and the present.
// Each of the survey's samples gets the same width, so it lines up with a range input that has
// one notch a sample and a thumb twice as wide as ScrubberMargin.
type Scrubber struct {
	Survey *timeline.Survey
	// Beside are the collections of the runs that stand next to this one, at its moments. They hang from the top.
	Beside []timeline.Collection
	Now    event.Moment
}

// ScrubberMargin is the room at each end of a Scrubber.
const ScrubberMargin = 8

// Notch returns the index of the last sample that is not after a moment.
func (s Scrubber) Notch(moment event.Moment) int {
	samples := s.Survey.Samples
	return max(0, sort.Search(len(samples), func(i int) bool { return samples[i].Moment > moment })-1)
}

// Draw implements Drawing.
func (s Scrubber) Draw(size Size) *Picture {
	p := &Picture{Size: size}
	if s.Survey == nil || len(s.Survey.Samples) == 0 {
		return p
	}
	plot := Rect{0, 0, size.W, size.H}.Inset(ScrubberMargin, 7)
	outline := s.outline(plot)
	area := append([]Point{{plot.X, plot.Bottom()}}, outline...)
	area = append(area, Point{outline[len(outline)-1].X, plot.Bottom()})
	p.add(
		Shape{Key: "area", Form: Line, Look: Look{Fill: Live}, Points: area},
		Shape{Key: "used", Form: Line, Look: Look{Stroke: LiveEdge, Weight: 1}, Points: outline},
		Shape{Key: "axis", Look: Look{Fill: LiveEdge}, Rect: Rect{plot.X, plot.Bottom() - 0.5, plot.W, 1}},
	)
	s.drawTicks(p, plot, s.Survey.Collections, false)
	s.drawTicks(p, plot, s.Beside, true)
	x := s.x(plot, s.Notch(s.Now))
	p.add(
		Shape{Key: "playhead", Look: Look{Fill: Text}, Rect: Rect{x - 1, 4, 2, size.H - 5}},
		Shape{Key: "knob", Look: Look{Fill: Text, Radius: 5}, Rect: Rect{x - 5, 1, 10, 10}},
	)
	return p
}

func (s Scrubber) x(plot Rect, notch int) float64 {
	return plot.X + plot.W*share(notch, len(s.Survey.Samples)-1)
}

// outline is the sawtooth. Of the samples that share a pixel, it keeps the highest and the lowest.
func (s Scrubber) outline(plot Rect) []Point {
	most := 0
	for _, sample := range s.Survey.Samples {
		most = max(most, sample.Used)
	}
	var points []Point
	for i, sample := range s.Survey.Samples {
		point := Point{s.x(plot, i), plot.Bottom() - plot.H*share(sample.Used, most)}
		if n := len(points); n < 2 || int(points[n-2].X) != int(point.X) {
			points = append(points, point)
		} else {
			points[n-2].Y, points[n-1].Y = min(points[n-2].Y, points[n-1].Y, point.Y), max(points[n-2].Y, points[n-1].Y, point.Y)
		}
	}
	return points
}

// drawTicks marks each collection from its start to its end: a young one on the axis, and a
// full one with a taller bar. Ticks that would touch are drawn as one.
func (s Scrubber) drawTicks(p *Picture, plot Rect, collections []timeline.Collection, hanging bool) {
	for _, scope := range []event.Scope{event.Young, event.Full} {
		look, top := Look{Fill: ActiveEdge, Radius: 1}, plot.Bottom()
		if scope == event.Full {
			look.Fill, top = Alarm, top-5
		}
		height := p.H - 2 - top
		if hanging {
			top = 1
		}
		for _, c := range collections {
			if c.Scope != scope {
				continue
			}
			left, right := s.x(plot, s.Notch(c.Began))-1.5, s.x(plot, s.Notch(c.Ended))+1.5
			if last := &p.Shapes[len(p.Shapes)-1]; last.Look == look && last.Y == top && last.X <= left && last.Right() >= left {
				last.W = right - last.X
				continue
			}
			key := Key("tick " + strconv.Itoa(len(p.Shapes)))
			p.add(Shape{Key: key, Look: look, Rect: Rect{left, top, right - left, height}})
		}
	}
}
