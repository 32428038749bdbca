package stack

import (
	"cmp"
	"fmt"
	"slices"

	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/class"
	"heaplab/sim/inspect"
)

const (
	cardGap = 3
	padding = 5
)

// A card is a frame, or with none the fold that stands for those left out.
type card struct {
	*inspect.StackFrame
	folded int
	rows   int // of slots; 0 leaves only the title
}

// drawFrames piles the cards up from the bottom, so that a call adds one on top.
func (d *drawing) drawFrames(room picture.Rect) {
	d.Box("stack", room, picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 7})
	room = room.Inset(4, 4)
	for _, c := range d.deal(room.H) {
		box := room.CutBottom(d.height(c) + cardGap)
		if box.CutTop(cardGap); c.StackFrame == nil {
			d.Box("fold", box, picture.Look{Stroke: picture.Muted, Weight: 1, Dash: picture.Dashed, Radius: 5},
				d.Strong.Fit(box.W-8, d.Lang.Say("{1} more frames", "另有{1}个栈帧", text.Number(c.folded))))
		} else {
			d.drawCard(c, box)
		}
	}
}

func (d *drawing) height(c card) float64 {
	switch {
	case c.rows == 0:
		return d.row + 1
	case c.StackFrame == d.open:
		return d.row*float64(c.rows+1) + d.captionHeight() + padding
	}
	return d.row*float64(c.rows+1) + padding
}

func (d *drawing) captionHeight() float64 { return d.Fine.Size + 3 }

// deal decides which frames are shown, outermost first. The open one has the first
// call on the room, and the others show their slots from the top down while any is left.
func (d *drawing) deal(room float64) []card {
	open := card{StackFrame: d.open, rows: max(len(d.locals(d.open)), len(d.open.Operands), 2)}
	shut := d.height(card{}) + cardGap
	others := float64(min(len(d.stack.Frames)-1, 2))
	for open.rows > 1 && d.height(open)+cardGap+others*shut > room {
		open.rows--
	}
	room -= d.height(open) + cardGap
	most := int(room / shut)
	if len(d.stack.Frames)-1 > most {
		most = min(most, 4) // the rest of the room shows the slots of a few
	}
	cards := d.fold(most)
	room -= float64(len(cards)-1) * shut
	for i, c := range slices.Backward(cards) {
		if c.StackFrame == d.open {
			cards[i] = open
		} else if c.StackFrame != nil {
			c.rows = max(len(d.locals(c.StackFrame)), len(c.Operands))
			if more := d.height(c) - d.height(card{}); more <= room {
				cards[i], room = c, room-more
			}
		}
	}
	return cards
}

// fold keeps the open frame and at most so many other cards: the outermost frame, the innermost ones, and a fold.
func (d *drawing) fold(others int) (cards []card) {
	hidden := d.stack.Depth
	for i := range d.stack.Frames {
		cards, hidden = append(cards, card{StackFrame: &d.stack.Frames[i]}), hidden-d.stack.Frames[i].Count
	}
	if hidden == 0 && len(cards) <= others+1 {
		return cards
	}
	bottom := min(1, max(0, others-2))
	for len(cards) > max(others, 1) {
		i := slices.IndexFunc(cards[bottom:], func(c card) bool { return c.StackFrame != d.open }) + bottom
		hidden += cards[i].Count
		cards = slices.Delete(cards, i, i+1)
	}
	if others < 1 {
		return cards
	}
	gap, depth := 0, 0
	for ; gap < len(cards) && cards[gap].Depth == depth; gap++ {
		depth += cards[gap].Count
	}
	return slices.Insert(cards, gap, card{folded: hidden})
}

