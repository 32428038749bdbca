package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
)

// A heap of regions is drawn as a grid of them, in the order of their addresses. Beside it is the
// choice of a collection set (choice.go), and below it a few regions enlarged to trays (closeup.go).

// RegionKey returns the key of a region's Target.
func RegionKey(number int) Key { return Key("region " + strconv.Itoa(number)) }

// RegionOf returns the number of the region that a Target's key stands for, if it stands for one.
func RegionOf(key Key) (number int, ok bool) {
	rest, isRegion := strings.CutPrefix(string(key), "region ")
	digits, _, _ := strings.Cut(rest, " ")
	number, err := strconv.Atoi(digits)
	return number, isRegion && err == nil
}

// A grid is a drafting of regions.
type grid struct {
	*drafting
	sketch  *Sketch
	regions *gc.Regions
	cells   []cell
	byIndex map[int]*cell // by the region's number
	chosen  *region       // the selected one, or nil
}

// A region is a space with what the collector knows of it. A humongous one takes several cells.
type region struct {
	inspect.Space
	gc.Region
}

// A cell is the place of one region, or of a run of those that are not committed.
type cell struct {
	Rect
	*region // nil if uncommitted
	number  int
	skipped int // how many uncommitted regions it stands for
}

func (m HeapMap) drawRegions(d *drafting) *Picture {
	g := &grid{drafting: d, sketch: NewSketch(d.Size), regions: m.Scene.Frame.Regions, byIndex: map[int]*cell{}}
	g.sketch.Picture, g.fontSize = d.Picture, g.sketch.Plain.Size
	g.listCells()
	if number, ok := RegionOf(m.Selected); ok && g.byIndex[number] != nil {
		g.chosen = g.byIndex[number].region
	}

	room := g.sketch.Room
	key := room.CutTop(g.line() + 3)
	g.drawCloseUp(&room)
	closeUp := len(g.Targets)
	if d.W >= narrowBelow+80 {
		g.drawChoice(room.CutRight(Clamp(0.33*d.W, 215, 330)))
		room.CutRight(18)
	} else if room.H > 110 {
		g.drawChoice(room.CutBottom(3 * g.line()))
		room.CutBottom(4)
	}
	g.drawKey(key)
	g.layOut(room)
	g.drawCells()
	g.drawRemembered()
	g.drawJourney()
	if m.Choosing { // the keyboard comes first to what is asked for
		g.Targets = slices.Concat(g.Targets[closeUp:], g.Targets[:closeUp])
	}
	return d.Picture
}

// line is the height of a row of text.
func (g *grid) line() float64 { return g.fontSize*Leading + 2 }

// listCells gives each committed region a cell. A heap can be mostly uncommitted, so a long run of those shares one.
func (g *grid) listCells() {
	const shownSingly = 4
	skip := func(from, to int) {
		for ; from < to && to-from <= shownSingly; from++ {
			g.cells = append(g.cells, cell{number: from, skipped: 1})
		}
		if from < to {
			g.cells = append(g.cells, cell{number: from, skipped: to - from})
		}
	}
	next := 0
	for i, space := range g.Scene.Frame.Spaces {
		skip(next, space.Name.Index)
		r := &region{space, g.regions.Each[i]}
		for next = space.Name.Index; next < space.Name.Index+space.Capacity/g.regions.Size; next++ {
			g.cells = append(g.cells, cell{region: r, number: next})
		}
	}
	skip(next, g.regions.Count)
	for i := range g.cells {
		g.byIndex[g.cells[i].number] = &g.cells[i]
	}
}

// layOut takes as many columns as make the cells largest, if those are to be a little wider than high.
func (g *grid) layOut(room Rect) {
	const shape, widest, highest = 1.25, 130.0, 84.0
	columns, best := 1, 0.0
	rowsFor := func(columns int) int { return (len(g.cells) + columns - 1) / columns }
	for n := 1; n <= min(len(g.cells), 200); n++ {
		if size := min(room.W/float64(n)/shape, room.H/float64(rowsFor(n))); size > best {
			columns, best = n, size
		}
	}
	width := min(room.W/float64(columns), widest)
	height := min(room.H/float64(rowsFor(columns)), highest, width)
	gap := Clamp(math.Floor(height/10), min(1, height/6), 5)
	for i := range g.cells {
		g.cells[i].Rect = Rect{room.X + width*float64(i%columns), room.Y + height*float64(i/columns), width, height}.Inset(gap/2, gap/2)
	}
}

// cellAt returns the cell that an address is in, or nil.
func (g *grid) cellAt(addr int) *cell { return g.byIndex[(addr-heap.Base)/g.regions.Size] }

// spot returns where in its cell an address is drawn.
func (g *grid) spot(addr int) Point {
	body := g.body(g.cellAt(addr))
	return Point{body.X + body.W*share((addr-heap.Base)%g.regions.Size, g.regions.Size), body.Centre().Y}
}

