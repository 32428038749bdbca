package pages

import (
	_ "embed"
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"heaplab/app/lookup"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
	"heaplab/sim/flags"
)

// flagsInChinese has the meaning of each flag in the simulator's table.
//
//go:embed flags.zh.yaml
var flagsInChinese []byte

// addReference adds the glossary, the flags, and the search over those and the lessons.
func (e *edition) addReference(course []lesson.Lesson, links []ui.LessonLink) error {
	var chinese map[string]string
	err := yaml.Unmarshal(flagsInChinese, &chinese)
	meaning := func(f flags.Flag) string { return e.Say(f.About, chinese[f.Name]) }

	var index []lookup.Entry
	for _, t := range e.terms {
		own, other := e.names(t)
		index = append(index, lookup.Entry{
			Path: ui.GlossaryPath + "#" + t.id(), Title: own[0], Also: strings.Join(own[1:], " ") + " " + strings.Join(other, " "), In: e.Say("Glossary", "术语表"), Text: e.about(t),
		})
	}
	for _, f := range flags.Reference() {
		index = append(index, lookup.Entry{Path: ui.FlagsPath + "#" + f.Name, Title: f.Spelling(), In: e.Say("Flags", "参数"), Text: strings.ReplaceAll(meaning(f), "`", "")})
	}
	for i, l := range course {
		index = append(index, lookup.Entry{Path: links[i].Path, Title: l.Title, Also: l.Slug, In: e.Say("Lesson", "课程"), Text: l.Summary})
		for _, step := range l.Steps {
			index = append(index, lookup.Entry{Path: links[i].Path + "#" + step.ID, Title: step.Title, In: l.Title, Text: wordsOf(step)})
		}
	}
	return errors.Join(err,
		e.add(ui.Article, ui.GlossaryPath, e.Say("Glossary", "术语表"),
			e.Say("The terms of JVM memory and garbage collection, in English and Chinese.", "JVM 内存与垃圾收集术语的中英文对照和解释。"), e.glossary(links)),
		e.add(ui.Article, ui.FlagsPath, e.Say("JVM flags", "JVM 参数"),
			e.Say("Every -XX flag that the simulator acts on.", "模拟器支持的全部 -XX 参数。"), e.flagTable(meaning)),
		e.add(ui.Search, ui.SearchPath, e.Say("Search", "搜索"),
			e.Say("Search the lessons, the glossary and the flags.", "搜索课程、术语表和 JVM 参数。"), index),
	)
}

var (
	tag      = regexp.MustCompile(`<[^>]*>`)
	codeSpan = regexp.MustCompile("`([^`]*)`")
)

func wordsOf(step lesson.Step) string {
	markup := step.Text
	if step.Exercise != nil {
		markup += " " + step.Exercise.Question + " " + step.Exercise.Explanation
	}
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(markup, ""))), " ")
}

func (e *edition) flagTable(meaning func(flags.Flag) string) ui.ArticleData {
	var page strings.Builder
	fmt.Fprintf(&page, `<h1>%s</h1><p>%s</p><dl class="glossary">`, e.Say("JVM flags", "JVM 参数"), e.Say(
		"These take effect in the simulator. Any other real flag is accepted with a notice, and one that the JDK refuses gets the JDK's own message.",
		"下列参数在模拟器中都会生效。其他真实存在的参数会被接受并给出提示；JDK 不接受的参数会得到与 JDK 相同的报错。"))
	for _, f := range flags.Reference() {
		facts := "JDK " + strings.Join(f.Releases(), ", ")
		if f.Default != "" && !f.SelectsCollector() {
			facts += e.Say(" · default {1}", " · 默认{1}", f.Default)
		}
		fmt.Fprintf(&page, `<div id="%s"><dt><code>%s</code> <span>%s</span></dt><dd>%s</dd></div>`,
			f.Name, f.Spelling(), facts, codeSpan.ReplaceAllString(html.EscapeString(meaning(f)), "<code>$1</code>"))
	}
	return ui.ArticleData{HTML: page.String() + "</dl>"}
}
