package parallel_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
)

// A run is a finished program of testdata. docs/fidelity.md has what a real JDK 8 does with each.
type run struct {
	*machine.Machine
	output strings.Builder
	events []event.Event
}

func finished(t *testing.T, program, commandLine string) *run {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", program+".java"))
	require.NoError(t, err)
	args := flags.Split("-XX:+UseParallelGC -XX:ParallelGCThreads=1 " + commandLine)
	m, err := machine.Launch(machine.Spec{FileName: program + ".java", Source: string(source), Args: args})
	require.NoError(t, err)
	r := &run{Machine: m}
	m.Print = func(_ machine.Stream, text string) { r.output.WriteString(text) }
	m.Landmark = func(e event.Event) { r.events = append(r.events, e) }
	m.Run(event.Never)
	require.NoError(t, m.Fault())
	return r
}

func eventsOf[E event.Event](r *run) (found []E) {
	for _, e := range r.events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func (r *run) goals() map[event.Goal]int {
	counts := map[event.Goal]int{}
	for _, e := range eventsOf[event.GoalsWeighed](r) {
		counts[e.Goal]++
	}
	return counts
}

func TestEdensSizeFollowsTheGoals(t *testing.T) {
	steady := func(goal string) (*run, int64) {
		r := finished(t, "Steady", "-Xms256m -Xmx768m "+goal)
		return r, r.Collector.Summary().Eden.Capacity
	}
	fixed, first := steady("-XX:-UseAdaptiveSizePolicy")
	eager, grown := steady("-XX:GCTimeRatio=99")
	easy, thrifty := steady("-XX:GCTimeRatio=1")
	brief, shrunk := steady("-XX:MaxGCPauseMillis=1")

	assert.EqualValues(t, 64*flags.M, first)
	assert.Empty(t, fixed.goals())
	assert.Greater(t, grown, 3*first)
	assert.Less(t, eager.Counters.Young.Count, fixed.Counters.Young.Count/2)
	assert.Less(t, thrifty, first)
	assert.Zero(t, easy.goals()[event.ThroughputGoal])
	assert.Less(t, shrunk, first, "the pause goal comes before the throughput goal")
	assert.Positive(t, brief.goals()[event.PauseGoal])
}

func TestSurvivorsAndThresholdAdaptFromTheFifthCollection(t *testing.T) {
	plans := eventsOf[event.SurvivorsPlanned](finished(t, "Steady", "-Xms256m -Xmx768m"))
	assert.Equal(t, event.Unsettled, plans[3].Why)
	assert.Equal(t, []int{7, 7, 6}, []int{plans[0].Threshold, plans[3].Threshold, plans[4].Threshold})
	assert.Greater(t, plans[4].Size, plans[3].Size)
	assert.GreaterOrEqual(t, plans[4].Size, plans[4].Expected)
}

func TestFiveFutileCollectionsBreakTheOverheadLimit(t *testing.T) {
	r := finished(t, "Creep", "-Xmx4m")
	assert.Contains(t, r.output.String(), "java.lang.OutOfMemoryError: GC overhead limit exceeded\n\tat Creep.main")
	assert.Equal(t, 5, eventsOf[event.OverheadChecked](r)[4].Count)

	for _, off := range []string{"-XX:-UseGCOverheadLimit", "-XX:-UseAdaptiveSizePolicy", "-XX:GCHeapFreeLimit=0"} {
		r = finished(t, "Creep", "-Xmx2m "+off)
		assert.Contains(t, r.output.String(), "OutOfMemoryError", off)
		assert.NotContains(t, r.output.String(), "overhead", off)
	}
}

func TestWorkersShortenPausesOnlyIfTheyHaveProcessors(t *testing.T) {
	pauses := func(line string) float64 {
		counters := finished(t, "Creep", "-Xmx2m -XX:-UseAdaptiveSizePolicy "+line).Counters
		return (counters.Young.Time + counters.Old.Time).Seconds()
	}
	one := pauses("")
	assert.Less(t, pauses("-XX:ParallelGCThreads=4"), one/2)
	assert.Greater(t, pauses("-XX:ParallelGCThreads=4 -XX:ActiveProcessorCount=1"), one)
}
