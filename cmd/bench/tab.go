//go:build !js

package main

import (
	"embed"
	"slices"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"heaplab/web/browser"
)

//go:embed testdata/*.java
var workloads embed.FS

// workloadSource returns one of the programs in testdata. Each but Endless ends by printing "done".
func workloadSource(name string) string {
	source, err := workloads.ReadFile("testdata/" + name + ".java")
	if err != nil {
		panic(err)
	}
	return string(source)
}

// newTab serves the site to a new visitor.
func (b bench) newTab() (tab *browser.Tab, done func(), err error) {
	server := browser.Serve(b.site, "/")
	if tab, err = b.chromium.NewTab(server); err != nil {
		server.Close()
		return nil, nil, err
	}
	return tab, func() {
		_ = tab.Close() // the browser is closed in the end anyway
		server.Close()
	}, nil
}

// inTab opens a page as a new visitor. The action may use rod's Must methods.
func (b bench) inTab(path string, action func(*rod.Page)) error {
	tab, done, err := b.newTab()
	if err != nil {
		return err
	}
	defer done()
	if err := visitAndSettle(tab, path); err != nil {
		return err
	}
	return rod.Try(func() { action(tab.Timeout(*endless + 10*time.Minute)) })
}

// visitAndSettle also waits until the site is stored, which takes a core of its own for some seconds of a first visit.
func visitAndSettle(tab *browser.Tab, path string) error {
	if err := tab.Visit(path); err != nil {
		return err
	}
	return tab.WaitFor("html[data-offline]")
}

// enter pastes a program into the playground.
func enter(page *rod.Page, source, flags string) {
	selectAll(page, ".cm-content")
	page.MustEval(`source => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", source);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, source)
	selectAll(page, "#flags")
	page.MustInsertText(flags + " ")
	page.MustWait(`() => document.querySelector("#notices")?.textContent.includes("Edited")`)
}

func selectAll(page *rod.Page, selector string) {
	page.MustElement(selector).MustFocus()
	page.KeyActions().Press(input.ControlLeft).Type(input.KeyA).MustDo()
}

// tasks returns the tasks of the page's main thread during an action, of which there is at least one.
func tasks(page *rod.Page, action func()) []traceEvent {
	events := trace(page, func() {
		page.MustEval(`() => console.timeStamp("here")`)
		action()
	})
	here := events[slices.IndexFunc(events, func(e traceEvent) bool { return e.Args.Data.Message == "here" })]
	return append(slices.DeleteFunc(events, func(e traceEvent) bool { return e.Name != "RunTask" || e.PID != here.PID || e.TID != here.TID }), here)
}
