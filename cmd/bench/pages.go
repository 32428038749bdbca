//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"heaplab/web/browser"
)

// pressRun is timed inside the page, so that talking to the browser is not counted.
const pressRun = `words => new Promise((resolve) => {
	const start = performance.now();
	new MutationObserver((_, observer) => {
		const lines = [...document.querySelectorAll(".line.stdout")];
		if (document.querySelector(".heap.finished") && !document.querySelector("#notices")?.textContent.includes("Edited") &&
			lines.some((line) => line.textContent === words)) {
			observer.disconnect();
			resolve(performance.now() - start);
		}
	}).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
	document.getElementById("run").click();
})`

// playground returns a trial that pastes the program into one open playground, and presses Run.
func (b bench) playground(p program) (run trial, done func(), err error) {
	source, err := os.ReadFile(p.file)
	if err != nil {
		return nil, nil, err
	}
	server := browser.Serve(b.site, "/")
	tab, err := b.chromium.NewTab(server)
	if err == nil {
		err = tab.Visit("playground/")
	}
	edits := ""
	return func() (took time.Duration, err error) {
			edits += "\n" // or the page would replay the run that it has
			err = rod.Try(func() {
				page := tab.Timeout(5 * time.Minute)
				paste(page, ".cm-content", string(source)+edits)
				paste(page, "#flags", strings.Join(p.Flags, " "))
				page.MustWait(`() => document.querySelector("#notices")?.textContent.includes("Edited")`)
				took = duration(page.MustEval(pressRun, p.lastWords()).Num())
			})
			return took, err
		}, func() {
			_ = tab.Close() // the browser is closed in the end anyway
			server.Close()
		}, err
}

func paste(page *rod.Page, selector, text string) {
	page.MustElement(selector).MustFocus()
	page.KeyActions().Press(input.ControlLeft).Type(input.KeyA).MustDo()
	page.MustInsertText(text)
}

func duration(milliseconds float64) time.Duration {
	return time.Duration(milliseconds * float64(time.Millisecond))
}

const lessonPath = "lessons/two-survivors/"

func (b bench) loading() error {
	heading("The lesson page at 10 Mbit/s and 40 ms", "Readable", "Interactive")
	var first, later [2]time.Duration
	replay := func(d *time.Duration) trial { return func() (time.Duration, error) { return *d, nil } }
	visit := func() (time.Duration, error) { return 0, b.visitTwice(&first, &later) }
	times, err := inTurn(visit, replay(&first[0]), replay(&first[1]), replay(&later[0]), replay(&later[1]))
	if err != nil {
		return err
	}
	row("First visit", millis(times[1]), millis(times[2]))
	row("Later visits", millis(times[3]), millis(times[4]))
	return nil
}

// visitTwice times a new visitor, and the same one once the site is cached.
func (b bench) visitTwice(visits ...*[2]time.Duration) error {
	server := browser.Serve(b.site, "/")
	defer server.Close()
	server.Throttle(10e6, 40*time.Millisecond)
	tab, err := b.chromium.NewTab(server)
	if err != nil {
		return err
	}
	for _, visit := range visits {
		if err := errors.Join(tab.Navigate("about:blank"), tab.Visit(lessonPath), tab.WaitFor("html[data-offline]")); err != nil {
			return err
		}
		for i, name := range []string{"first-contentful-paint", "heaplab-ready"} {
			mark, err := tab.Eval(`name => performance.getEntriesByName(name)[0].startTime`, name)
			if err != nil {
				return fmt.Errorf("reading %s: %w", name, err)
			}
			visit[i] = duration(mark.Value.Num())
		}
	}
	return tab.Close()
}
