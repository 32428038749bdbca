package machine

import (
	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// An Act is a Java statement of the learner's, and an input to the run like its source. It
// is run at its moment, or as soon afterwards as no pause or earlier act is under way.
type Act struct {
	At        event.Moment `json:"at"`
	Statement string       `json:"statement"`
}

// A Script is a run's acts, in order. A machine and its clones share one, and so prepare each act only once.
type Script struct {
	Acts  []Act
	plans []*act.Plan
}

// Keep drops all but the first few acts. Machines that have got further than that must not run again.
func (s *Script) Keep(acts int) {
	s.Acts, s.plans = s.Acts[:acts:acts], s.plans[:min(acts, len(s.plans))]
}

// ActsBegun returns how many of the script's acts have been started.
func (m *Machine) ActsBegun() int { return m.turns.acts }

// CanAct reports whether an act could start right now.
func (m *Machine) CanAct() bool {
	return !m.done && (m.pause == nil || m.pause.ended) && m.turns.wanted == nil && m.VM.CanVisit()
}

// nextAct returns when the next act is due.
func (m *Machine) nextAct() event.Moment {
	if m.turns.acts == len(m.Script.Acts) {
		return event.Never
	}
	return m.Script.Acts[m.turns.acts].At
}

func (m *Machine) actIsDue() bool {
	return (m.nextAct() <= m.clock.Now || m.VM.Starved) && m.VM.CanVisit()
}

// beginAct ends the run with the Refusal, if the statement makes no sense at its moment.
func (m *Machine) beginAct() {
	s, i := m.Script, m.turns.acts
	if i == len(s.plans) {
		plan, err := act.Prepare(m.VM, s.Acts[i].Statement)
		if err != nil {
			panic(err)
		}
		s.plans = append(s.plans, plan)
	}
	m.turns.acts++
	m.VM.Starved = false
	if text, isInput := act.Typed(s.Acts[i].Statement); isInput {
		m.VM.Type(text, text == "")
		m.clock.Step(0, event.Acted{Statement: s.Acts[i].Statement})
		m.print(Stdin, text)
		return
	}
	if !s.plans[i].Collects {
		m.turns.freeing = false // until the counts have caught up with the act
		s.plans[i].Start(m.VM)
		return
	}
	if !m.Options.DisableExplicitGC {
		m.turns.wanted = &gc.Request{Cause: event.Explicit}
	}
	m.clock.Step(0, event.Acted{Statement: s.Acts[i].Statement})
	m.turns.collectedAt = m.clock.Now
}
