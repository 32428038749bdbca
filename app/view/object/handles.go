package object

import (
	"cmp"
	"fmt"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/inspect"
)

// Handles shows what has to be rewritten when the chosen object moves: in HotSpot, whose
// references are addresses, and in an imagined JVM whose references lead to a table of them.
type Handles picture.Subject

// referrers names the references to an object that can be seen.
func (v Handles) referrers(o *inspect.Object) (names []string) {
	for _, root := range v.Scene.Frame.Roots {
		if root.Target == o.ID && root.Kind != inspect.ThreadObject {
			names = append(names, cmp.Or(root.Name, v.Lang.Say("(in use)", "（临时值）")))
		}
	}
	for holder := range v.Scene.Frame.Objects() {
		for _, link := range holder.Links {
			if link.Target == o.ID && holder.Reachable && !link.Indirect {
				names = append(names, nameOf(picture.Subject(v), holder)+cmp.Or(link.Java, "."+link.Name))
			}
		}
	}
	return names[:min(len(names), o.Referrers)]
}

// updates words the count of an object's references, which stops at a limit.
func (v Handles) updates(o *inspect.Object) string {
	if o.Referrers == inspect.MaxReferrers {
		return v.Lang.Say("{1} or more", "至少{1}", o.Referrers)
	}
	return fmt.Sprint(o.Referrers)
}

// A scheme is one way of referring to objects.
type scheme struct {
	key           picture.Key
	title         []string
	move, read    string
	throughHandle bool
}

func (v Handles) schemes(o *inspect.Object) [2]scheme {
	say := v.Lang.Say
	move := func(updates string) string {
		return say("Updates if it moves: {1}", "移动一次要改写：{1}处", updates)
	}
	read := func(loads int) string {
		return say("Loads to read a field: {1}", "读一个字段要访存：{1}次", loads)
	}
	return [2]scheme{
		{"direct", []string{say("Direct pointers, as in HotSpot", "直接指针（HotSpot 的做法）"), say("Direct pointers", "直接指针")}, move(v.updates(o)), read(1), false},
		{"handles", []string{say("Handles: a thought experiment", "句柄（思想实验）"), say("Handles (imagined)", "句柄（假想）")}, move("1"), read(2), true},
	}
}

// Draw implements picture.Drawing.
func (v Handles) Draw(size picture.Size) *picture.Picture {
	s, o := picture.NewSketch(size), chosen(picture.Subject(v))
	if o == nil {
		return s.Only(nothingYet(v.Lang))
	}
	room := s.Room
	title := room.CutTop(s.Plain.Size + 8)
	drawChoice(picture.Subject(v), s, &title, o)
	s.Write("legend", title, picture.Left, s.Fine.Inked(picture.Note),
		v.Lang.Say("A thick outline marks what holds the address, and must be rewritten when the object moves.", "粗框里存的是对象的地址，对象一移动就得改写。"),
		v.Lang.Say("Thick outline: holds the address", "粗框：存放地址"))
	room.CutTop(4)
	schemes := v.schemes(o)
	if room.W < 460 {
		v.drawScheme(s, room.CutTop(room.H/2).Inset(0, 2), schemes[0], o)
		v.drawScheme(s, room.Inset(0, 2), schemes[1], o)
	} else {
		v.drawScheme(s, room.CutLeft(room.W/2).Inset(4, 0), schemes[0], o)
		v.drawScheme(s, room.Inset(4, 0), schemes[1], o)
	}
	return s.Picture
}

func (v Handles) drawScheme(s *picture.Sketch, room picture.Rect, scheme scheme, o *inspect.Object) {
	key, line := scheme.key, s.Plain.Size+5
	frame := picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 7}
	holdsAddress, plain := picture.Look{Fill: picture.Active, Stroke: picture.ActiveEdge, Weight: 2.2, Radius: 4}, picture.RootLook(inspect.Local)
	referrer, arrow := holdsAddress, picture.Look{Stroke: picture.Muted, Weight: 1.3}
	if scheme.throughHandle {
		frame.Dash, referrer = picture.Dashed, plain
	}
	s.Box(key, room, frame)
	room = room.Inset(10, 5)
	s.Write(key+" title", room.CutTop(line), picture.Left, s.Strong, scheme.title...)
	foot := room.CutBottom(line)
	foot.CutLeft(s.Write(key+" move", foot, picture.Left, s.Strong.Inked(picture.Note), scheme.move) + 8)
	s.Write(key+" read", foot, picture.Right, s.Plain, scheme.read, "")

	column, middle := room.CutLeft(room.W*0.32), room.Centre().Y
	height := min(room.H, 2.6*line)
	target := picture.Rect{X: room.Right() - room.W*0.36, Y: middle - height/2, W: room.W * 0.36, H: height}
	look := picture.LiveLook
	look.Radius = 5
	s.Box(key+" object", target, look, s.Strong.Fit(target.W-6, o.Class), s.Fine.First(target.W-6, fmt.Sprintf("0x%x", o.Addr)))
	if scheme.throughHandle {
		handle := picture.Rect{X: room.X + room.W*0.22, Y: middle - min(room.H, line+4)/2, W: room.W * 0.28, H: min(room.H, line+4)}
		s.Box(key+" handle", handle, holdsAddress, s.Plain.Fit(handle.W-4, v.Lang.Say("handle", "句柄")))
		s.Arrow(key+" onward", arrow, handle.East(), target.West())
		target = handle
	}
	names := v.referrers(o)
	rows := min(o.Referrers, int(column.H/(line+1)))
	if shown := min(len(names), rows); shown < o.Referrers && rows > 0 {
		shown = min(shown, rows-1)
		names = append(names[:shown], v.Lang.Say("{1} more", "另有{1}个", o.Referrers-shown))
	}
	names = names[:min(len(names), rows)]
	pitch := min(column.H/float64(max(len(names), 1)), line+12)
	column.CutTop((column.H - pitch*float64(len(names))) / 2)
	for i, name := range names {
		box, chip := column.CutTop(pitch).Inset(0, (pitch-line)/3+1), picture.Key(fmt.Sprint(key, " referrer ", i))
		s.Arrow(chip+" arrow", arrow, box.East(), target.West())
		s.Box(chip, box, referrer, s.Plain.Fit(box.W-6, name))
	}
}

// Describe implements picture.View.
func (v Handles) Describe() []string {
	o := chosen(picture.Subject(v))
	if o == nil {
		return []string{nothingYet(v.Lang)}
	}
	lines := []string{v.Explain(picture.Target{Object: o.ID}).String()}
	for _, scheme := range v.schemes(o) {
		lines = append(lines, scheme.title[0], scheme.move, scheme.read)
	}
	return lines
}

// Explain implements picture.View.
func (v Handles) Explain(target picture.Target) text.Rich {
	o := v.Scene.Frame.Object(target.Object)
	return v.Lang.Rich("References that lead to {1}: {2}.", "指向{1}的引用有{2}个。", text.Code(nameOf(picture.Subject(v), o)), v.updates(o))
}
