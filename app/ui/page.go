// Package ui holds the go-app components of HeapLab's pages.
//
// A page is rendered twice from the same Page value: by the site generator,
// so that it can be read at once, and by the wasm, which finds the value as
// JSON inside the page. The wasm therefore holds no content of its own, and
// links between pages are ordinary links.
package ui

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Kind selects the root component of a page.
type Kind string

// The kinds of page.
const (
	Home       Kind = "home"
	Playground Kind = "playground"
	Lesson     Kind = "lesson"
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

// Root returns the component that fills the page.
func Root(p Page) (app.Composer, error) {
	switch p.Kind {
	case Home, Playground, Lesson, NotFound:
		return &outline{page: p}, nil
	}
	return nil, fmt.Errorf("unknown kind of page %q", p.Kind)
}

// outline shows a page's title and description.
type outline struct {
	app.Compo
	page Page
}

// Render implements app.Composer.
func (o *outline) Render() app.UI {
	return app.Main().Body(
		app.H1().Text(o.page.Title),
		app.P().Text(o.page.Description),
		app.A().Href(o.page.Link("")).Text("HeapLab"),
	)
}
