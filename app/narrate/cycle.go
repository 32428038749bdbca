package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
)

// PhaseName returns what a phase of a concurrent cycle is called.
func PhaseName(lang text.Lang, phase event.Phase) string {
	switch phase {
	case event.InitialMark:
		return lang.Say("initial mark", "初始标记")
	case event.ConcurrentMark:
		return lang.Say("concurrent mark", "并发标记")
	case event.Preclean:
		return lang.Say("preclean", "预清理")
	case event.AbortablePreclean:
		return lang.Say("abortable preclean", "可中止的预清理")
	case event.Remark:
		return lang.Say("remark", "重新标记")
	case event.ConcurrentSweep:
		return lang.Say("concurrent sweep", "并发清除")
	case event.RootRegionScan:
		return lang.Say("root region scan", "根区域扫描")
	case event.Scrub:
		return lang.Say("scrub", "并发擦除")
	case event.Cleanup:
		return lang.Say("cleanup", "清理")
	case event.Relocate:
		return lang.Say("concurrent relocation", "并发转移")
	case event.Remap:
		return lang.Say("concurrent remap", "并发重映射")
	}
	return lang.Say("reset", "并发重置")
}

// inCycle reports whether a concurrent cycle is under way.
func (n narrator) inCycle() bool { return n.Frame.Cycle != nil && n.Frame.Cycle.Phase != 0 }

func (n narrator) cycleStep(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.CycleBegan:
		return collecting(n.Rich("Starting concurrent cycle {1}.", "第{1}轮并发收集开始。", e.Number), n.trigger(e)), true
	case event.CycleEnded:
		return n.cycleEnded(e), true
	case event.CompactionSkipped:
		return n.compactionSkipped(e), true
	case event.CycleAbandoned:
		return n.cycleAbandoned(e), true
	case event.Scanned:
		return n.scanned(e), true
	case event.Rescanned:
		return n.rescanned(e), true
	case event.Spared:
		return n.spared(e), true
	case event.Lost:
		return trouble(n.Rich("The sweep is about to free {1}, which is alive.", "清除即将释放{1}，可它还活着。", n.name(e.Object)), n.Rich(
			"{1}, but no barrier told the marker of that store, so it stayed white.",
			"{1}，但没有写屏障把这次写入告诉标记线程，它一直是白色，被漏标了。", n.holding(e.Object, e.Via))), true
	}
	return Narration{}, false
}

func (n narrator) trigger(e event.CycleBegan) text.Rich {
	used, capacity := text.Sizes(e.Used, e.Capacity)
	switch e.Trigger {
	case event.Occupancy:
		return n.Rich("Old holds {1} of {2}, more than the {3}% at which a cycle begins.",
			"老年代共{2}，已用{1}，超过了启动阈值{3}%。", used, capacity, e.Percent)
	case event.Bootstrap:
		return n.Rich("Old holds {1} of {2}. With no statistics to predict from yet, CMS begins at {3}%.",
			"老年代共{2}，已用{1}。CMS 还没有可供预测的统计数据，所以在{3}%时就启动。", used, capacity, e.Percent)
	case event.Predicted:
		return n.Rich("At this rate Old will be full in {1} ms, and a cycle needs {2} ms of notice.",
			"照这个速度，老年代将在{1}毫秒后填满，而一轮收集需要提前{2}毫秒启动。", text.Millis(e.UntilFull), text.Millis(e.Notice))
	case event.GuaranteeAtRisk:
		return n.Rich("With {1} of {2} in use, Old might not hold what the next young collection promotes.",
			"老年代共{2}，已用{1}，可能容纳不下下一次 Minor GC 晋升的对象。", used, capacity)
	case event.Metadata:
		return n.Rich("Class metadata has reached its threshold, and a cycle may find classes to unload. Old holds only {1} of {2}.",
			"类的元数据达到了阈值，这轮收集也许能找到可卸载的类。老年代共{2}，其实只用了{1}。", used, capacity)
	case event.HeapOccupancy:
		return n.Rich("The last pause left over {3}% of the heap old or humongous; now it is {1} of {2}.",
			"上次停顿之后，老年代和巨型对象已超过堆的{3}%；现在是{1}，堆共{2}。", used, capacity, e.Percent)
	case event.HumongousRequest:
		return n.Rich("With the new humongous object, over {3}% of the heap's {2} would have been old or humongous; now {1} is.",
			"算上新的巨型对象，老年代和巨型对象会超过堆（{2}）的{3}%；现在是{1}。", used, capacity, e.Percent)
	case event.RoomHalved, event.Stalled, event.LastChance:
		return n.relocationTrigger(e)
	case event.Expanded:
		return n.Rich("Old had to grow to {1} for an allocation, which is a sign that it needs collecting.",
			"为了一次分配，老年代不得不扩大到{1}，说明该收集了。", capacity)
	}
	return n.Rich("It was asked for, so it runs however full Old is: {1} of {2}.",
		"这轮收集是主动请求的，与老年代的占用（{1}，共{2}）无关。", used, capacity)
}

