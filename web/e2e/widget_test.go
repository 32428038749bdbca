//go:build !js

package e2e

import (
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/lessons/lesson"
	"heaplab/web/browsertest"
)

const (
	elementScript = `<script src="SITE/heaplab.js"></script>`
	farApart      = `<div style="height:1500px"></div>`
	denyStorage   = `
		const denied = { configurable: true, get() { throw new DOMException("Access is denied", "SecurityError"); } };
		for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, denied);
		Object.defineProperty(navigator, "serviceWorker", denied);`
)

func countWasm(tab *browsertest.Tab) *atomic.Int32 {
	var downloads atomic.Int32
	tab.Server.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.HasSuffix(r.URL.Path, wasmFile) {
			downloads.Add(1)
		}
		files.ServeHTTP(w, r)
	})
	return &downloads
}

func TestTenWidgetsStartWhenSeenAndDownloadTheWasmOnce(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	downloads := countWasm(tab)
	require.NoError(t, tab.Resize(1400, 1000))
	figure := iframe("?lesson=two-survivors&step=compare&views=heap", "")
	course := openCourse(t, tab, elementScript+strings.Repeat(figure, 4)+strings.Repeat(farApart+`<heap-lab lesson="cms-floating-garbage"></heap-lab>`, 6))
	for i := range 4 {
		course.started(i)
	}
	for i := 4; i < 10; i++ {
		course.hear("heaplab:ready", i, 1)
		frame := course.frame(i)
		assert.Contains(t, frame.MustElement(".poster:not(.stand-in) svg.picture").MustHTML(), "window")
		assert.Contains(t, frame.MustElement("h1").MustText(), "CMS")
		assert.False(t, frame.MustHas(".starting, html[data-ready]"))
	}
	for i := 4; i < 10; i++ {
		course.started(i)
	}
	assert.EqualValues(t, 1, downloads.Load())
	assert.Equal(t, 10, course.MustEval(`() => heard.filter((m) => m.type === "heaplab:ready").length`).Int())
}

func TestWidgetWaitsForAClickAndRestsOffScreen(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	downloads := countWasm(tab)
	course := openCourse(t, tab, iframe("?start=click&play=loop", "")+farApart+iframe("?start=click&play=loop", ""))
	course.hear("heaplab:ready", 0, 1)
	assert.Zero(t, downloads.Load())
	told := func(frame *rod.Page) string { return frame.MustElement("#narration").MustText() }
	moves := func(frame *rod.Page) { frame.MustWait(`before => narration.innerText !== before`, told(frame)) }
	course.frame(0).MustElement("#wake").MustClick()
	first := course.started(0)
	moves(first)

	course.MustEval(`() => frameList()[1].scrollIntoView()`)
	course.frame(1).MustElement("#wake").MustClick()
	second, resting := course.started(1), told(first)
	for range 3 {
		moves(second)
	}
	assert.Equal(t, resting, told(first))
	moves(course.started(0))
}

func TestScoreReachesTheHostFromASandboxWithoutStorage(t *testing.T) {
	data := learn(t, "lessons/two-survivors/").lesson()
	tab := browsertest.New(t, "/lab/")
	tab.MustEvalOnNewDocument(denyStorage)
	course := openCourse(t, tab, iframe("?lesson=two-survivors", `sandbox="allow-scripts allow-same-origin"`))
	frame, entries := course.started(0), course.MustEval(`() => history.length`).Int()
	answerIn(frame, data.Steps[0].Exercise)
	score := course.hear("heaplab:score", 0, 1)
	assert.Subset(t, score, map[string]any{"lesson": "two-survivors", "earned": 1.0, "answered": 1.0, "ended": false})
	assert.Greater(t, score["possible"], 1.0)
	assert.Empty(t, frame.MustElement("#storage").MustText())

	for _, step := range data.Steps {
		frame.MustWait(`title => heading.textContent === title`, step.Title)
		frame.MustElement("#next").MustClick()
	}
	assert.Subset(t, course.hear("heaplab:score", 0, 2), map[string]any{"earned": 1.0, "ended": true})
	assert.Equal(t, entries, course.MustEval(`() => history.length`).Int())
	assert.Equal(t, "_blank", *frame.MustElement("#open").MustAttribute("target"))
}

func answerIn(frame *rod.Page, exercise *lesson.Exercise) {
	for i, o := range exercise.Options {
		if o.Right {
			frame.MustElement(option(i)).MustClick()
			frame.MustElement(option(i) + "[aria-pressed=true]")
		}
	}
	frame.MustElement("#submit").MustClick()
}

