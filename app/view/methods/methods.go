// Package methods draws the method area: how full it is, whose classes fill it, and what keeps those loaded.
//
// Each row reads from left to right as the reason why some metadata is still there: a variable leads to a
// loader, and the loader has its classes. Beside the rows is one class opened up, with its run-time
// constant pool, which is in the method area, and its static fields, which are not.
package methods

import (
	"strconv"
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/vm"
)

// A View is the method area of a scene.
type View picture.Subject

const (
	gaugeKey picture.Key = "method area"
	// wideFrom is the width from which a class is opened beside the rows, and not in their place.
	wideFrom = 760
)

var (
	jdkLook   = picture.Look{Fill: picture.System, Stroke: picture.SystemEdge, Weight: 1}
	classLook = picture.Look{Fill: picture.Tenured, Stroke: picture.TenuredEdge, Weight: 1}
	slackLook = picture.Look{Fill: picture.Paper, Stroke: picture.TenuredEdge, Weight: 1, Dash: picture.Dashed}
)

func loaderKey(loader inspect.Loader) picture.Key {
	return picture.Key("loader " + strconv.Itoa(loader.Slot))
}

func classKey(loader inspect.Loader, class inspect.Class) picture.Key {
	return loaderKey(loader) + picture.Key(" class "+class.Name)
}

func (v View) area() *inspect.MethodArea { return &v.Scene.Frame.MethodArea }

type drawing struct {
	View
	*picture.Sketch
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := drawing{v, picture.NewSketch(size)}
	room := d.Room
	d.heading(room.CutTop(d.Strong.Size*picture.Leading + 2))
	d.gauge(room.CutTop(d.GaugeHeight()))
	room.CutTop(5)
	loaders := v.area().Loaders
	switch loader, class, selected := v.opened(); {
	case class == nil:
	case size.W >= wideFrom:
		d.open(loader, *class, room.CutRight(0.36*room.W))
		room.CutRight(10)
	case selected:
		d.open(loader, *class, room.CutBottom(room.H-36))
		loaders = []inspect.Loader{loader}
	}
	d.rows(loaders, room)
	return d.Picture
}

// opened returns the class that is selected, or else the first listed of the last loader.
func (v View) opened() (owner inspect.Loader, class *inspect.Class, selected bool) {
	for _, loader := range v.area().Loaders {
		for i := range loader.Listed {
			if classKey(loader, loader.Listed[i]) == v.Selected {
				return loader, &loader.Listed[i], true
			} else if i == 0 {
				owner, class = loader, &loader.Listed[i]
			}
		}
	}
	return owner, class, false
}

func (v View) name() string {
	if v.area().PermGen {
		return v.Lang.Say("PermGen", "永久代")
	}
	return v.Lang.Say("Metaspace", "元空间")
}

func (d drawing) heading(row picture.Rect) {
	say, area := d.Lang.Say, d.area()
	used, committed := text.Sizes(area.Used, area.Committed)
	row.CutRight(10 + d.Write("figures", picture.Rect{X: row.X + row.W/4, Y: row.Y, W: 0.75 * row.W, H: row.H}, picture.Right, d.Plain,
		say("{1} used, {2} committed", "已用{1}，已提交{2}", used, committed), used+" / "+committed))
	where := say("Metaspace: class metadata, in native memory", "元空间：类的元数据，位于本地内存")
	if area.PermGen {
		where = say("PermGen: class metadata, in a generation of its own", "永久代：类的元数据，自成一代")
	}
	d.Write("title", row, picture.Left, d.Strong, where, d.name())
}

