package gc_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

const (
	useG1 = "-XX:-UseSerialGC -XX:+UseG1GC -XX:+UnlockExperimentalVMOptions --startup-live 0 "
	// smallRegion is less than any JVM allows, so that a few hundred actions fill many. A lab has it unless its flags give a size.
	smallRegion = 32 * kb
)

func (l *lab) hasRegions() bool { return l.options.Collector == flags.G1 }

var regionHeaps = []string{
	"-Xms2m -Xmx2m -XX:InitiatingHeapOccupancyPercent=0 -XX:MaxTenuringThreshold=0 -XX:G1HeapWastePercent=0 -XX:-UseTLAB",
	"--jdk 21 -Xms2m -Xmx4m -XX:InitiatingHeapOccupancyPercent=0 -XX:MaxTenuringThreshold=1 -XX:-UseCompressedOops -XX:MaxGCPauseMillis=1",
	"--jdk 21 -Xms2m -Xmx2m -XX:InitiatingHeapOccupancyPercent=1 -XX:G1NewSizePercent=100 -XX:G1MaxNewSizePercent=100 -XX:G1ReservePercent=0",
	"--jdk 7 -Xms2m -Xmx2m -XX:InitiatingHeapOccupancyPercent=0 -XX:MaxTenuringThreshold=2 -XX:G1HeapWastePercent=0 -XX:+ExplicitGCInvokesConcurrent",
}

func assertSeen(t *testing.T, seen map[string]bool, kinds ...event.Event) {
	for _, kind := range kinds {
		assert.Contains(t, seen, fmt.Sprintf("%T", kind), "the programs are too tame")
	}
}

func TestRandomProgramsLoseNothingUnderG1(t *testing.T) {
	seen := map[string]bool{}
	for i, commandLine := range regionHeaps {
		t.Run(commandLine, func(t *testing.T) {
			runRandomProgram(t, useG1+commandLine, rand.New(rand.NewPCG(3, uint64(i))), seen)
		})
	}
	assertSeen(t, seen, event.Copied{}, event.Promoted{}, event.CardScanned{}, event.Slid{}, event.HumongousFreed{}, event.SpaceResized{})
}

func TestMutationDuringSnapshotMarkingLosesNothingAndLeavesNoGarbage(t *testing.T) {
	seen := map[string]bool{}
	for _, commandLine := range regionHeaps {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(commandLine, seed), func(t *testing.T) { require.NoError(t, mutate(t, useG1+commandLine, seed, seen)) })
		}
	}
	assertSeen(t, seen, event.Scanned{}, event.Logged{}, event.Scrubbed{}, event.Evacuated{}, event.CycleEnded{}, event.CycleAbandoned{})
}

func TestWithoutTheSnapshotBarrierTheSameMutationLosesAnObject(t *testing.T) {
	seen := map[string]bool{}
	for _, commandLine := range regionHeaps {
		for seed := range uint64(2) {
			_ = mutate(t, useG1+commandLine+" --barrier none", seed, seen) // a lost object ends it
		}
	}
	assertSeen(t, seen, event.Lost{})
}

// Each object keeps the one before it, so the heap fills up with objects that evacuation finds no room for.
func TestAnEvacuationFailureLosesNothing(t *testing.T) {
	for _, commandLine := range regionHeaps {
		l := newLab(t, useG1+commandLine)
		m, seen := &model{vars: make([]event.ID, len(l.vars)), objects: map[event.ID]*modelObject{}}, map[string]bool{}
		l.watch(func(e event.Event) {
			seen[fmt.Sprintf("%T", e)] = true
			if _, ok := e.(event.AboutObject); !ok {
				l.compare(m)
			}
		}, nil)
		const newData, newNode, store, load = 10, 30, 45, 80
		for i := 0; !seen["event.RegionsKept"] || l.log[len(l.log)-1].Full == (i%2 == 0); i++ {
			for _, act := range []action{{newData, 1, 0, 1000 + i%900}, {newNode, 2, 0, 0}, {store, 2, 1, 0}, {store, 2, 0, 1}, {newNode, 3, 0, 0}, {store, 3, 2, 0}, {load, 3, 0, 0}} {
				pauses := len(l.log)
				if l.do(act, m); len(l.log) > pauses {
					l.checkAtRest(m)
				}
			}
			l.turn()
			require.Less(t, i, 2000, "no evacuation has failed")
		}
	}
}

