package graph

import (
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// Describe is the graph in words, for a screen reader: a paragraph for the roots, and one for each object.
func (b *Board) Describe() []string {
	const most = 30
	m := b.current()
	if b.Scene == nil {
		return nil
	}
	roots := []text.Rich{b.Lang.Rich("Roots: {1}.", "GC Roots：{1}个。", len(m.roots))}
	for _, s := range m.roots[:min(len(m.roots), most)] {
		roots = append(roots, m.tellSlot(s))
	}
	paragraphs := []string{b.Lang.Sentences(roots...).String()}
	if cycle := b.Scene.Frame.Cycle; cycle != nil && m.phaseName(cycle.Phase, false) != "" {
		paragraphs = append(paragraphs, b.Lang.Say("Phase: {1}.", "阶段：{1}。", m.phaseName(cycle.Phase, false)))
	}
	for i, n := range inReadingOrder(m) {
		if i == most {
			return append(paragraphs, b.Lang.Say("{1} more follow.", "后面还有{1}个。", len(m.nodes)-most))
		}
		sentences := []text.Rich{m.tellNode(n)}
		for _, s := range n.slots {
			sentences = append(sentences, m.tellSlot(s))
		}
		paragraphs = append(paragraphs, b.Lang.Sentences(sentences...).String())
	}
	return paragraphs
}

// Announce says what the hand is about to do, or else what is selected.
func (b *Board) Announce() text.Rich {
	m := b.current()
	switch prompt := b.prompt(); {
	case prompt != nil:
		return prompt
	case m.slot[b.Selected] != nil:
		return m.tellSlot(m.slot[b.Selected])
	case m.node[b.Selected] != nil:
		return m.tellNode(m.node[b.Selected])
	}
	return nil
}

func (m *model) tellNode(n *node) text.Rich {
	if n.Object == nil {
		return m.guide().Block(n.space, n.block, nil)
	}
	say, state := m.lang.Rich, m.stateOf(n)
	facts := say("{1}, {2}", "{1}，{2}", text.Code(n.Class), text.Size(n.bytes()))
	also := func(fact string) { facts = say("{1}, {2}", "{1}，{2}", facts, fact) }
	if len(state.lines) > 0 {
		also(state.lines[0])
	}
	if fate := m.fateOf(n).lines; len(fate) > 0 && fate[0] != state.lines[0] {
		also(fate[0])
	}
	if m.scene.Frame.Counted {
		also(m.lang.Say("reference count {1}", "引用计数为{1}", n.RefCount))
	}
	if n.Dirty {
		also(m.lang.Say("on a dirty card", "位于脏卡上"))
	}
	sentence := say("Object {1}: {2}.", "对象{1}：{2}。", text.Code(m.title(n)), facts)
	if state.note == "" {
		return sentence
	}
	return m.lang.Sentences(sentence, say("{1} {2}.", "{1}{2}。", state.note, state.upshot))
}

func (m *model) tellSlot(s *slot) text.Rich {
	say, name := m.lang.Rich, text.Code(m.fullName(s))
	switch {
	case s.root.Kind == inspect.StaleSlot:
		name = say("The stale slot of {1}", "{1}残留的槽位", name)
	case s.holder == nil:
		name = say("{1} ({2})", "{1}（{2}）", name, s.group)
	case s.indirect || s.strength != event.Strong:
		name = text.Code(m.title(s.holder))
	}
	if s.target == nil {
		return say("{1} is null.", "{1}为 null。", name)
	}
	target := text.Code(m.title(s.target))
	if s.indirect {
		target = say("{1}, through the JDK's own objects", "{1}（经过 JDK 内部对象）", target)
	}
	if s.strength != event.Strong {
		return say("{1} has a {3} reference to {2}.", "{1}以{3}指向{2}。", name, target, picture.StrengthName(m.lang, s.strength))
	}
	return say("{1} refers to {2}.", "{1}指向{2}。", name, target)
}
