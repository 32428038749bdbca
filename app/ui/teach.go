package ui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/widget"
)

// TeachPath is where teachers make widgets, in English.
const TeachPath = "teach/"

// TeachData is the content of the Teach page.
type TeachData struct {
	Demo    player.Program `json:"demo"`
	Lessons []Contents     `json:"lessons"`
}

// Contents names a lesson and its steps, or one step.
type Contents struct {
	ID    string     `json:"id"`
	Title string     `json:"title"`
	Steps []Contents `json:"steps,omitempty"`
}

// A teachPage is a form for a widget, beside the widget itself. Its bench runs nothing: it lends its handlers.
type teachPage struct {
	app.Compo
	*bench
	lessons        []Contents
	snippet        widget.Snippet
	frame, element clip
	problem        string
	preview        preview
}

func newTeach(page Page, data TeachData) app.Composer {
	t := &teachPage{bench: newBench(page), lessons: data.Lessons}
	t.snippet.Link, t.snippet.Lang = share.Of(data.Demo), page.Lang
	if len(t.lessons) > 0 {
		t.snippet.Lesson = t.lessons[0].ID
	}
	return t
}

func (t *teachPage) OnMount(ctx app.Context) {
	t.ctx, t.snippet.Root = ctx, absolute(t.page.Link(""))
	t.listen(app.Window(), "message", t.hearPreview)
	t.act(func() {
		var err error
		if share.Holds(fragment()) {
			err = t.takeLink(fragment())
		}
		if t.changed(); err != nil {
			t.problem = share.Explain(t.Lang, err)
		}
	})
}

// takeLink makes the widget show what a link does.
func (t *teachPage) takeLink(fragment string) error {
	link, err := share.Read(fragment)
	if err == nil {
		s := &t.snippet
		s.Lesson, s.Step, s.At, s.Link = "", "", "", link
	}
	return err
}

// changed brings the code, the fields and the preview up to date.
func (t *teachPage) changed() {
	s := &t.snippet
	s.Label, t.problem = "HeapLab: "+cmp.Or(t.chosenLesson().Title, s.Link.Program().FileName()), ""
	address, err := s.Address()
	if err != nil {
		t.problem, t.frame.text, t.element.text = share.Explain(t.Lang, err), "", ""
		return
	}
	t.frame.text, _ = s.Frame() // it fails only as Address does
	t.element.text, _ = s.Element()
	t.showPreview(address)
	t.afterRender(func() {
		setValue("source", s.Link.Source)
		setValue(flagsID, s.Link.Runs[0].Flags)
		setValue("at", *t.moment())
		for _, view := range widget.Views {
			app.Window().GetElementByID("show-"+view).Set("checked", s.Shows(view))
		}
	})
}

// moment is where the phrase to open at is kept.
func (t *teachPage) moment() *string {
	if t.snippet.Lesson != "" {
		return &t.snippet.At
	}
	return &t.snippet.Link.Runs[0].At
}

// setMoment leaves a second run to follow the first.
func (t *teachPage) setMoment(phrase string) {
	if *t.moment() = phrase; len(t.snippet.Link.Runs) > 1 {
		t.snippet.Link.Runs[1].At = ""
	}
}

func (t *teachPage) chosenLesson() Contents {
	if i := slices.IndexFunc(t.lessons, func(l Contents) bool { return l.ID == t.snippet.Lesson }); i >= 0 {
		return t.lessons[i]
	}
	return Contents{}
}

func (t *teachPage) Render() app.UI {
	return t.page.frame("",
		div("setup",
			app.H1().Text(t.Say("Put HeapLab in your course", "把 HeapLab 放进你的课程")),
			aside(t.Say("Choose what to show, try it, and copy its code. Students need no account.",
				"选好要展示的内容，试用一下，再复制代码。学生无需账号。")),
			t.content(),
			t.looks(),
		),
		div("result",
			div("preview").ID(previewID),
			t.previewTools(),
			when(t.failure != "", t.failureNotice),
			when(t.problem != "", func() app.UI { return para(t.problem).ID("problem").Class("refusal").Role("alert") }),
			t.clipField("frame-code", t.Say("For Moodle, Canvas or any page: paste it into the HTML view. It needs no script.",
				"用于 Moodle、Canvas 或任何网页：粘贴到 HTML 源码视图中，不需要脚本。"), 3, &t.frame),
			t.clipField("element-code", t.Say("For a page that may run scripts. This one sets its own height.",
				"用于可以运行脚本的网页，高度会自动调整。"), 3, &t.element),
			note(t.Say("The code points to this site's address, so students must be able to reach it.", "代码指向本站的地址，因此学生必须能访问本站。")),
		),
	)
}

// choice is a labelled menu for one option. names are those of the values.
func (t *teachPage) choice(id, label string, values, names []string, now string, choose func(string)) app.UI {
	now = cmp.Or(now, values[0])
	t.afterRender(func() { app.Window().GetElementByID(id).Set("selectedIndex", slices.Index(values, now)) })
	// go-app keeps a handler for as long as its key, so the key holds the values that it knows.
	handler, key := func(e app.Event) {
		choose(values[e.Get("target").Get("selectedIndex").Int()])
		t.changed()
	}, id+t.snippet.Lesson
	return labelled(label, app.Select().ID(id).On(t.on("change", key, handler)).
		Body(each(names, func(i int, name string) app.UI {
			return app.Option().Value(values[i]).Selected(values[i] == now).Text(name)
		})...))
}

