//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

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

func TestAStepHidesWhatWouldAnswerIt(t *testing.T) {
	l := learn(t, "lessons/object-birth/")
	l.see("canvas.stack-view")
	l.answer(l.step("puzzle").Exercise)
	l.see("canvas.object-view")
	assert.NotRegexp(t, "Eden|TLAB", l.Text("#narration"))

	l.visit("lessons/g1-regions/#cycle")
	assert.False(t, l.MustElement("#phases").MustVisible())
	l.choose(l.step("cycle").Exercise)
	l.Click("#submit")
	l.MustElement("#phases").MustWaitVisible()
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
