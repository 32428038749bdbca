package jit_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// agree runs a program with each command line, which starts with the JDK, and compares what counts of its output with the real JDK's.
func agree(t *testing.T, name string, counts func(string) string, commands ...string) map[string]string {
	t.Helper()
	p, recorded, outputs := load(t, name), openRecording(t, name+".recorded.txt"), map[string]string{}
	for _, command := range commands {
		jdk, args, _ := strings.Cut(command, " ")
		args += " -XX:+UseSerialGC"
		outputs[command] = counts(p.run(t, jdk, args))
		assert.Equal(t, recorded.of(t, command, func() string { return counts(p.runReally(t, jdk, args)) }), outputs[command], command)
	}
	return outputs
}

var timeAndID = regexp.MustCompile(`^ *\d+ +\d+ `)

// logOf keeps the log's lines about some methods, without their times and ids, each with the program's last line before it.
func logOf(methods string) func(string) string {
	about := regexp.MustCompile(methods)
	return func(output string) string {
		var kept, last string
		for line := range strings.Lines(output) {
			if strings.HasPrefix(line, "round") {
				last = strings.TrimSpace(line)
			} else if about.MatchString(line) {
				kept += last + ": " + timeAndID.ReplaceAllString(line, "")
			}
		}
		return kept
	}
}

func TestMethodsAreCompiledWhenRealJDKsCompileThem(t *testing.T) {
	const log = " -Xbatch -XX:+PrintCompilation"
	agree(t, "Tiers", logOf(`Tiers::(main|triple)`), "8"+log, "21"+log, "7 -XX:+TieredCompilation"+log, "8 -client -XX:CompileThreshold=50"+log,
		"8 -XX:TieredStopAtLevel=1"+log, "21 -XX:TieredStopAtLevel=3"+log, "21 -XX:-TieredCompilation"+log, "8 -Xint"+log,
		"7 -XX:CompileThreshold=1500"+log, "8 -XX:Tier3InvocationThreshold=1500 -XX:Tier4BackEdgeThreshold=10000"+log)
}

func TestARareBranchAndANewSubclassDeoptimize(t *testing.T) {
	const log = " -Xbatch -XX:+PrintCompilation"
	agree(t, "Subclass", logOf(`::measure`), "8"+log, "21"+log)
}

func TestCompiledCodeFreesTheStaleSlotThatTheInterpreterKeeps(t *testing.T) {
	outputs := agree(t, "Stale", strings.Clone, "7 -Xint", "7 -Xcomp -XX:+TieredCompilation", "8 -Xint", "8 -Xcomp", "8 -Xmixed", "21 -Xint", "21 -Xcomp", "21 -XX:TieredStopAtLevel=1")
	assert.Equal(t, "kept\ninterpreted mode\n", outputs["8 -Xint"])
	assert.Equal(t, "freed\ncompiled mode\n", outputs["8 -Xcomp"])
}

func TestLocalsAreRootsForAsLongAsOnRealJDKs(t *testing.T) {
	agree(t, "Slots", strings.Clone, "8 -Xint", "8 -Xbatch", "8 -Xcomp", "8 -Xbatch -XX:TieredStopAtLevel=1", "21 -Xint", "21 -Xbatch", "21 -Xcomp", "7 -Xbatch")
}

func TestWithoutEscapeAnalysisThereAreMoreCollections(t *testing.T) {
	const heap = " -Xbatch -Xmx20m -Xmn10m -verbose:gc"
	pauses := func(output string) string { return strings.Repeat("GC\n", strings.Count(output, "Allocation Failure")) }
	outputs := agree(t, "Churn", pauses, "8"+heap, "8 -XX:-DoEscapeAnalysis"+heap, "8 -XX:-EliminateAllocations"+heap, "8 -XX:-Inline"+heap,
		"21"+heap, "21 -XX:-DoEscapeAnalysis"+heap, "21 -XX:TieredStopAtLevel=1"+heap)
	assert.Greater(t, len(outputs["8 -XX:-DoEscapeAnalysis"+heap]), len(outputs["8"+heap]))
}

// The interpreter would need eight billion steps.
func TestALoopThatOnlyCountsIsSkipped(t *testing.T) {
	agree(t, "Idle", strings.Clone, "8")
}
