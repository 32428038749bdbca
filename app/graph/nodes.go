package graph

import (
	"slices"
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

func (d *draft) drawEmptiness() {
	if len(d.nodes)+len(d.remains) == 0 {
		words := picture.Words{Text: d.say("No objects of the program", "没有程序创建的对象"), Font: picture.Font{Size: 13, Ink: picture.Muted}}
		d.put(picture.Caption("empty", d.view.Right()-(d.sheet.field.W+words.Width())/2, d.view.Centre().Y, words))
	}
}

// drawRing outlines a node that is aimed at, selected, or the subject of this step.
func (d *draft) drawRing(n *node) {
	by := min(4, d.gap().H/3)
	ring := picture.Shape{Key: n.key + " ring", Rect: grown(n.Rect, by), Look: picture.Look{Weight: 2.2, Radius: n.radius() + by}}
	switch {
	case d.aim != nil && n == d.aim.over && d.aim.refusal != nil:
		ring.Stroke, ring.Dash = picture.Alarm, picture.Dashed
	case d.aim != nil && n == d.aim.over:
		ring.Stroke, ring.Weight = picture.TenuredEdge, 3.4
	case d.legal[n]:
		ring.Stroke, ring.Dash, ring.Weight = picture.TenuredEdge, picture.Dashed, 1.8
	case n.key == d.Selected:
		ring.Stroke = picture.LiveEdge
	case d.step.nodes[n] && d.aim == nil:
		ring.Stroke, d.keyed[stepEntry] = picture.ActiveEdge, true
	default:
		return
	}
	d.add(ring)
}

// radius is that of a node's corners. A Reference is rounder.
func (n *node) radius() float64 {
	if n.Object != nil && n.Reference != event.Strong {
		return n.H / 2.6
	}
	return min(6, n.H/4)
}

func (d *draft) drawNode(n *node) {
	if !overlap(grown(n.Rect, 8), d.view) {
		return
	}
	box := d.dress(n)
	coloured := n.Object != nil && n.Colour != gc.NoColour // faded black would pass for grey
	if d.aim != nil && !d.legal[n] && n != d.aim.over && n != d.aim.slot.holder && !coloured {
		box.Fade = 0.55
	}
	d.put(box)
	if n.Object != nil && d.box.H >= legible {
		d.drawTags(n)
	}
}

// dress returns a node's box, with its words.
func (d *draft) dress(n *node) picture.Shape {
	box := picture.Shape{Key: n.key, Rect: n.Rect, Look: picture.LiveLook}
	ink, faint := picture.Text, picture.Muted
	switch {
	case n.Object == nil:
		if box.Look = (picture.Look{Fill: picture.System, Stroke: picture.SystemEdge}); !d.discreet {
			box.Dead = 1 - float64(n.block.Live)/float64(n.block.Size)
		}
	case n.Colour != gc.NoColour:
		box.Look, ink = picture.Marking(n.Colour)
		faint, d.keyed[blackEntry], d.keyed[greyEntry], d.keyed[whiteEntry] = ink, true, true, true
	case d.isDead(n):
		box.Look, ink = picture.GarbageLook, picture.Muted
	case n.Held != event.Strong && !d.discreet:
		box.Fill, box.Dash = picture.Tray, picture.DashOf(n.Held)
	case n.Reference != event.Strong:
		box.Fill, box.Stroke = picture.System, picture.SystemEdge
	}
	box.Weight, box.Radius = 1.3, n.radius()
	if d.isDead(n) {
		box.Dead, d.keyed[garbageEntry] = 1, true
	}
	if n.Object != nil {
		if slices.Contains(d.Picked, n.ID) {
			box.Badge, box.Stroke, box.Weight, d.keyed[pickedEntry] = picture.LiveEdge, picture.LiveEdge, 2.6, true
		} else if n.Marked && n.Colour == gc.NoColour {
			box.Badge, d.keyed[markedEntry] = picture.Text, true
		}
	}
	box.Label = d.wording(n, picture.Font{Size: d.font, Bold: true, Ink: ink}, d.small(faint))
	return box
}

// wording is a node's name, class and state. If there is room for two of them, the class gives way.
func (d *draft) wording(n *node, title, detail picture.Font) picture.Label {
	room := n.Inset(3, 0.5)
	if d.scene.Frame.Counted || n.Object != nil && n.Dirty {
		room = n.Inset(3, tagDepth)
	}
	name := title.First(room.W, d.title(n), abbreviated(d.title(n)))
	if name.Text == "" {
		title.Size = max(10, title.Size-2)
		if name = title.Shortened(room.W, abbreviated(d.title(n))); name.Text == "" {
			return picture.Label{}
		}
	}
	class, state := detail.First(room.W, d.classLines(n)...), detail.First(room.W, d.stateOf(n).lines...)
	if all := picture.LabelOf(room.H, name, class, state); len(all.Lines) == 3 || state.Text == "" {
		return all
	}
	return picture.LabelOf(room.H, name, state)
}

// classLines says what a node is, from the longest wording to the shortest.
func (d *draft) classLines(n *node) []string {
	const worthTelling = 1024
	if n.Object == nil {
		size := text.Size(n.block.Size)
		if n.block.Class == "" {
			return []string{size}
		}
		return []string{n.block.Class + ", " + size, size}
	}
	size, told := text.Size(n.bytes()), strings.EqualFold(d.title(n), plain(n.Class))
	switch {
	case n.bytes() >= worthTelling && told:
		return []string{size}
	case n.bytes() >= worthTelling:
		return []string{n.Class + ", " + size, size}
	case told:
		return nil
	}
	short := abbreviated(n.Class)
	lines := []string{n.Class, short, strings.TrimSuffix(short, "Ref")}
	if n.W >= 64 {
		lines = append(lines, d.small("").Shortened(n.W-6, short).Text)
	}
	return lines
}

func abbreviated(class string) string {
	return strings.Replace(class, "Reference", "Ref", 1)
}

// drawTags puts a reference count and a dirty card on a node's corners.
func (d *draft) drawTags(n *node) {
	if d.scene.Frame.Counted {
		count := picture.Words{Text: strconv.Itoa(n.RefCount), Font: picture.Font{Size: max(10, d.font-1.5), Bold: true, Ink: picture.Paper}}
		width := max(count.Size+5, count.Width()+6)
		tag := tagged(n.key+" count", picture.Rect{X: n.Right() + 5 - width, Y: n.Y, W: width, H: count.Size + 5}, count, picture.Text)
		if n.RefCount == 0 {
			tag.Fill = picture.Alarm
		}
		d.put(tag)
		d.keyed[countEntry] = true
	}
	if n.Dirty {
		words := picture.Font{Size: 10, Bold: true, Ink: picture.Paper}.First(n.W*0.62, d.say("dirty card", "脏卡"), d.say("dirty", "脏"))
		if words.Text != "" {
			d.put(tagged(n.key+" dirty", picture.Rect{X: n.X - 3, Y: n.Y, W: words.Width() + 6, H: 13}, words, picture.Alarm))
		}
	}
}

// tagDepth is how far the words of a tag reach into its node.
const tagDepth = 3

// tagged returns a tag on the top edge of a node, which r.Y gives.
func tagged(key picture.Key, r picture.Rect, words picture.Words, fill picture.Ink) picture.Shape {
	r.Y += tagDepth - (r.H+words.Size*picture.Leading)/2
	return picture.Shape{Key: key, Rect: r, Look: picture.Look{Fill: fill, Stroke: picture.Paper, Weight: 1, Radius: r.H / 2}, Label: picture.LabelOf(r.H, words)}
}

func (d *draft) drawRoots() {
	title := picture.Words{Text: d.say("Roots", "GC Roots"), Font: picture.Font{Size: min(max(d.font, 11), 12.5), Bold: true, Ink: picture.Text}}
	at := xy(d.column.Right()-d.columnWidth(), d.column.Y+headingHeight)
	if len(d.headings) > 0 {
		at = xy(d.headings[0].X, d.headings[0].Y)
	}
	d.put(picture.Caption("roots", at.X, at.Y-8, title))
	note := picture.Font{Size: 10.5, Ink: picture.Muted}
	for i, h := range d.headings {
		d.put(picture.Caption(picture.Key("heading "+strconv.Itoa(i)), h.X, h.Centre().Y, note.Shortened(h.W+d.gap().W/3, h.text)))
	}
	if d.unseen > 0 {
		more := picture.Words{Text: d.say("+{1} more", "另有{1}个", d.unseen), Font: note}
		d.put(picture.Caption("more roots", at.X, d.column.Bottom()-headingHeight/2, more))
	}
	for _, s := range d.roots {
		if s.pill.W > 0 && s.twin == nil {
			d.drawPill(s)
		}
	}
}

func (d *draft) drawPill(s *slot) {
	look, name := picture.RootLook(s.root.Kind), s.name
	font := picture.Font{Size: min(max(d.font-1, 11), s.pill.H/picture.Leading-0.5), Ink: picture.Text}
	if s.root.Kind == inspect.StaleSlot {
		font.Ink, d.keyed[staleEntry] = picture.Muted, true
	}
	if s.key == d.Selected || d.path[s] {
		look.Stroke, look.Weight = picture.LiveEdge, 2.2
	}
	if font.First(s.pill.W-8, name).Text == "" {
		font.Size = 10
	}
	d.put(picture.Shape{Key: s.key, Rect: s.pill, Look: look, Label: picture.LabelOf(s.pill.H, font.Shortened(s.pill.W-6, name))})
}
