package load

import (
	"cmp"
	"fmt"
	"strconv"

	"heaplab/lessons/goal"
	"heaplab/lessons/lesson"
)

// task compiles a challenge, and has the learner's own judge try it.
func (s *step) task() *lesson.Task {
	planned, task := s.Challenge, &lesson.Task{Goal: goal.Goal{Start: s.run.program}, Solution: s.run.program}
	for _, what := range planned.Change {
		s.allow(&task.Goal, what)
	}
	switch edits := task.Flags || task.Code; {
	case len(planned.Goal) == 0 || task.Acts == edits || task.Acts != (len(planned.Moves) > 0) || edits != planned.Solution.given():
		s.fail(s.at(s.ID).errorf(`the challenge of step %q needs a "goal", and either "change: [references]" with "moves", `+
			`or a change of flags or code with a "solution"`, s.ID.text))
	case task.Acts:
		task.Moves, task.Par = s.script("solved", planned.Moves), &lesson.Par{Value: len(planned.Moves)}
	case len(s.runs) > 1:
		s.fail(s.at(s.ID).errorf("a challenge that changes flags or code shows one run"))
	default:
		s.addSolution(task)
	}
	if s.err != nil {
		return nil
	}
	for _, p := range planned.Goal {
		s.addCondition(task, p)
	}
	s.try(task)
	return task
}

func (s *step) addSolution(task *lesson.Task) {
	planned := s.Challenge
	solution := s.play(s.at(planned.Solution), planned.Solution.text)
	end := s.state(s.at(planned.Solution), solution, "end")
	if s.err != nil {
		return
	}
	task.Solution, task.Output = solution.program, end.output
	if par := planned.Par; par.given() {
		task.Par = &lesson.Par{
			Measure: s.measure(s.at(par), par.text), Label: s.label("par"),
			Value: s.figure(s.at(par), par.text+" in "+solution.name).value,
		}
	}
}

func (s *step) addCondition(task *lesson.Task, p phrase) {
	left, condition := s.comparison(p)
	measure, name, moment := parseFigure(left)
	condition.Measure, condition.Run = s.measure(s.at(p), measure), s.position(s.at(p), name)
	if condition.At = cmp.Or(moment, s.Challenge.At.text); condition.At != "" && !task.Acts {
		s.fail(s.at(p).errorf("a challenge that changes flags or code is judged at the run's end"))
	}
	task.Conditions, task.Labels = append(task.Conditions, condition), append(task.Labels, s.label(left))
}

func (s *step) allow(g *goal.Goal, what phrase) {
	switch what.text {
	case "flags":
		g.Flags = true
	case "code":
		g.Code = true
	case "references":
		g.Acts = true
	default:
		s.fail(s.at(what).errorf(`a challenge can let the learner change "flags", "code" or "references", not %q`, what.text))
	}
}

// try makes sure that the challenge can be met, and not by doing nothing.
func (s *step) try(task *lesson.Task) {
	var start, solution []goal.Entry
	for _, r := range s.runs {
		start, solution = append(start, r.entry()), append(solution, goal.Entry{Program: task.Solution})
	}
	for i, acts := range task.Moves {
		solution[i] = goal.Entry{Program: start[i].Program, Acts: acts}
	}
	goalLine := s.at(s.Challenge.Goal[0])
	if result := task.Judge(solution...).Result(); result.Outcome != goal.Reached {
		s.fail(s.at(s.Challenge.Solution.or("", s.Challenge.Goal[0])).errorf("the solution fails: %s", whyFailed(task.Goal, result)))
	}
	if task.Judge(start...).Result().Outcome == goal.Reached {
		s.fail(goalLine.errorf("the starting state already reaches the goal"))
	}
	hollow := start[0]
	hollow.Program.Source = "class Main { public static void main(String[] args) { System.out.print(" + strconv.Quote(task.Output) + "); } }"
	if task.Judge(hollow).Result().Outcome == goal.Reached {
		s.fail(goalLine.errorf(`a program that only prints the output reaches the goal: add a condition such as "allocated >= 50 MB"`))
	}
}

var failures = map[goal.Outcome]string{
	goal.Forbidden:  `it changes what "change" does not allow`,
	goal.NotStarted: "it does not start",
	goal.Crashed:    "it ends with an error",
	goal.NeverCame:  "the moment at which it is to be judged never comes",
	goal.Endless:    "it runs too long",
}

func whyFailed(g goal.Goal, result goal.Result) string {
	for i, got := range result.Values {
		if c := g.Conditions[i]; !c.Holds(got) {
			return fmt.Sprintf("%q is %s", c.Measure, c.Measure.Unit().Format(got))
		}
	}
	return failures[result.Outcome]
}
