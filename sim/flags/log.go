package flags

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Log says what the garbage collection log should contain.
type Log struct {
	// The switches of JDK 7 and 8. All are off on 21, which has only Unified.
	GC                     bool // -verbose:gc, PrintGC, or implied by Details
	Details                bool
	TimeStamps             bool
	DateStamps             bool
	TenuringDistribution   bool
	Cause                  bool
	ID                     bool
	HeapAtGC               bool
	ApplicationStoppedTime bool

	// Unified is -Xlog, which prints nothing on 7 and 8.
	Unified Unified
}

func (p *parser) readLogFile(arg string) {
	p.notify(LogFile, arg)
	if p.modern() {
		file := strings.TrimPrefix(arg, "-Xloggc:")
		p.logAtStart(Warning, "gc", "-Xloggc is deprecated. Will use -Xlog:gc:"+file+" instead.")
	} else {
		p.set["PrintGC"], p.set["PrintGCTimeStamps"] = "true", "true"
	}
	p.logToFile = true
}

func (p *parser) resolveLog() *Refusal {
	s := p.set
	if p.modern() {
		p.translateLegacyLogFlags()
	} else {
		p.warnOfLegacyFlags()
		p.Log = Log{
			GC:                     s.on("PrintGC") || s.on("PrintGCDetails"),
			Details:                s.on("PrintGCDetails"),
			TimeStamps:             s.on("PrintGCTimeStamps"),
			DateStamps:             s.on("PrintGCDateStamps"),
			TenuringDistribution:   s.on("PrintTenuringDistribution"),
			Cause:                  s.on("PrintGCCause") && (p.release > 7 || s.given("PrintGCCause")),
			ID:                     s.on("PrintGCID"),
			HeapAtGC:               s.on("PrintHeapAtGC"),
			ApplicationStoppedTime: s.on("PrintGCApplicationStoppedTime"),
		}
	}
	if s.on("PrintCommandLineFlags") {
		p.Warnings.Stdout += p.commandLine()
	}
	return nil
}

// translateLegacyLogFlags turns the three old flags that JDK 21 still takes into -Xlog.
func (p *parser) translateLegacyLogFlags() {
	plain, details := p.set.on("PrintGC"), p.set.on("PrintGCDetails")
	if plain {
		p.logAtStart(Warning, "gc", "-XX:+PrintGC is deprecated. Will use -Xlog:gc instead.")
	}
	if details {
		p.logAtStart(Warning, "gc", "-XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.")
	}
	if plain || details || p.logToFile {
		p.Log.Unified.enableGC(details)
	}
}

// warnOfLegacyFlags prints what JDK 7 and 8 say about flags they accept but frown on.
func (p *parser) warnOfLegacyFlags() {
	s := p.set
	if s.on("UseGCLogFileRotation") && (!p.logToFile || s.size("NumberOfGCLogFiles") == 0) {
		p.Warnings.Stdout += "To enable GC log rotation, use -Xloggc:<filename> -XX:+UseGCLogFileRotation " +
			"-XX:NumberOfGCLogFiles=<num_of_files>\nwhere num_of_file > 0\nGC log rotation is turned off\n"
	}
	if p.release != 8 {
		return
	}
	const deprecated = " is deprecated and will likely be removed in a future release."
	if s.given("DefaultMaxRAMFraction") {
		p.warn("DefaultMaxRAMFraction%s Use MaxRAMFraction instead.", deprecated)
	}
	for _, name := range []string{"UseCMSCompactAtFullCollection", "CMSFullGCsBeforeCompaction", "UseCMSCollectionPassing"} {
		if s.given(name) {
			p.warn("%s%s", name, deprecated)
		}
	}
	if s["UseCompressedClassPointers"] == "true" && !s.on("UseCompressedOops") {
		p.warn("UseCompressedClassPointers requires UseCompressedOops")
	}
}

// commandLine is PrintCommandLineFlags' line: the flags that were given, and
// those that ergonomics set, before any size is rounded.
func (p *parser) commandLine() string {
	heap := p.wantedHeap()
	all := p.cmsErgonomics(heap)
	all["UseCompressedOops"] = "true"
	switch p.Collector {
	case CMS:
		all["UseParNewGC"], all["OldPLABSize"] = "true", "16"
	case G1:
		if workers := p.gcThreads(); p.modern() {
			maps.Copy(all, settings{"GCDrainStackTargetSize": "64", "MarkStackSize": "4194304"})
			all.setSize("ConcGCThreads", int64(markingThreads(workers)))
			all.setSize("G1ConcRefinementThreads", int64(workers))
		}
	case Serial:
		if p.modern() {
			all["UseSerialGC"] = "true"
		}
	}
	if p.release == 8 && p.set.on("UseCompressedOops") {
		all["UseCompressedClassPointers"] = "true"
	}
	if p.modern() {
		maps.Copy(all, settings{"ReservedCodeCacheSize": "251658240", "SegmentedCodeCache": "true", "THPStackMitigation": "false"})
	}
	maps.Copy(all, p.set)
	all.setSize("MinHeapSize", heap.Min)
	all.setSize("InitialHeapSize", heap.Initial)
	all.setSize("MaxHeapSize", heap.Max)

	var line strings.Builder
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch kind := declared(name, p.release).kind; {
		case kind == "":
		case kind == "bool" && all.on(name):
			fmt.Fprintf(&line, "-XX:+%s ", name)
		case kind == "bool":
			fmt.Fprintf(&line, "-XX:-%s ", name)
		case kind == "double":
			fmt.Fprintf(&line, "-XX:%s=%f ", name, number(all[name]))
		default:
			fmt.Fprintf(&line, "-XX:%s=%s ", name, all[name])
		}
	}
	return line.String() + "\n"
}
