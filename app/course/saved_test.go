package course_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/course"
	"heaplab/app/text"
	"heaplab/lessons"
	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
	"heaplab/sim/event"
)

// restored returns a lesson with the work of the sample, which must stay readable for ever.
func restored(t *testing.T, l lesson.Lesson) (c *course.Course, sample []byte) {
	t.Helper()
	sample, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	saved, err := course.Decode(sample)
	require.NoError(t, err)
	c = course.New(l)
	c.Restore(saved)
	for c.Attempt().Trial.Work() {
	}
	return c, sample
}

func marks(c *course.Course) (marks []course.Mark) {
	for _, id := range []string{"count", "cascade", "cycle", "trace", "challenge"} {
		marks = append(marks, c.AttemptAt(c.Find(id)).Mark())
	}
	return marks
}

var sampleMarks = []course.Mark{course.Wrong, course.Right, course.Right, course.Unmarked, course.Right}

func TestFormatOneIsReadAndWritten(t *testing.T) {
	c, sample := restored(t, find(t, "cycles-and-reachability", "zh"))
	assert.Equal(t, sampleMarks, marks(c))

	c.SetActs(nil)
	act(t, c, "ann.friend.friend.friend = ann;", "ann = null;")
	c.Attempt().Trial.Check()
	written, err := json.Marshal(c.Save())
	require.NoError(t, err)
	assert.JSONEq(t, string(sample), string(written), "work on a step that is gone is kept too")
}

func TestWorkOutlastsEditsToTheLesson(t *testing.T) {
	const slug = "cycles-and-reachability"
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, lessons.Files))
	edit := func(name string, oldAndNew ...string) {
		path := filepath.Join(folder, slug, name)
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer(oldAndNew...).Replace(string(data))), 0o600))
	}
	edit("Line.java", "lineUp();", "lineUp();\nSystem.gc();")
	edit("lesson.yaml", "from: line 13\n    to: line 15", "from: line 14", "at: line 15", "at: line 16", "from: line 13\n    try", "from: line 14\n    try", "1st pause ends", "2nd pause ends")
	edited, err := load.Folder(os.DirFS(folder), slug)
	require.NoError(t, err)

	l := edited[0]
	slices.Reverse(l.Steps)
	for _, step := range l.Steps {
		if step.Exercise != nil {
			slices.Reverse(step.Exercise.Options)
		}
	}
	c, _ := restored(t, l)
	assert.Equal(t, sampleMarks, marks(c))
	assert.Equal(t, c.Step().At, c.Runs()[0].Acts[0].At)
}

func TestWorkThatNoLongerFitsIsNotMarked(t *testing.T) {
	l := find(t, "cycles-and-reachability", "en")
	for i := range l.Steps {
		switch step := &l.Steps[i]; step.ID {
		case "cascade":
			step.Exercise.Options = step.Exercise.Options[1:]
		case "challenge":
			step.Beside[0].Program.Source = "class Line { public static void main(String[] args) {} }"
		}
	}
	c, _ := restored(t, l)
	assert.Equal(t, course.Unmarked, marks(c)[1])
	assert.Zero(t, c.Moves())
	assert.Len(t, c.Save().Steps["challenge"].Moves["counted"], 2, "the moves are not thrown away")
}

func TestActsComeBackAtTheirMoments(t *testing.T) {
	for _, l := range all(t) {
		c := course.New(l)
		for i, step := range l.Steps {
			if c.Go(i); step.Invitation == nil || l.Lang != "en" {
				continue
			}
			if c.Attempt() != nil {
				answerRightly(c)
			}
			c.SetActs(step.Invitation.Example)
			again := course.New(l)
			again.Restore(throughJSON(t, c.Save()))
			assert.Equal(t, c.Moves(), again.Moves())
			assert.Equal(t, c.Runs(), again.Runs(), "%s %s", l.Slug, step.ID)
			assert.Equal(t, event.Never, again.Limit())
		}
	}
}

func TestUnreadableWorkSaysWhy(t *testing.T) {
	for data, want := range map[string]error{
		``: course.ErrDamaged, `null`: course.ErrDamaged, `[1]`: course.ErrDamaged, `{"format":1,"steps":{"a":{"cho`: course.ErrDamaged,
		`{"format":1,"steps":{"count":{"chosen":[0]}}}`: course.ErrDamaged,
		`{"format":2,"steps":["of another shape"]}`:     course.ErrNewer,
	} {
		_, err := course.Decode([]byte(data))
		require.ErrorIs(t, err, want, data)
		assert.Contains(t, course.Unreadable(text.English, err), map[error]string{course.ErrDamaged: "damaged", course.ErrNewer: "newer"}[want])
	}
}
