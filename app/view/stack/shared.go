package stack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// drawCode lists the open frame's instructions, as many as fit around the one that is next.
func (d *drawing) drawCode(room picture.Rect) {
	d.Box("code", room, picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1, Radius: 7})
	room = room.Inset(4, 4)
	method := d.open.Class + "." + d.open.Method
	d.Write("method", room.CutTop(d.row).Inset(3, 0), picture.Left, d.Strong, d.Lang.Say("Bytecode of {1}", "{1}的字节码", method), method, d.open.Method)
	d.Box("listing", room, picture.Look{Fill: picture.Paper, Radius: 4})
	room = room.Inset(2, 2)
	listing, rows := d.open.Listing, int(room.H/(d.row-1.5))
	first := max(0, min(d.open.At-rows/2, len(listing)-rows))
	for i := first; i < min(first+rows, len(listing)); i++ {
		row, listed, font := room.CutTop(d.row-1.5), listing[i], d.Plain
		key := picture.Key(fmt.Sprint(method, " ", listed.Offset))
		if i == d.open.At {
			font = d.Strong
			d.Box("next", row, picture.Look{Fill: picture.Active, Stroke: picture.ActiveEdge, Weight: 1.2, Radius: 3})
			d.Arrow("pc arrow", picture.Look{Stroke: picture.ActiveEdge, Weight: 1.6}, d.counter, row.East())
		}
		d.Write(key+" offset", row.CutLeft(2*d.Fine.Size), picture.Right, d.Fine, fmt.Sprint(listed.Offset))
		row.CutLeft(6)
		if row.CutRight(3); row.W > 170 && (i == first || listed.Line != listing[i-1].Line) {
			row.CutRight(d.Write(key+" line", row, picture.Right, d.Fine, d.Lang.Say("line {1}", "第{1}行", listed.Line)) + 4)
		}
		row.CutLeft(d.Write(key, row, picture.Left, font, listed.Mnemonic) + 4)
		d.Write(key+" operand", row, picture.Left, d.Plain.Inked(picture.Muted), cmp.Or(listed.Member, listed.Operand))
	}
}

// A pointer is a reference on its way from a slot to the heap.
type pointer struct {
	key    picture.Key
	from   picture.Point   // where it leaves the frame
	lead   []picture.Point // to there
	target inspect.Label
	faint  bool // its slot is not drawn
}

func (d *drawing) point(key picture.Key, slot inspect.Slot, way ...picture.Point) {
	if slot.Target.ID != 0 {
		d.pointers = append(d.pointers, pointer{key: key + " arrow", from: way[len(way)-1], lead: way, target: slot.Target})
	}
}

// pointFromShut shows that a frame whose slots are not drawn still holds its objects.
func (d *drawing) pointFromShut(c card, below picture.Rect) {
	for _, slot := range c.Locals {
		if slot.Target.ID != 0 {
			key := picture.Key(fmt.Sprint(frameKey(d.Name, c.StackFrame), " local ", slot.Index, " arrow"))
			d.pointers = append(d.pointers, pointer{key: key, from: picture.Point{X: below.Right() + padding, Y: below.Y - d.row/2}, target: slot.Target, faint: true})
		}
	}
}

// drawHeap puts the objects in the order of the slots that lead to them, so that few arrows cross.
func (d *drawing) drawHeap(room picture.Rect) {
	d.Box("heap", room, picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 7})
	room = room.Inset(5, 5)
	objects := d.objects()
	height := picture.Clamp(room.H/float64(max(len(objects), 1)), d.row+5, 2*d.row+7)
	if fit := int(room.H / height); len(objects) > fit {
		more := room.CutTop(d.row)
		fit = int(room.H / height)
		d.Write("more objects", more, picture.Centred, d.Fine, d.Lang.Say("{1} more", "另有{1}个", len(objects)-fit))
		objects = objects[:fit]
	}
	wanted := func(object inspect.Label) float64 {
		if i := slices.IndexFunc(d.pointers, func(p pointer) bool { return p.target.ID == object.ID }); i >= 0 {
			return d.pointers[i].from.Y - height/2
		}
		return room.Y
	}
	order.Sort(objects, func(a, b inspect.Label) int { return cmp.Compare(wanted(a), wanted(b)) })
	spans := make([]picture.Span, len(objects))
	for i, object := range objects {
		spans[i] = picture.Span{Start: wanted(object), Size: height}
	}
	picture.Spread(spans, room.Y, room.Bottom())
	for i, object := range objects {
		d.drawObject(object, picture.Rect{X: room.X, Y: spans[i].Start, W: room.W, H: height}.Inset(0, 2))
	}
}

