package narrate

import (
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
)

// regionStep words the decisions of a collector with regions, and the steps that mean something else under one.
func (n narrator) regionStep(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.YoungSized:
		return collecting(n.Rich("Eden may take {1} before the next pause.", "下次停顿之前，Eden 最多可用{1}。", n.Regions(e.Eden)), n.youngLimit(e)), true
	case event.CollectionSetChosen:
		return n.collectionSetChosen(e), true
	case event.CandidatesRanked:
		return n.candidatesRanked(e), true
	case event.Evacuated:
		return collecting(n.Rich("Moved {1} from {2} to {3}.", "已把{1}从{2}转移到{3}。", n.name(e.Object), n.Space(e.From), n.Space(e.To)), n.Rich(
			"{1}, and its region can only be freed once all that lives there has left.",
			"{1}，而只有存活对象全部搬走，它所在的 Region 才能释放。", n.holding(e.Object, e.Via))), true
	case event.RegionsFreed:
		return n.regionsFreed(e), true
	case event.RegionsKept:
		return trouble(n.Rich("Evacuation failure: {1} could not be emptied.", "转移失败（to-space exhausted）：有{1}没能清空。", n.Regions(len(e.Regions))), n.Rich(
			"{1} found no free region to go to, so where they lie becomes old as it stands, garbage and all.",
			"有{1}的对象找不到空闲的 Region，它们所在的 Region 只好连同垃圾一起，原地变成老年代。", text.Size(e.Stuck))), true
	case event.HumongousFreed:
		return n.humongousFreed(e), true
	}
	if narration, ok := n.snapshotStep(step); ok || n.Frame.Regions == nil {
		return narration, ok
	}
	return n.retoldForRegions(step)
}

func (n narrator) retoldForRegions(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.PhaseBegan:
		return n.regionPhaseBegan(e.Phase)
	case event.CycleEnded:
		return n.markingEnded(e), true
	case event.CycleAbandoned:
		return trouble(n.Rich("Marking cycle {1} is abandoned.", "第{1}轮并发标记被放弃。", e.Number), n.Rich(
			"It is still in its {1}, and a full collection cannot wait for it, so the marks are thrown away.",
			"它还在{1}阶段，而 Full GC 等不了它，已有的标记全部作废。", PhaseName(n.Lang, e.Phase))), true
	case event.Lost:
		return trouble(n.Rich("Marking has missed {1}, which is alive.", "标记漏掉了{1}，可它还活着。", n.name(e.Object)), n.Rich(
			"{1}, but no barrier saved the path to it that the program cut, so it stayed white.",
			"{1}，但程序切断通往它的旧路径时，没有写屏障把旧引用记下来，它一直是白色，被漏标了。", n.holding(e.Object, e.Via))), true
	case event.CardScanned:
		return collecting(n.Rich("Searching {1}.", "检查{1}。", n.name(e.Object)), n.Rich(
			"Its card is in the remembered set of a region that is being evacuated, so it may refer to an object there.",
			"它所在的卡记录在某个待回收 Region 的记忆集里，所以它可能引用着那里的对象。")), true
	case event.PromotionFailed:
		return trouble(n.Rich("Could not evacuate {1}.", "{1}转移失败。", n.name(e.Object)), n.Rich(
			"It needs {1} and no region is free, so it stays in {2}.", "它需要{1}，而已经没有空闲的 Region，只能留在{2}。", text.Size(e.Size), n.Space(e.Space))), true
	case event.Promoted:
		why := n.promotion(e)
		if e.Why != event.OldEnough {
			why = n.Rich("The survivors have as many regions as they may, and its {1} do not fit, so it leaves early, at age {2}.",
				"Survivor 的 Region 数已到上限，放不下它的{1}，只好在年龄为{2}时提前晋升。", text.Size(e.Size), e.Age)
		}
		return collecting(n.Rich("Promoted {1} to {2}.", "{1}晋升到{2}。", n.name(e.Object), n.Space(e.To)), why), true
	case event.Slid:
		return collecting(n.Rich("Moved {1} down to {2}.", "已把{1}下移到{2}。", n.name(e.Object), n.Space(e.To)), n.Rich(
			"A full collection packs all that lives into the lowest regions, whatever its age.",
			"Full GC 不看年龄，把所有存活对象压缩到地址最低的那些 Region 里。")), true
	}
	return Narration{}, false
}

