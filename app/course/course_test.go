package course_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/lessons"
	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
	"heaplab/sim/event"
)

var compiled = sync.OnceValues(func() ([]lesson.Lesson, error) { return load.All(lessons.Files) })

// throughJSON gives a value as a page gets it.
func throughJSON[T any](t *testing.T, value T) (decoded T) {
	t.Helper()
	data, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &decoded))
	return decoded
}

func all(t *testing.T) []lesson.Lesson {
	t.Helper()
	lessons, err := compiled()
	require.NoError(t, err)
	return throughJSON(t, lessons)
}

func find(t *testing.T, slug, lang string) lesson.Lesson {
	t.Helper()
	lessons := all(t)
	return lessons[slices.IndexFunc(lessons, func(l lesson.Lesson) bool { return l.Slug == slug && l.Lang == lang })]
}

func openIn(t *testing.T, l lesson.Lesson, id string) (*course.Course, *course.Attempt) {
	t.Helper()
	c := course.New(l)
	c.Go(c.Find(id))
	require.Equal(t, id, c.Step().ID)
	return c, c.Attempt()
}

// open opens a step of the lesson on survivor spaces.
func open(t *testing.T, lang, id string) (*course.Course, *course.Attempt) {
	t.Helper()
	return openIn(t, find(t, "two-survivors", lang), id)
}

func judge(trial *course.Trial, program player.Program) (slices int) {
	trial.Edit(program)
	for trial.Check(); trial.Work(); {
		slices++
	}
	return slices
}

func answerRightly(c *course.Course) {
	a := c.Attempt()
	if a.Trial != nil {
		c.SetActs(a.Task.Moves)
		judge(a.Trial, a.Task.Solution)
		return
	}
	a.Type(strconv.Itoa(a.Quantity.Value))
	for rank := range len(a.Options) + 1 {
		for i, option := range a.Options {
			if option.Rank == rank && (rank > 0 || option.Right) {
				a.Choose(i)
			}
		}
	}
	a.Submit()
}

func TestEveryLessonCanBeCompleted(t *testing.T) {
	for _, l := range all(t) {
		c := course.New(l)
		for i := range l.Steps {
			if c.Go(i); c.Attempt() != nil {
				answerRightly(c)
				assert.Equal(t, course.Right, c.Attempt().Mark(), "%s %s %s", l.Slug, l.Lang, c.Step().ID)
				assert.True(t, c.Attempt().Explained())
			}
			assert.Equal(t, event.Never, c.Limit())
		}
		earned, possible := c.Score()
		assert.Positive(t, possible)
		assert.Equal(t, possible, earned)
	}
}

func TestAWrongChoiceExplainsItself(t *testing.T) {
	c, a := open(t, "en", "one")
	assert.Equal(t, c.Step().At, c.Limit(), "the answer is hidden")
	assert.False(t, a.Submit())
	assert.Equal(t, "Choose an answer first.", a.Lacking())

	a.Choose(1)
	a.Choose(0)
	assert.Empty(t, a.Why(0))
	require.True(t, a.Submit())
	a.Choose(2) // too late

	assert.Equal(t, []course.Mark{course.Wrong, course.Unmarked, course.Missed}, []course.Mark{a.MarkOf(0), a.MarkOf(1), a.MarkOf(2)})
	assert.Contains(t, a.Why(0), "not side by side")
	assert.Equal(t, lesson.Sight{c.Step().Until}, a.SightOf(0))
	assert.Nil(t, a.SightOf(1))
	assert.Equal(t, event.Never, c.Limit())

	a.Retry()
	answerRightly(c)
	earned, _ := c.Score()
	assert.Equal(t, course.Right, a.Mark())
	assert.Zero(t, earned, "only the first try scores")
}

func TestPickingObjects(t *testing.T) {
	_, a := open(t, "en", "two")
	assert.True(t, a.Picking())
	assert.False(t, a.Pick(0))
	for _, option := range a.Options {
		assert.True(t, a.Pick(option.Object))
	}
	a.Pick(a.Options[0].Object)
	assert.Len(t, a.Picked(), len(a.Options)-1)
	a.Submit()
	assert.Equal(t, course.Wrong, a.Mark(), "garbage was picked too")
	assert.False(t, a.Picking())
}

func TestOrderingNeedsEveryItem(t *testing.T) {
	_, a := open(t, "en", "order")
	for i := range a.Options {
		assert.False(t, a.Submit())
		a.Choose(i)
	}
	a.Choose(0)
	a.Choose(0)
	assert.Equal(t, []int{4, 1}, []int{a.Place(0), a.Place(1)})
	a.Submit()
	assert.Equal(t, course.Wrong, a.Mark())
}

