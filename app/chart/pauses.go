package chart

import (
	"time"

	"heaplab/app/findings"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
)

var kindInks = [journal.Kinds]picture.Ink{
	journal.Young: picture.LiveEdge, journal.Mixed: picture.TenuredEdge, journal.Full: picture.Alarm, journal.Cycle: picture.SystemEdge,
}

var goalLook = look{Stroke: picture.Alarm, Weight: 1.2, Dash: picture.Dashed}

// tallest returns the goal, or else the longest pause in view.
func (s *sheet) tallest() float64 {
	var most time.Duration
	for _, p := range s.pausesIn(s.from, s.to) {
		most = max(most, p.Duration)
	}
	if most == 0 || s.Goal <= tooRoomy*most {
		most = max(most, s.Goal)
	}
	return float64(most)
}

// pauses draws a stalk for each pause, as tall as it was long. Where they crowd, it is the longest that is drawn.
func (s *sheet) pauses() {
	const spacing = 4
	most := s.highest((*sheet).tallest)
	v := s.valueAxis(s.plot, most, durations)
	var seen [journal.Kinds]bool
	for _, i := range s.longestPauses(int(s.plot.W / spacing)) {
		if i < 0 {
			continue
		}
		p := s.Pauses[i]
		top := point{X: s.x(p.Start), Y: v.y(float64(p.Duration))}
		s.line(look{Stroke: kindInks[p.Kind], Weight: 1.4}, point{X: top.X, Y: s.plot.Bottom()}, top)
		s.cap(p.Kind, top)
		seen[p.Kind] = true
	}
	for kind := range journal.Kinds {
		if seen[kind] {
			s.legendKind(kind)
		}
	}
	if goal := float64(s.Goal); goal > 0 && goal <= most {
		s.line(goalLook, point{X: s.plot.X, Y: v.y(goal)}, point{X: s.plot.Right(), Y: v.y(goal)})
		s.legendLine(s.Say("goal: {1}", "目标：{1}", text.Duration(s.Goal)), goalLook)
	}
	s.finish()
}

// cap draws the sign of a kind of pause: a dot, a square, a triangle or a ring.
func (s *sheet) cap(kind journal.Kind, at point) {
	ink, box := kindInks[kind], rect{X: at.X - 2.5, Y: at.Y - 2.5, W: 5, H: 5}
	switch kind {
	case journal.Young:
		s.add(shape{Rect: box, Look: look{Fill: ink, Radius: 3}})
	case journal.Mixed:
		s.add(shape{Rect: box, Look: look{Fill: ink, Stroke: ink, Weight: 1}})
	case journal.Full:
		s.line(look{Fill: ink}, point{X: at.X - 4.5, Y: at.Y + 3}, point{X: at.X + 4.5, Y: at.Y + 3}, point{X: at.X, Y: at.Y - 5})
	default:
		s.add(shape{Rect: box, Look: look{Fill: picture.Paper, Stroke: ink, Weight: 1.4, Radius: 3}})
	}
}

func (s *sheet) legendKind(kind journal.Kind) {
	s.legend(findings.KindName(s.Lang, kind), func(box rect) { s.cap(kind, box.Centre()) })
}
