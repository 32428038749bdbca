package picture

import (
	"math"
	"slices"
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// Old has thousands of cards, and its tray is not all to one scale. So the strip's cells do not
// stand for a fixed number of cards: a cell is dirty if a card under what is drawn beside it is.

const (
	cardsKey  Key  = "cards"
	cardWidth      = 8.0
	cardDash  Dash = "6.5 1.5"
)

var dirtyLook = Look{Fill: Alarm, Radius: 2}

// showsCards keeps the table out of the picture until the program has something in Old that it could matter to.
func (m HeapMap) showsCards(space inspect.Space) bool {
	cards := m.Scene.Frame.Cards
	return cards != nil && space.Name.Kind == event.Old && slices.ContainsFunc(space.Blocks, func(b inspect.Block) bool {
		if b.Kind == inspect.Single {
			return slices.ContainsFunc(b.Object.Fields, func(f inspect.Field) bool { return f.IsReference })
		}
		return b.Kind == inspect.Crowd && len(cards.Over(b.Start, b.Size)) > 0
	})
}

// cutCards takes the strip off the side of a tray that faces away from the roots.
func (t *tray) cutCards() Rect {
	height := Clamp(t.H/4, 6, 15)
	if t.above {
		return t.CutTop(height)
	}
	return t.CutBottom(height)
}

func (d *drafting) drawCards(t *tray, strip Rect) {
	strip = strip.Inset(trayPadding, 1)
	clean := Look{Stroke: TrayEdge, Weight: 0.6 * strip.H, Dash: cardDash}
	d.add(Shape{Key: cardsKey, Form: Line, Look: clean, Points: []Point{strip.West(), strip.East()}})
	dirty := d.dirtyCells(t, strip)
	for first := 0; first < len(dirty); first++ {
		if !dirty[first] {
			continue
		}
		count := slices.Index(append(dirty[first:], false), false)
		box := Rect{strip.X + float64(first)*cardWidth, strip.Y, float64(count) * cardWidth, strip.H}
		box.W = min(box.W, strip.Right()-box.X)
		words := Font{10, true, Paper}.First(box.W-2, d.Lang.Say("dirty card", "脏卡"), d.Lang.Say("dirty", "脏"))
		d.add(Shape{Key: Key("dirty cards " + strconv.Itoa(first)), Rect: box, Look: dirtyLook, Label: LabelOf(box.H, words)})
		d.keyed[dirtyEntry], first = true, first+count
	}
	if d.keyed[cardsEntry] = true; d.Selected == cardsKey {
		d.add(Shape{Key: cardsKey + " outline", Rect: strip, Look: Look{Stroke: Text, Weight: 2, Radius: 2}})
	}
	d.Targets = append(d.Targets, Target{Key: cardsKey, Rect: strip, Space: t.Name})
}

func (d *drafting) dirtyCells(t *tray, strip Rect) []bool {
	dirty := make([]bool, int(math.Ceil(strip.W/cardWidth))+1)
	for _, p := range d.pieces {
		if p.tray != t {
			continue
		}
		before := 0 // the piece's bytes in earlier blocks
		for _, block := range p.blocks {
			cell := func(addr int) int {
				x := p.column.X + p.column.W*share(before+max(0, min(addr-block.Start, block.Size)), p.Size)
				return int(Clamp(x-strip.X, 0, strip.W) / cardWidth)
			}
			for _, run := range d.Scene.Frame.Cards.Over(block.Start, block.Size) {
				for i := cell(run.Start); i <= cell(run.End); i++ {
					dirty[i] = true
				}
			}
			before += block.Size
		}
	}
	return dirty
}

func (m HeapMap) explainCards() text.Rich {
	return m.Lang.Rich(
		"The card table has one byte for every 512 of Old. Storing a reference there dirties that card, and a young collection searches only the dirty ones. Dirty now: {1}.",
		"卡表用一个字节对应老年代的 512 字节（一张卡）。往里写入引用会把这张卡记为脏卡，Minor GC 只检查脏卡。当前脏卡数：{1}。",
		text.Number(m.Scene.Frame.Cards.Dirty))
}
