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
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
)

var endless = flag.Duration("endless", 32*time.Second, "for how long the endless program runs in the memory section")

// memory reports the private memory of the tab's process, which is what Chromium's task manager shows. It needs Linux.
// Each reading is taken at once, and again when the browser has collected its own garbage and had time to give it back.
func (b bench) memory() error {
	heading("A tab", "Memory", "After the browser's own collection")
	return errors.Join(b.inTab(lessonPath, lessonMemory), b.inTab("playground/", rerunMemory), b.inTab("playground/", endlessMemory))
}

// The browser takes about ten seconds to give back all that it can. A shorter rest is enough to compare readings.
const shortRest, fullRest = 3 * time.Second, 10 * time.Second

func reportMemory(page *rod.Page, rest time.Duration, when string, args ...any) {
	process := tasks(page, func() {})[0].PID
	atOnce := privateMemory(process)
	utils.E(proto.HeapProfilerCollectGarbage{}.Call(page))
	time.Sleep(rest)
	row(fmt.Sprintf(when, args...), atOnce, privateMemory(process))
}

func privateMemory(process int) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process))
	_, rest, _ := strings.Cut(string(status), "RssAnon:")
	var kilobytes int
	if _, err := fmt.Sscan(rest, &kilobytes); err != nil {
		return "not measured"
	}
	return fmt.Sprint(kilobytes>>10, " MB")
}

func lessonMemory(page *rod.Page) {
	reportMemory(page, fullRest, "a lesson, just opened")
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
	reportMemory(page, fullRest, "the lesson, after each of its steps has been played")
}

func rerunMemory(page *rod.Page) {
	p, err := readProgram("lessons/two-survivors/recordings/two")
	utils.E(err)
	source, err := os.ReadFile(p.file)
	utils.E(err)
	enter(page, string(source), strings.Join(p.Flags, " "))
	for _, runs := range []int{100, 200, 300} {
		page.MustEval(`async () => {
			for (let run = 0; run < 100; run++) {
				document.getElementById("run").click();
				do await new Promise(requestAnimationFrame);
				while (document.querySelector(".controls[aria-busy=true]"));
				await new Promise(requestAnimationFrame);
			}
		}`)
		reportMemory(page, shortRest, "the playground, after %d runs", runs)
	}
}

func endlessMemory(page *rod.Page) {
	const readings = 4
	enter(page, workloadSource("Endless"), "-Xmx32m")
	page.MustElement("#run").MustClick()
	for passed := *endless / readings; passed <= *endless; passed += *endless / readings {
		time.Sleep(*endless/readings - shortRest)
		reportMemory(page, shortRest, "an endless program in a 32 MB heap, after %v", passed)
	}
}
