//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (l learner) menu(selector, name string) { l.MustElement(selector).MustSelect(name) }

func (l learner) stepTo(code string) {
	for !l.MustEval(`code => !!document.querySelector(".cm-current-line")?.textContent.includes(code)`, code).Bool() {
		moving(l.Tab, func() { l.Click("#step") })
	}
}

func TestFingerDragsAReferenceInStackedRunsAndUndoTakesItBack(t *testing.T) {
	l := learn(t, cycles+"#challenge")
	require.NoError(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(l))
	require.NoError(t, l.Resize(390, 800))
	l.Refresh()
	before := l.Text("#heap-text")
	spot := l.spots(l.step("challenge"), "#heap-1")
	assert.Greater(t, l.MustElement("#heap-1").MustShape().Box().Y, l.MustElement("#narration").MustShape().Box().Y)
	l.swipe(spot("cat.friend"), spot("object ann"))
	l.acted(1)
	assert.Equal(t, "ann.friend.friend.friend = ann;", l.Text("#acts code"))
	assert.NotEqual(t, before, l.Text("#heap-text"))

	l.Click("#undo")
	l.acted(0)
	assert.Equal(t, before, l.Text("#heap-text"))
	assert.Equal(t, 390, l.MustEval(`() => Math.max(390, document.documentElement.scrollWidth)`).Int())
}

func TestStatementsAreRunRefusedAndUndone(t *testing.T) {
	l := learn(t, "playground/")
	l.menu("#shelf", "A cycle is still garbage")
	waitForText(l.Tab, ".cm-content", "class Cycle")
	l.stepTo("a = null")
	do := func(statement string) {
		l.Click("#type")
		l.see("#statement:focus")
		paste(l.Tab, "#statement", statement)
		l.Keyboard.MustType(input.Enter)
	}
	do("c.partner = null")
	assert.Contains(t, l.Text("#refused"), "There is no c ")
	assert.Equal(t, "c.partner = null", l.Text("#statement"), "what was typed is kept")

	do("a.data = null")
	l.acted(1)
	assert.Regexp(t, `You ran a.data = null;.*unreachable`, l.Text("#narration"))
	l.menu("#speed", "100×")
	l.Click("#offer-collect")
	l.acted(2)
	waitForText(l.Tab, "#status", "collection 1")
	l.Click("#offer-pressure")
	l.acted(3)
	moving(l.Tab, func() { l.Click("#act-0") })
	assert.Contains(t, l.Text("#narration"), "a.data = null;")
	for left := 2; left >= 0; left-- {
		l.KeyActions().Press(input.ControlLeft).Type(input.KeyZ).MustDo()
		l.acted(left)
	}

	l.Click("#end")
	assert.Equal(t, "The run is over.", l.Text("#over"))
	l.Click("#revive")
	l.see("#offer-collect")
}

func TestStrengthIsChangedAndAReferenceAimedFromTheKeyboard(t *testing.T) {
	l := learn(t, referenceTypes+"#hand")
	l.selectByKeys("album.a refers")
	l.MustElementR(".offers button", "weak").MustClick()
	l.acted(1)
	assert.Contains(t, l.Text("#narration"), "album.a = new WeakReference<>(album.a);")
	waitForText(l.Tab, "#inspector p", "WeakReference")

	l.selectByKeys("album.b refers")
	l.Keyboard.MustType(input.Enter)
	waitForText(l.Tab, ".tip", "Esc")
	l.Keyboard.MustType(input.ArrowDown, input.Enter)
	l.acted(2)
	assert.Contains(t, l.Text("#narration"), "You ran album.b = ")

	const look = `document.getElementById("heap").toDataURL()`
	require.NoError(t, l.Prefer("reduced-motion", "reduce"))
	l.Refresh()
	require.NoError(t, l.WaitRepaint())
	fitted := l.MustEval(`() => ` + look).Str()
	l.Click("#zoom-in")
	l.MustWait(`fitted => `+look+` !== fitted`, fitted)
	l.Click("#zoom-fit")
	l.MustWait(`fitted => `+look+` === fitted`, fitted)
}

func TestInspectorSaysWhyAnObjectLivesAndLeadsThroughItsHistory(t *testing.T) {
	l := learn(t, "playground/")
	l.menu("#shelf", "Ageing and promotion")
	waitForText(l.Tab, ".cm-content", "class Ageing")
	l.Click("#end")
	l.Click("#revive")
	l.see("#offer-collect")
	l.Click("#view-graph")
	l.selectByKeys("300 KB")
	assert.Contains(t, l.Text("#why-alive"), "Why it is alive")
	assert.Contains(t, l.Text("#fields"), "[0]")
	history := l.Text("#history[aria-busy=false]")
	assert.Regexp(t, `(?s)Allocated.*Copied.*Promoted`, history)

	moving(l.Tab, func() { l.Click("#entry-1") })
	assert.Contains(t, l.Text("#narration"), "Copied")
	assert.Equal(t, history, l.Text("#history[aria-busy=false]"), "what is to come can be returned to")
	moving(l.Tab, func() { l.Click("#history li:last-child button") })
	assert.Contains(t, l.Text("#narration"), "Promoted")
}

func TestPlaygroundShowsTwoCollectorsInStep(t *testing.T) {
	l := learn(t, "playground/")
	l.menu("#shelf", "Cutting a linked list")
	waitForText(l.Tab, ".cm-content", "class Chain")
	l.Click("#compare")
	l.see("#heap-1")
	l.menu("#beside-collector", "Reference counting")
	waitForText(l.Tab, ".heap:nth-child(2) .setting", "Reference counting")
	assert.Regexp(t, `^--collector refcount`, l.Text("#beside"))

	l.Click("#next-gc")
	l.see(".heap.collecting")
	for !l.MustHas(".heap.waiting") {
		moving(l.Tab, func() { l.Click("#step") })
	}
	assert.Contains(t, l.Text("#status"), "Program stopped")
	assert.Contains(t, l.Text("#status-1"), "Waiting")

	l.Refresh()
	l.Click("#run")
	l.see(".heap.finished + .heap.finished")
	assert.Contains(t, l.Text(".console"), "GC")
	l.Click("#run-1")
	l.MustWait(`() => !document.querySelector(".console").textContent.includes("DefNew")`)
}

func TestThreadsAndPhasesAreShown(t *testing.T) {
	l := learn(t, "playground/")
	l.menu("#shelf", "Two threads and a safepoint")
	waitForText(l.Tab, ".cm-content", "class Threads")
	l.Click("#next-gc")
	assert.Regexp(t, `(?s)main\s+waiting.*baker\s+at a safepoint`, l.Text(".collecting #threads"))

	l.menu("#shelf", "CMS: act while it marks")
	waitForText(l.Tab, ".cm-content", "class Concurrent")
	l.Click("#view-heap")
	moving(l.Tab, func() { l.Click("#next-gc") })
	for !l.MustHas("#phases [aria-current=step]") {
		moving(l.Tab, func() { l.Click("#step") })
	}
	assert.Equal(t, "initial mark", l.Text("#phases [aria-current=step]"))
}

func TestWrongAnswerOffersTheMomentThatShowsWhy(t *testing.T) {
	l := learn(t, cycles+"#cycle")
	l.menu("#speed", "Full")
	for i, o := range l.step("cycle").Exercise.Options {
		if o.Key == "cascade" {
			l.Click(option(i))
		}
	}
	l.Click("#submit")
	l.see("#verdict.wrong")
	moving(l.Tab, func() { l.Click(".option.wrong + .why .link") })
	assert.Contains(t, l.Text("#narration"), "Line 13")
}