// fillOld leaves one old region for each count, with that many of its 16 objects alive.
func fillOld(l *lab, counts ...int) {
	const each = 16
	l.links(0, each*len(counts))
	for i := range each * len(counts) {
		l.data(1, 63*kb)
		l.store(l.vars[0], i, l.vars[1])
	}
	l.drop(1)
	l.systemGC()
	kept := map[int]int{}
	for i := range each * len(counts) {
		region := (l.load(l.vars[0], i).Addr() - heap.Base) / mb
		if kept[region]++; kept[region] > counts[region] {
			l.store(l.vars[0], i, heap.Null)
		}
	}
}

// firstMixed returns the old regions that the first mixed pause takes.
func firstMixed(t *testing.T, flags string) (regions []int) {
	l := newLab(t, useG1+"-XX:G1HeapRegionSize=1m -Xms100m -Xmx100m -XX:ParallelGCThreads=1 -XX:G1HeapWastePercent=0 "+flags)
	fillOld(l, 12, 3, 16, 7, 1, 9, 15, 5)
	l.runCycle()
	l.scavenge()
	l.scavenge()
	choice := last[event.CollectionSetChosen](l)
	for _, candidate := range choice.Candidates[:choice.Taken] {
		regions = append(regions, candidate.Region)
		assert.Contains(t, last[event.RegionsFreed](l).Regions, candidate.Region)
	}
	return regions
}

func TestAMixedPauseTakesTheEmptiestRegionsAndFewerUnderATighterGoal(t *testing.T) {
	for _, jdk := range []string{"--jdk 8 ", "--jdk 21 "} {
		assert.Equal(t, []int{4, 1, 7, 3, 5, 0}, firstMixed(t, jdk+"-XX:MaxGCPauseMillis=1000"), "all that are under 85% live")
		tight := firstMixed(t, jdk+"-XX:MaxGCPauseMillis=100")
		assert.Equal(t, []int{4, 1, 7, 3, 5, 0}[:len(tight)], tight)
		assert.Less(t, len(tight), 6)
		assert.Greater(t, len(tight), 1)
		assert.Equal(t, []int{4}, firstMixed(t, jdk+"-XX:MaxGCPauseMillis=1"), "an eighth of the candidates, whatever the goal")
	}
}

func TestEdenFollowsThePauseGoal(t *testing.T) {
	edenFor := func(goal int) int {
		l := newLab(t, fmt.Sprint(useG1, "-XX:G1HeapRegionSize=1m -Xms400m -Xmx400m -XX:G1NewSizePercent=0 -XX:MaxGCPauseMillis=", goal))
		return l.Collector.(gc.Regional).Regions().EdenTarget
	}
	assert.Equal(t, []int{1, 7, 14}, []int{edenFor(5), edenFor(110), edenFor(200)})
}

// JDK 21.0.10 logs 110.33 ms for Eden and 18.40 ms besides, under -Xlog:gc+ergo+cset=trace.
func TestTheFirstPauseIsPredictedAsJDK21Does(t *testing.T) {
	l := newLab(t, useG1+"--jdk 21 -XX:G1HeapRegionSize=1m -Xms256m -Xmx256m -Xmn100m -XX:ParallelGCThreads=1")
	choice := l.Collector.(gc.Regional).Regions().Choice
	assert.InDelta(t, 128.7, choice.Predicted().Seconds()*1000, 10)
	assert.True(t, choice.Guessed)
}

func TestWhatIsCutOffDuringMarkingFloatsUntilTheNextCycle(t *testing.T) {
	l := newLab(t, useG1+"-Xms2m -Xmx2m")
	l.links(0, 1)
	l.links(1, 1)
	l.data(2, 10*kb)
	l.store(l.vars[1], 0, l.vars[2])
	l.store(l.vars[0], 0, l.vars[1])
	l.drop(1, 2)
	l.systemGC()

	l.beginCycle()
	l.store(l.vars[0], 0, heap.Null)
	assert.Len(t, eventsOf[event.Logged](l), 1)
	l.runUntil(0)
	assert.Equal(t, 2, last[event.CycleEnded](l).FloatingObjects)
	assert.Empty(t, eventsOf[event.Scrubbed](l))
	l.runCycle()
	assert.Len(t, eventsOf[event.Scrubbed](l), 2)
}

func TestTheDigestCoversRememberedSets(t *testing.T) {
	l := newLab(t, useG1+"-Xms2m -Xmx2m -XX:-UseTLAB")
	l.links(0, 1)
	l.systemGC()
	l.data(1, 64)
	before := l.state()
	l.store(l.vars[0], 0, l.vars[1])
	l.store(l.vars[0], 0, heap.Null) // the heap is as it was, but a remembered set forgets nothing
	assert.NotEqual(t, before, l.state())
}
