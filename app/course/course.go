// Package course is a learner's way through a lesson, as plain structs.
//
// A Course knows which step is open and holds an Attempt at each exercise. An
// attempt collects an answer, marks it and says why. Nothing here knows of a
// page, so tests work through a lesson just as a learner does.
package course

import (
	"slices"

	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// A Course is one learner in one lesson. Every step can be opened at any time.
type Course struct {
	Lesson   lesson.Lesson
	index    int
	attempts []*Attempt // nil for a step with no exercise
}

// New opens a lesson at its first step.
func New(l lesson.Lesson) *Course {
	c := &Course{Lesson: l, attempts: make([]*Attempt, len(l.Steps))}
	for i, step := range l.Steps {
		if step.Exercise != nil {
			c.attempts[i] = newAttempt(l, step)
		}
	}
	return c
}

// Index returns which step is open, from 0.
func (c *Course) Index() int { return c.index }

// Step returns the step that is open.
func (c *Course) Step() lesson.Step { return c.Lesson.Steps[c.index] }

// Go opens a step, or the nearest that there is. Answers are kept.
func (c *Course) Go(index int) { c.index = max(0, min(index, len(c.Lesson.Steps)-1)) }

// Find returns the index of the step with an id, or -1.
func (c *Course) Find(id string) int {
	return slices.IndexFunc(c.Lesson.Steps, func(s lesson.Step) bool { return s.ID == id })
}

// Attempt returns the learner's work on the open step's exercise, or nil if it has none.
func (c *Course) Attempt() *Attempt { return c.attempts[c.index] }

// AttemptAt is Attempt for any step.
func (c *Course) AttemptAt(index int) *Attempt { return c.attempts[index] }

// Limit returns how much of the open step's run may be shown without giving its answer away.
func (c *Course) Limit() event.Moment {
	step, a := c.Step(), c.Attempt()
	if a == nil || a.Tried() || a.Kind == lesson.Challenge || step.At == step.Until {
		return event.Never
	}
	return step.At
}

// Score counts the exercises that were right at the first try, and the challenges that were met unaided.
func (c *Course) Score() (earned, possible int) {
	for _, a := range c.attempts {
		if a == nil {
			continue
		}
		if possible++; a.earned {
			earned++
		}
	}
	return earned, possible
}
