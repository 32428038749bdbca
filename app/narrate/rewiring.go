package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// rewired narrates a line that changed a reference, and left nothing unreachable.
func (n narrator) rewired(change inspect.Rewiring) Narration {
	headline := n.Rich("Line {1} set {2} to {3}.", "第{1}行把{2}置为{3}。", n.Ran, text.Code(change.Place), text.Code("null"))
	if change.Now != 0 {
		headline = n.Rich("Line {1} pointed {2} at another object.", "第{1}行让{2}指向了另一个对象。", n.Ran, text.Code(change.Place))
	}
	now := n.Frame.Object(change.Now)
	if now != nil && now.Name != change.Place {
		headline = n.Rich("Line {1} pointed {2} at {3}.", "第{1}行让{2}指向了{3}。", n.Ran, text.Code(change.Place), n.guide().called(now.Label))
	}
	return Narration{headline, n.consequence(now, n.Frame.Object(change.Was)), Running}
}

func (n narrator) consequence(now, was *inspect.Object) text.Rich {
	switch {
	case was != nil && n.Frame.Counted:
		return n.Rich("The object that it held has a count of {1} now.", "它原先引用的对象，计数变为{1}。", was.RefCount)
	case now != nil && n.Frame.Counted:
		return n.Rich("That object's count is {1} now.", "该对象的计数变为{1}。", now.RefCount)
	case was != nil && was.Reachable && was.Held == event.Strong:
		if java := n.Frame.Java(was.ID); java != "" {
			return n.Rich("The object that it held is still reachable, as {1}.", "它原先引用的对象仍然可以通过{1}到达。", text.Code(java))
		}
	case now != nil:
		return n.Rich("Only the reference is copied, not the object.", "复制的只是引用，不是对象本身。")
	}
	return n.next()
}
