package picture

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A box is as wide as its bytes, so that sizes can be compared by eye. But a 24-byte object
// in a 30 MB heap would be invisible, so it becomes a chip: as wide as a name, and shorter
// and rounder than a box, to show that it is not to scale. Chips borrow their room from the
// tray's free space, which keeps the other boxes still. When they would borrow too much they
// are stacked, then narrowed, and in the end joined into crowds.

const (
	trayPadding  = 4
	namedBelow   = 16  // pixels: a narrower object that a variable holds becomes a chip
	slimFrom     = 9   // unless it is this wide: then a little more lets its name stand on end
	visibleFrom  = 5   // any narrower object becomes a chip
	crampedBelow = 150 // a narrower tray spares no room to name the start-up objects
	leastChip    = 7
)

// A packing is one way of fitting chips into a tray.
type packing struct {
	stackLoose, stackHeld bool    // whether to stack the chips that no root holds, and the others
	loose, held           float64 // how narrow each sort may get, as a share of its full width
}

var packings = []packing{
	{loose: 0.85, held: 0.85},
	{stackLoose: true, loose: 0.7, held: 0.8},
	{stackLoose: true, stackHeld: true, loose: 0.7, held: 0.8},
	{stackLoose: true, loose: 0, held: 0.8},
	{stackLoose: true, stackHeld: true, loose: 0, held: 0.7},
	{stackLoose: true, stackHeld: true},
}

// A column is a piece, or a stack of chips.
type column struct {
	pieces      []*piece
	bytes       int
	least, most float64 // the width that it needs, and that it would like
}

// fill places a space's pieces in its tray.
func (d *drafting) fill(t *tray) {
	inside := t.Inset(trayPadding, trayPadding)
	t.scale = inside.W / float64(max(t.Capacity, 1))
	pieces := d.piecesOf(t.Space, int(3/t.scale))
	pieces = slices.DeleteFunc(pieces, func(p *piece) bool {
		return (p.slack() || p.Kind == inspect.Internal) && t.width(p.Size) < 2
	})
	t.unused = t.Capacity - top(t.Space)
	for last := len(pieces) - 1; last >= 0 && pieces[last].Kind == inspect.Hole; last-- {
		pieces, t.unused = pieces[:last], t.unused+pieces[last].Size
	}
	t.chipBelow, t.allowance = chipLimit(t, pieces), allowance(t, pieces)
	columns, fits := d.pack(t, pieces, inside)
	if !fits {
		columns, _ = d.pack(t, crowded(pieces, func(p *piece) bool {
			return p.Kind != inspect.Hole && !p.system() && !d.isHeld(p) && t.width(p.Size) < visibleFrom
		}), inside)
	}
	x := inside.X
	for i, width := range t.widths(columns, inside.W) {
		d.place(t, columns[i], Rect{x, inside.Y, width, inside.H})
		x += width
	}
	t.free = Rect{x, inside.Y, max(inside.Right()-x, 0), inside.H}
}

// chipLimit is the width under which an object becomes a chip although no root holds it. A few slim
// objects are worth their names, but many are better seen as the bars that they are.
func chipLimit(t *tray, pieces []*piece) float64 {
	const few = 3
	slim := 0
	for _, p := range pieces {
		if width := t.width(p.Size); p.Object != nil && width >= visibleFrom && width < namedBelow {
			slim++
		}
	}
	if slim > few {
		return visibleFrom
	}
	return namedBelow
}

func (t *tray) width(bytes int) float64 { return float64(bytes) * t.scale }

func (d *drafting) isHeld(p *piece) bool {
	return p.Object != nil && (d.held[p.Object.ID] || d.held[p.Object.Owner])
}

// allowance is the width that chips may borrow. An empty tray lends much. So does a small
// one, unless that would make its chips look larger than objects that are drawn to scale.
func allowance(t *tray, pieces []*piece) float64 {
	least := Clamp(125, 0.3*t.W, 0.7*t.W)
	if slices.ContainsFunc(pieces, func(p *piece) bool { return p.Object != nil && t.width(p.Size) >= namedBelow }) {
		least = 0.22 * t.W
	}
	return max(least, 0.72*t.width(t.unused))
}

// top is how far a space is taken up by blocks.
func top(space inspect.Space) int {
	if len(space.Blocks) == 0 {
		return 0
	}
	last := space.Blocks[len(space.Blocks)-1]
	return last.Start + last.Size - space.Start
}

// pack returns the columns of the roomiest packing that fits, or else of the tightest.
func (d *drafting) pack(t *tray, pieces []*piece, inside Rect) (columns []column, fits bool) {
	for _, packing := range packings {
		columns = d.columnsOf(t, pieces, packing, lanesIn(inside.H))
		if t.borrowed(columns, 0) <= t.allowance {
			return columns, true
		}
	}
	return columns, false
}

func lanesIn(height float64) int { return int(Clamp(height/17, 1, 4)) }

