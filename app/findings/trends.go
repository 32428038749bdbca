package findings

import (
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
)

// These rules look at many pauses together. A handful of cases is not yet a trend.
const fewest = 3

// risingFloor looks at what full collections leave, which is all alive. A floor that rose
// while the program warmed up and then stayed level is no finding, unless it has reached the ceiling.
func (e examiner) risingFloor() (Finding, bool) {
	const growth, lateGrowth, mostSteps, ceiling = 1.2, 1.05, 0.75, 0.9
	var floors []*journal.Pause
	rises := 0
	for i := range e.Pauses {
		e.Pace(i)
		if p := &e.Pauses[i]; p.Kind == journal.Full && p.Heap.Known() && p.Trouble&journal.Degenerated == 0 {
			if len(floors) > 0 && p.Heap.After >= floors[len(floors)-1].Heap.After*99/100 {
				rises++
			}
			floors = append(floors, p)
		}
	}
	if len(floors) < fewest {
		return Finding{}, false
	}
	first, middle, last := floors[0].Heap, floors[(len(floors)-1)/2].Heap, floors[len(floors)-1].Heap
	stillRising := share(last.After, middle.After) >= lateGrowth || share(last.After, last.Capacity) >= ceiling
	return Finding{"rising-floor", e.Say("More survives each full collection", "Full GC 之后的占用不断抬高"),
			e.Say("What {1} full collections left rose from {2} to {3}, which is {4} of the heap.", "{1}次 Full GC 之后剩下的数据从{2}涨到{3}，已占堆的{4}。",
				text.Number(len(floors)), size(first.After), size(last.After), text.Percent(share(last.After, last.Capacity))),
			e.Say("What a full collection leaves is reachable, so the program is holding on to more and more: a leak, or a cache that is still filling. "+
				"Compare two class histograms (jmap -histo:live), and follow the class that grows to its roots.",
				"Full GC 之后剩下的都是可达对象，可见程序持有的数据越来越多：可能是内存泄漏，也可能是缓存尚未填满。"+
					"可以对比两份类直方图（jmap -histo:live），再从增长的类追查到 GC Roots。"),
			"gc-roots", floors[len(floors)-1].Place},
		share(last.After, first.After) >= growth && stillRising && float64(rises) >= mostSteps*float64(len(floors)-1)
}

func (e examiner) lowThroughput() (Finding, bool) {
	const enough, low = 10, 0.9
	running, known := e.totals.Throughput()
	if !known || e.totals.Count < enough || running >= low {
		return Finding{}, false
	}
	return Finding{"low-throughput", e.Say("Low throughput", "吞吐量偏低"),
		e.Say("The program stood still for {1} of {2}, and ran for {3} of the time. Full collections took {4}.",
			"在{2}里程序停顿了{1}，只有{3}的时间在运行。其中 Full GC 占{4}。",
			text.Duration(e.totals.Total), text.Duration(e.totals.Span), text.Percent(running), text.Duration(e.totals.ByKind[journal.Full].Total)),
		e.Say("If full collections take most of that, the heap is too small for what is alive. If young ones do, a larger young generation makes them rarer.",
			"如果时间主要花在 Full GC 上，说明堆相对于存活数据太小；如果主要花在新生代收集上，增大新生代可以降低其频率。"),
		"parallel-throughput", e.Pauses[e.totals.Longest].Place}, true
}

func (e examiner) humongousChurn() (Finding, bool) {
	var freed int64
	caused := e.pick(func(p *journal.Pause) bool { return p.Cause == "G1 Humongous Allocation" })
	freeing := e.pick(func(p *journal.Pause) bool {
		h := p.Details().Humongous
		freed += max(0, h.Before-h.After)
		return h.After < h.Before
	})
	evidence, example := e.Say("Caused by a humongous allocation: {1}", "由巨型对象分配引起：{1}", e.cost(caused)), caused.longest.Place
	if caused.Count == 0 {
		evidence, example = "", freeing.longest.Place
	}
	if freed > 0 {
		evidence = e.Sentences(e.Rich("{1}", "{1}", evidence),
			e.Rich("Humongous regions freed: {1}, of {2} allocated in all.", "回收的巨型 Region 共{1}，而总分配量为{2}。", size(freed), size(e.totals.Allocated))).String()
	}
	const much = 0.25
	return Finding{"humongous-churn", e.Say("Humongous objects come and go", "巨型对象频繁分配"), evidence,
		e.Say("An object of more than half a region takes whole regions outside Eden, and each may start a marking cycle. Reuse or split large arrays, or raise -XX:G1HeapRegionSize.",
			"超过半个 Region 的对象会在 Eden 区之外独占整块 Region，每次分配都可能启动标记周期。可以复用或拆分大数组，或者调大 -XX:G1HeapRegionSize。"),
		"large-objects", example}, caused.Count >= fewest || freeing.Count >= fewest && share(freed, e.totals.Allocated) >= much
}

// earlyPromotion looks for young collections that promoted a good part of the young generation.
// Less is enough where an age table shows that the survivor space was short of room.
func (e examiner) earlyPromotion() (Finding, bool) {
	const much, withTable, often = 0.15, 0.02, 0.2
	var promoted, held int64
	var worst *journal.Pause
	c := e.pick(func(p *journal.Pause) bool {
		d := p.Details()
		part := share(d.Promoted, d.Young.Before)
		if p.Kind != journal.Young || part < much && (part < withTable || !crowded(d)) {
			return false
		}
		if promoted, held = promoted+d.Promoted, held+d.Young.Before; worst == nil || d.Promoted > worst.Detail.Promoted {
			worst = p
		}
		return true
	})
	young := e.totals.ByKind[journal.Young].Count
	if c.Count < fewest || float64(c.Count) < often*float64(young) {
		return Finding{}, false
	}
	evidence := e.Say("{1} of {2} young collections promoted {3}, which is {4} of what the young generation held.",
		"{2}次新生代收集中有{1}次共晋升了{3}，占当时新生代数据的{4}。", text.Number(c.Count), text.Number(young), size(promoted), text.Percent(share(promoted, held)))
	if t := worst.Detail.Tenuring; crowded(worst.Detail) {
		evidence = e.Say("{1} Survivors overran their target of {2}, and the tenuring threshold fell to {3} of {4}.",
			"{1}存活对象超出了{2}的目标大小，晋升阈值降到{3}（上限为{4}）。", evidence, size(t.DesiredSurvivorSize), t.Threshold, t.MaxThreshold)
	}
	return Finding{"early-promotion", e.Say("Early promotion", "过早晋升"), evidence,
		e.Say("Objects reach Old without having had time to die. If collections of Old then free much, enlarge the survivor spaces (-XX:SurvivorRatio) or the young generation (-Xmn). "+
			"If they free little, the data really is long-lived.",
			"对象还没来得及死亡就进入了老年代。如果之后老年代的收集能回收很多，应当增大 Survivor 区（-XX:SurvivorRatio）或新生代（-Xmn）；如果回收很少，说明这些数据确实长期存活。"),
		"tenuring", worst.Place}, true
}

func crowded(d *journal.Detail) bool {
	if d.Tenuring == nil {
		return false
	}
	var survivors int64
	for _, bytes := range d.Tenuring.Ages {
		survivors += bytes
	}
	return survivors > d.Tenuring.DesiredSurvivorSize && d.Tenuring.Threshold < d.Tenuring.MaxThreshold
}
