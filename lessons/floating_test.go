package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/lessons/anchor"
	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
	"heaplab/sim/gc"
)

func floatingStep(t *testing.T, id string) lesson.Step {
	t.Helper()
	course := all(t)
	steps := course[slices.IndexFunc(course, func(l lesson.Lesson) bool { return l.Slug == "cms-floating-garbage" })].Steps
	return steps[slices.IndexFunc(steps, func(s lesson.Step) bool { return s.ID == id })]
}

// rewire plays a program to its end, with statements run one after another from a moment on.
func rewire(t *testing.T, program player.Program, when string, statements ...string) (tape *anchor.Tape, fault error) {
	t.Helper()
	tape, err := anchor.Open(program, nil)
	require.NoError(t, err)
	t.Cleanup(tape.Close)
	at, err := tape.Find(when, anchor.Outset, nil)
	require.NoError(t, err)
	for _, statement := range statements {
		at, err = tape.Perform(anchor.Move{Statement: statement}, at)
		require.NoError(t, err)
	}
	return tape, tape.Finish()
}

func TestWhenAPhotoIsDroppedDecidesWhichCycleFreesIt(t *testing.T) {
	browser := floatingStep(t, "colours").Program
	for when, cycle := range map[string]int{
		"initial mark begins": 1, "concurrent mark begins": 1,
		"cache is scanned": 2, "preclean begins": 2, "remark begins": 2, "concurrent sweep begins": 2,
	} {
		tape, fault := rewire(t, browser, when, "cache.photo = null;")
		require.NoError(t, fault)
		swept, err := tape.Find("photo is swept", anchor.Outset, nil)
		require.NoError(t, err, when)
		begun := 0
		for _, stop := range tape.Stops[:swept] {
			if slices.Contains(stop.Names, "cycle begins") {
				begun++
			}
		}
		assert.Equal(t, cycle, begun, "dropped when %s", when)
	}
}

func TestLosingTheVideoTakesBothStoresAndNoBarrier(t *testing.T) {
	const hide, cut = "cache.video = window.page.video;", "window.page.video = null;"
	step := floatingStep(t, "barrier")
	guarded, unguarded := step.Program, step.Beside[0].Program
	require.Equal(t, with(guarded, "--barrier none"), unguarded)
	fault := func(program player.Program, when string, statements ...string) error {
		_, err := rewire(t, with(program, "--verify"), when, statements...)
		return err
	}

	require.ErrorIs(t, fault(unguarded, "cache is scanned", hide, cut), gc.ErrLostObject)
	assert.NoError(t, fault(guarded, "cache is scanned", hide, cut))
	assert.NoError(t, fault(unguarded, "cache is scanned", hide))
	assert.NoError(t, fault(unguarded, "cache is scanned", cut))
	assert.NoError(t, fault(unguarded, "concurrent mark begins", hide, cut), "the cache is still grey")
	assert.NoError(t, fault(unguarded, "page is scanned", hide, cut), "the video is already black")
}

func TestTheFloatingChallengeIsAboutTiming(t *testing.T) {
	const video, page = "window.page.video = null;", "window.page = null;"
	step := floatingStep(t, "challenge")
	judge := func(when string, statements ...string) goal.Outcome {
		tape, _ := rewire(t, step.Program, when, statements...)
		result := step.Exercise.Task.Judge(goal.Entry{Program: step.Program, Acts: tape.Acts()}).Result()
		end, err := tape.Find("cycle ends", anchor.Outset, nil)
		require.NoError(t, err)
		assert.Equal(t, tape.Stops[end].Moment, result.Moment, "the page stops where it was judged")
		return result.Outcome
	}

	assert.Equal(t, goal.Missed, judge("concurrent mark begins", video, page), "too early: the page is freed")
	assert.Equal(t, goal.Reached, judge("window is scanned", video, page))
	assert.Equal(t, goal.Missed, judge("page is scanned", video, page), "too late: the video floats")
	assert.Equal(t, goal.Missed, judge("window is scanned", page), "the dead page leads the marker to the video")
}

func TestOnlyTheLateCycleFails(t *testing.T) {
	server := floatingStep(t, "cost").Program
	// The outcomes must not hang on the exact time that marking takes.
	for _, seats := range []string{"15_000", "20_000", "25_000"} {
		late := server
		require.Contains(t, late.Source, "20_000")
		late.Source = strings.Replace(late.Source, "20_000", seats, 1)
		early := play(t, with(late, "-XX:CMSInitiatingOccupancyFraction=60"))

		assert.Positive(t, play(t, late).Figures["concurrent mode failures"], seats)
		assert.Zero(t, early.Figures["full collections"], seats)
		assert.Positive(t, early.Figures["floating garbage"], seats)
	}
}
