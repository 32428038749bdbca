package ui

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/paint"
	"heaplab/app/picture"
)

var posterSize = picture.Size{W: 660, H: 340}

// A poster is a widget before its wasm has started. widget.js puts a lesson's picture in place of the demo's.
type poster struct {
	app.Compo
	*bench
}

func (p *poster) Render() app.UI {
	return div("widget poster",
		app.Header().Class("widget-head").Body(app.H1().Text("HeapLab"), p.page.exit(p.page.local(""))),
		app.Raw(p.poster()),
		app.A().ID("wake").Class("button primary").Href("#").Body(playIcon.render(), span("label", p.Say("Start", "开始"))),
	)
}

func (b *bench) poster() string { return paint.SVG(b.drawing(0).Draw(posterSize)) }

// Posters returns the picture that each step of a lesson's page opens on, by the path of its file.
// Other pages have none.
func Posters(page Page) map[string][]byte {
	var data LessonData
	if page.Kind != Lesson || json.Unmarshal(page.Data, &data) != nil {
		return nil
	}
	l, posters := newLesson(page, data).(*lessonPage), map[string][]byte{}
	defer l.Close()
	for _, step := range data.Steps {
		l.goTo(step.ID)
		posters[page.Path+"posters/"+step.ID+".svg"] = []byte(l.poster())
	}
	return posters
}