func TestTypingANumber(t *testing.T) {
	_, a := open(t, "zh", "none")
	right := a.Quantity.Value
	for typed, want := range map[string]course.Mark{
		" " + strconv.Itoa(right) + " ": course.Right, string('０' + rune(right)): course.Right, strconv.Itoa(right + 1): course.Wrong,
		"": course.Unmarked, "很多": course.Unmarked, "NaN": course.Unmarked,
	} {
		a.Retry()
		a.Type(typed)
		a.Submit()
		assert.Equal(t, want, a.Mark(), typed)
	}
}

func TestHintsComeOneByOne(t *testing.T) {
	_, a := open(t, "en", "challenge")
	for given := 0; a.HasHint(); given++ {
		assert.Len(t, a.GivenHints(), given)
		a.Hint()
	}
	a.Hint()
	assert.Equal(t, a.Hints, a.GivenHints())
}

func TestAChallengeTakesAnyRouteToItsGoal(t *testing.T) {
	_, a := open(t, "en", "challenge")
	for flags, want := range map[string]string{
		"":                                  "Not yet.",
		"-XX:SurvivorRatio=2":               "Challenge met.",
		"-Xmn12m -XX:SurvivorRatio=3":       "Challenge met.",
		"-Xms200m -Xmx200m -Xmn100m":        "Not yet.",
		"-XX:SurvivorRatio=1 --survivors 1": "Not yet.",
		"-XX:PretenureSizeThreshold=1k":     "Not yet.",
		"-XX:SurvivorRation=2":              "The program did not start.",
		"-Xms3m -Xmx3m -Xmn1m":              "The program ended with an error.",
	} {
		program := a.Task.Start
		program.Flags += " " + flags
		judge(a.Trial, program)
		assert.Equal(t, want, a.Verdict(), flags)
		assert.Equal(t, want == "Challenge met.", a.Explained())
		assert.Equal(t, a.Explained(), strings.Contains(a.Trial.Par(), "can you do better?"))
	}
}

func TestAChallengeListsWhatIsMissing(t *testing.T) {
	_, a := open(t, "en", "challenge")
	judge(a.Trial, a.Task.Start)
	assert.Equal(t, course.Wrong, a.Trial.Checks()[0].Mark)
	assert.Equal(t, course.Check{Label: "A heap of at most 16 MB", Figure: "16 MB", Mark: course.Right}, a.Trial.Checks()[2])

	a.Trial.Edit(a.Task.Solution)
	assert.Equal(t, course.Unmarked, a.Trial.Checks()[0].Mark, "that was said of another program")
}

func TestAChallengeIsNotMetByGuttingTheProgram(t *testing.T) {
	_, a := open(t, "en", "challenge")
	withBody := func(body string) player.Program {
		program := a.Task.Start
		program.Source = "class Shop { public static void main(String[] args) {" + body + "} }"
		return program
	}
	judge(a.Trial, withBody(`System.out.println("Closed");`))
	assert.Contains(t, a.Verdict(), "keeps fixed")

	a.Task.Code = true
	judge(a.Trial, withBody(""))
	assert.Contains(t, a.Verdict(), "must still print")

	assert.Greater(t, judge(a.Trial, withBody("while (true) {}")), 1000, "an endless program is judged in slices")
	assert.Contains(t, a.Verdict(), "too long")
}

func TestTheSolutionKeepsTheLearnersWork(t *testing.T) {
	c, a := open(t, "en", "challenge")
	own := a.Task.Start
	own.Flags += " -Xmn9m"
	a.Trial.Edit(own)

	a.Trial.ToggleSolution()
	judge(a.Trial, c.Runs()[0].Program)
	earned, _ := c.Score()
	assert.Contains(t, a.Trial.Par(), "You matched it.")
	assert.Zero(t, earned)

	a.Trial.ToggleSolution()
	assert.Equal(t, own, c.Runs()[0].Program)
	a.Trial.Reset()
	assert.Equal(t, a.Task.Start, c.Runs()[0].Program)
}

func TestWorkSurvivesAChangeOfLanguage(t *testing.T) {
	english, wrong := open(t, "en", "one")
	wrong.Choose(0)
	wrong.Hint()
	wrong.Submit()
	for _, id := range []string{"order", "none", "challenge"} {
		english.Go(english.Find(id))
		answerRightly(english)
	}

	chinese, _ := open(t, "zh", "puzzle")
	chinese.Restore(throughJSON(t, english.Save()))
	for chinese.Attempt().Trial.Work() {
	}
	assert.Equal(t, english.Save(), chinese.Save())
	assert.Equal(t, "挑战成功。", chinese.Attempt().Verdict())
	assert.Equal(t, course.Wrong, chinese.AttemptAt(chinese.Find("one")).MarkOf(0))
}
