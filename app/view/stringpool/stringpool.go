// Package stringpool draws the string pool for what it is: a table that points at ordinary heap objects.
//
// Each row is one String. Variables point at it from the left, and the table from the right, so two
// variables are == exactly if they share a row, and a string is interned exactly if the table points at it.
package stringpool

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// A View is the string pool of a scene.
type View picture.Subject

const tableKey picture.Key = "string table"

func keyOf(s inspect.String) picture.Key { return picture.Key("string " + strconv.Itoa(int(s.ID))) }

func (v View) pool() *inspect.StringPool { return &v.Scene.Frame.StringPool }

type drawing struct {
	View
	*picture.Sketch
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := drawing{v, picture.NewSketch(size)}
	say, room, pool := v.Lang.Say, d.Room, v.pool()
	width := min(room.W, 860)
	room = picture.Rect{X: room.X + (room.W-width)/2, Y: room.Y, W: width, H: room.H}
	if pool.Copies {
		d.permGen(room.CutBottom(d.GaugeHeight()))
		room.CutBottom(2)
	}
	left, table := room.CutLeft(0.24*width), room.CutRight(0.25*width)
	middle := room.Inset(0.05*width, 0)
	heading := []string{say("String objects, in the heap", "String 对象（在堆中）"), say("Heap", "堆")}
	if pool.Copies {
		heading = []string{say("String objects, in the heap or in PermGen", "String 对象（在堆或永久代中）"), say("Objects", "对象")}
	}
	variables := d.Panel("variables", left, say("Variables", "变量"))
	objects := d.Panel("objects", middle, heading...)
	entries := d.Panel(tableKey, table, say("String pool: a table of references", "字符串常量池：一张引用表"), say("String pool", "常量池"))
	d.Offer(tableKey, picture.Rect{X: table.X, Y: table.Y, W: table.W, H: entries.Y - table.Y}, v.Selected)

	footer := entries.CutBottom(d.Fine.Size*picture.Leading + 2)
	fit, height := picture.Rows(entries.H, len(pool.Strings), 21, 46)
	others := pool.Entries
	for _, s := range mostTelling(pool.Strings, fit) {
		cut := func(column *picture.Rect) picture.Rect { return column.CutTop(height).Inset(0, 2) }
		d.row(s, cut(&variables), cut(&objects), cut(&entries))
		if s.Pooled {
			others--
		}
	}
	if others > 0 {
		d.Write("others", footer, picture.Centred, d.Fine, say("and {1} more", "另有{1}项", text.Number(others)), "+ "+text.Number(others))
	}
	if len(pool.Strings) == 0 {
		d.Write("empty", objects, picture.Centred, d.Plain.Inked(picture.Muted), say("The program has no string yet.", "程序还没有用到字符串。"), say("None yet.", "还没有。"))
	}
	return d.Picture
}

// mostTelling picks strings, in their order: those that variables hold, and then the newest.
func mostTelling(all []inspect.String, count int) []inspect.String {
	picked := order.Sorted(all, func(a, b inspect.String) int {
		return cmp.Or(min(len(b.Variables), 1)-min(len(a.Variables), 1), cmp.Compare(b.ID, a.ID))
	})[:count]
	order.Sort(picked, func(a, b inspect.String) int { return cmp.Compare(a.ID, b.ID) })
	return picked
}

func (d drawing) row(s inspect.String, variable, object, entry picture.Rect) {
	key, look := keyOf(s), picture.LiveLook
	if d.inPermGen(s) {
		look.Fill, look.Stroke = picture.Tenured, picture.TenuredEdge
	}
	if d.justLookedUp(s) {
		look = picture.ActiveLook
	}
	kind := d.kind(s)
	d.Thing(key, object, look, !s.Reachable && !d.HideGarbage, cmp.Or(s.Text, "String"), kind+" · "+d.home(s), kind)
	d.Offer(key, object, d.Selected)
	if len(s.Variables) > 0 {
		d.Box(key+" variables", variable, picture.RootLook(inspect.Local), d.names(s.Variables, variable)...)
		d.Arrow(key+" held", picture.Look{Stroke: picture.LiveEdge, Weight: 1.3}, variable.East(), object.West())
	}
	if s.Pooled {
		d.Box(key+" entry", entry, picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1, Radius: 2},
			d.Fine.First(entry.W-8, d.Lang.Say("entry for {1}", "{1}的表项", cmp.Or(s.Text, "String")), d.Lang.Say("entry", "表项")))
		d.Arrow(key+" pooled", picture.Look{Stroke: picture.Muted, Weight: 1.3, Dash: picture.DashOf(event.Weak)}, entry.West(), object.East())
	}
}

