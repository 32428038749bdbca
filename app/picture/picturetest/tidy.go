// Package picturetest holds what the tests of every drawing ask of its pictures.
package picturetest

import (
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
)

// RequireTidy checks that keys are unique, that nothing leaves the picture, and that no label leaves its box or touches another.
func RequireTidy(t require.TestingT, p *picture.Picture) {
	const slack = 0.05
	inside := func(x, y float64) bool { return x >= -slack && y >= -slack && x <= p.W+slack && y <= p.H+slack }
	overlap := func(a, b picture.Rect) bool {
		return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
	}
	keys := map[picture.Key]bool{}
	var labels []picture.Shape
	for _, s := range p.Shapes {
		if keys[s.Key] || s.W < 0 || s.H < 0 || !inside(s.X, s.Y) || !inside(s.Right(), s.Bottom()) || !s.Label.Fits(s.Rect) {
			require.Fail(t, "a shape is repeated, out of the picture or too small for its label", "%+v in %v", s, p.Size)
		}
		keys[s.Key] = true
		for _, point := range s.Points {
			require.True(t, inside(point.X, point.Y), "%s leaves the picture", s.Key)
		}
		if len(s.Label.Lines) == 0 {
			continue
		}
		size := s.Label.Size()
		s.Rect = picture.Rect{X: s.Centre().X - size.W/2, Y: s.Centre().Y - size.H/2, W: size.W, H: size.H}
		for _, other := range labels {
			if overlap(s.Rect, other.Rect) {
				require.Fail(t, "labels overlap", "%+v and %+v in %v", s, other, p.Size)
			}
		}
		labels = append(labels, s)
	}
}
