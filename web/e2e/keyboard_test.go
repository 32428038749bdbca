//go:build !js

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/practice"
	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

var (
	everyExercise = flag.Bool("every-exercise", false, "do every exercise by keyboard, and not only one of each kind")
	wide          = flag.Bool("wide", false, "do the exercises at 1366x800, and not at 200% zoom")
)

// traits are the kinds of thing that a step has the learner do.
func traits(slug string, step lesson.Step) (found []string) {
	if e := step.Exercise; e != nil && e.Task != nil {
		found = append(found, fmt.Sprint("challenge", e.Task.Flags && !e.Task.Code, e.Task.Code, e.Task.Acts && step.View == lesson.ObjectGraph))
	} else if e != nil {
		found = append(found, string(e.Kind))
	}
	if step.Invitation != nil {
		found = append(found, fmt.Sprint("invitation", step.Invitation.Retuned != nil))
	}
	if step.Table != nil {
		found = append(found, "table")
	}
	if strings.HasPrefix(slug, "case-") && step.View == lesson.HeapBrowser {
		found = append(found, "case")
	}
	return append(found, fmt.Sprint(len(step.Runs()), " runs"))
}

// exercisesOf returns the lessons of an edition, cut down to the first exercise with each trait.
func exercisesOf(t *testing.T, edition string) (sample []lesson.Lesson) {
	t.Helper()
	seen := map[string]bool{}
	for _, page := range livePages(t) {
		if page.Kind != ui.Lesson || !strings.HasPrefix(page.Path, edition+ui.CoursePath) {
			continue
		}
		var taught lesson.Lesson
		require.NoError(t, json.Unmarshal(page.Data, &taught))
		taught.Steps = slices.DeleteFunc(taught.Steps, func(step lesson.Step) bool {
			if step.Exercise == nil {
				return true
			}
			known := len(seen)
			for _, trait := range traits(taught.Slug, step) {
				seen[trait] = true
			}
			return len(seen) == known && !*everyExercise
		})
		if len(taught.Steps) > 0 {
			sample = append(sample, taught)
		}
	}
	return sample
}

// arrive opens a lesson's page for a learner who has only a keyboard, a zoomed window and no patience.
func (l learner) arrive(path string) learner {
	if l.keyboard = true; !*wide {
		l.zoom()
	}
	l.visit(path)
	l.reach("#speed")
	l.Keyboard.MustType(input.End)
	return l
}

func TestEveryKindOfExerciseByKeyboardAtDoubleSize(t *testing.T) {
	t.Parallel()
	inBothEditions(t, func(l learner, edition string) {
		for _, taught := range exercisesOf(l.t, edition) {
			l.t.Run(taught.Slug, func(t *testing.T) {
				l := l.in(t).arrive(edition + ui.CoursePath + taught.Slug + "/")
				for _, step := range taught.Steps {
					if !l.MustHas(`.guide:has([aria-current][href="#` + step.ID + `"]) h1:focus`) {
						l.press(`.progress a[href="#` + step.ID + `"]`)
					}
					l.work(step)
				}
			})
		}
	})
}

func TestPracticeAndReviewByKeyboardAtDoubleSize(t *testing.T) {
	t.Parallel()
	inBothEditions(t, func(l learner, edition string) {
		set, err := practice.Set(text.Lang(strings.TrimSuffix(edition, "/")), 5)
		require.NoError(l.t, err)
		l = l.arrive(edition + "practice/?set=5#" + set.Steps[len(set.Steps)-2].ID)
		l.press("#next")
		l.work(set.Steps[len(set.Steps)-1])
		l.see("#score")
		l.check("the end of a set")
		l.reach("#drill-onward")

		l.visit(edition + twoSurvivors + "#compare")
		step := l.step("compare")
		l.press(option(slices.IndexFunc(step.Exercise.Options, func(o lesson.Option) bool { return !o.Right })))
		l.submit("wrong")
		l.check("a wrong answer")
		l.press("#retry")
		l.see(option(0) + ":focus")
		l.MustWait(`() => Object.values(localStorage).join().includes('"tried"')`)

		l.visit(edition + ui.CoursePath)
		l.see("#review a")
		l.check("the course map, with a question to review")
		l.press("#review a")
		l.see("html[data-ready] .guide")
		l.choose(step.Exercise)
		l.submit("right")
	})
}

// check wants nothing wrong with the page as it stands. One exercise of each kind is enough for axe.
func (l learner) check(what string) {
	l.t.Helper()
	assert.Empty(l.t, l.faults("layout"), what)
	if !*everyExercise {
		l.audit(what)
	}
}

// work does the exercise of the step that has just been gone to, and goes on to the next.
func (l learner) work(step lesson.Step) {
	l.t.Helper()
	waitForText(l.Tab, "h1:focus", step.Title)
	assert.Empty(l.t, l.faults("layout"), step.ID)
	l.MustEval(`() => { document.querySelector("#feedback[role=status]").listenedTo = true }`)
	if len(step.Exercise.Hints) > 0 {
		l.press("#hint")
		l.see("#feedback .hint")
	}
	if task := step.Exercise.Task; task != nil {
		l.meet(step, task)
	} else {
		l.choose(step.Exercise)
		l.submit("right")
	}
	assert.True(l.t, l.MustEval(`() => feedback.listenedTo === true`).Bool(), "the verdict comes into a live region that was there before")
	l.check(step.ID)
	l.shoot(strings.ReplaceAll(l.t.Name(), "/", "-") + "-" + step.ID)
	if step.Invitation != nil {
		l.press("#show-me")
		l.rest()
		l.press("#start-over")
	}
	l.press("#next")
	l.MustWait(`before => document.activeElement.id === "heading" && heading.textContent !== before`, step.Title)
}

