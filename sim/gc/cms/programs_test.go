package cms_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/vm"
)

const (
	mb = 1 << 20
	// onRequest puts everything in old, and has System.gc() run a cycle.
	onRequest = "-Xms14m -Xmx14m -Xmn4m -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0 "
)

// A run is a program of testdata under CMS, with what it has printed and its events so far.
type run struct {
	*machine.Machine
	output strings.Builder
	events []event.Event
}

func launch(t testing.TB, program, commandLine string) *run {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", program+".java"))
	require.NoError(t, err)
	args := flags.Split("-XX:+UseConcMarkSweepGC -XX:+UseCMSInitiatingOccupancyOnly " + commandLine)
	m, err := machine.Launch(machine.Spec{FileName: program + ".java", Source: string(source), Args: args})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	inspect.Verify(m)
	r := &run{Machine: m}
	m.Print = func(_ machine.Stream, text string) { r.output.WriteString(text) }
	m.Landmark = r.note
	return r
}

func (r *run) note(e event.Event) { r.events = append(r.events, e) }

// watch has every event noted, and not only the landmarks.
func (r *run) watch() *run {
	r.Watch, r.Landmark = r.note, nil
	return r
}

func (r *run) finish(t testing.TB) *run {
	t.Helper()
	r.Run(event.Never)
	require.NoError(t, r.Fault())
	require.Zero(t, r.Status(), r.output.String())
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

func TestWhatIsDroppedAfterMarkingSurvivesExactlyOneCycle(t *testing.T) {
	r := launch(t, "Floating", "--verify -Xms40m -Xmx40m -Xmn10m -XX:PretenureSizeThreshold=4m "+
		"-XX:CMSInitiatingOccupancyFraction=45 -XX:CMSWaitDuration=100 -XX:CMSMaxAbortablePrecleanTime=500").finish(t)
	const early, late = 5*mb + 16, 4*mb + 16

	cycles := eventsOf[event.CycleEnded](r)
	require.Len(t, cycles, 2)
	assert.Equal(t, []int{early, late, 1}, []int{cycles[0].Freed, cycles[0].Floating, cycles[0].FloatingObjects})
	assert.Equal(t, []int{late, 0, 0}, []int{cycles[1].Freed, cycles[1].Floating, cycles[1].FloatingObjects})
}

const outrun = "-Xms160m -Xmx160m -Xmn4m -XX:+PrintGCDetails -XX:CMSInitiatingOccupancyFraction="

func TestAnEarlierTriggerCuresConcurrentModeFailure(t *testing.T) {
	late := launch(t, "Outrun", outrun+"95").finish(t)
	assert.Contains(t, late.output.String(), "(concurrent mode failure)")

	early := launch(t, "Outrun", outrun+"20").finish(t)
	assert.NotEmpty(t, eventsOf[event.CycleEnded](early))
	assert.NotRegexp(t, `concurrent mode failure|\[CMS: `, early.output.String())
}

func TestFragmentationFailsAPromotionWithEnoughBytesFree(t *testing.T) {
	r := launch(t, "Fragments", onRequest+"--verify -XX:CMSInitiatingOccupancyFraction=100 -XX:+PrintGCDetails").watch().finish(t)

	failures := eventsOf[event.PromotionFailed](r)
	require.NotEmpty(t, failures)
	assert.Greater(t, failures[0].OldFree, 4*failures[0].Size)
	assert.Less(t, failures[0].OldLargest, failures[0].Size)
	assert.Regexp(t, `\[ParNew \(promotion failed\): .*\]\[CMS: `, r.output.String())
}

func TestOnlyTheBarrierSavesAnObjectThatIsMovedBehindTheMarker(t *testing.T) {
	assert.Equal(t, "finalized\n42 null\n", launch(t, "Shuffle", onRequest).finish(t).output.String())

	r := launch(t, "Shuffle", onRequest+"--barrier none")
	r.Run(event.Never)
	require.ErrorIs(t, r.Fault(), gc.ErrLostObject)
	lost := eventsOf[event.Lost](r)
	require.Len(t, lost, 1)
	assert.Equal(t, 1, lost[0].Length, "it is the parcel")
	assert.NotZero(t, lost[0].Holder.ID)
	assert.Contains(t, inspect.Reachable(r.Machine, 1e6, func() {}), lost[0].ID)
}

func TestWatchingAndCloningChangeNothing(t *testing.T) {
	const end = 600_000
	straight, stepped := launch(t, "Shuffle", onRequest), launch(t, "Shuffle", onRequest).Machine
	straight.Run(end)
	require.NotEmpty(t, eventsOf[event.CycleEnded](straight))

	for stepped.Now() < straight.Now() {
		if stepped.Pause() == nil {
			stepped = stepped.Clone()
		}
		stepped.Watch = func(event.Event) {}
		stepped.Run(min(stepped.Now()+997, straight.Now()))
	}
	assert.Equal(t, straight.Hash(), stepped.Hash())
	stepped.Close()
}

func TestMarkingTakesAProcessorFromTheProgram(t *testing.T) {
	stepTime := func(cpus string) float64 {
		r := launch(t, "Shuffle", onRequest+"-XX:ActiveProcessorCount="+cpus)
		r.Watch = func(e event.Event) {
			if began, ok := e.(event.PhaseBegan); ok && began.Phase == event.ConcurrentMark && len(eventsOf[event.CycleBegan](r)) == 3 {
				r.StopHere()
			}
		}
		r.Run(event.Never)
		steps, start := r.Now(), r.Elapsed()
		r.Run(steps + 5000)
		return float64(r.Elapsed()-start) / float64(r.Now()-steps)
	}
	assert.InDelta(t, 2, stepTime("1")/stepTime("2"), 0.1)
}

func TestWaitingCostsNothingAndADeadlockIsNoticed(t *testing.T) {
	for commandLine, cycles := range map[string]int{"-Dyears=10": 0, "-Dyears=0 -XX:CMSInitiatingOccupancyFraction=50": 3} {
		r := launch(t, "Stuck", "-Xms16m -Xmx16m -Xmn4m "+commandLine)
		r.Run(r.Now() + 100_000)
		require.ErrorIs(t, r.Fault(), vm.ErrHung)
		assert.Len(t, eventsOf[event.CycleEnded](r), cycles)
	}
}

// figures are what differs from run to run. The number of a time's decimals does not.
var figures = regexp.MustCompile(`0x\w+| *\d+%|\d+ ?K|\d+\.\d+`)

func mask(log string) string {
	return figures.ReplaceAllStringFunc(log, func(figure string) string {
		_, decimals, _ := strings.Cut(figure, ".")
		return "#" + strings.Repeat("_", len(decimals)+strings.Count(figure, " K"))
	})
}

// Each log in testdata is a line of flags, and what a real JVM printed with them for Phases.java.
func TestReproducesRealLogs(t *testing.T) {
	files, err := filepath.Glob("testdata/*.log")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		commandLine, want, _ := strings.Cut(string(text), "\n")
		assert.Equal(t, mask(want), mask(launch(t, "Phases", commandLine).finish(t).output.String()), file)
	}
}

func BenchmarkOutrun(b *testing.B) {
	for b.Loop() {
		launch(b, "Outrun", outrun+"20").finish(b)
	}
}
