//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/go-rod/rod"
)

var endless = flag.Duration("endless", 40*time.Second, "for how long the endless program runs in the memory section")

// memory reports the private memory of the tab's process, which is what Chromium's task manager shows. It needs Linux.
func (b bench) memory() error {
	heading("A tab", "Memory")
	return errors.Join(b.inTab(lessonPath, lessonMemory), b.inTab("playground/", rerunMemory), b.inTab("playground/", endlessMemory))
}

func reportMemory(page *rod.Page, when string, args ...any) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", tasks(page, func() {})[0].PID))
	_, rest, _ := strings.Cut(string(status), "RssAnon:")
	amount, kilobytes := "not measured", 0
	if _, err := fmt.Sscan(rest, &kilobytes); err == nil {
		amount = fmt.Sprint(kilobytes>>10, " MB")
	}
	row(fmt.Sprintf(when, args...), amount)
}

func lessonMemory(page *rod.Page) {
	reportMemory(page, "a lesson, just opened")
	page.MustEval(`async () => {
		const click = async (id) => {
			const button = document.getElementById(id);
			button?.click();
			await new Promise((resolve) => setTimeout(resolve, 200));
			return button && !button.disabled;
		};
		do {
			for (const id of ["step", "next-gc", "step", "step", "end", "back"]) await click(id);
		} while (await click("next"));
	}`)
	reportMemory(page, "the lesson, after each of its steps has been played")
}

func rerunMemory(page *rod.Page) {
	p, err := readProgram("lessons/two-survivors/recordings/two")
	if err != nil {
		panic(err)
	}
	source, err := os.ReadFile(p.file)
	if err != nil {
		panic(err)
	}
	enter(page, string(source), strings.Join(p.Flags, " "))
	for runs := 1; runs <= 300; runs++ {
		page.MustEval(pressRun, p.lastWords())
		if runs%100 == 0 {
			reportMemory(page, "the playground, after %d runs", runs)
		}
		page.MustElement("#flags").MustFocus()
		page.MustInsertText(" ")
		page.MustWait(`() => document.querySelector("#notices")?.textContent.includes("Edited")`)
	}
}

func endlessMemory(page *rod.Page) {
	const readings = 4
	enter(page, workloadSource("Endless"), "-Xmx32m")
	page.MustElement("#run").MustClick()
	for i := range time.Duration(readings) {
		time.Sleep(*endless / readings)
		reportMemory(page, "an endless program in a 32 MB heap, after %v", *endless/readings*(i+1))
	}
}
