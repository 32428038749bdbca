package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/text"
)

func div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

func span(class, words string) app.HTMLSpan { return app.Span().Class(class).Body(plain(words)...) }

func para(words string) app.HTMLP { return app.P().Body(plain(words)...) }

// aside is a paragraph in small print.
func aside(words string) app.HTMLP { return para(words).Class("aside") }

// linkButton is a link that looks like a button.
func linkButton(id, address, label string) app.HTMLA {
	return app.A().ID(id).Class("button").Href(address).Text(label)
}

// labelled puts a label above a field or a menu.
func labelled(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("field").Body(span("", label), control)
}

// codeInput is a field for one line of what a machine will read, which the browser must not correct.
func codeInput(id, label, placeholder string) app.HTMLInput {
	return app.Input().ID(id).Type("text").Spellcheck(false).Attr("autocomplete", "off").Attr("autocapitalize", "off").
		Aria("label", label).Placeholder(placeholder)
}

// definition is an entry of a Dl.
func definition(term app.UI, meaning ...app.UI) app.UI {
	return div("", app.Dt().Body(term), app.Dd().Body(meaning...))
}

func headRow(heads []string) app.UI {
	return app.Tr().Body(each(heads, func(_ int, head string) app.UI { return app.Th().Scope("col").Text(head) })...)
}

// row is a table's row that has a heading of its own.
func row(heading app.UI, cells ...app.UI) app.HTMLTr {
	return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Body(heading)}, cells...)...)
}

func cell(words string) app.HTMLTd { return app.Td().Text(words) }

func table(class string, heads []string, rows []app.UI) app.HTMLTable {
	return app.Table().Class(class).Body(app.THead().Body(headRow(heads)), app.TBody().Body(rows...))
}

// plain shows words as text, such that no line ends in a flag's dash.
func plain(words string) (nodes []app.UI) {
	for piece, isFlag := range text.SplitAtFlags(words) {
		if isFlag {
			nodes = append(nodes, app.Span().Class("unbroken").Text(piece))
		} else {
			nodes = append(nodes, app.Text(piece))
		}
	}
	return nodes
}

// rich shows styled text, always as text.
func rich(words text.Rich) app.UI {
	var nodes []app.UI
	for _, s := range words {
		switch s.Style {
		case text.StrongStyle:
			nodes = append(nodes, app.Strong().Text(s.Text))
		case text.CodeStyle:
			nodes = append(nodes, app.Code().Body(plain(s.Text)...))
		default:
			nodes = append(nodes, plain(s.Text)...)
		}
	}
	return app.Span().Body(nodes...)
}

// prose shows HTML that the site generator made from Markdown. Nothing a learner typed goes through it.
func prose(html string) app.UI { return raw(`<div class="prose">` + html + `</div>`) }

// raw is plain for one element of the generator's HTML.
func raw(html string) app.UI {
	var kept strings.Builder
	for html != "" {
		end := strings.IndexByte(html, '>') + 1
		tag := html[:end]
		words, _, _ := strings.Cut(html[end:], "<")
		html = html[end+len(words):]
		kept.WriteString(tag)
		for piece, isFlag := range text.SplitAtFlags(words) {
			kept.WriteString(flag(isFlag, `<span class="unbroken">`) + piece + flag(isFlag, "</span>"))
		}
	}
	return app.Raw(kept.String())
}

func each[T any](list []T, render func(int, T) app.UI) []app.UI {
	nodes := make([]app.UI, len(list))
	for i, item := range list {
		nodes[i] = render(i, item)
	}
	return nodes
}

// when renders a node on a condition, and otherwise keeps its place. go-app matches
// children by position, so a node that came and went would remount all that follow it.
func when(condition bool, render func() app.UI) app.UI {
	if condition {
		return render()
	}
	return app.Text("")
}

// flag returns a word if a condition holds, for a class or an attribute.
func flag(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}
