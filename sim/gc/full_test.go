package gc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

func TestAFullCollectionMovesYoungObjectsToOldAndFreesCycles(t *testing.T) {
	l := newLab(t, textbook)
	l.links(0, 1)
	l.links(1, 1)
	l.store(l.vars[0], 0, l.vars[1])
	l.store(l.vars[1], 0, l.vars[0])
	l.drop(0, 1)
	l.data(0, kb)
	l.systemGC()

	assert.Equal(t, event.Old, l.where(0))
	assert.EqualValues(t, kb, l.Summary().Total().Used)
	assert.Equal(t, kb, last[event.CollectionEnded](l).Promoted)
	assert.True(t, l.log[0].Full)
}

func TestDeadSpaceStaysUntilEveryFourthCollection(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 400*kb)
	l.data(1, mb)
	l.systemGC()
	l.drop(0)

	var used []int64
	for range 3 {
		l.systemGC()
		used = append(used, l.Summary().Old.Used)
	}
	assert.Equal(t, []int64{mb + 400*kb, mb + 400*kb, mb}, used)
	assert.Equal(t, 112*kb, last[event.DeadSpaceKept](l).Allowance)
}

func TestCompactionNeverReturnsToASpaceThatItHasLeft(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 7*mb)
	l.systemGC()
	l.data(1, 4*mb)
	l.data(2, kb)
	l.systemGC()
	assert.Equal(t, event.Eden, l.where(2))
}

func TestOnlyAFullCollectionDropsWeakRoots(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, kb)
	l.data(1, kb)
	l.weak = []heap.Ref{l.vars[0], l.vars[1]}
	l.drop(0)
	l.scavenge()
	assert.EqualValues(t, 2*kb, l.Summary().From.Used)

	l.systemGC()
	assert.Equal(t, []heap.Ref{heap.Null, l.vars[1]}, l.weak)
}

func TestLargeObjectsSkipTheYoungGeneration(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 9*mb)
	assert.Equal(t, event.LargerThanEden, last[event.Allocated](l).Route)

	l = newLab(t, textbook+"-XX:PretenureSizeThreshold=3m")
	for range 3 {
		l.data(0, 3*mb)
	}
	assert.Equal(t, event.Pretenured, last[event.Allocated](l).Route)
	require.Empty(t, l.log)
	l.data(0, 3*mb)
	assert.Equal(t, []gclog.Kind{gclog.Old}, l.lastPause())
}

func TestTheRoadToOutOfMemory(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 7*mb)
	l.data(1, 7*mb+512*kb)
	l.data(2, 2*mb)
	assert.Equal(t, event.Old, l.where(2))
	l.data(3, 900*kb)
	assert.Equal(t, event.Survivor, l.where(3), "a heap this full uses the from-space too")

	require.False(t, l.tryData(4, 4*mb))
	var reasons []event.Reason
	for _, began := range eventsOf[event.CollectionBegan](l) {
		reasons = append(reasons, began.Reason)
	}
	assert.Equal(t, []event.Reason{event.EdenExhausted, event.GuaranteeRefused, event.EarlierFailure, event.LastResort}, reasons)
	assert.False(t, last[event.PauseEnded](l).Satisfied)

	l.drop(1)
	assert.True(t, l.tryData(4, 4*mb))
}

func TestTheHeapGrowsAtOnceAndShrinksInSteps(t *testing.T) {
	l := newLab(t, "-Xms12m -Xmx120m -XX:-UseTLAB -XX:MarkSweepDeadRatio=0")
	l.data(0, 24*mb)
	l.systemGC()
	assert.EqualValues(t, 40*mb, l.Summary().Old.Capacity)
	assert.Greater(t, l.Summary().Eden.Capacity, int64(16*mb))

	l.drop(0)
	var capacities []int64
	for range 4 {
		l.systemGC()
		capacities = append(capacities, l.Summary().Old.Capacity/mb)
	}
	assert.Equal(t, []int64{40, 36, 25, 8}, capacities)
}

// buildList leaves a list in variable 0.
func (l *lab) buildList(length int) {
	for range length {
		l.allocate(1, l.node, 0)
		l.store(l.vars[1], 0, l.vars[0])
		l.vars[0] = l.vars[1]
	}
}

func TestAListOfAMillionNodes(t *testing.T) {
	for _, commandLine := range []string{"-Xmx64m", "-Xmx64m --survivors 1", "-Xms40m -Xmx40m -Xmn32m"} {
		l := newLab(t, commandLine)
		l.watch(nil, nil)
		l.buildList(1_000_000)
		l.scavenge()
		l.systemGC()

		length := 0
		for node := l.vars[0]; node != heap.Null; node = l.load(node, 0) {
			length++
		}
		assert.Equal(t, 1_000_000, length, commandLine)
	}
}

func benchmarkPause(b *testing.B, pause func(*lab)) {
	const objects = 200_000
	l := newLab(b, "-Xms128m -Xmx128m -XX:SurvivorRatio=1 -XX:TargetSurvivorRatio=100")
	l.watch(nil, nil)
	for b.Loop() {
		b.StopTimer()
		l.drop(0)
		l.buildList(objects)
		b.StartTimer()
		pause(l)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/objects, "ns/object")
}

func BenchmarkScavenge(b *testing.B)       { benchmarkPause(b, (*lab).scavenge) }
func BenchmarkFullCollection(b *testing.B) { benchmarkPause(b, (*lab).systemGC) }
