package gc_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

const useCMS = "-XX:-UseSerialGC -XX:+UseConcMarkSweepGC "

func (l *lab) concurrent() gc.Concurrent { return l.Collector.(gc.Concurrent) }

func (l *lab) phase() event.Phase {
	if concurrent, ok := l.Collector.(gc.Concurrent); ok {
		return concurrent.Cycle().Phase
	}
	return 0
}

// turn lets time pass until the collector has something to do, and lets it do that. It reports false if it never will.
func (l *lab) turn() bool {
	due := l.concurrent().Due()
	if due == math.MaxInt64 {
		return false
	}
	l.clock.Elapsed = max(l.clock.Elapsed, due)
	if request, wantsPause := l.concurrent().Turn(); wantsPause {
		l.Collect(request)
	}
	return true
}

func (l *lab) colour(object heap.Ref) gc.Colour {
	if marking, ok := l.Collector.(gc.Tricolour); ok {
		return marking.Colour(object)
	}
	return gc.NoColour
}

func (l *lab) beginCycle() {
	if l.hasRegions() {
		l.Collect(gc.Request{Cause: event.MetadataCycle})
	} else {
		l.Collect(gc.Request{Cause: event.InitialMarkDue})
	}
}

func (l *lab) runUntil(phase event.Phase) {
	for l.phase() != phase {
		l.must(l.turn(), "the cycle has stalled")
	}
}

// runCycle finishes the cycle that is under way, or else runs a whole one.
func (l *lab) runCycle() {
	l.beginCycle()
	l.runUntil(0)
}

// The last two variables are kept for moving a reference.
const spare, alwaysNull = 14, 15

// randomMutation returns a few actions. Some make the graph deeper, so that marking takes a while. Some are what
// defeats a marker: a reference is moved from one object to another, and no variable is left holding it.
func randomMutation(random *rand.Rand) []action {
	const newNode, store, load, drop = 30, 45, 80, 98
	act := randomAction(random)
	act.a, act.b = act.a%spare, act.b%spare
	switch roll := random.IntN(10); {
	case roll < 3:
		return []action{
			{newNode, spare, 0, 0}, {store, spare, act.a, 0}, {store, spare, act.b, 1},
			{newNode, act.a, 0, 0}, {store, act.a, spare, 0}, {drop, spare, 0, 0},
		}
	case roll < 6 || act.kind < 4 && roll < 9:
		return []action{
			{load, act.a, spare, 0}, {store, act.b, spare, 1}, {store, act.a, alwaysNull, 0}, {drop, spare, 0, 0},
		}
	}
	return []action{act}
}

var concurrentHeaps = []string{
	"-Xms2m -Xmx2m -Xmn256k -XX:MaxTenuringThreshold=0 -XX:-UseTLAB",
	"-Xms2m -Xmx2m -Xmn1664k -XX:MaxTenuringThreshold=1 -XX:CMSScheduleRemarkEdenSizeThreshold=0 -XX:+CMSScavengeBeforeRemark",
	"-Xms2m -Xmx4m -XX:NewSize=256k -XX:PretenureSizeThreshold=32 -XX:-UseTLAB -XX:-UseCompressedOops -XX:-UseParNewGC",
	"--jdk 7 -Xms1200k -Xmx1200k -Xmn512k -XX:MaxTenuringThreshold=2 -XX:+ExplicitGCInvokesConcurrent --survivors 1",
	"-Xms2m -Xmx2m -Xmn1024k -XX:PretenureSizeThreshold=1k -XX:-UseCMSCompactAtFullCollection",
}

