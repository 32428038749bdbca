package flags

import (
	"slices"
	"strings"
)

// Collector names a garbage collector.
type Collector string

// The collectors of the real JDKs.
const (
	Serial     Collector = "Serial"
	Parallel   Collector = "Parallel"
	ParNew     Collector = "ParNew"
	CMS        Collector = "CMS"
	G1         Collector = "G1"
	ZGC        Collector = "ZGC"
	Shenandoah Collector = "Shenandoah"
	Epsilon    Collector = "Epsilon"
)

// The collectors that no JVM has, as --collector spells them.
const (
	RefCount          Collector = "refcount"
	MarkSweep         Collector = "mark-sweep"
	Copying           Collector = "copying"
	MarkCompact       Collector = "mark-compact"
	ConcurrentCompact Collector = "concurrent-compact" // a model of the idea behind ZGC and Shenandoah
)

// The collectors that are simulated. The command's help, the menus and the tests follow these two lists.
var (
	hotSpotCollectors  = []Collector{Serial, Parallel, ParNew, CMS, G1}
	textbookCollectors = []Collector{RefCount, MarkSweep, Copying, MarkCompact, ConcurrentCompact}
)

// Collectors lists those that are simulated, HotSpot's first.
func Collectors() []Collector { return slices.Concat(hotSpotCollectors, textbookCollectors) }

// Textbook reports whether this is one of the collectors that no JVM has.
func (c Collector) Textbook() bool { return slices.Contains(textbookCollectors, c) }

// TextbookNames returns what --collector takes, joined by a separator.
func TextbookNames(separator string) string {
	var names []string
	for _, c := range textbookCollectors {
		names = append(names, string(c))
	}
	return strings.Join(names, separator)
}

// Flag returns what asks for the collector on a command line.
func (c Collector) Flag() string {
	if c.Textbook() {
		return "--collector " + string(c)
	}
	return "-XX:+" + c.flagName()
}

func (c Collector) flagName() string {
	return collectorFlags[slices.IndexFunc(collectorFlags, func(f collectorFlag) bool { return f.collector == c })].name
}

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

// SelectsCollector reports whether that is the flag's job. Its default then depends on the JDK and the host.
func (f Flag) SelectsCollector() bool { return selectsCollector(f.Name) }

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

// gcThreads is ParallelGCThreads: one for each processor, and beyond eight, five for every eight.
func (p *parser) gcThreads() int {
	const most = 1 << 16
	if p.set.given("ParallelGCThreads") {
		return int(min(p.set.size("ParallelGCThreads"), most))
	}
	cpus := min(p.positive("ActiveProcessorCount"), most)
	return min(cpus, 8) + max(0, cpus-8)*5/8
}
