package graph

import (
	"math"
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/event"
)

// A sheet says where the parts of the picture go, and how large things are.
type sheet struct {
	picture.Size
	strip, footer picture.Rect // for the phases of a cycle, and for the legend; either may be empty
	view          picture.Rect // between them
	field         picture.Rect // of the view, what the grid has

	// These depend on the grid and the camera.
	world, column picture.Rect // the view as the camera stretches it, and the variables' part of that
	grid          grid
	pitch, box    picture.Size // of a cell, and of the node in it
	font          float64
	headings      []heading
	unseen        int // variables for which there is no room
}

// A heading names a group of variables.
type heading struct {
	text string
	picture.Rect
}

const (
	headingHeight = 14
	// legible is the height of a node below which it is only a name, with no ports, tags or labels.
	legible = 25
)

func sheetFor(size picture.Size, cycles bool) sheet {
	margin := picture.Clamp(size.W/60, 6, 14)
	s := sheet{Size: size, view: picture.Rect{X: margin, Y: 6, W: size.W - 2*margin, H: size.H - 8}}
	if cycles {
		s.strip = picture.Rect{X: margin, W: s.view.W, H: picture.Clamp(size.H/9, 26, 36)}
		s.view.Y, s.view.H = s.strip.H, size.H-2-s.strip.H
	}
	s.footer = picture.Rect{X: margin, Y: size.H - 22, W: s.view.W, H: 22}
	s.view.H -= s.footer.H
	s.field = s.view
	s.field.W -= s.columnWidth()
	return s
}

func (s *sheet) columnWidth() float64 { return picture.Clamp(math.Round(s.W*0.15), 60, 100) }

// arrange gives nodes and variables their rectangles.
func (s *sheet) arrange(m *model, p *places, c camera) {
	s.world, s.grid = c.stretch(s.view), p.grid
	growth := min(c.scale(), 1.5)
	s.column = picture.Rect{X: s.world.X, Y: s.world.Y, W: s.columnWidth() * c.scale(), H: s.world.H}
	s.pitch = picture.Size{W: (s.world.W - s.column.W) / float64(s.grid.cols), H: s.world.H / float64(s.grid.rows)}
	s.box = picture.Size{W: min(s.pitch.W*0.62, 120*growth), H: min(s.pitch.H*0.72, 48*growth)}
	s.font = math.Round(2*picture.Clamp(min(s.box.H/2.9, s.box.W/6.6), 10, 13.5*growth)) / 2
	for _, n := range m.nodes {
		if n.Rect = s.rectOf(n.cell); n.Object != nil && n.Reference != event.Strong {
			n.Rect = n.Inset(max(0, min(n.W-96, n.W*0.1))/2, max(0, n.H-2.7*s.font)/2)
		}
	}
	s.arrangeRoots(p, slices.DeleteFunc(p.inColumn(m), func(root *slot) bool { return root.twin != nil }), growth)
	for _, root := range m.roots {
		if root.twin != nil {
			root.pill = root.twin.pill
		}
	}
}

func (s *sheet) gap() picture.Size {
	return picture.Size{W: s.pitch.W - s.box.W, H: s.pitch.H - s.box.H}
}

func (s *sheet) rectOf(c cell) picture.Rect {
	return picture.Rect{
		X: s.column.Right() + float64(c.col)*s.pitch.W + 0.6*s.gap().W,
		Y: s.world.Y + float64(c.row)*s.pitch.H + s.gap().H/2,
		W: s.box.W, H: s.box.H,
	}
}

func (s *sheet) cellAt(at picture.Point) cell {
	return cell{
		int(picture.Clamp((at.X-s.column.Right())/s.pitch.W, 0, float64(s.grid.cols-1))),
		int(picture.Clamp((at.Y-s.world.Y)/s.pitch.H, 0, float64(s.grid.rows-1))),
	}
}

// arrangeRoots puts each variable as near to its row as the others allow, under the heading of its group.
func (s *sheet) arrangeRoots(p *places, roots []*slot, growth float64) {
	const tightest = 16
	for _, root := range roots {
		root.pill = picture.Rect{}
	}
	count, top := len(roots), s.column.Y+headingHeight+1
	pitchOf := func(shown []*slot) float64 {
		headings := groupsIn(shown)
		if len(shown) < count {
			headings++
		}
		return (s.column.Bottom() - top - float64(headings*headingHeight)) / float64(len(shown))
	}
	for len(roots) > 0 && pitchOf(roots) < tightest {
		roots = withoutLeast(roots)
	}
	s.unseen, s.headings = count-len(roots), nil
	pitch, bottom := min(pitchOf(roots), 29*growth), s.column.Bottom()-float64(min(s.unseen, 1)*headingHeight)
	spans := make([]picture.Span, len(roots))
	for i, root := range roots {
		spans[i] = picture.Span{Start: s.rectOf(cell{0, p.rows[root.key]}).Centre().Y - pitch/2, Size: pitch}
		if opensGroup(roots, i) {
			spans[i].Start, spans[i].Size = spans[i].Start-headingHeight, pitch+headingHeight
		}
	}
	picture.Spread(spans, top, bottom)
	width := s.columnWidth() * growth
	for i, root := range roots {
		whole := picture.Rect{X: s.column.Right() - width, Y: spans[i].Start + spans[i].Size - pitch, W: width, H: pitch}
		if root.pill = whole.Inset(0, pitch/5-2); opensGroup(roots, i) {
			s.headings = append(s.headings, heading{root.group, picture.Rect{X: whole.X, Y: spans[i].Start + 1, W: width, H: headingHeight}})
		}
	}
}

func opensGroup(roots []*slot, i int) bool { return i == 0 || roots[i].group != roots[i-1].group }

func groupsIn(roots []*slot) (groups int) {
	for i := range roots {
		if opensGroup(roots, i) {
			groups++
		}
	}
	return groups
}

// withoutLeast leaves out the last null variable, or else the last of all.
func withoutLeast(roots []*slot) []*slot {
	for i := len(roots) - 1; i >= 0; i-- {
		if roots[i].target == nil {
			return append(roots[:i], roots[i+1:]...)
		}
	}
	return roots[:len(roots)-1]
}
