package load

import (
	"fmt"
	"strconv"

	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
)

// task compiles a challenge, and has the learner's own judge try it.
func (s *step) task() *lesson.Task {
	planned := s.Challenge
	if len(planned.Change) == 0 || len(planned.Goal) == 0 || !planned.Solution.given() {
		s.fail(s.at(s.ID).errorf(`the challenge of step %q needs "change", "goal" and "solution"`, s.ID.text))
	}
	end, solution := s.state(s.at(s.ID), s.run, "end"), s.play(s.at(planned.Solution), planned.Solution.text)
	if s.err != nil {
		return nil
	}
	task := &lesson.Task{Goal: goal.Goal{Start: s.run.program, Output: end.output}, Solution: solution.program}
	for _, what := range planned.Change {
		s.allow(&task.Goal, what)
	}
	for _, p := range planned.Goal {
		left, condition := s.comparison(p)
		condition.Measure = s.measure(s.at(p), left)
		task.Conditions, task.Labels = append(task.Conditions, condition), append(task.Labels, s.label(left))
	}
	if par := planned.Par; par.given() {
		task.Par = &lesson.Par{
			Measure: s.measure(s.at(par), par.text), Label: s.label("par"),
			Value: s.figure(s.at(par), par.text+" in "+solution.name).value,
		}
	}
	s.try(task)
	return task
}

func (s *step) allow(g *goal.Goal, what phrase) {
	switch what.text {
	case "flags":
		g.Flags = true
	case "code":
		g.Code = true
	default:
		s.fail(s.at(what).errorf(`a challenge can let the learner change "flags" or "code", not %q`, what.text))
	}
}

// try makes sure that the challenge can be met, and not by doing nothing.
func (s *step) try(task *lesson.Task) {
	goalLine := s.at(s.Challenge.Goal[0])
	if result := task.Judge(task.Solution).Result(); result.Outcome != goal.Reached {
		s.fail(s.at(s.Challenge.Solution).errorf("the solution fails: %s", whyFailed(task.Goal, result)))
	}
	if task.Judge(task.Start).Result().Outcome == goal.Reached {
		s.fail(goalLine.errorf("the starting state already reaches the goal"))
	}
	hollow := task.Start
	hollow.Source = "class Main { public static void main(String[] args) { System.out.print(" + strconv.Quote(task.Output) + "); } }"
	if task.Judge(hollow).Result().Outcome == goal.Reached {
		s.fail(goalLine.errorf(`a program that only prints the output reaches the goal: add a condition such as "allocated >= 50 MB"`))
	}
}

var failures = map[goal.Outcome]string{
	goal.Forbidden:   `it changes what "change" does not allow`,
	goal.NotStarted:  "it does not start",
	goal.Crashed:     "it ends with an error",
	goal.WrongOutput: "it does not print what the step's run prints",
	goal.Endless:     "it runs too long",
}

func whyFailed(g goal.Goal, result goal.Result) string {
	for _, c := range g.Conditions {
		if got := result.Figures[c.Measure]; result.Outcome == goal.Missed && !c.Holds(got) {
			return fmt.Sprintf("%q is %s", c.Measure, c.Measure.Unit().Format(got))
		}
	}
	return failures[result.Outcome]
}
