//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/lessons/lesson"
	"heaplab/web/browsertest"
)

const (
	cycles          = "lessons/cycles-and-reachability/"
	referenceTypes  = "lessons/reference-types/"
	twoSurvivors    = "lessons/two-survivors/"
	floatingGarbage = "lessons/cms-floating-garbage/"
)

func TestCyclesInChineseByDraggingAndOnToTheNextLesson(t *testing.T) {
	t.Parallel()
	l := learn(t, "zh/lessons/")
	l.Click(`.lessons a[href$="` + cycles + `"]`)
	l.see("html[data-ready] .guide")
	next := l.lesson().Next.Path
	l.complete(func(step lesson.Step) {
		spot := l.spots(step, "#heap")
		l.Click("#reset")
		l.see("#reset[aria-disabled=true]")
		l.drag(spot("cat.friend"), spot("object ann"))
		l.acted(1)
		l.tap(spot("ann"))
		l.Click("[id^=offer-cut]")
		l.acted(2)
		assert.Contains(t, l.Text("#narration-1"), "ann = null;", "the act goes to both runs")
		assert.Regexp(t, `\p{Han}`, l.Text("#moves"))
	})
	l.Click("#next-lesson")
	l.see("html[data-ready] #next")
	assert.Equal(t, l.Server.URL+"zh/"+next, l.MustInfo().URL)
}

func TestReferenceTypesByMendingTheCode(t *testing.T) {
	t.Parallel()
	l := learn(t, referenceTypes)
	l.complete(func(step lesson.Step) { paste(l.Tab, ".cm-content", step.Exercise.Task.Solution.Source) })
}

func TestFloatingGarbageByKeyboardAlone(t *testing.T) {
	t.Parallel()
	l := learn(t, floatingGarbage)
	l.keyboard = true
	l.complete(func(lesson.Step) {
		l.press("#reset")
		l.see("#reset[aria-disabled=true]")
		l.selectByKeys("page.video refers")
		l.Keyboard.MustType(input.Delete)
		l.acted(1)
		for !l.MustEval(`() => /Scanned window/.test(document.getElementById("narration").textContent)`).Bool() {
			require.False(t, l.MustHas("#over"))
			moving(l.Tab, func() { l.Keyboard.MustType(input.ArrowRight) })
		}
		l.selectByKeys("window.page refers")
		l.Keyboard.MustType(input.Delete)
		l.acted(2)
	})
}

func TestTwoSurvivorsToTheEndAndOffline(t *testing.T) {
	t.Parallel()
	l := learner{Tab: browsertest.OpenWithWorker(t, twoSurvivors), t: t}
	l.complete(func(step lesson.Step) { paste(l.Tab, "#flags", step.Exercise.Task.Solution.Flags) })
	score := l.Text("#score")

	require.NoError(t, l.GoOffline())
	l.Refresh()
	assert.Equal(t, score, l.Text("#score"))
	l.Click("#to-playground")
	l.see("html[data-ready] .workshop")
	waitForText(l.Tab, ".cm-content", "class Shop")
	l.Click("#run")
	assert.Equal(t, "Closed", l.Text(".line.stdout"))
}

func TestProgressAndMovesOutlastAReloadAndShowAtHome(t *testing.T) {
	l := learn(t, cycles+"#challenge")
	spot := l.spots(l.step("challenge"), "#heap")
	l.drag(spot("cat.friend"), spot("object ann"))
	l.acted(1)
	l.Click("#check")
	l.see("#verdict.wrong")
	l.MustWait(`() => Object.values(localStorage).join().includes('"tried"')`)

	require.NoError(t, l.Visit(""))
	waitForText(l.Tab, "#begin", "Continue")
	assert.Contains(t, l.Text(".lessons"), "1 of ")
	l.Click("#begin")
	l.see("html[data-ready] #verdict.wrong")
	assert.Contains(t, l.Text("#narration"), "friend = ann;")

	l.Click("#solution")
	waitForText(l.Tab, "#acts", "ann = null;")
	l.see(".controls.playing")
	l.Click("#solution")
	l.acted(1)
}

func TestUnreadableProgressIsLeftAloneUntilItIsCleared(t *testing.T) {
	const key = "heaplab/lesson/two-survivors /course/heaplab/"
	l := learn(t, twoSurvivors+"#one")
	stored := func() string { return l.MustEval(`key => localStorage.getItem(key)`, key).Str() }
	for data, words := range map[string]string{`{"format":99}`: "newer", `{"form`: "damaged"} {
		l.MustEval(`(key, data) => localStorage.setItem(key, data)`, key, data)
		l.Refresh()
		waitForText(l.Tab, "#storage", words)
		l.Click(option(1))
		l.see(option(1) + "[aria-pressed=true]")
		require.NoError(t, l.WaitRepaint())
		assert.Equal(t, data, stored())
	}
	l.Click("#clear")
	l.MustWait(`key => localStorage.getItem(key)?.includes('"chosen"')`, key)
}
