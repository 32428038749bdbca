package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

func (n narrator) pauseBegan(e event.PauseBegan) Narration {
	return collecting(n.stops(), n.Sentences(n.cause(e), n.safepoints()))
}

func (n narrator) stops() text.Rich {
	if n.Frame.Counted {
		return n.Rich("The program stops to look for memory.", "程序暂停，寻找可以释放的内存。")
	}
	return n.Rich("The program stops for a collection.", "程序暂停，准备垃圾收集。")
}

func (n narrator) cause(e event.PauseBegan) text.Rich {
	byAct := n.Frame.Pause != nil && n.Frame.Pause.ByAct
	switch e.Cause {
	case event.Explicit:
		if byAct {
			return n.Rich("You called {1}.", "你调用了{1}。", text.Code("System.gc()"))
		}
		return n.Rich("Line {1} called {2}.", "第{1}行调用了{2}。", n.Line, text.Code("System.gc()"))
	case event.InitialMarkDue:
		return n.Rich("A concurrent cycle begins from the roots, which have to hold still.", "并发收集从 GC Roots 开始，扫描时它们不能变动。")
	case event.RemarkDue:
		return n.Rich(
			"Marking cannot be finished while the program keeps changing references.", "只要程序还在修改引用，标记就无法收尾。")
	case event.MetadataThreshold, event.LastDitch, event.MetadataCycle:
		return n.metadataCause(e.Cause)
	case event.CleanupDue:
		return n.Rich("Marking is over, and its findings are summed up while the regions hold still.", "标记已经完成，汇总结果时各个 Region 不能变动。")
	case event.HumongousAllocation:
		return n.Rich("A humongous object of {1} is wanted, which takes free regions side by side, and may call for marking first.",
			"程序要分配一个{1}的巨型对象：它需要连续的空闲 Region，还可能要先启动并发标记。", text.Size(e.Request))
	case event.Stress:
		return n.Rich("{1} collects before every allocation.", "{1}会在每次分配之前触发收集。", text.Code("--stress"))
	}
	request, free := text.Sizes(e.Request, e.Free)
	if byAct {
		return n.Rich("Your statement needs {1}, and {2} has {3} left.", "你的语句需要{1}，而{2}只剩{3}。", request, n.Space(e.Space), free)
	}
	return n.Rich(
		"Line {1} needs {2}, and {3} has {4} left.",
		"第{1}行需要{2}，而{3}只剩{4}。", n.Line, request, n.Space(e.Space), free)
}

func (n narrator) pauseEnded(e event.PauseEnded) Narration {
	if e.GaveUp {
		return trouble(n.Rich("The collector gives up.", "收集器放弃了。"), n.Rich(
			"The program is getting next to nothing done between collections, so it gets an {1}.",
			"两次收集之间程序几乎做不了任何事，于是它将收到{1}。", text.Code("OutOfMemoryError: GC overhead limit exceeded")))
	}
	if e.Request > 0 && !e.Satisfied {
		return trouble(n.Rich("Out of memory.", "内存耗尽。"), n.Rich(
			"Collecting did not make room for {1}, so the program gets an {2}.",
			"收集之后仍然放不下{1}，程序将收到{2}。", text.Size(e.Request), text.Code("OutOfMemoryError")))
	}
	headline := n.Rich("The program goes on.", "程序恢复运行。")
	if made, ok := lastOf[event.Allocated](n.Events); ok && e.Request > 0 {
		return Narration{headline, n.Rich(
			"After a pause of {1} ms (virtual time), the {2} that it asked for went to {3}.",
			"停顿了{1}毫秒（虚拟时间）之后，它申请的{2}分配在了{3}。", text.Millis(e.Duration), text.Size(e.Request), n.Space(made.Space)), Running}
	}
	return Narration{headline, n.Rich("The pause took {1} ms of virtual time.", "这次停顿用了{1}毫秒（虚拟时间）。", text.Millis(e.Duration)), Running}
}

func (n narrator) collectionBegan(e event.CollectionBegan) Narration {
	return collecting(n.Rich("Starting {1}.", "{1}开始。", n.collection(e.Scope, e.Number)), n.reason(e))
}

