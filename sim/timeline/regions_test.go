package timeline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/timeline"
)

const smallG1 = "--jdk 21 -XX:-UseSerialGC -XX:+UseG1GC -Xms12m -Xmx12m -XX:MaxTenuringThreshold=0 --verify "

// thinning goes through marking cycles and mixed collections, and ends with a full one.
const thinning = `Object[] kept = new Object[8];
for (int i = 0; i < 24; i++) kept[i % 3 == 0 ? i / 3 : 0] = new Object[] {new byte[300_000]};
byte[] big = new byte[600_000];
System.gc();`

func TestMarkingAndMixedCollectionsCanBeSteppedBack(t *testing.T) {
	args := flags.Split(smallG1 + "-Xmn1m -XX:InitiatingHeapOccupancyPercent=0 -XX:G1HeapWastePercent=0")
	tl := open(t, inMain(thinning), args...)
	forward, evacuated := scenes(tl, timeline.ByStep), false
	for _, scene := range forward {
		_, ok := lastEvent[event.Evacuated](scene)
		evacuated = evacuated || ok
	}
	require.True(t, evacuated)
	require.NoError(t, tl.Scene().End.Fault)
	requireSameBackwards(t, tl, forward, timeline.ByStep)
	requireOneState(t, inMain(thinning), args...)
}

func TestAnActThatReadsAReferenceDuringMarkingSavesItsObject(t *testing.T) {
	const body = `Object[] prize = new Object[1];
java.lang.ref.WeakReference<Object[]> weak = new java.lang.ref.WeakReference<>(prize);
System.gc();
prize = null;
System.gc();
System.out.println(prize != null && weak.get() == prize);`
	tl := open(t, inMain(body), flags.Split(smallG1+"-XX:+ExplicitGCInvokesConcurrent")...)
	for cycle := tl.Scene().Frame.Cycle; cycle.Number < 2 || cycle.Phase != event.ConcurrentMark; cycle = tl.Scene().Frame.Cycle {
		require.Nil(t, tl.Scene().End)
		tl.Forward(timeline.ByStep)
		tl.Wait()
	}
	assert.Equal(t, gc.Grey, named(t, do(t, tl, "prize = weak.get();"), "prize").Colour)
	all := scenes(tl, timeline.ByLine)
	assert.Equal(t, "true\n", all[len(all)-2].Printed)
}