func (d drawing) gauge(room picture.Rect) {
	say, area := d.Lang.Say, d.area()
	boot, app, dead := area.Loaders[vm.BootLoader], area.Loaders[vm.AppLoader], area.Dead
	if d.HideGarbage {
		dead = inspect.Share{}
	}
	used, held := app.Used+area.Own.Used-dead.Used, boot.Capacity+app.Capacity+area.Own.Capacity-dead.Capacity
	portions := []picture.Portion{
		{Key: "of the JDK", Bytes: boot.Used, Look: jdkLook, Wordings: []string{say("the JDK's own", "JDK 自己的类"), "JDK"}},
		{Key: "used", Bytes: used, Look: classLook, Wordings: []string{say("the program's classes", "程序的类"), say("classes", "类")}},
		{Key: "slack", Bytes: held - boot.Used - used, Look: slackLook, Wordings: []string{say("unused in loaders' chunks", "加载器内存块里的空余"), say("slack", "空余")}},
		{Key: "dead", Bytes: dead.Capacity, Look: picture.GarbageLook, Dead: true, Wordings: []string{say("dead, not yet unloaded", "已死，尚未卸载"), say("dead", "已死")}},
		{Key: "spare", Bytes: area.Committed - held - dead.Capacity, Look: picture.Look{Fill: picture.Paper, Stroke: picture.Muted, Weight: 1},
			Wordings: []string{say("committed, free", "已提交，空闲"), say("free", "空闲")}},
	}
	d.Gauge(gaugeKey, room, portions, d.limits()...)
	d.Offer(gaugeKey, room, d.Selected)
}

// limits leaves out a maximum that is so far off that the bar would show nothing else.
func (d drawing) limits() (limits []picture.Limit) {
	say, area := d.Lang.Say, d.area()
	if most := text.Size(area.Max); area.Max > 0 && area.Max <= 5*area.Threshold {
		limits = append(limits, picture.Limit{Key: "maximum", Bytes: area.Max, Ink: picture.Alarm, Wordings: []string{say("limit {1}", "上限{1}", most), most}})
	}
	if area.Threshold != area.Max {
		at := text.Size(area.Threshold)
		limits = append(limits, picture.Limit{
			Key: "threshold", Bytes: area.Threshold, Ink: picture.Text, Dash: picture.Dashed,
			Wordings: []string{say("GC threshold {1}", "GC 阈值{1}", at), say("GC at {1}", "阈值{1}", at)},
		})
	}
	return limits
}

func (d drawing) rows(loaders []inspect.Loader, room picture.Rect) {
	say := d.Lang.Say
	columns := func(row picture.Rect) (holder, loader, classes picture.Rect) {
		holder = row.CutLeft(0.26 * room.W)
		row.CutLeft(0.045 * room.W)
		loader = row.CutLeft(0.25 * room.W)
		row.CutLeft(0.045 * room.W)
		return holder, loader, row
	}
	if room.H > 90 {
		holder, loader, classes := columns(room.CutTop(d.Fine.Size*picture.Leading + 3))
		d.Write("holders", holder, picture.Left, d.Fine, say("Kept by", "被谁拉着"))
		d.Write("loaders", loader, picture.Left, d.Fine, say("Loader, in the heap", "类加载器（在堆中）"), say("Loader", "类加载器"))
		d.Write("classes", classes, picture.Left, d.Fine, say("Its classes, in {1}", "它的类（在{1}中）", d.name()), say("Classes", "类"))
	}
	fit, height := picture.Rows(room.H, len(loaders), 24, 48)
	for _, each := range loaders[len(loaders)-fit:] { // the JDK's are the first to go
		holder, loader, classes := columns(room.CutTop(height).Inset(0, 2))
		d.holder(each, holder, loader)
		d.loader(each, loader)
		d.Arrow(loaderKey(each)+" owns", picture.Look{Stroke: picture.Muted, Weight: 1.2}, loader.East(), classes.West())
		d.classes(each, classes)
	}
}

func (d drawing) isDead(loader inspect.Loader) bool {
	return loader.Way == inspect.Unheld && !d.HideGarbage
}

