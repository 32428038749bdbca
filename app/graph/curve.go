package graph

import (
	"math"

	"heaplab/app/picture"
)

type point = picture.Point

func xy(x, y float64) point { return point{X: x, Y: y} }

func distance(a, b point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func around(centre point, width, height float64) picture.Rect {
	return picture.Rect{X: centre.X - width/2, Y: centre.Y - height/2, W: width, H: height}
}

func grown(r picture.Rect, by float64) picture.Rect {
	return picture.Rect{X: r.X - by, Y: r.Y - by, W: r.W + 2*by, H: r.H + 2*by}
}

func overlap(a, b picture.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func contains(r picture.Rect, p point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// nearest returns the point of a rectangle that is nearest to another point.
func nearest(r picture.Rect, to point) point {
	return xy(picture.Clamp(to.X, r.X, r.Right()), picture.Clamp(to.Y, r.Y, r.Bottom()))
}

// A curve is the points of a picture.Arrow: cubic pieces, end to end.
type curve []point

// through returns a curve that is level at each of some points.
func through(points ...point) curve {
	c := curve{points[0]}
	for i, to := range points[1:] {
		from := points[i]
		c = append(c, xy(from.X+(to.X-from.X)*0.45, from.Y), xy(from.X+(to.X-from.X)*0.4, to.Y), to)
	}
	return c
}

func straight(from, to point) curve {
	dx, dy := (to.X-from.X)/3, (to.Y-from.Y)/3
	return curve{from, xy(from.X+dx, from.Y+dy), xy(to.X-dx, to.Y-dy), to}
}

func (c curve) at(share float64) point { return picture.At(c, share) }

// A trace is points along a curve, a few pixels apart.
type trace struct {
	points []point
	bounds picture.Rect
}

func (c curve) trace() trace {
	low, high := c[0], c[0]
	for _, p := range c[1:] {
		low, high = xy(min(low.X, p.X), min(low.Y, p.Y)), xy(max(high.X, p.X), max(high.Y, p.Y))
	}
	return trace{picture.Along(c), picture.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}}
}

func (t trace) passes(r picture.Rect) bool {
	if !overlap(t.bounds, r) {
		return false
	}
	right, bottom := r.Right(), r.Bottom()
	for _, p := range t.points { // most of what routing costs, so it calls nothing
		if p.X >= r.X && p.X <= right && p.Y >= r.Y && p.Y <= bottom {
			return true
		}
	}
	return false
}

func (t trace) distance(to point) float64 {
	least := math.Inf(1)
	for _, p := range t.points {
		least = min(least, distance(p, to))
	}
	return least
}
