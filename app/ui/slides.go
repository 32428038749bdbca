package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/lessons/lesson"
)

// slide returns the present moment as an SVG file, in the page's colours, or "" without a run.
// A graph is kept as the reader has arranged it.
func (b *bench) slide() string {
	if b.Scene() == nil {
		return ""
	}
	var panels []paint.Panel
	for run := range b.Scenes() {
		panel := paint.Panel{Picture: b.shown(run)}
		if b.view != lesson.ObjectGraph {
			panel.Picture = b.drawing(run).Draw(picture.Size{W: max(480, 960/float64(len(b.Scenes()))), H: 380})
		}
		panel.Title = flag(len(b.Scenes()) > 1, b.runName(run))
		panels = append(panels, panel)
	}
	style := app.Window().Call("getComputedStyle", document().Get("body"))
	return paint.Slide(panels, b.Program().FileName(), func(name string) string {
		return style.Call("getPropertyValue", "--picture-"+name).String()
	})
}

// slideButtons offer a slide in both formats. save gets the file's name.
func (b *bench) slideButtons(off bool, save func(name string)) app.UI {
	return div("row",
		b.button(button{id: "save-svg", label: b.Say("Save as SVG", "保存为 SVG"), off: off, do: func() { save("heaplab.svg") }}),
		b.button(button{id: "save-png", label: b.Say("Save as PNG", "保存为 PNG"), off: off, do: func() { save("heaplab.png") }}),
	)
}
