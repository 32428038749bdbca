package tools_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/tools"
)

const lastLine = 21 // main's long sleep, by the end of which two threads have deadlocked

// shop runs Shop.java to the start of a line.
func shop(t *testing.T, args string, line int) *machine.Machine {
	t.Helper()
	source, err := os.ReadFile("testdata/Shop.java")
	require.NoError(t, err)
	m, err := machine.Launch(machine.Spec{FileName: "Shop.java", Source: string(source), Args: strings.Fields(args)})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	for !m.AtStatement() || m.VM.Line() != line {
		require.False(t, m.Done())
		m.RunToStop(event.Never)
	}
	return m
}

// asleep goes on until nothing but main's sleep is left.
func asleep(m *machine.Machine) *machine.Machine {
	for strings.Count(ask(m, "jstack"), "State: BLOCKED") < 2 {
		m.Run(m.Now() + 1)
	}
	return m
}

func ask(m *machine.Machine, command string) string {
	return tools.Run(command+" 4242", m, func() {}).Output
}

// Each recording is a line of flags, and what a real JDK's tools said of Shop.java during main's sleep.
func TestTheToolsAgreeWithTheRealOnes(t *testing.T) {
	files, _ := filepath.Glob("testdata/jdk*.txt")
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			recording, err := os.ReadFile(file)
			require.NoError(t, err)
			parts := strings.Split(string(recording), "\n$ ")
			release, _, _ := strings.Cut(strings.TrimPrefix(filepath.Base(file), "jdk"), "-")
			m := asleep(shop(t, "--jdk "+release+" "+parts[0], lastLine))
			for _, part := range parts[1:] {
				command, recorded, _ := strings.Cut(part, "\n")
				compare(t, command, recorded, ask(m, command))
			}
		})
	}
}

var (
	figure   = regexp.MustCompile(` *[0-9][0-9.E-]* *`)
	varying  = regexp.MustCompile(`(?m)^ +(used|free|[0-9.E-]+% used|OldSize).*|^\d+ interned.*|(?s)(PS )?Perm Generation.*`)
	ownLines = regexp.MustCompile(`(?m)^.*(at Shop|State: BLOCKED|java.lang.Object\)|held by|deadlock).*$`)
	address  = regexp.MustCompile(`( 0x[0-9a-f]+ )?(\(object |<)0x[0-9a-f]{16}`)
	orders   = regexp.MustCompile(`: +\d+ +\d+  Shop\$Order\n`)
)

// compare leaves out what differs from one real run to the next: times, addresses and the JVM's own objects.
func compare(t *testing.T, command, recorded, simulated string) {
	t.Helper()
	want, got := strings.Split(strings.TrimRight(recorded, "\n"), "\n"), strings.Split(strings.TrimRight(simulated, "\n"), "\n")
	switch {
	case strings.HasPrefix(command, "jstat"):
		assert.Equal(t, want[0], got[0], command)
		assert.Equal(t, figure.ReplaceAllString(want[1], "#"), figure.ReplaceAllString(got[1], "#"), command)
		assert.Len(t, got[1], len(want[1]), command)
		for i, title := range strings.Fields(want[0]) {
			if slices.Contains([]string{"S0C", "S1C", "EC", "OC", "YGC", "FGC"}, title) {
				assert.Equal(t, strings.Fields(want[1])[i], strings.Fields(got[1])[i], "%s: %s", command, title)
			} else if title == "OU" {
				assert.InEpsilon(t, number(t, strings.Fields(want[1])[i]), number(t, strings.Fields(got[1])[i]), 0.03, command)
			}
		}
	case command == "jmap -histo":
		assert.Equal(t, want[:2], got[:2])
		assert.Equal(t, orders.FindString(recorded), orders.FindString(simulated))
	case command == "jstack":
		lines := func(dump string) []string { return ownLines.FindAllString(address.ReplaceAllString(dump, " "), -1) }
		assert.ElementsMatch(t, squeezed(lines(recorded)), squeezed(lines(simulated)))
	case command == "jinfo -flags":
		assert.Subset(t, strings.Fields(recorded), strings.Fields(simulated))
	default:
		assert.Equal(t, strings.TrimSpace(varying.ReplaceAllString(recorded, "")), strings.TrimSpace(varying.ReplaceAllString(simulated, "")), command)
	}
}

func squeezed(lines []string) []string {
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return lines
}

func number(t *testing.T, text string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(text, 64)
	require.NoError(t, err)
	return n
}

func TestJstatSamplesAheadInVirtualTime(t *testing.T) {
	result := tools.Run("jstat -gcutil 4242 1s 3", shop(t, "-XX:+UseSerialGC -Xmx20m -Xms20m -Xmn10m", 13), func() {})
	rows := strings.Split(strings.TrimSpace(result.Output), "\n")
	require.Len(t, rows, 4)
	const youngCollections = 6
	assert.Equal(t, "0", strings.Fields(rows[1])[youngCollections])
	assert.Equal(t, "2", strings.Fields(rows[2])[youngCollections])
}

func TestOnlyTheLiveHistogramLeavesOutGarbage(t *testing.T) {
	m := shop(t, "-XX:+UseSerialGC -Xms200m -Xmx200m", 17)
	assert.Contains(t, ask(m, "jmap -histo"), "20000         320000  Shop$Order")
	assert.Contains(t, ask(m, "jmap -histo:live"), " 2000          32000  Shop$Order")
}

func TestWhatCannotBeAnsweredSaysWhy(t *testing.T) {
	m := shop(t, "--collector mark-sweep", 13)
	for line, remark := range map[string]tools.Remark{
		"": tools.UnknownTool, "ls": tools.UnknownTool, "jstack": tools.UnknownTool, "jstat -class 4242": tools.UnknownTool,
		"jstat -gc 4242 soon": tools.UnknownTool, "jmap -dump:live 4242": tools.UnknownTool,
		"jstat -gc 4242": tools.NoHotSpot, "jinfo -flag UseSSE 4242": tools.UnknownDefault,
	} {
		assert.Equal(t, tools.Result{Remark: remark}, tools.Run(line, m, func() {}), line)
	}
	assert.Equal(t, "7 not found\n", tools.Run("jstat -gc 7", m, func() {}).Output)
	assert.Equal(t, "4242 Shop\n", tools.Run("jps", m, func() {}).Output)
}
