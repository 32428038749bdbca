// Package ui holds the go-app components of HeapLab's pages.
//
// A page is rendered twice from the same Page value: by the site generator,
// so that it can be read at once, and by the wasm, which finds the value as
// JSON inside the page. The wasm therefore holds no content of its own, and
// links between pages are ordinary links.
//
// Each page is one component around the same workbench, a bench. State lives in
// packages player and course; this package turns it into markup, and events into
// calls on it.
package ui

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/text"
)

// Kind selects the root component of a page.
type Kind string

// The kinds of page.
const (
	Home       Kind = "home"
	Playground Kind = "playground"
	Lesson     Kind = "lesson"
	Article    Kind = "article"
	Embed      Kind = "embed"
	Teach      Kind = "teach"
	Logs       Kind = "logs"
	Course     Kind = "course"
	Practice   Kind = "practice"
	Search     Kind = "search"
	NotFound   Kind = "not-found"
)

// Page is everything needed to render one address of the site.
type Page struct {
	Kind Kind `json:"kind"`
	// Path is the address below the site's root: "", "zh/playground/", "404.html".
	Path string `json:"path"`
	// Lang is "en" or "zh".
	Lang        string `json:"lang"`
	Title       string `json:"title"`
	Description string `json:"description"`
	// Data is the content, in a form that depends on Kind.
	Data json.RawMessage `json:"data,omitempty"`
}

// Link returns the address of a path below the site's root, relative to this
// page, so that the site works wherever it is hosted.
func (p Page) Link(path string) string {
	if link := strings.Repeat("../", strings.Count(p.Path, "/")) + path; link != "" {
		return link
	}
	return "./"
}

// PathIn returns where a page, given by its English path, is in a language.
func PathIn(lang text.Lang, path string) string {
	if lang == text.Chinese {
		return chinesePrefix + path
	}
	return path
}

const chinesePrefix = "zh/"

// The pages that other pages link to, by their English paths.
const (
	PlaygroundPath = "playground/"
	DeparturesPath = "departures/"
	CoursePath     = "lessons/"
	PracticePath   = "practice/"
	GlossaryPath   = "glossary/"
	FlagsPath      = "flags/"
	SearchPath     = "search/"
)

// LicencesPath is a text file: the notices of the software that the site contains.
const LicencesPath = "licences.txt"

func (p Page) language() text.Lang { return text.Lang(p.Lang) }

// local links to a page in this page's language.
func (p Page) local(path string) string { return p.Link(PathIn(p.language(), path)) }

// Root returns the component that fills the page.
func Root(p Page) (app.Composer, error) {
	switch p.Kind {
	case Home:
		return withData(p, newHome)
	case Playground:
		return withData(p, newPlayground)
	case Lesson:
		return withData(p, newLesson)
	case Article:
		return withData(p, newArticle)
	case Embed:
		return withData(p, newWidget)
	case Logs:
		return withData(p, newLogs)
	case Teach:
		return withData(p, newTeach)
	case Course:
		return withData(p, newCourseMap)
	case Practice:
		return newPractice(p)
	case Search:
		return withData(p, newSearch)
	case NotFound:
		return &notFound{page: p}, nil
	}
	return nil, fmt.Errorf("unknown kind of page %q", p.Kind)
}

func withData[Data any](p Page, build func(Page, Data) app.Composer) (app.Composer, error) {
	var data Data
	if err := json.Unmarshal(p.Data, &data); err != nil {
		return nil, fmt.Errorf("reading the data of page %q: %w", p.Path, err)
	}
	return build(p, data), nil
}
