package picture

import "math"

// A Size is a width and a height in CSS pixels.
type Size struct{ W, H float64 }

// A Point is measured from the top left corner.
type Point struct{ X, Y float64 }

// A Rect is a top left corner and a size.
type Rect struct{ X, Y, W, H float64 }

// Right returns the X of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the Y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset shrinks a rectangle on every side, but leaves it at least half its width and height.
func (r Rect) Inset(dx, dy float64) Rect {
	dx, dy = min(dx, r.W/4), min(dy, r.H/4)
	return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy}
}

// Distance returns how far a point is from the rectangle: 0 if it is inside.
func (r Rect) Distance(p Point) float64 {
	return math.Hypot(max(r.X-p.X, 0, p.X-r.Right()), max(r.Y-p.Y, 0, p.Y-r.Bottom()))
}

// Clamp returns the number between low and high that is nearest to x.
func Clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

func mix(a, b, t float64) float64 { return a + (b-a)*t }

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// At returns the point that is a share of the way along an Arrow's curves.
func At(curves []Point, share float64) Point {
	pieces := len(curves) / 3
	i := min(int(share*float64(pieces)), pieces-1)
	p, t := curves[3*i:], share*float64(pieces)-float64(i)
	u := 1 - t
	w0, w1, w2, w3 := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
	return Point{w0*p[0].X + w1*p[1].X + w2*p[2].X + w3*p[3].X, w0*p[0].Y + w1*p[1].Y + w2*p[2].Y + w3*p[3].Y}
}

// Along returns points on an Arrow's curves, a few pixels apart.
func Along(curves []Point) []Point {
	length := 0.0
	for i, p := range curves[1:] {
		length += math.Hypot(p.X-curves[i].X, p.Y-curves[i].Y)
	}
	points := make([]Point, int(Clamp(length/5, 4, 160)))
	for i := range points {
		points[i] = At(curves, float64(i)/float64(len(points)-1))
	}
	return points
}
