// Package compilers draws what the just-in-time compilers make of a program.
//
// Each method climbs a ladder of tiers as its counters rise. Beside the methods are the
// places that allocate: while one makes real objects an arrow leads from it into Eden,
// and once escape analysis has removed it the arrow is gone and Eden stops filling.
package compilers

import (
	"strconv"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A View is the compilers' side of a scene.
type View picture.Subject

const edenKey picture.Key = "eden"

func methodKey(i int) picture.Key { return picture.Key("method " + strconv.Itoa(i)) }

func siteKey(i int) picture.Key { return picture.Key("site " + strconv.Itoa(i)) }

func (v View) compilers() *inspect.Compilers { return &v.Scene.Frame.Compilers }

// eden is where new objects go: one space, or all the regions that Eden may take.
func (v View) eden() inspect.Space {
	frame := v.Scene.Frame
	if frame.Regions == nil {
		return frame.Spaces[0]
	}
	eden := inspect.Space{Name: event.Space{Kind: event.Eden}}
	for _, region := range frame.Spaces {
		if region.Name.Kind == event.Eden {
			eden.Used += region.Used
		}
	}
	eden.Capacity = max(eden.Used, frame.Regions.EdenTarget*frame.Regions.Size)
	return eden
}

type drawing struct {
	View
	*picture.Sketch
}

// Draw implements picture.Drawing.
func (v View) Draw(size picture.Size) *picture.Picture {
	d := drawing{v, picture.NewSketch(size)}
	var methods picture.Rect
	room := d.Room
	if size.W >= 600 {
		methods = room.CutLeft(0.38 * room.W)
		room.CutLeft(10)
	} else {
		rows := float64(min(len(v.compilers().Methods), 4))
		methods = room.CutTop(room.H * picture.Clamp(rows/(rows+1.25*float64(len(v.compilers().Allocations))), 0.35, 0.6))
		room.CutTop(5)
	}
	eden := room.CutRight(picture.Clamp(0.11*size.W, 58, 100))
	room.CutRight(picture.Clamp(0.03*size.W, 14, 28))
	d.methods(d.Panel("methods", methods, v.Lang.Say("Methods, and who runs them", "方法，以及由谁来执行"), v.Lang.Say("Methods", "方法")))
	d.sites(d.Panel("sites", room, v.Lang.Say("Places that allocate", "分配对象的位置")), d.tank(eden))
	return d.Picture
}

// line returns the height of a line of text, with a little air.
func (d drawing) line() float64 { return d.Plain.Size*picture.Leading + 1 }

// rows divides a panel among the busiest of some things, which stay in their order, and says how many are left out.
func (d drawing) rows(key picture.Key, room picture.Rect, counts []int64, least, most float64, draw func(i int, row picture.Rect)) {
	fit, height := picture.Rows(room.H, len(counts), least, most)
	if fit < len(counts) && room.H >= least+d.line() {
		footer := room.CutBottom(d.line())
		fit, height = picture.Rows(room.H, len(counts), least, most)
		d.Write(key+" others", footer, picture.Left, d.Fine, d.Lang.Say("and {1} more", "另有{1}个", len(counts)-fit))
	}
	for i, count := range counts {
		busier := 0
		for j, other := range counts {
			if other > count || other == count && j < i {
				busier++
			}
		}
		if busier < fit {
			draw(i, room.CutTop(height))
		}
	}
}

// tank draws Eden as a vessel that fills from the bottom, and returns it.
func (d drawing) tank(room picture.Rect) picture.Rect {
	eden := d.eden()
	d.Write("eden name", room.CutTop(d.line()), picture.Centred, d.Strong, d.Lang.Title(eden.Name))
	d.Write("collections", room.CutBottom(d.line()), picture.Centred, d.Plain, d.Lang.Say("GCs: {1}", "GC：{1}次", text.Number(d.compilers().Collections)))
	used := text.Size(eden.Used)
	d.Write("eden used", room.CutBottom(d.line()), picture.Centred, d.Fine, used+" / "+text.Size(eden.Capacity), used)
	d.Box(edenKey, room, picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 4})
	level := room
	d.Box("eden level", level.CutBottom(room.H*float64(eden.Used)/float64(max(eden.Capacity, 1))), picture.LiveLook)
	d.Offer(edenKey, room, d.Selected)
	return room
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	c := v.compilers()
	for i, method := range c.Methods {
		if methodKey(i) == target.Key {
			return v.explainMethod(method)
		}
	}
	for i, site := range c.Allocations {
		if siteKey(i) == target.Key {
			return v.explainSite(site)
		}
	}
	eden := v.eden()
	return v.Lang.Rich("{1} holds {2} of {3}. Collections so far: {4}. The program's own code has allocated {5}, and compiled code has done without {6}.",
		"{1}共{3}，已用{2}，至今收集了{4}次。程序自己的代码分配了{5}，编译后的代码省掉了{6}。",
		v.Lang.Title(eden.Name), text.Size(eden.Used), text.Size(eden.Capacity), c.Collections, v.Lang.Objects(int(c.Made)), v.Lang.Objects(int(c.Removed)))
}

// Describe implements picture.View.
func (v View) Describe() []string {
	paragraphs := []string{v.Explain(picture.Target{Key: edenKey}).String()}
	for _, method := range v.compilers().Methods {
		paragraphs = append(paragraphs, v.explainMethod(method).String())
	}
	for _, site := range v.compilers().Allocations {
		paragraphs = append(paragraphs, v.explainSite(site).String())
	}
	return paragraphs
}

func number(n int64) string { return text.Number(int(n)) }
