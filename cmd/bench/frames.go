//go:build !js

package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-rod/rod"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/text"
)

// Each of these programs keeps LIVE objects alive, while it makes several times as many.
var shapes = []struct{ program, collector, flag string }{
	{"Chain", "Serial", "-XX:+UseSerialGC"},
	{"Forest", "Parallel", "-XX:+UseParallelGC"},
	{"Index", "CMS", "-XX:+UseConcMarkSweepGC"},
	{"Boxes", "G1", "-XX:+UseG1GC"},
}

var liveCounts = [...]int{100_000, 1_000_000}

// frames plays each shape in every view, for two frames a round, and at least four: at 100 times the normal speed from the middle of
// its run, and then at 8 times from the start of a collection. A frame is on time if the next comes within 17 ms by the
// browser's clock, which only a quiet machine shows. Its work is processor time: drawing, markup, layout and
// painting, and the longest other task before the next frame, as those may delay it by that much. The two frames in
// which a view is opened count only for the most work.
func (b bench) frames() error {
	var byView, byShape frameTable
	for size, live := range liveCounts {
		for _, shape := range shapes {
			frames, err := b.playEveryView(player.Program{
				Source: strings.Replace(workloadSource(shape.program), "100_000", strconv.Itoa(live), 1), JDK: 8,
				Flags: fmt.Sprintf("%s -Xms%[2]dk -Xmx%[2]dk -Xmn%dk", shape.flag, live/5, live/30),
			})
			if err != nil {
				return fmt.Errorf("%s with %d objects: %w", shape.program, live, err)
			}
			for _, f := range frames {
				byView.add(f.view, size, f)
				byShape.add(shape.program+", "+shape.collector, size, f)
			}
		}
	}
	byView.print("Playing, by view")
	byShape.print("Playing, by program")
	return nil
}

// tourViews shows each view for some frames, and stamps each frame with its time and the view's name.
const tourViews = `async (frames) => {
	const tabs = () => document.querySelectorAll(".view-choice [role=tab]"), menu = () => document.getElementById("more-views");
	const choose = (i) => Object.assign(menu(), { selectedIndex: i }).dispatchEvent(new Event("change"));
	const views = [...tabs()].map((tab, i) => [tab.textContent, () => tabs()[i].click()]);
	views.push(...[...menu().options].map((option, i) => [option.textContent, () => choose(i)]).slice(1));
	for (const [name, show] of views) {
		show();
		for (let i = 0; i < frames; i++) await new Promise((next) => requestAnimationFrame((now) => next(console.timeStamp(now + " " + name))));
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
	err = b.inTab("playground/#"+fragment, func(page *rod.Page) {
		move := func(script string) {
			before := *page.MustElement(".controls").MustAttribute("data-moments")
			page.MustEval(script)
			page.MustElement(`.controls[aria-busy=false]:not(.playing, [data-moments="` + before + `"])`)
		}
		play := func(speed string) {
			page.MustEval(chooseSpeed, speed)
			page.MustEval(press("play"))
			frames = append(frames, traceFrames(page, func() {
				if !page.MustEval(tourViews, 2*max(*rounds, 2)).Bool() {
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

// A frameTable has frames by row, and by the index in liveCounts.
type frameTable struct {
	rows   []string
	frames map[string]*[len(liveCounts)][]frame
}

func (t *frameTable) add(row string, size int, f frame) {
	if t.frames == nil {
		t.frames = map[string]*[len(liveCounts)][]frame{}
	}
	if t.frames[row] == nil {
		t.rows, t.frames[row] = append(t.rows, row), new([len(liveCounts)][]frame)
	}
	t.frames[row][size] = append(t.frames[row][size], f)
}

func (t *frameTable) print(title string) {
	columns := []string{title}
	for _, live := range liveCounts {
		columns = append(columns, text.Number(live)+" live: on time", "Work, 95th percentile", "Most")
	}
	heading(columns...)
	for _, name := range t.rows {
		cells := []string{name}
		for _, frames := range t.frames[name] {
			slices.SortFunc(frames, func(a, b frame) int { return int(a.work - b.work) })
			most := frames[len(frames)-1].work
			frames = slices.DeleteFunc(frames, func(f frame) bool { return f.inView < 2 })
			onTime := 0
			for _, f := range frames {
				if f.length <= 17*time.Millisecond {
					onTime++
				}
			}
			cells = append(cells, fmt.Sprint(100*onTime/len(frames), "%"), millis(frames[(len(frames)-1)*95/100].work), millis(most))
		}
		row(cells...)
	}
}
