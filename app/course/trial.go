package course

import (
	"heaplab/app/player"
	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
)

// A Trial is a learner's work on a challenge: their program or their acts, and what the judge made of it.
type Trial struct {
	attempt *Attempt
	program player.Program
	hand    *hand
	own     *work // the learner's, while the solution is shown in its place
	aided   bool
	judge   *goal.Judge
	result  goal.Result
}

type work struct {
	program player.Program
	hand    hand
}

// Edit takes a change to the program. What was said of the one before no longer counts.
func (t *Trial) Edit(program player.Program) {
	if program != t.program {
		t.forget()
		t.program = program
	}
}

func (t *Trial) forget() {
	if t.judge != nil {
		t.judge.Close()
	}
	t.judge, t.result, t.attempt.mark = nil, goal.Result{}, Unmarked
}

// Changed reports whether there is anything to Reset.
func (t *Trial) Changed() bool { return t.program != t.attempt.Task.Start || t.hand.count() > 0 }

// Reset goes back to the starting state.
func (t *Trial) Reset() {
	t.forget()
	t.own, t.program = nil, t.attempt.Task.Start
	t.hand.set(nil)
}

// ToggleSolution puts the solution in place of the learner's work, or their work back.
func (t *Trial) ToggleSolution() {
	t.forget()
	if own := t.own; own != nil {
		t.own, t.program, *t.hand = nil, own.program, own.hand
		return
	}
	t.own, t.aided, t.program = &work{t.program, *t.hand}, true, t.attempt.Task.Solution
	t.hand.set(t.attempt.Task.Moves)
}

// ShowsSolution reports whether the solution has taken the place of the learner's program.
func (t *Trial) ShowsSolution() bool { return t.own != nil }

// Check starts judging the program. Work carries it out.
func (t *Trial) Check() {
	t.forget()
	var entries []goal.Entry
	for i, run := range t.hand.runs {
		entries = append(entries, goal.Entry{Program: run.Program, Acts: t.hand.acts[i]})
	}
	entries[0].Program = t.program
	t.judge = t.attempt.Task.Judge(entries...)
}

// Judging reports whether a Check is under way.
func (t *Trial) Judging() bool { return t.judge != nil }

// Work judges for well under a millisecond. It returns false when there is no more to do.
func (t *Trial) Work() bool {
	if t.judge == nil {
		return false
	}
	if t.judge.Work() {
		return true
	}
	a := t.attempt
	t.result, t.judge, a.mark, a.tried = t.judge.Result(), nil, Wrong, true
	if t.result.Outcome == goal.Reached {
		a.mark, a.earned = Right, a.earned || !t.aided
	}
	return false
}

// Sight returns where to stop the learner's run so that it shows what was judged.
// It is nil if that is the end, or if there are several runs.
func (t *Trial) Sight() lesson.Sight {
	if t.result.Moment == 0 || len(t.hand.runs) > 1 {
		return nil
	}
	return lesson.Sight{t.result.Moment}
}

// A Check is one line of a challenge's list of goals, in plain text.
type Check struct {
	Label  string
	Figure string // what the run gave, once it has been judged
	Mark   Mark
}

// Checks returns the goal's conditions, with how the last run did on each.
func (t *Trial) Checks() []Check {
	task := t.attempt.Task
	checks := make([]Check, len(task.Conditions))
	for i, condition := range task.Conditions {
		checks[i].Label = task.Labels[i]
		if t.result.Values == nil {
			continue
		}
		figure := t.result.Values[i]
		checks[i].Figure, checks[i].Mark = condition.Measure.Unit().Format(figure), Wrong
		if _, named := condition.Measure.Subject(); named && condition.Relation == ">" && condition.Value == 0 {
			checks[i].Figure = "" // a claim such as "photo is garbage" is true or false
		}
		if condition.Holds(figure) {
			checks[i].Mark = Right
		}
	}
	return checks
}

// Par states the score to match, and the learner's once the goal is reached. It is empty if there is none.
func (t *Trial) Par() string {
	par, lang := t.attempt.Task.Par, t.attempt.lang
	if par == nil {
		return ""
	}
	format, score := par.Measure.Unit().Format, t.result.Figures[par.Measure]
	stated := lang.Say("Par: {1} {2}.", "标准成绩：{1}{2}。", format(par.Value), t.parLabel(par))
	if par.Measure == "" {
		score = t.hand.count()
	}
	switch {
	case t.result.Outcome != goal.Reached && par.Measure.SetByFlag():
		return "" // a flag sets it, so the par would be the answer
	case t.result.Outcome != goal.Reached:
		return stated
	case score > par.Value:
		return lang.Say("{1} You took {2}: can you do better?", "{1}你的成绩是{2}，还能更少吗？", stated, format(score))
	case score < par.Value:
		return lang.Say("{1} You beat it with {2}.", "{1}你的成绩是{2}，比它还好。", stated, format(score))
	}
	return lang.Say("{1} You matched it.", "{1}你做到了。", stated)
}

func (t *Trial) parLabel(par *lesson.Par) string {
	switch say := t.attempt.lang.Say; {
	case par.Measure != "":
		return par.Label
	case par.Value == 1:
		return say("move", "步")
	default:
		return say("moves", "步")
	}
}

func (t *Trial) verdict() string {
	switch say := t.attempt.lang.Say; t.result.Outcome {
	case goal.Reached:
		return say("Challenge met.", "挑战成功。")
	case goal.Forbidden:
		return say("Something was changed that this challenge keeps fixed.", "你改动了本挑战不允许修改的部分。")
	case goal.NotStarted:
		return say("The program did not start.", "程序没能启动。")
	case goal.Crashed:
		return say("The program ended with an error.", "程序因错误而终止。")
	case goal.WrongOutput:
		return say("The program must still print the right result.", "程序必须照常输出正确的结果。")
	case goal.NeverCame:
		return say("The run never got to the moment at which it is judged.", "这次运行没有走到评判的那一刻。")
	case goal.Endless:
		return say("The program ran too long to be judged. Does it end?", "程序运行太久，无法评判。它会结束吗？")
	default:
		return say("Not yet.", "还没达到目标。")
	}
}
