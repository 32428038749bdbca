package graph

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// A step is what the scene asks the graph to point out.
type step struct {
	nodes map[*node]bool
	slots map[*slot]bool // followed by the collector, or just assigned
	cuts  []*slot        // as they were before this step
	prior *model         // of the stop before, if that was what the board showed last
}

func (m *model) stepSince(before *model) step {
	s := step{nodes: map[*node]bool{}, slots: map[*slot]bool{}}
	for i, e := range m.scene.Events {
		about, ok := e.(event.AboutObject)
		if _, made := e.(event.Allocated); ok && (made || i == len(m.scene.Events)-1) {
			s.notice(m, about)
		}
	}
	for _, label := range slices.Concat(m.scene.Dropped, m.scene.Weakened) {
		if n := m.object(label.ID); n != nil && !m.discreet {
			s.nodes[n] = true
		}
	}
	switch {
	case before == nil || before.scene == nil:
	case before.scene == m.scene:
		s.prior = before.step.prior
	case m.follows(before):
		s.prior, before.step.prior = before, nil
	}
	if s.prior != nil {
		s.compare(m)
	}
	return s
}

// follows reports whether the scene comes straight after another model's, so that their differences are this step's doing.
func (m *model) follows(before *model) bool {
	acted := slices.ContainsFunc(m.scene.Events, func(e event.Event) bool {
		_, ok := e.(event.Acted)
		return ok
	})
	return before.scene.Moment < m.scene.Moment && (acted || before.scene.Line == m.scene.Ran)
}

func (s *step) notice(m *model, e event.AboutObject) {
	subject := m.object(e.Subject().ID)
	if subject == nil {
		return
	}
	s.nodes[subject] = true
	via, ok := e.(interface{ Referrer() event.Object })
	if !ok {
		return
	}
	holder := m.object(via.Referrer().ID)
	for _, slot := range m.slots {
		if slot.target == subject && slot.holder == holder && (holder != nil || via.Referrer().ID == 0) {
			s.slots[slot] = true
			return
		}
	}
}

// cutOf returns the trace of what a slot referred to until this step, or nil.
func (s *step) cutOf(emptied *slot) *slot {
	if i := slices.IndexFunc(s.cuts, func(cut *slot) bool { return cut.was == emptied }); i >= 0 {
		return s.cuts[i]
	}
	return nil
}

// compare finds the references that have been assigned or cut.
func (s *step) compare(m *model) {
	for _, old := range s.prior.slots {
		now := m.slot[old.key]
		if now != nil && now.target != nil && (old.target == nil || old.target.key != now.target.key) {
			s.slots[now] = old.target == nil || m.node[old.target.key] != now.target
			continue
		}
		if old.target == nil || m.node[old.target.key] == nil || old.root.Kind == inspect.Operand {
			continue
		}
		cut := &slot{key: old.key + " cut", name: old.name, target: m.node[old.target.key]}
		if now != nil && now.target == nil {
			cut.holder, cut.field = now.holder, now.field
			s.cuts = append(s.cuts, cut)
		} else if now == nil && old.strength != event.Strong && old.holder != nil && m.node[old.holder.key] != nil {
			cut.holder = m.node[old.holder.key]
			s.cuts = append(s.cuts, cut)
		}
		cut.was = now
	}
}