func TestWidgetKnowsNothingOfStoredProgress(t *testing.T) {
	l := learn(t, "lessons/two-survivors/")
	l.answerAtOnce(0)
	stored := l.stored()
	require.Contains(t, stored, "earned")

	// On the site's own origin, a browser would give the frame that storage.
	require.NoError(t, l.Visit("embed/?lesson=two-survivors"))
	assert.False(t, l.MustHas("#verdict, .option[aria-pressed=true]"))
	l.Click("#next")
	l.see("#previous")
	require.NoError(t, l.Visit("departures/"))
	assert.JSONEq(t, stored, l.stored())
}

func TestElementTakesSourceAndSizesItsFrame(t *testing.T) {
	course := openCourse(t, browsertest.New(t, "/lab/"), elementScript+`<div lang="zh-CN" style="width:400px">
		<heap-lab jdk="21" flags="-XX:+UseSerialGC -Xmx16m" at="end" views="output" theme="dark" title="<b>x</b>">
			import java.util.*;
			class Main { public static void main(String[] a) { List&lt;String> l = new ArrayList&lt;>(); System.out.println("&lt;b>堆 #&amp;+%"); } }
		</heap-lab></div><heap-lab id="careless">class A { List<String> l; }</heap-lab>`)
	frame := course.started(0)
	assert.Equal(t, "<b>堆 #&+%", frame.MustElement(".line").MustText())
	assert.Equal(t, "<b>x</b>", frame.MustElement("#widget-title").MustText())
	assert.Contains(t, frame.MustElement("#open").MustText(), "打开")
	assert.Equal(t, "rgb(23, 28, 38)", frame.MustEval(`() => getComputedStyle(document.querySelector(".widget")).backgroundColor`).Str())
	assert.Contains(t, course.Text("#careless"), "<string>")

	height := course.hear("heaplab:resize", 0, 1)["height"]
	assert.Greater(t, height, 480.0)
	assert.Equal(t, height, course.hear("lti.frameResize", 0, 1)["height"])
	assert.InDelta(t, height, course.MustEval(`() => frameList()[0].offsetHeight`).Num(), 0)
}

func TestEveryStepFitsTheSmallFrame(t *testing.T) {
	l := newLearner(t)
	require.NoError(t, l.Resize(680, 480))
	for _, slug := range []string{"two-survivors", "cms-floating-garbage"} {
		require.NoError(t, l.Visit("zh/embed/?lesson="+slug))
		for l.MustHas("#next") {
			faults := l.MustEval(`() => {
				const page = document.documentElement, faults = [];
				if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
				for (const id of ["heap", "reading", "back", "play", "step", "next", "open"]) {
					const element = document.getElementById(id), box = element.getBoundingClientRect();
					if (box.right > innerWidth || box.bottom > innerHeight) faults.push(id + " is cut off");
					else if (!element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) faults.push(id + " is covered");
				}
				if (heap.clientHeight < 125 || reading.clientHeight < 120) faults.push("cramped");
				return faults.join("; ");
			}`).Str()
			title := l.Text("#heading")
			assert.Empty(t, faults, "%s: %s", slug, title)
			l.Click("#next")
			l.MustWait(`before => heading.textContent !== before`, title)
		}
	}
}

func TestWidgetOpensAtAMomentOrSaysWhatIsWrong(t *testing.T) {
	tab := browsertest.Open(t, "embed/?at=young+collection+begins")
	assert.Contains(t, tab.Text("#status"), "young collection 1")
	for query, words := range map[string]string{
		"?lesson=<img src=x>":           "“lesson” cannot be “<img src=x>”",
		"?lesson=two-survivors&step=no": "compare",
		"?controls=some&lang=zh":        "不能是",
		"?a#share=1.H4sI":               "cut short",
		"?at=pigs+fly":                  "no such moment",
		"?leson=two-survivors":          "leson",
	} {
		require.NoError(t, tab.Visit("embed/"+query))
		waitForText(tab, ".remarks", words)
		assert.False(t, tab.MustHas("img"))
	}
}

func TestMarkupInATeachersLessonOrALinkStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)></script>`
	teacher := newTeacher(t)
	for _, words := range []string{"How often", "Each turn"} {
		teacher.edit("en.md", words, markup+" "+words)
	}
	teacher.run("course", "build", "gc")
	tab := teacher.visit("gc/site", "teach/")
	assert.Contains(t, tab.Text("#lesson"), markup)

	linked := url.Values{"source": {"class A { " + markup + " }"}, "flags": {"-XX:+UseSerialGC"}}.Encode()
	course := openCourse(t, tab, iframe("?lesson=first-lesson&start=click", "")+iframe("#"+linked, ""))
	course.hear("heaplab:ready", 0, 1)
	poster := course.frame(0)
	poster.MustElement(".poster:not(.stand-in)")
	assert.Contains(t, poster.MustElement("h1").MustText(), markup)
	poster.MustElement("#wake").MustClick()
	for i, selector := range []string{"#reading", "#problems"} {
		frame := course.started(i)
		assert.Contains(t, frame.MustElement(selector).MustText(), markup)
		assert.False(t, frame.MustHas("img"))
	}
}
