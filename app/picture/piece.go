package picture

import (
	"fmt"
	"math"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A piece is one or more blocks of a space that are drawn as one box.
type piece struct {
	inspect.Block
	Rect
	name   string // of its object
	key    Key
	space  event.Space
	owner  *inspect.Object // drawn as part of its array, which is the block's own object
	blocks []inspect.Block // all that it stands for

	chief bool // the first piece of the JVM's own in its space, which is always labelled

	tray   *tray
	chip   bool // too small to see, so drawn larger than it is
	column Rect // its own place, or that of the chips it is stacked with
}

// object returns the object that the piece is known by, or nil.
func (p *piece) object() *inspect.Object {
	if p.owner != nil {
		return p.owner
	}
	return p.Object
}

func (p *piece) is(id event.ID) bool {
	return p.Object != nil && (p.Object.ID == id || p.object().ID == id)
}

func (p *piece) covers(addr int) bool {
	return slices.ContainsFunc(p.blocks, func(b inspect.Block) bool { return addr >= b.Start && addr < b.Start+b.Size })
}

func (p *piece) slack() bool { return p.Kind == inspect.Filler || p.Kind == inspect.Buffer }

func (p *piece) system() bool { return p.Kind == inspect.Startup || p.Kind == inspect.Internal }

// absorb makes a block part of the piece.
func (p *piece) absorb(block inspect.Block) {
	p.Size, p.Live, p.Count = p.Size+block.Size, p.Live+block.Live, p.Count+block.Count
	p.blocks = append(p.blocks, block)
	if block.Kind == inspect.Crowd && block.Class != p.Class {
		p.Class = ""
	}
	if block.Kind == inspect.Startup {
		p.Kind = inspect.Startup
	}
}

func (p *piece) target() Target {
	t := Target{Key: p.key, Rect: p.Rect, Space: p.space, Block: p.Block}
	if p.owner != nil {
		t.Block, t.Array = p.blocks[1], p.Object
	}
	if p.Kind == inspect.Single {
		t.Object = p.object().ID
		t.Key = ObjectKey(t.Object)
	}
	return t
}

func keyOf(block inspect.Block) Key {
	switch block.Kind {
	case inspect.Single:
		return ObjectKey(block.Object.ID)
	case inspect.Moved:
		return "moved " + ObjectKey(block.Object.ID)
	}
	return Key(fmt.Sprintf("block %d at %d", block.Kind, block.Start))
}

// piecesOf folds away what would only distract. An owner goes into its array. The JVM's own
// objects go into one block, unless they take more than speck bytes and lie beyond the program's.
func (m HeapMap) piecesOf(space inspect.Space, speck int) []*piece {
	owners := m.ownersIn(space)
	folded := map[int]bool{}
	for _, owner := range owners {
		folded[owner.Start] = true
	}
	var pieces []*piece
	for _, block := range space.Blocks {
		if folded[block.Start] {
			continue
		}
		if last := len(pieces) - 1; last >= 0 && pieces[last].continuedBy(block, speck) {
			pieces[last].absorb(block)
			continue
		}
		p := &piece{Block: block, key: keyOf(block), space: space.Name, blocks: []inspect.Block{block}}
		if owner, ok := owners[block.Start]; ok {
			if p.absorb(owner); owner.Kind == block.Kind {
				p.owner = owner.Object
			}
		}
		if p.Object != nil {
			p.name = m.guide().Name(p.object().Label)
		}
		if p.system() {
			pieces = withSystem(pieces, p, speck)
		} else {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// withSystem adds some of the JVM's own objects. They join their like across any slack.
func withSystem(pieces []*piece, next *piece, speck int) []*piece {
	first := slices.IndexFunc(pieces, (*piece).system)
	if first < 0 {
		next.key, next.chief = Key(fmt.Sprint("system ", next.space)), true
		return append(pieces, next)
	}
	last := len(pieces) - 1
	for pieces[last].slack() || pieces[last].Kind == inspect.Hole && pieces[last].Size <= speck {
		last--
	}
	switch {
	case pieces[last].system():
		for _, between := range pieces[last+1:] {
			pieces[last].absorb(between.Block)
		}
		pieces[last].absorb(next.Block)
		return pieces[:last+1]
	case next.Size <= speck:
		pieces[first].absorb(next.Block)
		return pieces
	}
	return append(pieces, next)
}

// continuedBy reports whether a crowd should take in the next block: more of the same, or a speck of no interest.
func (p *piece) continuedBy(next inspect.Block, speck int) bool {
	if p.Kind != inspect.Crowd || next.Kind != inspect.Crowd {
		return p.Kind == inspect.Crowd && next.Kind == inspect.Filler && next.Size <= speck
	}
	return math.Abs(share(p.Live, p.Size)-share(next.Live, next.Size)) < 0.15 || next.Size <= speck
}

// ownersIn maps the address of each owned array to its owner's block, if the two are in
// the same space and neither is selected. An owner that has moved on ahead leaves no trace beside its array.
func (m HeapMap) ownersIn(space inspect.Space) map[int]inspect.Block {
	objects := map[event.ID]inspect.Block{}
	for _, block := range space.Blocks {
		if block.Object != nil {
			objects[block.Object.ID] = block
		}
	}
	owners := map[int]inspect.Block{}
	for _, array := range space.Blocks {
		if array.Object == nil {
			continue
		}
		owner, ok := objects[array.Object.Owner]
		if ok && (owner.Kind == array.Kind || owner.Kind == inspect.Moved) && owner.Object.Owner == 0 && m.Selected != keyOf(owner) && m.Selected != keyOf(array) {
			owners[array.Start] = owner
		}
	}
	return owners
}

// crowded replaces each run of pieces that pass a test by one crowd.
func crowded(pieces []*piece, joins func(*piece) bool) (fewer []*piece) {
	for len(pieces) > 0 {
		run := slices.IndexFunc(pieces, func(p *piece) bool { return !joins(p) })
		if run < 0 {
			run = len(pieces)
		}
		if run < 2 {
			fewer, pieces = append(fewer, pieces[0]), pieces[1:]
			continue
		}
		fewer, pieces = append(fewer, crowdOf(pieces[:run])), pieces[run:]
	}
	return fewer
}

func crowdOf(pieces []*piece) *piece {
	first := pieces[0]
	crowd := &piece{Block: inspect.Block{Kind: inspect.Crowd, Start: first.Start, Class: first.class()}, space: first.space}
	crowd.key = keyOf(crowd.Block)
	for _, p := range pieces {
		for _, block := range p.blocks {
			crowd.absorb(block)
		}
		if p.class() != crowd.Class {
			crowd.Class = ""
		}
	}
	return crowd
}

func (p *piece) class() string {
	if o := p.object(); o != nil {
		return o.Class
	}
	return p.Class
}

// mostly returns the class that makes up nearly all of a crowd, or "".
func (p *piece) mostly() string {
	bytes := map[string]int{}
	for _, block := range p.blocks {
		if bytes[block.Class] += block.Size; share(bytes[block.Class], p.Size) > 0.8 {
			return block.Class
		}
	}
	return ""
}

// pieceAt returns the piece that shows an address, or nil.
func (d *drafting) pieceAt(addr int) *piece {
	for _, p := range d.pieces {
		if p.covers(addr) {
			return p
		}
	}
	return nil
}
