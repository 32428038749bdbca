package course

import "slices"

// A Progress is how far the learner has got in a lesson.
type Progress struct {
	Begun           bool
	Answered, Asked int
	Missed          int   // questions that are waiting for a review
	Err             error // why what is saved cannot be read
}

// Progress counts the work on a lesson's exercises, which are given by their steps' ids. Questions are those that are no challenge.
func (s Saved) Progress(exercises, questions []string) Progress {
	p := Progress{Begun: s.Step != "", Asked: len(exercises)}
	for _, id := range exercises {
		if s.Steps[id].Tried {
			p.Answered++
		}
	}
	for _, id := range questions {
		if s.Missed(id) {
			p.Missed++
		}
	}
	return p
}

// Done reports whether every exercise has been answered.
func (p Progress) Done() bool { return p.Begun && p.Answered == p.Asked }

// ToContinue returns the first lesson that is begun and not done, else the first that is not done, else the first.
func ToContinue(all []Progress) int {
	if i := slices.IndexFunc(all, func(p Progress) bool { return p.Begun && !p.Done() }); i >= 0 {
		return i
	}
	return max(0, slices.IndexFunc(all, func(p Progress) bool { return !p.Done() }))
}
