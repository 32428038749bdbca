// Package paint puts pictures on the page.
//
// A picture is first reduced to marks, of which there are only two kinds: a path and
// a line of text. SVG writes them as elements, for pages that must be readable before
// the program has loaded. A Stage sends them to a canvas in one batch a frame. Marks
// name their colours, and the stylesheet says what the names mean, so both follow the theme.
package paint

import (
	"math"
	"strconv"

	"heaplab/app/picture"
)

// A mark is a Path or a Text. Its JSON form is what web/js/canvas.js replays.
type mark struct {
	Path   string       `json:"path,omitempty"` // in SVG's notation
	Fill   picture.Ink  `json:"fill,omitempty"`
	Stroke picture.Ink  `json:"stroke,omitempty"`
	Weight float64      `json:"weight,omitempty"`
	Dash   picture.Dash `json:"dash,omitempty"`
	Fade   float64      `json:"fade,omitempty"`
	Text   *lettering   `json:"text,omitempty"`
}

type lettering struct {
	Words  string  `json:"words"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"` // of the baseline
	Size   float64 `json:"size"`
	Room   float64 `json:"room"` // the width that the layout allowed for
	Anchor string  `json:"anchor"`
	Bold   bool    `json:"bold,omitempty"`
	Turned bool    `json:"turned,omitempty"`
}

func marksOf(p *picture.Picture) []mark {
	marks := make([]mark, 0, 2*len(p.Shapes))
	for _, shape := range p.Shapes {
		first := len(marks)
		switch shape.Form {
		case picture.Box:
			marks = append(marks, box(shape)...)
			marks = append(marks, label(shape)...)
		case picture.Arrow:
			marks = append(marks, arrow(shape)...)
		case picture.Line:
			marks = append(marks, inked(polyline(shape.Points...), shape.Look))
		}
		for i := first; i < len(marks); i++ {
			marks[i].Fade = math.Round(shape.Fade*100) / 100
		}
	}
	return marks
}

func inked(p path, look picture.Look) mark {
	return mark{Path: string(p), Fill: look.Fill, Stroke: look.Stroke, Weight: look.Weight, Dash: look.Dash}
}

func box(s picture.Shape) []mark {
	if s.Fill == "" && s.Stroke == "" {
		return nil
	}
	outline := roundRect(s.Rect, s.Radius, s.Radius)
	marks := []mark{inked(outline, s.Look)}
	if dead := (picture.Rect{X: s.X, Y: s.Y, W: s.W, H: s.H * s.Dead}); dead.H >= 1 {
		edge := s.Look
		edge.Fill = ""
		ground, stripes := picture.Garbage, picture.Hatch
		if s.Hatch != "" {
			ground, stripes = s.Fill, s.Hatch
		}
		marks = []mark{
			{Path: string(outline), Fill: s.Fill},
			{Path: string(roundRect(dead, s.Radius, max(0, s.Radius-(s.H-dead.H)))), Fill: ground},
			{Path: string(hatching(dead, min(s.Radius, s.W/2, s.H/2)/3)), Stroke: stripes, Weight: 1.2},
			inked(outline, edge),
		}
	}
	if s.Badge != "" {
		marks = append(marks, badge(s)...)
	}
	return marks
}

// badge is a tick in a disc, on the top edge of a box.
func badge(s picture.Shape) []mark {
	radius := max(3, min(6, s.W/2))
	x, y, k := s.Right()-min(radius-1, s.W/2), s.Y, radius/6
	disc := picture.Rect{X: x - radius, Y: y - radius, W: 2 * radius, H: 2 * radius}
	return []mark{
		{Path: string(roundRect(disc, radius, radius)), Fill: s.Badge, Stroke: picture.Paper, Weight: 1},
		{Path: string(path{}.to('M', x-2.8*k, y).to('L', x-0.8*k, y+2.2*k, x+2.8*k, y-2*k)), Stroke: picture.Paper, Weight: 1.6 * k},
	}
}

