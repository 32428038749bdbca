package picture

import (
	"cmp"
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// A legendEntry is a look that may need explaining. The first have their place when room is short.
type legendEntry int

const (
	liveEntry legendEntry = iota
	garbageEntry
	cardsEntry
	dirtyEntry
	pickedEntry
	stepEntry
	movedEntry
	markedEntry
	blackEntry
	greyEntry
	whiteEntry
	strongEntry // and the other strengths, in their order
	_
	_
	_
	phantomEntry
	tenuredEntry
	yoursEntry
	chipEntry
	staticEntry
	scaleEntry
	legendEntries
)

func (d *drafting) explain(entry legendEntry) (Shape, string) {
	say := d.Lang.Say
	if entry >= strongEntry && entry <= phantomEntry {
		strength := event.Strength(entry - strongEntry)
		return Shape{Form: Line, Look: Look{Stroke: LiveEdge, Weight: 1.3, Dash: DashOf(strength)}}, StrengthName(d.Lang, strength)
	}
	switch entry {
	case liveEntry:
		if d.HideGarbage {
			return Shape{Look: LiveLook}, say("object, alive or not", "对象（不论是否存活）")
		}
		return Shape{Look: LiveLook}, say("reachable", "可达")
	case garbageEntry:
		if d.W < narrowBelow {
			return Shape{Look: GarbageLook, Dead: 1}, say("garbage", "垃圾")
		}
		return Shape{Look: GarbageLook, Dead: 1}, say("garbage, not yet reclaimed", "垃圾，尚未回收")
	case cardsEntry:
		return Shape{Form: Line, Look: Look{Stroke: TrayEdge, Weight: 8, Dash: cardDash}}, say("card table", "卡表")
	case dirtyEntry:
		return Shape{Look: dirtyLook}, say("dirty cards: {1}", "脏卡：{1}张", text.Number(d.Scene.Frame.Cards.Dirty))
	case pickedEntry:
		return Shape{Look: LiveLook, Badge: LiveEdge}, say("your pick", "已选")
	case stepEntry:
		return Shape{Look: ActiveLook}, say("this step", "当前步骤")
	case movedEntry:
		return Shape{Look: movedLook}, say("moved away", "已移走")
	case markedEntry:
		return Shape{Look: LiveLook, Badge: Text}, say("marked", "已标记")
	case blackEntry, greyEntry, whiteEntry:
		colour := gc.Black - gc.Colour(entry-blackEntry)
		look, _ := Marking(colour)
		return Shape{Look: look}, ColourName(d.Lang, colour)
	case yoursEntry:
		return Shape{Look: RootLook(inspect.Learners)}, say("your variable", "你的变量")
	case tenuredEntry:
		return Shape{Look: tenuredLook}, say("in Old", "在老年代")
	case scaleEntry:
		return Shape{Look: RoleLook(event.Free)}, say("survivor spaces magnified ×{1}", "Survivor 区放大了{1}倍", d.magnification())
	case chipEntry:
		return Shape{Look: Look{Stroke: Muted, Weight: 1, Radius: 6}}, say("tiny, not to scale", "很小，未按比例")
	}
	return Shape{Look: RootLook(inspect.Static), Rect: Rect{W: 16, H: 11}}, say("static field", "静态字段")
}

// drawLegend explains the looks that are in the picture, as far as there is room. Those that
// come and go from step to step are at the right, where they do not push the others about.
func (d *drafting) drawLegend() {
	const gap = 14.0
	d.keyed[liveEntry], d.keyed[garbageEntry], d.keyed[scaleEntry] = true, !d.HideGarbage, d.magnification() > 1
	room := d.legend
	for entry := range legendEntries {
		if room.H == 0 || !d.keyed[entry] {
			continue
		}
		sample, meaning := d.explain(entry)
		sample.Key = Key("legend " + strconv.Itoa(int(entry)))
		words, place := Words{meaning, d.small()}, room
		width := LegendWidth(sample, words)
		if width > room.W-1 {
			continue
		}
		if entry >= pickedEntry && entry <= markedEntry {
			place = room.CutRight(width + 1)
			room.CutRight(gap)
		} else {
			room.CutLeft(width + gap)
		}
		d.add(Legend(sample, words, Point{place.X + 1, place.Centre().Y})...)
	}
}

// Legend returns a sample of a look with its meaning beside it, from a point rightwards. A sample with no size gets the usual one.
func Legend(sample Shape, meaning Words, at Point) []Shape {
	const gap = 5
	switch {
	case sample.Form == Line:
		sample.W, sample.Points = 23, []Point{at, {at.X + 23, at.Y}}
	case sample.W == 0:
		sample.W, sample.H, sample.Radius = 16, 11, cmp.Or(sample.Radius, 3)
	}
	sample.X, sample.Y = at.X, at.Y-sample.H/2
	return []Shape{sample, Caption(sample.Key+" words", sample.Right()+gap, at.Y, meaning)}
}

// LegendWidth returns the room that Legend takes.
func LegendWidth(sample Shape, meaning Words) float64 {
	return Legend(sample, meaning, Point{})[1].Right()
}
