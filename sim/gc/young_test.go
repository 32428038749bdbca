package gc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

func TestAFullEdenIsScavenged(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 100*kb)
	l.data(1, 7*mb)
	l.drop(1)
	require.Empty(t, l.log)

	l.data(1, 2*mb)
	assert.Equal(t, []gclog.Kind{gclog.Young}, l.lastPause())
	assert.Equal(t, event.Survivor, l.where(0))
	assert.Equal(t, event.Eden, l.where(1))
	assert.Equal(t, event.SpaceEmptied{Space: event.Space{Kind: event.Eden}, Used: 7*mb + 100*kb, Garbage: 7 * mb}, last[event.SpaceEmptied](l))
}

func TestAnObjectIsPromotedWhenItsAgeReachesTheThreshold(t *testing.T) {
	l := newLab(t, textbook+"-XX:MaxTenuringThreshold=3")
	l.data(0, kb)
	for age := 1; age <= 3; age++ {
		l.scavenge()
		assert.Equal(t, age, last[event.Copied](l).Age)
	}
	l.scavenge()
	assert.Equal(t, event.Old, l.where(0))
	assert.Equal(t, event.OldEnough, last[event.Promoted](l).Why)
}

func TestOverflowIsDecidedObjectByObject(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 600*kb)
	l.data(1, 600*kb)
	l.data(2, 400*kb)
	l.scavenge()

	assert.Equal(t, []event.SpaceKind{event.Survivor, event.Old, event.Survivor}, []event.SpaceKind{l.where(0), l.where(1), l.where(2)})
	promoted := last[event.Promoted](l)
	assert.Equal(t, event.Overflow, promoted.Why)
	assert.Equal(t, 424*kb, promoted.Free)
}

func TestCopyingIsBreadthFirst(t *testing.T) {
	l := newLab(t, textbook)
	l.links(0, 1)
	l.data(1, 600*kb)
	l.store(l.vars[0], 0, l.vars[1])
	l.data(1, 600*kb)
	l.scavenge()

	assert.Equal(t, event.Survivor, l.where(1), "the second root comes before the first one's child")
	assert.Equal(t, l.heap.Tag(l.vars[0]).ID, last[event.Promoted](l).Holder.ID)
}

func TestTheThresholdFollowsTheRunningTotalOfAges(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 300*kb)
	l.scavenge()
	assert.Equal(t, 15, last[event.ThresholdChosen](l).Threshold)

	l.data(1, 300*kb)
	l.scavenge()
	assert.Equal(t, event.ThresholdChosen{Threshold: 2, Previous: 15, Max: 15, Desired: 512 * kb, Total: 600 * kb}, last[event.ThresholdChosen](l))

	l.scavenge()
	assert.Equal(t, event.Old, l.where(0))
	assert.Equal(t, event.Survivor, l.where(1))
}

func TestADeadOldObjectKeepsAYoungOneAlive(t *testing.T) {
	l := newLab(t, textbook)
	l.links(0, 1)
	l.systemGC()
	l.data(1, kb)
	l.store(l.vars[0], 0, l.vars[1])
	l.drop(0, 1)

	for range 2 {
		l.scavenge()
		assert.EqualValues(t, kb, l.Summary().From.Used)
		assert.True(t, last[event.Copied](l).Card)
	}
	l.systemGC()
	assert.Zero(t, l.Summary().From.Used)
}

func TestALargeArrayIsScannedOnlyWhereItIsDirty(t *testing.T) {
	l := newLab(t, textbook)
	l.links(0, mb)
	l.systemGC()
	l.data(1, kb)
	l.store(l.vars[0], 700_000, l.vars[1])
	l.drop(1)

	before := l.clock.Now
	l.scavenge()
	assert.Equal(t, kb, l.heap.Size(l.load(l.vars[0], 700_000)))
	assert.Less(t, l.clock.Now-before, event.Moment(20), "the array has 8,192 cards")
}

