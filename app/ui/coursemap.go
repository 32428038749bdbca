package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/course"
)

// courseMap is every lesson by chapter, with the learner's progress and what there is to review.
type courseMap struct {
	app.Compo
	syllabus
}

func newCourseMap(page Page, lessons []LessonLink) app.Composer {
	return &courseMap{syllabus: newSyllabus(page, lessons)}
}

func (c *courseMap) OnMount(ctx app.Context) {
	c.read(ctx)
	app.Window().Call("addEventListener", "pageshow", app.FuncOf(func(app.Value, []app.Value) any {
		ctx.Dispatch(c.read) // Back may bring the page out of a cache
		return nil
	}))
}

func (c *courseMap) Render() app.UI {
	lang, done := c.page.language(), 0
	var chapters []app.UI
	for first, end := 0, 0; first < len(c.lessons); first = end {
		for end < len(c.lessons) && c.lessons[end].Chapter == c.lessons[first].Chapter {
			if end++; c.progress[end-1].Done() {
				done++
			}
		}
		title := c.lessons[first].Chapter
		chapters = append(chapters, app.Section().Body(when(title != "", func() app.UI { return app.H2().Text(title) }), c.list(first, end)))
	}
	return c.page.frame("", div("course-map",
		app.H1().Text(lang.Say("The course", "课程地图")),
		aside(lang.Say("{1} of {2} lessons done. Each stands by itself, and takes about ten minutes.",
			"已完成{1}课，共{2}课。每一课都可以单独学习，大约需要十分钟。", done, len(c.lessons))).ID("course-progress"),
		div("row",
			when(len(c.lessons) > 0, c.beginLink),
			linkButton("to-practice", c.page.local(PracticePath)+flag(!app.IsServer, freshSet()), lang.Say("Practice problems", "随机练习")),
			c.page.referenceLinks()),
		c.review(),
		div("chapters", chapters...),
	))
}

func (c *courseMap) review() app.UI {
	lang := c.page.language()
	return when(slices.ContainsFunc(c.progress, func(p course.Progress) bool { return p.Missed > 0 }), func() app.UI {
		return app.Section().ID("review").Body(
			app.H2().Text(lang.Say("Review what you missed", "复习错题")),
			aside(lang.Say("A question comes back until you get it right at the first try.", "错题会一直出现，直到你一次答对为止。")),
			div("row", each(c.lessons, func(i int, lesson LessonLink) app.UI {
				return when(c.progress[i].Missed > 0, func() app.UI {
					return linkButton("review-"+lesson.Slug, c.page.local(lesson.Path)+reviewQuery, lang.Say("{1} ({2})", "{1}（{2}）", lesson.Title, c.progress[i].Missed))
				})
			})...))
	})
}
