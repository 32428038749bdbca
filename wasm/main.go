//go:build js

// Command wasm is HeapLab in the browser. It reads the description that the
// site generator left in the page, and replaces the prerendered markup with
// live components.
package main

import (
	"encoding/json"
	"log"
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/ui"
)

// memoryLimit makes Go collect harder as a large simulated heap nears the 4 GB that WebAssembly can address.
const memoryLimit = 2 << 30

func main() {
	debug.SetMemoryLimit(memoryLimit)
	var page ui.Page
	data := app.Window().GetElementByID("page-data").Get("textContent").String()
	if err := json.Unmarshal([]byte(data), &page); err != nil {
		log.Fatalf("reading the page's data: %v", err)
	}
	root, err := ui.Root(page)
	if err != nil {
		log.Fatal(err)
	}
	// The document says which page it is, so its address does not matter.
	app.RouteWithRegexp("", func() app.Composer { return &announcer{root: root} })
	app.RunWhenOnBrowser()
}

// announcer tells web/js/main.js when the components inside it have started.
type announcer struct {
	app.Compo
	root app.Composer
}

func (a *announcer) Render() app.UI { return a.root }

// OnMount queues behind the other components' OnMount, and then behind the
// render that they ask for.
func (a *announcer) OnMount(ctx app.Context) {
	ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) { app.Window().Call("heaplabMounted") })
	})
}
