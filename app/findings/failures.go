package findings

import (
	"strings"

	"heaplab/app/text"
	"heaplab/sim/gclog"
	"heaplab/sim/gclog/journal"
)

// These rules report what the JVM itself says of a pause.

func (e examiner) modeFailure() (Finding, bool) {
	const mostlyLive = 0.8
	c := e.troubled(journal.ModeFailure)
	advice := e.Say("Old ran out of room before the concurrent cycle was over, so one thread collected the whole heap while the program stood still. "+
		"Start cycles earlier (-XX:CMSInitiatingOccupancyFraction, with -XX:+UseCMSInitiatingOccupancyOnly), enlarge Old, or promote less.",
		"并发周期尚未结束，老年代就已放不下对象，只好暂停程序，由单个线程收集整个堆。"+
			"可以让周期更早开始（-XX:CMSInitiatingOccupancyFraction，并加上 -XX:+UseCMSInitiatingOccupancyOnly）、增大老年代，或减少晋升。")
	if c.Count > 0 && share(c.longest.Details().Old.After, c.longest.Details().Old.Capacity) > mostlyLive {
		advice = e.Say("Old ran out of room before the concurrent cycle was over, and even the full collection that followed left it nearly full. "+
			"Starting cycles earlier will not help: enlarge the heap, or keep less alive.",
			"并发周期尚未结束，老年代就已放不下对象，而且随后的 Full GC 之后它仍然几乎是满的。提前开始周期无济于事：应当增大堆，或减少存活的数据。")
	}
	return Finding{"concurrent-mode-failure", e.Say("Concurrent mode failure", "并发模式失败（concurrent mode failure）"),
		e.oldThen(c), advice, "cms-failure", c.longest.Place}, c.Count > 0
}

func (e examiner) promotionFailure() (Finding, bool) {
	c := e.troubled(journal.PromotionFailed)
	return Finding{"promotion-failure", e.Say("Promotion failure", "晋升失败（promotion failed）"), e.oldThen(c),
		e.Say("A young collection found no room in Old for a survivor, and a full collection had to follow. "+
			"If Old was far from full, its free space was in pieces too small to use. Otherwise it is too small for what is promoted.",
			"新生代收集时，老年代放不下某个存活对象，只得接着进行 Full GC。如果老年代远未占满，说明空闲空间过于零碎；否则就是老年代容不下晋升的对象。"),
		"promotion-guarantee", c.longest.Place}, c.Count > 0
}

func (e examiner) toSpaceExhausted() (Finding, bool) {
	c := e.troubled(journal.ToSpaceExhausted)
	return Finding{"to-space-exhausted", e.Say("To-space exhausted", "疏散失败（to-space exhausted）"), e.cost(c),
		e.Say("G1 had no free region to copy survivors into, so they stayed where they were; a full collection often follows. "+
			"Enlarge the heap or -XX:G1ReservePercent, or start marking earlier (-XX:InitiatingHeapOccupancyPercent).",
			"G1 没有空闲的 Region 来容纳存活对象，它们只能留在原地，随后往往就是 Full GC。"+
				"可以增大堆或 -XX:G1ReservePercent，或者更早开始标记（-XX:InitiatingHeapOccupancyPercent）。"),
		"g1-regions", c.longest.Place}, c.Count > 0
}

// outrun is ZGC's stalls and Shenandoah's degenerated cycles.
func (e examiner) outrun() (Finding, bool) {
	c := e.troubled(journal.Degenerated)
	evidence, example := e.Say("Degenerated cycles: {1}", "退化的周期：{1}", e.cost(c)), c.longest.Place
	var stalls journal.Tally
	for _, stall := range e.Stalls {
		if stall.Duration >= stalls.Maximum {
			example = stall.Place
		}
		stalls.Add(stall.Duration)
	}
	if stalls.Count > 0 {
		evidence = e.Say("Stalls of a thread that waited for memory: {1}, the longest {2}. They are not counted as pauses.",
			"线程因等待内存而阻塞{1}次，最长{2}。这些阻塞不计入停顿。", text.Number(stalls.Count), text.Duration(stalls.Maximum))
	}
	return Finding{"collector-outrun", e.Say("The program outran the concurrent collector", "分配速度超过了并发收集器"), evidence,
		e.Say("Free memory ran out before a cycle could end. Give the heap more headroom or the collector more threads (-XX:ConcGCThreads), or allocate less.",
			"周期还没结束，空闲内存就用完了。可以给堆多留余量、增加收集线程（-XX:ConcGCThreads），或者减少分配。"),
		"after-g1", example}, c.Count+stalls.Count > 0
}

func (e examiner) metadataThreshold() (Finding, bool) {
	c := e.pick(func(p *journal.Pause) bool {
		return strings.HasPrefix(p.Cause, "Metadata GC") || p.Cause == "Permanent Generation Full" || p.Cause == "Last ditch collection"
	})
	return Finding{"metadata-threshold", e.Say("Collections for class metadata", "类元数据引起的收集"), e.cost(c),
		e.Say("The room for classes reached its threshold, however empty the heap was. A few at start-up are usual, and a larger -XX:MetaspaceSize (-XX:PermSize up to JDK 7) spares them. "+
			"If they keep coming, look for a class loader that leaks.",
			"存放类的空间达到了阈值，这与堆是否空闲无关。启动时出现几次很常见，调大 -XX:MetaspaceSize（JDK 7 及以前是 -XX:PermSize）即可避免。如果持续出现，请排查类加载器泄漏。"),
		"metaspace", c.longest.Place}, c.Count > 0
}

func (e examiner) explicitCollections() (Finding, bool) {
	c := e.pick(func(p *journal.Pause) bool { return p.Cause == string(gclog.SystemGC) })
	return Finding{"system-gc", e.Say("Calls of System.gc()", "调用了 System.gc()"), e.cost(c),
		e.Say("The program or a library asked for these; RMI and direct buffers do. Remove the call, or make it cheaper under CMS and G1 with -XX:+ExplicitGCInvokesConcurrent.",
			"这些收集是程序或某个库主动要求的，RMI 和直接缓冲区都会这样做。可以去掉调用；使用 CMS 或 G1 时，也可以用 -XX:+ExplicitGCInvokesConcurrent 降低代价。"),
		"gc-logs-and-tools", c.longest.Place}, c.Count > 0
}
