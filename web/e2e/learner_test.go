//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
	"heaplab/web/browsertest"
)

// A learner works through a lesson's page, with a mouse or else with the keyboard alone.
type learner struct {
	*browsertest.Tab
	t        *testing.T
	keyboard bool
}

func learn(t *testing.T, path string) learner {
	t.Helper()
	return learner{Tab: browsertest.Open(t, path), t: t}
}

// newLearner has not opened any page yet.
func newLearner(t *testing.T) learner {
	t.Helper()
	return learner{Tab: browsertest.New(t, "/lab/").WithoutWorker(), t: t}
}

// in lends the learner to a subtest.
func (l learner) in(t *testing.T) learner { return learner{Tab: l.For(t), t: t} }

func (l learner) visit(path string) {
	l.t.Helper()
	require.NoError(l.t, l.Visit(path))
}

func (l learner) lesson() ui.LessonData {
	var page struct{ Data ui.LessonData }
	require.NoError(l.t, json.Unmarshal([]byte(l.MustEval(`() => document.getElementById("page-data").textContent`).Str()), &page))
	return page.Data
}

func (l learner) see(selector string) {
	l.t.Helper()
	waitFor(l.t, l.Tab, selector)
}

// rest waits until the run stands still, and the page has caught up with it.
func (l learner) rest() {
	l.t.Helper()
	l.see(".controls[aria-busy=false]:not(.playing)")
	require.NoError(l.t, l.WaitRepaint())
}

// reach tabs forwards or backwards until an element has the focus, which must be in sight at every stop.
func (l learner) reach(selector string) {
	l.t.Helper()
	l.see(selector)
	l.load("faults", "testdata/access.js")
	const look = `selector => {
		const goal = document.querySelector(selector), at = document.activeElement;
		return { way: goal === at ? 0 : at.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1, fault: faults.focus() };
	}`
	for tabs := range 80 {
		seen := l.MustEval(look, selector)
		if tabs > 0 {
			assert.Empty(l.t, seen.Get("fault").Str(), "on the way to %s", selector)
		}
		switch seen.Get("way").Int() {
		case 0:
			return
		case 1:
			l.Keyboard.MustType(input.Tab)
		default:
			l.KeyActions().Press(input.ShiftLeft).Type(input.Tab).MustDo()
		}
	}
	require.Fail(l.t, "Tab does not lead to "+selector)
}

func (l learner) press(selector string) {
	l.t.Helper()
	if !l.keyboard {
		l.Click(selector)
		return
	}
	l.reach(selector)
	l.Keyboard.MustType(input.Enter)
}

func option(i int) string { return "#option-" + strconv.Itoa(i) }

// typeText presses a key for each character. One that has no key comes as from an input method.
func (l learner) typeText(words string) {
	for _, character := range words {
		switch {
		case character == '\n':
			l.Keyboard.MustType(input.Enter)
		case character < utf8.RuneSelf:
			l.Keyboard.MustType(input.Key(character))
		default:
			l.MustInsertText(string(character))
		}
	}
}

// answer gives the right answer to a question, and waits for its verdict.
func (l learner) answer(exercise *lesson.Exercise) {
	l.choose(exercise)
	l.press("#submit")
	l.see("#verdict")
}

// choose enters the right answer to a question.
func (l learner) choose(exercise *lesson.Exercise) {
	if exercise.Kind == lesson.Number {
		l.reach("#number")
		l.typeText(strconv.Itoa(exercise.Quantity.Value))
	}
	for rank := range len(exercise.Options) + 1 {
		for i, o := range exercise.Options {
			if o.Rank == rank && (o.Right || rank > 0) {
				l.press(option(i))
				l.see(option(i) + "[aria-pressed=true]")
			}
		}
	}
}

const onOneScreen = `() => ["#heading", ".views", ".controls", "#next"].every((selector) => {
	const box = document.querySelector(selector).getBoundingClientRect();
	return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
})`

