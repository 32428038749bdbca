package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

var (
	tenuredLook = Look{Fill: Tenured, Stroke: TenuredEdge, Weight: 1}
	systemLook  = Look{Fill: System, Stroke: SystemEdge, Weight: 1}
	movedLook   = Look{Fill: Paper, Stroke: GarbageEdge, Weight: 1, Dash: Dashed}
)

func (d *drafting) drawPiece(p *piece) {
	box := Shape{Key: p.key, Rect: p.Rect, Label: d.label(p)}
	d.dress(&box, p)
	box.Radius = min(5, p.W/4)
	if p.chip {
		box.Radius = 10
		d.keyed[chipEntry] = true
	}
	if p.Kind == inspect.Single || p.Kind == inspect.Crowd {
		for _, block := range p.blocks {
			box.Holds = append(box.Holds, keyOf(block))
		}
	}
	if d.selected(p) {
		box.Stroke, box.Weight = Text, 2.6
	}
	d.add(box)
	d.Targets = append(d.Targets, p.target())
}

// dress gives a box the look of its piece.
func (d *drafting) dress(box *Shape, p *piece) {
	switch {
	case p.Kind == inspect.Moved:
		box.Look, d.keyed[movedEntry] = movedLook, true
	case p.Kind == inspect.Filler && p.space.Region && p.space.Kind == event.Old: // mostly what marking has found dead
		box.Look, box.Dead = GarbageLook, 1
	case p.slack():
		box.Look = Look{Fill: Garbage}
	case p.system():
		box.Look, box.Dead = systemLook, d.deadShare(p)
	case p.Kind != inspect.Hole:
		box.Look, box.Dead = LiveLook, d.deadShare(p)
		if box.Dead == 1 {
			box.Look = GarbageLook
		} else if p.space.Region {
			box.Look = RoleLook(p.space.Kind)
		} else if p.space.Kind == event.Old {
			box.Look, d.keyed[tenuredEntry] = tenuredLook, true
		}
	}
	if d.step.concerns(p) {
		box.Look, d.keyed[stepEntry] = ActiveLook, true
		if p.Kind == inspect.Hole {
			box.Fill, box.Dash = "", Dashed
		}
	}
	if p.Kind == inspect.Single && p.object().Colour != gc.NoColour {
		d.colour(box, p)
	}
	switch {
	case p.Kind != inspect.Single:
	case slices.ContainsFunc(d.Picked, p.is):
		box.Badge, box.Stroke, box.Weight, d.keyed[pickedEntry] = LiveEdge, LiveEdge, 2.6, true
	case p.object().Marked && p.object().Colour == gc.NoColour:
		box.Badge, d.keyed[markedEntry] = Text, true
	}
}

// colour shows how far marking has got with an object. This step's object keeps its outline.
func (d *drafting) colour(box *Shape, p *piece) {
	look, ink := Marking(p.object().Colour)
	if box.Look = look; d.step.concerns(p) {
		box.Stroke, box.Weight = ActiveLook.Stroke, ActiveLook.Weight
	}
	for i := range box.Label.Lines {
		box.Label.Lines[i].Ink = ink
	}
	d.keyed[blackEntry], d.keyed[greyEntry], d.keyed[whiteEntry] = true, true, true
}

func (d *drafting) deadShare(p *piece) float64 {
	switch {
	case d.HideGarbage:
		return 0
	case p.Object == nil:
		return 1 - share(p.Live, p.Size)
	case p.Object.Reachable:
		return 0
	}
	return 1
}

// label says as much about a piece as its box has room for.
func (d *drafting) label(p *piece) Label {
	size := d.fontSize
	if p.W < 4.2*size || p.H < 3.6*size {
		size = max(size-1.5, 10)
	}
	title, detail := Font{size, true, Text}, Font{max(size-1.5, 10), false, Muted}
	if p.Kind == inspect.Moved || p.slack() || p.Kind == inspect.Hole || p.Object != nil && d.deadShare(p) == 1 {
		title.Bold, title.Ink = false, Muted
	}
	room := p.Inset(1.5, 1)
	level := d.wording(p, title, detail, room.W, room.H)
	if legible(level) || room.W >= p.H-1 {
		return level
	}
	across := p.W - 1
	title.Size = Clamp(math.Floor(across/Leading), 10, title.Size)
	if p.Object == nil {
		across = min(across, title.Size*Leading)
	}
	turned := d.wording(p, title, detail, p.H-1, across)
	if turned.Turned = true; legible(turned) || len(level.Lines) == 0 && len(turned.Lines) > 0 {
		return turned
	}
	return level
}

