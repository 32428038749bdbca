package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/share"
)

const (
	previewID = "preview"
	// typingPause is how long the preview waits for more changes.
	typingPause = 400 * time.Millisecond
)

// A preview is the Teach page's widget. It is spoken to by the messages that any host may send.
type preview struct {
	address string
	frame   app.Value // nil until there is one
	timer   *time.Timer
	saving  string // the name of the file that the picture was asked for
}

// showPreview makes a new frame for each address: an old one would ignore a change of fragment, and fill the history.
func (t *teachPage) showPreview(address string) {
	p := &t.preview
	if address == p.address {
		return
	}
	wait := typingPause
	if p.address = address; p.timer == nil {
		wait = 0
	} else {
		p.timer.Stop()
	}
	p.timer = time.AfterFunc(wait, func() {
		p.frame = document().Call("createElement", "iframe")
		p.frame.Set("title", t.Say("Preview", "预览"))
		p.frame.Set("src", address)
		app.Window().GetElementByID(previewID).Call("replaceChildren", p.frame)
	})
}

func (t *teachPage) previewTools() app.UI {
	return div("row tools",
		t.button(button{id: "open-here", label: t.Say("Open here", "从这里打开"), do: func() { t.askPreview("heaplab:locate") }}),
		span("aside", t.Say("Step to a moment, then keep it for the widget or for a slide.", "走到某个时刻，再把它用于小部件或幻灯片。")),
		t.slideButtons(false, func(name string) {
			t.preview.saving = name
			t.askPreview("heaplab:draw")
		}),
	)
}

func (t *teachPage) askPreview(request string) {
	if t.preview.frame != nil {
		t.preview.frame.Get("contentWindow").Call("postMessage", message{"type": request}, "/")
	}
}

func (t *teachPage) hearPreview(e app.Event) {
	if t.preview.frame == nil || !app.Window().Get("Object").Call("is", e.Get("source"), t.preview.frame.Get("contentWindow")).Bool() {
		return
	}
	field := func(name string) string {
		if value := e.Get("data").Get(name); value.Truthy() {
			return value.String()
		}
		return ""
	}
	switch field("type") {
	case "heaplab:picture":
		if svg := field("svg"); svg != "" {
			saveFile(t.preview.saving, svg)
		} else {
			t.dispatch(func() { t.problem = t.Say("The preview has no picture to save.", "预览中没有可保存的图。") })
		}
	case "heaplab:moment":
		t.dispatch(func() { t.keepMoment(field("step"), field("at"), field("share")) })
	}
}

// keepMoment stays in the lesson if the preview has, and otherwise takes the run with the teacher's edits and acts.
func (t *teachPage) keepMoment(step, at, link string) {
	if step != "" {
		t.snippet.Step, t.snippet.At = step, at
	} else if err := t.takeLink("share=" + link); err != nil {
		t.problem = share.Explain(t.Lang, err)
		return
	}
	t.changed()
}
