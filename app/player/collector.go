package player

import (
	"regexp"
	"slices"
	"strings"

	"heaplab/sim/flags"
)

// Collectors are those that the simulator has.
var Collectors = []flags.Collector{
	flags.Serial, flags.Parallel, flags.ParNew, flags.CMS, flags.G1, flags.RefCount, flags.MarkSweep, flags.Copying, flags.MarkCompact,
	flags.ConcurrentCompact,
}

var (
	collectorFlags = map[flags.Collector]string{
		flags.Serial: "-XX:+UseSerialGC", flags.Parallel: "-XX:+UseParallelGC",
		flags.ParNew: "-XX:+UseParNewGC", flags.CMS: "-XX:+UseConcMarkSweepGC", flags.G1: "-XX:+UseG1GC",
	}
	choosesCollector = regexp.MustCompile(`(^|\s+)(-XX:\+Use(Serial|ParNew|ConcMarkSweep|Parallel|ParallelOld|G1|Z|Shenandoah|Epsilon)GC\b|--collector[=\s]+[a-z][a-z-]*)`)
	command          = regexp.MustCompile(`^\s*(\S*java(\.exe)?|\S*heaplab\s+run)(\s+|$)`)
)

func flagFor(collector flags.Collector) string {
	if collector.Textbook() {
		return "--collector " + string(collector)
	}
	return collectorFlags[collector]
}

// CollectorIn returns the collector that a line of flags asks for, without checking the line, or else the one that a JDK would choose.
func CollectorIn(line string, jdk int) flags.Collector {
	if named := collectorNamed(line); named != "" {
		return named
	}
	options, err := Program{JDK: jdk, Flags: line}.Options()
	if err != nil && line != "" {
		return CollectorIn("", jdk)
	} else if err != nil {
		return flags.Serial
	}
	return options.Collector
}

func collectorNamed(line string) (named flags.Collector) {
	words := " " + strings.Join(strings.Fields(strings.ReplaceAll(line, "=", " ")), " ") + " "
	for _, collector := range Collectors { // a later one overrules: ParNew is also a part of CMS
		if strings.Contains(words, " "+flagFor(collector)+" ") {
			named = collector
		}
	}
	return named
}

// Rival returns flags to compare a line with: another collector, on a heap of the same size.
func Rival(line string) string {
	rival := flags.MarkSweep
	if collectorNamed(line) == rival {
		rival = flags.RefCount
	}
	kept := slices.DeleteFunc(flags.Split(line), func(word string) bool { return !strings.HasPrefix(word, "-Xmx") })
	return WithCollector(strings.Join(kept, " "), rival)
}

// WithCollector returns a line of flags that asks for a collector, and is otherwise as it was.
func WithCollector(line string, collector flags.Collector) string {
	head := command.FindString(line)
	rest := strings.TrimSpace(choosesCollector.ReplaceAllString(line[len(head):], ""))
	return strings.TrimSpace(strings.TrimSpace(head) + " " + flagFor(collector) + " " + rest)
}
