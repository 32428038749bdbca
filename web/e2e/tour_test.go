//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"heaplab/lessons"
	"heaplab/lessons/lesson"
)

var (
	shots   = flag.String("shots", "", "a `folder` in which the tour saves each step, and again with its answer")
	edition = flag.String("edition", "", "zh/ has the tour take the Chinese pages")
)

// stageIsFilled wants paint on every run's canvas, or else a report with something in it.
const stageIsFilled = `() => {
	const colours = (pixels) => new Set(Array.from({ length: pixels.length / 61 }, (_, i) => pixels[61 * i])).size;
	const report = document.querySelector(".report"), canvases = [...document.querySelectorAll(".stage canvas")];
	if (report) return !report.querySelector("[aria-busy=true]") && report.textContent.length > 40;
	return canvases.length > 0 && canvases.every(({ width, height }, i) =>
		width > 0 && colours(new Uint32Array(canvases[i].getContext("2d").getImageData(0, 0, width, height).data.buffer)) > 4);
}`

func TestEveryStepOfEveryLessonOpens(t *testing.T) {
	plans, err := fs.Glob(lessons.Files, "*/lesson.yaml")
	require.NoError(t, err)
	t.Parallel()
	visitor := newLearner(t) // one for all, so that the wasm is fetched and compiled only once
	for _, plan := range plans {
		slug := path.Dir(plan)
		t.Run(slug, func(t *testing.T) {
			l := visitor.in(t)
			l.visit(*edition + "lessons/" + slug + "/")
			for i, step := range l.lesson().Steps {
				l.MustEval(`id => { location.hash = id }`, step.ID)
				waitForText(l.Tab, "h1", step.Title)
				l.MustWait(stageIsFilled)
				require.False(t, l.MustHas(".problems"), step.ID)
				if *shots != "" {
					l.photograph(fmt.Sprintf("%s-%d", slug, i+1), step)
				}
			}
		})
	}
}

// photograph shows a lesson's writer what a learner sees on arriving at a step, and after its answer.
func (l learner) photograph(name string, step lesson.Step) {
	l.MustEval(`() => { const speed = document.getElementById("speed"); speed.selectedIndex = speed.length - 1; speed.dispatchEvent(new Event("change")) }`)
	l.shoot(name)
	switch {
	case step.Exercise == nil && l.MustHas("#demonstrate"):
		l.Click("#demonstrate")
	case step.Exercise == nil:
		return
	case step.Exercise.Kind == lesson.Challenge:
		l.Click("#check")
		l.see("#verdict")
	default:
		l.answer(step.Exercise)
	}
	l.shoot(name + "-answered")
}

// shoot saves a picture of the window, if pictures were asked for.
func (l learner) shoot(name string) {
	if *shots != "" {
		l.rest()
		time.Sleep(900 * time.Millisecond) // for the last motion
		l.MustScreenshot(filepath.Join(*shots, name+".png"))
	}
}
