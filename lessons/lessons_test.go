package lessons_test

import (
	"encoding/json"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/lessons"
	"heaplab/lessons/anchor"
	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

var compiled = sync.OnceValues(func() ([]lesson.Lesson, error) { return load.All(lessons.Files) })

func all(t *testing.T) []lesson.Lesson {
	t.Helper()
	all, err := compiled()
	require.NoError(t, err)
	require.NotEmpty(t, all)
	return all
}

// Compiling a lesson plays it: moments are found, claims checked, solutions and starting states judged.
func TestEveryLessonPlaysInBothLanguages(t *testing.T) {
	languages := map[string][]string{}
	for _, l := range all(t) {
		languages[l.Slug] = append(languages[l.Slug], l.Lang)
		assert.NotEmpty(t, l.Summary, l.Slug)
		assert.Positive(t, l.Position, l.Slug)
		assert.InDelta(t, 7, len(l.Steps), 2, "steps of %s", l.Slug)
		for _, step := range l.Steps {
			for _, run := range step.Runs() {
				assertStopsAt(t, run, run.At, run.Until)
			}
		}
	}
	for slug, written := range languages {
		assert.Equal(t, []string{"en", "zh"}, written, slug)
	}
	assert.True(t, slices.IsSortedFunc(all(t), func(a, b lesson.Lesson) int { return a.Position - b.Position }))
}

func TestEveryLessonHasAPredictionQuestionsAndAChallenge(t *testing.T) {
	for _, l := range all(t) {
		questions, predictions, challenges := 0, 0, 0
		for _, step := range l.Steps {
			switch e := step.Exercise; {
			case e == nil:
			case e.Kind == lesson.Challenge:
				challenges++
				assert.NotEmpty(t, e.Hints, "%s has a challenge with no hint", l.Slug)
				assert.NotNil(t, e.Task.Par, "%s has a challenge with no par", l.Slug)
			case step.At < step.Until:
				predictions++
			default:
				questions++
			}
		}
		assert.True(t, predictions >= 1 && predictions+questions >= 4 && challenges >= 1,
			"%s has %d predictions, %d other questions and %d challenges", l.Slug, predictions, questions, challenges)
	}
}

// assertStopsAt checks that the page's timeline lands on exactly the moments that the loader found.
func assertStopsAt(t *testing.T, run lesson.Run, moments ...event.Moment) {
	t.Helper()
	m, err := anchor.Launch(run.Program, run.Acts)
	require.NoError(t, err)
	tl := timeline.New(m)
	defer tl.Close()
	for _, moment := range moments {
		tl.Seek(moment)
		tl.Wait()
		assert.Equal(t, moment, tl.Scene().Moment)
	}
}

func TestEveryWrongAnswerHasAMomentThatShowsWhy(t *testing.T) {
	for _, l := range all(t) {
		for _, step := range l.Steps {
			e := step.Exercise
			if e == nil || step.At == step.Until { // a question about what is on the screen needs no other
				continue
			}
			if e.Kind == lesson.Number {
				assert.Len(t, e.Sight, len(step.Runs()), "%s %s", l.Slug, step.ID)
			}
			for _, option := range e.Options {
				assert.Len(t, option.Sight, len(step.Runs()), "%s %s %s", l.Slug, step.ID, option.Key)
			}
		}
	}
}

// Whoever always picks the longest option, the shortest, or the one in some place, should do little better than chance.
func TestTheRightChoiceCannotBeToldByItsLengthOrPlace(t *testing.T) {
	byLength := func(a, b lesson.Option) int { return utf8.RuneCountInString(a.Text) - utf8.RuneCountInString(b.Text) }
	questions, wins := 0, map[string]int{}
	for _, l := range all(t) {
		for _, step := range l.Steps {
			if e := step.Exercise; e != nil && e.Kind == lesson.Choice {
				questions++
				for rule, guess := range map[string]lesson.Option{
					"longest": slices.MaxFunc(e.Options, byLength), "shortest": slices.MinFunc(e.Options, byLength),
					"first": e.Options[0], "second": e.Options[1], "last": e.Options[len(e.Options)-1],
				} {
					if guess.Right {
						wins[rule]++
					}
				}
			}
		}
	}
	for rule, count := range wins {
		assert.LessOrEqual(t, 100*count/questions, 45, "percent of the right options are the %s", rule)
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
	steps := map[string]lesson.Step{}
	for _, step := range all(t)[slices.IndexFunc(all(t), func(l lesson.Lesson) bool { return l.Slug == "two-survivors" })].Steps {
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

// The conformance test compares the recordings with the simulator. This ties them to the lessons.
func TestEveryRunThatARealJVMCouldMakeIsRecorded(t *testing.T) {
	for _, l := range all(t) {
		recorded, printed := recordings(t, l.Slug)
		for _, step := range l.Steps {
			runs := step.Runs()
			if e := step.Exercise; e != nil && e.Task != nil {
				runs = append(runs, lesson.Run{Name: "the solution", Program: e.Task.Solution, Acts: step.Acts})
			}
			for _, run := range runs {
				labOnly := strings.Contains(" "+run.Program.Flags, " --") || strings.Contains(run.Program.Source, `loadLibrary("heaplab")`)
				if !labOnly && run.Acts == nil {
					assert.True(t, slices.Contains(recorded, run.Program), "%s has no recording of %s", l.Slug, run.Name)
				}
			}
			for _, quoted := range occupancy.FindAllString(textOf(step), -1) {
				assert.Contains(t, printed, html.UnescapeString(quoted), "%s quotes a log that no JVM printed", l.Slug)
			}
		}
	}
}

var occupancy = regexp.MustCompile(`\d+K-&gt;\d+K`)

func textOf(step lesson.Step) string {
	if step.Exercise == nil {
		return step.Text
	}
	return step.Text + step.Exercise.Explanation
}

func recordings(t *testing.T, slug string) (programs []player.Program, printed string) {
	t.Helper()
	folders, err := filepath.Glob(filepath.Join(slug, "recordings", "*"))
	require.NoError(t, err)
	for _, folder := range folders {
		read := func(name string) []byte {
			data, err := os.ReadFile(filepath.Join(folder, name))
			require.NoError(t, err)
			return data
		}
		var c struct {
			Program, Stdout string
			JDK             int
			Flags           []string
		}
		require.NoError(t, json.Unmarshal(read("case.json"), &c))
		require.NoError(t, json.Unmarshal(read("expected.json"), &c))
		programs = append(programs, player.Program{Source: string(read(c.Program)), JDK: c.JDK, Flags: strings.Join(c.Flags, " ")})
		printed += c.Stdout
	}
	return programs, printed
}
