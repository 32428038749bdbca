package picture

import "cmp"

// A Sketch is a Picture being made of labelled boxes and lines of text, each of which is fitted to its room.
type Sketch struct {
	*Picture
	Room                Rect // within the margins
	Plain, Strong, Fine Font
}

// NewSketch starts a picture, with smaller type if it is a small one.
func NewSketch(size Size) *Sketch {
	points, margin := 12.5, 12.0
	if size.W < 560 || size.H < 230 {
		points, margin = 11, 6
	}
	return &Sketch{
		Picture: &Picture{Size: size}, Room: Rect{0, 0, size.W, size.H}.Inset(margin, margin*2/3),
		Plain: Font{points, false, Text}, Strong: Font{points, true, Text}, Fine: Font{points - 1.5, false, Muted},
	}
}

// Add puts shapes in front of those that are there.
func (s *Sketch) Add(shapes ...Shape) { s.add(shapes...) }

// Fit returns the first of the wordings that fits a width, or else the last, shortened.
func (f Font) Fit(width float64, wordings ...string) Words {
	return cmp.Or(f.First(width, wordings...), f.Shortened(width, wordings[len(wordings)-1]))
}

// Inked returns the font in another colour.
func (f Font) Inked(ink Ink) Font {
	f.Ink = ink
	return f
}

// Write sets one line in a row, and returns the width that it took.
func (s *Sketch) Write(key Key, row Rect, align Align, font Font, wordings ...string) float64 {
	words := font.Fit(row.W, wordings...)
	if words.Text == "" || font.Size*Leading > row.H+0.01 {
		return 0
	}
	caption := Caption(key, row.X, row.Centre().Y, words)
	caption.X += [...]float64{Centred: 0.5, Right: 1}[align] * (row.W - caption.W)
	caption.Label.Align = align
	s.add(caption)
	return caption.W
}

// Box adds a box with as many of the lines as it has room for.
func (s *Sketch) Box(key Key, box Rect, look Look, lines ...Words) {
	s.add(Shape{Key: key, Rect: box, Look: look, Label: LabelOf(box.H, lines...)})
}

// Line adds a straight line.
func (s *Sketch) Line(key Key, look Look, points ...Point) {
	s.add(Shape{Key: key, Form: Line, Look: look, Points: points})
}

// Arrow adds an arrow that leaves one point and reaches another horizontally.
func (s *Sketch) Arrow(key Key, look Look, from, to Point) {
	s.add(Shape{Key: key, Form: Arrow, Look: look, Points: []Point{from, {mix(from.X, to.X, 0.55), from.Y}, {mix(from.X, to.X, 0.3), to.Y}, to}})
}

// Only returns the picture with nothing but a line that says why it is empty.
func (s *Sketch) Only(wordings ...string) *Picture {
	s.Write("empty", s.Room, Centred, s.Plain.Inked(Muted), wordings...)
	return s.Picture
}

// CutTop takes a strip off the top of a rectangle, and returns it.
func (r *Rect) CutTop(height float64) Rect {
	strip := Rect{r.X, r.Y, r.W, Clamp(height, 0, r.H)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// CutBottom takes a strip off the bottom.
func (r *Rect) CutBottom(height float64) Rect {
	height = Clamp(height, 0, r.H)
	r.H -= height
	return Rect{r.X, r.Bottom(), r.W, height}
}

// CutLeft takes a strip off the left.
func (r *Rect) CutLeft(width float64) Rect {
	strip := Rect{r.X, r.Y, Clamp(width, 0, r.W), r.H}
	r.X, r.W = r.X+strip.W, r.W-strip.W
	return strip
}

// CutRight takes a strip off the right.
func (r *Rect) CutRight(width float64) Rect {
	width = Clamp(width, 0, r.W)
	r.W -= width
	return Rect{r.Right(), r.Y, width, r.H}
}

// West returns the middle of the left edge.
func (r Rect) West() Point { return Point{r.X, r.Centre().Y} }

// East returns the middle of the right edge.
func (r Rect) East() Point { return Point{r.Right(), r.Centre().Y} }