// drawKey counts the regions of each role, and so explains their looks.
func (g *grid) drawKey(row Rect) {
	say, count := g.Lang.Say, map[event.SpaceKind]int{}
	for _, c := range g.cells {
		if c.region != nil {
			count[c.Name.Kind]++
		}
	}
	row.CutBottom(3)
	entry := func(key Key, look Look, dead float64, wordings ...string) {
		g.sketch.swatch(&row, Shape{Key: "key " + key, Look: look, Dead: dead}, wordings)
	}
	role := func(kind event.SpaceKind, name, figure string) {
		look := RoleLook(kind)
		look.Radius = roundness(kind, 6)
		entry(Key(initial(kind)), look, 0, name+" "+figure, initial(kind)+" "+figure)
	}
	if g.regions.Relocation != nil {
		role(event.Heap, say("in use", "使用中"), strconv.Itoa(count[event.Heap]))
	} else {
		role(event.Eden, "Eden", strconv.Itoa(count[event.Eden])+"/"+strconv.Itoa(max(count[event.Eden], g.regions.EdenTarget)))
		role(event.Survivor, "Survivor", strconv.Itoa(count[event.Survivor]))
		role(event.Old, say("Old", "老年代 Old"), strconv.Itoa(count[event.Old]))
	}
	role(event.Humongous, say("Humongous", "巨型 Humongous"), strconv.Itoa(count[event.Humongous]))
	entry("free", RoleLook(event.Free), 0, say("free {1}", "空闲 {1}", count[event.Free]))
	if !g.HideGarbage {
		entry("garbage", GarbageLook, 1, say("garbage", "垃圾"))
	}
	if cycle := g.Scene.Frame.Cycle; cycle != nil && cycle.Phase != 0 {
		entry("tams", Look{Fill: Alarm}, 0, say("TAMS: newer counts as alive", "TAMS：之后分配的视为存活"), "TAMS")
	}
	size := text.Size(g.regions.Size)
	g.sketch.Write("key size", row, Right, g.sketch.Fine, say("regions of {1}; % is live", "每个 Region {1}，% 为存活率", size), say("{1} each", "每个{1}", size), "")
}

// drawRemembered shows the selected region's remembered set: the regions whose cards may point into it.
func (g *grid) drawRemembered() {
	const mostArrows = 24
	if g.chosen == nil {
		return
	}
	into := g.byIndex[g.chosen.Name.Index]
	for i, referrer := range g.chosen.Remembered {
		from, key := g.byIndex[referrer.Region], Key("referrer "+strconv.Itoa(referrer.Region))
		g.add(Shape{Key: key, Rect: from.Rect, Look: Look{Stroke: Text, Weight: 1.6, Dash: Dashed, Radius: min(4, from.H/5)}})
		if i < mostArrows && from != into {
			g.add(Shape{Key: key + " arrow", Form: Arrow, Look: Look{Stroke: Text, Weight: 1.3}, Points: g.arc(from.Centre(), into.Centre())})
		}
	}
}

// drawJourney points out this step's object, and where it has come from. It travels from there, even as one of a crowd.
func (g *grid) drawJourney() {
	for _, subject := range g.step.subjects[max(0, len(g.step.subjects)-1):] {
		c := g.cellAt(subject.Addr)
		if c == nil || c.Name.Kind == event.Humongous && c.isLarge() { // the token would cover its name
			continue
		}
		at, radius := g.spot(subject.Addr+min(subject.Size, g.regions.Size)/2), Clamp(c.H/7, 3, 5.5)
		token := Shape{
			Key: "token " + ObjectKey(subject.ID), Rect: Rect{at.X - radius, at.Y - radius, 2 * radius, 2 * radius},
			Look: Look{Fill: ActiveEdge, Stroke: Paper, Weight: 1.2, Radius: radius},
		}
		if move := g.step.move; move != nil && g.cellAt(move.FromAddr) != c {
			token.Source = cellKey(move.From.Index)
			g.add(Shape{
				Key: "journey " + ObjectKey(subject.ID), Form: Arrow, Look: Look{Stroke: ActiveEdge, Weight: 1.8, Dash: Dashed},
				Points: g.arc(g.spot(move.FromAddr), at),
			})
		}
		g.add(token)
	}
}

// arc is a curve from one point to another that bows downwards, away from the cells' names, and stays in the picture.
func (g *grid) arc(from, to Point) []Point {
	dx, dy := to.X-from.X, to.Y-from.Y
	bow := math.Copysign(min(0.3, 36/max(math.Hypot(dx, dy), 1)), -dx)
	along := func(t float64) Point {
		return Point{Clamp(from.X+t*dx+bow*dy, 0, g.W), Clamp(from.Y+t*dy-bow*dx, 0, g.H)}
	}
	return []Point{from, along(0.3), along(0.7), to}
}
