package picture

import (
	"cmp"
	"fmt"
	"slices"

	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

const pillGap = 6

// A pill is a root in the band.
type pill struct {
	inspect.Root
	Rect
	words  Words
	target *piece
}

// drawRoots puts each variable as near to its object as the others allow.
func (d *drafting) drawRoots() {
	for i, band := range d.bands {
		if i == 0 {
			title := Caption("roots", band.X+1, band.Centre().Y, Words{d.Lang.Say("Roots", "GC Roots"), Font{d.fontSize, true, Text}})
			d.addLabel(title)
			band.X, band.W = title.Right()+pillGap, band.Right()-title.Right()-pillGap
		}
		pills := d.pills(i)
		if fitting(pills, band.W) < len(pills) {
			more := func(n int) Words { return Words{d.Lang.Say("+{1} more", "另有{1}个", n), d.small()} }
			band.W -= more(len(pills)).Width() + pillGap
			order.Sort(pills, func(a, b pill) int { return cmp.Compare(d.rank(a), d.rank(b)) })
			count := fitting(pills, band.W)
			d.addLabel(Caption(Key(fmt.Sprint("more roots ", i)), band.Right()+pillGap, band.Centre().Y, more(len(pills)-count)))
			pills = pills[:count]
		}
		order.Sort(pills, func(a, b pill) int { return cmp.Compare(a.Centre().X, b.Centre().X) })
		spread(pills, band)
		for _, p := range pills {
			d.drawPill(p)
		}
	}
}

// pills returns the roots of a band, each where it would like to be.
func (d *drafting) pills(band int) []pill {
	var pills []pill
	room := d.bands[band]
	for _, root := range d.Scene.Frame.Roots {
		target := d.pieceAt(root.TargetAddr)
		if target == nil || target.tray.band != band || Redundant(d.Scene.Frame, root) {
			continue
		}
		words := Font{Size: d.fontSize - 0.5, Ink: Text}.Shortened(min(d.W/3, 150), d.rootName(root))
		width := max(words.Width()+10, 26)
		pills = append(pills, pill{root, Rect{target.socket().X - width/2, room.Y, width, room.H}, words, target})
	}
	return pills
}

// Redundant reports whether a root is a value in mid-statement whose object a variable holds anyway.
func Redundant(frame *inspect.Frame, root inspect.Root) bool {
	return root.Kind == inspect.Operand && slices.ContainsFunc(frame.Roots, func(other inspect.Root) bool {
		return other.Target == root.Target && other.Kind != inspect.Operand
	})
}

func (d *drafting) rootName(root inspect.Root) string {
	switch {
	case root.Kind == inspect.Operand:
		return d.Lang.Say("(in use)", "（临时值）")
	case root.Kind == inspect.StaleSlot:
		return d.Lang.Say("{1} (stale)", "{1}（残留）", root.Name)
	case root.Kind == inspect.Static || root.Kind == inspect.Learners:
		return root.Name
	case root.Kind == inspect.JNILocal || root.Kind == inspect.JNIGlobal:
		return HandleName(d.Lang, root.Kind)
	case root.Kind == inspect.ThreadObject:
		return d.Lang.Say("thread {1}", "线程{1}", root.Name)
	case d.Scene.Frame.OtherThread(root) != "":
		return d.Scene.Frame.OtherThread(root) + ": " + root.Name
	case root.Depth > 0 && slices.ContainsFunc(d.Scene.Frame.Roots, func(other inspect.Root) bool {
		return other.Name == root.Name && other.Owner != root.Owner
	}):
		return root.Owner + ": " + root.Name
	}
	return root.Name
}

// rank orders roots by how much they matter just now, the lowest first.
func (d *drafting) rank(p pill) int {
	switch {
	case d.selected(p.target):
		return 0
	case p.target.Object != nil && d.step.concerns(p.target):
		return 1
	case p.Kind == inspect.Static || p.Depth == 0 || p.Depth == len(d.Scene.Frame.Current().Stack)-1:
		return 2
	}
	return 3
}

func fitting(pills []pill, width float64) int {
	for i, p := range pills {
		if width -= p.W + pillGap; width < -pillGap {
			return i
		}
	}
	return len(pills)
}

func spread(pills []pill, room Rect) {
	spans := make([]Span, len(pills))
	for i, p := range pills {
		spans[i] = Span{p.X, p.W + pillGap}
	}
	Spread(spans, room.X, room.Right()+pillGap)
	for i, span := range spans {
		pills[i].X = span.Start
	}
}

func (d *drafting) drawPill(p pill) {
	key := Key(fmt.Sprint("root ", p.Thread, " ", p.Owner, " ", p.Depth, " ", p.Name))
	if p.Kind == inspect.Operand {
		key += ObjectKey(p.Target)
	}
	for slices.ContainsFunc(d.Shapes, func(s Shape) bool { return s.Key == key }) {
		key += "'"
	}
	look, line := RootLook(p.Kind), Look{Stroke: Muted, Weight: 1.2, Dash: DashOf(p.Strength)}
	d.keyed[staticEntry] = d.keyed[staticEntry] || p.Kind == inspect.Static
	d.keyed[yoursEntry] = d.keyed[yoursEntry] || p.Kind == inspect.Learners
	if d.rank(p) == 0 {
		line.Stroke, line.Weight = Text, 2
	}
	tip := p.target.socket()
	from := Point{Clamp(tip.X, p.X+8, p.Right()-8), p.Bottom()}
	if p.target.tray.above {
		from.Y = p.Y
	}
	d.add(Shape{Key: key + " arrow", Form: Arrow, Look: line, Points: sweep(from, tip)})
	d.addLabel(Shape{Key: key, Rect: p.Rect, Look: look, Label: LabelOf(p.H, p.words)})
}

// addLabel adds a shape that the arrows between objects are to keep clear of.
func (d *drafting) addLabel(shape Shape) {
	d.add(shape)
	d.labels = append(d.labels, shape.Rect)
}
