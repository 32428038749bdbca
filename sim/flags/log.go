package flags

import (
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