func (d *drafting) columnsOf(t *tray, pieces []*piece, packing packing, lanes int) []column {
	var columns []column
	open := false // the last column can take another chip
	for _, p := range pieces {
		c, stacks := d.columnFor(t, p, packing)
		if last := len(columns) - 1; open && stacks {
			stack := columns[last]
			columns[last] = column{append(stack.pieces, p), stack.bytes + p.Size, max(stack.least, c.least), max(stack.most, c.most)}
		} else {
			columns = append(columns, c)
		}
		open = stacks && len(columns[len(columns)-1].pieces) < lanes
	}
	return columns
}

func (d *drafting) columnFor(t *tray, p *piece, packing packing) (c column, stacks bool) {
	c = column{pieces: []*piece{p}, bytes: p.Size}
	width, full := t.width(p.Size), d.chipWidth(p)
	switch {
	case p.Kind == inspect.Startup && p.chief && t.W >= crampedBelow:
		c.least, c.most = namedBelow, namedBelow+2
	case p.Kind == inspect.Hole || p.Kind == inspect.Startup:
		c.least, c.most = 3, 3
	case p.Kind == inspect.Crowd:
		p.chip = width < visibleFrom
		if p.chip {
			c.least, c.most = max(leastChip, full*packing.loose), full
		}
	case d.isHeld(p) && width < namedBelow && width >= slimFrom:
		c.least, c.most = namedBelow, namedBelow
	case d.isHeld(p) && width < namedBelow:
		p.chip, stacks = true, packing.stackHeld
		c.least, c.most = max(namedBelow, full*packing.held), full
	case p.Object != nil && width < t.chipBelow:
		p.chip, stacks = true, packing.stackLoose
		c.least, c.most = max(leastChip, full*packing.loose), full
	}
	return c, stacks
}

// chipWidth is enough for a piece's name and class, within reason.
func (d *drafting) chipWidth(p *piece) float64 {
	const padding = 10
	if p.Object == nil {
		return 6 * d.fontSize
	}
	name := Words{p.name, Font{Size: d.fontSize - 1.5, Bold: true}}
	return Clamp(max(name.Width(), Words{p.class(), d.small()}.Width())+padding, 4*d.fontSize, 6.5*d.fontSize)
}

// at returns a column's width at a scale, with ease from 0 for the least to 1 for the most.
func (c column) at(scale, ease float64) float64 {
	return max(float64(c.bytes)*scale, mix(c.least, c.most, ease))
}

func (t *tray) borrowed(columns []column, ease float64) (total float64) {
	for _, c := range columns {
		total += c.at(t.scale, ease) - t.width(c.bytes)
	}
	return total
}

// widths gives chips what room they may have. If too little of the free space would
// then be left, it lowers the tray's scale.
func (t *tray) widths(columns []column, room float64) []float64 {
	freeShown := 0.7
	if t.Name.Kind == event.Survivor { // here, what fits and what does not is the whole point
		freeShown = 1
	}
	ease := largest(func(ease float64) bool { return t.borrowed(columns, ease) <= t.allowance })
	total := func(scale float64) float64 {
		sum := float64(t.unused) * scale * freeShown
		for _, c := range columns {
			sum += c.at(scale, ease)
		}
		return sum
	}
	t.scale *= max(0.15, largest(func(k float64) bool { return total(k*t.scale) <= room+1e-6 }))
	squeeze := min(1, room/total(t.scale))
	widths := make([]float64, len(columns))
	for i, c := range columns {
		widths[i] = c.at(t.scale, ease) * squeeze
	}
	t.scale *= squeeze
	return widths
}

// largest returns the largest number from 0 to 1 that passes a test which smaller ones pass too, or else 0.
func largest(passes func(float64) bool) float64 {
	if passes(1) {
		return 1
	}
	low := 0.0
	for step := 0.5; step > 1e-4; step /= 2 {
		if passes(low + step) {
			low += step
		}
	}
	return low
}

// place gives a column's pieces their boxes. Chips keep to the side of the tray that faces the roots.
func (d *drafting) place(t *tray, c column, slot Rect) {
	height := slot.H
	if len(c.pieces) > 1 {
		height /= float64(max(len(c.pieces), lanesIn(slot.H)))
	} else if c.pieces[0].chip && slot.W > 2*namedBelow {
		height = Clamp(3.9*d.fontSize, 0.6*slot.H, 0.86*slot.H)
	}
	whole := Rect{slot.X, slot.Y, slot.W, height * float64(len(c.pieces))}
	if t.above {
		whole.Y = slot.Bottom() - whole.H
	}
	for i, p := range c.pieces {
		p.tray, p.column = t, whole.Inset(1, 0)
		p.Rect = Rect{whole.X, whole.Y + float64(i)*height, whole.W, height}.Inset(1, 0)
		if len(c.pieces) > 1 {
			p.Rect = p.Inset(0, 0.75)
		}
		d.pieces = append(d.pieces, p)
	}
}
