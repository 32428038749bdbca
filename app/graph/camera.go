package graph

import "heaplab/app/picture"

// A camera is how the graph is looked at. The zero camera shows all of it.
type camera struct {
	zoom  float64       // beyond 1
	shift picture.Point // of the graph's top left corner
}

const mostZoom = 12

func (c camera) scale() float64 { return 1 + c.zoom }

func (c camera) stretch(view picture.Rect) picture.Rect {
	return picture.Rect{X: view.X + c.shift.X, Y: view.Y + c.shift.Y, W: view.W * c.scale(), H: view.H * c.scale()}
}

// pan moves the graph, but never so far that it is lost.
func (c *camera) pan(view picture.Rect, dx, dy float64) {
	const overshoot = 0.3
	c.shift.X = picture.Clamp(c.shift.X+dx, -view.W*(c.zoom+overshoot), view.W*overshoot)
	c.shift.Y = picture.Clamp(c.shift.Y+dy, -view.H*(c.zoom+overshoot), view.H*overshoot)
}

// zoomAt magnifies the graph around a point that stays where it is. Zooming right out fits it again.
func (c *camera) zoomAt(view picture.Rect, at picture.Point, factor float64) {
	before, world := c.scale(), c.stretch(view)
	if c.zoom = picture.Clamp(before*factor, 1, mostZoom) - 1; c.zoom < 0.001 {
		*c = camera{}
		return
	}
	away := 1 - c.scale()/before
	c.pan(view, (at.X-world.X)*away, (at.Y-world.Y)*away)
}

// reveal pans just enough to bring a rectangle into view.
func (c *camera) reveal(view, r picture.Rect) {
	if *c == (camera{}) {
		return
	}
	c.pan(view, max(0, view.X-r.X)-max(0, r.Right()-view.Right()), max(0, view.Y-r.Y)-max(0, r.Bottom()-view.Bottom()))
}
