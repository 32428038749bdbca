package pages

import (
	"heaplab/app/player"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
)

// addWidgets adds the pages for teachers.
func (e *edition) addWidgets(course []lesson.Lesson, demo player.Program) error {
	embed := ui.EmbedData{Demo: demo}
	for _, l := range course {
		embed.Lessons = append(embed.Lessons, l.Slug)
	}
	return e.add(ui.Embed, ui.EmbedPath, e.Say("Widget", "小部件"),
		e.Say("A live figure of the Java heap, for embedding in a course page.", "可嵌入课程页面的 Java 堆动态图。"), embed)
}
