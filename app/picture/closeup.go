package picture

import (
	"fmt"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/order"
)

// drawCloseUp takes a strip off the bottom of the room, if there is enough, and draws a few regions there as trays.
func (g *grid) drawCloseUp(room *Rect) {
	const leastHeight, withRootsFrom = 215, 290
	if g.H < leastHeight {
		return
	}
	caption := room.CutBottom(g.line())
	row := room.CutBottom(Clamp(g.H/8, 32, 70))
	if g.reach = Clamp((g.H-150)/6, 14, 44); g.H >= withRootsFrom {
		room.CutBottom(g.reach)
		g.bands = []Rect{room.CutBottom(g.line() + 2)}
		room.CutBottom(5)
	} else {
		room.CutBottom(g.reach)
	}

	shown := g.closeUps(max(2, min(4, int(g.W/230))))
	width := (row.W + trayGap) / float64(max(len(shown), 1))
	for _, r := range shown {
		t := &tray{Space: r.Space, Rect: row.CutLeft(width - trayGap), caption: caption.CutLeft(width - trayGap)}
		row.CutLeft(trayGap)
		caption.CutLeft(trayGap)
		g.trays = append(g.trays, t)
	}
	if !slices.ContainsFunc(g.Scene.Frame.Roots, func(root inspect.Root) bool {
		c := g.cellAt(root.TargetAddr)
		return c != nil && slices.Contains(shown, c.region)
	}) {
		g.bands = nil // its room stays, or the grid would jump
	}
	g.drawTrays()
}

// closeUps are the regions that matter most just now: the selection's, the step's, those that
// are being emptied, those of the program's variables, and those that unhealed fields still lead to.
func (g *grid) closeUps(most int) (shown []*region) {
	show := func(r *region) {
		if r != nil && len(shown) < most && !slices.Contains(shown, r) {
			shown = append(shown, r)
		}
	}
	showAt := func(addr int) {
		if c := g.cellAt(addr); c != nil && c.region != nil && c.Name.Kind != event.Free {
			show(c.region)
		}
	}
	if show(g.chosen); g.chosen != nil && g.step.move == nil {
		return shown
	}
	for _, c := range g.cells {
		if c.region != nil && g.Selected != "" && g.holdsSelection(c.Space) {
			show(c.region)
		}
	}
	if move := g.step.move; move != nil {
		showAt(move.FromAddr)
		showAt(g.step.subjects[0].Addr)
		return shown
	}
	for _, subject := range g.step.subjects {
		showAt(subject.Addr)
	}
	if relocation := g.regions.Relocation; relocation != nil {
		for _, d := range relocation.Departures {
			if d.Left > 0 {
				show(g.byIndex[d.From].region)
			}
		}
	}
	for _, root := range g.Scene.Frame.Roots {
		showAt(root.TargetAddr)
	}
	for object := range g.Scene.Frame.Objects() {
		for _, link := range object.Links {
			if link.StaleAddr != 0 {
				showAt(link.StaleAddr)
			}
		}
	}
	for _, c := range g.cells {
		if len(shown) == 0 && c.region != nil && (isYoung(c.Name.Kind) || c.Name.Kind == event.Heap) {
			show(c.region)
		}
	}
	order.Sort(shown, func(a, b *region) int { return a.Start - b.Start })
	return shown
}

func (g *grid) holdsSelection(space inspect.Space) bool {
	return g.Selected == Key(fmt.Sprint("system ", space.Name)) ||
		slices.ContainsFunc(space.Blocks, func(block inspect.Block) bool { return keyOf(block) == g.Selected })
}
