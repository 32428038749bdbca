package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"heaplab/app/text"
	"heaplab/lessons/anchor"
	"heaplab/lessons/lesson"
)

// savedFormat changes whenever a Saved of an earlier release would be misread.
const savedFormat = 1

// Saved is a learner's work, ready for JSON. It is the same in every language. It names steps, options
// and moments, and holds no positions and no marks, so it still fits after the lesson has been edited.
type Saved struct {
	Format int                  `json:"format"`
	Step   string               `json:"step"`            // the id of the open one
	Steps  map[string]savedStep `json:"steps,omitempty"` // by id
}

type savedStep struct {
	Chosen   []string                 `json:"chosen,omitempty"` // the keys of options
	Typed    string                   `json:"typed,omitempty"`
	Source   *string                  `json:"source,omitempty"` // of a challenge, if the learner has changed it
	Flags    *string                  `json:"flags,omitempty"`
	Moves    map[string][]anchor.Move `json:"moves,omitempty"` // by the run's name
	Hints    int                      `json:"hints,omitempty"`
	Marked   bool                     `json:"marked,omitempty"`
	Tried    bool                     `json:"tried,omitempty"`
	Earned   bool                     `json:"earned,omitempty"`
	Aided    bool                     `json:"aided,omitempty"`
	Reviewed bool                     `json:"reviewed,omitempty"`
}

// Why saved work cannot be read. Whoever gets one of these must not store anything over it unasked.
var (
	ErrDamaged = errors.New("the saved work is damaged")
	ErrNewer   = errors.New("the saved work is from a newer HeapLab")
)

// Decode reads the JSON of a Saved.
func Decode(data []byte) (Saved, error) {
	var head struct{ Format int }
	if err := json.Unmarshal(data, &head); err != nil || head.Format < 1 {
		return Saved{}, ErrDamaged
	}
	if head.Format > savedFormat {
		return Saved{}, fmt.Errorf("%w: format %d", ErrNewer, head.Format)
	}
	var saved Saved
	if err := json.Unmarshal(data, &saved); err != nil {
		return Saved{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return saved, nil
}

// Unreadable tells the learner of an error from Decode.
func Unreadable(lang text.Lang, err error) string {
	if errors.Is(err, ErrNewer) {
		return lang.Say("Your answers were saved by a newer HeapLab. They are untouched: reload to get it. New answers are not saved meanwhile.",
			"你的答案是由更新版本的 HeapLab 保存的，数据原样保留，刷新页面即可获取新版本。在此之前，新的答案不会保存。")
	}
	return lang.Say("Your saved answers are damaged and cannot be read. They are untouched, and new answers are not saved until you clear them.",
		"已保存的答案已损坏，无法读取。数据原样保留；清空它之前，新的答案不会保存。")
}

// Save returns what Restore needs to carry on from here.
func (c *Course) Save() Saved {
	saved := Saved{Format: savedFormat, Step: c.Step().ID, Steps: map[string]savedStep{}}
	maps.Copy(saved.Steps, c.strays)
	for i, step := range c.Lesson.Steps {
		var work savedStep
		if a := c.attempts[i]; a != nil && a.Trial != nil {
			work = a.Trial.save()
		} else if a != nil {
			work = a.save()
			work.Moves = c.hands[i].save()
		} else {
			work.Moves = c.hands[i].save()
		}
		if !reflect.ValueOf(work).IsZero() {
			saved.Steps[step.ID] = work
		}
	}
	return saved
}

func (a *Attempt) save() savedStep {
	saved := savedStep{Typed: a.typed, Hints: a.hints, Marked: a.mark != Unmarked, Tried: a.tried, Earned: a.earned, Reviewed: a.reviewed}
	for _, option := range a.chosen {
		saved.Chosen = append(saved.Chosen, a.Options[option].Key)
	}
	return saved
}

// save keeps the learner's own work, also while the solution is shown.
func (t *Trial) save() savedStep {
	saved, program, h := t.attempt.save(), t.program, t.hand
	if t.own != nil {
		program, h = t.own.program, &t.own.hand
	}
	saved.Marked, saved.Aided, saved.Moves = (saved.Marked || t.Judging()) && t.own == nil, t.aided, h.save()
	if program.Source != t.attempt.Task.Start.Source {
		saved.Source = &program.Source
	}
	if program.Flags != t.attempt.Task.Start.Flags {
		saved.Flags = &program.Flags
	}
	return saved
}

// Restore brings saved work into a new Course. Answers are marked afresh, a challenge by its Trial's Work.
func (c *Course) Restore(saved Saved) {
	c.Go(c.Find(saved.Step))
	c.strays = maps.Clone(saved.Steps)
	for i, step := range c.Lesson.Steps {
		work := saved.Steps[step.ID]
		delete(c.strays, step.ID)
		if a := c.attempts[i]; step.Invitation != nil || a != nil && a.Trial != nil && a.Task.Acts {
			c.hands[i].restore(work.Moves)
		}
		if a := c.attempts[i]; a != nil {
			a.restore(work)
		}
	}
}

// restore does again what the learner did, so that odd data can give no state that they could not.
func (a *Attempt) restore(saved savedStep) {
	a.hints, a.tried, a.earned = max(0, min(saved.Hints, len(a.Hints))), saved.Tried, saved.Earned
	if a.reviewed = saved.Reviewed; a.Trial != nil {
		a.Trial.restore(saved)
		return
	}
	for _, key := range saved.Chosen {
		a.Choose(slices.IndexFunc(a.Options, func(o lesson.Option) bool { return o.Key == key }))
	}
	// An answer that has lost an option is no longer the one that the learner gave.
	if a.Type(saved.Typed); saved.Marked && len(a.chosen) == len(saved.Chosen) {
		a.Submit()
	}
}

func (t *Trial) restore(saved savedStep) {
	if t.aided = saved.Aided; saved.Source != nil && t.attempt.Task.Code {
		t.program.Source = *saved.Source
	}
	if saved.Flags != nil && t.attempt.Task.Flags {
		t.program.Flags = *saved.Flags
	}
	if saved.Marked {
		t.Check()
	}
}
