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
