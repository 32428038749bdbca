package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// relocation returns nil unless the frame's collector moves objects while the program runs.
func relocation(frame *inspect.Frame) *gc.Relocation {
	if frame.Regions == nil {
		return nil
	}
	return frame.Regions.Relocation
}

// relocationStep words the steps of such a collector, and those that mean something else under one.
func (n narrator) relocationStep(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.RelocationChosen:
		return n.relocationChosen(e), true
	case event.Relocated:
		return n.relocated(e), true
	case event.Remapped:
		return collecting(n.Rich("Corrected the references in {1}.", "已修正{1}中的引用。", n.name(e.Object)), n.Rich(
			"It held old addresses, {1} in all, that the program had not read and so no barrier had healed.",
			"它还存着{1}个旧地址：程序没有读过它们，读屏障也就没有机会修复。", text.Number(e.Slots))), true
	case event.PhaseBegan:
		if narration, ok := n.relocationPhaseBegan(e.Phase); ok {
			return narration, true
		}
	}
	if relocation(n.Frame) == nil {
		return Narration{}, false
	}
	return n.retoldForRelocation(step)
}

func (n narrator) relocationPhaseBegan(phase event.Phase) (Narration, bool) {
	switch {
	case phase == event.Relocate:
		return collecting(n.Rich("Concurrent relocation.", "并发转移。"), n.Rich(
			"What lives in the chosen regions is copied out. The program need not stop, since a load barrier checks each reference that it reads.",
			"把选中 Region 里的存活对象复制出去。程序不必暂停，因为它读出的每个引用都要经过读屏障的检查。")), true
	case phase == event.Remap:
		return collecting(n.Rich("Concurrent remap.", "并发重映射。"), n.Rich(
			"Everything has moved, but some fields still hold old addresses. The old regions cannot be freed until those are corrected.",
			"对象都搬完了，但有些字段还存着旧地址。把它们改正之后，原来的 Region 才能释放。")), true
	case relocation(n.Frame) == nil:
	case phase == event.InitialMark:
		return collecting(n.Rich("Initial mark.", "初始标记。"), n.Rich(
			"Each region's top is noted as its TAMS, and only what the roots refer to is marked, so the pause is short in a heap of any size.",
			"记下每个 Region 当前的 top（TAMS），并且只标记 GC Roots 直接引用的对象，所以不论堆有多大，停顿都很短。")), true
	}
	return Narration{}, false
}

func (n narrator) retoldForRelocation(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.PauseBegan:
		if e.Cause == event.AllocationFailure {
			return trouble(n.Rich("Allocation stall.", "分配停顿（allocation stall）。"), n.Rich(
				"No region that the program may use has room for {1}, so it has to wait until the collector has made some.",
				"程序可用的 Region 都放不下{1}了，它只好等收集器腾出空间。", text.Size(e.Request))), true
		}
	case event.RegionsFreed:
		if !e.Marking {
			return collecting(n.Rich("Freed {1}.", "释放了{1}。", n.Regions(len(e.Regions))), n.Rich(
				"No reference leads there any more, so the old copies go, and {1} of garbage with them.",
				"再没有引用指向那里，旧副本和{1}垃圾一起被回收。", text.Size(e.Garbage))), true
		}
	case event.CycleEnded:
		why := n.Rich("It freed {1}, and the load barrier is off again.", "释放了{1}，读屏障随之关闭。", text.Size(e.Freed))
		return collecting(n.Rich("Finished concurrent cycle {1}.", "第{1}轮并发收集结束。", e.Number), n.Sentences(why, n.floating(e))), true
	case event.CycleBegan:
		if e.Trigger == event.Demanded || e.Trigger == event.Metadata {
			used, capacity := text.Sizes(e.Used, e.Capacity)
			return collecting(n.Rich("Starting concurrent cycle {1}.", "第{1}轮并发收集开始。", e.Number), n.Rich(
				"It was asked for, so it runs however full the heap is: {1} of {2}.",
				"这轮收集是被请求的，与堆的占用（{1}，共{2}）无关。", used, capacity)), true
		}
	}
	return Narration{}, false
}

func (n narrator) relocationChosen(e event.RelocationChosen) Narration {
	if len(e.Regions) == 0 {
		return collecting(n.Rich("No region is chosen for relocation.", "没有 Region 需要转移。"), n.Rich(
			"None has enough garbage to be worth copying its survivors.", "各个 Region 里的垃圾都太少，不值得为此复制存活对象。"))
	}
	why := n.Rich("They are the emptiest: copying {1} into {2} will free {3}.", "它们的存活对象最少：把{1}复制到{2}，就能回收{3}垃圾。",
		text.Size(e.Live), n.Regions(e.Targets), text.Size(e.Garbage))
	if left := e.Candidates - len(e.Regions); left > 0 {
		why = n.Sentences(why, n.Rich("For lack of free regions, {1} more must wait.", "空闲的 Region 不够，另外{1}个只好等下一轮。", left))
	}
	return collecting(n.Rich("Chose {1} to be emptied.", "选定了要清空的{1}。", n.Regions(len(e.Regions))), why)
}

