package picture

import (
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
	case chipEntry:
		return Shape{Look: Look{Stroke: Muted, Weight: 1, Radius: 6}}, say("tiny, not to scale", "很小，未按比例")
	}
	return Shape{Look: RootLook(inspect.Static)}, say("static field", "静态字段")
}

// drawLegend explains the looks that are in the picture, as far as there is room. Those that
// come and go from step to step are at the right, where they do not push the others about.
func (d *drafting) drawLegend() {
	const swatch, gap = 16.0, 14.0
	d.keyed[liveEntry], d.keyed[garbageEntry] = true, !d.HideGarbage
	left, right, y := d.legend.X+1, d.legend.Right(), d.legend.Centre().Y
	for entry := range legendEntries {
		if d.legend.H == 0 || !d.keyed[entry] {
			continue
		}
		sample, meaning := d.explain(entry)
		words := Words{meaning, d.small()}
		width := swatch + 5 + words.Width()
		if left+width > right {
			continue
		}
		x := left
		if entry >= pickedEntry && entry <= markedEntry {
			x, right = right-width, right-width-gap
		} else {
			left += width + gap
		}
		sample.Key, sample.Rect = Key("legend "+strconv.Itoa(int(entry))), Rect{x, y - 5.5, swatch, 11}
		if sample.Form == Line {
			sample.Points = []Point{{x, y}, {x + swatch, y}}
		} else if sample.Radius == 0 && entry != staticEntry {
			sample.Radius = 3
		}
		d.add(sample, Caption(sample.Key+" words", x+swatch+5, y, words))
	}
}
