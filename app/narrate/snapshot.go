package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

// snapshotStep words the steps of a marking cycle that only finds out how much lives in each region.
func (n narrator) snapshotStep(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.CycleRequested:
		return collecting(n.Rich("The next pause will begin a marking cycle.", "下一次停顿将启动并发标记。"), n.crowded(e.Crowding)), true
	case event.CycleUndone:
		occupied, threshold := text.Sizes(e.Occupied, e.Threshold)
		return collecting(n.Rich("The marking cycle is called off.", "这轮并发标记被撤销。"), n.Rich(
			"After this pause the old and humongous regions take {1}, within the threshold of {2}.",
			"这次停顿之后，老年代和巨型对象的 Region 共{1}，没有超过阈值{2}。", occupied, threshold)), true
	case event.Scrubbed:
		return collecting(n.Rich("Overwrote {1} with filler.", "已用填充对象覆盖{1}。", n.formerly(n.Labels[e.ID])), n.Rich(
			"It was still white after the remark. Its {1} stay in use until {2} is evacuated.",
			"重新标记之后它仍是白色。它的{1}要等{2}被回收才能重新使用。", text.Size(e.Size), n.Space(e.Space))), true
	case event.PhaseBegan:
		return n.snapshotPhaseBegan(e.Phase)
	}
	return Narration{}, false
}

func (n narrator) snapshotPhaseBegan(phase event.Phase) (Narration, bool) {
	switch phase {
	case event.RootRegionScan:
		return collecting(n.Rich("Root region scan.", "根区域扫描。"), n.Rich(
			"The survivors are not marked, so the old objects that they refer to are, before another pause can move them.",
			"Survivor 中的对象本身不参与标记，所以要赶在下次停顿移动它们之前，标记它们引用的老年代对象。")), true
	case event.Scrub:
		return collecting(n.Rich("Scrubbing.", "并发擦除。"), n.Rich(
			"Dead objects become filler, so that no later scan follows their references. That frees no memory yet.",
			"把死去的对象改写成填充对象，免得以后的扫描顺着它们的引用走。这一步还不释放内存。")), true
	case event.Cleanup:
		return collecting(n.Rich("Cleanup.", "清理。"), n.Rich(
			"It is known now how much lives in each old region, and so which are worth evacuating.",
			"每个老年代 Region 有多少存活对象已经清楚，可以决定哪些值得回收了。")), true
	}
	return Narration{}, false
}

func (n narrator) crowded(c event.Crowding) text.Rich {
	occupied, threshold := text.Sizes(c.Occupied, c.Threshold)
	if c.Adaptive {
		return n.Rich("The old and humongous regions take {1}. Past cycles suggest that beyond {2} the heap could fill before one is over.",
			"老年代和巨型对象的 Region 共{1}；按以往几轮的情况估计，超过{2}再开始，堆就可能在标记结束前被填满。", occupied, threshold)
	}
	return n.Rich("The old and humongous regions take {1}, or {3} of the heap, and the threshold is {2}.",
		"老年代和巨型对象的 Region 共{1}，占堆的{3}，超过了阈值{2}（IHOP）。", occupied, threshold, percentOf(c.Occupied, c.Capacity))
}

func (n narrator) markingEnded(e event.CycleEnded) Narration {
	why := n.Rich("It freed only what needed no copying, {1}. The rest of the garbage waits for mixed collections.",
		"它只回收了不需要复制的部分，共{1}；其余的垃圾留给 Mixed GC。", text.Size(e.Freed))
	return collecting(n.Rich("Finished marking cycle {1}.", "第{1}轮并发标记结束。", e.Number), n.Sentences(why, n.floating(e)))
}

func (n narrator) floating(e event.CycleEnded) text.Rich {
	if e.Floating == 0 {
		return nil
	}
	return n.Rich("{1} that died after the snapshot still counts as alive: it is floating garbage.",
		"另有{1}在快照之后才死去，仍被算作存活，是浮动垃圾。", text.Size(e.Floating))
}

func (n narrator) logged(e event.Logged) Narration {
	if e.Holder.ID == 0 {
		return Narration{n.Rich("Line {1} got hold of {2} through a weak path.", "第{1}行通过一条弱的路径拿到了{2}。", n.Ran, n.name(e.Object)), n.Rich(
			"Marking does not follow such paths, so the barrier saved it, and it survives this cycle.",
			"标记不会沿这种路径前进，所以屏障把它记了下来，它在本轮一定存活。"), Running}
	}
	return Narration{n.Rich("Line {1} overwrote a reference in {2}.", "第{1}行覆盖了{2}中的一个引用。", n.Ran, n.name(e.Holder)), n.Rich(
		"The write barrier saved the old one, to {1}, so marking will follow it as if it were still there.",
		"写屏障记下了原来指向{1}的引用，标记仍会沿它前进，就像它还在一样（原始快照，SATB）。", n.name(e.Object)), Running}
}

// regionEntry is a line of an object's biography.
func (g Guide) regionEntry(e event.Event) text.Rich {
	switch e := e.(type) {
	case event.Evacuated:
		return g.Rich("Moved to {1} by a mixed collection", "被 Mixed GC 转移到{1}", g.Space(e.To))
	case event.HumongousFreed:
		return g.Rich("Freed, with its {1}", "连同它的{1}一起被回收", g.Regions(e.Regions))
	case event.Logged:
		return g.Rich("Saved for marking by the barrier", "被屏障记下，留给标记处理")
	case event.Scrubbed:
		return g.Rich("Found dead by marking, and overwritten with filler", "标记判定它已死，被填充对象覆盖")
	}
	return g.relocationEntry(e)
}
