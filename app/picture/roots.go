package picture

import (
	"cmp"
	"fmt"
	"slices"

	"heaplab/sim/inspect"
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
			title := caption("roots", band.X+1, band.Centre().Y, Words{d.Lang.Say("Roots", "GC Roots"), Font{d.fontSize, true, Text}})
			title.Fill = Paper // hides any arrow that passes
			d.add(title)
			band.X, band.W = title.Right()+pillGap, band.Right()-title.Right()-pillGap
		}
		pills := d.pills(i)
		if fitting(pills, band.W) < len(pills) {
			more := func(n int) Words { return Words{d.Lang.Say("+{1} more", "另有{1}个", n), d.small()} }
			band.W -= more(len(pills)).Width() + pillGap
			slices.SortStableFunc(pills, func(a, b pill) int { return cmp.Compare(d.rank(a), d.rank(b)) })
			count := fitting(pills, band.W)
			d.add(caption(Key(fmt.Sprint("more roots ", i)), band.Right()+pillGap, band.Centre().Y, more(len(pills)-count)))
			pills = pills[:count]
		}
		slices.SortStableFunc(pills, func(a, b pill) int { return cmp.Compare(a.Centre().X, b.Centre().X) })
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
		if target == nil || target.tray.band != band || d.redundant(root) {
			continue
		}
		words := Font{Size: d.fontSize - 0.5, Ink: Text}.shortened(min(d.W/3, 150), d.rootName(root))
		width := max(words.Width()+10, 26)
		pills = append(pills, pill{root, Rect{target.socket().X - width/2, room.Y, width, room.H}, words, target})
	}
	return pills
}

// redundant reports whether a root is a value in mid-statement whose object a variable holds anyway.
func (d *drafting) redundant(root inspect.Root) bool {
	return root.Kind == inspect.Operand && slices.ContainsFunc(d.Scene.Frame.Roots, func(other inspect.Root) bool {
		return other.Target == root.Target && other.Kind != inspect.Operand
	})
}

func (d *drafting) rootName(root inspect.Root) string {
	switch {
	case root.Kind == inspect.Operand:
		return d.Lang.Say("(in use)", "（临时值）")
	case root.Kind == inspect.StaleSlot:
		return d.Lang.Say("{1} (stale)", "{1}（残留）", root.Name)
	case root.Kind == inspect.Static:
		return root.Name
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

// spread moves pills apart as little as it can. Those that would overlap form a group,
// which goes where its members would be on average.
func spread(pills []pill, room Rect) {
	type group struct {
		first, count  int
		wishes, width float64 // the sum of where its members would have it start
	}
	start := func(g group) float64 { return clamp(g.wishes/float64(g.count), room.X, room.Right()+pillGap-g.width) }
	var groups []group
	for i, p := range pills {
		g := group{i, 1, p.X, p.W + pillGap}
		for len(groups) > 0 {
			left := groups[len(groups)-1]
			if start(left)+left.width <= start(g) {
				break
			}
			groups = groups[:len(groups)-1]
			g = group{left.first, left.count + g.count, left.wishes + g.wishes - float64(g.count)*left.width, left.width + g.width}
		}
		groups = append(groups, g)
	}
	for _, g := range groups {
		x := start(g)
		for i := g.first; i < g.first+g.count; i++ {
			pills[i].X, x = x, x+pills[i].W+pillGap
		}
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
	look := Look{Fill: Paper, Stroke: Text, Weight: 1, Radius: 5, Dashed: p.Kind == inspect.Operand || p.Kind == inspect.StaleSlot}
	line := Look{Stroke: Muted, Weight: 1.2}
	if p.Kind == inspect.Static {
		look.Radius, look.Weight, d.keyed[staticEntry] = 0, 1.8, true
	}
	if d.rank(p) == 0 {
		line = Look{Stroke: Text, Weight: 2}
	}
	tip := p.target.socket()
	from := Point{clamp(tip.X, p.X+8, p.Right()-8), p.Bottom()}
	if p.target.tray.above {
		from.Y = p.Y
	}
	d.add(
		Shape{Key: key + " arrow", Form: Arrow, Look: line, Points: sweep(from, tip)},
		Shape{Key: key, Rect: p.Rect, Look: look, Label: labelOf(p.H, p.words)},
	)
}
