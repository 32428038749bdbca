package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/widget"
	"heaplab/lessons/lesson"
)

// EmbedPath is where widgets are, in English.
const EmbedPath = "embed/"

// EmbedData is the content of the Embed page. web/js/widget.js reads it too.
type EmbedData struct {
	Demo    player.Program `json:"demo"`    // for an address that asks for nothing
	Lessons []string       `json:"lessons"` // their slugs
}

// A widgetPage is a lesson page or a bare bench, in a frame of somebody else's page.
// Which parts show, and where, is left to widget.css.
type widgetPage struct {
	app.Compo
	*bench
	options widget.Options
	lesson  *lessonPage // nil for a program
	link    share.Link  // of a program
	refusal error       // of the address
	taken   bool        // over, by a program from the host
	pane    string      // that is in front, where only one fits
	host    hostLine
}

func newWidget(page Page, data EmbedData) app.Composer {
	w := &widgetPage{bench: newBench(page), link: share.Link{Program: data.Demo}}
	if app.IsServer {
		return &poster{bench: newHome(page, HomeData{Demo: data.Demo}).(*home).bench}
	}
	query := strings.TrimPrefix(app.Window().Get("location").Get("search").String(), "?")
	switch w.options, w.refusal = widget.Parse(w.Lang, query); {
	case w.refusal != nil:
	case w.options.Lesson != "":
		w.refusal = w.takeLesson(data)
	case fragment() != "":
		var err error
		if w.link, err = share.Read(fragment()); err != nil {
			w.refusal = errors.New(share.Explain(w.Lang, err))
		}
	}
	w.pane = w.panes()[0]
	return w
}

// takeLesson reads the lesson's own page, which widget.js has fetched.
func (w *widgetPage) takeLesson(data EmbedData) error {
	if !slices.Contains(data.Lessons, w.options.Lesson) {
		return w.options.NoSuchLesson(w.Lang, data.Lessons)
	}
	var fetched struct{ Data lesson.Lesson }
	if json.Unmarshal([]byte(app.Window().Get("heaplabLesson").String()), &fetched) != nil {
		return errors.New(w.Say("The lesson could not be loaded. Check your connection, and reload the page.", "课程加载失败。请检查网络连接后刷新页面。"))
	}
	excerpt, err := w.options.Excerpt(w.Lang, fetched.Data)
	if err != nil {
		return err
	}
	w.lesson = newLesson(w.page, LessonData{Lesson: excerpt}).(*lessonPage)
	w.bench = w.lesson.bench
	return nil
}

func (w *widgetPage) OnMount(ctx app.Context) {
	if w.lesson != nil {
		w.lesson.OnMount(ctx)
	} else {
		w.editable = true
		w.mount(ctx, func() {
			if w.refusal == nil {
				w.open(w.link.Program)
			}
		})
	}
	w.guard(w.serveHost)
}

// panes lists what takes turns in a small frame.
func (w *widgetPage) panes() (panes []string) {
	if w.options.Shows("heap") || w.options.Shows("graph") {
		panes = append(panes, "picture")
	}
	for _, view := range []string{"code", "output"} {
		if w.options.Shows(view) {
			panes = append(panes, view)
		}
	}
	if len(panes) == 0 {
		return []string{"picture"}
	}
	return panes
}

func (w *widgetPage) teaches() bool { return w.lesson != nil && !w.taken }

func (w *widgetPage) Render() app.UI {
	return w.render(func() app.UI {
		var content app.UI
		if w.lesson != nil {
			content = w.lesson.Render()
		} else {
			content = w.page.frame("", w.whole())
		}
		shape := "figure"
		if w.teaches() && w.options.Shows("text") {
			shape = "text"
		}
		return div("widget", w.header(), w.remarks(), content).
			Class(flag(w.refusal != nil, "refused"), flag(w.options.Step != "", "excerpt"), flag(!w.options.Shows("narration"), "silent")).
			DataSet("shape", shape).DataSet("pane", w.pane).DataSet("panes", strings.Join(w.panes(), " ")).
			DataSet("controls", cmp.Or(w.options.Controls, widget.Controls[0]))
	})
}

func (w *widgetPage) header() app.UI {
	title, address := w.Program().FileName(), w.page.playgroundLink(w.Program())
	switch {
	case w.refusal != nil:
		title, address = "HeapLab", w.page.local("")
	case w.teaches():
		title, address = w.lesson.course.Lesson.Title, w.page.local("lessons/"+w.options.Lesson+"/")+"#"+w.lesson.place()
	}
	names := map[string]string{"picture": w.Say("Picture", "图"), "code": w.Say("Code", "代码"), "output": w.Say("Output", "输出")}
	return app.Header().Class("widget-head").Body(
		app.P().ID("widget-title").Text(cmp.Or(w.options.Title, title)),
		div("switch", each(w.panes(), func(_ int, pane string) app.UI {
			return w.button(button{id: "pane-" + pane, class: "small", label: names[pane], do: func() {
				w.pane = pane
				w.afterRender(scrollConsole)
			}}).Aria("pressed", pane == w.pane)
		})...),
		w.page.exit(address),
	)
}

func (p Page) exit(address string) app.UI {
	return app.A().ID("open").Href(address).Target("_blank").Rel("noopener").Text(p.language().Say("Open in HeapLab ↗", "在 HeapLab 中打开 ↗"))
}

func (w *widgetPage) remarks() app.UI {
	return div("remarks",
		when(w.refusal != nil, func() app.UI {
			return app.Section().ID("refusal").Class("problems").Role("alert").Body(
				app.H1().Text(w.Say("This widget cannot be shown", "无法显示此小部件")),
				app.P().Text(w.refusal.Error()),
				app.P().Body(app.A().Href(w.page.local(TeachPath)).Text(w.Say("Teachers: make a widget's code here.", "教师可以在这里生成嵌入代码。"))),
			)
		}),
		when(len(w.options.Unknown) > 0, func() app.UI {
			return note(w.Say("Unknown option in the address: {1}", "地址中有未知的选项：{1}", strings.Join(w.options.Unknown, ", ")))
		}),
	)
}

// A poster is a widget before its wasm has started. widget.js puts a lesson's picture in place of the demo's.
type poster struct {
	app.Compo
	*bench
}

func (p *poster) Render() app.UI {
	return div("widget poster",
		app.Header().Class("widget-head").Body(app.H1().Text("HeapLab"), p.page.exit(p.page.local(""))),
		p.firstPicture(0),
		app.A().ID("wake").Class("button primary").Href("#").Body(playIcon.render(), span("label", p.Say("Start", "开始"))),
	)
}

// TeachPath is where teachers make widgets, in English.
const TeachPath = "teach/"
