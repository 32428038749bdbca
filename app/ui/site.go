package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/text"
)

// layouts are the kinds of page that are laid out like another.
var layouts = map[Kind]Kind{Course: Article, Search: Article, Practice: Lesson}

// frame puts a page's content under the site's header. The place is the fragment
// that the same page needs, in the other language, to open where this one stands.
func (p Page) frame(place string, content ...app.UI) app.UI {
	if p.Kind == Embed {
		return app.Main().Body(content...) // a widget has a header of its own
	}
	lang := p.language()
	link := func(path, label string) app.UI {
		current := strings.HasPrefix(p.Path, PathIn(lang, path))
		return app.A().Href(p.local(path)).Aria("current", flag(current, "page")).Text(label)
	}
	return div("page "+string(cmp.Or(layouts[p.Kind], p.Kind)),
		app.Header().Class("masthead").Body(
			app.Button().ID("skip-header").Type("button").Class("button skip").Text(lang.Say("Skip to the content", "跳到正文")).OnClick(skipHeader),
			app.A().Class("brand").Href(p.local("")).Text("HeapLab"),
			app.Nav().Aria("label", lang.Say("Site", "站点导航")).Body(
				link(CoursePath, lang.Say("Lessons", "课程")),
				link(PlaygroundPath, lang.Say("Playground", "实验场")),
				link(SearchPath, lang.Say("Search", "搜索")),
				link(LogsPath, lang.Say("Logs", "日志")),
				link(TeachPath, lang.Say("Teach", "教学")),
				link(DeparturesPath, lang.Say("How real is it?", "与 HotSpot 的差异")),
			),
			span("offline-ready", lang.Say("Ready offline", "可离线使用")),
			p.otherLanguage(place),
		),
		app.Main().Body(content...),
	)
}

// skipHeader is no link to a fragment, since that names a lesson's step or holds a program.
func skipHeader(app.Context, app.Event) {
	title := document().Call("querySelector", "main h1:not([hidden] *)")
	title.Set("tabIndex", -1)
	title.Call("focus")
}

func (p Page) otherLanguage(place string) app.UI {
	path, lang, name := chinesePrefix+p.Path, "zh-Hans", "中文"
	if p.language() == text.Chinese {
		path, lang, name = strings.TrimPrefix(p.Path, chinesePrefix), "en", "English"
	}
	return app.A().ID("language").Href(p.Link(path) + query() + place).Lang(lang).HrefLang(lang).Text(name)
}

// ArticleData is the content of an Article page.
type ArticleData struct {
	HTML string `json:"html"`
}

type article struct {
	app.Compo
	page Page
	html string
}

func newArticle(page Page, data ArticleData) app.Composer {
	return &article{page: page, html: data.HTML}
}

// OnMount goes to the fragment again, since the wasm has replaced the element that it named.
func (a *article) OnMount(app.Context) {
	if fragment() != "" {
		location().Call("replace", location().Get("href"))
	}
}

func (a *article) Render() app.UI { return a.page.frame("", prose(a.html)) }

// notFound speaks both languages, since the address that led to it says nothing.
type notFound struct {
	app.Compo
	page Page
}

func (n *notFound) Render() app.UI {
	return app.Main().Class("not-found prose").Body(
		app.H1().Text("There is no page at this address"),
		app.P().Body(app.A().Href(n.page.Link("")).Text("Go to HeapLab's home page")),
		app.H2().Lang("zh-Hans").Text("此地址没有页面"),
		app.P().Lang("zh-Hans").Body(app.A().Href(n.page.Link(chinesePrefix)).Text("前往 HeapLab 首页")),
	)
}
