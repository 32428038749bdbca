package picture

import (
	"fmt"
	"strconv"
	"strings"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

func (t *tray) key(part string) Key { return Key(fmt.Sprint(part, " ", t.Name)) }

func (d *drafting) small() Font { return Font{Size: max(d.fontSize-1.5, 10), Ink: Muted} }

func (d *drafting) drawTray(t *tray) {
	say, font := d.Lang.Say, d.small()
	look := Look{Fill: Tray, Stroke: TrayEdge, Weight: 1, Radius: 7}
	if d.step.space == t.Name {
		look.Stroke, look.Weight = ActiveEdge, 2
	}
	d.add(Shape{Key: t.key("tray"), Rect: t.Rect, Look: look})
	if t.spare.W > 0 {
		box := t.spare
		box.X, box.W = box.X+3, box.W-3
		d.add(Shape{
			Key: t.key("spare"), Rect: box, Look: Look{Stroke: TrayEdge, Weight: 1, Dashed: true, Radius: 7},
			Label: twoLines(font, box, say("may grow to", "可扩展到"), text.Size(t.Reserved), say("max", "最大")),
		})
	}
	if free := t.Capacity - t.top(); free > 0 {
		size := text.Size(free)
		d.add(Shape{Key: t.key("free"), Rect: t.free, Label: twoLines(font, t.free, size, say("free", "空闲"), tight(size))})
	}
}

// top is how far the space is taken up by blocks.
func (t *tray) top() int {
	if len(t.Blocks) == 0 {
		return 0
	}
	last := t.Blocks[len(t.Blocks)-1]
	return last.Start + last.Size - t.Start
}

// twoLines is a label of both lines, with a shorter first one if need be, or of neither.
func twoLines(font Font, box Rect, first, second, shortFirst string) Label {
	width := box.W - 4
	label := labelOf(box.H, font.first(width, first, shortFirst), font.first(width, second))
	if len(label.Lines) < 2 {
		return Label{}
	}
	return label
}

// drawCaption names a tray and says how full it is, in the longest wording that fits.
func (d *drafting) drawCaption(t *tray) {
	bold, y := Font{d.fontSize, true, Text}, t.caption.Centre().Y
	room := t.caption.W - 2
	used, capacity := text.Size(t.Used), text.Size(t.Capacity)
	figures := []string{d.Lang.Say("{1} of {2}", "{1} / {2}", used, capacity), tight(used) + "/" + tight(capacity)}
	if t.band > 0 {
		figures = figures[1:]
	}
	// The wording is chosen for the widest figures, so that it does not flicker as they change.
	widest := Words{"000K/" + tight(capacity), d.small()}.Width()
	names := d.namesOf(t)
	name := bold.first(room-widest-8, names...)
	if name.Text == "" {
		name = bold.first(room, names...)
	}
	d.add(caption(t.key("name"), t.X+1, y, name))
	if usage := d.small().first(room-name.Width()-8, figures...); usage.Text != "" {
		right := t.Right()
		if t.band > 0 || right-usage.Width() < t.X+name.Width()+9 {
			right = t.caption.Right()
		}
		shape := caption(t.key("usage"), right-1-usage.Width(), y, usage)
		shape.Label.Align = Right
		d.add(shape)
	}
}

// namesOf returns what a tray may be called, from the longest to the shortest.
func (d *drafting) namesOf(t *tray) []string {
	name := d.Lang.Space(t.Name)
	if t.Name.Kind != event.Survivor {
		return []string{name}
	}
	name, short := strings.TrimSuffix(name, " 区"), "S"+strconv.Itoa(t.Name.Index)
	if t.Role == gc.NoRole {
		return []string{name, short}
	}
	role := d.Lang.Say("from", "From")
	if t.Role == gc.To {
		role = d.Lang.Say("to", "To")
	}
	// Both roles take the same room, so that neighbours are worded alike.
	if (Words{name + " (from)  000K/000K", Font{Size: d.fontSize, Bold: true}}).Width() > t.W+2*d.fontSize {
		name = short
	}
	return []string{name + " (" + role + ")", short + " " + role, short + role[:1], short}
}

// drawMisfit holds an object that was promoted for lack of room against the largest free
// run of the survivor space, at that space's scale, to show by how much it is too large.
func (d *drafting) drawMisfit() {
	e := d.step.misfit
	if e == nil || d.tray(e.Survivor) == nil {
		return
	}
	t := d.tray(e.Survivor)
	hole, bytes := t.free, t.Capacity-t.top()
	for _, p := range d.pieces {
		if p.tray == t && p.Kind == inspect.Hole && p.Size > bytes {
			hole, bytes = p.Rect, p.Size
		}
	}
	bar := Rect{Y: t.Bottom() + 1, W: min(max(t.width(e.Size), hole.W+6), d.W-4), H: min(16, d.reach-1)}
	if bar.X = min(hole.X, d.W-2-bar.W); !t.above {
		bar.Y = t.Y - 1 - bar.H
	}
	say, size := d.Lang.Say, text.Size(e.Size)
	words := Font{10, true, Text}.first(bar.W-4, say("{1} does not fit", "{1}放不下", size), say("needs {1}", "需要{1}", size), size, tight(size))
	d.add(
		Shape{Key: "hole", Rect: hole, Look: Look{Stroke: Alarm, Weight: 1.6, Dashed: true, Radius: 4}},
		Shape{Key: "misfit", Rect: bar, Look: Look{Fill: Active, Stroke: Alarm, Weight: 1.6, Radius: 4}, Label: labelOf(bar.H, words)},
	)
}