// mutate runs a random program while cycles follow one another, and returns the fault that ended it, if any.
func mutate(t *testing.T, commandLine string, seed uint64, seen map[string]bool) (fault error) {
	defer func() {
		reason := recover()
		if fault, _ = reason.(error); reason != nil && !errors.Is(fault, gc.ErrLostObject) {
			panic(reason)
		}
	}()
	const mutations = 1500
	random, watched := rand.New(rand.NewPCG(seed, 0)), newLab(t, commandLine)
	m := &model{vars: make([]event.ID, len(watched.vars)), objects: map[event.ID]*modelObject{}}
	watched.watch(func(e event.Event) {
		seen[fmt.Sprintf("%T", e)] = true
		if lost, ok := e.(event.Lost); ok {
			require.Contains(t, watched.compare(m), lost.ID, "what is called lost must be reachable")
		}
	}, nil)

	labs := []*lab{watched}
	for i := range mutations {
		if i%500 == 250 {
			labs = append(labs, watched.clone())
		}
		actions, turns, pauses := randomMutation(random), random.IntN(8), len(watched.log)
		for _, l := range labs {
			l.interleave(actions, turns, map[*lab]*model{watched: m}[l])
		}
		if len(watched.log) > pauses && !watched.options.NoBarrier {
			watched.checkAtRest(m)
		}
		watched.compare(m)
	}
	for _, l := range labs {
		assert.Equal(t, watched.state(), l.state(), "a clone or an unwatched run went another way")
	}
	watched.checkNoGarbageStays(m)
	return nil
}

func (l *lab) interleave(actions []action, turns int, m *model) {
	for _, act := range actions {
		l.do(act, m)
	}
	if !l.hasRegions() { // where that would call off the mixed collections
		l.beginCycle()
	} else if turns == 0 && l.phase() == 0 {
		l.scavenge()
	}
	for range turns {
		l.turn()
	}
}

// checkNoGarbageStays first has the young generation emptied, which takes one collection at a threshold of 0.
// Until then a dead young object and a dead old one can keep each other, as each is a root to the other's collector.
func (l *lab) checkNoGarbageStays(m *model) {
	for range l.options.MaxTenuringThreshold + 1 {
		l.scavenge()
	}
	l.runCycle()
	l.runCycle()
	live := l.compare(m)
	for object := range l.walk() {
		l.must(live[l.heap.Tag(object).ID] == object || l.heap.IsFiller(object), "garbage has outlasted two cycles")
	}
}

func TestMutationDuringCyclesLosesNothingAndLeavesNoGarbage(t *testing.T) {
	seen := map[string]bool{}
	for _, commandLine := range concurrentHeaps {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(commandLine, seed), func(t *testing.T) { require.NoError(t, mutate(t, useCMS+commandLine, seed, seen)) })
		}
	}
	for _, kind := range []event.Event{
		event.Scanned{}, event.CardDirtied{}, event.Rescanned{}, event.Swept{}, event.Spared{}, event.CycleEnded{},
		event.CycleAbandoned{}, event.Promoted{}, event.PromotionFailed{}, event.Slid{},
	} {
		assert.Contains(t, seen, fmt.Sprintf("%T", kind), "the programs are too tame")
	}
}

func TestWithoutTheBarrierTheSameMutationLosesAnObject(t *testing.T) {
	seen, lost := map[string]bool{}, 0
	for _, commandLine := range concurrentHeaps {
		for seed := range uint64(3) {
			if mutate(t, useCMS+commandLine+" --barrier none", seed, seen) != nil {
				lost++
			}
		}
	}
	assert.Positive(t, lost)
	assert.Contains(t, seen, "event.Lost")
}

