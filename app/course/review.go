package course

import (
	"slices"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
)

// Missed reports whether a step was got wrong at the first try, and has not been got right in a review since.
func (s Saved) Missed(id string) bool {
	work := s.Steps[id]
	return work.Tried && !work.Earned && !work.Reviewed
}

// Review returns a lesson with only the questions that were missed. Challenges are not asked again.
func Review(whole lesson.Lesson, saved Saved) lesson.Lesson {
	whole.Steps = slices.DeleteFunc(slices.Clone(whole.Steps), func(step lesson.Step) bool {
		return step.Exercise == nil || step.Exercise.Kind == lesson.Challenge || !saved.Missed(step.ID)
	})
	return whole
}

// StoreReview notes which of a review's questions have been got right. The lesson's own answers and score stay as they are.
func StoreReview(storage player.Storage, slug string, review Saved) error {
	return update(storage, slug, func(stored *Saved) {
		for id, work := range stored.Steps {
			work.Reviewed = work.Reviewed || review.Steps[id].Earned
			stored.Steps[id] = work
		}
	})
}
