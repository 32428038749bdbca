package ui

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// element returns the element with an id, if it is in the page.
func element(id string) (app.Value, bool) {
	found := app.Window().GetElementByID(id)
	return found, found.Truthy()
}

func document() app.Value { return app.Window().Get("document") }

func focus(id string) {
	if e, ok := element(id); ok {
		e.Call("focus")
	}
}

// scrollTo brings elements into view in turn, and leaves the page alone if they are there already.
// If that takes what has the focus off the screen, the focus goes to the last of them.
func scrollTo(ids ...string) {
	focused := document().Get("activeElement")
	if editor := focused.Call("closest", ".editor"); editor.Truthy() {
		focused = editor // the text in it scrolls by itself
	}
	wasInView := inView(focused)
	var last app.Value
	for _, id := range ids {
		if e, ok := element(id); ok {
			e.Call("scrollIntoView", map[string]any{"block": "nearest"})
			last = e
		}
	}
	if last != nil && wasInView && !inView(focused) && !focused.Call("contains", last).Bool() {
		if !last.Call("hasAttribute", "tabindex").Bool() {
			last.Set("tabIndex", -1)
		}
		last.Call("focus", map[string]any{"preventScroll": true})
	}
}

// inView reports whether the middle of an element is on the screen, with nothing over it.
func inView(e app.Value) bool {
	box := e.Call("getBoundingClientRect")
	x, y := box.Get("x").Float()+box.Get("width").Float()/2, box.Get("y").Float()+box.Get("height").Float()/2
	return e.Call("contains", document().Call("elementFromPoint", x, y)).Bool()
}

func scrollToTop(id string) { app.Window().GetElementByID(id).Set("scrollTop", 0) }

// valueIn returns what a field holds.
func valueIn(id string) string { return app.Window().GetElementByID(id).Get("value").String() }

// setValue sets what a field holds. go-app cannot be left to do it: it never empties one.
func setValue(id, value string) {
	if e, ok := element(id); ok && e.Get("value").String() != value {
		e.Set("value", value)
	}
}

func valueOf(e app.Event) string { return e.Get("target").Get("value").String() }

func location() app.Value { return app.Window().Get("location") }

// fragment returns what follows the # of the page's address.
func fragment() string { return strings.TrimPrefix(location().Get("hash").String(), "#") }

// query returns the part of the page's address from its ? to its #.
func query() string {
	if app.IsServer {
		return ""
	}
	return location().Get("search").String()
}

// absolute returns the whole address of a link.
func absolute(link string) string {
	return app.Window().Get("URL").New(link, location().Get("href")).Get("href").String()
}

// replaceAddress changes the page's address without adding to the history.
func replaceAddress(address string) {
	app.Window().Get("history").Call("replaceState", nil, "", address)
}

// dropFragment keeps a reload from opening a link again, over what has been done since.
func dropFragment() { replaceAddress(location().Get("pathname").String()) }

// saveFile has the browser download text. For a name that ends in .png, the text is SVG.
func saveFile(name, content string) { app.Window().Call("heaplabSave", name, content) }

// await hands on the outcome of a promise. Like listen, it runs outside go-app's queue.
func (b *bench) await(promise app.Value, then func(app.Value, error)) {
	var kept, broken app.Func
	settle := func(failed bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			kept.Release()
			broken.Release()
			var err error
			if failed {
				err = errors.New(app.Window().Call("String", args[0]).String())
			}
			if b.guard(func() { then(args[0], err) }); b.failure != "" {
				b.dispatch(func() {})
			}
			return nil
		})
	}
	kept, broken = settle(false), settle(true)
	promise.Call("then", kept, broken)
}
