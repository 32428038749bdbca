package ui

import (
	"reflect"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/backup"
	"heaplab/app/course"
)

// store writes the answers that have changed since the browser last took them.
func (l *lessonPage) store() {
	work := l.course.Save()
	if l.drill == practising || l.unreadable != nil || reflect.DeepEqual(work, l.offered) {
		return
	}
	l.offered = work
	var err error
	if storage, slug := l.page.storage(l.ctx), l.course.Lesson.Slug; l.drill == reviewing {
		err = course.StoreReview(storage, slug, work)
	} else {
		err = course.Store(storage, slug, l.saved, work)
	}
	if err == nil {
		l.saved = work
	} else if course.IsUnreadable(err) {
		l.unreadable = err
	}
	if err != nil || l.unsaved {
		l.unsaved = err != nil && l.unreadable == nil
		l.ctx.Update()
	}
}

// restore takes up the stored answers, and reports whether those of the open step are others than before.
func (l *lessonPage) restore() (changed bool) {
	var saved course.Saved
	before, id := l.course.Save(), l.course.Step().ID
	if saved, l.unreadable = course.Load(l.page.storage(l.ctx), l.course.Lesson.Slug); l.unreadable == nil {
		l.course = course.New(l.course.Lesson)
		l.course.Restore(saved)
	}
	l.saved = l.course.Save()
	l.offered = l.saved
	return !l.saved.SameAt(id, before)
}

// followOtherTabs keeps this tab's answers from going stale, unless it has some that only it holds.
func (l *lessonPage) followOtherTabs() {
	if l.store(); l.drill != noDrill || l.unsaved || l.unreadable != nil {
		return
	}
	if stored, err := course.Load(l.page.storage(l.ctx), l.course.Lesson.Slug); err == nil && stored.SameWork(l.saved) {
		return
	}
	index := l.course.Index()
	changed := l.restore()
	l.course.Go(index)
	if l.offered = l.course.Save(); changed {
		l.openStep()
	}
}

const importID = "import-file"

// keeping is the home page's export and import.
func (h *home) keeping() app.UI {
	return app.Section().Class("keeping").Body(
		app.H2().ID("progress").Text(h.Say("Your progress", "学习进度")),
		app.P().Class("aside").Text(h.Say("Answers and programs are kept in this browser only. A file takes them to another.",
			"答案和程序只保存在这个浏览器中。可以用文件把它们带到别处。")),
		div("row",
			h.button(button{id: "export", label: h.Say("Export to a file", "导出到文件"), do: func() {
				content, tally := backup.Export(h.page.storage(h.ctx))
				saveFile("heaplab-progress.json", string(content))
				h.kept = tally.Exported(h.Lang)
			}}),
			h.button(button{id: "import", label: h.Say("Import a file", "从文件导入"), do: func() { app.Window().GetElementByID(importID).Call("click") }}),
			app.Input().ID(importID).Type("file").Hidden(true).On(h.on("change", importID, h.readFile)),
		),
		app.P().ID("kept").Role("status").Text(h.kept),
	)
}

func (h *home) readFile(e app.Event) {
	input := e.Get("target")
	file := input.Get("files").Index(0)
	if input.Set("value", ""); !file.Truthy() { // emptied, so that the same file can be chosen again
		return
	}
	if h.kept = ""; file.Get("size").Int() > backup.MaxBytes {
		h.kept = backup.Explain(h.Lang, backup.ErrTooLarge)
		return
	}
	reader := app.Window().Get("FileReader").New()
	h.listen(reader, "loadend", func(app.Event) { h.dispatch(func() { h.merge(reader.Get("result").String()) }) })
	reader.Call("readAsText", file)
}

func (h *home) merge(content string) {
	tally, err := backup.Import(h.page.storage(h.ctx), []byte(content), time.Now().UnixMilli())
	if h.kept = tally.Imported(h.Lang); err != nil {
		h.kept = backup.Explain(h.Lang, err)
	}
	h.readProgress()
}
