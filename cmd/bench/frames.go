//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-rod/rod"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/text"
	"heaplab/web/browser"
)

// shapes are the programs in cmd/bench/frames. Each keeps LIVE objects alive while it makes four times as many.
var shapes = []struct{ program, collector, flag string }{
	{"Chain", "Serial", "-XX:+UseSerialGC"},
	{"Forest", "Parallel", "-XX:+UseParallelGC"},
	{"Index", "CMS", "-XX:+UseConcMarkSweepGC"},
	{"Boxes", "G1", "-XX:+UseG1GC"},
}

var liveCounts = []int{100_000, 1_000_000}

// frames plays each shape in every view: at 100 times the normal speed from the middle of its run, and then at 8
// times from the start of a collection. A frame's cost is the processor time of all that the page's thread
// does until the next, layout and painting included. Each view is shown for two frames a round.
func (b bench) frames() error {
	var byView, byShape frameTable
	for size, live := range liveCounts {
		for _, shape := range shapes {
			source, err := os.ReadFile("cmd/bench/frames/" + shape.program + ".java")
			if err != nil {
				return err
			}
			frames, err := b.playEveryView(player.Program{
				Source: strings.Replace(string(source), "100_000", strconv.Itoa(live), 1), JDK: 8,
				Flags: fmt.Sprintf("%s -Xms%[2]dk -Xmx%[2]dk -Xmn%dk", shape.flag, live/5, live/30),
			})
			if err != nil {
				return fmt.Errorf("%s with %d objects: %w", shape.program, live, err)
			}
			for _, f := range frames {
				byView.add(f.label, size, f.cost)
				byShape.add(shape.program+", "+shape.collector, size, f.cost)
			}
		}
	}
	byView.print("A frame while playing, by view")
	byShape.print("By program")
	return nil
}

// tourViews shows each view for some frames, and stamps each frame with the view's name.
const tourViews = `async (frames) => {
	const tabs = () => document.querySelectorAll(".view-choice [role=tab]"), menu = () => document.getElementById("more-views");
	const choose = (i) => Object.assign(menu(), { selectedIndex: i }).dispatchEvent(new Event("change"));
	const views = [...tabs()].map((tab, i) => [tab.textContent, () => tabs()[i].click()]);
	views.push(...[...menu().options].map((option, i) => [option.textContent, () => choose(i)]).slice(1));
	for (const [name, show] of views) {
		show();
		for (let i = 0; i < frames; i++) await new Promise((next) => requestAnimationFrame(() => next(console.timeStamp(name))));
	}
	return document.querySelector(".controls.playing") !== null;
}`

const (
	chooseSpeed = `(name) => {
		const menu = document.getElementById("speed");
		menu.value = name;
		menu.dispatchEvent(new Event("change"));
	}`
	seekToMiddle = `() => {
		const scrubber = document.getElementById("position");
		scrubber.value = scrubber.max / 2;
		scrubber.dispatchEvent(new Event("input"));
	}`
)

func (b bench) playEveryView(program player.Program) (frames []frame, err error) {
	fragment, err := share.Of(program).Fragment()
	if err != nil {
		return nil, err
	}
	server := browser.Serve(b.site, "/")
	defer server.Close()
	tab, err := b.chromium.NewTab(server)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, tab.Close()) }()
	if err := tab.Visit("playground/#" + fragment); err != nil {
		return nil, err
	}
	err = rod.Try(func() {
		page := tab.Timeout(5 * time.Minute)
		move := func(script string) {
			before := *page.MustElement(".controls").MustAttribute("data-moments")
			page.MustEval(script)
			page.MustElement(`.controls[aria-busy=false]:not(.playing, [data-moments="` + before + `"])`)
		}
		play := func(speed string) {
			page.MustEval(chooseSpeed, speed)
			page.MustEval(press("play"))
			frames = append(frames, traceFrames(page, func() {
				if !page.MustEval(tourViews, 2**rounds).Bool() {
					panic("the run stopped playing")
				}
			})...)
			page.MustEval(press("play"))
		}
		page.MustElement(".heap canvas")
		move(press("end"))
		move(seekToMiddle)
		play("100×")
		move(press("next-gc"))
		play("8×")
	})
	return frames, err
}

func press(id string) string { return `() => document.getElementById("` + id + `").click()` }

// A frameTable has the costs of frames, by row and by the index in liveCounts.
type frameTable struct {
	rows  []string
	costs map[string][2][]time.Duration
}

func (t *frameTable) add(row string, size int, cost time.Duration) {
	if t.costs == nil {
		t.costs = map[string][2][]time.Duration{}
	}
	costs, known := t.costs[row]
	if !known {
		t.rows = append(t.rows, row)
	}
	costs[size] = append(costs[size], cost)
	t.costs[row] = costs
}

func (t *frameTable) print(title string) {
	heading(title, text.Number(liveCounts[0])+" live: 95th percentile", "Longest", text.Number(liveCounts[1])+" live: 95th percentile", "Longest")
	for _, name := range t.rows {
		cells := []string{name}
		for _, costs := range t.costs[name] {
			slices.Sort(costs)
			cells = append(cells, millis(costs[(len(costs)-1)*95/100]), millis(costs[len(costs)-1]))
		}
		row(cells...)
	}
}
