package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/sim/dump"
	"heaplab/sim/event"
)

// A heapBrowser is the state of the view of that name.
type heapBrowser struct {
	summary summary
	moment  event.Moment // of a kept dump; 0 follows the scene
	shown   *dump.Dump
	asking  bool // a lesson's question is open, so the learner is to find the suspect unaided
	opened  map[*dump.Holder]bool
	chosen  string // the row's id
	path    dump.Path
	held    event.Strength
}

// A summary is one of the ways in which a dump is summed up.
type summary int

const (
	byHolder summary = iota
	byClass
	bySite
)

const (
	summaryID   = "summary"
	longestList = 60
)

func (b *bench) heapBrowser() app.UI {
	h, moment := &b.browser, b.browsedMoment()
	if b.hideGarbage {
		return note(b.Say("The heap browser would give the answer away. Answer first.", "堆浏览器会透露答案，请先作答。"))
	}
	if moment == 0 {
		return note(b.Say("The program has ended, and its heap with it. Go back to a moment at which it was running.", "程序已经结束，堆也随之消失。请回到它还在运行的时刻。"))
	}
	taken := b.Dump(moment)
	if taken != nil && taken != h.shown {
		h.show(taken)
	}
	if h.shown == nil {
		return aside(b.Say("Reading the heap…", "正在读取堆…")).Aria("busy", true)
	}
	guide := narrate.Guide{Lang: b.Lang, Frame: b.Scene().Frame}
	verdict := guide.Suspect(h.shown)
	if h.asking {
		verdict = b.Rich("The tree holds all that is reachable. Choose a row to open it.", "支配树里是全部可达对象，点击一行即可展开。")
	}
	names := []string{b.Say("Who holds it", "支配树"), b.Say("By class", "类直方图"), b.Say("By line", "分配位置")}
	rows := []func(narrate.Guide) app.UI{b.holderTable, b.classTable, b.siteTable}[h.summary]
	return div("heap-browser",
		app.P().ID("suspect").Body(rich(verdict)),
		div("sheet-head", tabs(b, "summary", summaryID, []summary{byHolder, byClass, bySite}, names, h.summary, func(s summary) { h.summary = s }), b.dumpMenu(moment)),
		div("rows", rows(guide)).ID(summaryID).Role("tabpanel").Aria("labelledby", tabID("summary", h.summary)),
		div("trail", b.trail(guide), aside(b.Say(
			"On a real JVM: jmap -dump, then jhat or VisualVM's heap walker.", "对应真实 JVM 上的：先 jmap -dump，再用 jhat 或 VisualVM 查看。"))).TabIndex(0),
	).ID("heap-browser").Aria("busy", taken == nil)
}

// browsedMoment turns to the OutOfMemoryError once the run is over. It returns 0 if there is nothing to show.
func (b *bench) browsedMoment() event.Moment {
	kept := b.KeptDumps()
	switch {
	case slices.ContainsFunc(kept, func(d player.KeptDump) bool { return d.Moment == b.browser.moment }):
		return b.browser.moment
	case b.Scene().End == nil:
		return b.Scene().Moment
	case len(kept) > 0:
		return kept[len(kept)-1].Moment
	}
	return 0
}

// show opens the tree as far as the likeliest leak.
func (h *heapBrowser) show(d *dump.Dump) {
	*h = heapBrowser{summary: h.summary, moment: h.moment, asking: h.asking, shown: d, opened: map[*dump.Holder]bool{}}
	if h.asking {
		return
	}
	for _, holder := range d.Suspect() {
		h.opened[holder], h.chosen, h.path, h.held = true, holderID(holder), holder.Path, holder.Held
	}
}

// ask closes the tree when a question is put, and opens it when that is answered.
func (h *heapBrowser) ask(asking bool) {
	if asking == h.asking {
		return
	}
	if h.asking = asking; h.shown != nil {
		h.show(h.shown)
	}
}

func holderID(holder *dump.Holder) string { return fmt.Sprint("holder-", holder.Number) }

func (b *bench) dumpMenu(now event.Moment) app.UI {
	dumps := b.KeptDumps()
	if b.Scene().End == nil {
		dumps = slices.Concat([]player.KeptDump{{}}, dumps)
	}
	chosen := dumps[max(0, slices.IndexFunc(dumps, func(d player.KeptDump) bool { return d.Moment == now }))]
	name := func(d player.KeptDump) string {
		if d.Error {
			return cmp.Or(d.File, b.Say("At the OutOfMemoryError", "发生 OutOfMemoryError 时"))
		}
		return cmp.Or(d.File, b.Say("At this moment", "当前时刻"))
	}
	return app.Select().ID("dump").Aria("label", b.Say("Which heap", "查看哪个时刻的堆")).Body(each(dumps, func(_ int, d player.KeptDump) app.UI {
		return app.Option().Value(int64(d.Moment)).Selected(d == chosen).Text(name(d))
	})...).On(b.on("change", "dump", func(e app.Event) { _, _ = fmt.Sscan(valueOf(e), &b.browser.moment) }))
}

