package gc_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

const useCompactor = "--collector concurrent-compact "

var relocatingHeaps = []string{useCompactor + "-Xmx512k", useCompactor + "--jdk 7 -Xmx192k -XX:-UseCompressedOops"}

func TestRandomProgramsLoseNothingInStalls(t *testing.T) {
	seen := map[string]bool{}
	for i, commandLine := range relocatingHeaps {
		t.Run(commandLine, func(t *testing.T) { runRandomProgram(t, commandLine, rand.New(rand.NewPCG(4, uint64(i))), seen) })
	}
	assertSeen(t, seen, event.Relocated{}, event.Healed{}, event.Remapped{}, event.HumongousFreed{})
}

func TestMutationDuringRelocationLosesNothingAndLeavesNoGarbage(t *testing.T) {
	seen := map[string]bool{}
	for _, commandLine := range relocatingHeaps {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(commandLine, seed), func(t *testing.T) { require.NoError(t, mutate(t, commandLine, seed, seen)) })
		}
	}
	assertSeen(t, seen, event.Logged{}, event.Relocated{}, event.Healed{}, event.Remapped{}, event.Scrubbed{}, event.RegionsFreed{})
}

// sparse leaves one region of 64 KB for each count, with that many of its 8 objects held by the array in variable 0.
func sparse(t *testing.T, counts ...int) *lab {
	const each = 8
	l := newLab(t, useCompactor+"-Xmx1m")
	for i := range each * len(counts) {
		if l.data(1, 8*kb-64); i == 0 {
			l.links(0, each*len(counts))
		}
		if i%each < counts[i/each] {
			l.store(l.vars[0], i, l.vars[1])
		}
	}
	l.drop(1)
	return l
}

func TestTheEmptiestRegionsAreChosenAndOnlyRootsMoveInThePause(t *testing.T) {
	l := sparse(t, 8, 3, 7, 1, 0, 5)
	l.vars[2] = l.load(l.vars[0], 8)
	l.beginCycle()
	l.runUntil(event.Relocate)
	assert.Equal(t, []int{4}, last[event.RegionsFreed](l).Regions)
	assert.Equal(t, []int{3, 1, 5}, last[event.RelocationChosen](l).Regions)
	require.Len(t, eventsOf[event.Relocated](l), 1)
	assert.Equal(t, l.vars[2].Addr(), last[event.Relocated](l).Addr)

	pauses := len(l.log)
	l.runUntil(0)
	assert.Len(t, eventsOf[event.Relocated](l), 1+3+5)
	assert.Len(t, l.log, pauses)
	assert.Equal(t, []int{1, 3, 5}, last[event.RegionsFreed](l).Regions)
}

func TestTheLoadBarrierCopiesOnceAndHealsEachSlotOnce(t *testing.T) {
	l := sparse(t, 8, 1)
	l.store(l.vars[0], 9, l.load(l.vars[0], 8))
	l.beginCycle()
	l.runUntil(event.Relocate)
	original := l.load(l.vars[0], 8)

	object := l.read(l.vars[0], 8)
	assert.NotEqual(t, original, object)
	assert.Equal(t, []heap.Ref{object, original}, []heap.Ref{l.load(l.vars[0], 8), l.load(l.vars[0], 9)})
	assert.Equal(t, []heap.Ref{object, object}, []heap.Ref{l.read(l.vars[0], 8), l.read(l.vars[0], 9)})
	healed := eventsOf[event.Healed](l)
	require.Len(t, healed, 2)
	assert.Equal(t, []bool{true, false}, []bool{healed[0].Copied, healed[1].Copied})

	l.runUntil(0)
	assert.Empty(t, eventsOf[event.Relocated](l))
	assert.Empty(t, eventsOf[event.Remapped](l))
}

func TestAStallCompactsAsOftenAsItTakes(t *testing.T) {
	l := sparse(t, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4)
	require.True(t, l.tryData(1, 6*64*kb), "what lives takes half of the heap")
	assert.Greater(t, len(eventsOf[event.CycleEnded](l)), 2, "at first there is one free region to copy into")
	assert.Equal(t, event.Stalled, last[event.CycleBegan](l).Trigger)

	require.False(t, l.tryData(2, 2*64*kb))
	assert.Equal(t, event.LastChance, last[event.CycleBegan](l).Trigger)
	assert.False(t, gc.IsRelocating(l.Collector))
}

func TestAReferenceThatIsQueuedDuringMarkingKeepsItsReferent(t *testing.T) {
	l := newLab(t, useCompactor+"-Xmx1m")
	for _, kind := range referenceShapes(l.heap.Shapes)[:2] {
		l.data(1, kb)
		l.refer(action{a: 0, b: 1}, kind, nil)
		l.drop(1)
		l.beginCycle()
		l.turn()
		l.turn()
		l.store(l.vars[0], nextSlot, l.vars[0])
		l.runUntil(0)
		assert.Equal(t, heap.OpaqueData, l.heap.ShapeID(l.load(l.vars[0], referentSlot)))
	}
}
