package ui

import (
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
)

// PlaygroundData is the content of the playground.
type PlaygroundData struct {
	Examples []player.Entry `json:"examples"`
}

type playground struct {
	app.Compo
	*bench
	naming  bool
	shelf   *player.Shelf
	sharing sharing
	opening opening
}

func newPlayground(page Page, data PlaygroundData) app.Composer {
	p := &playground{bench: newBench(page), shelf: player.NewShelf(data.Examples)}
	p.editable, p.mayAct, p.mayRetune, p.debugs = true, true, true, true
	p.onRun, p.shelved = p.run, func() []player.Entry { return slices.Concat(p.shelf.Drafts, p.shelf.Examples) }
	p.onEdit = func(program player.Program) {
		p.shelf.Edit(program)
		p.Edit(p.shelf.Chosen().Program) // an undo may have brought other flags back with the text
	}
	p.open(p.shelf.Chosen().Program)
	return p
}

// playgroundLink opens a program in the playground. It travels in the fragment, which no server sees.
func (p Page) playgroundLink(program player.Program) string {
	fields := url.Values{"source": {program.Source}, "flags": {program.Flags}, "jdk": {strconv.Itoa(program.JDK)}}
	if program.Compare {
		fields.Set("beside", program.Beside)
	}
	return p.local(PlaygroundPath) + "#" + fields.Encode()
}

var blank = player.Program{JDK: player.DefaultJDK}

func (p *playground) OnMount(ctx app.Context) {
	p.mount(ctx, func() {
		p.shelf.Restore(p.page.storage(ctx), time.Now().UnixMilli())
		p.follow()
		p.followLink()
	})
	p.listen(app.Window(), "hashchange", func(app.Event) { p.dispatch(p.followLink) })
	p.acceptDrops()
	if p.Program() == blank {
		p.editor.Focus()
	}
}

// follow loads what has been chosen on the shelf.
func (p *playground) follow() {
	if chosen := p.shelf.Chosen().Program; chosen != p.Program() || p.Stale() {
		p.open(chosen)
		if p.shelf.Chosen().Graph {
			p.view = lesson.ObjectGraph
		} else if !p.shelf.OnDraft() {
			p.view = lesson.HeapMap
		}
	}
}

func (p *playground) run() {
	p.open(p.Program())
	p.RaceFromStart()
	scrollTo(watchID)
}

func (p *playground) Render() app.UI {
	return p.render(func() app.UI {
		return p.page.frame("",
			app.H1().Class("unseen").Text(p.Say("Playground", "实验场")),
			app.Section().Class("card code workshop").Aria("label", p.Say("Program", "程序")).Body(
				p.toolbar(), p.linkRemark(), p.fileRemark(), p.editorPane(), p.launcher()),
			div("bench", p.watch(), div("panes", p.outputCard())),
			p.shareDialog(),
		)
	})
}

func (p *playground) toolbar() app.UI {
	if p.naming {
		return p.nameBar()
	}
	group := func(label string, entries []player.Entry) app.UI {
		return app.OptGroup().Label(label).Hidden(len(entries) == 0).Body(each(entries, func(_ int, entry player.Entry) app.UI {
			return app.Option().Value(entry.ID).Selected(entry.ID == p.shelf.Chosen().ID).Text(entry.Title)
		})...)
	}
	return div("toolbar",
		app.Select().ID("shelf").Aria("label", p.Say("Program", "程序")).Body(
			group(p.Say("Examples", "示例"), p.shelf.Examples),
			group(p.Say("Your programs", "我的程序"), p.shelf.Drafts),
		).On(p.on("change", "shelf", func(e app.Event) {
			p.shelf.Choose(valueOf(e))
			p.follow()
		})),
		p.nameButton(),
		when(p.shelf.OnDraft(), func() app.UI {
			return p.button(button{id: "delete", class: "bare", icon: binIcon, label: p.Say("Delete this program (undo in the editor brings it back)", "删除此程序（在编辑器中撤销即可找回）"), do: func() {
				p.shelf.Delete()
				p.follow()
				p.editor.Focus()
			}})
		}),
		p.openButton(),
		p.button(button{id: "new", label: p.Say("New", "新建"), do: func() {
			p.shelf.Open(blank)
			p.follow()
			p.editor.Focus()
		}}),
		p.shareButton(),
	)
}

func (p *playground) launcher() app.UI {
	run := button{id: "run", class: "primary", label: p.Say("Run", "运行"), icon: playIcon, keys: "Ctrl Enter", do: p.run}
	if p.Racing() {
		run = button{id: "stop", class: "primary", label: p.Say("Stop", "停止"), icon: stopIcon, do: p.Pause}
	}
	return div("launcher",
		div("launch", p.flagsField(), p.collectorMenu("collector", p.Say("Collector", "收集器"), firstFlags)),
		when(p.Program().Compare, func() app.UI {
			return div("launch",
				p.lineField(besideID, p.Say("Flags of the second run", "第二次运行的参数"), besideFlags),
				p.collectorMenu("beside-collector", p.Say("Collector of the second run", "第二次运行的收集器"), besideFlags))
		}),
		p.commentedFlags(),
		p.notices(),
		when(p.shelf.Unreadable > 0, func() app.UI {
			return note(p.Say("Saved programs that are damaged or from a newer HeapLab, and are left untouched: {1}.",
				"有{1}个已保存的程序已损坏或来自更新版本的 HeapLab，数据原样保留。", p.shelf.Unreadable))
		}),
		when(p.shelf.Unsaved, func() app.UI {
			return note(p.Say("This browser would not store your program. Copy it before you leave.", "浏览器无法保存你的程序，离开前请先复制一份。"))
		}),
		div("row",
			p.button(run),
			menu(p.bench, "jdk", p.Say("JDK release", "JDK 版本"), player.JDKs, p.Program().JDK,
				jdkName,
				func(jdk int) { p.edit(func(program *player.Program) { program.JDK = jdk }) }),
			p.compareButton(),
		),
	)
}
