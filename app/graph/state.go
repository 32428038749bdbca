package graph

import (
	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// A state is how things stand with an object.
type state struct {
	lines        []string // for its box, from the longest wording to the shortest
	note, upshot string   // to write beside it, if it is in a state that surprises people
}

func (m *model) stateOf(n *node) state {
	if n.Object == nil {
		return state{}
	}
	s := m.fateOf(n)
	say := m.lang.Say
	switch {
	case n.Colour != gc.NoColour && m.isSweeping() && n.Colour == gc.White:
		s.lines = []string{say("unmarked", "未标记")}
	case n.Colour != gc.NoColour && m.isSweeping():
		s.lines = []string{say("marked", "已标记")}
	case n.Colour != gc.NoColour:
		s.lines = []string{picture.ColourName(m.lang, n.Colour)}
	case m.isDead(n):
	case n.Queued && n.Cleared:
		s.lines = []string{say("cleared, queued", "已清除，已入队"), say("queued", "已入队")}
	case n.Queued:
		s.lines = []string{say("queued", "已入队")}
	case n.Cleared:
		s.lines = []string{say("cleared", "已清除")}
	}
	return s
}

func (m *model) isSweeping() bool {
	frame := m.scene.Frame
	return frame.Cycle != nil && frame.Cycle.Phase == event.ConcurrentSweep || frame.Pause != nil && frame.Pause.Phase == event.Sweep
}

// fateOf tells what the lab knows and the collector may not: whether, and how firmly, an object is reachable.
func (m *model) fateOf(n *node) state {
	say := m.lang.Say
	garbage := []string{say("unreachable", "不可达"), say("garbage", "垃圾")}
	switch {
	case m.discreet:
		return state{}
	case !n.Reachable && m.isLeaked(n):
		return state{
			[]string{say("leaked: count {1}", "泄漏：计数为{1}", n.RefCount), say("leaked", "泄漏")},
			say("Unreachable, but counted:", "不可达，计数却不为 0："), say("counting will never free it", "引用计数永远不会回收它"),
		}
	case !n.Reachable && (n.Colour == gc.Black || n.Colour == gc.Grey):
		return state{garbage, say("Unreachable, but already marked:", "不可达，但已被标记："), say("this cycle will not free it", "本轮不会回收它")}
	case !n.Reachable:
		return state{lines: garbage}
	case n.Colour == gc.White && m.isSweeping() && n.Held == event.Strong:
		return state{nil, say("Reachable, but not marked:", "可达，却没有被标记："), say("the sweep will lose it", "它会被错误地清除")}
	case n.Held == event.Soft:
		return state{
			[]string{say("softly reachable", "软可达"), say("only soft", "软可达")},
			say("Only softly reachable:", "只剩软引用："), say("kept while used, if it fits", "常用且内存够就保留"),
		}
	case n.Held == event.Weak:
		return state{
			[]string{say("weakly reachable", "弱可达"), say("only weak", "弱可达")},
			say("Only weakly reachable:", "只剩弱引用："), say("a collection may take it", "被收集到就会回收"),
		}
	case n.Held == event.Final:
		return state{
			[]string{say("awaiting finalizer", "等待 finalize"), say("finalizing", "待终结")},
			say("Awaiting its finalizer:", "等待终结："), say("kept until that has run", "finalize() 执行后才能回收"),
		}
	case n.Held == event.Phantom:
		return state{
			[]string{say("phantom reachable", "虚可达"), say("only phantom", "虚可达"), say("phantom", "虚可达")},
			say("Only phantom reachable:", "只剩虚引用："), say("nobody can get it back", "再也无法取回"),
		}
	}
	return state{}
}

func (m *model) isLeaked(n *node) bool {
	if m.leaked == nil {
		m.leaked = m.scene.Frame.Leaked()
	}
	return m.leaked[n.ID]
}
