package graph

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// expression returns what a statement would call a node. It has no Java if a program could not get at it.
func (m *model) expression(o *inspect.Object) inspect.Expression {
	java, known := m.java[o.ID]
	if !known && o.Reachable {
		java = m.scene.Frame.Expression(o.ID)
		m.java[o.ID] = java
	}
	return java
}

// isAssignable reports whether a slot is of a kind that a statement can assign, wherever it is.
func (s *slot) isAssignable() bool {
	return s.field.Assignable || s.root.Java != "" && !s.root.Final
}

func (s *slot) declared() string {
	if s.holder == nil {
		return s.root.Type
	}
	return s.field.Type
}

// untouchable says why no statement can name a node, if none can.
func (m *model) untouchable(n *node) text.Rich {
	say, name := m.lang.Rich, text.Code(m.title(n))
	switch {
	case m.scene.Over():
		return say("The run is over. Step back to change it.", "运行已结束，请先后退再修改。")
	case n.Object == nil:
		return say("These objects are too many to pick one.", "这些对象太多，无法单独选取。")
	case m.expression(n.Object).Java != "":
		return nil
	case !n.Reachable || n.Held == event.Final:
		return say("{1} is garbage: no program can touch it.", "{1}是垃圾，程序再也碰不到它。", name)
	case n.Held == event.Phantom:
		return say("A phantom reference never gives {1} back.", "虚引用永远不会交还{1}。", name)
	}
	return say("No variable or field in scope leads to {1}.", "作用域内的变量和字段都到不了{1}。", name)
}

// place returns a slot as the left side of an assignment, or why it cannot be one.
func (m *model) place(s *slot) (string, text.Rich) {
	say, name := m.lang.Rich, text.Code(m.fullName(s))
	if s.holder != nil {
		if refusal := m.untouchable(s.holder); refusal != nil {
			return "", refusal
		}
	}
	switch {
	case m.scene.Over():
		return "", m.untouchable(&node{})
	case s.isAssignable() && s.holder == nil:
		return s.root.Java, nil
	case s.isAssignable():
		return member(m.expression(s.in).Receiver(), s.field.Name), nil
	case s.holder != nil && s.strength != event.Strong && !s.indirect:
		return "", say("A Reference can be cleared, but not pointed elsewhere.", "Reference 只能清除，不能改指别处。")
	case s.root.Kind == inspect.StaleSlot:
		return "", say("{1} is out of scope, so no statement can name it.", "{1}已离开作用域，语句无法再使用它。", name)
	case s.root.Final || s.field.Final:
		return "", say("{1} is final.", "{1}是 final 的，不能重新赋值。", name)
	case s.holder == nil && s.root.Kind != inspect.ThreadObject:
		return "", say("No statement here can name {1}.", "这里的语句无法使用{1}。", name)
	}
	return "", say("This reference is the JDK's own, and only its code changes it.", "这是 JDK 内部的引用，只有它自己的代码能修改。")
}

// cut returns the statement that makes a slot null, or why there is none.
func (m *model) cut(s *slot) (string, text.Rich) {
	if s.holder != nil && s.strength != event.Strong && !s.indirect && m.untouchable(s.holder) == nil {
		return m.expression(s.in).Receiver() + ".clear();", nil
	}
	place, refusal := m.place(s)
	if refusal != nil {
		return "", refusal
	} else if s.target == nil {
		return "", m.lang.Rich("{1} is null already.", "{1}已经是 null。", text.Code(m.fullName(s)))
	}
	return place + " = null;", nil
}

// point returns the statement that makes a slot refer to a node, or why there is none.
func (m *model) point(s *slot, n *node) (string, text.Rich) {
	place, refusal := m.place(s)
	if refusal == nil {
		refusal = m.untouchable(n)
	}
	switch {
	case refusal != nil:
		return "", refusal
	case !m.scene.Frame.Fits(n.Class, s.declared()):
		return "", m.lang.Rich("{1} takes only {2}, not {3}.", "{1}的类型是{2}，不能指向{3}。",
			text.Code(m.fullName(s)), text.Code(s.declared()), text.Code(n.Class))
	}
	return place + " = " + m.expression(n.Object).As(s.declared()) + ";", nil
}