func (t *teachPage) option(id, label string, option *string, values []string, names ...string) app.UI {
	return t.choice(id, label, values, names, *option, func(value string) { *option = value })
}

func (t *teachPage) typing(id string, set func(string)) (string, app.EventHandler, app.EventOption) {
	return t.on("input", id, func(e app.Event) {
		set(valueOf(e))
		t.changed()
	})
}

func listed(first string, contents []Contents) (ids, titles []string) {
	ids, titles = []string{""}, []string{first}
	for _, c := range contents {
		ids, titles = append(ids, c.ID), append(titles, c.Title)
	}
	return ids, titles
}

func (t *teachPage) content() app.UI {
	s := &t.snippet
	slugs, lessons := listed(t.Say("My own program", "我自己的程序"), t.lessons)
	ids, steps := listed(t.Say("The whole lesson", "整节课"), t.chosenLesson().Steps)
	return app.FieldSet().Body(
		app.Legend().Text(t.Say("What to show", "展示内容")),
		t.choice("lesson", t.Say("A lesson, or a program", "课程或程序"), slugs, lessons, s.Lesson, func(slug string) { s.Lesson, s.Step, s.At = slug, "", "" }),
		div("", t.choice("step", t.Say("Which part", "哪一部分"), ids, steps, s.Step, func(id string) { s.Step, s.At = id, "" })).Hidden(s.Lesson == ""),
		t.programFields().Hidden(s.Lesson != ""),
		labelled(t.Say("Open at (or step there in the preview, and press “Open here”)", "打开时的位置（也可以在预览中走到那里，再点“从这里打开”）"),
			app.Input().ID("at").Type("text").Spellcheck(false).Placeholder(t.Say("For example: ", "例如：")+"2nd young collection begins").
				On(t.typing("at", t.setMoment)),
		).Hidden(s.Lesson != "" && s.Step == ""),
	)
}

func (t *teachPage) programFields() app.HTMLDiv {
	link := &t.snippet.Link
	var jdks []string
	for _, jdk := range player.JDKs {
		jdks = append(jdks, strconv.Itoa(jdk))
	}
	return div("program",
		labelled(t.Say("Java source", "Java 源代码"),
			app.Textarea().ID("source").Rows(9).Spellcheck(false).Wrap("off").On(t.typing("source", func(source string) {
				program := link.Program()
				program.Source = source
				*link = share.Of(program) // the acts and the moment were the old text's
			}))),
		labelled(t.Say("JVM flags", "JVM 参数"),
			app.Textarea().ID(flagsID).Rows(2).Spellcheck(false).On(t.typing(flagsID, func(flags string) { link.Runs[0].Flags = flags }))),
		t.choice("jdk", "JDK", jdks, jdks, strconv.Itoa(link.JDK), func(jdk string) { link.JDK, _ = strconv.Atoi(jdk) }),
	)
}

func (t *teachPage) looks() app.UI {
	s := &t.snippet
	names := []string{t.Say("Text and question", "课文与题目"), t.Say("Heap map", "堆内存图"), t.Say("Object graph", "对象图"),
		t.Say("Narration", "解说"), t.Say("Code", "代码"), t.Say("Output", "输出")}
	return app.FieldSet().Class("looks").Body(
		app.Legend().Text(t.Say("How it looks", "外观")),
		div("ticks", each(widget.Views, func(i int, view string) app.UI {
			return app.Label().Hidden(view == "text" && s.Lesson == "").Body(
				app.Input().ID("show-"+view).Type("checkbox").Checked(s.Shows(view)).On(t.on("change", view, func(app.Event) {
					s.Toggle(view)
					t.changed()
				})), app.Text(names[i]))
		})...),
		t.option("controls", t.Say("Controls", "控制按钮"), &s.Controls, widget.Controls, t.Say("Basic", "基本"), t.Say("All", "全部"), t.Say("None", "无")),
		t.option("play", t.Say("Plays by itself", "自动播放"), &s.Play, widget.Plays, t.Say("No", "否"), t.Say("Once", "一次"), t.Say("In a loop", "循环")),
		t.option("lang", t.Say("Language", "语言"), &s.Lang, widget.Langs, "English", "中文"),
		t.option("theme", t.Say("Theme", "主题"), &s.Theme, widget.Themes, t.Say("The reader's", "跟随读者"), t.Say("Light", "浅色"), t.Say("Dark", "深色")),
		t.option("start", t.Say("Starts when", "启动时机"), &s.Start, widget.Starts, t.Say("Seen", "进入视野时"), t.Say("Clicked", "点击时")),
		labelled(t.Say("Title", "标题"),
			app.Input().ID("title").Type("text").On(t.typing("title", func(title string) { s.Title = title }))),
	)
}
