package ui

import (
	"slices"

	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// openStep sets the bench to where the learner left the step, and hides what would give its answer away.
func (l *lessonPage) openStep() {
	trial := l.trial()
	l.revealing, l.lacking = false, ""
	if l.course.Step().Bytecode {
		l.Stride = timeline.ByInstruction
	} else if l.Stride == timeline.ByInstruction {
		l.Stride = timeline.ByStep
	}
	l.editable = trial != nil && l.course.Step().Exercise.Task.Code
	l.stage(l.course.Runs())
	if l.moves() > 0 {
		l.ShowAct(len(l.Acts()) - 1)
		l.Settle()
	}
	if l.course.Limit() != event.Never {
		l.Hold()
	}
	l.showAnswer()
}

// stage shows some runs of the open step, each at its opening moment.
func (l *lessonPage) stage(runs []lesson.Run) {
	var wanted []player.Run
	l.labels, l.given = nil, l.course.Step().Acts
	for _, run := range runs {
		wanted, l.labels = append(wanted, player.Run{Program: run.Program, Acts: run.Acts}), append(l.labels, run.Label)
	}
	l.openRuns(wanted...)
	l.Visit(sightOf(runs, func(run lesson.Run) event.Moment { return run.At }))
	l.Settle()
}

func sightOf(runs []lesson.Run, moment func(lesson.Run) event.Moment) (sight lesson.Sight) {
	for _, run := range runs {
		sight = append(sight, moment(run))
	}
	return sight
}

// until is where the step has made its point.
func (l *lessonPage) until() lesson.Sight {
	return sightOf(l.course.Step().Runs(), func(run lesson.Run) event.Moment { return run.Until })
}

// pastInvitation reports whether the run has gone beyond where the example begins, as it does to show an answer.
func (l *lessonPage) pastInvitation() bool {
	example := l.course.Invitation().Example
	if l.Scene() == nil || len(example) == 0 {
		return false
	}
	for _, act := range example[0] {
		if act.At >= l.course.Step().Runs()[0].At {
			return l.Sight()[0] > act.At
		}
	}
	return false
}

// predicts reports whether the step has a stretch of its runs to show.
func (l *lessonPage) predicts() bool {
	return slices.ContainsFunc(l.course.Step().Runs(), func(run lesson.Run) bool { return run.At < run.Until })
}

// demonstrate plays the step's stretch of the lesson's own runs.
func (l *lessonPage) demonstrate() {
	l.stage(l.course.Step().Runs())
	l.PlayTo(l.until())
	scrollTo(watchID)
}

// showWhy goes to a moment of the lesson's own runs.
func (l *lessonPage) showWhy(sight lesson.Sight) {
	l.stage(l.course.Step().Runs())
	l.Visit(sight)
	scrollTo(watchID)
}

// replayActs plays the step from its opening, through the acts that it now has.
func (l *lessonPage) replayActs() {
	l.stage(l.course.Runs())
	l.PlayOut()
	l.showTab(actsTab)
	scrollTo(watchID)
}

// recordActs gives the course the acts as they are now. Undoing the last of the
// learner's brings back any of the lesson's that it had taken the place of.
func (l *lessonPage) recordActs() {
	if l.moves() > 0 {
		l.course.SetActs(l.Script())
		return
	}
	if l.course.SetActs(nil); l.givenActs() < len(l.given) {
		sight := l.Sight()
		l.stage(l.course.Runs())
		l.Visit(sight)
	}
}

// portable is the program to take to the playground, with the run beside it if that is of the same source.
func (l *lessonPage) portable() player.Program {
	program := l.shownProgram()
	if beside := l.course.Step().Beside; len(beside) > 0 && beside[0].Program.Source == l.course.Step().Run.Program.Source {
		program.Compare, program.Beside = true, beside[0].Program.Flags
	}
	return program
}
