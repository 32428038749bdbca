package sizing

import (
	"slices"
	"strings"

	"heaplab/app/picture"
)

// A handle is a boundary at its place along a bar.
type handle struct {
	Boundary
	x float64
}

func lineKey(b Boundary) picture.Key { return b + " line" }

// drawHandles hangs a flag on each boundary that the heap has. Of a pair, the first flies
// to the left and the second to the right, so that both can be held when they meet.
func (d drawing) drawHandles(r row, handles ...handle) {
	const padding = 14
	handles = slices.DeleteFunc(handles, func(h handle) bool { return !Has(d.Options, h.Boundary) })
	font := picture.Font{Size: d.Plain.Size, Bold: true, Ink: picture.Text}
	words, spans := make([]picture.Words, len(handles)), make([]picture.Span, len(handles))
	for i, h := range handles {
		flag := flagOf(h.Boundary, d.Options)
		wordings := []string{flag, strings.TrimPrefix(flag, "-XX:")}
		if d.Movable {
			wordings = []string{"‹ " + wordings[0] + " ›", "‹ " + wordings[1] + " ›", wordings[1]}
		}
		words[i] = font.Fit(min(r.bar.W/float64(len(handles))-padding, max(r.bar.W/4.5, 125)), wordings...)
		width := words[i].Width() + padding
		spans[i] = picture.Span{Start: h.x - width*[...]float64{0.5, 1, 0}[len(handles)-1+i], Size: width}
	}
	picture.Spread(spans, r.bar.X, r.bar.Right())
	for i, h := range handles {
		d.drawHandle(h, r, picture.Rect{X: spans[i].Start, Y: r.handles.Y, W: spans[i].Size, H: max(r.handles.H-3, 0)}, words[i])
	}
}

func (d drawing) drawHandle(h handle, r row, flag picture.Rect, words picture.Words) {
	look := picture.Look{Fill: picture.Paper, Stroke: picture.Text, Weight: 1, Radius: 4}
	if d.Movable {
		look.Fill, look.Stroke, look.Weight = picture.Active, picture.ActiveEdge, 1.4
	}
	if d.Selected == h.Boundary {
		look.Stroke, look.Weight = picture.Text, 2.4
	}
	top := picture.Point{X: h.x, Y: r.bar.Y}
	d.Line(h.Boundary+" tie", picture.Look{Stroke: look.Stroke, Weight: 2}, picture.Point{X: picture.Clamp(h.x, flag.X+2, flag.Right()-2), Y: flag.Bottom()}, top)
	d.Box(lineKey(h.Boundary), picture.Rect{X: h.x - 1.5, Y: top.Y, W: 3, H: r.bar.H}, picture.Look{Fill: look.Stroke})
	d.Box(h.Boundary, flag, look, words)
	// The handles come first from the keyboard.
	first := slices.IndexFunc(d.Targets, func(t picture.Target) bool { return !Has(d.Options, t.Key) })
	d.Targets = slices.Insert(d.Targets, max(first, 0), picture.Target{Key: h.Boundary, Rect: flag})
}
