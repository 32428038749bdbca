package course_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/app/course"
)

func TestTheLessonToContinueIsTheOneThatWasLeft(t *testing.T) {
	fresh, left, done := course.Progress{Asked: 2}, course.Progress{Begun: true, Answered: 1, Asked: 2}, course.Progress{Begun: true, Answered: 2, Asked: 2}
	assert.Equal(t, 2, course.ToContinue([]course.Progress{done, fresh, left}))
	assert.Equal(t, 1, course.ToContinue([]course.Progress{done, fresh, fresh}))
	assert.Equal(t, 0, course.ToContinue([]course.Progress{done, done}))
}
