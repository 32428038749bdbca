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
	lessons  []LessonLink
	progress []progress // in each lesson
	kept     string     // what the last export or import came to
}

func newHome(page Page, data HomeData) app.Composer {
	h := &home{bench: newBench(page), lessons: data.Lessons, progress: make([]progress, len(data.Lessons))}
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

func (h *home) readProgress() {
	for i, lesson := range h.lessons {
		saved, err := course.Load(h.page.storage(h.ctx), lesson.Slug)
		h.progress[i] = progressIn(lesson, saved, err)
	}
}

// beginLink leads to where the learner left off. A lesson opens at its saved step by itself.
func (h *home) beginLink() app.UI {
	label := h.Say("Start the course", "开始学习")
	if slices.ContainsFunc(h.progress, func(p progress) bool { return p.begun }) {
		label = h.Say("Continue the course", "继续学习")
	}
	next := h.lessons[lessonToContinue(h.progress)]
	return app.A().ID("begin").Class("button primary").Href(h.page.local(next.Path)).Title(next.Title).Text(label)
}

func (h *home) lessonItem(i int, lesson LessonLink) app.UI {
	p, state := h.progress[i], h.Say("{1} steps · about {2} minutes", "共{1}步 · 约{2}分钟", lesson.Steps, lesson.Minutes)
	switch {
	case p.err != nil:
		state = h.Say("Your saved answers cannot be read: open it to see why", "已保存的答案无法读取，打开课程查看原因")
	case p.done():
		state = h.Say("Done: all exercises answered", "已完成全部练习")
	case p.begun:
		state = h.Say("{1} of {2} answered · continue", "已答{1}题，共{2}题 · 继续", p.answered, p.asks)
	}
	return app.Li().Class(flag(p.done(), "done")).Body(app.A().Href(h.page.local(lesson.Path)).Body(
		app.Strong().Text(lesson.Title),
		span("", lesson.Summary),
		span("aside", state),
		when(p.begun && p.asks > 0, func() app.UI { return app.Progress().Max(p.asks).Attr("value", p.answered).Aria("hidden", true) }),
	))
}

func (h *home) Render() app.UI {
	return h.render(func() app.UI { return h.page.frame("", h.hero(), h.whole(), h.about()) })
}

func (h *home) hero() app.UI {
	return div("hero",
		app.H1().Text(h.Say("Watch the JVM collect garbage", "亲眼看 JVM 回收垃圾")),
		app.P().Text(h.Say("Real Java on a simulated heap. See every object move, read why, and step back to any moment.",
			"在模拟的堆上运行真正的 Java。看每个对象如何移动、为什么移动，还能退回任意时刻。")),
		div("row",
			when(len(h.lessons) > 0, h.beginLink),
			app.A().ID("paste").Class("button").Href(h.page.playgroundLink(blank)).Text(h.Say("Paste your own Java", "粘贴自己的 Java")),
		),
	)
}

func (h *home) about() app.UI {
	point := func(words string) app.UI { return app.Li().Text(words) }
	return div("about",
		app.H2().ID("lessons").Text(h.Say("Lessons", "课程")),
		app.Ol().Class("lessons").Body(each(h.lessons, h.lessonItem)...),
		h.keeping(),
		app.H2().Text(h.Say("What this is", "这是什么")),
		app.Ul().Body(
			point(h.Say("Nothing is scripted: every picture, figure and log line comes from running the program.",
				"没有预先编排的动画：每幅图、每个数字、每行日志都来自程序的实际运行。")),
			point(h.Say("It models HotSpot's Serial, ParNew and CMS collectors with the flags and logs of JDK 7, 8 and 21. Parallel and G1 are not here yet.",
				"它模拟 HotSpot 的 Serial、ParNew 和 CMS 收集器，参数和日志遵循 JDK 7、8、21；暂不支持 Parallel 和 G1。")),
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