func (n narrator) reason(e event.CollectionBegan) text.Rich {
	if why := n.regionReason(e); why != nil {
		return why
	}
	switch e.Reason {
	case event.Requested:
		if n.Frame.Pause != nil && n.Frame.Pause.Cause.ForMetadata() {
			return n.Rich("It is the method area that needs room: tracing the whole heap shows which class loaders are dead.",
				"缺空间的是方法区：只有追踪整个堆，才知道哪些类加载器已经死了。")
		}
		return n.Rich("It was asked for, so it runs whether or not memory is short.", "这次收集是主动请求的，与内存是否紧张无关。")
	case event.GuaranteeRefused:
		return n.Rich(
			"Old might not hold what a young collection would promote, so the whole heap is collected instead.",
			"老年代可能容纳不下 Minor GC 要晋升的对象，于是改为收集整个堆。")
	case event.PromotionFailure:
		return n.Rich(
			"Old ran out of room in the middle of the young collection, so the whole heap has to be collected.",
			"Minor GC 进行到一半，老年代就放不下了，只能收集整个堆。")
	case event.EarlierFailure:
		return n.Rich(
			"The last young collection could not be carried through, so this time the whole heap is collected.",
			"上一次 Minor GC 没能完成，所以这次直接收集整个堆。")
	case event.StillNoRoom:
		return n.Rich("Collecting the young generation did not make room for the new object.", "只收集新生代，还不足以为新对象腾出空间。")
	case event.OldExhausted:
		return n.Rich("Old is short of room in one piece. Only a full collection clears its garbage and closes its gaps.", "老年代的连续空间不足，只有 Full GC 才能清除垃圾、消除碎片。")
	case event.OldTooTight:
		return n.Rich(
			"Nothing has failed yet: the collector makes room in Old ahead of time, which the log calls {1}.",
			"此时还没有任何失败：收集器提前为老年代腾出空间，日志中记为{1}。", text.Code("Full GC (Ergonomics)"))
	case event.HeapExhausted:
		return n.Rich(
			"There is no room, so the collector traces from the roots: what it reaches is kept, and the rest reclaimed.",
			"空间不足，收集器从 GC Roots 出发做可达性分析：能到达的保留，其余的回收。")
	case event.LastResort:
		return n.Rich(
			"This last attempt frees every byte it can; if that is not enough, an {1} follows.",
			"这是最后一次尝试，会回收一切能回收的空间；如果还不够，就抛出{1}。", text.Code("OutOfMemoryError"))
	}
	return n.Rich(
		"Eden has run out of room, so every young object that is still reachable will be saved, and the rest reclaimed.",
		"Eden 区空间不足：新生代中仍然可达的对象会被保留下来，其余的全部回收。")
}

func (n narrator) collectionEnded(e event.CollectionEnded) Narration {
	headline := n.Rich("Finished {1}.", "{1}结束。", n.collection(e.Scope, e.Number))
	before, after := text.Sizes(e.Before, e.After)
	if e.Scope == event.Full {
		return collecting(headline, n.Rich("The heap in use went from {1} to {2}.", "堆的占用从{1}变为{2}。", before, after))
	}
	promoted := n.Say("nothing", "没有对象")
	if e.Promoted > 0 {
		promoted = text.Size(e.Promoted)
	}
	return collecting(headline, n.Rich(
		"The heap in use went from {1} to {2}: {3} stayed young, and {4} was promoted.",
		"堆的占用从{1}变为{2}：{3}留在新生代，{4}晋升到老年代。", before, after, text.Size(e.Survived), promoted))
}

func (n narrator) phaseBegan(e event.PhaseBegan) Narration {
	if narration, ok := n.cyclePhaseBegan(e.Phase); ok {
		return narration
	}
	switch e.Phase {
	case event.ScanRoots:
		return collecting(n.Rich("Scanning the roots.", "扫描 GC Roots。"), n.Rich(
			"A young object that a variable refers to is alive, and has to be saved.",
			"被变量引用的新生代对象是存活的，必须保留下来。"))
	case event.ScanCards:
		return collecting(n.Rich("Scanning the dirty cards.", "扫描卡表中的脏卡。"), n.Rich(
			"Old is not traced now, so the card table says where it may refer to young objects.",
			"这次不遍历老年代，而是靠卡表找出其中可能引用新生代的位置。"))
	case event.ScanCopies:
		return collecting(n.Rich("Following the survivors' references.", "追踪存活对象的引用。"), n.Rich(
			"Whatever a survivor refers to is alive too.", "存活对象所引用的对象同样是存活的。"))
	case event.Mark:
		return collecting(n.Rich("Marking.", "标记。"), n.Rich(
			"Every object that can be reached from the roots gets a mark; the rest is garbage.",
			"从 GC Roots 出发能到达的对象都会被标记，其余的就是垃圾。"))
	case event.Sweep:
		return collecting(n.Rich("Sweeping.", "清除。"), n.Rich(
			"Dead objects are freed where they lie, and live ones do not move, which leaves holes.",
			"死去的对象就地释放，存活对象不移动，因此会留下空洞。"))
	case event.References:
		return collecting(n.Rich("Deciding on the weaker references.", "处理各类非强引用。"), n.Rich(
			"All that is strongly reachable is known now, so soft, weak, final and phantom references are settled, in that order.",
			"强可达的对象已经全部找到，接下来依次处理软引用、弱引用、等待终结的对象和虚引用。"))
	case event.Plan:
		return collecting(n.Rich("Planning the compaction.", "计算整理后的地址。"), n.Rich(
			"Each marked object is given the next free address, but nothing moves yet.",
			"依次为每个已标记的对象分配下一个空闲地址，但暂不移动。"))
	case event.Adjust:
		return collecting(n.Rich("Updating references.", "更新引用。"), n.Rich(
			"Every reference is changed to the address that its object is about to have.",
			"把每个引用都改成对象即将迁往的新地址。"))
	}
	return collecting(n.Rich("Compacting.", "整理。"), n.Rich(
		"The live objects slide together over the garbage, so the free space ends up in one piece.",
		"存活对象向一端靠拢并覆盖垃圾，空闲空间因此连成一片。"))
}

