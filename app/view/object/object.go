// Package object draws one object close up: how it is made, its bytes, and the bits of its header.
// A second drawing sets the references that lead to it beside handles, which HotSpot does not use.
package object

import (
	"fmt"
	"slices"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// A View shows the object that is selected, or else the one that this step is about, or else the newest.
type View picture.Subject

// candidates returns the objects that can be shown, the newest first.
func candidates(s picture.Subject) []*inspect.Object {
	return order.Sorted(slices.Collect(s.Scene.Frame.Objects()), func(a, b *inspect.Object) int { return int(b.ID) - int(a.ID) })
}

func chosen(s picture.Subject) *inspect.Object {
	all, frame := candidates(s), s.Scene.Frame
	if i := slices.IndexFunc(all, func(o *inspect.Object) bool { return picture.ObjectKey(o.ID) == s.Selected }); i >= 0 {
		return all[i]
	}
	var wanted []event.ID
	if in := s.Scene.Instruction; in != nil {
		wanted = append(wanted, in.Newborn.ID)
	}
	wanted = append(wanted, frame.UnderConstruction())
	if events := s.Scene.Events; len(events) > 0 {
		if about, ok := events[len(events)-1].(event.AboutObject); ok {
			wanted = append(wanted, about.Subject().ID)
		}
	}
	for _, id := range wanted {
		if object := frame.Object(id); object != nil {
			return object
		}
	}
	if len(all) == 0 {
		return nil
	}
	return all[max(0, slices.IndexFunc(all, func(o *inspect.Object) bool { return o.Reachable || s.HideGarbage }))]
}

func nameOf(s picture.Subject, o *inspect.Object) string {
	if name := (narrate.Guide{Lang: s.Lang, Frame: s.Scene.Frame}).Name(o.Label); name != "" {
		return name
	}
	return o.Class
}

// drawChoice offers the newest few objects at the right of a row, and takes their room from it.
func drawChoice(s picture.Subject, sketch *picture.Sketch, row *picture.Rect, shown *inspect.Object) {
	all := slices.DeleteFunc(candidates(s), func(o *inspect.Object) bool { return !o.Reachable && !s.HideGarbage && o != shown })
	all = all[:min(len(all), int(row.W*0.45/62), 6)]
	if !slices.Contains(all, shown) && len(all) > 0 {
		all[len(all)-1] = shown
	}
	for _, o := range all {
		chip, key := row.CutRight(62).Inset(1.5, 1), picture.ObjectKey(o.ID)
		look, font := picture.Look{Stroke: picture.TrayEdge, Weight: 1, Radius: 9}, sketch.Fine
		if o == shown {
			look.Fill, look.Stroke, font.Ink, font.Bold = picture.Live, picture.LiveEdge, picture.Text, true
		}
		sketch.Box(key, chip, look, font.Fit(chip.W-6, nameOf(s, o)))
		sketch.Targets = slices.Insert(sketch.Targets, 0, picture.Target{Key: key, Rect: chip, Object: o.ID})
	}
}

func nothingYet(lang text.Lang) string {
	return lang.Say("There is no single object of the program's to show at this moment.", "此刻没有可以单独显示的程序对象。")
}

// The stages after those that the JVM takes in one instruction.
const (
	awaitingConstructor = event.HeaderSet + 1 + iota
	constructing
	complete
)

// stage returns how far the making of an object has got.
func (v View) stage(o *inspect.Object) event.Birth {
	in := v.Scene.Instruction
	switch {
	case in != nil && in.Newborn.ID == o.ID:
		return in.Birth
	case v.Scene.Frame.UnderConstruction() == o.ID:
		return constructing
	case v.Scene.Frame.Unconstructed(o.ID):
		return awaitingConstructor
	}
	return complete
}

// A drawing is a View on its way to becoming a Picture.
type drawing struct {
	View
	*picture.Sketch
	object *inspect.Object
	stage  event.Birth
	row    float64
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := &drawing{View: v, Sketch: picture.NewSketch(size), object: chosen(picture.Subject(v))}
	if d.row = d.Plain.Size + 8; d.object == nil {
		d.drawStages(d.Room.CutTop(d.row + 2))
		return d.Only(nothingYet(v.Lang))
	}
	room := d.Room
	if d.stage = v.stage(d.object); d.stage != complete || room.H > 250 && room.W > 540 {
		d.drawStages(room.CutTop(d.row + 2))
		room.CutTop(7)
	}
	title := room.CutTop(d.row)
	if title.W > 540 {
		drawChoice(picture.Subject(v), d.Sketch, &title, d.object)
	}
	title.CutLeft(d.Write("name", title, picture.Left, d.Strong, fmt.Sprint(d.object.Class, " · ", text.Size(d.object.Size))) + 5)
	d.Write("sum", title, picture.Left, d.Plain.Inked(picture.Muted), "= "+v.sum(d.object), "")
	room.CutTop(4)
	switch bits := 4*d.row + 4*d.Fine.Size; {
	case room.W > 540:
		d.drawMarkWord(room.CutRight(room.W * 0.48))
		room.CutRight(22)
	case room.H > bits+float64(min(d.object.Size/8, 4)+1)*d.row:
		d.drawMarkWord(room.CutBottom(bits))
		room.CutBottom(4)
	}
	d.drawBytes(room)
	return d.Picture
}

func (d *drawing) drawStages(row picture.Rect) {
	say := d.Lang.Say
	stages := [][]string{
		{say("check the class", "类加载检查"), say("class", "查类")}, {say("find room", "分配内存"), say("room", "分配")},
		{say("write zeros", "初始化零值"), say("zeros", "清零")}, {say("write the header", "设置对象头"), say("header", "对象头")},
		{say("run the constructor", "执行构造方法"), "<init>"},
	}
	width := row.W / float64(len(stages))
	for i, names := range stages {
		stage := event.Birth(i + 1)
		if stage > event.HeaderSet {
			stage = constructing
		}
		shape := picture.Shape{Key: picture.Key(fmt.Sprint("stage ", i)), Rect: row.CutLeft(width).Inset(2, 0)}
		font := d.Plain.Inked(picture.Muted)
		switch shape.Look = (picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed}); {
		case stage == d.stage:
			shape.Look, font = picture.ActiveLook, d.Strong
		case stage == constructing && d.object != nil && d.object.IsArray():
			names = []string{say("an array has no constructor", "数组没有构造方法"), "–"}
		case stage < d.stage:
			shape.Look, shape.Badge = picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1}, picture.TenuredEdge
		}
		shape.Radius, shape.Label = 11, picture.LabelOf(shape.H, font.Fit(shape.W-8, fmt.Sprint(i+1, "  ", names[0]), fmt.Sprint(i+1, "  ", names[1]), names[1]))
		d.Add(shape)
	}
}