func (n narrator) regionPhaseBegan(phase event.Phase) (Narration, bool) {
	switch phase {
	case event.ScanRoots:
		return collecting(n.Rich("Scanning the roots.", "扫描 GC Roots。"), n.Rich(
			"An object in the collection set that a variable refers to is alive, and has to be copied out.",
			"回收集中被变量引用的对象是存活的，必须复制出去。")), true
	case event.ScanCards:
		return collecting(n.Rich("Scanning the remembered sets.", "扫描记忆集（RSet）。"), n.Rich(
			"The other regions are not traced. Each chosen region's set says which of their cards may refer into it.",
			"其他 Region 不用遍历：每个被选中的 Region 都有记忆集，记着别处哪些卡可能指向它。")), true
	case event.InitialMark:
		return collecting(n.Rich("Initial mark.", "初始标记。"), n.Rich(
			"Each old region's top is noted as its TAMS. What lies below is the snapshot to be marked; what comes later counts as alive.",
			"记下每个老年代 Region 当前的 top，称为 TAMS：它以下是要标记的快照，之后分配的对象一律视为存活。")), true
	case event.Remark:
		return collecting(n.Rich("Remark.", "重新标记。"), n.Rich(
			"Only the last references that the barrier saved are left to follow, so it is short. Whatever is white after that is garbage.",
			"只需处理写屏障最后记下的少量引用，所以很快；此后仍是白色的对象就是垃圾。")), true
	}
	return Narration{}, false
}

func (n narrator) youngLimit(e event.YoungSized) text.Rich {
	predicted, goal := text.Millis(e.Predicted), e.Goal.Milliseconds()
	switch e.Limit {
	case event.MostAllowed:
		return n.Rich("That pause is predicted to take {1} ms of the {2} allowed, but the young generation may not have over {3}.",
			"预计那次停顿只需{1}毫秒（目标{2}毫秒），但新生代最多只能有{3}。", predicted, goal, n.Regions(e.Most))
	case event.RoomToCopy:
		return n.Rich("With only {1} free, the rest has to be kept for what survives.", "只剩{1}空闲，其余的要留给存活对象。", n.Regions(e.Free))
	case event.MixedNext:
		return n.Rich("That is the least it may have, since the next pause is mixed, and needs its {1} ms for old regions.",
			"这是它的下限：下一次是 Mixed GC，{1}毫秒的时间要留给老年代的 Region。", goal)
	case event.FixedYoung:
		return n.Rich("A flag fixes the young generation at {1}, so the pause goal cannot size it.",
			"参数把新生代固定为{1}，停顿目标因此无法调节它的大小。", n.Regions(e.Most))
	}
	if e.Predicted > e.Goal {
		return n.guessed(e.Guessed, n.Rich("Even so the pause is predicted to take {1} ms, over the goal of {2}, but Eden cannot be smaller.",
			"即使这样，预计停顿也要{1}毫秒，超过了{2}毫秒的目标，但 Eden 不能再小了。", predicted, goal))
	}
	return n.guessed(e.Guessed, n.Rich("That pause is predicted to take {1} ms, and one region more would leave too little of the goal of {2}.",
		"预计那次停顿需要{1}毫秒；再多一个 Region，{2}毫秒的目标就不够用了。", predicted, goal))
}

// guessed explains a prediction that is far above the pause that follows, as a real JVM's first ones are.
func (n narrator) guessed(early bool, prediction text.Rich) text.Rich {
	if !early {
		return prediction
	}
	return n.Sentences(prediction, n.Rich("G1 has timed few pauses yet, so it guesses high.", "G1 实测过的停顿还很少，所以估得偏高。"))
}

func (n narrator) collectionSetChosen(e event.CollectionSetChosen) Narration {
	young, predicted, goal := e.Eden+e.Survivors, text.Millis(e.Predicted()), e.Goal.Milliseconds()
	if e.Limit == event.YoungOnly {
		return collecting(n.Rich("The collection set is the young generation: {1}.", "回收集（CSet）是整个新生代，共{1}。", n.Regions(young)), n.guessed(e.Guessed, n.Rich(
			"Evacuating that is predicted to take {1} ms, and the goal is {2} ms.", "预计转移它们需要{1}毫秒，停顿目标是{2}毫秒。", predicted, goal)))
	}
	headline := n.Rich("The collection set is {1} young regions and the best {2} of {3} old ones, predicted at {4} ms.",
		"回收集（CSet）是{1}个新生代 Region，加上{3}个老年代候选中最划算的{2}个，预计{4}毫秒。", young, e.Taken, len(e.Candidates), predicted)
	return collecting(headline, n.setLimit(e))
}