// complete does every step of the lesson. Before its challenge is met, it has to fail.
func (l learner) complete(meetChallenge func(lesson.Step)) {
	l.reach("#speed")
	l.Keyboard.MustType(input.End) // full speed
	data, exercises := l.lesson(), 0
	for _, step := range data.Steps {
		waitForText(l.Tab, "h1", step.Title)
		assert.Len(l.t, l.MustElements(".stage ."+string(step.View)+"-view"), len(step.Runs()), step.ID)
		l.MustWait(onOneScreen)
		if step.Exercise != nil {
			if exercises++; step.Exercise.Kind == lesson.Challenge {
				l.press("#check")
				l.see("#verdict.wrong")
				meetChallenge(step)
				l.press("#check")
			} else {
				l.answer(step.Exercise)
			}
			l.see("#verdict.right")
		}
		assert.Equal(l.t, step.Invitation != nil, l.MustHas("#invitation"), step.ID)
		l.press("#next")
	}
	assert.Equal(l.t, 2, strings.Count(l.Text("#score"), strconv.Itoa(exercises)), "full marks")
	assert.Equal(l.t, data.Next != nil, l.MustHas("#next-lesson"))
}

// acted waits until the list of acts is that long, and all is still.
func (l learner) acted(count int) {
	l.t.Helper()
	l.MustWait(`want => (document.getElementById("tab-2").textContent.match(/\d+/)?.[0] ?? 0) == want &&
		!!document.querySelector(".controls[aria-busy=false]:not(.playing)")`, count)
}

// selectByKeys presses the down arrow in the picture until what is announced has some words in it.
func (l learner) selectByKeys(words string) {
	l.t.Helper()
	l.reach("#heap")
	const announced = `document.getElementById("announcement").textContent`
	for range 40 {
		before := l.MustEval(`() => ` + announced).Str()
		if strings.Contains(before, words) {
			return
		}
		l.Keyboard.MustType(input.ArrowDown)
		l.MustWait(`before => `+announced+` !== before`, before)
	}
	require.Fail(l.t, "the arrow keys do not lead to "+words)
}

// spots finds what a step's graph shows on the screen, by laying the same scene out at the canvas's size.
func (l learner) spots(step lesson.Step, canvas string) func(name string) proto.Point {
	p := &player.Player{}
	p.Open(player.Run{Program: step.Program, Acts: step.Acts})
	defer p.Close()
	p.Seek(step.At)
	p.Settle()
	l.MustElement(canvas).MustScrollIntoView()
	box := l.MustElement(canvas).MustShape().Box()
	board := graph.Board{Scene: p.Scene(), Lang: text.Lang(l.lesson().Lang), Editable: true}
	targets := board.Draw(picture.Size{W: box.Width, H: box.Height}).Targets
	return func(name string) proto.Point {
		i := slices.IndexFunc(targets, func(t picture.Target) bool {
			return t.Object != 0 && name == "object "+t.Name || t.Object == 0 && name == t.Name
		})
		require.GreaterOrEqual(l.t, i, 0, fmt.Sprint("no ", name, " in the picture"))
		return proto.Point{X: box.X + targets[i].Centre().X, Y: box.Y + targets[i].Centre().Y}
	}
}

func (l learner) drag(from, to proto.Point) {
	l.Mouse.MustMoveTo(from.X, from.Y).MustDown("left")
	require.NoError(l.t, l.Mouse.MoveLinear(to, 5))
	l.Mouse.MustUp("left")
}

func (l learner) swipe(from, to proto.Point) {
	l.Touch.MustStart(&proto.InputTouchPoint{X: from.X, Y: from.Y})
	for _, share := range []float64{0.25, 0.5, 0.75, 1} {
		l.Touch.MustMove(&proto.InputTouchPoint{X: from.X + share*(to.X-from.X), Y: from.Y + share*(to.Y-from.Y)})
	}
	l.Touch.MustEnd()
}

func (l learner) tap(at proto.Point) { l.Mouse.MustMoveTo(at.X, at.Y).MustClick("left") }

func (l learner) step(id string) lesson.Step {
	steps := l.lesson().Steps
	return steps[slices.IndexFunc(steps, func(s lesson.Step) bool { return s.ID == id })]
}
