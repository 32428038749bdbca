package course

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
)

// savedFormat changes whenever a Saved of an earlier release would be misread.
const savedFormat = 1

// Saved is a learner's work, ready for JSON. It is the same in every language.
type Saved struct {
	Format   int                     `json:"format"`
	Step     string                  `json:"step"`
	Attempts map[string]savedAttempt `json:"attempts"` // by the step's id
}

type savedAttempt struct {
	// Key sums up the exercise's answer, so that work on one that has since changed is not marked against it.
	Key     uint32          `json:"key"`
	Chosen  []int           `json:"chosen,omitempty"`
	Typed   string          `json:"typed,omitempty"`
	Hints   int             `json:"hints,omitempty"`
	Marked  bool            `json:"marked,omitempty"`
	Tried   bool            `json:"tried,omitempty"`
	Earned  bool            `json:"earned,omitempty"`
	Aided   bool            `json:"aided,omitempty"`
	Program *player.Program `json:"program,omitempty"` // of a challenge, if the learner has changed it
}

// Save returns what Restore needs to carry on from here.
func (c *Course) Save() Saved {
	saved := Saved{Format: savedFormat, Step: c.Step().ID, Attempts: map[string]savedAttempt{}}
	for i, a := range c.attempts {
		if a != nil {
			saved.Attempts[c.Lesson.Steps[i].ID] = a.save()
		}
	}
	return saved
}

func (a *Attempt) save() savedAttempt {
	saved := savedAttempt{
		Key: answerKey(a.Exercise), Chosen: slices.Clone(a.chosen), Typed: a.typed, Hints: a.hints,
		Marked: a.mark != Unmarked, Tried: a.tried, Earned: a.earned,
	}
	if t := a.Trial; t != nil {
		saved.Aided = t.aided
		if own := *cmp.Or(t.own, &t.program); own != a.Task.Start {
			saved.Program = &own
		}
		saved.Marked = saved.Marked && t.own == nil
	}
	return saved
}

// Restore brings saved work into a new Course, leaving out what no longer fits the lesson.
// A challenge that had been judged is judged again, by its Trial's Work.
func (c *Course) Restore(saved Saved) {
	if saved.Format != savedFormat {
		return
	}
	c.Go(c.Find(saved.Step))
	for i, a := range c.attempts {
		if work, ok := saved.Attempts[c.Lesson.Steps[i].ID]; ok && a != nil && work.Key == answerKey(a.Exercise) {
			a.restore(work)
		}
	}
}

// restore does again what the learner did, so that damaged data can give no state that they could not.
func (a *Attempt) restore(saved savedAttempt) {
	a.hints, a.tried, a.earned = max(0, min(saved.Hints, len(a.Hints))), saved.Tried, saved.Earned
	for _, option := range saved.Chosen {
		a.Choose(option)
	}
	a.Type(saved.Typed)
	if saved.Marked {
		a.Submit()
	}
	if t := a.Trial; t != nil {
		t.aided = saved.Aided
		t.Edit(*cmp.Or(saved.Program, &t.program))
		if saved.Marked {
			t.Check()
		}
	}
}

func answerKey(e *lesson.Exercise) uint32 {
	h := fnv.New32a()
	fmt.Fprint(h, e.Kind, e.Quantity)
	for _, option := range e.Options {
		fmt.Fprint(h, option.Right, option.Rank)
	}
	if e.Task != nil {
		fmt.Fprint(h, e.Task.Start)
	}
	return h.Sum32()
}