func (n narrator) guaranteeChecked(e event.GuaranteeChecked) Narration {
	available, expected := text.Sizes(e.Available, e.Expected)
	young := text.Size(e.YoungUsed)
	risky := n.Rich("A young collection is worth the risk.", "空间分配担保成立，但有风险。")
	switch {
	case e.Stranded > 0:
		return trouble(n.Rich("A young collection is impossible.", "无法进行 Minor GC。"), n.Rich(
			"It needs an empty to-space, and an earlier failure has left {1} there.",
			"Minor GC 需要一个空的 To 区，而此前的失败在那里留下了{1}。", text.Size(e.Stranded)))
	case !e.Passed:
		return trouble(n.Rich("A young collection is too risky.", "空间分配担保不成立。"), n.Rich(
			"Old has room for {1}: less than the {2} that past collections suggest will be promoted, and less than the {3} in the young generation.",
			"老年代可用{1}，既小于按历次晋升估计的{2}，也小于新生代已用的{3}。", available, expected, young))
	case e.Available >= e.YoungUsed:
		return collecting(n.Rich("A young collection is safe.", "空间分配担保成立。"), n.Rich(
			"Old has room for {1}, enough even if all {2} in the young generation were promoted.",
			"老年代可用{1}，即使新生代的{2}全部晋升也放得下。", available, young))
	case e.Expected == 0:
		return collecting(risky, n.Rich(
			"Old's {1} could not hold all {2} in the young generation, but young collections have promoted nothing so far.",
			"老年代可用的{1}放不下新生代全部的{2}，但此前的 Minor GC 还没有晋升过对象。", available, young))
	}
	return collecting(risky, n.Rich(
		"Old's {1} could not hold all {3} in the young generation, but past collections suggest that only {2} will be promoted.",
		"老年代可用的{1}放不下新生代全部的{3}，但按历次晋升估计只需要{2}。", available, expected, young))
}

func (n narrator) threshold(before, after int) text.Rich {
	if before == after {
		return n.Rich("The tenuring threshold stays at {1}.", "晋升年龄阈值保持为{1}。", after)
	}
	return n.Rich("The tenuring threshold goes from {1} to {2}.", "晋升年龄阈值从{1}调整为{2}。", before, after)
}

func (n narrator) thresholdChosen(e event.ThresholdChosen) Narration {
	headline := n.threshold(e.Previous, e.Threshold)
	total, desired := text.Sizes(e.Total, e.Desired)
	switch {
	case e.Total > e.Desired:
		return collecting(headline, n.Rich(
			"Survivors up to age {1} take {2}, more than the target of {3}, so the next collection promotes from that age.",
			"动态年龄判定：年龄不超过{1}的对象共{2}，超过了目标值{3}，所以下次收集时达到该年龄就晋升。", e.Threshold, total, desired))
	case e.Max == 0:
		return collecting(headline, n.Rich("That is the most it may be, so every survivor is promoted at once.", "阈值的上限就是 0，所以存活对象都会直接晋升。"))
	}
	return collecting(headline, n.Rich(
		"The survivors take {1}, within the target of {2}, so the limit of {3} applies.",
		"存活对象共{1}，没有超过目标值{2}，所以采用上限{3}。", total, desired, e.Max))
}

func (n narrator) spaceEmptied(e event.SpaceEmptied) Narration {
	headline := n.Rich("{1} is empty.", "{1}已清空。", n.Space(e.Space))
	switch {
	case e.Used == 0:
		return collecting(headline, n.Rich("It held nothing, so there was nothing to reclaim.", "这里本来就没有对象，无需回收。"))
	case e.Garbage == 0:
		return collecting(headline, n.Rich("Everything in it was alive, and has been moved out.", "其中的对象全部存活，都已搬走。"))
	}
	return collecting(headline, n.Rich(
		"The survivors have left, so its {1} of garbage is reclaimed at a stroke, without being looked at.",
		"存活对象已经搬走，剩下的{1}垃圾无需逐个处理，一次性全部回收。", text.Size(e.Garbage)))
}

func (n narrator) survivorsSwapped(e event.SurvivorsSwapped) Narration {
	return collecting(n.Rich("The survivor spaces change roles.", "Survivor 区交换角色。"), n.Rich(
		"{1} is now the from-space, and the next collection will copy into {2}.",
		"{1}成为 From 区，下次收集会把存活对象复制到{2}。", n.Space(e.From), n.Space(e.To)))
}

func lastOf[E event.Event](events []event.Event) (last E, found bool) {
	for _, e := range events {
		if match, ok := e.(E); ok {
			last, found = match, true
		}
	}
	return last, found
}