// legible reports whether a label has a title of which not too much is cut out.
func legible(label Label) bool {
	return len(label.Lines) > 0 && (!strings.Contains(label.Lines[0].Text, "…") || len([]rune(label.Lines[0].Text)) >= 7)
}

func (d *drafting) wording(p *piece, title, detail Font, width, height float64) Label {
	say, size := d.Lang.Say, text.Size(p.Size)
	sizeLine := detail.First(width, size, tight(size))
	var lines []Words
	switch p.Kind {
	case inspect.Single, inspect.Moved:
		lines = d.objectLines(p, title, detail, width, height)
	case inspect.Crowd:
		lines = d.crowdLines(p, title, detail, width)
	case inspect.Startup:
		lines = []Words{title.First(width, "JVM"), detail.First(width, say("start-up", "启动对象")), sizeLine}
	case inspect.Internal:
		lines = []Words{title.First(width, "JDK"), detail.First(width, say("internals", "内部对象")), sizeLine}
	case inspect.Buffer:
		lines = []Words{detail.First(width, "TLAB")}
	case inspect.Filler:
		lines = []Words{detail.First(width, say("filler", "填充"))}
	case inspect.Hole:
		lines = []Words{title.First(width, size, tight(size)), detail.First(width, say("hole", "空洞"))}
	}
	if lines[0].Text == "" {
		return Label{}
	}
	return LabelOf(height, slices.DeleteFunc(lines, func(w Words) bool { return w.Text == "" })...)
}

func (d *drafting) crowdLines(p *piece, title, detail Font, width float64) []Words {
	count, size := "×"+text.Number(p.Count), text.Size(p.Size)
	lines := []Words{title.First(width, d.Lang.Objects(p.Count), count)}
	if named := title.First(width, p.Class+" "+count); p.Class != "" && named.Text != "" {
		lines[0] = named
	} else if class := cmp.Or(p.Class, p.mostly()); class != "" {
		if p.Class == "" {
			class = d.Lang.Say("mostly {1}", "主要是{1}", class)
		}
		lines = append(lines, detail.First(width, class))
	}
	lines = append(lines, detail.First(width, size, tight(size)))
	if percent := (p.Live*100 + p.Size/2) / p.Size; !d.HideGarbage {
		lines = append(lines, detail.First(width, d.Lang.Say("{1}% live", "{1}% 存活", percent)))
	}
	return lines
}

// tight writes a size as a GC log does: "600K".
func tight(size string) string {
	number, unit, _ := strings.Cut(size, " ")
	return number + unit[:1]
}

// objectLines are an object's name, class, size and state. Where lines are few, facts share one or are left out.
func (d *drafting) objectLines(p *piece, title, detail Font, width, height float64) []Words {
	o, size, state := p.object(), text.Size(p.Size), d.state(p)
	name, class := p.name, o.Class
	if name == "" {
		name, class = class, ""
	}
	if _, field, owned := strings.Cut(name, "."); owned && (Words{name, Font{Size: 10}}).Width() > width {
		name = field
	}
	heading := title.Shortened(width, name)
	for _, smaller := range []Font{{10, title.Bold, title.Ink}, {10, false, title.Ink}} {
		if words := smaller.Shortened(width, name); heading.Text != name && words.Text != "" {
			heading = words
		}
	}
	with := func(a, b string) string {
		if a == "" || b == "" {
			return ""
		}
		return a + ", " + b
	}
	rows := int((height - title.Size*Leading) / (detail.Size * Leading))
	switch {
	case rows >= 3 || rows == 2 && state == "":
		return []Words{heading, detail.First(width, class), detail.First(width, size, tight(size)), detail.First(width, state)}
	case rows == 2:
		return []Words{heading, detail.First(width, with(class, size), size, tight(size)), detail.First(width, state)}
	}
	return []Words{heading, detail.First(width, with(size, state), with(tight(size), state), size, tight(size))}
}

func (d *drafting) state(p *piece) string {
	switch {
	case p.Kind == inspect.Moved:
		return d.Lang.Say("moved", "已移走")
	case d.Scene.Frame.Counted:
		return d.Lang.Say("count {1}", "计数{1}", p.object().RefCount)
	case d.deadShare(p) == 1:
		return d.Lang.Say("garbage", "垃圾")
	case p.object().Colour != gc.NoColour:
		return ColourName(d.Lang, p.object().Colour)
	case p.space.Kind == event.Survivor:
		return d.Lang.Say("age {1}", "年龄{1}", p.object().Age)
	}
	return ""
}
