package graph

import (
	"slices"

	"heaplab/app/picture"
	"heaplab/sim/inspect"
)

// A draft is a board on its way to becoming a picture.
type draft struct {
	*Board
	*model
	sheet
	out      *picture.Picture
	path     map[*slot]bool // what keeps the selection alive
	aim      *aim           // nil unless a reference is being pointed somewhere
	written  []picture.Rect // where words may not go
	lines    []trace        // where they had better not
	legal    map[*node]bool // for the aim
	footnote []string       // a note for which there was no room beside its object
	keyed    map[legendEntry]bool
}

func (b *Board) draft() *draft {
	d := &draft{Board: b, model: b.model, sheet: b.sheet, aim: b.aim(), keyed: map[legendEntry]bool{}}
	d.out = &picture.Picture{Size: d.Size, Abrupt: b.hand.direct}
	d.path = d.pathTo(b.selectedNode())
	if d.legal = map[*node]bool{}; d.aim != nil {
		for _, n := range d.choices(d.aim.slot) {
			d.legal[n] = true
		}
	}
	return d
}

func (d *draft) draw() *picture.Picture {
	for _, n := range d.nodes {
		d.drawRing(n)
	}
	for _, s := range d.slots {
		d.drawArrow(s)
	}
	for _, s := range d.step.cuts {
		d.drawCut(s)
	}
	for _, n := range d.nodes {
		d.drawNode(n)
	}
	d.drawRoots()
	d.drawRemains()
	d.drawEmptiness()
	for _, s := range d.slots {
		d.drawPort(s)
	}
	d.drawCutButton()
	if d.box.H >= legible {
		d.drawLabels()
	}
	d.drawHand()
	d.drawStrip()
	d.drawFooter()
	d.out.Targets = d.targets()
	return d.out
}

func (d *draft) add(shapes ...picture.Shape) { d.out.Shapes = append(d.out.Shapes, shapes...) }

// put adds a shape that words must keep clear of.
func (d *draft) put(shape picture.Shape) {
	d.add(shape)
	d.written = append(d.written, shape.Rect)
}

func (d *draft) say(english, chinese string, args ...any) string {
	return d.lang.Say(english, chinese, args...)
}

func (d *draft) small(ink picture.Ink) picture.Font {
	return picture.Font{Size: max(10, d.font-2), Ink: ink}
}

// pathTo returns the slots along the path that keeps a node alive.
func (m *model) pathTo(n *node) map[*slot]bool {
	if n == nil || n.Object == nil || m.discreet {
		return nil
	}
	path, alive := m.scene.Frame.WhyAlive(n.ID)
	if !alive {
		return nil
	}
	on, at := map[*slot]bool{}, m.object(path.Root.Target)
	if i := slices.IndexFunc(m.roots, func(s *slot) bool { return s.root == path.Root }); i >= 0 {
		on[m.roots[i]] = true
	}
	for _, link := range path.Links {
		next := m.object(link.Target)
		if i := slices.IndexFunc(at.slots, func(s *slot) bool { return s.target == next && s.strength == link.Strength }); i >= 0 && next != at {
			on[at.slots[i]] = true
		}
		at = next
	}
	return on
}

// targets lists what can be selected in the order of the keyboard: the variables, and then each object with its fields.
func (b *Board) targets() (targets []picture.Target) {
	m := b.current()
	for _, s := range b.places.inColumn(m) {
		if s.pill.W > 0 {
			targets = append(targets, picture.Target{Key: s.key, Name: s.name, Rect: s.pill})
		}
	}
	for _, n := range inReadingOrder(m) {
		target := picture.Target{Key: n.key, Name: m.title(n), Rect: n.Rect, Space: n.space, Block: n.block, Array: n.array}
		if n.block.Kind == inspect.Single {
			target.Object = n.ID
		}
		targets = append(targets, target)
		for _, s := range n.slots {
			if b.shows(s) {
				targets = append(targets, picture.Target{Key: s.key, Name: m.fullName(s), Rect: around(s.port, 12, 12)})
			}
		}
	}
	return targets
}