func (d *drawing) drawCard(c card, box picture.Rect) {
	key, look := frameKey(d.Name, c.StackFrame), picture.Look{Fill: picture.Paper, Stroke: picture.GarbageEdge, Weight: 1, Radius: 5}
	if c.StackFrame == d.open {
		look.Stroke, look.Weight = picture.Text, 1.6
	} else if c.Listing == nil {
		look.Fill, look.Stroke = picture.System, picture.SystemEdge
	}
	d.Box(key, box, look)
	d.Targets = append(d.Targets, picture.Target{Key: key, Rect: box})
	box = box.Inset(padding, 0)
	d.drawTitle(key, c, box.CutTop(d.row+1))
	if c.rows == 0 {
		d.pointFromShut(c, box)
		return
	}
	box.CutBottom(padding - 1)
	operands := box.CutLeft(box.W * 0.36)
	if box.CutLeft(padding * 1.5); c.StackFrame == d.open {
		say := d.Lang.Say
		d.Write("operands", operands.CutTop(d.captionHeight()), picture.Left, d.Fine, say("operand stack", "操作数栈"), say("operands", "操作数"), "")
		d.Write("locals", box.CutTop(d.captionHeight()), picture.Left, d.Fine, say("local variables", "局部变量表"), say("locals", "局部变量"))
		d.Box("operand well", operands, picture.Look{Fill: picture.Tray, Stroke: picture.TrayEdge, Weight: 1, Radius: 3})
	}
	d.drawOperands(key, c, operands, box.Right())
	d.drawLocals(key, c, box)
}

func (d *drawing) drawTitle(key picture.Key, c card, row picture.Rect) {
	say := d.Lang.Say
	aside := []string{say("the JDK's code", "JDK 的代码"), "JDK", ""}
	if c.Count > 1 {
		aside = slices.Insert(aside, 0, say("{1} frames of the JDK's code", "JDK 的代码，共{1}个栈帧", c.Count))
	}
	if c.Native {
		aside = []string{say("native method", "本地方法"), say("native", "本地"), ""}
	} else if !c.Library {
		aside = []string{say("waits at pc {1}, line {2}", "停在 pc {1}（第{2}行）", c.Instruction().Offset, c.Instruction().Line), fmt.Sprint("pc ", c.Instruction().Offset), ""}
	}
	if c.StackFrame == d.open {
		words := d.Strong.Fit(row.W/2-6, fmt.Sprint("pc ", c.Instruction().Offset))
		badge := row.CutLeft(words.Width()+10).Inset(0, 1.5)
		d.Box("pc", badge, picture.Look{Fill: picture.Active, Stroke: picture.ActiveEdge, Weight: 1.2, Radius: 8}, words)
		d.counter = badge.West()
		row.CutLeft(6)
		aside = []string{say("line {1} · {2}", "第{1}行 · {2}", c.Instruction().Line, text.Size(c.Bytes)), ""}
	}
	row.CutLeft(d.Write(key+" name", row, picture.Left, d.Strong, c.Name()) + 6)
	if c.Compiler != "" {
		row.CutLeft(d.Write(key+" tier", row, picture.Left, d.Fine.Inked(picture.Note), say("compiled by {1}", "已由{1}编译", c.Compiler), c.Compiler) + 6)
	}
	d.Write(key+" aside", row, picture.Right, d.Fine, aside...)
}

// drawOperands piles the operands up from the bottom. If they are too many, those on top matter.
func (d *drawing) drawOperands(key picture.Key, c card, well picture.Rect, edge float64) {
	for _, slot := range c.Operands[max(0, len(c.Operands)-c.rows):] {
		cell, slotKey := well.CutBottom(d.row).Inset(1, 1), picture.Key(fmt.Sprint(key, " operand ", slot.Index))
		pushed := c.StackFrame == d.open && d.isNew(slot, func(before *inspect.StackFrame) []inspect.Slot { return before.Operands })
		d.drawCell(slotKey, cell, slot, pushed, d.cellWords(d.Plain, cell, slot))
		same := func(other inspect.Slot) bool { return other.Target.ID == slot.Target.ID }
		if !slices.ContainsFunc(c.Locals, same) && c.Operands[slices.IndexFunc(c.Operands, same)].Index == slot.Index {
			// The arrow passes between two rows of locals.
			d.point(slotKey, slot, cell.East(), picture.Point{X: cell.Right() + padding, Y: cell.Bottom() + 1}, picture.Point{X: edge, Y: cell.Bottom() + 1})
		}
	}
}

// locals leaves out the empty slots, but for those of the open frame that a variable is going to use.
// Those too are left out while an exercise veils the picture, since it may ask where they will be.
func (d *drawing) locals(frame *inspect.StackFrame) []inspect.Slot {
	return slices.DeleteFunc(slices.Clone(frame.Locals), func(s inspect.Slot) bool {
		return s.Kind == class.Void && (frame != d.open || s.Name == "" || d.HideGarbage)
	})
}

