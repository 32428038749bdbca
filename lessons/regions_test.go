package lessons_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/lessons/lesson"
)

// The text calls two regions by their numbers, which no figure can fill in.
func TestTheG1LessonNamesTheRightRegions(t *testing.T) {
	steps := all(t)[slices.IndexFunc(all(t), func(l lesson.Lesson) bool { return l.Slug == "g1-regions" })].Steps
	options := steps[slices.IndexFunc(steps, func(s lesson.Step) bool { return s.ID == "budget" })].Exercise.Options
	dearest := slices.MaxFunc(options, func(a, b lesson.Option) int { return cmp.Compare(a.Candidate.Time, b.Candidate.Time) })
	assert.Equal(t, 8, dearest.Candidate.Region)
	assert.Greater(t, dearest.Candidate.Reclaimable, 5*dearest.Candidate.Live, "it is nearly all garbage")
	assert.False(t, dearest.Right)
	assert.Equal(t, 39, options[len(options)-1].Candidate.Region, "the archive's")
}