// sum accounts for every byte of an object.
func (v View) sum(o *inspect.Object) string {
	var bytes [padding + 1]int
	for _, p := range v.parts(o) {
		bytes[p.role] += p.size
	}
	contents := v.Lang.Say("fields", "实例数据")
	if o.IsArray() {
		contents = v.Lang.Say("elements", "元素")
	}
	return v.Lang.Say("header {1} + {2} {3} + padding {4}", "对象头{1} + {2}{3} + 对齐填充{4}",
		bytes[header], contents, text.Number(bytes[value]+bytes[reference]), bytes[padding])
}

// Describe implements picture.View.
func (v View) Describe() []string {
	o := chosen(picture.Subject(v))
	if o == nil {
		return []string{nothingYet(v.Lang)}
	}
	lines := []string{v.Explain(picture.Target{Object: o.ID}).String()}
	for _, p := range v.parts(o) {
		lines = append(lines, v.Lang.Say("Bytes {1} to {2}: {3} {4}", "第{1}至{2}字节：{3} {4}", p.offset, p.offset+p.size-1, p.names[0], p.value))
	}
	for _, fact := range v.facts(o) {
		lines = append(lines, fact.title+": "+fact.wordings[0])
	}
	return lines
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	o := v.Scene.Frame.Object(target.Object)
	return v.Lang.Rich("{1} takes {2}: {3}.", "{1}占{2}：{3}。", text.Code(nameOf(picture.Subject(v), o)), text.Size(o.Size), v.sum(o))
}
