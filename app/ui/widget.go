package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/graph"
	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/widget"
	"heaplab/lessons/anchor"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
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
	options  widget.Options
	lesson   *lessonPage // nil for a program
	link     share.Link  // of a program
	original string      // the link's address in the playground
	refusal  error       // of the address
	remark   string      // on how it opened
	wordless bool        // the reader has put the text away
	taken    bool        // over, by a program from the host
	pane     string      // that is in front, where only one fits
	runs     int         // side by side, as last rendered
	host     hostLine
}

func newWidget(page Page, data EmbedData) app.Composer {
	w := &widgetPage{bench: newBench(page), link: share.Of(data.Demo)}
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
	w.pane = w.turns()[0]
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
		w.guard(w.openAtMoment)
	} else {
		w.editable = true
		w.mount(ctx, w.openProgram)
	}
	w.onPrompt = func() {
		if w.options.Shows("output") {
			w.pane = "output"
		}
	}
	w.guard(w.serveHost)
}

func (w *widgetPage) openProgram() {
	if w.refusal != nil {
		return
	}
	w.link.View = cmp.Or(string(w.options.OnlyView()), w.link.View)
	if w.options.At != "" {
		w.link.Runs[len(w.link.Runs)-1].At = ""
		w.link.Runs[0].At = w.options.At
	}
	w.mayRetune = w.options.Controls == "full"
	w.mayAct = w.options.Controls == "full" || w.options.Controls != "none" && w.link.View == string(lesson.ObjectGraph)
	if fragment, err := w.link.Fragment(); err == nil {
		w.original = w.page.local(PlaygroundPath) + "#" + fragment
	}
	w.openLink(w.link, w.opened)
}

// openAtMoment takes a lesson's step to the moment that the address names.
func (w *widgetPage) openAtMoment() {
	if w.options.At == "" {
		w.opened(nil)
		return
	}
	step := w.lesson.course.Step()
	var moment event.Moment
	var err error
	w.search(func(breathe func() bool) {
		var reel *anchor.Reel
		if reel, err = anchor.Wind(step.Program, breathe); err == nil {
			moment, err = reel.Find(step.Acts, w.options.At)
		}
	}, func() {
		w.Seek(moment)
		w.Settle()
		w.opened(err)
	})
}

func (w *widgetPage) opened(err error) {
	if err != nil {
		w.remark = share.Explain(w.Lang, err)
	}
	w.Loop = w.options.Play == "loop"
	if (w.Loop || w.options.Play == "once") && !w.Held() && !media("(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		w.Play()
	}
}

// turns lists what takes turns in a small frame.
func (w *widgetPage) turns() (panes []string) {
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
		w.reseat()
		shape := "figure"
		if w.teaches() && w.options.Shows("text") {
			shape = "text"
		}
		return div("widget", w.header(), w.remarks(), content).
			Class(flag(w.refusal != nil, "refused"), flag(w.options.Step != "", "excerpt"), flag(!w.options.Shows("narration"), "silent"),
				flag(w.options.OnlyView() != "", "one-view"), flag(w.wordless, "wordless")).
			DataSet("runs", len(w.Scenes())).
			DataSet("shape", shape).DataSet("pane", w.pane).DataSet("panes", strings.Join(w.turns(), " ")).
			DataSet("controls", cmp.Or(w.options.Controls, widget.Controls[0]))
	})
}

// reseat lays the graphs out afresh when runs come or go. That moves the text, and they were seated for the room that they had.
func (w *widgetPage) reseat() {
	if w.runs == len(w.Scenes()) {
		return
	}
	w.runs = len(w.Scenes())
	w.afterRender(func() {
		for _, p := range w.panes {
			p.board = graph.Board{}
		}
		w.loop.touched = true
		w.wake()
	})
}

func (w *widgetPage) header() app.UI {
	title, address := w.Program().FileName(), w.page.playgroundLink(w.Program())
	switch {
	case w.refusal != nil:
		title, address = "HeapLab", w.page.local("")
	case w.teaches():
		title, address = w.lesson.course.Lesson.Title, w.page.local("lessons/"+w.options.Lesson+"/")+"#"+w.lesson.place()
	case w.original != "" && w.Program() == w.link.Program():
		address = w.original
	}
	names := map[string]string{"picture": w.Say("Picture", "图"), "code": w.Say("Code", "代码"), "output": w.Say("Output", "输出")}
	return app.Header().Class("widget-head").Body(
		app.P().ID("widget-title").Text(cmp.Or(w.options.Title, title)),
		when(w.teaches() && w.options.Shows("text"), func() app.UI {
			return div("switch words", w.button(button{id: "words", class: "small", label: w.Say("Text", "课文"), do: func() { w.wordless = !w.wordless }}).
				Aria("pressed", !w.wordless))
		}),
		div("switch", each(w.turns(), func(_ int, pane string) app.UI {
			return w.button(button{id: "pane-" + pane, class: "small", label: names[pane], do: func() {
				w.pane = pane
				w.afterRender(func() { // neither could scroll while it was hidden
					scrollConsole()
					w.editor.SetCurrentLine(w.inEditor.line)
				})
			}}).Aria("pressed", pane == w.pane)
		})...),
		w.page.exit(address),
	)
}

func (p Page) exit(address string) app.UI {
	return app.A().ID("open").Href(address).Target("_blank").Rel("noopener").
		Body(span("", p.language().Say("Open in HeapLab", "在 HeapLab 中打开")), app.Text(" ↗"))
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
		when(w.failure != "" && w.turns()[0] != "picture", w.failureNotice),
		when(w.remark != "", func() app.UI { return note(w.remark) }),
		when(len(w.options.Unknown) > 0, func() app.UI {
			return note(w.Say("Unknown option in the address: {1}", "地址中有未知的选项：{1}", strings.Join(w.options.Unknown, ", ")))
		}),
	)
}
