package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/chart"
	"heaplab/app/picture"
	"heaplab/app/view/allocation"
	"heaplab/app/view/compilers"
	"heaplab/app/view/direct"
	"heaplab/app/view/methods"
	"heaplab/app/view/object"
	"heaplab/app/view/stack"
	"heaplab/app/view/stringpool"
	"heaplab/app/view/threads"
	"heaplab/lessons/lesson"
)

// A viewKind is an entry in the list of views. Selecting, the keyboard, the inspector,
// animation, the prerendered picture and slides all follow from its drawing.
type viewKind struct {
	view      lesson.View
	en, zh    string // its name
	draw      func(b *bench, run int) picture.View
	sheet     func(b *bench) app.UI // in place of draw, for a view of the run in focus that is tables and text
	timeless  bool                  // it is not about the present step, so needs no narration
	wholeRun  bool                  // it shows what is still to come, so it is drawn again as more becomes known
	spaceless bool                  // it draws the heap in one piece, so the narration names no space

	tools    func(b *bench) app.UI                             // optional: controls in the card's head
	activate func(b *bench, run int, target picture.Target)    // optional: what a click or Enter does besides selecting
	input    func(b *bench, run int, e app.Event) (taken bool) // optional: has the first go at the pointer and the keys
}

// viewKinds lists the views in the order of the menu.
var viewKinds []viewKind

// The list leads back to itself through the bench's methods, so it cannot be the variable's initialiser.
func init() {
	viewKinds = []viewKind{
		{view: lesson.HeapMap, en: "Heap map", zh: "堆内存图", draw: func(b *bench, run int) picture.View { return picture.HeapMap(b.subject(run)) }, activate: (*bench).activateRegion},
		{view: lesson.ObjectGraph, en: "Object graph", zh: "对象图", draw: (*bench).graphView, tools: (*bench).zoomButtons},
		{view: lesson.Stack, en: "Stack", zh: "虚拟机栈", draw: func(b *bench, run int) picture.View { return stack.View(b.subject(run)) }, spaceless: true},
		{view: lesson.Threads, en: "Safepoints", zh: "安全点", draw: func(b *bench, run int) picture.View { return threads.View(b.subject(run)) }},
		{view: lesson.Object, en: "Object layout", zh: "对象布局", draw: func(b *bench, run int) picture.View { return object.View(b.subject(run)) }, spaceless: true},
		{view: lesson.Handles, en: "Pointers or handles", zh: "直接指针与句柄", draw: func(b *bench, run int) picture.View { return object.Handles(b.subject(run)) }, spaceless: true},
		{view: lesson.Allocation, en: "TLABs", zh: "TLAB 分配", draw: func(b *bench, run int) picture.View { return allocation.View(b.subject(run)) }},
		{view: lesson.Sizing, en: "Heap sizes", zh: "堆的大小", draw: (*bench).sizingView, input: (*bench).moveBoundary, wholeRun: true},
		{view: lesson.MethodArea, en: "Method area", zh: "方法区", draw: func(b *bench, run int) picture.View { return methods.View(b.subject(run)) }},
		{view: lesson.StringPool, en: "String pool", zh: "字符串常量池", draw: func(b *bench, run int) picture.View { return stringpool.View(b.subject(run)) }},
		{view: lesson.DirectMemory, en: "Direct memory", zh: "直接内存", draw: func(b *bench, run int) picture.View { return direct.View(b.subject(run)) }},
		{view: lesson.Compilers, en: "JIT compilers", zh: "即时编译", draw: func(b *bench, run int) picture.View { return compilers.View(b.subject(run)) }},
		{view: lesson.Reasons, en: "Why this GC", zh: "GC 的原因", sheet: (*bench).reasonsSheet, timeless: true},
		{view: lesson.Comparison, en: "Compare runs", zh: "对比运行", sheet: (*bench).compareSheet, timeless: true},
		{view: lesson.HeapBrowser, en: "Heap browser", zh: "堆浏览器", sheet: (*bench).heapBrowser},
		{view: lesson.Tools, en: "JDK tools", zh: "JDK 工具", sheet: (*bench).toolTerminal},
		chartView(lesson.OccupancyChart, chart.Occupancy),
		chartView(lesson.PauseChart, chart.Pauses),
		chartView(lesson.RateChart, chart.Rates),
		chartView(lesson.ThreadLanes, chart.Lanes),
		chartView(lesson.AgeTable, chart.Ages),
	}
}

// kindOf returns a view's entry. A name that a link has made up stands for the heap map.
func kindOf(view lesson.View) viewKind {
	return viewKinds[max(0, slices.IndexFunc(viewKinds, func(kind viewKind) bool { return kind.view == view }))]
}

func (b *bench) viewName(view lesson.View) string {
	if view == "" {
		return b.Say("More views…", "更多视图…")
	}
	kind := kindOf(view)
	return b.Say(kind.en, kind.zh)
}

// feature shows the view that a lesson's step or a link asks for, and gives it a tab.
func (b *bench) feature(view lesson.View) {
	b.view = kindOf(view).view
	b.featured = b.view
}

func (b *bench) setView(view lesson.View) {
	if view != "" {
		b.view = view
	}
	b.cancelGestures()
}

// viewChoice is a tab for each of the main views, and a menu of the rest.
func (b *bench) viewChoice() app.UI {
	main, rest := []lesson.View{lesson.HeapMap, lesson.ObjectGraph}, []lesson.View{""}
	if b.featured != "" && !slices.Contains(main, b.featured) {
		main = []lesson.View{b.featured, lesson.HeapMap}
	}
	var names []string
	for _, view := range main {
		names = append(names, b.viewName(view))
	}
	for _, kind := range viewKinds {
		if !slices.Contains(main, kind.view) {
			rest = append(rest, kind.view)
		}
	}
	chosen := lesson.View("")
	if slices.Contains(rest, b.view) {
		chosen = b.view
	}
	return div("view-choice",
		tabs(b, "view", picturesID, main, names, b.view, b.setView),
		menu(b, "more-views", b.viewName(""), rest, chosen, b.viewName, b.setView),
	).Class(flag(chosen != "", "from-menu"))
}
