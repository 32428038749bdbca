package pages

import (
	_ "embed"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
)

//go:embed glossary.yaml
var glossaryFile []byte

// A term is an entry of the glossary.
type term struct {
	En, Zh []string  // its names
	About  [2]string // in English and in Chinese
	Lesson string

	mention *regexp.Regexp   // in one language
	longer  []*regexp.Regexp // the terms that contain it, as "safe region" does "region"
}

func (t term) id() string { return strings.ToLower(strings.ReplaceAll(t.En[0], " ", "-")) }

func (e *edition) names(t term) (own, other []string) {
	if e.Lang == text.Chinese {
		return t.Zh, t.En
	}
	return t.En, t.Zh
}

func (e *edition) about(t term) string { return e.Say(t.About[0], t.About[1]) }

func (e *edition) readGlossary() error {
	err := yaml.Unmarshal(glossaryFile, &e.terms)
	for i, t := range e.terms {
		names, _ := e.names(t)
		pattern := regexp.QuoteMeta(strings.Join(names, "\n"))
		e.terms[i].mention = regexp.MustCompile(fmt.Sprintf(map[text.Lang]string{text.English: `(?i)\b(%s)s?\b`, text.Chinese: `%s`}[e.Lang], strings.ReplaceAll(pattern, "\n", "|")))
	}
	for i, t := range e.terms {
		for j, other := range e.terms {
			if names, _ := e.names(other); i != j && t.mention.MatchString(names[0]) {
				e.terms[i].longer = append(e.terms[i].longer, other.mention)
			}
		}
	}
	slices.SortFunc(e.terms, func(a, b term) int { return strings.Compare(a.id(), b.id()) })
	return err
}

// glossary gives each term in both languages, since people search for both.
func (e *edition) glossary(lessons []ui.LessonLink) ui.ArticleData {
	var page strings.Builder
	fmt.Fprintf(&page, `<h1>%s</h1><dl class="glossary">`, e.Say("Glossary", "术语表"))
	for _, t := range e.terms {
		own, other := e.names(t)
		fmt.Fprintf(&page, `<div id="%s"><dt>%s <span lang="%s">%s</span></dt><dd>%s`,
			t.id(), own[0], e.Say("zh-Hans", "en"), strings.TrimPrefix(other[0], own[0]), html.EscapeString(e.about(t)))
		if i := slices.IndexFunc(lessons, func(l ui.LessonLink) bool { return l.Slug == t.Lesson }); i >= 0 {
			fmt.Fprintf(&page, ` <a href="../%s">%s</a>`, lessons[i].Path, html.EscapeString(lessons[i].Title))
		}
		page.WriteString("</dd></div>")
	}
	return ui.ArticleData{HTML: page.String() + "</dl>"}
}

// plainRuns finds what may not hold a link; the text between two of its matches may.
var plainRuns = regexp.MustCompile(`(?s)<code.*?</code>|<a .*?</a>|<[^>]*>`)

// linkTerms links each term's first mention in a lesson's running text, but at most a few in one step.
func (e *edition) linkTerms(l lesson.Lesson) lesson.Lesson {
	const perStep = 3
	// Longer names go first, since they are the less familiar.
	waiting := slices.SortedStableFunc(slices.Values(e.terms), func(a, b term) int {
		x, _ := e.names(a)
		y, _ := e.names(b)
		return len(y[0]) - len(x[0])
	})
	l.Steps = slices.Clone(l.Steps)
	for i := range l.Steps {
		linked := 0
		waiting = slices.DeleteFunc(waiting, func(t term) bool {
			if linked == perStep || t.Lesson == l.Slug || !e.linkFirst(&l.Steps[i].Text, t) {
				return false
			}
			linked++
			return true
		})
	}
	return l
}

func (e *edition) linkFirst(markup *lesson.HTML, t term) bool {
	from, searched := 0, *markup
	for _, longer := range t.longer {
		searched = longer.ReplaceAllStringFunc(searched, func(name string) string { return strings.Repeat(" ", len(name)) })
	}
	for _, closed := range append(plainRuns.FindAllStringIndex(*markup, -1), []int{len(*markup), 0}) {
		if at := t.mention.FindStringIndex(searched[from:closed[0]]); at != nil {
			start, end := from+at[0], from+at[1]
			*markup = fmt.Sprintf(`%s<a class="term" href="../../%s#%s" title="%s">%s</a>%s`,
				(*markup)[:start], ui.GlossaryPath, t.id(), html.EscapeString(e.about(t)), (*markup)[start:end], (*markup)[end:])
			return true
		}
		from = closed[1]
	}
	return false
}
