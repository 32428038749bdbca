package ui

import "heaplab/app/course"

// A LessonLink is a lesson as other pages know it.
type LessonLink struct {
	Slug    string `json:"slug"`
	Path    string `json:"path"` // the English one
	Title   string `json:"title"`
	Summary string `json:"summary"`
	Steps   int    `json:"steps"`
	Minutes int    `json:"minutes"`
	// Exercises are the ids of the steps that have one.
	Exercises []string `json:"exercises"`
}

// A progress is how far the learner has got in a lesson.
type progress struct {
	begun          bool
	answered, asks int
	err            error // why what is saved cannot be read
}

func progressIn(lesson LessonLink, saved course.Saved, err error) progress {
	p := progress{begun: saved.Step != "", asks: len(lesson.Exercises), err: err}
	for _, id := range lesson.Exercises {
		if saved.Steps[id].Tried {
			p.answered++
		}
	}
	return p
}

func (p progress) done() bool { return p.begun && p.answered == p.asks }

// lessonToContinue returns the first that is begun and not done, else the first that is not done, else the first.
func lessonToContinue(all []progress) int {
	next := -1
	for i, p := range all {
		if p.begun && !p.done() {
			return i
		} else if !p.done() && next < 0 {
			next = i
		}
	}
	return max(next, 0)
}