func (d drawing) holder(loader inspect.Loader, box, target picture.Rect) {
	key := loaderKey(loader) + " holder"
	name, notes := d.holding(loader)
	switch {
	case d.HideGarbage && loader.Slot > vm.AppLoader:
		d.Write(key, box, picture.Centred, d.Strong.Inked(picture.Muted), "?")
	case loader.Way == inspect.Unheld:
		d.Write(key, box, picture.Centred, d.Plain.Inked(picture.Muted), name)
	default:
		d.Thing(key, box, picture.RootLook(inspect.Local), false, name, notes...)
		look := picture.Look{Stroke: picture.LiveEdge, Weight: 1.3}
		if loader.Soft {
			look.Dash = picture.DashOf(event.Soft)
		}
		d.Arrow(key+" arrow", look, box.East(), target.West())
	}
}

func (d drawing) loader(loader inspect.Loader, box picture.Rect) {
	look, notes := picture.LiveLook, []string{d.Lang.Say("the JDK's", "JDK 内置")}
	switch {
	case loader.Slot <= vm.AppLoader:
		look = jdkLook
	case loader.Loaders > 1:
		notes = []string{d.Lang.Say("{1} of them", "共{1}个", text.Number(loader.Loaders)), text.Number(loader.Loaders)}
	case loader.Object.ID == 0:
		notes = []string{d.Lang.Say("found dead", "已判定死亡")}
	default:
		notes = []string{d.Lang.Say("in {1}", "在{1}", d.Lang.Space(loader.Object.Space))}
	}
	d.Thing(loaderKey(loader), box, look, d.isDead(loader), d.loaderName(loader), notes...)
	d.Offer(loaderKey(loader), box, d.Selected)
}

func (d drawing) classes(loader inspect.Loader, room picture.Rect) {
	switch key := loaderKey(loader) + " classes"; {
	case loader.Classes == 0:
		d.Write(key, room.Inset(8, 0), picture.Left, d.Plain.Inked(picture.Muted), d.Lang.Say("no class yet", "还没有类"))
		return
	case len(loader.Listed) == 0:
		d.Thing(key, room, jdkLook, d.isDead(loader), d.classCount(loader.Classes), text.Size(loader.Used))
		return
	}
	fit := min(len(loader.Listed), max(1, int(room.W/76)))
	boxes := fit
	if fit < loader.Classes && room.W >= 120 {
		fit = min(fit, max(1, int(room.W/76)-1))
		boxes = fit + 1
	}
	width := min(room.W/float64(boxes), 150)
	for _, class := range loader.Listed[len(loader.Listed)-fit:] {
		box, look := room.CutLeft(width).Inset(1, 0), classLook
		if d.justDefined(class) {
			look = picture.ActiveLook
		}
		d.Thing(classKey(loader, class), box, look, d.isDead(loader), shortName(class.Name), text.Size(class.Size.Total()))
		d.Offer(classKey(loader, class), box, d.Selected)
	}
	if boxes > fit {
		total := text.Size(loader.Used)
		d.Thing(loaderKey(loader)+" more", room.Inset(1, 0), classLook, d.isDead(loader), "+ "+text.Number(loader.Classes-fit),
			d.Lang.Say("{1} in all", "共{1}", total), total)
	}
}

func (d drawing) justDefined(class inspect.Class) bool {
	for _, e := range d.Scene.Events {
		if defined, ok := e.(event.ClassDefined); ok && defined.Name == class.Name && class.Mirror.ID == d.newestMirror() {
			return true
		}
	}
	return false
}

func (d drawing) newestMirror() (newest event.ID) {
	for _, loader := range d.area().Loaders {
		for _, class := range loader.Listed {
			newest = max(newest, class.Mirror.ID)
		}
	}
	return newest
}

// shortName leaves out the package, and the outer class of one that has a name of its own.
func shortName(name string) string {
	name = name[strings.LastIndexByte(name, '.')+1:]
	if i := strings.LastIndexByte(name, '$'); i > 0 && i+1 < len(name) && name[i+1] > '9' {
		return name[i+1:]
	}
	return name
}
