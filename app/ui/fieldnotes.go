package ui

import (
	"cmp"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/glossary"
)

// lineNotes is what a bench needs to explain the fields of log lines.
type lineNotes struct {
	glossary *glossary.Glossary
	fetching bool
	line     string // of the console, if one is being explained
	// The last answer is kept, since a page is rendered far more often than a line is chosen.
	asked  string
	fields []glossary.Field
}

func (b *bench) learnGlossary(entries []glossary.Entry) {
	var err error
	if b.lineNotes.glossary, err = glossary.New(entries); err != nil {
		b.fail(err)
	}
}

// explainLine opens the notes on a line of the console. Their prose is the log page's, and is fetched when it is first needed.
func (b *bench) explainLine(line string) {
	notes := &b.lineNotes
	if notes.line = line; line == "" || notes.glossary != nil || notes.fetching {
		return
	}
	notes.fetching = true
	b.await(app.Window().Call("heaplabPageData", b.page.local(LogsPath)), func(content app.Value, err error) {
		var page struct{ Data LogsData }
		b.dispatch(func() {
			if notes.fetching = false; err == nil && json.Unmarshal([]byte(content.String()), &page) == nil {
				b.learnGlossary(page.Data.Glossary)
			}
		})
	})
}

// consoleNotes stands beside the console while one of its GC lines is chosen.
func (b *bench) consoleNotes() app.UI {
	return div("panel line-notes",
		b.button(button{id: "close-notes", class: "bare small quiet", icon: wrongIcon, label: b.Say("Close the explanation", "关闭解释"), do: func() {
			b.explainLine("")
			focus(outputID)
		}}),
		b.fieldNotes(b.lineNotes.line),
	).ID("line-notes").TabIndex(0).Role("region").Aria("label", b.Say("The selected line, explained", "所选行的解释"))
}

func (b *bench) fieldNotes(line string) app.UI {
	notes := &b.lineNotes
	switch {
	case notes.fetching:
		return note(b.Say("Fetching the explanations…", "正在获取解释…"))
	case notes.glossary == nil:
		return note(b.Say("The explanations could not be fetched. Select the line again to retry.", "无法获取解释。再次选中这一行即可重试。"))
	case line != notes.asked:
		notes.asked, notes.fields = line, notes.glossary.Explain(line)
	}
	unknown := b.Say("HeapLab has no note on this, and takes no figure from it.", "HeapLab 没有关于这部分的说明，也不从中读取数据。")
	return app.Dl().Class("field-notes").Body(each(notes.fields, func(_ int, field glossary.Field) app.UI {
		return definition(app.Code().Text(field.Text), plain(cmp.Or(field.Meaning, unknown))...)
	})...)
}
