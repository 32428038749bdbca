package study

import (
	"slices"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// MaxStatements is how far runs are followed in step.
const MaxStatements = 10_000_000

// A Parting is where runs of one program first do something different.
type Parting struct {
	Line   int
	Scenes []*timeline.Scene // of each run; nil if they never part
	Cut    bool              // they were not followed to their ends
}

// A decision is something that a run did, in terms that other runs can be compared by.
type decision struct {
	kind   string
	detail [2]int
}

// decisionIn leaves out what is the same everywhere, and what is different everywhere, such as addresses and times.
func decisionIn(m *machine.Machine, e event.Event) (decision, bool) {
	switch e := e.(type) {
	case event.Allocated:
		usual := []event.SpaceKind{event.Eden, event.Heap, event.Semispace}
		return decision{"allocated", [2]int{int(e.Space.Kind)}}, !slices.Contains(usual, e.Space.Kind)
	case event.PauseBegan:
		return decision{"paused", [2]int{int(e.Cause)}}, true
	case event.CollectionBegan:
		return decision{"collected", [2]int{int(e.Scope), int(e.Reason)}}, true
	case event.Promoted:
		return decision{"promoted", [2]int{e.Size}}, inspect.Notable(m, e.Object)
	case event.Threw:
		return decision{kind: e.Class}, true
	}
	return decision{}, false
}

// A follower is a run that goes a statement at a time.
type follower struct {
	*machine.Machine
	decisions []decision // of the last statement
	moments   []event.Moment
}

func (f *follower) note(e event.Event) {
	if d, counts := decisionIn(f.Machine, e); counts {
		f.decisions, f.moments = append(f.decisions, d), append(f.moments, f.Now())
	}
}

func (j *Job) nextStatement(f *follower) {
	f.decisions, f.moments = f.decisions[:0], f.moments[:0]
	for f.RunToStop(f.Now() + 4000); !f.AtStatement() && !f.Done(); f.RunToStop(f.Now() + 4000) {
		j.task.Park()
	}
}

func (j *Job) findParting(trials []*Trial) *Parting {
	if len(trials) < 2 || slices.ContainsFunc(trials, func(t *Trial) bool { return t.Err != nil || t.Source != trials[0].Source }) {
		return nil
	}
	var followers []*follower
	defer func() {
		for _, f := range followers {
			f.Close()
		}
	}()
	for _, t := range trials {
		m, _ := j.launch(player.Run{Program: t.Program}) // it has started before
		f := &follower{Machine: m}
		m.Watch, followers = f.note, append(followers, f)
	}
	for count := range MaxStatements {
		line := followers[0].VM.Line()
		for _, f := range followers {
			j.nextStatement(f)
		}
		if at, parted := firstDisagreement(followers); parted {
			return &Parting{Line: line, Scenes: j.scenesAt(trials, followers, at)}
		}
		if followers[0].Done() {
			return &Parting{}
		}
		if count%100 == 0 {
			j.task.Park()
		}
	}
	return &Parting{Cut: true}
}

// firstDisagreement returns how many of the last statement's decisions all the runs share, unless that is all of them.
func firstDisagreement(followers []*follower) (shared int, parted bool) {
	first := followers[0]
	shared = len(first.decisions)
	for _, f := range followers[1:] {
		i := 0
		for i < min(len(first.decisions), len(f.decisions)) && first.decisions[i] == f.decisions[i] {
			i++
		}
		shared, parted = min(shared, i), parted || i < max(len(first.decisions), len(f.decisions)) || f.Done() != first.Done()
	}
	return shared, parted
}

// scenesAt shows each run's decision at some place in the last statement. One that made no more shows the statement's end.
func (j *Job) scenesAt(trials []*Trial, followers []*follower, place int) (scenes []*timeline.Scene) {
	for i, f := range followers {
		moment := f.Now()
		if place < len(f.moments) {
			moment = f.moments[place]
		}
		f.Close()
		scenes = append(scenes, j.sceneFrom(trials[i].Program, moment))
	}
	return scenes
}

// sceneFrom returns the first scene at or after a moment.
func (j *Job) sceneFrom(program player.Program, moment event.Moment) *timeline.Scene {
	m, _ := j.launch(player.Run{Program: program})
	m.Heap.Breathe = nil // the timeline has its own slices
	t := timeline.New(m)
	defer t.Close()
	t.Seek(moment - 1)
	for t.Forward(timeline.ByStep); t.Busy(); j.task.Park() {
		t.Work()
	}
	return t.Scene()
}
