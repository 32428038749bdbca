package picture

import (
	"cmp"
	"slices"
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// A cell fills from left to right as its region does. A large one has a heading, and its objects where they
// lie. A middling one has a letter on its live bytes and its garbage. A tiny one has only colour and shape.

// RoleLook returns the look of what lies in a region of some kind.
func RoleLook(kind event.SpaceKind) Look {
	switch kind {
	case event.Eden, event.Heap:
		return LiveLook
	case event.Survivor:
		return systemLook
	case event.Old:
		return tenuredLook
	case event.Humongous:
		return Look{Fill: Huge, Stroke: HugeEdge, Weight: 1}
	}
	return Look{Fill: Tray, Stroke: TrayEdge, Weight: 1}
}

func isYoung(kind event.SpaceKind) bool { return kind == event.Eden || kind == event.Survivor }

var initials = map[event.SpaceKind]string{event.Eden: "E", event.Survivor: "S", event.Old: "O", event.Humongous: "H", event.Heap: "R"}

// initial is a role's letter, as HotSpot's own listings have it.
func initial(kind event.SpaceKind) string {
	return initials[kind]
}

// tag is a region's short name. The space keeps an O from being read as a zero.
func tag(kind event.SpaceKind, number int) string { return initial(kind) + " " + strconv.Itoa(number) }

// roundness tells the young regions from the old where there is no room for letters.
func roundness(kind event.SpaceKind, height float64) float64 {
	switch kind {
	case event.Eden:
		return height / 2
	case event.Survivor:
		return height / 3.5
	}
	return 0
}

func cellKey(number int) Key { return Key("cell " + strconv.Itoa(number)) }

const heading = 13

func (c *cell) isLarge() bool { return c.H >= 2*heading+2 && c.W >= 34 }
func (c *cell) isTiny() bool  { return c.H < heading || c.W < heading }

// body is the part of a cell that stands for its bytes.
func (g *grid) body(c *cell) Rect {
	switch {
	case c.isLarge():
		return Rect{c.X + 3, c.Y + heading + 2, c.W - 6, c.H - heading - 5}
	case c.isTiny():
		return c.Rect
	}
	return c.Inset(1.5, 1.5)
}

func (g *grid) drawCells() {
	g.Shapes = slices.Grow(g.Shapes, len(g.cells))
	for i := range g.cells {
		if c := &g.cells[i]; c.region == nil {
			g.drawUncommitted(c)
		} else {
			g.drawFrame(c)
		}
	}
	for i := range g.cells {
		switch c := &g.cells[i]; {
		case c.region == nil || c.Name.Kind == event.Free:
			continue
		case c.Name.Kind == event.Humongous:
			g.drawHumongous(i)
		case c.isLarge():
			g.drawSlices(c)
		default:
			g.drawShares(c)
		}
		g.drawMarkings(&g.cells[i])
	}
}

func (g *grid) drawUncommitted(c *cell) {
	box := Shape{Key: cellKey(c.number), Rect: c.Rect, Look: Look{Stroke: TrayEdge, Weight: 1, Dash: "2 2", Radius: min(4, c.H/5)}}
	if more, font := "+"+strconv.Itoa(c.skipped), (Font{Size: 10, Ink: Muted}); c.skipped > 1 {
		box.Label = LabelOf(c.H, font.First(c.W-2, more), font.First(c.W-2, g.Lang.Say("to grow into", "可扩展"), g.Lang.Say("more", "可扩展")))
	}
	g.add(box)
}

func (g *grid) drawFrame(c *cell) {
	look := Look{Fill: Tray, Stroke: RoleLook(c.Name.Kind).Stroke, Weight: 1, Radius: min(4, c.H/5)}
	if c.isTiny() {
		look.Weight, look.Radius = 0.5, roundness(c.Name.Kind, c.H)
	}
	g.add(Shape{Key: cellKey(c.number), Rect: c.Rect, Look: look})
	if c.Name.Kind != event.Free {
		g.Targets = append(g.Targets, Target{Key: RegionKey(c.number), Rect: c.Rect, Space: c.Name})
	}
}

// drawMarkings goes over a cell's contents: its name, its TAMS, and whether it is chosen.
func (g *grid) drawMarkings(c *cell) {
	key, kind, body := cellKey(c.number), c.Name.Kind, g.body(c)
	font, row := Font{10, true, Text}, Rect{c.X + 4, c.Y + 1.5, max(0, c.W-7), heading}
	switch {
	case c.isLarge():
		row.CutLeft(g.sketch.Write(key+" name", row, Left, font, tag(kind, c.number), initial(kind)) + 1)
		if kind != event.Humongous && !g.HideGarbage {
			g.sketch.Write(key+" live", row, Right, Font{Size: 10, Ink: Muted}, percent(c.Live, c.Capacity), "")
		}
	case !c.isTiny():
		g.sketch.Write(key+" name", c.Rect, Centred, font, initial(kind))
	}
	if x := body.X + body.W*share(c.TAMS-c.Start, c.Capacity); c.TAMS != 0 && kind != event.Humongous && !c.isTiny() {
		g.sketch.Line(key+" tams", Look{Stroke: Alarm, Weight: 2}, Point{x, body.Y - 1}, Point{x, body.Bottom() + 1})
	}
	if outline, ok := g.outline(c); ok {
		outline.Key, outline.Rect, outline.Radius = key+" outline", c.Rect, min(4, c.H/5)
		outline.Weight = min(outline.Weight, c.H/4)
		g.add(outline)
	}
}

func percent(part, whole int) string { return strconv.Itoa((part*100+whole/2)/max(whole, 1)) + "%" }

// outline is solid round the collection set, and dashed round the old regions that the next is expected to have.
func (g *grid) outline(c *cell) (shape Shape, ok bool) {
	isIt := func(candidate event.Candidate) bool { return candidate.Region == c.number }
	switch choice := g.regions.Choice; {
	case slices.Contains(g.PickedRegions, c.number):
		return Shape{Look: Look{Stroke: ActiveEdge, Weight: 2.6}, Badge: ActiveEdge}, true
	case c.region == g.chosen:
		return Shape{Look: Look{Stroke: Text, Weight: 2.6}}, true
	case c.Chosen: // as every young region is, and a thousand outlines would say no more than that
		return Shape{Look: Look{Stroke: ActiveEdge, Weight: 2.4}}, !c.isTiny() || !isYoung(c.Name.Kind)
	case g.Choosing:
		return shape, false
	default:
		return Shape{Look: Look{Stroke: ActiveEdge, Weight: 2, Dash: Dashed}}, slices.ContainsFunc(choice.Candidates[:choice.Taken], isIt)
	}
}

// drawShares draws how much of a region lives, and how much is garbage, but not where.
func (g *grid) drawShares(c *cell) {
	body, live, look := g.body(c), c.Live, RoleLook(c.Name.Kind)
	if g.HideGarbage {
		live = c.Used
	}
	alive := Shape{Key: cellKey(c.number) + " alive", Look: Look{Fill: look.Fill, Stroke: look.Stroke, Weight: 0.6}}
	used := Shape{Key: cellKey(c.number) + " used", Look: Look{Fill: Garbage}, Dead: 1}
	if c.isTiny() {
		radius := roundness(c.Name.Kind, c.H)
		alive.Look, used.Look, used.Dead = Look{Fill: look.Stroke, Radius: radius}, Look{Fill: Hatch, Radius: radius}, 0
		if c.Name.Kind == event.Eden { // which is nearly all garbage, and would not be seen
			used.Look = Look{Fill: look.Fill, Stroke: look.Stroke, Weight: 0.8, Radius: radius}
		}
	}
	alive.Rect, used.Rect = body, body
	if alive.W, used.W = body.W*share(live, c.Capacity), body.W*share(c.Used, c.Capacity); live < c.Used {
		g.add(used)
	}
	if live > 0 {
		g.add(alive)
	}
}

// drawSlices draws a region's blocks where they lie. Neighbours that are too thin to see become one.
func (g *grid) drawSlices(c *cell) {
	const thinnest = 3.5
	body := g.body(c)
	scale := body.W / float64(c.Capacity)
	for blocks := c.Blocks; len(blocks) > 0; {
		slice := inspect.Block{Kind: inspect.Crowd, Start: blocks[0].Start}
		var holds []Key
		for len(blocks) > 0 && float64(slice.Size)*scale < thinnest && (slice.Size == 0 || float64(blocks[0].Size)*scale < thinnest) {
			if slice.Size, slice.Live = slice.Size+blocks[0].Size, slice.Live+blocks[0].Live; len(holds) == 0 {
				slice.Kind, slice.Object = blocks[0].Kind, blocks[0].Object
			} else {
				slice.Kind, slice.Object = inspect.Crowd, cmp.Or(blocks[0].Object, slice.Object) // whose colour stands for all
			}
			holds, blocks = append(holds, keyOf(blocks[0]), "in "+keyOf(blocks[0])), blocks[1:]
		}
		shape := g.sliceOf(c, slice)
		shape.Key, shape.Holds = "in "+keyOf(slice), holds
		shape.Rect = Rect{body.X + float64(slice.Start-c.Start)*scale, body.Y, float64(slice.Size) * scale, body.H}
		if move := g.step.move; move != nil && move.To == c.Name {
			shape.Source = cellKey(move.From.Index)
		}
		g.add(shape)
	}
}

func (g *grid) sliceOf(c *cell, block inspect.Block) Shape {
	shape := Shape{Look: RoleLook(c.Name.Kind)}
	if shape.Weight = 0.6; !g.HideGarbage {
		shape.Dead = 1 - share(block.Live, block.Size)
	}
	switch {
	case block.Kind == inspect.Moved:
		return Shape{Look: Look{Fill: Paper, Stroke: GarbageEdge, Weight: 0.6, Dash: "2 2"}}
	case block.Kind == inspect.Buffer, block.Kind == inspect.Hole, block.Kind == inspect.Filler && isYoung(c.Name.Kind):
		return Shape{Look: Look{Fill: Garbage}}
	case block.Object != nil && block.Object.Colour != gc.NoColour:
		shape.Look, _ = Marking(block.Object.Colour)
		shape.Weight = 0.6
	case shape.Dead == 1:
		shape.Stroke = GarbageEdge
	}
	return shape
}

// drawHumongous draws an object as one bar across its regions, or as one for each row that it is in.
func (g *grid) drawHumongous(index int) {
	first := &g.cells[index]
	if index > 0 && g.cells[index-1].region == first.region && g.cells[index-1].Y == first.Y {
		return
	}
	last := first
	for _, next := range g.cells[index+1:] {
		if next.region != first.region || next.Y != first.Y {
			break
		}
		last = g.byIndex[next.number]
	}
	block, body, end := first.Blocks[0], g.body(first), g.body(last)
	body.W = end.X - body.X + end.W*min(1, share(block.Size-(last.number-first.Name.Index)*g.regions.Size, g.regions.Size))
	bar := g.sliceOf(first, block)
	bar.Key, bar.Rect, bar.Weight, bar.Radius = cellKey(first.number)+" bar", body, 1, min(3, body.H/4)
	if first.isTiny() && bar.Dead == 0 {
		bar.Look = Look{Fill: HugeEdge}
	}
	if o := block.Object; o != nil && first.isLarge() {
		name, font := cmp.Or(g.guide().Name(o.Label), o.Class), Font{10.5, true, Text}
		if o.Colour != gc.NoColour {
			_, font.Ink = Marking(o.Colour)
		}
		bar.Label, bar.Holds = LabelOf(body.H, font.Fit(body.W-4, name+", "+text.Size(o.Size), name)), []Key{ObjectKey(o.ID)}
	}
	g.add(bar)
}