func (d *drawing) drawLocals(key picture.Key, c card, room picture.Rect) {
	locals, first := d.locals(c.StackFrame), 0
	if !c.Native && len(locals) > c.rows { // keep in sight the slot that is being used
		first = slices.IndexFunc(locals, func(s inspect.Slot) bool { return s.Index >= d.slotInUse(c.StackFrame) }) + 1 - c.rows
		first = max(first, 0)
	}
	for _, slot := range locals[first:min(first+c.rows, len(locals))] {
		row, slotKey := room.CutTop(d.row), picture.Key(fmt.Sprint(key, " local ", slot.Index))
		cell := row.CutRight(row.W*0.5).Inset(0, 1)
		font, name := d.Plain, d.slotName(slot)
		if c.Native {
			name = picture.HandleName(d.Lang, inspect.JNILocal)
		} else if row.W > 70 {
			d.Write(slotKey+" index", row.CutLeft(15), picture.Left, d.Fine, fmt.Sprint(slot.Index))
		}
		if slot.Kind == class.Void || slot.Stale {
			font.Ink = picture.Muted
		}
		row.CutRight(2)
		d.Write(slotKey+" name", row, picture.Left, font, name)
		stored := c.StackFrame == d.open && d.isNew(slot, func(before *inspect.StackFrame) []inspect.Slot { return before.Locals })
		d.drawCell(slotKey, cell, slot, stored, d.cellWords(font, cell, slot))
		d.point(slotKey, slot, cell.East())
	}
}

// slotInUse returns the slot that the frame has last loaded or stored, going by the order of its code.
func (d *drawing) slotInUse(frame *inspect.StackFrame) int {
	for _, listed := range slices.Backward(frame.Listing[:frame.At]) {
		if listed.Op >= class.Load && listed.Op <= class.Increment {
			return listed.Slot
		}
	}
	return 0
}

// isNew reports whether the last instruction has put a value in a slot of the running frame.
func (d *drawing) isNew(slot inspect.Slot, among func(*inspect.StackFrame) []inspect.Slot) bool {
	in := d.Scene.Instruction
	if in == nil || !d.Current || in.After.Depth != d.open.Depth || slot.Kind == class.Void {
		return false
	}
	return !slices.ContainsFunc(among(in.Before), func(old inspect.Slot) bool {
		return in.Before.Depth == in.After.Depth && old.Index == slot.Index && old.Value == slot.Value && old.Target.ID == slot.Target.ID
	})
}

func (d *drawing) drawCell(key picture.Key, cell picture.Rect, slot inspect.Slot, fresh bool, words picture.Words) {
	shape := picture.Shape{Key: key, Rect: cell, Label: picture.LabelOf(cell.H, words)}
	shape.Look = picture.Look{Fill: picture.Paper, Stroke: picture.GarbageEdge, Weight: 1}
	switch {
	case fresh:
		shape.Look = picture.Look{Fill: picture.Active, Stroke: picture.ActiveEdge, Weight: 1.8}
	case slot.Kind == class.Void:
		shape.Look = picture.Look{Stroke: picture.TrayEdge, Weight: 1, Dash: picture.Dashed}
	case slot.Dead:
		shape.Look, shape.Dead = picture.GarbageLook, 1
	case slot.Target.ID != 0:
		shape.Look = picture.LiveLook
	}
	if shape.Radius = 3; d.Scene.Frame.Pause != nil && isReported(slot) {
		shape.Badge = picture.Text
	}
	d.Add(shape)
}

// cellWords leaves a reference's class to the arrow, where the cell is too narrow for it.
func (d *drawing) cellWords(font picture.Font, cell picture.Rect, slot inspect.Slot) picture.Words {
	if slot.Target.ID != 0 {
		return font.First(cell.W-4, d.slotValue(slot), "→")
	}
	return font.Fit(cell.W-4, d.slotValue(slot))
}

func (v View) slotName(slot inspect.Slot) string {
	if slot.Stale {
		return v.Lang.Say("{1} (stale)", "{1}（残留）", slot.Name)
	}
	return cmp.Or(slot.Name, fmt.Sprint("#", slot.Index))
}

func (v View) slotValue(slot inspect.Slot) string {
	switch {
	case slot.Kind == class.Void:
		return v.Lang.Say("unset", "未赋值")
	case slot.Scalar:
		return v.Lang.Say("no object", "标量替换")
	case slot.Dead:
		return v.Lang.Say("no root", "不是根")
	case slot.Target.ID != 0:
		return "→ " + slot.Target.Class
	}
	return slot.Value
}
