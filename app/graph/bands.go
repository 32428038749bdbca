package graph

import (
	"slices"
	"strconv"

	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// drawStrip shows the phases of a concurrent cycle, in their full names or their short ones.
func (d *draft) drawStrip() {
	if d.strip.H == 0 {
		return
	}
	d.cover("strip", picture.Rect{W: d.W, H: d.strip.H - 3})
	for _, style := range []struct {
		size  float64
		short bool
	}{{13, false}, {11, false}, {11, true}, {10, true}} {
		if shapes, width := d.phases(style.size, style.short); width <= d.strip.W {
			d.add(shapes...)
			return
		}
	}
}

// cover hides what the camera has moved under a band.
func (d *draft) cover(key picture.Key, band picture.Rect) {
	if d.camera != (camera{}) {
		d.add(picture.Shape{Key: key, Rect: band, Look: picture.Look{Fill: picture.Paper}})
	}
}

func (d *draft) phases(size float64, short bool) (shapes []picture.Shape, width float64) {
	cycle, x := d.scene.Frame.Cycle, d.strip.X
	var names []string
	for _, stage := range cycle.Stages {
		if name := d.phaseName(stage.Phase, short); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for i, name := range names {
		key, font := picture.Key("phase "+strconv.Itoa(i)), picture.Font{Size: size, Bold: true, Ink: picture.Muted}
		if i > 0 {
			shapes = append(shapes, picture.Shape{Key: key + " then", Form: picture.Line, Look: picture.Look{Stroke: picture.GarbageEdge, Weight: 1.3},
				Points: []point{xy(x+size/2-1.5, d.strip.H/2-3), xy(x+size/2+1.5, d.strip.H/2), xy(x+size/2-1.5, d.strip.H/2+3)}})
			x += size
		}
		box := picture.Shape{Key: key, Rect: picture.Rect{X: x, Y: d.strip.H/2 - size*0.85, W: picture.Words{Text: name, Font: font}.Width() + size/2, H: size * 1.7}}
		if font.Bold = name == d.phaseName(cycle.Phase, short); font.Bold {
			font.Ink, box.Look = picture.Text, picture.ActiveLook
			box.Weight, box.Radius = 1.2, 6
		}
		box.Label = picture.LabelOf(box.H, picture.Words{Text: name, Font: font})
		shapes, x = append(shapes, box), box.Right()
	}
	return shapes, x - d.strip.X
}

// phaseName returns nothing for a phase that does nothing to objects.
func (m *model) phaseName(phase event.Phase, short bool) string {
	say := m.lang.Say
	switch {
	case phase == event.InitialMark && short:
		return say("Initial", "初始标记")
	case phase == event.InitialMark:
		return say("Initial mark", "初始标记")
	case phase == event.ConcurrentMark && short:
		return say("Mark", "并发标记")
	case phase == event.ConcurrentMark:
		return say("Concurrent mark", "并发标记")
	case phase == event.RootRegionScan:
		return m.phaseName(event.ConcurrentMark, short)
	case phase == event.Scrub:
		return say("Scrub", "并发擦除")
	case phase == event.Cleanup:
		return say("Cleanup", "清理")
	case phase == event.Preclean || phase == event.AbortablePreclean:
		return say("Preclean", "预清理")
	case phase == event.Remark:
		return say("Remark", "重新标记")
	case phase == event.ConcurrentSweep && short:
		return say("Sweep", "清除")
	case phase == event.ConcurrentSweep:
		return say("Concurrent sweep", "并发清除")
	case phase == event.Relocate:
		return say("Relocate", "并发转移")
	case phase == event.Remap:
		return say("Remap", "重映射")
	}
	return ""
}

// A legendEntry is a look that may need explaining. The first have their place when room is short.
type legendEntry int

const (
	pickedEntry legendEntry = iota
	countEntry
	blackEntry
	greyEntry
	whiteEntry
	garbageEntry
	pathEntry
	strongEntry // and the other strengths, in their order
	_
	_
	_
	phantomEntry
	markedEntry
	staleEntry
	indirectEntry
	nullEntry
	stepEntry
	legendEntries
)

func (d *draft) explain(entry legendEntry) (picture.Shape, string) {
	line := func(look picture.Look) picture.Shape { return picture.Shape{Form: picture.Line, Look: look} }
	switch entry {
	case pickedEntry:
		return picture.Shape{Look: picture.LiveLook, Badge: picture.LiveEdge}, d.say("your pick", "已选")
	case countEntry:
		return picture.Shape{Look: picture.Look{Fill: picture.Text, Radius: 6}, Rect: picture.Rect{W: 11, H: 11}}, d.say("reference count", "引用计数")
	case blackEntry, greyEntry, whiteEntry:
		colour := gc.Black - gc.Colour(entry-blackEntry)
		look, _ := picture.Marking(colour)
		return picture.Shape{Look: look}, d.say([]string{"black", "grey", "white"}[entry-blackEntry], []string{"黑色", "灰色", "白色"}[entry-blackEntry])
	case garbageEntry:
		return picture.Shape{Look: picture.GarbageLook, Dead: 1}, d.say("garbage", "垃圾")
	case pathEntry:
		return line(picture.Look{Stroke: picture.LiveEdge, Weight: 2.3}), d.say("keeps it alive", "存活路径")
	case markedEntry:
		return picture.Shape{Look: picture.LiveLook, Badge: picture.Text}, d.say("marked", "已标记")
	case staleEntry:
		return picture.Shape{Look: picture.RootLook(inspect.StaleSlot)}, d.say("stale slot", "残留的槽位")
	case indirectEntry:
		return picture.Shape{Look: picture.Look{Stroke: picture.Muted, Weight: 1.2, Radius: 0.1}, Rect: picture.Rect{W: 6, H: 6}}, d.say("via JDK objects", "经过 JDK 内部对象")
	case nullEntry:
		return picture.Shape{Look: picture.Look{Stroke: picture.Muted, Weight: 1.4, Radius: 4}, Rect: picture.Rect{W: 8, H: 8}}, "null"
	case stepEntry:
		return picture.Shape{Look: picture.Look{Stroke: picture.ActiveEdge, Weight: 2}}, d.say("this step", "当前步骤")
	}
	strength := event.Strength(entry - strongEntry)
	return line(picture.Look{Stroke: picture.Muted, Weight: 1.4, Dash: picture.DashOf(strength)}), picture.StrengthName(d.lang, strength)
}

// drawFooter says what the hand is about to do, or why it could not. Otherwise it is the legend.
func (d *draft) drawFooter() {
	d.cover("footer", picture.Rect{Y: d.footer.Y, W: d.W, H: d.footer.H})
	message, ink := d.prompt().String(), picture.Text
	if d.hand.refusal != nil || d.aim != nil && d.aim.refusal != nil {
		ink = picture.Alarm
	} else if message == "" {
		message, ink = picture.Font{Size: 10.5}.First(d.footer.W, d.footnote...).Text, picture.Note
	}
	if message == "" {
		d.drawLegend()
		return
	}
	font := picture.Font{Size: 12, Bold: true, Ink: ink}
	if font.First(d.footer.W, message).Text == "" {
		font.Size, font.Bold = 10.5, false
	}
	d.add(picture.Caption("prompt", d.footer.X, d.footer.Centre().Y, font.Shortened(d.footer.W, message)))
}

func (d *draft) drawLegend() {
	const gap = 12
	d.keyed[strongEntry] = false
	for weaker := strongEntry + 1; weaker <= phantomEntry; weaker++ {
		d.keyed[strongEntry] = d.keyed[strongEntry] || d.keyed[weaker]
	}
	font, at := picture.Font{Size: picture.Clamp(d.W/70, 10, 11.5), Ink: picture.Muted}, xy(d.footer.X+1, d.footer.Centre().Y)
	for entry := range legendEntries {
		if !d.keyed[entry] {
			continue
		}
		sample, meaning := d.explain(entry)
		sample.Key = picture.Key("legend " + strconv.Itoa(int(entry)))
		if shapes := picture.Legend(sample, picture.Words{Text: meaning, Font: font}, at); shapes[1].Right() <= d.footer.Right() {
			d.add(shapes...)
			at.X = shapes[1].Right() + gap
		}
	}
}
