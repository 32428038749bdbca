package graph

import (
	"slices"

	"heaplab/app/picture"
)

var arrows = map[string]point{"ArrowLeft": xy(-1, 0), "ArrowRight": xy(1, 0), "ArrowUp": xy(0, -1), "ArrowDown": xy(0, 1)}

// Keys says what the keyboard does.
func (b *Board) Keys() string {
	keys := b.Lang.Say(
		"Object graph. The up and down arrows select a variable, an object or a field. Plus and minus zoom, Shift and an arrow pans, 0 fits, and T tidies.",
		"对象图。用上、下方向键选择变量、对象或字段。加号、减号缩放，Shift 加方向键平移，0 还原，T 重新排列。")
	if b.Editable {
		keys += b.Lang.Say(
			" Delete cuts the selected reference. Enter points it elsewhere: choose an object with the arrows, and press Enter again.",
			"Delete 切断选中的引用。回车键让它改指别处：用方向键选好对象，再按一次回车。")
	}
	return keys
}

// Key takes a key, by the name that a KeyboardEvent gives it.
func (b *Board) Key(name string, shift bool) Outcome {
	if b.Scene == nil {
		return Outcome{}
	}
	h, view := &b.hand, b.sheet.view
	h.refusal, h.direct = nil, false
	switch way := arrows[name]; {
	case shift && way != (point{}):
		b.camera.pan(view, -way.X*view.W/5, -way.Y*view.H/5)
	case way.Y != 0:
		return b.walk(int(way.Y))
	case name == "+" || name == "=":
		b.camera.zoomAt(view, b.focus(), 1.4)
	case name == "-":
		b.camera.zoomAt(view, b.focus(), 1/1.4)
	case name == "0":
		b.camera = camera{}
	case name == "t" || name == "T":
		b.places, b.camera = places{}, camera{}
	case name == "Escape":
		return b.escape()
	case name == "Enter":
		return b.enter()
	case (name == "Delete" || name == "Backspace") && b.Editable && b.current().slot[b.Selected] != nil:
		h.aimed = ""
		return b.act(b.model.cut(b.model.slot[b.Selected]))
	default:
		return Outcome{}
	}
	return Outcome{Handled: true}
}

// focus is the point to zoom around: the selection, or else the middle.
func (b *Board) focus() point {
	if n := b.selectedNode(); n != nil {
		return n.Centre()
	}
	return b.sheet.view.Centre()
}

// walk selects the next thing, or while aiming, the next object that the reference could point at.
func (b *Board) walk(step int) Outcome {
	if a := b.aim(); a != nil {
		if choices := b.model.choices(a.slot); len(choices) > 0 {
			next := choices[(max(slices.Index(choices, a.over), 0)+step+len(choices))%len(choices)]
			b.hand.candidate = next.key
			b.camera.reveal(b.sheet.view, next.Rect)
		}
		return Outcome{Handled: true}
	}
	all := picture.Picture{Targets: b.targets()}
	next, found := all.Find(all.Next(b.Selected, step))
	if found {
		b.camera.reveal(b.sheet.view, next.Rect)
	}
	return b.choose(next.Key)
}

func (b *Board) escape() Outcome {
	switch {
	case b.Busy():
		b.hand.aimed, b.hand.gesture = "", spoilt
		return Outcome{Handled: true}
	case b.Selected != "":
		return b.choose("")
	}
	return Outcome{}
}

func (b *Board) enter() Outcome {
	switch a := b.aim(); {
	case a != nil:
		return b.commit(a)
	case b.model.node[b.Selected] != nil:
		return Outcome{Handled: true, Clicked: b.Object()}
	case b.Editable:
		return b.beginAiming()
	}
	return Outcome{}
}
