package methods

import (
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// open draws a class in its two homes: the constant pool in the method area, and the static fields in the heap.
func (d drawing) open(loader inspect.Loader, class inspect.Class, room picture.Rect) {
	line := d.Plain.Size*picture.Leading + 1
	switch {
	case len(class.Statics) == 0 || d.HideGarbage:
	case room.H < 9*line && room.W > 480:
		d.statics(class, line, room.CutRight(0.42*room.W), d.isDead(loader))
		room.CutRight(6)
	default:
		d.statics(class, line, room.CutBottom(min(room.H/2, float64(len(class.Statics)+1)*line+7)), d.isDead(loader))
		room.CutBottom(5)
	}
	say, name := d.Lang.Say, shortName(class.Name)
	d.constants(class, line, d.Panel("pool", room,
		say("{1}: run-time constant pool, in {2}", "{1}的运行时常量池（在{2}中）", name, d.name()), say("Run-time constant pool", "运行时常量池")))
}

func (d drawing) constants(class inspect.Class, line float64, room picture.Rect) {
	fit := min(len(class.Constants), int(room.H/line))
	if fit < len(class.Constants) && fit > 0 {
		fit--
		d.Write("more constants", picture.Rect{X: room.X, Y: room.Y + float64(fit)*line, W: room.W, H: line}, picture.Left, d.Fine,
			d.Lang.Say("and {1} more", "另有{1}项", class.PoolSize-fit))
	}
	for _, constant := range mostTelling(class.Constants, fit) {
		row, key := room.CutTop(line), picture.Key("constant "+strconv.Itoa(constant.Index))
		state, font := d.Lang.Say("symbolic", "符号引用"), d.Plain.Inked(picture.Muted)
		if constant.Resolved {
			state, font = d.Lang.Say("resolved", "已解析"), d.Plain
		}
		d.Write(key, row.CutLeft(2.6*d.Fine.Size), picture.Left, d.Fine, "#"+strconv.Itoa(constant.Index))
		d.Write(key+" state", row.CutRight(5*d.Fine.Size), picture.Right, d.Fine, state)
		d.Write(key+" text", row, picture.Left, font, constant.Tag+" "+spell(constant), spell(constant))
	}
}

// mostTelling picks entries, in their order. Literals come before the program's own names, and those before the JDK's.
func mostTelling(constants []inspect.Constant, count int) []inspect.Constant {
	rank := func(c inspect.Constant) int {
		switch {
		case c.Tag == "String":
			return 0
		case !strings.HasPrefix(c.Text, "java/"):
			return 1
		}
		return 2
	}
	picked := order.Sorted(constants, func(a, b inspect.Constant) int { return rank(a) - rank(b) })[:count]
	order.Sort(picked, func(a, b inspect.Constant) int { return a.Index - b.Index })
	return picked
}

// spell leaves out packages and descriptors.
func spell(constant inspect.Constant) string {
	if constant.Tag == "String" {
		return strconv.Quote(constant.Text)
	}
	name, _, _ := strings.Cut(constant.Text, ":")
	return name[strings.LastIndexByte(name, '/')+1:]
}

func (d drawing) statics(class inspect.Class, line float64, box picture.Rect, dead bool) {
	say := d.Lang.Say
	look := picture.LiveLook
	if look.Radius = 6; dead {
		look.Stroke, look.Dash = picture.GarbageEdge, picture.Dashed
	}
	d.Box("mirror", box, look)
	room := box.Inset(6, 3)
	space := d.Lang.Space(class.Mirror.Space)
	d.Write("mirror heading", room.CutTop(line), picture.Left, d.Fine.Inked(picture.Text),
		say("Static fields: in its Class object, in {1}", "静态字段：在它的 Class 对象里，位于{1}", space), say("Class object, in {1}", "Class 对象（{1}）", space))
	for _, field := range class.Statics[:min(len(class.Statics), int((room.H+0.01)/line))] {
		d.Write(picture.Key("static "+field.Name), room.CutTop(line), picture.Left, d.Plain, spellField(field))
	}
}

func spellField(field inspect.Field) string {
	switch {
	case field.Target != 0:
		return field.Name + " → " + field.Value + " (" + text.Size(field.Size) + ")"
	case field.Value == "":
		return field.Name
	}
	return field.Name + " = " + field.Value
}
