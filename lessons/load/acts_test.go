package load_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/lessons/lesson"
)

func TestActsInTheMiddleOfConcurrentMarking(t *testing.T) {
	l := readDraft(t, "marking").compiled(t)
	floating, lost, challenge := l.Steps[0], l.Steps[1], l.Steps[2]

	assert.Equal(t, []lesson.View{lesson.ObjectGraph, lesson.HeapMap}, []lesson.View{floating.View, lost.View})
	assert.Len(t, floating.Acts, 2)
	why := map[string]string{}
	for _, option := range floating.Exercise.Options {
		why[option.Key] = option.Why
		assert.Equal(t, option.Key == "text" || option.Key == "draft", option.Right, option.Key)
	}
	assert.Equal(t, []string{"It had been marked.", "It is alive."}, []string{why["photo"], why["page"]})

	require.Len(t, lost.Beside, 1)
	assert.Equal(t, "Without", lost.Beside[0].Label)
	assert.Less(t, lost.Exercise.Options[0].Sight[0], lost.Until, "the other run is where it would be by then")

	task := challenge.Exercise.Task
	assert.Equal(t, &lesson.Par{Value: 1}, task.Par)
	assert.Equal(t, floating.Acts[:1], task.Moves[0])
}

func TestMistakesInActsNameTheirLine(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"root.right = null", "root.middle = null", `lesson.yaml:9: cannot do "root.middle = null;" in run "dropped": unknown name: root.middle`},
		{"photo is scanned", "photo is eaten", `lesson.yaml:9: cannot do "root.right = null;" in run "dropped": "photo is eaten" does not happen`},
		{"view: graph", "view: tree", `lesson.yaml:1: a view is one of ["heap" "graph"`},
		{"- photo is garbage", "- foto is garbage = 0", `lesson.yaml:26: run "dropped" makes no object that is called "foto"`},
		{"{kept:", "{held:", `lesson.yaml:37: "held" is neither the key of an option`},
		{"lost in unguarded}", "lost in cms}", `lesson.yaml:37: step "lost" does not show the run "cms"`},
		{"[references]", "[references, code]", `lesson.yaml:41: the challenge of step "challenge" needs`},
		{"        - photo is scanned: root", "        - cycle ends: root", `lesson.yaml:46: the solution fails: "Node is garbage" is 0`},
		{"garbage at cycle ends]", "garbage at 9th cycle ends]", `step "challenge" needs "- Node is garbage at 9th cycle ends: ..."`},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			d := readDraft(t, "marking")
			require.Contains(t, d["lesson.yaml"], c.old)
			d["lesson.yaml"] = strings.Replace(d["lesson.yaml"], c.old, c.changed, 1)
			_, err := d.load()
			assert.ErrorContains(t, err, c.want)
		})
	}
}
