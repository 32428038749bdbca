package jit_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// hasty has C2 compile whatever has run 300 times.
const hasty = "-Xbatch -XX:-TieredCompilation -XX:CompileThreshold=300 -Xmx8m -Xmn1m "

func launch(t *testing.T, p program, args string) *machine.Machine {
	t.Helper()
	m, err := machine.Launch(p.spec(args))
	require.NoError(t, err)
	t.Cleanup(m.Close)
	m.Print = func(machine.Stream, string) {}
	return m
}

func TestCompilingNeverChangesAResult(t *testing.T) {
	p := load(t, "Surprises")
	want := p.run(t, "8", "-Xint")
	for _, args := range []string{hasty, hasty + "-XX:+UseSerialGC -XX:-UseTLAB", hasty + "-XX:+UseConcMarkSweepGC -XX:CMSInitiatingOccupancyFraction=0", hasty + "-XX:+UseG1GC -XX:InitiatingHeapOccupancyPercent=0", "-Xcomp", ""} {
		assert.Equal(t, want, p.run(t, "8", args), args)
	}
}

func TestEachSurpriseRebuildsTheObjectsInUse(t *testing.T) {
	m, rebuilt := launch(t, load(t, "Surprises"), hasty), map[event.Surprise]int{}
	m.Watch = func(e event.Event) {
		if e, ok := e.(event.Deoptimized); ok {
			rebuilt[e.Because] = max(rebuilt[e.Because], e.Rebuilt)
		}
	}
	m.Run(event.Never)
	require.NoError(t, m.Fault())
	for _, because := range []event.Surprise{event.UntakenBranch, event.NewReceiver, event.NewSubclass} {
		assert.Positive(t, rebuilt[because], because)
	}
	assert.Contains(t, rebuilt, event.TooManyScalars)
}

func TestAMomentIsTheSameHoweverItIsReached(t *testing.T) {
	p := load(t, "Surprises")
	for _, args := range []string{hasty, "-Xmx8m -XX:+UseConcMarkSweepGC -XX:Tier4InvocationThreshold=100 -XX:CMSInitiatingOccupancyFraction=0"} {
		straight, stepped, cloned := launch(t, p, args), launch(t, p, args), launch(t, p, args)
		stepped.Watch = func(event.Event) { stepped.StopHere() }
		for !straight.Done() {
			straight.Run(straight.Now() + 40_009)
			for stepped.Now() < straight.Now() {
				stepped.RunToStop(straight.Now())
			}
			if cloned.Pause() == nil {
				ahead := cloned
				cloned = cloned.Clone()
				cloned.Print = ahead.Print
				ahead.Run(ahead.Now() + 100_000) // which links and compiles what the clone has yet to meet
				ahead.Close()
			}
			cloned.Run(straight.Now())
			require.Equal(t, straight.Hash(), stepped.Hash(), "stepped to %d", straight.Now())
			require.Equal(t, straight.Hash(), cloned.Hash(), "cloned on the way to %d", straight.Now())
		}
	}
}

func TestVirtualTimeRunsFasterInEachTier(t *testing.T) {
	var times []time.Duration
	for _, args := range []string{"", "-XX:TieredStopAtLevel=1", "-XX:TieredStopAtLevel=3", "-Xint"} {
		m := launch(t, load(t, "Churn"), args)
		m.Run(event.Never)
		times = append(times, m.Elapsed())
	}
	assert.IsIncreasing(t, times)
}

func TestAnActCannotReachARemovedObject(t *testing.T) {
	m := launch(t, load(t, "Churn"), hasty)
	m.Run(m.Now() + 100_000)
	for m.RunToStop(event.Never); m.VM.Line() != 6; {
		m.RunToStop(event.Never)
	}
	_, err := act.Prepare(m.VM, "Object kept = user;")
	assert.Equal(t, &act.Refusal{Reason: act.CompiledAway, Name: "user"}, err)
}
