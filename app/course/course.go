// Package course is a learner's way through a lesson, as plain structs.
//
// A Course knows which step is open and holds an Attempt at each exercise. An
// attempt collects an answer, marks it and says why. Nothing here knows of a
// page, so tests work through a lesson just as a learner does.
package course

import (
	"cmp"
	"slices"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// A Course is one learner in one lesson. Every step can be opened at any time.
type Course struct {
	Lesson   lesson.Lesson
	index    int
	attempts []*Attempt // nil for a step with no exercise
	hands    []*hand
	retuned  map[int]player.Program // by step, where an invitation has led to other flags; it is not saved
	// strays is saved work on steps that the lesson no longer has. It is kept, should they come back.
	strays map[string]savedStep
}

// New opens a lesson at its first step.
func New(l lesson.Lesson) *Course {
	c := &Course{Lesson: l, attempts: make([]*Attempt, len(l.Steps)), retuned: map[int]player.Program{}}
	for i, step := range l.Steps {
		if c.hands = append(c.hands, newHand(step)); step.Exercise != nil {
			c.attempts[i] = newAttempt(l, step, c.hands[i])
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

// Limit returns how much of the open step's first run may be shown without giving its answer away.
// Unless it is Never, it is the step's At, and the other runs are held at theirs.
func (c *Course) Limit() event.Moment {
	step, a := c.Step(), c.Attempt()
	if a == nil || a.Tried() || a.Kind == lesson.Challenge || step.At == step.Until {
		return event.Never
	}
	return step.At
}

// View returns how the open step's runs are drawn at first.
func (c *Course) View() lesson.View {
	if a := c.Attempt(); a != nil && !a.Tried() {
		return cmp.Or(c.Step().Opens, c.Step().View)
	}
	return c.Step().View
}

// Runs returns the runs to show for the open step, as the learner has left them.
func (c *Course) Runs() []lesson.Run {
	runs := c.Step().Runs()
	for i := range runs {
		runs[i].Acts = c.hands[c.index].acts[i]
	}
	program, edited := c.retuned[c.index]
	if a := c.Attempt(); a != nil && a.Trial != nil {
		program, edited = a.Trial.program, true
	}
	if edited && program != runs[0].Program {
		runs[0] = lesson.Run{Name: runs[0].Name, Program: program} // the step's moments mean nothing in it
	}
	return runs
}

// Edit takes a change to the open step's program.
func (c *Course) Edit(program player.Program) {
	if a := c.Attempt(); a != nil && a.Trial != nil {
		a.Trial.Edit(program)
	} else if c.MayRetune() {
		c.retuned[c.index] = program
	}
}

// MayRetune reports whether the open step's flags can be changed.
func (c *Course) MayRetune() bool {
	a, invitation := c.Attempt(), c.Invitation()
	return invitation != nil && invitation.Retuned != nil || a != nil && a.Trial != nil && a.Task.Flags
}

// Invitation returns what the open step asks the learner to try, or nil. It waits until the exercise is answered.
func (c *Course) Invitation() *lesson.Invitation {
	if a := c.Attempt(); a != nil && !a.Tried() {
		return nil
	}
	return c.Step().Invitation
}

// MayAct reports whether the open step takes acts.
func (c *Course) MayAct() bool {
	a, invitation := c.Attempt(), c.Invitation()
	return invitation != nil && invitation.Retuned == nil || a != nil && a.Trial != nil && a.Task.Acts
}

// SetActs takes all the acts of each of the open step's runs, after the learner has made one or taken one back.
// Nil goes back to the lesson's own. What was said of a challenge before no longer counts.
func (c *Course) SetActs(acts lesson.Script) {
	if !c.MayAct() || !c.hands[c.index].set(acts) {
		return
	}
	if a := c.Attempt(); a != nil && a.Trial != nil {
		a.Trial.forget()
	}
}

// Moves returns how many of the open step's acts are the learner's.
func (c *Course) Moves() int { return c.hands[c.index].count() }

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