func TestEachTriggerBeginsACycle(t *testing.T) {
	const heapOf10 = useCMS + textbook + "-XX:PretenureSizeThreshold=2m "
	for trigger, setup := range map[event.Trigger]struct {
		flags string
		run   func(*lab)
	}{
		event.Demanded:  {"-XX:+ExplicitGCInvokesConcurrent", (*lab).systemGC},
		event.Bootstrap: {"", func(l *lab) { l.data(0, 5*mb) }},
		event.Occupancy: {"-XX:+UseCMSInitiatingOccupancyOnly", func(l *lab) {
			l.data(0, 10*mb*92/100&^7)
			require.False(t, l.turn(), "92% is not above 92%")
			l.data(1, 16)
			l.data(2, 700*kb)
			l.scavenge()
			l.scavenge()
		}},
		event.Expanded: {"-Xms14m -Xmx60m -XX:CMSBootstrapOccupancy=100 -XX:CMSInitiatingOccupancyFraction=100", func(l *lab) { l.data(0, 6*mb) }},
		event.GuaranteeAtRisk: {"-XX:+UseCMSInitiatingOccupancyOnly -XX:MaxTenuringThreshold=0", func(l *lab) {
			promote(l, 0, 4)
			promote(l, 4, 3)
			require.False(t, l.turn(), "an empty Eden needs no guarantee")
			for i := range 4 {
				l.data(8+i, mb)
			}
		}},
		event.Predicted: {"-XX:MaxTenuringThreshold=0", func(l *lab) {
			promote(l, 0, 2)
			l.runCycle()
			require.False(t, l.turn(), "there is room for several more collections")
			promote(l, 2, 2)
			promote(l, 4, 2)
		}},
	} {
		l := newLab(t, heapOf10+setup.flags)
		require.False(t, l.turn(), "an empty heap gives the collector nothing to wake up for")
		setup.run(l)
		require.True(t, l.turn(), "trigger %d", trigger)
		assert.Equal(t, trigger, last[event.CycleBegan](l).Trigger)
	}
}

// promote moves some megabytes to old with one young collection, if the threshold is 0.
func promote(l *lab, firstVariable, megabytes int) {
	for i := range megabytes {
		l.data(firstVariable+i, mb)
		l.clock.Elapsed += 200 * time.Microsecond // what a program would take over it
	}
	l.scavenge()
}

func TestTheTimerNoticesWhatNoCollectionHas(t *testing.T) {
	l := newLab(t, useCMS+textbook+"-XX:CMSWaitDuration=300")
	l.clock.Elapsed = 1000e6
	l.data(0, 9*mb)
	assert.EqualValues(t, 1200e6, l.concurrent().Due())
}

func TestRemarkWaitsForEdenToBeHalfFull(t *testing.T) {
	l := newLab(t, useCMS+textbook)
	l.data(0, 3*mb)
	l.beginCycle()
	l.runUntil(event.AbortablePreclean)
	l.drop(0)
	l.scavenge()
	for range 5 {
		l.turn()
	}
	assert.Equal(t, event.AbortablePreclean, l.phase())
	assert.Zero(t, l.concurrent().Threads(), "a thread that naps takes no processor")

	filled := l.clock.Elapsed
	l.data(0, 5*mb)
	l.runUntil(event.ConcurrentSweep)
	assert.Less(t, l.clock.Elapsed-filled, 10*gc.RootsCost)
}

func TestADeadYoungObjectKeepsAnOldOne(t *testing.T) {
	l := newLab(t, useCMS+textbook+"-XX:PretenureSizeThreshold=1m")
	l.data(0, mb)
	l.links(1, 1)
	l.store(l.vars[1], 0, l.vars[0])
	l.drop(0, 1)
	l.runCycle()
	assert.Equal(t, mb, last[event.CycleEnded](l).Floating)
	l.scavenge()
	l.runCycle()
	assert.Equal(t, mb, last[event.CycleEnded](l).Freed)
}

func TestWorkersShortenAYoungPauseOnlyIfTheyHaveProcessors(t *testing.T) {
	pause := func(commandLine string) float64 {
		l := newLab(t, textbook+commandLine)
		l.links(0, 2000)
		for i := range 2000 {
			l.data(1, 2*kb)
			l.store(l.vars[0], i, l.vars[1])
		}
		l.vars[1] = heap.Null
		l.scavenge()
		return l.log[0].Duration.Seconds()
	}
	const parNew = "-XX:-UseSerialGC -XX:+UseParNewGC "
	assert.Less(t, pause(parNew), pause("")/2)
	assert.Greater(t, pause(parNew+"-XX:ActiveProcessorCount=1"), pause(""))
	assert.Greater(t, pause(parNew+"-XX:ActiveProcessorCount=1 -XX:ParallelGCThreads=4"), pause(parNew+"-XX:ActiveProcessorCount=1"))
}
