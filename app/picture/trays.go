package picture

import (
	"fmt"
	"slices"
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
			Key: t.key("spare"), Rect: box, Look: Look{Stroke: TrayEdge, Weight: 1, Dash: Dashed, Radius: 7},
			Label: twoLines(font, box, say("may grow to", "可扩展到"), text.Size(t.Reserved), say("max", "最大")),
		})
	}
	if t.unused > 0 {
		size := text.Size(t.unused)
		label := twoLines(font, t.free, size, say("free", "空闲"), tight(size))
		if len(label.Lines) == 0 {
			label = LabelOf(t.free.W-2, font.First(t.free.H-4, say("{1} free", "{1}空闲", tight(size)), tight(size)))
			label.Turned = true
		}
		d.add(Shape{Key: t.key("free"), Rect: t.free, Label: label})
	}
}

// twoLines is a label of both lines, with a shorter first one if need be, or of neither.
func twoLines(font Font, box Rect, first, second, shortFirst string) Label {
	width := box.W - 4
	label := LabelOf(box.H, font.First(width, first, shortFirst), font.First(width, second))
	if len(label.Lines) < 2 {
		return Label{}
	}
	return label
}

// drawCaption names a tray and says how full it is. The wordings are chosen for the widest
// role and figures, so that neighbours are worded alike and nothing flickers.
func (d *drafting) drawCaption(t *tray) {
	const gap = 7
	bold, room, y := Font{d.fontSize, true, Text}, t.caption.W-2, t.caption.Centre().Y
	names, figures := d.namesOf(t.Name, t.Role), d.figuresOf(t, t.Used)
	shortest := min(len(names)-1, 2) // of the names that leave nothing out
	widestNames, widestFigures := d.namesOf(t.Name, d.widestRole()), d.figuresOf(t, 888<<10)
	brief := Words{widestFigures[len(figures)-2], d.small()}
	n := bold.choose(room-gap-brief.Width(), widestNames[:shortest+1])
	if n < 0 {
		if n = shortest + bold.choose(room, widestNames[shortest:]); n < shortest {
			return
		}
	}
	d.add(Caption(t.key("name"), t.X+1, y, Words{names[n], bold}))
	room -= Words{widestNames[n], bold}.Width() + gap
	if f := d.small().choose(room, widestFigures); f >= 0 {
		usage := d.small().First(room, figures[f:]...)
		right := t.caption.Right()
		if t.band == 0 && usage.Width() <= room-t.spare.W {
			right = t.Right()
		}
		shape := Caption(t.key("usage"), right-1-usage.Width(), y, usage)
		shape.Label.Align = Right
		d.add(shape)
	}
}

func (d *drafting) widestRole() gc.Role {
	if slices.ContainsFunc(d.trays, func(t *tray) bool { return t.Role != gc.NoRole }) {
		return gc.From
	}
	return gc.NoRole
}

// figuresOf returns the ways of saying how full a tray is, from the longest to the shortest.
func (d *drafting) figuresOf(t *tray, bytes int) []string {
	used, capacity := text.Size(bytes), text.Size(t.Capacity)
	brief := tight(used) + "/" + tight(capacity)
	if t.band > 0 { // roots share the line
		return []string{brief, tight(used)}
	}
	return []string{d.Lang.Say("{1} of {2}", "{1} / {2}", used, capacity), brief, tight(used)}
}

// namesOf returns what a space may be called, from the longest to the shortest.
func (d *drafting) namesOf(space event.Space, role gc.Role) []string {
	name := d.Lang.Title(space)
	if space.Kind != event.Survivor && space.Kind != event.Semispace {
		return []string{name}
	}
	name, short := strings.TrimSuffix(name, " 区"), "S"+strconv.Itoa(space.Index)
	if space.Kind == event.Semispace {
		short = name
	}
	if role == gc.NoRole {
		return []string{name, short, short, short, short}
	}
	part := d.Lang.Say("from", "From")
	if role == gc.To {
		part = d.Lang.Say("to", "To")
	}
	return []string{name + " (" + part + ")", short + " (" + part + ")", short + " " + part, part, short}
}

// drawMisfit holds an object that found no room against the space's largest free run,
// at that space's scale, to show by how much it is too large.
func (d *drafting) drawMisfit() {
	e := d.step.misfit
	t := d.tray(e.space)
	if t == nil || t.band > 0 || t.width(e.size) < namedBelow {
		return
	}
	hole, bytes := t.free, t.unused
	for _, p := range d.pieces {
		if p.tray == t && p.Kind == inspect.Hole && p.Size > bytes {
			hole, bytes = p.Rect, p.Size
		}
	}
	if bytes >= e.size {
		return
	}
	bar := Rect{Y: t.Bottom() + 1, W: min(max(t.width(e.size), hole.W+4), d.W-12), H: min(16, d.reach-1)}
	if bar.X = min(hole.X, d.W-6-bar.W); !t.above {
		bar.Y = t.Y - 1 - bar.H
	}
	say, size := d.Lang.Say, text.Size(e.size)
	words := Font{10, true, Text}.First(bar.W-4, say("{1} does not fit", "{1}放不下", size), say("needs {1}", "需要{1}", size), size, tight(size))
	d.add(
		Shape{Key: "hole", Rect: hole, Look: Look{Stroke: Alarm, Weight: 1.6, Dash: Dashed, Radius: 4}},
		Shape{Key: "misfit", Rect: bar, Look: Look{Fill: Active, Stroke: Alarm, Weight: 1.6, Radius: 4}, Label: LabelOf(bar.H, words)},
	)
}
