package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/text"
)

// A button is a labelled action. One that is off keeps the focus, which a disabled one would lose.
type button struct {
	id, class string
	label     string
	icon      icon
	keys      string // its shortcut, for the tooltip
	off       bool
	do        func()
}

func (b *bench) button(it button) app.HTMLButton {
	return app.Button().ID(it.id).Type("button").Class("button", it.class).
		Title(it.label+flag(it.keys != "", " ("+it.keys+")")).Aria("disabled", flag(it.off, "true")).
		On(b.on("click", fmt.Sprint(it.id, it.off, it.keys), func(app.Event) {
			if !it.off {
				it.do()
			}
		})).
		Body(it.icon.render(), span("label", it.label))
}

// menu is a labelled choice of one among a few values.
func menu[T comparable](b *bench, id, label string, values []T, now T, name func(T) string, choose func(T)) app.UI {
	options := each(values, func(i int, value T) app.UI {
		return app.Option().Selected(i == slices.Index(values, now)).Text(name(value))
	})
	return app.Select().ID(id).Aria("label", label).Title(label).Body(options...).
		On(b.on("change", id, func(e app.Event) { choose(values[e.Get("target").Get("selectedIndex").Int()]) }))
}

// link is a button that reads as a link, for going somewhere in the run.
func (b *bench) link(id string, words text.Rich, do func()) app.UI {
	return app.Button().ID(id).Type("button").Class("link").Body(rich(words)).On(b.on("click", id, func(app.Event) { do() }))
}

// onEnter is for a field in which Enter does something, unless it belongs to an input method.
func (b *bench) onEnter(id string, do func()) (string, app.EventHandler, app.EventOption) {
	return b.on("keydown", id, func(e app.Event) {
		if e.Get("key").String() == "Enter" && !e.Get("isComposing").Bool() {
			e.PreventDefault()
			do()
		}
	})
}

func tabID(group string, value any) string { return fmt.Sprint(group, "-", value) }

// tabs is a choice of what a panel shows.
func tabs[T comparable](b *bench, group, panel string, values []T, names []string, now T, choose func(T)) app.UI {
	return div("tabs", each(values, func(i int, value T) app.UI {
		id, index := tabID(group, value), -1
		if value == now || i == 0 && !slices.Contains(values, now) {
			index = 0
		}
		return app.Button().ID(id).Type("button").Role("tab").TabIndex(index).Text(names[i]).
			Aria("selected", value == now).Aria("controls", panel).
			On(b.on("click", id, func(app.Event) { choose(value) })).
			On(b.on("keydown", id, func(e app.Event) {
				if step, ok := map[string]int{"ArrowRight": 1, "ArrowLeft": len(values) - 1}[e.Get("key").String()]; ok {
					next := values[(i+step)%len(values)]
					choose(next)
					focus(tabID(group, next))
				}
			}))
	})...).Role("tablist")
}

// A clip is text to be copied. copied is what it was when that was last done.
type clip struct{ text, copied string }

func (b *bench) clipField(id, label string, rows int, c *clip) app.UI {
	b.afterRender(func() { setValue(id, c.text) })
	action := b.Say("Copy", "复制")
	if c.text != "" && c.text == c.copied {
		action = b.Say("Copied", "已复制")
	}
	return div("clip",
		labelled(label, app.Textarea().ID(id).Rows(rows).ReadOnly(true).Spellcheck(false)),
		b.button(button{id: "copy-" + id, class: "primary", label: action, off: c.text == "", do: func() {
			copied := c.text
			app.Window().Call("heaplabCopy", id, app.FuncOf(func(app.Value, []app.Value) any {
				b.dispatch(func() { c.copied = copied })
				return nil
			}))
		}}).Aria("live", "polite"),
	)
}
