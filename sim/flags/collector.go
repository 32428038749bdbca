package flags

import (
	"slices"
	"strconv"
)

// collectorFlag selects a collector. Flags of one family may be combined, and
// the first listed wins.
type collectorFlag struct {
	name              string
	collector, family Collector
}

var collectorFlags = []collectorFlag{
	{"UseSerialGC", Serial, Serial},
	{"UseParallelGC", Parallel, Parallel},
	{"UseParallelOldGC", Parallel, Parallel},
	{"UseConcMarkSweepGC", CMS, CMS},
	{"UseParNewGC", ParNew, CMS},
	{"UseG1GC", G1, G1},
	{"UseZGC", ZGC, ZGC},
	{"UseShenandoahGC", Shenandoah, Shenandoah},
	{"UseEpsilonGC", Epsilon, Epsilon},
}

func selectsCollector(name string) bool {
	return slices.ContainsFunc(collectorFlags, func(f collectorFlag) bool { return f.name == name })
}

func (p *parser) chooseCollector() *Refusal {
	var chosen collectorFlag
	for _, f := range collectorFlags {
		switch {
		case !p.set.on(f.name) || f.family == chosen.family:
		case chosen.name == "":
			chosen = f
		case p.modern():
			return p.abort("Multiple garbage collectors selected")
		default:
			return p.reject("Conflicting collector combinations in option list; " +
				"please refer to the release notes for the combinations allowed\n")
		}
	}
	p.Collector = chosen.collector
	if p.set.on("CMSIncrementalMode") && p.Collector != CMS {
		return p.reject("error:  invalid argument combination.\nThe CMS collector (-XX:+UseConcMarkSweepGC) " +
			"must be selected in order\nto use CMSIncrementalMode.\n")
	}
	if p.Collector == "" {
		return p.defaultCollector()
	}
	return nil
}

func (p *parser) defaultCollector() *Refusal {
	p.Collector = Serial
	if p.modern() && p.positive("ActiveProcessorCount") == 1 {
		return nil // the real choice too
	}
	if p.modern() && p.set.given("UseG1GC") {
		return p.abort("Garbage collector not selected (default collector explicitly disabled)")
	}
	if !p.set.given("UseParallelGC") || p.modern() { // turning Parallel off leaves Serial
		p.notify(DefaultCollector, strconv.Itoa(p.release), string(p.Profile.DefaultCollector))
	}
	return nil
}