func (n narrator) relocated(e event.Relocated) Narration {
	headline := n.Rich("Moved {1} from {2} to {3}.", "已把{1}从{2}转移到{3}。", n.name(e.Object), n.Space(e.From), n.Space(e.To))
	if e.ForRoot {
		return collecting(headline, n.Rich(
			"A root refers to it, and no barrier guards a root, so it moves now, while the program is stopped.",
			"GC Roots 直接引用着它，而读 GC Roots 不经过屏障，所以趁程序暂停，现在就搬。"))
	}
	return collecting(headline, n.Rich(
		"The references to it are left as they are. Its old header now holds the new address, for the load barrier to find.",
		"指向它的引用暂时不改：旧对象头里留下了转发指针，读屏障可以由此找到它。"))
}

func (n narrator) healed(e event.Healed) Narration {
	headline := n.Rich("Line {1} read a reference to {2}, which is on the move.", "第{1}行读到了正在转移的{2}。", n.Ran, n.name(e.Object))
	if e.Copied {
		return Narration{headline, n.Rich(
			"The collector had not moved {1} yet, so the load barrier copied it to {2}, and healed the reference in {3}.",
			"收集器还没搬到{1}，于是读屏障自己把它复制到{2}，并修复了{3}中的引用（自愈）。", n.name(e.Object), n.Space(e.To), n.name(e.Holder)), Running}
	}
	return Narration{headline, n.Rich(
		"The load barrier followed the forwarding address of {1} to {2}, and healed the reference in {3}.",
		"读屏障顺着{1}的转发指针找到{2}，并修复了{3}中的引用（自愈）。", n.name(e.Object), n.Space(e.To), n.name(e.Holder)), Running}
}

// relocationTrigger words the reasons that only such a collector has.
func (n narrator) relocationTrigger(e event.CycleBegan) text.Rich {
	used, capacity := text.Sizes(e.Used, e.Capacity)
	switch e.Trigger {
	case event.Stalled:
		return n.Rich("The program is still waiting for room, so every region with any garbage is worth emptying.",
			"程序还在等待空间，所以只要有垃圾的 Region 都值得清空。")
	case event.LastChance:
		return n.Rich("The last one got nowhere, so this one clears soft references too.", "上一轮毫无收获，所以这一轮连软引用也要清除。")
	}
	return n.Rich("With {1} of {2} in use, half of the room is gone. The other half has to last until the cycle is over.",
		"堆共{2}，已用{1}，可用空间已经去了一半；剩下的一半要撑到这轮收集结束。", used, capacity)
}

// relocationEntry is a line of an object's biography.
func (g Guide) relocationEntry(e event.Event) text.Rich {
	switch e := e.(type) {
	case event.Relocated:
		return g.Rich("Moved to {1} by the collector", "被收集器转移到{1}", g.Space(e.To))
	case event.Healed:
		if e.Copied {
			return g.Rich("Moved to {1} by the load barrier", "被读屏障转移到{1}", g.Space(e.To))
		}
		return g.Rich("Read at its old address; the barrier healed the reference", "程序按旧地址读到它，读屏障修复了引用")
	case event.Remapped:
		return g.Rich("Had its references to moved objects corrected", "它持有的旧地址被修正")
	}
	return nil
}

// departure says how far a region has been emptied, if it is being.
func (g Guide) departure(number int) text.Rich {
	for _, d := range relocation(g.Frame).Departures {
		if d.From == number {
			return g.Rich("What lives in region {1} is going to region {2}: {3}, of which {4} has yet to move.",
				"{1}号 Region 的存活对象正在迁往{2}号：共{3}，还剩{4}。", d.From, d.To, text.Size(d.Live), text.Size(d.Left))
		}
	}
	return nil
}

// Barrier says which barrier such a collector has the program go through at present.
func (g Guide) Barrier() string {
	switch {
	case relocation(g.Frame).BarrierOn:
		return g.Say("Load barrier on", "读屏障已开启")
	case g.Frame.Cycle.Phase != 0:
		return g.Say("Write barrier on", "写屏障已开启")
	}
	return g.Say("Barrier off", "屏障未开启")
}
