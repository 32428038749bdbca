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

func grown(r picture.Rect, by float64) picture.Rect { return around(r.Centre(), r.W+2*by, r.H+2*by) }

func overlap(a, b picture.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func contains(r picture.Rect, p point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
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

// at returns the point that is a share of the way along.
func (c curve) at(share float64) point {
	pieces := len(c) / 3
	i := min(int(share*float64(pieces)), pieces-1)
	p, t := c[3*i:], share*float64(pieces)-float64(i)
	u := 1 - t
	w0, w1, w2, w3 := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
	return xy(w0*p[0].X+w1*p[1].X+w2*p[2].X+w3*p[3].X, w0*p[0].Y+w1*p[1].Y+w2*p[2].Y+w3*p[3].Y)
}

// trace returns points along the curve, a few pixels apart.
func (c curve) trace() []point {
	if c == nil {
		return nil
	}
	length := 0.0
	for i := 1; i < len(c); i++ {
		length += distance(c[i-1], c[i])
	}
	points := make([]point, int(picture.Clamp(length/5, 4, 160)))
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

func (c curve) distance(to point) float64 {
	nearest := math.Inf(1)
	for _, p := range c.trace() {
		nearest = min(nearest, distance(p, to))
	}
	return nearest
}
