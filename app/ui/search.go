package ui

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/lookup"
)

const queryID = "query"

// A searchPage keeps its query in the address's fragment, so that Back returns to the results.
type searchPage struct {
	app.Compo
	page  Page
	index []lookup.Entry
	query string
}

func newSearch(page Page, index []lookup.Entry) app.Composer {
	return &searchPage{page: page, index: index}
}

func (s *searchPage) OnMount(app.Context) {
	s.query = fragment()
	setValue(queryID, s.query)
	focus(queryID)
}

func (s *searchPage) typed(_ app.Context, e app.Event) {
	s.query = valueOf(e)
	replaceAddress("#" + url.PathEscape(s.query))
}

func (s *searchPage) Render() app.UI {
	const shown = 40
	lang, matches := s.page.language(), lookup.Find(s.index, s.query)
	count := lang.Say("Found: {1}", "找到{1}条", len(matches))
	if len(matches) == 0 {
		count = flag(s.query != "", lang.Say("Nothing has all of those words. Try fewer, or a part of one.", "没有同时包含这些词的内容。试试少用几个词，或者只输入词的一部分。"))
	}
	return s.page.frame("#"+url.PathEscape(s.query), div("prose search",
		app.H1().Body(app.Label().For(queryID).Text(lang.Say("Search", "搜索"))),
		app.Input().ID(queryID).Type("search").Placeholder(lang.Say("A term, a flag or a question: TLAB, SurvivorRatio, promotion", "术语、参数或问题：TLAB、SurvivorRatio、晋升")).OnInput(s.typed),
		s.page.referenceLinks(),
		aside(count).ID("found").Role("status"),
		app.Ol().ID("matches").Body(each(matches[:min(len(matches), shown)], func(_ int, m lookup.Match) app.UI {
			path, place, _ := strings.Cut(m.Path, "#")
			return app.Li().Body(
				app.A().Href(s.page.local(path)+flag(place != "", "#"+place)).Body(plain(m.Title)...), app.Text(" "), span("aside", m.In),
				app.P().Body(span("", m.Before), app.Mark().Body(plain(m.Found)...), span("", m.After)))
		})...),
	))
}

func (p Page) referenceLinks() app.UI {
	lang := p.language()
	return div("row",
		linkButton("to-glossary", p.local(GlossaryPath), lang.Say("Glossary", "术语表")),
		linkButton("to-flags", p.local(FlagsPath), lang.Say("JVM flags", "JVM 参数")),
	)
}
