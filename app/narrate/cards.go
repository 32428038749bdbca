package narrate

import "heaplab/sim/event"

func (n narrator) cardDirtied(e event.CardDirtied) Narration {
	why := n.Rich(
		"The write barrier dirtied the card of {1}, so marking will come back there.",
		"写屏障把{1}所在的卡记为脏卡，标记稍后会回头再扫描（增量更新）。", n.name(e.Object))
	switch {
	case e.Young:
		why = n.Rich(
			"Now {1}, in Old, refers to a young object. The write barrier dirtied its card, so the next young collection will look there.",
			"老年代的{1}现在引用了新生代对象。写屏障把它所在的卡记为脏卡，下一次 Minor GC 会来这里查找。", n.name(e.Object))
	case n.Frame.Cards != nil:
		why = n.Rich(
			"The write barrier dirtied the card of {1}, in Old. Nothing young was stored, but asking would cost more than marking.",
			"写屏障把老年代的{1}所在的卡记为脏卡。写入的并不是新生代对象，但先判断比直接标脏更费事。", n.name(e.Object))
	}
	if len(n.Dropped) > 0 {
		why = n.Sentences(why, n.Rich("No root leads to {1} any more.", "{1}已不可达，成了垃圾。", n.dropped()))
	}
	return Narration{n.Rich("Line {1} changed a reference in {2}.", "第{1}行修改了{2}中的引用。", n.Ran, n.name(e.Object)), why, Running}
}

func (n narrator) cardScanned(e event.CardScanned) Narration {
	headline := n.Rich("Searching {1} for young objects.", "检查{1}是否引用新生代对象。", n.name(e.Object))
	if holder := n.Frame.Object(e.ID); holder != nil && !holder.Reachable {
		return collecting(headline, n.Rich(
			"Its card is dirty. It is garbage, but only tracing Old could show that, so what it refers to survives.",
			"它所在的卡是脏卡。它其实已是垃圾，但不遍历老年代就无从得知，所以它引用的对象照样存活。"))
	}
	return collecting(headline, n.Rich(
		"It is in Old, but its card is dirty: a reference that was stored there may keep a young object alive.",
		"它在老年代，但所在的卡是脏卡：写入那里的引用可能让某个新生代对象存活。"))
}
