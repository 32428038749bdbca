//go:build !js

package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/go-rod/rod"
)

// move goes to a share of the run by the scrubber, or without one presses Back. It ends when the page tells of the new scene.
const move = `share => new Promise((resolve) => {
	const controls = document.querySelector(".controls"), position = document.getElementById("position");
	const start = performance.now(), before = controls.dataset.moments;
	new MutationObserver((_, observer) => {
		if (controls.dataset.moments !== before && controls.getAttribute("aria-busy") !== "true") {
			observer.disconnect();
			resolve(performance.now() - start);
		}
	}).observe(controls, { attributes: true });
	if (share === null) {
		document.getElementById("back").click();
	} else {
		position.value = Math.round(share * position.max);
		position.dispatchEvent(new Event("input", { bubbles: true }));
	}
})`

// seekRuns are each about a hundred million steps long.
var seekRuns = []struct{ about, program, flags string }{
	{"computing", "Life", "-XX:+UseSerialGC"},
	{"allocating, Serial, 64 MB", "Orders", "-XX:+UseSerialGC -Xmx64m"},
	{"allocating, G1, 64 MB", "Orders", "-XX:+UseG1GC -Xmx64m"},
	{"allocating, the default flags", "Orders", ""},
	{"four threads, CMS", "Pipeline", "-XX:+UseConcMarkSweepGC -Xmx64m"},
	{"allocating beside a million live objects, G1", "Archive", "-XX:+UseG1GC -Xmx128m"},
	{"allocating beside a million live objects, CMS", "Archive", "-XX:+UseConcMarkSweepGC -Xmx128m"},
	{"replacing a million live objects at random, Serial", "Ledger", "-XX:+UseSerialGC -Xmx128m"},
}

// seek runs each program to its end in the playground. Then it goes to 25 places that are spread evenly over
// the run, in an order that jumps both ways, and presses Back at each. Each move is timed inside the page.
func (b bench) seek() error {
	heading("A run that is", "Steps", "Seek, median", "Longest", "Back, median", "Longest")
	for _, run := range seekRuns {
		if err := b.inTab("playground/", func(page *rod.Page) {
			enter(page, workloadSource(run.program), run.flags)
			page.MustEval(pressRun, "done")
			steps := page.MustEval(`() => JSON.parse(document.querySelector(".controls").dataset.moments)[0]`).Num()
			seeks, backs := wander(page)
			row(run.about, fmt.Sprintf("%.0f million", steps/1e6),
				millis(seeks[len(seeks)/2]), millis(slices.Max(seeks)), millis(backs[len(backs)/2]), millis(slices.Max(backs)))
		}); err != nil {
			return fmt.Errorf("%s: %w", run.about, err)
		}
	}
	return nil
}

// wander returns the times in ascending order.
func wander(page *rod.Page) (seeks, backs []time.Duration) {
	const places, stride = 25, 11
	for i := range places {
		seeks = append(seeks, duration(page.MustEval(move, (float64(i*stride%places)+0.5)/places).Num()))
		backs = append(backs, duration(page.MustEval(move, nil).Num()))
	}
	slices.Sort(seeks)
	slices.Sort(backs)
	return seeks, backs
}