// objects returns those that the slots lead to, from the top frame down, and then the statics and the newest few.
func (d *drawing) objects() (objects []inspect.Label) {
	var others []inspect.Label
	for object := range d.Scene.Frame.Objects() {
		if !strings.Contains(object.Class, "$") { // a lambda
			others = append(others, object.Label)
		}
	}
	order.Sort(others, func(a, b inspect.Label) int { return cmp.Compare(b.ID, a.ID) })
	seen := map[event.ID]bool{}
	add := func(object inspect.Label) {
		if !seen[object.ID] {
			objects, seen[object.ID] = append(objects, object), true
		}
	}
	for _, p := range slices.Backward(d.pointers) {
		add(p.target)
	}
	for _, statics := range d.classObjects() {
		add(statics.Label)
	}
	for _, object := range others[:min(len(others), 4)] {
		add(object)
	}
	return objects
}

// classObjects returns the Class objects in which the program has static fields, constants aside.
func (d *drawing) classObjects() (objects []inspect.Object) {
	for _, loader := range d.Scene.Frame.MethodArea.Loaders[1:] { // the first is the JDK's
		for _, c := range loader.Listed {
			fields := slices.DeleteFunc(slices.Clone(c.Statics), func(f inspect.Field) bool { return f.Final && !f.IsReference })
			if len(fields) > 0 {
				objects = append(objects, inspect.Object{Label: inspect.Label{ID: c.Mirror.ID, Class: c.Name + ".class"}, Fields: fields})
			}
		}
	}
	return objects
}

func (d *drawing) drawObject(label inspect.Label, box picture.Rect) {
	key, detail := picture.ObjectKey(label.ID), []string{text.Size(label.Size)}
	shape := picture.Shape{Key: key, Rect: box, Look: picture.LiveLook}
	if object := d.Scene.Frame.Object(label.ID); object == nil {
		shape.Fill, shape.Stroke = picture.System, picture.SystemEdge
		for _, statics := range d.classObjects() {
			if statics.ID == label.ID {
				detail = append(contents(&statics), d.Lang.Say("static fields", "静态字段"))
			}
		}
	} else if d.Targets = append(d.Targets, picture.Target{Key: key, Rect: box, Object: label.ID}); !object.Reachable && !d.HideGarbage {
		shape.Look, shape.Dead, detail = picture.GarbageLook, 1, []string{d.Lang.Say("garbage", "垃圾")}
	} else if object.Name != "" && !slices.ContainsFunc(d.pointers, func(p pointer) bool { return p.target.ID == label.ID }) {
		detail = append([]string{object.Name}, detail...) // no arrow tells which it is
	} else {
		detail = append(contents(object), detail...)
	}
	if in := d.Scene.Instruction; in != nil && in.Newborn.ID == label.ID || key == d.Selected {
		shape.Stroke, shape.Weight = picture.ActiveEdge, 2.2
	}
	shape.Radius, shape.Label = 5, picture.LabelOf(box.H, d.Strong.Fit(box.W-6, label.Class), d.Fine.First(box.W-6, detail...))
	d.Add(shape)
	for _, p := range d.pointers {
		if look := (picture.Look{Stroke: picture.LiveEdge, Weight: 1.3}); p.target.ID == label.ID {
			if p.faint {
				look.Dash = picture.Dashed
			}
			if d.Arrow(p.key, look, p.from, box.West()); len(p.lead) > 1 {
				d.Line(p.key+" lead", look, p.lead...)
			}
		}
	}
}

// contents words an object's values, with ever fewer of them.
func contents(object *inspect.Object) (wordings []string) {
	var values []string
	for _, field := range object.Fields {
		if !field.IsReference && object.Length == 0 {
			values = append(values, field.Name+" = "+field.Value)
			wordings = slices.Insert(wordings, 0, strings.Join(values, ", "))
		}
	}
	return wordings
}
