package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/sim/timeline"
)

func modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

// scrollsSideways reports whether an element needs the left and right arrows to show all that it holds.
func scrollsSideways(e app.Value) bool {
	return e.Get("scrollWidth").Truthy() && e.Get("scrollWidth").Int() > e.Get("clientWidth").Int() &&
		app.Window().Call("getComputedStyle", e).Get("overflowX").String() == "auto"
}

// shortcut handles the keys that work anywhere in the page, unless what has the focus has a use for them.
func (b *bench) shortcut(e app.Event) {
	within := func(selector string) bool {
		target := e.Get("target")
		return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
	}
	undo := modified(e) && e.Get("key").String() == "z" && !e.Get("altKey").Truthy()
	panning := within(".graph-view") && e.Get("shiftKey").Truthy()
	typing := within("textarea, select, .editor, input[type=text]")
	if undo { // a menu and an empty field have nothing of their own to undo
		typing = typing && !within("select, #statement:placeholder-shown")
	}
	resizing := within(".sizing-view") && b.holdsBoundary(b.Focus()) && strings.HasPrefix(e.Get("key").String(), "Arrow")
	if panning || resizing || typing || modified(e) && !undo {
		return
	}
	stride := b.Stride
	if e.Get("shiftKey").Truthy() {
		stride = timeline.ByCollection
	}
	var action func()
	switch key, arrows := e.Get("key").String(), !within("input, [role=tab]") && !scrollsSideways(e.Get("target")); {
	case undo:
		action = b.undo
	case key == "k" || key == "K" || key == " " && !within("input, button, summary"):
		action = b.Toggle
	case key == "l" || key == "L" || key == "ArrowRight" && arrows:
		action = func() { b.Forward(stride) }
	case key == "j" || key == "J" || key == "ArrowLeft" && arrows:
		action = func() { b.Back(stride) }
	default:
		return
	}
	e.PreventDefault()
	b.dispatch(action)
}

func (b *bench) keyHelp() app.UI {
	rows := [][2]string{
		{b.Say("Space, K", "空格、K"), b.Say("Play or pause", "播放或暂停")},
		{"→  ←   L  J", b.Say("Step forward, step back", "单步前进、后退")},
		{"Shift →  ←", b.Say("Next, previous collection", "下一次、上一次 GC")},
		{"↓  ↑", b.Say("Select, in the picture", "在图中选择")},
		{"Delete", b.Say("Cut the selected reference", "切断选中的引用")},
		{"Enter", b.Say("Point it elsewhere: ↓ ↑, then Enter", "让它改指别处：↓ ↑ 选好后再按回车")},
		{"Ctrl Z", b.Say("Undo your last act", "撤销上一个操作")},
		{"+  -  0  T", b.Say("Zoom, fit and tidy the graph", "缩放、还原、重排对象图")},
		{b.Say("Shift, arrow", "Shift 方向键"), b.Say("Pan, in the graph", "在对象图中平移")},
		{"→  ←", b.Say("Move the selected flag, in Heap sizes", "在“堆的大小”中移动选中的参数")},
		{"Ctrl Enter", b.Say("Run, in the editor", "在编辑器中运行")},
		{"F9", b.Say("Set or clear a breakpoint, in the playground", "在实验场中设置或清除断点")},
		{"Esc, Tab", b.Say("Leave the editor", "离开编辑器")},
	}
	return app.Dl().Class("keys").Body(each(rows, func(_ int, key [2]string) app.UI {
		return definition(app.Kbd().Text(key[0]), app.Text(key[1]))
	})...)
}
