package course_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"heaplab/app/course"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

func TestAnySetOfRegionsThatIsAsGoodAsTheCollectorsIsRight(t *testing.T) {
	exercise := &lesson.Exercise{Kind: lesson.Budget, Limits: lesson.Limits{Goal: 10 * time.Millisecond, Young: 4 * time.Millisecond, Freed: 900}}
	for number, c := range [][2]int{{900, 4}, {500, 3}, {450, 3}} {
		candidate := event.Candidate{Region: number, Reclaimable: c[0], Time: time.Duration(c[1]) * time.Millisecond}
		exercise.Options = append(exercise.Options, lesson.Option{Right: number == 0, Candidate: candidate})
	}
	for verdict, picks := range map[string][]int{"As good": {0}, "Better": {1, 2}, "Too long": {0, 1}, "In time": {1}} {
		a := &course.Attempt{Exercise: exercise}
		assert.False(t, a.PickRegion(7))
		for _, number := range picks {
			assert.True(t, a.PickRegion(number))
		}
		a.Submit()
		assert.Contains(t, a.Verdict(), verdict)
		assert.Equal(t, verdict == "As good" || verdict == "Better", a.Mark() == course.Right)
		assert.Equal(t, verdict == "In time", a.MarkOf(0) == course.Missed)
	}
}
