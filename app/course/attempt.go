package course

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
)

// A Mark is how an answer, or one option of it, was judged.
type Mark string

// The marks.
const (
	Unmarked Mark = ""
	Right    Mark = "right"
	Wrong    Mark = "wrong"
	Missed   Mark = "missed" // an option that was right, and not chosen
)

// An Attempt is a learner's work on one exercise.
type Attempt struct {
	*lesson.Exercise
	// Trial is the state of a Challenge, and nil for other kinds.
	Trial *Trial

	lang     text.Lang
	chosen   []int // indexes of options, in the order of choosing
	typed    string
	hints    int
	mark     Mark
	tried    bool
	earned   bool
	reviewed bool
}

func newAttempt(l lesson.Lesson, step lesson.Step, h *hand) *Attempt {
	a := &Attempt{Exercise: step.Exercise, lang: text.Lang(l.Lang)}
	if a.Kind == lesson.Challenge {
		a.Trial = &Trial{attempt: a, hand: h, program: step.Program}
	}
	return a
}

// Choose selects an option, or takes it back. A marked answer cannot be changed until Retry.
func (a *Attempt) Choose(option int) {
	switch place := a.Place(option); {
	case a.mark != Unmarked || option < 0 || option >= len(a.Options):
	case a.Kind == lesson.Choice:
		a.chosen = []int{option}
	case place > 0:
		a.chosen = slices.Delete(a.chosen, place-1, place)
	default:
		a.chosen = append(a.chosen, option)
	}
}

// Place returns 1 for the option that was chosen first, 2 for the next, and 0 for one that is not chosen.
func (a *Attempt) Place(option int) int { return slices.Index(a.chosen, option) + 1 }

// Pick is Choose for a click in the picture. It reports whether the object is one of the options.
func (a *Attempt) Pick(object event.ID) bool {
	option := slices.IndexFunc(a.Options, func(o lesson.Option) bool { return object != 0 && o.Object == object })
	a.Choose(option)
	return option >= 0
}

// Picking reports whether clicks in the picture are answers. The picture must not tell garbage apart meanwhile.
func (a *Attempt) Picking() bool { return a.Kind == lesson.Pick && a.Open() }

// Open reports whether the exercise still waits for its answer.
func (a *Attempt) Open() bool { return a.mark == Unmarked }

// Picked returns the objects that are chosen.
func (a *Attempt) Picked() []event.ID {
	var objects []event.ID
	for _, option := range a.chosen {
		objects = append(objects, a.Options[option].Object)
	}
	return objects
}

// Type sets the answer to a Number, as it was typed.
func (a *Attempt) Type(typed string) {
	if a.mark == Unmarked {
		a.typed = typed
	}
}

// Typed returns what was typed.
func (a *Attempt) Typed() string { return a.typed }

// number reads what was typed. A Chinese input method gives full-width digits.
func (a *Attempt) number() (float64, bool) {
	n, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(width.Narrow.String(a.typed)), ",", ""), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

// SoFar sums up an open answer that can also be given in the picture, for whoever cannot see both at once.
func (a *Attempt) SoFar() string {
	switch {
	case len(a.chosen) > 0 && a.Budgeting():
		return a.budgetSoFar()
	case len(a.chosen) > 0 && a.Picking():
		return a.lang.Say("Chosen: {1} of {2}.", "已选{1}个，共{2}个。", len(a.chosen), len(a.Options))
	}
	return ""
}

// Lacking says what the answer needs before it can be marked, or nothing if it is ready.
func (a *Attempt) Lacking() string {
	_, isNumber := a.number()
	switch {
	case a.Kind == lesson.Challenge:
	case a.Kind == lesson.Number && !isNumber:
		return a.lang.Say("Type a number first.", "请先输入一个数字。")
	case a.Kind == lesson.Order && len(a.chosen) < len(a.Options):
		return a.lang.Say("Give every item a place first.", "请先给每一项排好顺序。")
	case a.Kind != lesson.Number && len(a.chosen) == 0:
		return a.lang.Say("Choose an answer first.", "请先做出选择。")
	}
	return ""
}

