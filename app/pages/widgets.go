package pages

import (
	"errors"

	"heaplab/app/player"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
)

// addWidgets adds the pages for teachers.
func (e *edition) addWidgets(course []lesson.Lesson, demo player.Program) error {
	embed, teach := ui.EmbedData{Demo: demo}, ui.TeachData{Demo: demo}
	for _, l := range course {
		contents := ui.Contents{ID: l.Slug, Title: l.Title}
		for _, step := range l.Steps {
			contents.Steps = append(contents.Steps, ui.Contents{ID: step.ID, Title: step.Title})
		}
		embed.Lessons, teach.Lessons = append(embed.Lessons, l.Slug), append(teach.Lessons, contents)
	}
	return errors.Join(
		e.add(ui.Embed, ui.EmbedPath, e.Say("Widget", "小部件"),
			e.Say("A live figure of the Java heap, for embedding in a course page.", "可嵌入课程页面的 Java 堆动态图。"), embed),
		e.add(ui.Teach, ui.TeachPath, e.Say("Teach", "教学"),
			e.Say("Put a lesson or your own Java program into a course page, or onto a slide.", "把课程或自己的 Java 程序放进课程页面或幻灯片。"), teach),
	)
}
