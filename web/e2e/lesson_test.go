//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/lessons/lesson"
	"heaplab/web/browsertest"
)

const twoSurvivors = "lessons/two-survivors/"

func shownLesson(t *testing.T, tab *browsertest.Tab) lesson.Lesson {
	t.Helper()
	var page struct{ Data lesson.Lesson }
	require.NoError(t, json.Unmarshal([]byte(tab.MustEval(`() => document.getElementById("page-data").textContent`).Str()), &page))
	return page.Data
}

func option(i int) string { return "#option-" + strconv.Itoa(i) }

// solve gives the right answer to the open exercise, and hurries to its verdict.
func solve(t *testing.T, tab *browsertest.Tab, exercise *lesson.Exercise) {
	t.Helper()
	switch exercise.Kind {
	case lesson.Challenge:
		tab.Click("#check")
		waitFor(t, tab, "#verdict.wrong")
		paste(tab, "#flags", exercise.Task.Solution.Flags)
		tab.Click("#check")
		return
	case lesson.Number:
		paste(tab, "#number", strconv.Itoa(exercise.Quantity.Value))
	default:
		for rank := range len(exercise.Options) + 1 {
			for i, o := range exercise.Options {
				if o.Rank == rank && (o.Right || rank > 0) {
					tab.Click(option(i))
					waitFor(t, tab, option(i)+"[aria-pressed=true]")
				}
			}
		}
	}
	tab.Click("#submit")
	waitFor(t, tab, "#skip, #verdict")
	tab.MustEval(`() => document.getElementById("skip")?.click()`)
}

func TestTwoSurvivorsToTheEndAndOffline(t *testing.T) {
	tab := browsertest.Open(t, "")
	tab.Click("#begin")
	waitFor(t, tab, "html[data-ready] .guide")
	exercises := 0
	for _, step := range shownLesson(t, tab).Steps {
		waitForText(tab, "h1", step.Title)
		if step.Exercise != nil {
			solve(t, tab, step.Exercise)
			waitFor(t, tab, "#verdict.right")
			exercises++
		}
		assert.Equal(t, step.Table != nil, tab.MustHas("table"))
		tab.Click("#next")
	}
	score := fmt.Sprintf("%d of %d", exercises, exercises)
	assert.Contains(t, tab.Text("#score"), score)

	require.NoError(t, tab.GoOffline())
	tab.Refresh()
	assert.Contains(t, tab.Text("#score"), score)
	tab.Click("#to-playground")
	waitFor(t, tab, "html[data-ready] .workshop")
	waitForText(tab, ".cm-content", "class Shop")
	tab.Click("#run")
	assert.Equal(t, "Closed", tab.Text(".line.stdout"))
}

func TestPredictionIsNotGivenAwayAndItsCollectionCanBeSteppedBack(t *testing.T) {
	tab := browsertest.Open(t, twoSurvivors+"#two")
	waitFor(t, tab, ".heap.collecting")
	opening, output := tab.Text("#narration"), consoleText(tab, ".line")
	for _, control := range []string{"#step", "#next-gc", "#end"} {
		assert.True(t, tab.MustHas(control+"[aria-disabled=true]"), control)
	}
	assert.NotContains(t, tab.Text("#heap-text"), "garbage")
	moving(tab, func() { tab.Click("#back") })
	moving(tab, func() { tab.Click("#end") })
	assert.Equal(t, opening, tab.Text("#narration"))
	assert.Equal(t, output, consoleText(tab, ".line"))

	tab.MustElement("#speed").MustSelect("2×")
	tab.Click(option(0))
	tab.Click("#submit")
	waitFor(t, tab, "#skip")
	assert.False(t, tab.MustHas("#verdict"), "the run shows the answer first")
	waitFor(t, tab, "#verdict.wrong")
	assert.NotEmpty(t, tab.Text(".why"))

	var told []string
	for tab.Text("#narration") != opening {
		require.True(t, tab.MustHas(".heap.collecting"))
		told = append(told, tab.Text("#narration"))
		moving(tab, func() { tab.Click("#back") })
	}
	assert.Regexp(t, "(?s)Copied.*Copied", fmt.Sprint(told))
	moving(tab, func() { tab.Click("#step") })
	assert.Equal(t, told[len(told)-1], tab.Text("#narration"))
}

func TestObjectsCanBePickedInThePicture(t *testing.T) {
	tab := browsertest.Open(t, twoSurvivors)
	tab.MustElement("#heap").MustFocus()
	tab.Keyboard.MustType(input.ArrowDown, input.Enter)
	waitFor(t, tab, ".option[aria-pressed=true]")

	box := tab.MustElement("#heap").MustShape().Box()
	for x := box.X + 5; !tab.MustHas(".option[aria-pressed=true]:not(#option-0)"); x += 60 {
		require.Less(t, x, box.X+box.Width, "no click along Eden picked another object")
		tab.Mouse.MustMoveTo(x, box.Y+box.Height/5).MustClick("left")
		require.NoError(t, tab.WaitRepaint())
	}
}

func TestChangingLanguageKeepsTheStepAndItsAnswer(t *testing.T) {
	tab := browsertest.Open(t, twoSurvivors+"#one")
	tab.Click(option(1))
	waitFor(t, tab, option(1)+"[aria-pressed=true]")
	tab.Click("#language")
	waitFor(t, tab, "html[lang^=zh][data-ready]")
	assert.Equal(t, tab.Server.URL+"zh/"+twoSurvivors+"#one", tab.MustInfo().URL)
	assert.Equal(t, "第 3 步，共 9 步", tab.Text(".progress .count"))
	assert.True(t, tab.MustHas(option(1)+"[aria-pressed=true]"))
	assert.Regexp(t, `\p{Han}`, tab.Text("#narration"))
}