// names takes two lines for the variables of one string, where one is too short.
func (d drawing) names(variables []string, box picture.Rect) []picture.Words {
	width, half := box.W-8, len(variables)/2
	line := func(prefix string, names []string) picture.Words {
		return d.Plain.Fit(width, prefix+strings.Join(names, " == "), prefix+strings.Join(names, ", "))
	}
	if half == 0 || box.H < 2*d.Plain.Size*picture.Leading || d.Plain.First(width, strings.Join(variables, " == ")).Text != "" {
		return []picture.Words{line("", variables)}
	}
	return []picture.Words{line("", variables[:len(variables)-half]), line("== ", variables[len(variables)-half:])}
}

func (d drawing) justLookedUp(s inspect.String) bool {
	return s.Pooled && slices.ContainsFunc(d.Scene.Events, func(e event.Event) bool {
		interned, ok := e.(event.Interned)
		return ok && strconv.Quote(interned.Text) == s.Text
	})
}

func (d drawing) permGen(room picture.Rect) {
	area := d.Scene.Frame.MethodArea
	d.Gauge("permgen", room, []picture.Portion{{
		Key: "permgen used", Bytes: area.Used, Look: picture.Look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1},
		Wordings: []string{d.Lang.Say("PermGen: {1} of classes and pooled strings", "永久代：类和池中的字符串共{1}", text.Size(area.Used))},
	}}, picture.Limit{Key: "permgen limit", Bytes: area.Max, Ink: picture.Alarm, Wordings: []string{d.Lang.Say("limit {1}", "上限{1}", text.Size(area.Max))}})
}

func (v View) inPermGen(s inspect.String) bool { return s.Pooled && v.pool().Copies }

func (v View) home(s inspect.String) string {
	if v.inPermGen(s) {
		return v.Lang.Say("PermGen", "永久代")
	}
	return v.Lang.Space(s.Space)
}

func (v View) kind(s inspect.String) string {
	switch {
	case s.Literal:
		return v.Lang.Say("literal", "字面量")
	case s.Pooled:
		return v.Lang.Say("interned", "已入池")
	}
	return v.Lang.Say("not pooled", "不在池中")
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	for _, s := range v.pool().Strings {
		if keyOf(s) == target.Key {
			return v.explain(s)
		}
	}
	return v.Lang.Rich(
		"The string pool has {1} entries, the library's included. It holds no text, only weak references: {2} of them are to garbage.",
		"字符串常量池共有{1}项（含类库的）。它不存文本，只存弱引用，其中{2}项指向垃圾。", text.Number(v.pool().Entries), text.Number(v.pool().Dead))
}

func (v View) explain(s inspect.String) text.Rich {
	rich := v.Lang.Rich
	sentences := []text.Rich{rich("{1} is a String in {2}.", "{1}是位于{2}的 String 对象。", text.Code(cmp.Or(s.Text, "String")), v.home(s))}
	switch {
	case s.Literal:
		sentences = append(sentences, rich("It is what that literal means, wherever it is written, and it lives as long as the class that used it.",
			"无论写在哪里，这个字面量指的都是它；用到它的类活多久，它就活多久。"))
	case s.Pooled && !s.Reachable && !v.HideGarbage:
		sentences = append(sentences, rich("Only the pool points at it, so the next collection of the whole heap drops both it and its entry.",
			"只有常量池还指向它，下一次整堆收集会把它和表项一起清除。"))
	case s.Pooled:
		sentences = append(sentences, rich("The pool points at it, so intern() returns it for any equal string.", "常量池指向它，所以任何内容相同的字符串调用 intern() 都会得到它。"))
	default:
		sentences = append(sentences, rich("The pool does not point at it, so it is == to no literal, whatever its text.", "常量池没有指向它，所以不管内容是什么，它和任何字面量都不 ==。"))
	}
	var names []text.Rich
	for _, name := range s.Variables {
		names = append(names, text.Code(name))
	}
	if len(names) > 0 {
		sentences = append(sentences, rich("It is held by {1}.", "引用它的变量：{1}。", v.Lang.List(names...)))
	}
	return v.Lang.Sentences(sentences...)
}

// Describe implements picture.View.
func (v View) Describe() []string {
	paragraphs := []string{v.Explain(picture.Target{Key: tableKey}).String()}
	for _, s := range v.pool().Strings {
		paragraphs = append(paragraphs, v.explain(s).String())
	}
	return paragraphs
}
