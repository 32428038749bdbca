package player

import (
	"regexp"
	"slices"
	"strings"

	"heaplab/sim/flags"
)

var (
	choosesCollector = regexp.MustCompile(`(^|\s+)(-XX:\+Use(Serial|ParNew|ConcMarkSweep|Parallel|ParallelOld|G1|Z|Shenandoah|Epsilon)GC\b|--collector[=\s]+[a-z][a-z-]*)`)
	command          = regexp.MustCompile(`^\s*(\S*java(\.exe)?|\S*heaplab\s+run)(\s+|$)`)
)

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
	for _, collector := range flags.Collectors() { // a later one overrules: ParNew is also a part of CMS
		if strings.Contains(words, " "+collector.Flag()+" ") {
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
	return strings.TrimSpace(strings.TrimSpace(head) + " " + collector.Flag() + " " + rest)
}