func (n narrator) cycleEnded(e event.CycleEnded) Narration {
	headline := n.Rich("Finished concurrent cycle {1}.", "第{1}轮并发收集结束。", e.Number)
	if e.Floating == 0 {
		return collecting(headline, n.Rich(
			"It freed {1}, and everything left in Old is reachable.", "释放了{1}，老年代剩下的对象都是可达的。", text.Size(e.Freed)))
	}
	return collecting(headline, n.Rich(
		"It freed {1}, and left {2} of floating garbage: marked, but unreachable by now. That has to wait for a later cycle.",
		"释放了{1}，还留下{2}浮动垃圾：它们带着标记，却已不可达，只能等之后的收集。", text.Size(e.Freed), text.Size(e.Floating)))
}

func (n narrator) cycleAbandoned(e event.CycleAbandoned) Narration {
	phase := PhaseName(n.Lang, e.Phase)
	if e.Interrupted {
		return collecting(n.Rich("Concurrent cycle {1} is interrupted.", "第{1}轮并发收集被中断。", e.Number), n.Rich(
			"A full collection was asked for during the {1}, so the marks are thrown away.",
			"{1}阶段有人请求了 Full GC，已有的标记全部作废。", phase))
	}
	return trouble(n.Rich("Concurrent mode failure.", "并发模式失败（concurrent mode failure）。"), n.Rich(
		"Old is down to {1} while the cycle is still in its {2}, so the program must wait for one thread to compact the whole heap.",
		"收集还在{2}阶段，老年代就只剩{1}了，程序只好停下，等单个线程整理整个堆。", text.Size(e.Free), phase))
}

func (n narrator) cyclePhaseBegan(phase event.Phase) (Narration, bool) {
	var headline, why text.Rich
	switch phase {
	case event.InitialMark:
		headline, why = n.Rich("Initial mark.", "初始标记。"), n.Rich(
			"Only the old objects that a root or a young object refers to directly are marked, so the pause is short.",
			"只标记被 GC Roots 或新生代对象直接引用的老年代对象，所以停顿很短。")
	case event.ConcurrentMark:
		headline, why = n.Rich("Concurrent mark.", "并发标记。"), n.Rich(
			"While the program runs, grey objects are scanned and turn black, and the white ones that they refer to turn grey.",
			"三色标记与程序同时进行：灰色对象扫描之后变黑，它们引用的白色对象变灰。")
	case event.Preclean:
		headline, why = n.Rich("Preclean.", "预清理。"), n.Rich(
			"No grey object is left. The cards that the program dirtied meanwhile are scanned again now, to shorten the remark.",
			"灰色对象已经处理完。现在重新扫描程序在此期间弄脏的卡，好让重新标记的停顿短一些。")
	case event.AbortablePreclean:
		headline, why = n.Rich("Abortable preclean.", "可中止的预清理。"), n.Rich(
			"The remark has to go through all of Eden, so CMS goes on precleaning, in the hope that a young collection comes first.",
			"重新标记要遍历整个 Eden 区，所以 CMS 继续预清理，希望先等到一次 Minor GC。")
	case event.Remark:
		headline, why = n.Rich("Remark.", "重新标记。"), n.Rich(
			"The roots, the young generation and the dirty cards are scanned once more. Whatever is white after that is garbage.",
			"再扫描一遍 GC Roots、新生代和脏卡；此后仍是白色的对象就是垃圾。")
	case event.ConcurrentSweep:
		headline, why = n.Rich("Concurrent sweep.", "并发清除。"), n.Rich(
			"White objects are freed where they lie. Nothing moves, which is why the program can run meanwhile.",
			"白色对象就地释放。没有对象被移动，所以程序可以同时运行。")
	case event.Reset:
		headline, why = n.Rich("Reset.", "并发重置。"), n.Rich(
			"The marks are cleared, so that the next cycle judges every object afresh.", "清空所有标记，下一轮收集会重新判定每个对象。")
	}
	return collecting(headline, why), headline != nil
}