func TestTheGuaranteeRefusesAScavengeThatIsLikelyToFail(t *testing.T) {
	l := newLab(t, textbook)
	l.data(0, 6*mb)
	l.scavenge()
	l.drop(0)
	l.data(0, 5*mb)
	l.data(1, 4*mb)

	assert.Equal(t, event.GuaranteeChecked{Available: 4 * mb, Expected: 6 * mb, YoungUsed: 5 * mb}, last[event.GuaranteeChecked](l))
	assert.Equal(t, []gclog.Kind{gclog.YoungSkipped, gclog.Old}, l.lastPause())
	assert.False(t, l.log[1].Full)
}

func TestAFailedPromotionEndsInAFullCollection(t *testing.T) {
	l := newLab(t, textbook+"-XX:PretenureSizeThreshold=7m")
	l.data(0, 8*mb)
	l.links(0, mb)
	l.data(1, kb)
	l.store(l.vars[0], 5, l.vars[1])
	l.heap.SetHeader(l.vars[0], heap.Header(0).WithHash(42))
	l.data(2, 5*mb)

	assert.Equal(t, []gclog.Kind{gclog.PromotionFailed, gclog.Old}, l.lastPause())
	assert.Equal(t, 2*mb, last[event.PromotionFailed](l).OldFree)
	assert.Equal(t, l.vars[1], l.load(l.vars[0], 5))
	assert.EqualValues(t, 42, l.heap.Header(l.vars[0]).Hash())
}

func TestWithNoSurvivorSpaceEverythingIsPromoted(t *testing.T) {
	l := newLab(t, textbook+"--survivors 0")
	l.data(0, kb)
	l.scavenge()
	assert.Equal(t, event.NoSurvivor, last[event.Promoted](l).Why)
	assert.EqualValues(t, 10*mb, l.Summary().Eden.Capacity)
}

func TestOneSurvivorSpaceGetsHoles(t *testing.T) {
	l := newLab(t, textbook+"--survivors 1 -XX:TargetSurvivorRatio=100")
	for variable := range 4 {
		l.data(variable, 500*kb)
	}
	l.scavenge()
	stays := l.vars[1]
	l.drop(0, 2)
	l.data(4, 600*kb)
	l.data(5, 400*kb)
	l.data(6, 700*kb)
	l.scavenge()

	promoted := eventsOf[event.Promoted](l)
	require.Len(t, promoted, 2)
	assert.Equal(t, event.NoHole, promoted[0].Why)
	assert.Equal(t, []int{1048 * kb, 500 * kb}, []int{promoted[0].Free, promoted[0].Largest})
	assert.Equal(t, event.Overflow, promoted[1].Why)
	assert.Equal(t, stays, l.vars[1])
	assert.Equal(t, 2, l.heap.Header(stays).Age())
	assert.Equal(t, l.Spaces()[1].Start, l.vars[5].Addr(), "the first hole that fits")
}

func TestMoreSurvivorSpacesTakeTurnsAndAreSmaller(t *testing.T) {
	l := newLab(t, textbook+"--survivors 3")
	l.data(0, 700*kb)
	l.data(1, kb)
	var turns []int
	for range 4 {
		l.scavenge()
		turns = append(turns, last[event.Copied](l).To.Index)
	}
	assert.Equal(t, []int{1, 2, 0, 1}, turns)
	assert.Equal(t, event.Overflow, last[event.Promoted](l).Why)
	assert.EqualValues(t, 8*mb, l.Summary().Eden.Capacity)
}

func TestStressMakesBothKindsOfCollection(t *testing.T) {
	l := newLab(t, textbook)
	for range 8 {
		l.Collect(gc.Request{Cause: event.Stress})
	}
	counts := map[event.Scope]int{}
	for _, began := range eventsOf[event.CollectionBegan](l) {
		counts[began.Scope]++
	}
	assert.Equal(t, map[event.Scope]int{event.Young: 6, event.Full: 2}, counts)
}
