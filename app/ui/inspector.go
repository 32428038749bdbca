package ui

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

// explanation says what is selected, if the picture still has it.
func (b *bench) explanation() text.Rich {
	if b.Scene() == nil || b.selection() == "" {
		return nil
	}
	if target, ok := b.shown(b.Focus()).Find(b.selection()); ok || b.view == lesson.ObjectGraph {
		if words := b.drawing(b.Focus()).Explain(target); words != nil {
			return words
		}
	}
	return b.Rich("What you selected is not in the picture at this moment.", "所选内容此刻不在图中。")
}

func (b *bench) inspector() app.UI {
	words := b.explanation()
	if words == nil {
		return app.P().Class("aside").Text(b.Say("Select an object to see its fields, why it is alive, and how it came to be where it is.",
			"选中一个对象，查看它的字段、它为什么存活，以及它是怎么到这里的。"))
	}
	guide := narrate.Guide{Lang: b.Lang, Frame: b.Scene().Frame, Discreet: b.hideGarbage}
	object := guide.Frame.Object(b.History().Object)
	if object == nil {
		return div("inspector", div("", app.P().Body(rich(words)), when(b.History().Object != 0, func() app.UI { return b.history(guide) }))).ID("inspector")
	}
	fate := b.Say("Why it is alive", "为什么存活")
	if !object.Reachable {
		fate = b.Say("Dead, but not reclaimed", "已是垃圾，尚未回收")
	}
	return div("inspector",
		div("",
			app.P().Body(app.Strong().Body(app.Code().Text(guide.Name(object.Label))), app.Text(" "),
				span("aside", object.Class+" · "+text.Size(object.Size))),
			when(!b.hideGarbage, func() app.UI { return fact(fate, guide.WhyAlive(object)).ID("why-alive") }),
			b.history(guide),
			when(b.CanGoOn() && !b.hideGarbage, func() app.UI {
				return b.button(button{id: "until-changed", class: "small", icon: leapIcon, label: b.Say("Run until it moves or dies", "运行到它移动或死亡"),
					do: func() { b.UntilChanged(b.History().Object) }})
			}),
		),
		div("", fact(b.Say("Header", "对象头"), guide.Header(object)), when(len(object.Fields) > 0, func() app.UI { return b.fields(guide, object) })),
	).ID("inspector")
}

func fact(title string, words text.Rich) app.HTMLP {
	return app.P().Body(app.Strong().Class("title").Text(title), app.Text(" "), rich(words))
}

// history lists what has happened to the object. Each entry leads to its moment.
func (b *bench) history(guide narrate.Guide) app.UI {
	history := b.History()
	return div("",
		fact(b.Say("Why it is here", "它的经历"), nil),
		app.Ol().ID("history").Class("moments").Aria("busy", !history.Complete).Body(each(history.Entries, func(i int, entry timeline.Entry) app.UI {
			return app.Li().Class(flag(entry.Moment > b.Scene().Moment, "ahead")).Aria("current", flag(entry.Moment == b.Scene().Moment, "time")).
				Body(b.link(fmt.Sprint("entry-", i), guide.Entry(entry), func() { b.Seek(b.History().Entries[i].Moment) }))
		})...),
		app.P().Class("aside").Text(flag(!history.Complete, b.Say("Replaying the run to find out…", "正在重放运行过程…"))),
	)
}

func (b *bench) fields(guide narrate.Guide, object *inspect.Object) app.UI {
	head := []string{b.Say("Field", "字段"), b.Say("Value", "值"), b.Say("Offset", "偏移"), b.Say("Bytes", "字节")}
	rows := each(object.Fields, func(_ int, field inspect.Field) app.UI {
		var value app.UI = app.Code().Text(field.Value)
		if target := guide.Frame.Object(field.Target); target != nil {
			value = b.link(fmt.Sprint("field-", field.Offset, "-", target.ID), text.Code("→ "+cmp.Or(guide.Name(target.Label), target.Class)), func() {
				b.choose(b.Focus(), picture.ObjectKey(target.ID))
				b.Inspect(target.ID) // also one that is drawn as a part of its owner
				focus(outputID)
			})
		}
		return app.Tr().Body(
			app.Th().Scope("row").Body(span("aside", field.Type+" "), app.Code().Text(field.Name)),
			app.Td().Body(value), app.Td().Text(strconv.Itoa(field.Offset)), app.Td().Text(strconv.Itoa(field.Size)),
		)
	})
	return div("",
		app.Table().ID("fields").Class("fields").Body(app.THead().Body(headRow(head)), app.TBody().Body(rows...)),
		app.P().Class("aside").Text(flag(object.Length > len(object.Fields), b.Say("{1} elements in all.", "共{1}个元素。", text.Number(object.Length)))),
	)
}
