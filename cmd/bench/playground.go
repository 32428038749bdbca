//go:build !js

package main

import (
	"os"
	"strings"
	"time"

	"github.com/go-rod/rod"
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
	tab, done, err := b.newTab()
	if err != nil {
		return nil, nil, err
	}
	edits := ""
	run = func() (took time.Duration, err error) {
		edits += "\n" // or the page would replay the run that it has
		err = rod.Try(func() {
			page := tab.Timeout(5 * time.Minute)
			enter(page, string(source)+edits, strings.Join(p.Flags, " "))
			took = duration(page.MustEval(pressRun, p.lastWords()).Num())
		})
		return took, err
	}
	return run, done, visitAndSettle(tab, "playground/")
}

func duration(milliseconds float64) time.Duration {
	return time.Duration(milliseconds * float64(time.Millisecond))
}
