package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/sim/event"
)

// HomeData is the content of the home page.
type HomeData struct {
	Demo    player.Program `json:"demo"`
	Lessons []LessonLink   `json:"lessons"`
}

type home struct {
	app.Compo
	*bench
	course syllabus
	kept   string // what the last export or import came to
}

func newHome(page Page, data HomeData) app.Composer {
	h := &home{bench: newBench(page), course: newSyllabus(page, data.Lessons)}
	h.Loop = true
	h.open(data.Demo)
	for h.CanGoOn() && !slices.ContainsFunc(h.Scene().Events, isCopy) {
		h.Step()
		h.Settle()
	}
	return h
}

// isCopy finds the moment to open on: the first in which an object travels.
func isCopy(e event.Event) bool {
	_, copied := e.(event.Copied)
	return copied
}

func (h *home) OnMount(ctx app.Context) {
	h.listen(app.Window(), "pageshow", func(app.Event) { h.dispatch(h.readProgress) }) // also when Back brings the page out of a cache
	h.mount(ctx, func() {
		h.readProgress()
		if !media("(prefers-reduced-motion: reduce)").Get("matches").Bool() {
			h.Play()
		}
	})
}

func (h *home) readProgress() { h.course.read(h.ctx) }

func (h *home) Render() app.UI {
	return h.render(func() app.UI { return h.page.frame("", h.hero(), h.whole(), h.about()) })
}

func (h *home) hero() app.UI {
	return div("hero",
		app.H1().Text(h.Say("Watch the JVM collect garbage", "亲眼看 JVM 回收垃圾")),
		para(h.Say("Real Java on a simulated heap. See every object move, read why, and step back to any moment.",
			"在模拟的堆上运行真正的 Java。看每个对象如何移动、为什么移动，还能退回任意时刻。")),
		div("row",
			when(len(h.course.lessons) > 0, h.course.beginLink),
			linkButton("paste", h.page.playgroundLink(blank), h.Say("Paste your own Java", "粘贴自己的 Java")),
		),
	)
}

func (h *home) about() app.UI {
	point := func(words string) app.UI { return app.Li().Text(words) }
	const shown = 3
	next := max(0, min(course.ToContinue(h.course.progress), len(h.course.lessons)-shown))
	return div("about",
		app.H2().ID("lessons").Text(h.Say("Lessons", "课程")),
		h.course.list(next, min(next+shown, len(h.course.lessons))),
		linkButton("to-course", h.page.local(CoursePath), h.Say("All {1} lessons", "全部{1}课", len(h.course.lessons))),
		h.keeping(),
		app.H2().Text(h.Say("What this is", "这是什么")),
		app.Ul().Body(
			point(h.Say("Nothing is scripted: every picture, figure and log line comes from running the program.",
				"没有预先编排的动画：每幅图、每个数字、每行日志都来自程序的实际运行。")),
			point(h.Say("It models HotSpot's Serial, Parallel, ParNew, CMS and G1 collectors with the flags and logs of JDK 7, 8 and 21.",
				"它模拟 HotSpot 的 Serial、Parallel、ParNew、CMS 和 G1 收集器，参数和日志遵循 JDK 7、8、21。")),
			point(h.Say("It runs in your browser, also offline, and sends nothing anywhere.", "它完全在浏览器中运行，可以离线使用，不上传任何内容。")),
			app.Li().Body(
				app.Text(h.Say("It is a model, and its times are virtual. ", "它终究是模型，时间也是虚拟的。")),
				app.A().Href(h.page.local(DeparturesPath)).Text(h.Say("See where it departs from HotSpot.", "查看与 HotSpot 的已知差异。")),
			),
			app.Li().Body(
				app.Text(h.Say("It is built with open-source software. ", "它使用了一些开源软件。")),
				app.A().ID("licences").Href(h.page.Link(LicencesPath)).Text(h.Say("Read the licences.", "查看它们的许可证。")),
			),
		),
	)
}