// markedInCycle says which colour an object gets, and owns up to young objects' counting as roots.
func (n narrator) markedInCycle(e event.Marked) Narration {
	headline := n.Rich("Marked {1}.", "已标记{1}。", n.name(e.Object))
	if object := n.Frame.Object(e.ID); object != nil && object.Colour == gc.Grey {
		headline = n.Rich("Marked {1} grey.", "已把{1}标记为灰色。", n.name(e.Object))
	}
	if holder := n.Frame.Object(e.Holder.ID); holder != nil && holder.Colour == gc.NoColour {
		return collecting(headline, n.Rich(
			"It is held by {1}, and every young object counts as a root, alive or not.",
			"{1}引用着它，而新生代对象不论死活都被当作 GC Roots。", n.name(e.Holder)))
	}
	return collecting(headline, n.Rich("{1}.", "{1}。", n.holding(e.Object, e.Via)))
}

func (n narrator) scanned(e event.Scanned) Narration {
	headline := n.Rich("Scanned {1}, which is now black.", "已扫描{1}，它变为黑色。", n.name(e.Object))
	if e.Found == 0 {
		return collecting(headline, n.Rich(
			"It leads to nothing white, and the marker is done with it.", "它没有引用白色对象，标记线程不再理会它。"))
	}
	return collecting(headline, n.Rich(
		"The marker followed its references, and marked {1}.", "顺着它的引用，标记了{1}。", n.found(e.Object, e.Found)))
}

func (n narrator) rescanned(e event.Rescanned) Narration {
	headline := n.Rich("Scanned {1} again, because its card was dirty.", "{1}所在的卡是脏卡，重新扫描它。", n.name(e.Object))
	if e.Found == 0 {
		return collecting(headline, n.Rich(
			"It leads to nothing white. A card stands for 512 bytes, so the store may have been to a neighbour.",
			"它没有引用白色对象。一张卡对应 512 字节，被写入的也可能是它的邻居。"))
	}
	return collecting(headline, n.Rich(
		"That marked {1}, which the first scan could not have seen.", "由此标记了{1}，这是先前的扫描看不到的。", n.found(e.Object, e.Found)))
}

// found names the objects that a scan has marked, or counts them if they are many or have no names.
func (n narrator) found(holder event.Object, count int) text.Rich {
	const named = 3
	var names []text.Rich
	for _, e := range n.Events {
		if marked, ok := e.(event.Marked); ok && marked.Holder.ID == holder.ID {
			names = append(names, n.name(marked.Object))
		}
	}
	switch {
	case len(names) == count && count <= named:
		return n.List(names...)
	case count == 1:
		return n.Rich("one more object", "另一个对象")
	}
	return n.Rich("{1} more objects", "另外{1}个对象", count)
}

func (n narrator) spared(e event.Spared) Narration {
	headline := n.Rich("The sweep passes over {1}.", "清除跳过了{1}。", n.name(e.Object))
	if object := n.Frame.Object(e.ID); object != nil && !object.Reachable {
		return collecting(headline, n.Rich(
			"It is unreachable, but it is black, and marks are never taken back: it is floating garbage.",
			"它已经不可达，但它是黑色的，而标记不会撤销：这就是浮动垃圾。"))
	}
	return collecting(headline, n.Rich("It is black, so it stays where it is.", "它是黑色的，所以留在原地。"))
}

// bornMarked adds a sentence about an object that has entered Old during a cycle.
func (n narrator) bornMarked(why text.Rich, marked bool) text.Rich {
	if !marked {
		return why
	}
	return n.Sentences(why, n.Rich("A cycle is under way, so it arrives black.", "并发收集正在进行，所以它一进来就是黑色的。"))
}

func (n narrator) compactionSkipped(e event.CompactionSkipped) Narration {
	headline := n.Rich("Old will be swept, not compacted.", "这次只清除老年代，不做整理。")
	if e.Forbidden {
		return collecting(headline, n.Rich("{1} forbids compacting until nothing else has helped, so the holes stay.",
			"{1}规定不到万不得已不做整理，所以碎片会保留下来。", text.Code("-XX:-UseCMSCompactAtFullCollection")))
	}
	return collecting(headline, n.Rich("This is full collection {1} of the {2} that {3} lets pass without it, so the holes stay.",
		"{3}允许{2}次 Full GC 不做整理，这是第{1}次，所以碎片会保留下来。", e.Since+1, e.Allowed, text.Code("CMSFullGCsBeforeCompaction")))
}
