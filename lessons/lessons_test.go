package lessons_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/lessons"
	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// Compiling a lesson plays it: moments are found, claims checked, solutions and starting states judged.
func TestEveryLessonPlaysInBothLanguages(t *testing.T) {
	all, err := load.All(lessons.Files)
	require.NoError(t, err)
	require.NotEmpty(t, all)

	languages := map[string][]string{}
	for _, l := range all {
		languages[l.Slug] = append(languages[l.Slug], l.Lang)
		assert.NotEmpty(t, l.Summary, l.Slug)
		assert.InDelta(t, 7, len(l.Steps), 2, "steps of %s", l.Slug)
		for _, step := range l.Steps {
			assertStopsAt(t, step.Program, step.At, step.Until)
		}
	}
	for slug, written := range languages {
		assert.Equal(t, []string{"en", "zh"}, written, slug)
	}
}

// assertStopsAt checks that the page's player lands on exactly the moments that the loader found.
func assertStopsAt(t *testing.T, program player.Program, moments ...event.Moment) {
	t.Helper()
	var p player.Player
	p.Load(program)
	defer p.Close()
	for _, moment := range moments {
		p.Seek(moment)
		p.Settle()
		assert.Equal(t, moment, p.Scene().Moment)
	}
}

// An outcome is what one run of the shop came to.
type outcome struct {
	goal.Figures
	promotions []event.Promoted // of the program's objects
}

// shop returns the lesson's run with two survivor spaces, having checked that the others differ only in that.
func shop(t *testing.T) player.Program {
	t.Helper()
	compiled, err := load.Folder(lessons.Files, "two-survivors")
	require.NoError(t, err)
	steps := map[string]lesson.Step{}
	for _, step := range compiled[0].Steps {
		steps[step.ID] = step
	}
	two := steps["two"].Program
	for id, n := range map[string]string{"none": "0", "one": "1", "three": "3"} {
		require.Equal(t, with(two, "--survivors "+n), steps[id].Program)
	}
	return two
}

func with(program player.Program, flags string) player.Program {
	program.Flags += " " + flags
	return program
}

func play(t *testing.T, program player.Program) (o outcome) {
	t.Helper()
	m, err := machine.Launch(program.Spec())
	require.NoError(t, err)
	tally := goal.NewTally(m)
	count := m.Watch
	m.Watch = func(e event.Event) {
		if promoted, ok := e.(event.Promoted); ok && promoted.Site != 0 {
			o.promotions = append(o.promotions, promoted)
		}
		count(e)
	}
	m.Run(event.Never)
	require.Zero(t, m.Status())
	o.Figures = tally.Figures()
	return o
}

func TestTheFourSurvivorLayouts(t *testing.T) {
	program := shop(t)
	// The outcomes must not hang on the start-up footprint, which varies from one JDK build to the next.
	for _, footprint := range []string{"", "--startup-live 200k", "--startup-live 300k", "--startup-garbage 200k", "-XX:-UseTLAB"} {
		t.Run(footprint, func(t *testing.T) {
			run := func(n string) outcome { return play(t, with(program, footprint+" --survivors "+n)) }
			none, one, two, three := run("0"), run("1"), run("2"), run("3")

			assert.Greater(t, none.Figures["full collections"], two.Figures["full collections"], "none fills old")

			require.NotEmpty(t, one.promotions)
			cart := one.promotions[0]
			assert.Equal(t, event.NoHole, cart.Why, "one leaves holes")
			assert.Greater(t, cart.Free, cart.Size)
			assert.Less(t, cart.Largest, cart.Size)

			assert.Zero(t, two.Figures["full collections"])
			assert.Empty(t, two.promotions, "two promotes nothing, so it never overflows")

			require.NotEmpty(t, three.promotions)
			assert.Equal(t, event.Overflow, three.promotions[0].Why, "three overflows")
			assert.Less(t, three.Figures["survivor size"], two.Figures["survivor size"])
		})
	}
}

// The conformance test compares the recording with the simulator. This ties it to the lesson.
func TestTheRecordingIsOfTheLessonsRun(t *testing.T) {
	data, err := os.ReadFile("two-survivors/case.json")
	require.NoError(t, err)
	var recorded struct {
		JDK   int
		Flags []string
	}
	require.NoError(t, json.Unmarshal(data, &recorded))

	program := shop(t)
	assert.Equal(t, program.JDK, recorded.JDK)
	assert.Equal(t, program.Flags, strings.Join(recorded.Flags, " "))
}
