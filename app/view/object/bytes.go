package object

import (
	"cmp"
	"fmt"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
)

// A part is a run of an object's bytes with one purpose.
type part struct {
	offset, size int
	role         role
	names        []string // ever shorter
	value        string
}

type role uint8

const (
	header role = iota
	value
	reference
	padding
)

var looks = [...]picture.Look{
	header:    {Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1},
	value:     {Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1},
	reference: picture.LiveLook,
	padding:   picture.GarbageLook,
}

// parts covers an object from its first byte to its last.
func (v View) parts(o *inspect.Object) (parts []part) {
	say, layout, end := v.Lang.Say, v.Scene.Frame.Layout, 0
	add := func(p part) {
		if p.offset > end {
			parts = append(parts, part{end, p.offset - end, padding, []string{say("padding", "对齐填充"), say("pad", "填充"), ""}, ""})
		}
		if end = p.offset + p.size; p.size > 0 {
			parts = append(parts, p)
		}
	}
	if layout.IsCompact() {
		add(part{0, heap.WordSize, header, []string{say("mark word, with the class", "Mark Word（含类型）"), say("header", "对象头")}, "→ " + o.Class})
	} else {
		add(part{0, heap.WordSize, header, []string{say("mark word", "Mark Word")}, ""})
		add(part{heap.WordSize, layout.HeaderSize - heap.WordSize, header, []string{say("class pointer", "类型指针"), say("class", "类")}, "→ " + o.Class})
	}
	if o.IsArray() {
		add(part{layout.HeaderSize, 4, header, []string{say("length", "数组长度")}, text.Number(o.Length)})
	}
	for _, field := range o.Fields {
		add(v.field(field))
	}
	if rest := o.Length - len(o.Fields); rest > 0 {
		last := parts[len(parts)-1]
		add(part{end, rest * last.size, last.role, []string{say("{1} more elements", "另有{1}个元素", text.Number(rest)), "…"}, ""})
	}
	add(part{offset: o.Size})
	return parts
}

func (v View) field(field inspect.Field) part {
	p := part{field.Offset, field.Size, value, []string{field.Type + " " + field.Name, field.Name}, field.Value}
	if field.Inherited != "" {
		p.names = append([]string{field.Type + " " + field.Inherited + "." + field.Name}, p.names...)
	}
	if field.IsReference {
		p.role = reference
		if target := v.Scene.Frame.Object(field.Target); target != nil {
			p.value = "→ " + target.Class
		} else if p.value != "null" {
			p.value = "→ " + p.value
		}
	}
	return p
}

// A grid lays bytes out in rows, of a word each if there is room.
type grid struct {
	picture.Rect
	columns, rows int
	height        float64
}

func (g grid) cell(offset, size int) picture.Rect {
	width := g.W / float64(g.columns)
	return picture.Rect{X: g.X + float64(offset%g.columns)*width, Y: g.Y + float64(offset/g.columns)*g.height, W: float64(size) * width, H: g.height}
}

func (d *drawing) drawBytes(room picture.Rect) {
	parts, ruler := d.parts(d.object), room.CutTop(d.Fine.Size+3)
	// Of a long array, only the first elements are drawn, and a row for the rest.
	bytes := d.object.Size
	if fields := d.object.Fields; d.object.Length > len(fields) {
		bytes = min(bytes, heap.AlignUp(fields[len(fields)-1].Offset+1, heap.WordSize)+heap.WordSize)
	}
	offsets, g := room.CutLeft(2*d.Fine.Size+2), grid{Rect: room, columns: heap.WordSize}
	if g.Rect = room; float64(bytes/g.columns)*(d.row-2) > room.H {
		g.columns *= 2
	}
	g.rows = min((bytes+g.columns-1)/g.columns, int(room.H/(d.row-2)))
	g.height, bytes = min(room.H/float64(max(g.rows, 1)), 2*d.row+3), min(bytes, g.rows*g.columns)
	for column := range g.columns {
		cell := g.cell(column, 1)
		d.Write(picture.Key(fmt.Sprint("column ", column)), picture.Rect{X: cell.X, Y: ruler.Y, W: cell.W, H: ruler.H}, picture.Centred, d.Fine, fmt.Sprint("+", column), "")
	}
	for row := range g.rows {
		d.Write(picture.Key(fmt.Sprint("offset ", row)), offsets.CutTop(g.height).Inset(3, 0), picture.Right, d.Fine, fmt.Sprint(row*g.columns))
	}
	if d.stage < event.HeaderSet {
		d.drawBlank(g, bytes)
		return
	}
	for _, p := range parts {
		for at, end := p.offset, min(p.offset+p.size, bytes); at < end; {
			size := min(end-at, g.columns-at%g.columns)
			d.drawPart(p, g, at, size)
			at += size
		}
	}
}

// drawBlank shows memory that is not yet an object.
func (d *drawing) drawBlank(g grid, bytes int) {
	look, contents := picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed, Radius: 3}, ""
	switch d.stage {
	case event.RoomFound:
		look, contents = picture.Look{Fill: picture.Garbage, Stroke: picture.GarbageEdge, Weight: 1, Radius: 3}, "??"
	case event.Zeroed:
		look, contents = picture.Look{Fill: picture.Active, Stroke: picture.ActiveEdge, Weight: 1, Radius: 3}, "00"
	}
	for at := range bytes {
		cell := g.cell(at, 1).Inset(1.5, 1.5)
		d.Box(picture.Key(fmt.Sprint("byte ", at)), cell, look, d.Plain.First(cell.W, contents))
	}
}

func (d *drawing) drawPart(p part, g grid, at, size int) {
	box := g.cell(at, size).Inset(1.5, 1.5)
	shape := picture.Shape{Key: picture.Key(fmt.Sprint("part ", at)), Rect: box, Look: looks[p.role]}
	font, room := d.Strong, box.W-4
	if p.role == padding {
		shape.Dead, font = 1, d.Fine
	} else if d.justWritten(p) {
		shape.Stroke, shape.Weight = picture.ActiveEdge, 2.6
	}
	name := font.Fit(room, p.names...)
	if shape.Label = picture.LabelOf(box.H, name, d.Plain.Fit(room, p.value)); len(shape.Label.Lines) < 2 && p.value != "" {
		shape.Label = picture.LabelOf(box.H, cmp.Or(d.Plain.First(room, p.names[0]+": "+p.value, p.names[len(p.names)-1]+": "+p.value), name))
	}
	shape.Radius = 4
	d.Add(shape)
	for i := 1; i < size; i++ {
		x := g.cell(at+i, 1).X
		d.Line(picture.Key(fmt.Sprint("tick ", at+i)), picture.Look{Stroke: looks[p.role].Stroke, Weight: 1},
			picture.Point{X: x, Y: box.Bottom()}, picture.Point{X: x, Y: box.Bottom() - 3.5})
	}
}

func (d *drawing) justWritten(p part) bool {
	in := d.Scene.Instruction
	if in == nil || p.role == header {
		return p.role == header && d.stage == event.HeaderSet
	}
	did, operands := in.Before.Instruction(), in.Before.Operands
	return did.Op == class.PutField && did.Member == p.names[len(p.names)-1] && len(operands) >= 2 && operands[len(operands)-2].Target.ID == d.object.ID
}