func (n narrator) setLimit(e event.CollectionSetChosen) text.Rich {
	switch e.Limit {
	case event.OutOfTime:
		if e.Predicted() > e.Goal {
			return n.Rich("That is over the goal of {1} ms, but a mixed pause takes at least {2}, or the garbage would never be got through.",
				"这已超过{1}毫秒的目标，但每次 Mixed GC 至少要回收{2}个，否则垃圾永远清不完。", e.Goal.Milliseconds(), e.Least)
		}
		return n.Rich("The next would take it past the goal of {1} ms.", "再加一个就会超过{1}毫秒的停顿目标。", e.Goal.Milliseconds())
	case event.MostPerPause:
		return n.Rich("One pause takes at most {1} of them, however much of its {2} ms is left.",
			"不论{2}毫秒的目标还剩多少，一次停顿最多只回收{1}个。", e.Most, e.Goal.Milliseconds())
	case event.LeastPerPause:
		return n.Rich("With the young generation's size fixed, a pause takes just the least that it must.", "新生代大小被固定之后，每次停顿只回收规定的最少数量。")
	case event.NotWorthIt:
		return n.Rich("The others hold too little garbage to be worth copying.", "其余候选的垃圾太少，不值得再复制。")
	}
	return n.Rich("That is all of them, and the goal is {1} ms.", "候选已全部入选，停顿目标是{1}毫秒。", e.Goal.Milliseconds())
}

func (n narrator) candidatesRanked(e event.CandidatesRanked) Narration {
	if len(e.Candidates) == 0 {
		return collecting(n.Rich("No old region is worth collecting.", "没有值得回收的老年代 Region。"), n.Rich(
			"Those that are under {1}% live would free {2} together, and up to {3} is put up with.",
			"存活率低于{1}%的 Region 总共只能腾出{2}，而{3}以内的浪费是允许的。", e.LivePercent, text.Size(e.Reclaimable), text.Size(e.Waste)))
	}
	best := e.Candidates[0]
	return collecting(n.Rich("Ranked {1} of the {2} old regions for collection.", "从{2}个老年代 Region 中选出{1}个候选，并排好了顺序。", len(e.Candidates), e.Old), n.Rich(
		"The order is by bytes freed per predicted time. First is region {1}, which frees {2} in {3} ms.",
		"排序依据是单位预测时间能腾出的空间：排第一的是{1}号，{3}毫秒可腾出{2}。", best.Region, text.Size(best.Reclaimable), text.Millis(best.Time)))
}

func (n narrator) regionsFreed(e event.RegionsFreed) Narration {
	headline := n.Rich("Freed {1}.", "释放了{1}。", n.Regions(len(e.Regions)))
	if e.Marking {
		return collecting(headline, n.Rich(
			"Marking found nothing alive there, so {1} is reclaimed without copying anything.",
			"标记发现那里没有存活对象，{1}无需任何复制就直接回收。", text.Size(e.Garbage)))
	}
	return collecting(headline, n.Rich(
		"All that lived there has left, so {1} of garbage goes at a stroke, and any generation may have the regions next.",
		"存活对象已经搬走，剩下的{1}垃圾一次性回收；这些 Region 之后可以分给任何一代。", text.Size(e.Garbage)))
}

func (n narrator) humongousFreed(e event.HumongousFreed) Narration {
	headline := n.Rich("Freed {1}, and the {2} that it had.", "回收了{1}，连同它占用的{2}。", n.formerly(n.Labels[e.ID]), n.Regions(e.Regions))
	if e.Eager {
		return collecting(headline, n.Rich(
			"The pause met no reference to this humongous array, in the roots, the survivors or its remembered set, so no marking was needed.",
			"这次停顿在 GC Roots、存活对象和它的记忆集里都没有遇到指向这个巨型数组的引用，所以不必等标记就提前回收。"))
	}
	return collecting(headline, n.Rich("It is humongous, and marking did not reach it.", "它是巨型对象，标记没有到达它。"))
}

// regionReason words why a collector with regions begins a collection.
func (n narrator) regionReason(e event.CollectionBegan) text.Rich {
	switch {
	case e.Reason == event.MarkingDue:
		return n.Rich("A marking cycle is wanted, and it begins with a young collection, which finds the roots anyway.",
			"需要启动并发标记，而初始标记要借一次 Young GC 顺便完成。")
	case e.Reason == event.NoRegionRun:
		return n.Rich("No run of free regions is long enough for the new object, and emptying the young ones may make one.",
			"没有足够长的连续空闲 Region 来放新对象，清空新生代也许能腾出来。")
	case e.Reason == event.NoFreeRegion:
		return n.Rich("Evacuating has not freed the regions that the new object needs, so the whole heap is compacted, however long that takes.",
			"转移之后仍然没有新对象需要的空闲 Region，只好整理整个堆，顾不上停顿目标了。")
	case e.Mixed:
		return n.Rich("It is a mixed one: marking has found old regions that are mostly garbage, and some are taken along with the young.",
			"这是一次 Mixed GC：标记找到了垃圾居多的老年代 Region，其中一些会和新生代一起回收。")
	case e.Reason == event.EdenExhausted && n.Frame.Regions != nil:
		return n.Rich("Eden has filled the regions that it was allowed, so what lives in the young ones is copied out, and they are freed.",
			"Eden 用完了分给它的 Region：新生代中的存活对象会被复制出去，这些 Region 随后释放。")
	}
	return nil
}

func percentOf(part, whole int) string { return strconv.Itoa(part*100/max(1, whole)) + "%" }