func label(s picture.Shape) []mark {
	const capitalsAbove = 0.36 // how far the middle of the letters is above the baseline
	size, centre := s.Label.Size(), s.Centre()
	x, anchor := centre.X, "middle"
	switch s.Label.Align {
	case picture.Left:
		x, anchor = s.X, "start"
	case picture.Right:
		x, anchor = s.Right(), "end"
	}
	offset, room := -size.H/2, s.W
	if s.Label.Turned {
		offset, room = -size.W/2, s.H
	}
	var marks []mark
	for _, line := range s.Label.Lines {
		baseline := offset + line.Size*(picture.Leading/2+capitalsAbove)
		offset += line.Size * picture.Leading
		at := picture.Point{X: x, Y: centre.Y + baseline}
		if s.Label.Turned {
			at = picture.Point{X: x + baseline, Y: centre.Y}
		}
		marks = append(marks, mark{Fill: line.Ink, Text: &lettering{
			Words: line.Text, X: tenths(at.X), Y: tenths(at.Y), Size: line.Size, Room: math.Ceil(room),
			Anchor: anchor, Bold: line.Bold, Turned: s.Label.Turned,
		}})
	}
	return marks
}

func arrow(s picture.Shape) []mark {
	last := len(s.Points) - 3
	first, second, tip := s.Points[last], s.Points[last+1], s.Points[last+2]
	// The head points along the last stretch of the curve, not its tangent at the very tip.
	dx, dy := tip.X-(0.88*second.X+0.12*first.X), tip.Y-(0.88*second.Y+0.12*first.Y)
	k := (3.5 + 2.5*s.Weight) / max(math.Hypot(dx, dy), 0.01)
	dx, dy = dx*k, dy*k
	x, y := tip.X-dx, tip.Y-dy
	shaft := path{}.to('M', s.Points[0].X, s.Points[0].Y)
	for p := s.Points[1:last]; len(p) > 0; p = p[3:] {
		shaft = shaft.to('C', p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
	}
	shaft = shaft.to('C', first.X, first.Y, second.X, second.Y, x, y)
	head := path{}.to('M', tip.X, tip.Y).to('L', x-dy/2, y+dx/2, x+dy/2, y-dx/2).to('Z')
	return []mark{inked(shaft, s.Look), {Path: string(head), Fill: s.Stroke}}
}

// A path is in SVG's notation, which a canvas reads too.
type path []byte

func (p path) to(command byte, numbers ...float64) path {
	p = append(p, command)
	for i, number := range numbers {
		if i > 0 {
			p = append(p, ' ')
		}
		p = p.number(number)
	}
	return p
}

// number writes to a tenth of a pixel. A frame has thousands, and whole numbers are far quicker to write than floats.
func (p path) number(x float64) path {
	if x <= -0.05 {
		p, x = append(p, '-'), -x
	}
	n := uint64(x*10 + 0.5)
	if p = strconv.AppendUint(p, n/10, 10); n%10 != 0 {
		p = append(p, '.', '0'+byte(n%10))
	}
	return p
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }

func polyline(points ...picture.Point) path {
	var p path
	command := byte('M')
	for _, point := range points {
		p, command = p.to(command, point.X, point.Y), 'L'
	}
	return p
}

// roundRect outlines a rectangle with one radius for its top corners and one for the bottom.
func roundRect(r picture.Rect, top, bottom float64) path {
	top, bottom = min(top, r.W/2, r.H/2), min(bottom, r.W/2, r.H/2)
	corner := func(p path, radius, x, y float64) path {
		if radius == 0 {
			return p
		}
		return p.to('A', radius, radius, 0, 0, 1, x, y)
	}
	p := make(path, 0, 160).to('M', r.X+top, r.Y)
	p = corner(p.to('H', r.Right()-top), top, r.Right(), r.Y+top)
	p = corner(p.to('V', r.Bottom()-bottom), bottom, r.Right()-bottom, r.Bottom())
	p = corner(p.to('H', r.X+bottom), bottom, r.X, r.Bottom()-bottom)
	return corner(p.to('V', r.Y+top), top, r.X+top, r.Y).to('Z')
}

// hatching crosses a rectangle with diagonals, keeping a margin to stay inside round corners.
// They lie on one grid for the whole picture, so that neighbours' lines join up.
func hatching(r picture.Rect, margin float64) path {
	const pitch = 8
	left, top, right, bottom := r.X+margin, r.Y+margin, r.Right()-margin, r.Bottom()-margin
	var p path
	for sum := math.Ceil((left+top)/pitch) * pitch; top < bottom && sum < right+bottom; sum += pitch {
		from, to := max(left, sum-bottom), min(right, sum-top)
		p = p.to('M', from, sum-from).to('L', to, sum-to)
	}
	return p
}
