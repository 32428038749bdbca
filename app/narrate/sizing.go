package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

func (n narrator) spaceResized(e event.SpaceResized) Narration {
	before, after := text.Sizes(e.Before, e.After)
	headline := n.Rich("{1} grew from {2} to {3}.", "{1}从{2}扩大到{3}。", n.Space(e.Space), before, after)
	if e.After < e.Before {
		headline = n.Rich("{1} shrank from {2} to {3}.", "{1}从{2}缩小到{3}。", n.Space(e.Space), before, after)
	}
	switch {
	case e.Adaptive && e.Space.Kind == event.Old:
		return collecting(headline, n.Rich(
			"That holds the {1} in use, the free room that is wanted, and one young collection's promotions.",
			"这个大小容得下已用的{1}、期望的空闲空间，以及一次 Minor GC 的晋升量。", text.Size(e.Used)))
	case e.Adaptive:
		return collecting(headline, n.Rich(
			"That is as near to the wanted size as the survivor spaces beside it allow: the from-space has to stay where it is.",
			"旁边的 From Survivor 区不能挪动，这是眼下最接近期望值的大小。"))
	case e.After < e.Before:
		return collecting(headline, n.Rich(
			"With {1} in use, the JVM gives back memory that it does not need.",
			"目前只用了{1}，JVM 归还了用不到的内存。", text.Size(e.Used)))
	}
	return collecting(headline, n.Rich(
		"The heap is still below {1}, so the JVM can commit more memory when it wants room.",
		"堆还没有达到{1}的上限，JVM 需要空间时可以提交更多内存。", text.Code("-Xmx")))
}

func (n narrator) headroomChecked(e event.HeadroomChecked) Narration {
	free, expected := text.Sizes(e.Free, e.Expected)
	if e.Passed {
		return collecting(n.Rich("Old has room for next time.", "老年代还够下一次使用。"), n.Rich(
			"It has {1} free, and the next young collection is expected to promote {2}.",
			"老年代空闲{1}，预计下一次 Minor GC 晋升{2}。", free, expected))
	}
	return trouble(n.Rich("Old is too full for next time.", "老年代不够下一次使用了。"), n.Rich(
		"It has {1} free, less than the {2} that the next young collection is expected to promote.",
		"老年代只剩{1}，小于下一次 Minor GC 预计晋升的{2}。", free, expected))
}

func (n narrator) goalsWeighed(e event.GoalsWeighed) Narration {
	subject := n.Space(e.Space)
	if e.Space.Kind == event.Old {
		subject = n.Say("Old's free room", "老年代的空闲空间")
	}
	before, wanted := text.Sizes(e.Before, e.Wanted)
	headline := n.Rich("{1} is to go from {2} to {3}.", "{1}计划从{2}调整为{3}。", subject, before, wanted)
	if e.Wanted == e.Before {
		headline = n.Rich("{1} is to stay at {2}.", "{1}保持{2}不变。", subject, before)
	}
	return collecting(headline, n.goal(e))
}

