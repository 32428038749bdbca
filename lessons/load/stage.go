package load

import (
	"cmp"
	"slices"
	"strings"

	"heaplab/lessons/anchor"
	"heaplab/lessons/lesson"
)

// maxRuns fit side by side.
const maxRuns = 3

// stage plays the step's runs, and finds its two ends.
func (s *step) stage() {
	s.run, s.ends, s.acted = s.play(s.at(s.Run.or("", s.ID)), s.Run.text), map[string]int{}, map[string]*run{}
	s.runs = []*run{s.run}
	for _, name := range s.Beside {
		r := s.play(s.at(name), name.text)
		if s.runs = append(s.runs, r); s.err == nil && len(s.runs) > maxRuns {
			s.fail(s.at(name).errorf("runs side by side must be %d at most", maxRuns))
		}
	}
	from, to := s.From.or("start", s.ID), s.To.or("from", s.ID)
	s.ends["from"] = s.find(s.at(from), s.run, from.text)
	s.ends["to"] = s.find(s.at(to), s.run, to.text)
	if s.ends["to"] < s.ends["from"] {
		s.fail(s.at(to).errorf(`%q comes before %q: to look from there on, write "from, then %s"`, to.text, from.text, to.text))
	}
}

func (s *step) view() lesson.View {
	return cmp.Or(s.knownView(cmp.Or(s.View, s.plan.View)), lesson.HeapMap)
}

func (s *step) knownView(named phrase) lesson.View {
	view := lesson.View(named.text)
	if view != "" && !slices.Contains(lesson.Views, view) {
		s.fail(s.at(named).errorf("a view is one of %q, not %q", lesson.Views, view))
	}
	return view
}

func (s *step) shownRuns() (shown []lesson.Run) {
	at, until := s.sight(s.run, s.ends["from"]), s.sight(s.run, s.ends["to"])
	for i, r := range s.runs {
		shown = append(shown, lesson.Run{Name: r.name, Program: r.program, Acts: r.Acts(), At: at[i], Until: until[i]})
		if len(s.runs) > 1 {
			shown[i].Label = s.label(r.name)
		}
	}
	return shown
}

// sight returns where each of the step's runs stands while one of them is at a stop.
func (s *step) sight(leader *run, index int) (sight lesson.Sight) {
	for _, r := range s.runs {
		sight = append(sight, r.Stops[r.Beside(leader.Tape, index)].Moment)
	}
	return sight
}

// look is sight for a phrase: "MOMENT", or "MOMENT in RUN" for a run beside the first.
func (s *step) look(p phrase) lesson.Sight {
	moment, name, _ := strings.Cut(p.text, " in ")
	r := s.runs[s.position(s.at(p), name)]
	index := s.find(s.at(p), r, moment)
	if s.err != nil {
		return nil
	}
	return s.sight(r, index)
}

// position returns which of the step's runs has a name. No name means the first.
func (s *step) position(here place, name string) int {
	i := slices.IndexFunc(s.runs, func(r *run) bool { return name == "" || r.name == name })
	if i < 0 {
		s.fail(here.errorf("step %q does not show the run %q", s.ID.text, name))
	}
	return max(i, 0)
}

func (s *step) play(here place, name string) *run {
	if r := s.acted[name]; r != nil {
		return r
	}
	r, err := s.folder.run(here, name)
	s.fail(err)
	return r
}

// script makes moves in each of the step's runs, from where the step opens. The first gets a name.
func (s *step) script(name string, moves []move) (script lesson.Script) {
	for i, r := range s.runs {
		acted, err := s.perform(s.at(moves[0].phrase), r.name, r.entry(), r.Beside(s.run.Tape, s.ends["from"]), moves)
		if s.fail(err); err != nil {
			return nil
		}
		if script = append(script, acted.Acts()); i == 0 {
			s.acted[name] = acted
		}
	}
	return script
}

func (s *step) invitation() *lesson.Invitation {
	if (len(s.Try) == 0 && !s.Retune.given()) != s.section.try.empty() {
		s.fail(s.section.errorf(`step %q needs both a "### Try" here and a "try" in %s, or neither`, s.ID.text, planFile))
	}
	if s.Retune.given() {
		return s.invitationToRetune()
	}
	if len(s.Try) == 0 {
		return nil
	}
	return &lesson.Invitation{Example: s.script("tried", s.Try), Text: s.html(s.section.try)}
}

func (s *step) invitationToRetune() *lesson.Invitation {
	retuned := s.play(s.at(s.Retune), s.Retune.text)
	if s.err != nil {
		return nil
	}
	if len(s.Try) > 0 || s.Challenge != nil || len(s.runs) > 1 || retuned.program.Source != s.run.program.Source {
		s.fail(s.at(s.Retune).errorf(`"retune" names a run of the step's own program, and cannot go with "try", "beside" or "challenge"`))
	}
	return &lesson.Invitation{Retuned: &retuned.program, Text: s.html(s.section.try)}
}

// find returns the index of a run's stop.
func (s *step) find(here place, r *run, moment string) int {
	if s.err != nil {
		return 0
	}
	index, err := r.Find(moment, anchor.Outset, s.endsIn(r))
	if err != nil {
		s.fail(here.errorf("no moment %q in run %q: %w", moment, r.name, err))
	}
	return index
}

// endsIn returns the stops that "from" and "to" mean in a run.
func (s *step) endsIn(r *run) map[string]int {
	ends := map[string]int{}
	if r.program.Source == s.run.program.Source || slices.Contains(s.runs, r) {
		for name, index := range s.ends {
			ends[name] = r.Beside(s.run.Tape, index)
		}
	}
	return ends
}

// state returns nil after an error.
func (s *step) state(here place, r *run, moment string) *state {
	index := s.find(here, r, moment)
	if s.err != nil {
		return nil
	}
	state, err := r.state(r.Stops[index].Moment)
	s.fail(err)
	return state
}