// submit has the answer marked, and follows the focus to the verdict.
func (l learner) submit(mark string) {
	l.t.Helper()
	l.press("#submit")
	l.see("#verdict." + mark)
	if l.rest(); l.MustHas("#to-feedback:focus") {
		l.Keyboard.MustType(input.Enter)
		l.see("#feedback:focus")
	}
	assert.Empty(l.t, l.faults("focus"))
}

// meet fails a challenge once, and then enters its solution.
func (l learner) meet(step lesson.Step, task *lesson.Task) {
	l.t.Helper()
	l.press("#check")
	l.see("#verdict.wrong")
	assert.Empty(l.t, l.faults("focus"))
	if task.Flags {
		l.reach("#flags")
		l.retype(task.Solution.Flags)
	}
	switch {
	case task.Code:
		l.press("#to-work")
		l.see(".cm-content:focus")
		l.retype(task.Solution.Source)
		l.Keyboard.MustType(input.Escape, input.Tab)
		l.see("#tab-0:focus")
	case task.Acts:
		l.press("#reset")
		l.see("#reset[aria-disabled=true]")
		for i, act := range task.Moves[0][len(step.Acts):] {
			l.stepUpTo(act.At)
			l.press("#type")
			l.see("#statement:focus")
			l.typeText(act.Statement + "\n")
			l.acted(len(step.Acts) + i + 1)
		}
	}
	l.press("#check")
	l.see("#verdict.right")
	assert.Empty(l.t, l.faults("focus"))
}

func (l learner) stepUpTo(moment event.Moment) {
	l.reach("#step")
	for l.MustEval(`() => parseInt(document.querySelector(".controls").dataset.moments.slice(1))`).Int() < int(moment) {
		moving(l.Tab, func() { l.Keyboard.MustType(input.Enter) })
	}
}

// retype replaces what the field in focus holds. The editor indents by itself.
func (l learner) retype(words string) {
	l.KeyActions().Press(input.ControlLeft).Type(input.KeyA).MustDo()
	l.Keyboard.MustType(input.Backspace)
	lines := strings.Split(strings.TrimSpace(words), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	l.typeText(strings.Join(lines, "\n"))
}

func TestAWidgetsExerciseByKeyboard(t *testing.T) {
	l := learn(t, twoSurvivors)
	first := l.lesson().Steps[0]
	l.keyboard = true
	l.zoom()
	l.visit(ui.EmbedPath + "?lesson=two-survivors")
	l.choose(first.Exercise)
	l.press("#submit")
	l.press("#skip")
	l.see("#verdict.right")
	assert.Empty(t, l.faults("focus"))

	l.press("#pane-output")
	l.reach("#tab-0")
	l.Keyboard.MustType(input.ArrowLeft)
	l.see("#tab-3[aria-selected=true]:focus")
}

func TestObjectsAndRegionsArePickedInThePictureByKeyboard(t *testing.T) {
	l := newLearner(t)
	for path, said := range map[string]string{twoSurvivors: "Chosen: 1 of ", "lessons/g1-regions/#budget": "So far: "} {
		l.visit(path)
		l.reach("#heap")
		for tries := 0; !l.MustHas("#so-far"); tries++ {
			require.Less(t, tries, 20, "the arrow keys lead to nothing that can be picked")
			l.Keyboard.MustType(input.ArrowDown, input.Enter)
			require.NoError(t, l.WaitRepaint())
			require.NoError(t, l.WaitRepaint())
		}
		assert.Contains(t, l.Text("[role=status] #so-far"), said)
	}
}

func TestTabPassesThroughTheEditorUntilItIsUsed(t *testing.T) {
	l := learn(t, ui.PlaygroundPath)
	source := l.Text(".cm-content")
	l.reach("#flags")
	l.reach("#share")
	assert.Equal(t, source, l.Text(".cm-content"))

	l.reach(".cm-content")
	l.Keyboard.MustType(input.ArrowDown, input.Tab)
	assert.NotEqual(t, source, l.Text(".cm-content"))
	assert.Contains(t, l.MustEval(`() => getComputedStyle(editor, "::after").content`).Str(), "Esc, then Tab")
	l.Keyboard.MustType(input.Escape, input.Tab)
	l.see("#flags:focus")
}

func TestTheFocusOutlivesWhatHadIt(t *testing.T) {
	l := learn(t, ui.PlaygroundPath)
	l.keyboard = true
	pasteAndRun(l.Tab, inMain("List<String> names = null;"), "")
	l.press("[id^=fix-]")
	l.see(".pictures canvas")
	l.press("#revive")
	l.see("#offer-collect")
	assert.Empty(t, l.faults("focus"))
}

func TestArrowsScrollWhatIsTooWideAndOtherwiseStep(t *testing.T) {
	l := newLearner(t).arrive(ui.PlaygroundPath)
	l.MustElement("#more-views").MustSelect("JDK tools")
	l.press("#tool-1")
	l.see(".exchange[aria-busy=false]")
	l.reach("#tool-output")
	l.Keyboard.MustType(input.ArrowRight)
	l.MustWait(`() => document.activeElement.scrollLeft > 0`)
	l.reach("#narration")
	moving(l.Tab, func() { l.Keyboard.MustType(input.ArrowRight) })
}
