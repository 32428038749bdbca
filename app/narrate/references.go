package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

func (n narrator) referenceDecided(e event.ReferenceDecided) Narration {
	name, kind := n.name(e.Object), n.strength(e.Strength)
	headline := n.Rich("Kept {1}.", "保留了{1}。", name)
	if e.Verdict == event.Cleared || e.Verdict == event.ClearedForMemory {
		headline = n.Rich("Cleared the {2} to {1}.", "已清除指向{1}的{2}。", name, kind)
	}
	why := n.verdict(e, kind)
	if e.Queued && e.Strength != event.Final {
		why = n.Sentences(why, n.Rich("The reference goes to its queue.", "该引用将进入引用队列。"))
	}
	return collecting(headline, why)
}

func (n narrator) verdict(e event.ReferenceDecided, kind string) text.Rich {
	idle, most := text.Number(int(e.Idle.Milliseconds())), text.Number(int(e.MaxIdle.Milliseconds()))
	switch {
	case e.Verdict == event.HeldOtherwise:
		return n.Rich("Something stronger than this {1} keeps it alive.", "除了这个{1}，还有更强的引用让它存活。", kind)
	case e.Verdict == event.RecentlyUsed:
		return n.Rich(
			"Its soft reference has gone unused for {1} ms, within the {2} ms that the free memory allows.",
			"它的软引用闲置了{1}毫秒，没有超过按空闲内存算出的{2}毫秒。", idle, most)
	case e.Verdict == event.ClearedForMemory:
		return n.Rich("Memory is about to run out, so it goes however recently it was used.", "内存即将耗尽，不论最近是否用过都要回收。")
	case e.Verdict == event.KeptForFinalizer:
		return n.Rich("It is unreachable, but has to last until its {1} has run.", "它已不可达，但要等{1}执行完才能回收。", text.Code("finalize()"))
	case e.Verdict == event.KeptUntilReleased:
		return n.Rich("In this JDK, a phantom reference holds its object until the program clears it.", "在这个版本的 JDK 中，虚引用会一直保留对象，直到程序自己清除它。")
	case n.Frame.Counted:
		return n.Rich("The object's count has fallen to 0, and a {1} is not counted.", "对象的引用计数已降为 0，而{1}不计入其中。", kind)
	case e.Strength == event.Soft:
		return n.Rich(
			"It has gone unused for {1} ms, longer than the {2} ms that the free memory allows.",
			"它闲置了{1}毫秒，超过了按空闲内存算出的{2}毫秒。", idle, most)
	}
	return n.Rich("Nothing stronger leads to the object, so it can be reclaimed.", "已经没有更强的引用指向这个对象，它可以被回收。")
}

func (n narrator) strength(strength event.Strength) string {
	switch strength {
	case event.Soft:
		return n.Say("soft reference", "软引用")
	case event.Weak:
		return n.Say("weak reference", "弱引用")
	case event.Phantom:
		return n.Say("phantom reference", "虚引用")
	}
	return n.Say("finalizer reference", "终结器引用")
}

// weakened is for a step that has left an object with only weaker references.
func (n narrator) weakened() Narration {
	name, held := n.formerly(n.Weakened[0]), event.Weak
	if object := n.Frame.Object(n.Weakened[0].ID); object != nil {
		held = object.Held
	}
	if held == event.Final {
		return Narration{n.Rich("Nothing but the finalizer's list leads to {1} now.", "现在只剩终结器的列表还能找到{1}。", name),
			n.Rich("It cannot be reclaimed before its {1} has run.", "要等{1}执行完，它才能被回收。", text.Code("finalize()")), Running}
	}
	return Narration{n.Rich("Now {1} is held only through a {2}.", "现在只能通过{2}到达{1}。", name, n.strength(held)), n.guide().prospects(held), Running}
}

func (g Guide) prospects(held event.Strength) text.Rich {
	switch {
	case held == event.Soft && g.Frame.Counted:
		return g.Rich("It stays until memory runs out.", "内存耗尽之前，它都会保留。")
	case held == event.Soft:
		return g.Rich("It stays until memory is short, or it has long gone unused.", "内存紧张或者长期闲置时，它才会被回收。")
	case g.Frame.Counted:
		return g.Rich("Such a reference is not counted, and is cleared when the count reaches 0.", "这种引用不计入引用计数，计数归零时就会被清除。")
	case held == event.Phantom:
		return g.Rich("The program cannot get it back, and will only be told that it has died.", "程序再也取不回它，只能在它死亡后得到通知。")
	}
	return g.Rich("A collection that finds it so will clear the reference.", "收集器一旦发现这一点，就会清除这个引用。")
}
