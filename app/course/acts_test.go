package course_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/course"
	"heaplab/lessons/anchor"
	"heaplab/lessons/lesson"
	"heaplab/sim/timeline"
)

// act does what the page does: each statement goes to a timeline of each run, from where the step opens.
func act(t *testing.T, c *course.Course, statements ...string) {
	t.Helper()
	var script lesson.Script
	for _, run := range c.Step().Runs() {
		m, err := anchor.Launch(run.Program, run.Acts)
		require.NoError(t, err)
		tl := timeline.New(m)
		tl.Seek(run.At)
		for _, statement := range statements {
			tl.Act(statement)
			tl.Wait()
			require.NoError(t, tl.Refused(), statement)
		}
		script = append(script, tl.Acts())
		tl.Close()
	}
	c.SetActs(script)
}

func TestALeakMadeByHand(t *testing.T) {
	c, a := openIn(t, find(t, "cycles-and-reachability", "en"), "challenge")
	require.True(t, c.MayAct())
	for moves, want := range map[string][3]string{
		"ann = null":                                 {"Not yet.", "0", "Par: 2 moves."},
		"ann.friend = ann; ann = null":               {"Not yet.", "1", "Par: 2 moves."},
		"ann.friend.friend.friend = ann":             {"Not yet.", "0", "Par: 2 moves."},
		"ann.friend.friend.friend = ann; ann = null": {"Challenge met.", "3", "Par: 2 moves. You matched it."},
		"Person cat = ann.friend.friend; cat.friend = ann; ann = null; cat = null; System.gc()": {
			"Challenge met.", "3", "Par: 2 moves. You took 5: can you do better?",
		},
	} {
		act(t, c, strings.Split(moves, "; ")...)
		assert.Equal(t, course.Unmarked, a.Mark(), "the last verdict was of other acts")
		judge(a.Trial, a.Task.Start)
		assert.Equal(t, want, [3]string{a.Verdict(), a.Trial.Checks()[0].Figure, a.Trial.Par()}, moves)
	}
}

func TestTheSolutionKeepsTheLearnersActs(t *testing.T) {
	c, a := openIn(t, find(t, "cycles-and-reachability", "en"), "challenge")
	act(t, c, "ann = null;")
	own, saved := c.Runs(), c.Save().Steps["challenge"].Moves

	a.Trial.ToggleSolution()
	assert.Equal(t, 2, c.Moves())
	assert.Equal(t, saved, c.Save().Steps["challenge"].Moves)
	judge(a.Trial, a.Task.Start)
	earned, _ := c.Score()
	assert.Equal(t, course.Right, a.Mark())
	assert.Zero(t, earned)

	a.Trial.ToggleSolution()
	assert.Equal(t, own, c.Runs())
	a.Trial.Reset()
	assert.False(t, a.Trial.Changed())
}

func TestAnInvitationWaitsForTheAnswer(t *testing.T) {
	c, _ := open(t, "en", "order")
	act(t, c, "annCart = null;")
	assert.Nil(t, c.Invitation())
	assert.Zero(t, c.Moves())

	answerRightly(c)
	c.SetActs(c.Invitation().Example)
	assert.Equal(t, 1, c.Moves())
	c.SetActs(nil)
	assert.Equal(t, c.Step().Runs(), c.Runs())
}

func TestACacheCanBeFixedButNotDropped(t *testing.T) {
	_, a := openIn(t, find(t, "reference-types", "en"), "challenge")
	start, soft, put := a.Task.Start.Source, a.Task.Solution.Source, "cache.put(id, photo);"
	for route, c := range map[string]struct{ source, want string }{
		"nothing":      {start, "The program ended with an error."},
		"soft":         {soft, "You matched it."},
		"eviction":     {strings.Replace(start, put, put+"cache.remove(id - 3);", 1), "You beat it with 22."},
		"clearing":     {strings.Replace(start, put, "if (cache.size() == 7) cache.clear();"+put, 1), "Challenge met."},
		"weak":         {strings.ReplaceAll(soft, "SoftReference", "WeakReference"), "Not yet."},
		"no cache":     {strings.Replace(start, put, "", 1), "Not yet."},
		"small photos": {strings.Replace(start, "1024 * 1024", "1024", 1), "Not yet."},
		"fewer photos": {strings.Replace(start, "id <= 20", "id <= 4", 1), "must still print"},
	} {
		program := a.Task.Start
		program.Source = c.source
		judge(a.Trial, program)
		assert.Contains(t, a.Verdict()+" "+a.Trial.Par(), c.want, route)
	}
}
