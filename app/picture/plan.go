package picture

import (
	"math"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A plan says where the parts of a heap map go. It depends on the spaces and the
// size alone, so nothing in it moves as objects come and go.
type plan struct {
	trays    []*tray
	bands    []Rect  // the rows of roots
	reach    float64 // from the first band to the trays on either side
	legend   Rect    // empty if there is no room for one
	fontSize float64 // the size of ordinary text
}

// A tray is where a space is drawn.
type tray struct {
	inspect.Space
	Rect
	spare   Rect // stands for the memory that is reserved but not committed
	caption Rect
	band    int  // the one that its roots are in
	above   bool // that band

	// These are known once it has been filled.
	scale     float64 // pixels a byte
	chipBelow float64 // see chipLimit
	allowance float64 // see allowance
	free      Rect    // what follows the last object
	unused    int     // the bytes there
}

const (
	narrowBelow = 520
	trayGap     = 10
)

func planFor(spaces []inspect.Space, size Size) plan {
	rows := rowsOf(spaces, size.W < narrowBelow)
	p := plan{fontSize: 12}
	margin, caption, band, legend := 14.0, 20.0, 22.0, 22.0
	if size.W < narrowBelow || size.H < 240 {
		p.fontSize, margin, caption, band, legend = 11, 8, 17, 19, 18
	} else if size.H >= 290 {
		p.fontSize, caption, band, legend = 13, 22, 24, 24
	}
	count := float64(len(rows))
	if size.H < 75*count+20 {
		legend = 0
	}
	// A third row is too far from the roots, so it has a band of its own, in line with its caption.
	// It stands apart from the second row's caption, which would otherwise seem to be its heading.
	const farReach, apart = 10, 7
	room := max(size.H-6-count*caption-band-legend-max(count-2, 0)*(farReach+apart), 0)
	p.reach = Clamp(room*0.29/count, min(14, room/8), 56)
	height := min((room-2*p.reach)/max(count, 1), 120)

	x, width := margin, size.W-2*margin
	y := 3 + (room-2*p.reach-count*height)/2
	for i, row := range rows {
		captionY := y + height
		switch i {
		case 0:
			captionY, y = y, y+caption
		case 2:
			y, captionY = y+apart, captionY+apart+farReach
		}
		for _, t := range divide(row, Rect{x, y, width, height}) {
			t.band, t.above, t.caption = i/2, i != 1, Rect{t.X, captionY, t.W + t.spare.W, caption}
			p.trays = append(p.trays, t)
		}
		switch i {
		case 0:
			p.bands = append(p.bands, Rect{x, y + height + p.reach, width, band})
			y += height + band + 2*p.reach
		case 2:
			const name, usage = 44, 76
			p.bands = append(p.bands, Rect{x + name, captionY, width - name - usage, caption - 1})
			fallthrough
		default:
			y = captionY + caption
		}
	}
	p.legend = Rect{x, y, width, legend}
	return p
}

// tray returns the tray of a space, or nil.
func (p plan) tray(name event.Space) *tray {
	for _, t := range p.trays {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// rowsOf puts the young generation in one row, or in two on a narrow screen, and Old in the last.
func rowsOf(spaces []inspect.Space, narrow bool) (rows [][]inspect.Space) {
	if len(spaces) > 0 && spaces[0].Name.Kind != event.Eden { // no generations: a row for each space
		return slices.Collect(slices.Chunk(spaces, 1))
	}
	byRow := map[event.SpaceKind][]inspect.Space{}
	for _, space := range spaces {
		row := space.Name.Kind
		if row == event.Survivor && !narrow {
			row = event.Eden
		}
		byRow[row] = append(byRow[row], space)
	}
	for _, kind := range []event.SpaceKind{event.Eden, event.Survivor, event.Old} {
		if len(byRow[kind]) > 0 {
			rows = append(rows, byRow[kind])
		}
	}
	return rows
}

// divide shares a row among its spaces by their sizes, but for the survivor spaces, which are
// magnified, all by the same factor. What the first space may yet take is cut from the whole row.
func divide(spaces []inspect.Space, row Rect) []*tray {
	total, survivors, surviving := 0, 0, 0
	for _, space := range spaces {
		if total += space.Capacity; space.Name.Kind == event.Survivor {
			survivors, surviving = survivors+1, surviving+space.Capacity
		}
	}
	gap := min(trayGap, 36/float64(len(spaces)))
	width := row.W - gap*float64(len(spaces)-1)
	spare := width * sparePart(spaces[0])
	if spare < 4 {
		spare = 0
	}
	width -= spare
	part := 1.0
	if survivors < len(spaces) {
		part = magnified(share(surviving, total), 70*float64(survivors)/width)
	}
	trays := make([]*tray, len(spaces))
	for i, space := range spaces {
		t := &tray{Space: space, Rect: Rect{row.X, row.Y, width * (1 - part), row.H}}
		if space.Name.Kind == event.Survivor {
			t.W = width * part * (1/float64(survivors) + share(space.Capacity, surviving)) / 2 // unequal ones stay legible
		} else {
			t.spare = Rect{t.Right(), t.Y, spare, t.H}
		}
		trays[i], row.X = t, row.X+t.W+t.spare.W+gap
	}
	return trays
}

// magnified returns the part of a row that is given to survivor spaces with some share of its bytes:
// about twice that, so that they are still seen to shrink and grow, and no less than is legible.
func magnified(actual, legible float64) float64 {
	const trueFrom, most, factor = 0.32, 0.44, 2.4
	if actual >= trueFrom {
		return actual
	}
	return min(most, max(factor*actual, legible))
}

// magnification returns how many times too wide the survivor spaces are for the Eden beside them, or 0.
func (p plan) magnification() int {
	eden, width, bytes := p.trays[0], 0.0, 0
	for _, t := range p.trays[1:] {
		if t.Name.Kind == event.Survivor && t.Y == eden.Y {
			width, bytes = width+t.W, bytes+t.Capacity
		}
	}
	return int(math.Round(width / max(eden.W, 1) * share(eden.Capacity, bytes)))
}

// sparePart is how much of a row stands for memory that a space may yet take. Eden can change
// size at every collection, so its tray shows every change, on a scale that keeps a small one usable.
func sparePart(space inspect.Space) float64 {
	const mostOfEden, mostOfOthers = 0.36, 0.15
	committed := share(space.Capacity, space.Reserved)
	switch space.Name.Kind {
	case event.Survivor:
		return 0
	case event.Eden:
		return mostOfEden * (1 - math.Sqrt(committed))
	}
	return min(1-committed, mostOfOthers)
}
