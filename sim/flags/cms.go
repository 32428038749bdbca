package flags

import "time"

// CMSOptions configures the Concurrent Mark Sweep collector. It is zero for any other.
type CMSOptions struct {
	Threads int // that mark concurrently

	InitiatingPercent int // CMSInitiatingOccupancyFraction, or what CMSTriggerRatio makes of it
	BootstrapPercent  int // CMSBootstrapOccupancy
	OccupancyOnly     bool
	WaitDuration      time.Duration // 0 means that only a collection wakes the collector's thread
	TimerOnly         bool          // a collection does not wake it

	RemarkEdenSize           int64 // CMSScheduleRemarkEdenSizeThreshold
	RemarkEdenPercent        int   // CMSScheduleRemarkEdenPenetration
	MaxAbortablePrecleanTime time.Duration
	ScavengeBeforeRemark     bool

	CompactAtFullCollection bool
	FullGCsBeforeCompaction int

	ExplicitGCInvokesConcurrent bool
}

// usesParNew reports whether the young generation is ParNew's, as it is under CMS unless that is turned off.
func (p *parser) usesParNew() bool {
	return p.Collector == ParNew || p.Collector == CMS && (p.set.on("UseParNewGC") || !p.set.given("UseParNewGC"))
}

// checkParNewAndCMS has JDK 8 frown on the combinations that 9 removed.
func (p *parser) checkParNewAndCMS() *Refusal {
	if p.release != 8 {
		return nil
	}
	const deprecated = " is deprecated and will likely be removed in a future release"
	switch {
	case p.usesParNew() && p.gcThreads() == 0:
		return p.exit(Output{Stderr: "The ParNew GC can not be combined with -XX:ParallelGCThreads=0\n"})
	case p.Collector == ParNew:
		p.warn("Using the ParNew young collector with the Serial old collector" + deprecated)
	case p.Collector == CMS && !p.usesParNew():
		p.warn("Using the DefNew young collector with the CMS collector" + deprecated)
	}
	if p.set.on("CMSIncrementalMode") {
		p.warn("Using incremental CMS" + deprecated)
	}
	return nil
}

// cmsErgonomics returns the flags that ParNew and CMS set for themselves. CMS promotes sooner than other collectors.
func (p *parser) cmsErgonomics(heap Size) settings {
	s, chosen := p.set, settings{}
	promotesAll := s.given("MaxTenuringThreshold") && s.size("MaxTenuringThreshold") == 0
	if p.usesParNew() && s.on("AlwaysTenure") {
		chosen["MaxTenuringThreshold"], promotesAll = "0", true
	}
	if p.Collector != CMS {
		return chosen
	}
	switch {
	case s.given("SurvivorRatio"):
	case promotesAll:
		chosen["SurvivorRatio"] = "1024"
	case !s.given("MaxTenuringThreshold"):
		chosen["MaxTenuringThreshold"] = "6"
	}
	if !s.given("MaxNewSize") && !s.given("NewRatio") {
		p.sizeYoungForCMS(heap, chosen)
	}
	return chosen
}

// sizeYoungForCMS keeps the young generation to a size that its workers can collect in a short pause.
func (p *parser) sizeYoungForCMS(heap Size, chosen settings) {
	const page, ratio = 4 * K, 2
	s := p.set
	largest := alignDown(heap.Max, heapAlignment)
	forWorkers := min(s.size("CMSYoungGenPerWorker"), MaxHeap) * int64(max(1, p.gcThreads())) * 13 / 10
	young := alignUp(min(largest/(ratio+1), alignDown(forWorkers, 8)), page)
	chosen.setSize("MaxNewSize", young)
	if s.given("NewSize") {
		chosen.setSize("MaxNewSize", max(young, s.size("NewSize")))
		young = s.size("NewSize")
	}
	if largest > young && heap.Min > young {
		chosen.setSize("NewSize", young)
		if !s.given("OldSize") {
			chosen.setSize("OldSize", min(ratio*young, largest-young))
		}
	}
}

func (p *parser) resolveParNewAndCMS() *Refusal {
	s := p.set
	if p.usesParNew() {
		p.YoungWorkers = p.gcThreads()
	}
	if p.Collector != CMS {
		return nil
	}
	p.CMS = CMSOptions{
		Threads:                     max(1, (p.gcThreads()+3)/4),
		InitiatingPercent:           s.count("CMSInitiatingOccupancyFraction"),
		BootstrapPercent:            s.count("CMSBootstrapOccupancy"),
		OccupancyOnly:               s.on("UseCMSInitiatingOccupancyOnly"),
		WaitDuration:                p.milliseconds("CMSWaitDuration"),
		RemarkEdenSize:              s.size("CMSScheduleRemarkEdenSizeThreshold"),
		RemarkEdenPercent:           s.count("CMSScheduleRemarkEdenPenetration"),
		MaxAbortablePrecleanTime:    p.milliseconds("CMSMaxAbortablePrecleanTime"),
		CompactAtFullCollection:     s.on("UseCMSCompactAtFullCollection"),
		FullGCsBeforeCompaction:     s.count("CMSFullGCsBeforeCompaction"),
		ScavengeBeforeRemark:        s.on("CMSScavengeBeforeRemark"),
		ExplicitGCInvokesConcurrent: s.on("ExplicitGCInvokesConcurrent") || s.on("ExplicitGCInvokesConcurrentAndUnloadsClasses"),
	}
	if threads := s.count("ConcGCThreads"); threads > 0 {
		p.CMS.Threads = min(threads, 1<<16)
	}
	if p.CMS.InitiatingPercent < 0 {
		p.CMS.InitiatingPercent = 100 - p.MinHeapFreeRatio + s.count("CMSTriggerRatio")*p.MinHeapFreeRatio/100
	}
	if p.CMS.WaitDuration < 0 {
		p.CMS.WaitDuration, p.CMS.TimerOnly = time.Second, true // CMSCheckInterval
	}
	return nil
}