// Submit marks the answer, and reports whether there was one to mark. A challenge is marked by its Trial.
func (a *Attempt) Submit() bool {
	if a.mark != Unmarked || a.Trial != nil || a.Lacking() != "" {
		return false
	}
	a.mark = Wrong
	if a.isRight() {
		a.mark, a.earned = Right, a.earned || !a.tried
	}
	a.tried = true
	return true
}

func (a *Attempt) isRight() bool {
	if a.Kind == lesson.Budget {
		return a.keepsToBudget()
	}
	if a.Kind == lesson.Number {
		n, _ := a.number()
		return math.Abs(n-float64(a.Quantity.Value)) <= float64(a.Quantity.Within)
	}
	for option := range a.Options {
		if mark := a.judge(option); mark == Wrong || mark == Missed {
			return false
		}
	}
	return true
}

func (a *Attempt) judge(index int) Mark {
	switch option, place := a.Options[index], a.Place(index); {
	case a.Kind == lesson.Budget && a.keepsToBudget() && place == 0:
		return Unmarked
	case a.Kind == lesson.Budget && a.keepsToBudget(), place > 0 && (option.Right || option.Rank == place):
		return Right
	case place > 0:
		return Wrong
	case option.Right:
		return Missed
	}
	return Unmarked
}

// Mark returns Right or Wrong once the answer is marked.
func (a *Attempt) Mark() Mark { return a.mark }

// MarkOf returns how one option came out.
func (a *Attempt) MarkOf(option int) Mark {
	if a.mark == Unmarked {
		return Unmarked
	}
	return a.judge(option)
}

// Why returns what to say under an option: its reason, if the learner got it wrong.
func (a *Attempt) Why(option int) lesson.HTML {
	if mark := a.MarkOf(option); mark == Wrong || mark == Missed {
		return a.Options[option].Why
	}
	return ""
}

// SightOf returns the moment that shows why an option was got wrong, or nil.
func (a *Attempt) SightOf(option int) lesson.Sight {
	if mark := a.MarkOf(option); mark == Wrong || mark == Missed {
		return a.Options[option].Sight
	}
	return nil
}

// Verdict is a short sentence on a marked answer.
func (a *Attempt) Verdict() string {
	actual := strings.TrimSpace(text.Number(a.Quantity.Value) + " " + a.Quantity.Unit)
	switch {
	case a.mark == Unmarked:
		return ""
	case a.Trial != nil:
		return a.Trial.verdict()
	case a.Kind == lesson.Budget:
		return a.budgetVerdict()
	case a.Kind == lesson.Number && a.mark == Right:
		return a.lang.Say("Right: the run gives {1}.", "答对了：实际结果是{1}。", actual)
	case a.Kind == lesson.Number:
		return a.lang.Say("Not quite: the run gives {1}.", "不太对：实际结果是{1}。", actual)
	case a.mark == Right:
		return a.lang.Say("Right.", "答对了。")
	}
	return a.lang.Say("Not quite.", "不太对。")
}

// Explained reports whether the exercise's Explanation is to be shown. A challenge's waits until it is met.
func (a *Attempt) Explained() bool { return a.mark == Right || a.mark == Wrong && a.Trial == nil }

// Tried reports whether an answer has ever been marked.
func (a *Attempt) Tried() bool { return a.tried }

// Retry clears the answer. The score keeps the first.
func (a *Attempt) Retry() { a.chosen, a.typed, a.mark = nil, "", Unmarked }

// Hint gives one more hint.
func (a *Attempt) Hint() { a.hints = min(a.hints+1, len(a.Hints)) }

// HasHint reports whether a hint is left.
func (a *Attempt) HasHint() bool { return a.hints < len(a.Hints) }

// GivenHints returns the hints that were asked for.
func (a *Attempt) GivenHints() []lesson.HTML { return a.Hints[:a.hints] }
