// Package pages lists the pages of the site, with their content.
//
// Only what builds a site imports it, so whatever it takes to load a lesson
// (Markdown, YAML, the lesson itself) stays out of the wasm.
package pages

import (
	"embed"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons"
	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
)

//go:embed departures.*.md
var articles embed.FS

// All returns every page, in both languages.
func All() ([]ui.Page, error) {
	course, err := load.All(lessons.Files)
	if err != nil {
		return nil, err
	}
	return Of(course)
}

// Of returns every page of a site that teaches the given lessons.
func Of(course []lesson.Lesson) ([]ui.Page, error) {
	var all []ui.Page
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		site := edition{Lang: lang}
		if err := site.fill(BestFor(lang, course)); err != nil {
			return nil, err
		}
		all = append(all, site.pages...)
	}
	return append(all, ui.Page{Kind: ui.NotFound, Path: "404.html", Lang: string(text.English),
		Title: "Page not found · HeapLab", Description: "There is no page at this address. 此地址没有页面。"}), nil
}

// BestFor returns each lesson once: in lang, or else in the one language that it is written in.
// Both editions then have the same pages, and no link between them is dead.
func BestFor(lang text.Lang, course []lesson.Lesson) []lesson.Lesson {
	return slices.DeleteFunc(slices.Clone(course), func(l lesson.Lesson) bool {
		return l.Lang != string(lang) && slices.ContainsFunc(course, func(other lesson.Lesson) bool {
			return other.Slug == l.Slug && other.Lang == string(lang)
		})
	})
}

// An edition is the site in one language.
type edition struct {
	text.Lang
	pages []ui.Page
	terms []term
}

func (e *edition) addLessons(course []lesson.Lesson) ([]ui.LessonLink, error) {
	var links []ui.LessonLink
	for _, l := range course {
		link := ui.LessonLink{Slug: l.Slug, Path: "lessons/" + l.Slug + "/", Title: l.Title, Summary: l.Summary, Chapter: l.Chapter, Steps: len(l.Steps), Minutes: l.Minutes}
		for _, step := range l.Steps {
			if step.Exercise != nil {
				if link.Exercises = append(link.Exercises, step.ID); step.Exercise.Kind != lesson.Challenge {
					link.Questions = append(link.Questions, step.ID)
				}
			}
		}
		links = append(links, link)
	}
	for i, l := range course {
		data := ui.LessonData{Lesson: e.linkTerms(l)}
		if i+1 < len(links) {
			data.Next = &links[i+1]
		}
		if err := e.add(ui.Lesson, links[i].Path, l.Title, l.Summary, data); err != nil {
			return nil, err
		}
	}
	return links, nil
}

func (e *edition) fill(course []lesson.Lesson) error {
	if err := e.readGlossary(); err != nil {
		return err
	}
	links, err := e.addLessons(course)
	if err != nil {
		return err
	}
	entries, err := examples(e.Lang)
	if err != nil {
		return err
	}
	departures, err := e.article("departures")
	if err != nil {
		return err
	}
	return errors.Join(
		e.add(ui.Home, "", e.Say("Watch the JVM collect garbage", "亲眼看 JVM 回收垃圾"),
			e.Say("Run real Java on a simulated heap and watch the garbage collector work.", "在模拟的堆上运行真正的 Java 程序，观察垃圾收集器如何工作。"),
			ui.HomeData{Demo: entries[0].Program, Lessons: links}),
		e.add(ui.Playground, ui.PlaygroundPath, e.Say("Playground", "实验场"),
			e.Say("Paste a Java program, choose JVM flags and step through its collections.", "粘贴 Java 程序，选择 JVM 参数，逐步观察每一次垃圾收集。"),
			ui.PlaygroundData{Examples: entries}),
		e.add(ui.Article, ui.DeparturesPath, e.Say("Departures from HotSpot", "与 HotSpot 的差异"),
			e.Say("Every known way in which HeapLab's model differs from a real JVM.", "HeapLab 的模型与真实 JVM 的全部已知差异。"),
			departures),
		e.add(ui.Course, ui.CoursePath, e.Say("The course", "课程地图"),
			e.Say("Every lesson, your progress, and the questions to review.", "全部课程、学习进度和待复习的错题。"), links),
		e.add(ui.Practice, ui.PracticePath, e.Say("Practice problems", "随机练习"),
			e.Say("Problems with fresh sizes and flags, marked by the simulator.", "大小和参数随机生成、由模拟器判分的练习题。"), nil),
		e.addReference(course, links),
		e.addLogs(links),
		e.addWidgets(course, entries[0].Program),
	)
}

func (e *edition) add(kind ui.Kind, path, title, description string, content any) error {
	data, err := json.Marshal(content)
	e.pages = append(e.pages, ui.Page{Kind: kind, Path: ui.PathIn(e.Lang, path), Lang: string(e.Lang),
		Title: title + " · HeapLab", Description: description, Data: data})
	return err
}

func (e *edition) article(name string) (ui.ArticleData, error) {
	markdown, err := articles.ReadFile(name + "." + string(e.Lang) + ".md")
	if err != nil {
		return ui.ArticleData{}, err
	}
	var html strings.Builder
	err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(markdown, &html)
	return ui.ArticleData{HTML: html.String()}, err
}