// browserRow is a row that shows its path when it is chosen.
func (b *bench) browserRow(id string, path dump.Path, held event.Strength, name app.UI, also func(), cells ...app.UI) app.HTMLTr {
	h := &b.browser
	choose := app.Button().ID(id).Type("button").Class("link").Aria("pressed", h.chosen == id).Body(name).
		On(b.on("click", fmt.Sprint(id, h.shown.Moment), func(app.Event) {
			h.chosen, h.path, h.held = id, path, held
			also()
		}))
	return row(choose, cells...).Class(flag(h.chosen == id, "chosen"))
}

func numberCell(n int) app.UI { return cell(text.Number(n)) }

func (b *bench) shareCell(bytes int) app.UI {
	whole := b.browser.shown.Reachable.Bytes
	return app.Td().Class("share").Body(span("", text.Size(bytes)), app.Progress().Max(max(whole, 1)).Attr("value", bytes).Aria("hidden", true), span("aside", narrate.Percent(bytes, whole)))
}

func (b *bench) holderTable(guide narrate.Guide) app.UI {
	var rows []app.UI
	var list func(holders []*dump.Holder, depth int)
	list = func(holders []*dump.Holder, depth int) {
		for _, holder := range holders {
			opened, name := b.browser.opened[holder], guide.HolderName(holder)
			label := span("holder", "").Class(flag(len(holder.Children) > 0, "parent"), flag(opened, "opened")).Body(
				span("indent", strings.Repeat(" ", depth)), forwardIcon.render(), span("name", name),
				span("aside", flag(!holder.StartUp && !strings.HasSuffix(name, holder.Class), holder.Class)))
			toggle := func() { b.browser.opened[holder] = !b.browser.opened[holder] }
			rows = append(rows, b.browserRow(holderID(holder), holder.Path, holder.Held, label, toggle, cell(text.Size(holder.Bytes)), b.shareCell(holder.Retained)))
			if opened {
				list(holder.Children, depth+1)
			}
		}
	}
	list(b.browser.shown.Holders, 0)
	return table("figures", []string{b.Say("Holder", "持有者"), b.Say("Itself", "自身大小"), b.Say("Retained: freed with it", "保留大小（随之释放）")}, rows)
}

func (b *bench) classTable(narrate.Guide) app.UI {
	classes := b.browser.shown.Classes
	return table("figures", []string{b.Say("Class", "类"), b.Say("Objects", "对象数"), b.Say("Garbage", "其中垃圾"), b.Say("Reachable", "可达")},
		each(classes[:min(len(classes), longestList)], func(i int, c dump.Class) app.UI {
			name := span("name", cmp.Or(c.Name, b.Say("Start-up objects", "启动对象")))
			return b.browserRow(fmt.Sprint("class-", i), c.Path, event.Strong, name, func() {},
				numberCell(c.All.Objects), numberCell(c.All.Objects-c.Reachable.Objects), b.shareCell(c.Reachable.Bytes))
		}))
}

func (b *bench) siteTable(narrate.Guide) app.UI {
	sites := b.browser.shown.Sites
	return table("figures", []string{b.Say("Made at", "分配位置"), b.Say("Still reachable", "仍可达的对象"), b.Say("With what the library keeps for them", "连同类库为其持有的对象")},
		each(sites[:min(len(sites), longestList)], func(i int, site dump.Site) app.UI {
			place := b.Say("Line {1}", "第{1}行", site.Line)
			if site.Line <= 0 {
				place = b.Say("An act", "你的操作")
			}
			name := span("holder", "").Body(span("name", place), span("aside", site.Class))
			return b.browserRow(fmt.Sprint("site-", i), site.Path, event.Strong, name, func() { b.editor.SetCurrentLine(site.Line) },
				numberCell(site.Objects), b.shareCell(site.Held))
		}))
}

func (b *bench) trail(guide narrate.Guide) app.UI {
	h := &b.browser
	switch {
	case h.chosen == "":
		return aside(b.Say("Choose a row to see its path from a root.", "选择一行，查看它到 GC Roots 的路径。"))
	case len(h.path.Steps) == 0:
		return para(b.Say("Nothing leads to any of these: they are garbage.", "没有路径通向这些对象：它们都是垃圾。"))
	}
	return div("",
		fact(b.Say("Path from a root", "到 GC Roots 的路径"), nil),
		app.Ol().ID("trail").Body(each(guide.Trail(h.path), func(_ int, line text.Rich) app.UI { return app.Li().Body(rich(line)) })...),
		app.P().Body(rich(guide.Firmness(h.held))),
	)
}
