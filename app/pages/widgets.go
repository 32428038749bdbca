package pages

import (
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
)

// addWidgets adds the pages for teachers. A lesson that lacks this edition's language is offered in its own.
func (e *edition) addWidgets(course []lesson.Lesson, demo player.Program) error {
	embed := ui.EmbedData{Demo: demo, Lessons: map[string]string{}, Root: ui.Page{Path: ui.PathIn(e.Lang, ui.EmbedPath)}.Link("")}
	for _, l := range course {
		if _, listed := embed.Lessons[l.Slug]; !listed || l.Lang == string(e.Lang) {
			embed.Lessons[l.Slug] = ui.PathIn(text.Lang(l.Lang), "lessons/"+l.Slug+"/")
		}
	}
	return e.add(ui.Embed, ui.EmbedPath, e.Say("Widget", "小部件"),
		e.Say("A live figure of the Java heap, for embedding in a course page.", "可嵌入课程页面的 Java 堆动态图。"), embed)
}
