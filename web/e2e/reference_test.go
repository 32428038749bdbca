//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/lessons/lesson"
	"heaplab/web/browsertest"
)

func TestSearchFindsTermsFlagsAndSteps(t *testing.T) {
	tab := browsertest.Open(t, "zh/search/")
	for query, first := range map[string]string{"浮动垃圾": "术语表", "-XX:survivorratio=8": "-XX:SurvivorRatio=", "floating garbage": "浮动垃圾"} {
		paste(tab, "#query", query)
		waitForText(tab, "#matches li", first)
	}
	paste(tab, "#query", "<b>空洞")
	waitForText(tab, "#found", "没有")
	paste(tab, "#query", "购物车 空洞")
	waitFor(t, tab, `#matches a[href*="two-survivors/#"]`)
}

func TestATermLeadsToTheGlossary(t *testing.T) {
	tab := browsertest.Open(t, twoSurvivors+"#none")
	word := tab.Text(".term")
	tab.Click(".term")
	waitFor(t, tab, ".glossary > :target")
	assert.Contains(t, tab.Text(".glossary > :target dt"), word)
}

func TestAMissedQuestionComesBackUntilItIsRight(t *testing.T) {
	l := learn(t, twoSurvivors+"#compare")
	exercise := l.step("compare").Exercise
	l.Click(option(slices.IndexFunc(exercise.Options, func(o lesson.Option) bool { return !o.Right })))
	l.Click("#submit")
	l.MustWait(`() => Object.values(localStorage).join().includes('"tried"')`)

	require.NoError(t, l.Visit("lessons/"))
	l.see("#review a")
	l.Click("#review a")
	l.see("html[data-ready] .guide")
	waitForText(l.Tab, ".progress", "step 1 of 1")
	l.answer(exercise)
	l.MustWait(`() => Object.values(localStorage).join().includes('"reviewed"')`)

	require.NoError(t, l.Visit("lessons/"))
	waitForText(l.Tab, ".chapters", "1 of ")
	assert.False(t, l.MustHas("#review"))
}

func TestPracticeIsMarkedAndRenewed(t *testing.T) {
	l := learn(t, "practice/?set=5")
	paste(l.Tab, "#number", "1")
	l.Click("#submit")
	waitForText(l.Tab, "#verdict", "the run gives")
	assert.NotContains(t, l.MustEval(`() => Object.keys(localStorage).join()`).Str(), "lesson/")
	l.MustEval(`() => { location.hash = "the-end" }`)
	l.see("#drill-onward")
	l.Click("#drill-onward")
	l.see("html[data-ready] #number")
	assert.NotContains(t, l.Text(".progress"), "set 5step")
}
