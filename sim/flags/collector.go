package flags

import "slices"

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

// defaultCollector is the JDK's choice for a server, and Serial on any lesser host.
func (p *parser) defaultCollector() *Refusal {
	p.Collector = Serial
	switch {
	case p.Survivors != 2: // a thought experiment, which is Serial's
	case p.isServer() && p.Profile.DefaultCollector == G1 && !p.set.given("UseG1GC"):
		p.Collector, p.set["UseG1GC"] = G1, "true"
	case p.modern() && (p.isServer() || p.set.given("UseSerialGC")):
		return p.abort("Garbage collector not selected (default collector explicitly disabled)")
	case p.isServer() && (p.release > 7 || !p.set.given("UseParallelGC")): // JDK 8 overrules -XX:-UseParallelGC
		p.Collector, p.set["UseParallelGC"] = Parallel, "true"
	}
	return nil
}

// isServer is HotSpot's test for a "server-class machine". It goes by the host's memory, not by MaxRAM.
func (p *parser) isServer() bool {
	const leastMemory = 2*G - 256*M // 2 GB, less what firmware may have taken
	if p.set.on("NeverActAsServerClassMachine") {
		return false
	}
	return p.set.on("AlwaysActAsServerClassMachine") || p.positive("ActiveProcessorCount") >= 2 && p.hostMemory >= leastMemory
}
