//go:build !js

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/share"
	"heaplab/lessons/lesson"
	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

// The product has no switch that makes it fail. These break a function of the browser under it instead.
const (
	breakScrolling = `() => { Element.prototype.scrollIntoView = () => { throw new Error("broken"); }; }`
	breakCanvas    = `() => { HTMLCanvasElement.prototype.getContext = CanvasRenderingContext2D.prototype.fill = () => { throw new Error("broken"); }; }`
	// go-app calls this outside any handler, where nothing recovers.
	breakMarkup = `() => { Element.prototype.setAttribute = () => { throw new Error("broken"); }; }`
	// Go does not expect a getter to throw, so the exception passes through the wasm as an overflow of its stack does.
	overflowStack = `() => Object.defineProperty(Element.prototype, "scrollHeight", { get: function deeper() { return deeper() + 1; } }) && 0`
)

// reported returns what the link in an element holds.
func reported(t *testing.T, tab *browsertest.Tab, selector string) share.Link {
	t.Helper()
	address := tab.MustElement(selector).MustProperty("href").Str()
	_, fragment, _ := strings.Cut(address, "#")
	link, err := share.Read(fragment)
	require.NoError(t, err)
	return link
}

func TestAPanicEndsTheRunAndOffersALink(t *testing.T) {
	source := inMain(`int[] kept = new int[100]; System.out.println("still here");`)
	for where, breakage := range map[string]string{"handler": breakScrolling, "frame": breakCanvas} {
		t.Run(where, func(t *testing.T) {
			tab := browsertest.Open(t, "playground/")
			tab.ExpectProblems()
			paste(tab, ".cm-content", source)
			tab.MustEval(breakage)
			tab.MustEval(`() => document.getElementById("run").click()`)
			waitForText(tab, "#problems", "HeapLab itself has failed")
			assert.Contains(t, strings.Join(tab.Problems(), "\n"), "broken")
			assert.Equal(t, source, reported(t, tab, "#reproduction").Source)

			tab.Refresh()
			tab.Click("#run")
			waitForText(tab, ".console", "still here")
		})
	}
}

func TestADeadWasmIsExplainedAndTheProgramWaitsAfterAReload(t *testing.T) {
	source := inMain(`System.out.println("still here");`)
	for cause, breakage := range map[string]string{"panic: JavaScript error: broken": breakMarkup, "call stack size": overflowStack} {
		t.Run(cause, func(t *testing.T) {
			tab := browsertest.Open(t, "playground/")
			tab.ExpectProblems()
			paste(tab, ".cm-content", source)
			waitForText(tab, "#notices", "Edited")
			tab.MustEval(breakage)
			tab.MustEval(`() => document.getElementById("run").click()`)
			assert.Contains(t, tab.Text("#loader[data-state=crashed]"), cause)
			assert.Equal(t, source, reported(t, tab, ".loader-report").Source)

			tab.Refresh()
			assert.Contains(t, tab.Text("#problems"), cause)
			tab.Click("#run")
			waitForText(tab, ".console", "still here")
		})
	}
}

func TestAnswersOutliveACrash(t *testing.T) {
	l := learn(t, "lessons/two-survivors/")
	l.ExpectProblems()
	l.answerAtOnce(0)
	l.MustEval(breakMarkup)
	l.MustEval(`() => document.getElementById("tab-1").click()`)
	l.see("#loader[data-state=crashed]")
	l.Refresh()
	l.see("#verdict.right")
	assert.False(t, l.MustHas("#problems"))
}

func TestAChallengesCodeOutlivesACrash(t *testing.T) {
	l := learn(t, "lessons/reference-types/")
	l.ExpectProblems()
	steps := l.lesson().Steps
	step := steps[slices.IndexFunc(steps, func(s lesson.Step) bool {
		return s.Exercise != nil && s.Exercise.Kind == lesson.Challenge && s.Exercise.Task.Code
	})]
	l.MustEval(`id => { location.hash = id; }`, step.ID)
	waitForText(l.Tab, "h1", step.Title)
	paste(l.Tab, ".cm-content", "class Mine {}")
	l.MustWait(`() => JSON.stringify(localStorage).includes("class Mine")`)
	l.MustEval(breakMarkup)
	l.MustEval(`() => document.getElementById("tab-1").click()`)
	l.see("#loader[data-state=crashed]")
	l.Refresh()
	assert.Contains(t, l.Text("#problems"), "broken")
	assert.Equal(t, "class Mine {}", l.Text(".cm-content"))
}

func TestTheDocsGiveThePolicyThatIsTested(t *testing.T) {
	docs, err := os.ReadFile("../../docs/hosting.md")
	require.NoError(t, err)
	assert.Contains(t, strings.Join(strings.Fields(string(docs)), " "), browser.Policy)
}