func (n narrator) goal(e event.GoalsWeighed) text.Rich {
	tooLong := n.Say("Pauses of about {1} ms miss the goal of {2} ms", "停顿约{1}毫秒，超过了{2}毫秒的目标", text.Millis(e.Pause), e.PauseGoal.Milliseconds())
	share := n.Say("Collections take {1} of the time", "垃圾收集占用了{1}的时间", text.Percent(e.Share))
	allowed, stuck := text.Percent(e.ShareGoal), e.Wanted == e.Before
	switch {
	case e.Goal == event.OthersPause:
		return n.Rich("{1}, but the longer ones are the other generation's.", "{1}，但较长的停顿来自另一个分代。", tooLong)
	case e.Goal == event.NoShorterPause:
		return n.Rich("{1}, but so far a smaller space has not made them shorter.", "{1}，但从历史数据看，缩小空间并不能缩短停顿。", tooLong)
	case e.Goal == event.PauseGoal && stuck:
		return n.Rich("{1}, but a step of 5% would be less than the 512 KB in which it is sized.", "{1}，但 5% 的步长已不足 512 KB 的最小调整单位。", tooLong)
	case e.Goal == event.PauseGoal:
		return n.Rich("{1}, which comes before all else, and a smaller space has less in it to deal with.", "{1}；停顿目标最优先，而空间越小，每次要处理的对象越少。", tooLong)
	case e.Goal == event.ThroughputGoal && stuck && e.Wanted == e.Limit:
		return n.Rich("{1}, more than the goal of {2}, but the heap has no more room for it.", "{1}，超过了{2}的目标，但堆里已经没有更多空间可以给它。", share, allowed)
	case e.Goal == event.ThroughputGoal:
		return n.Rich("{1}, more than the goal of {2}, and a larger space fills less often.", "{1}，超过了{2}的目标；空间越大，收集就越不频繁。", share, allowed)
	case e.Goal == event.FootprintGoal:
		return n.Rich("{1}, within the goal of {2}, so it gives back memory if it can, in multiples of 512 KB.", "{1}，没有超过{2}的目标，于是以 512 KB 为单位尽量归还内存。", share, allowed)
	}
	return n.Rich("{1}, within the goal of {2}, but there have been too few to be sure.", "{1}，没有超过{2}的目标，但收集次数还太少，暂不调整。", share, allowed)
}

func (n narrator) survivorsPlanned(e event.SurvivorsPlanned) Narration {
	size, young, full := text.Size(e.Size), text.Percent(e.YoungShare), text.Percent(e.FullShare)
	sized := n.Rich("About {1} survives, so a survivor space is to have {2}.", "预计存活{1}，Survivor 区的目标大小为{2}。", text.Size(e.Expected), size)
	var why text.Rich
	switch e.Why {
	case event.Unsettled:
		why, sized = n.Rich("It and the survivor spaces adapt only from the fifth young collection on.", "从第 5 次 Minor GC 起，阈值和 Survivor 区的大小才会自适应调整。"), nil
	case event.SurvivorsSpill:
		why = n.Rich("The survivor space overflowed, which calls for promoting sooner.", "Survivor 区溢出了，应当让对象早些晋升。")
	case event.SurvivorsLimit:
		why = n.Rich("A survivor space may have at most {1}, which calls for promoting sooner.", "Survivor 区最大只能有{1}，应当让对象早些晋升。", text.Size(e.Limit))
	case event.YoungCostlier:
		why = n.Rich("Young collections take {1} of the time and full ones {2}, which calls for less copying.",
			"Minor GC 占用{1}的时间，Full GC 占用{2}，应当减少来回复制。", young, full)
	case event.FullCostlier:
		why = n.Rich("Full collections take {2} of the time and young ones {1}, which calls for less promoting.",
			"Full GC 占用{2}的时间，Minor GC 占用{1}，应当减少晋升。", young, full)
	case event.CostsEven:
		why = n.Rich("Young and full collections cost about the same, {1} and {2} of the time.", "Minor GC 与 Full GC 的开销相当，分别占{1}和{2}的时间。", young, full)
	}
	return collecting(n.threshold(e.Previous, e.Threshold), n.Sentences(why, sized))
}

func (n narrator) overheadChecked(e event.OverheadChecked) Narration {
	free, least := text.Sizes(e.OldFree, e.OldLimit)
	return trouble(n.Rich("Futile full collection {1} of {2}.", "连续第{1}次徒劳的 Full GC，上限是{2}次。", e.Count, e.Fatal), n.Rich(
		"Collections take {1} of the time, more than {2}, and leave Eden full and Old with {3} free, less than {4}.",
		"垃圾收集占用了{1}的时间，超过{2}；收集之后 Eden 区仍是满的，老年代只空出{3}，不足{4}。", text.Percent(e.Share), text.Percent(e.ShareLimit), free, least))
}
