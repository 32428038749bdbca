package practice_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/practice"
	"heaplab/app/text"
	"heaplab/lessons/lesson"
)

func answerTo(e *lesson.Exercise) (answer string) {
	for _, option := range e.Options {
		if option.Right {
			answer += option.Key
		}
	}
	if e.Kind == lesson.Number {
		return fmt.Sprint(e.Quantity.Value)
	}
	return answer
}

func TestEverySetHasAnswersAndTheyVary(t *testing.T) {
	answers := map[string]map[string]bool{}
	for number := range uint64(20) {
		set, err := practice.Set(text.English, number)
		require.NoError(t, err, number)
		for _, step := range set.Steps {
			require.NotEmpty(t, answerTo(step.Exercise), "%d %s", number, step.ID)
			assert.Less(t, step.At, step.Until, "%d %s", number, step.ID)
			if answers[step.ID] == nil {
				answers[step.ID] = map[string]bool{}
			}
			answers[step.ID][answerTo(step.Exercise)] = true
		}
	}
	for id, seen := range answers {
		assert.GreaterOrEqual(t, len(seen), 3, id)
	}
}

func TestASetIsTheSameInBothLanguages(t *testing.T) {
	english, err := practice.Set(text.English, 7)
	require.NoError(t, err)
	chinese, err := practice.Set(text.Chinese, 7)
	require.NoError(t, err)
	for i, step := range english.Steps {
		assert.Equal(t, step.Run, chinese.Steps[i].Run)
		assert.NotEqual(t, step.Exercise.Explanation, chinese.Steps[i].Exercise.Explanation)
	}
}
