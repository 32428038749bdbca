package study

import (
	"fmt"
	"slices"
	"strings"

	"heaplab/app/player"
	"heaplab/sim/flags"
)

// Commands returns how to run a program on a real JDK, with the simulated host's
// processors and memory and with a GC log. It is empty if no real JVM can do what the flags ask.
func Commands(program player.Program, options *flags.Options, mainClass string) string {
	if options.Collector.Textbook() || options.Survivors != 2 || options.NoBarrier || options.Stress {
		return ""
	}
	args := slices.Clone(options.Arguments)
	lacks := func(prefixes ...string) bool {
		return !slices.ContainsFunc(args, func(arg string) bool {
			return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(arg, prefix) })
		})
	}
	release := options.Profile.Release
	if release > 7 && lacks("-XX:ActiveProcessorCount") {
		args = append(args, fmt.Sprint("-XX:ActiveProcessorCount=", options.CPUs))
	}
	if (lacks("-Xms") || lacks("-Xmx")) && lacks("-XX:MaxRAM=") {
		args = append(args, fmt.Sprint("-XX:MaxRAM=", options.Memory/flags.M, "m"))
	}
	if lacks("-verbose:gc", "-XX:+PrintGC", "-Xlog") {
		args = append(args, map[bool]string{false: "-XX:+PrintGCDetails", true: "-Xlog:gc"}[release > 8])
	}
	return "javac -encoding UTF-8 -d . " + program.FileName() + "\njava " + flags.Join(append(args, mainClass))
}
