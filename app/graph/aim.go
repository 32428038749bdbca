package graph

import (
	"heaplab/app/picture"
	"heaplab/app/text"
)

// An aim is a reference on its way somewhere, by pointer or by keyboard, and what letting go would do.
type aim struct {
	slot      *slot
	tip       point
	over      *node
	statement string
	refusal   text.Rich
}

// aim returns nil unless a reference is being pointed somewhere.
func (b *Board) aim() *aim {
	h, m := &b.hand, b.current()
	a := &aim{slot: m.slot[h.aimed], over: m.node[h.candidate]}
	if len(h.fingers) > 0 && h.gesture == pulling {
		f := h.fingers[0]
		a = &aim{slot: m.slot[h.grip.key], tip: f.at}
		if a.slot == nil {
			return nil
		}
		if distance(f.from, f.at) < leastPull || !contains(picture.Rect{W: b.sheet.W, H: b.sheet.H}, f.at) {
			return a
		}
		if a.over = b.nodeAt(f.at); a.over == nil && a.slot.target != nil {
			a.statement, a.refusal = m.cut(a.slot)
		}
	} else if a.slot == nil || a.over == nil {
		return nil
	}
	if a.over != nil && a.over != a.slot.target {
		a.statement, a.refusal = m.point(a.slot, a.over)
	}
	return a
}

func (b *Board) commit(a *aim) Outcome {
	if b.hand.aimed = ""; a == nil {
		return Outcome{Handled: true}
	}
	return b.act(a.statement, a.refusal)
}

// choices returns the other nodes that a slot could point at.
func (m *model) choices(s *slot) (nodes []*node) {
	for _, n := range inReadingOrder(m) {
		if _, refusal := m.point(s, n); refusal == nil && n != s.target {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (b *Board) beginAiming() Outcome {
	m := b.current()
	s := m.slot[b.Selected]
	if s == nil {
		return Outcome{}
	}
	if _, refusal := m.place(s); refusal != nil {
		return b.refuse(refusal)
	}
	choices := m.choices(s)
	if len(choices) == 0 {
		return b.refuse(m.lang.Rich("There is no other {1} within reach.", "没有其他可达的{1}。", text.Code(s.declared())))
	}
	b.hand.aimed, b.hand.candidate = s.key, choices[0].key
	b.camera.reveal(b.sheet.view, choices[0].Rect)
	return Outcome{Handled: true}
}

// prompt says what letting go would do, or why the last thing tried could not be done.
func (b *Board) prompt() text.Rich {
	a, say := b.aim(), b.Lang.Rich
	switch {
	case a == nil:
		return b.hand.refusal
	case a.refusal != nil:
		return a.refusal
	case a.statement == "":
		return say("Take it to an outlined object.", "把它拖到带虚线框的对象上。")
	case b.hand.aimed != "":
		return say("{1}  Choose with ↑ ↓ and Enter, or tap.", "{1}  用 ↑ ↓ 和回车选择，或直接点击。", text.Code(a.statement))
	}
	return say("Let go for {1}", "松开即执行{1}", text.Code(a.statement))
}

// drawHand draws the rubber band of a reference, or the outline of a node that is being carried.
func (d *draft) drawHand() {
	if h := d.hand; len(h.fingers) > 0 && h.gesture == carrying {
		d.add(picture.Shape{
			Key: "carried", Rect: d.rectOf(d.cellAt(h.fingers[0].at)),
			Look: picture.Look{Stroke: picture.LiveEdge, Weight: 2, Dash: picture.Dashed, Radius: 6},
		})
	}
	a := d.aim
	if a == nil {
		return
	}
	from, tip, look := a.slot.port, a.tip, picture.Look{Stroke: picture.TenuredEdge, Weight: 2.4}
	if a.over != nil && a.refusal == nil {
		tip = nearest(grown(a.over.Rect, 4), from)
	} else if a.refusal != nil || a.statement != "" {
		look.Stroke, look.Dash = picture.Alarm, picture.Dashed
	}
	band := straight(from, tip)
	if a.over != nil && a.over == a.slot.holder {
		band = curve{from, xy(from.X+44, from.Y-10), xy(a.over.Right()+10, a.over.Y-34), xy(a.over.Right()-14, a.over.Y-4)}
	}
	d.add(picture.Shape{Key: "band", Form: picture.Arrow, Look: look, Points: band})
	if a.over == nil && a.statement != "" {
		d.drawCross("band", band.at(0.5), 9, picture.Paper, picture.Alarm)
	}
}
