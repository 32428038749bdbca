package course

import (
	"slices"
	"time"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
)

// Budgeting reports whether clicks on regions are answers. The picture must not show the collector's own choice meanwhile.
func (a *Attempt) Budgeting() bool { return a.Kind == lesson.Budget && a.mark == Unmarked }

// PickRegion is Choose for a click in the grid. It reports whether the region is one of the options.
func (a *Attempt) PickRegion(number int) bool {
	option := slices.IndexFunc(a.Options, func(o lesson.Option) bool { return o.Candidate.Region == number })
	a.Choose(option)
	return option >= 0
}

// PickedRegions returns the regions that are chosen.
func (a *Attempt) PickedRegions() (numbers []int) {
	for _, option := range a.chosen {
		numbers = append(numbers, a.Options[option].Candidate.Region)
	}
	return numbers
}

// spending returns the pause that is predicted for the chosen regions, and the bytes that they free.
func (a *Attempt) spending() (pause time.Duration, freed int) {
	pause = a.Limits.Young
	for _, option := range a.chosen {
		pause, freed = pause+a.Options[option].Candidate.Time, freed+a.Options[option].Candidate.Reclaimable
	}
	return pause, freed
}

// keepsToBudget accepts any set that is as good as the collector's.
func (a *Attempt) keepsToBudget() bool {
	pause, freed := a.spending()
	return pause <= a.Limits.Goal && freed >= a.Limits.Freed
}

func (a *Attempt) budgetSoFar() string {
	pause, freed := a.spending()
	return a.lang.Say("So far: {1} ms of {2}, to free {3}.", "目前预计{1}毫秒（目标{2}毫秒），可腾出{3}。", text.Millis(pause), a.Limits.Goal.Milliseconds(), text.Size(freed))
}

func (a *Attempt) budgetVerdict() string {
	pause, freed := a.spending()
	yours, theirs := text.Sizes(freed, a.Limits.Freed)
	switch took := text.Millis(pause); {
	case pause > a.Limits.Goal:
		return a.lang.Say("Too long: your set is predicted at {1} ms, and the goal is {2}.", "超时了：你的回收集预计{1}毫秒，而目标是{2}毫秒。", took, a.Limits.Goal.Milliseconds())
	case freed < a.Limits.Freed:
		return a.lang.Say("In time, but it frees only {1}. G1's own set frees {2}.", "没有超时，但只腾出{1}，而 G1 自己的选择能腾出{2}。", yours, theirs)
	case freed > a.Limits.Freed:
		return a.lang.Say("Better than G1: {1} in {3} ms, against its {2}.", "比 G1 还好：{3}毫秒腾出{1}，它只腾出{2}。", yours, theirs, took)
	default:
		return a.lang.Say("As good as G1: {1} in {2} ms.", "和 G1 一样好：{2}毫秒腾出{1}。", yours, took)
	}
}
