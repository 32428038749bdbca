//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"

	"heaplab/web/browsertest"
)

func TestWhyOneCollectorCollectsAndAnotherDoesNot(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, allocations, allocationFlags)
	waitForText(tab, "#output", "DefNew")

	tab.MustElement("#more-views").MustSelect("Why this GC")
	waitForText(tab, "#decisions", "Line 6 needs 4 MB")
	waitFor(t, tab, "#reasons[aria-busy=false]")
	assert.Contains(t, tab.Text("#real-commands"), "java -verbose:gc -Xms20M")

	tab.MustElement("#more-views").MustSelect("Compare runs")
	tab.MustElement("#rival-collector-0").MustSelect("Parallel")
	tab.Click("#start-comparing")
	waitForText(tab, "#parting", "They first differ at line 6.")
	assert.Contains(t, tab.Text("#parting"), "half")
	assert.Equal(t, "1\n0\n", consoleText(tab, "#trials td:nth-child(2)"))
	tab.Click("#watch-parting-1")
	waitForText(tab, "#narration-1", "Line 6 allocated d in")
}

func TestASweepIsPlottedAndAnEndlessOneCancelled(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	tab.MustElement("#more-views").MustSelect("Compare runs")
	tab.Click("#comparing-true")
	waitFor(t, tab, "#sweep-0")
	tab.Click("#start-comparing")
	waitFor(t, tab, "#plot .column:nth-child(9)")

	paste(tab, ".cm-content", inMain("while (true) { }"))
	waitFor(t, tab, "#start-comparing")
	tab.Click("#start-comparing")
	waitFor(t, tab, "#cancel-comparing")
	tab.Click("#cancel-comparing")
	waitFor(t, tab, "#comparison[aria-busy=false]")
}

func TestAProgramIsSavedByName(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	tab.Click("#name")
	paste(tab, "#program-name", "<b>作业</b> 3")
	tab.Keyboard.MustType(input.Enter)
	waitForText(tab, "#shelf option:checked", "<b>作业</b> 3")
	tab.Refresh()
	waitForText(tab, "#shelf option:checked", "<b>作业</b> 3")
}

func TestALessonShowsTheCodeOfEachProgramThatItCompares(t *testing.T) {
	l := learn(t, "lessons/less-garbage/#boxing")
	l.see("#code-of-1")
	assert.Equal(t, "Boxed.java", l.Text("#code-title"))
	l.Click("#code-of-1")
	l.see("#code-of-1[aria-pressed=true]")
	assert.Equal(t, "Primitive.java", l.Text("#code-title"))
	assert.Contains(t, l.Text(".cm-content"), "double weight")
}
