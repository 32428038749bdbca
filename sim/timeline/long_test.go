package timeline_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// slicesOf carries out the orders, and counts the slices that they take.
func slicesOf(tl *timeline.Timeline) (count int) {
	for ; tl.Busy(); count++ {
		tl.Work()
	}
	return count
}

func TestASeekDeepIntoALongPauseShowsThatMomentAndTakesThePauseOnce(t *testing.T) {
	tl := open(t, inMain(`class Link { Link next; }
Link head = null;
for (int i = 0; i < 200_000; i++) { Link link = new Link(); link.next = head; head = link; }
System.gc();
head.next = null;`), "-Xms32m", "-Xmx32m", "-Xmn20m")
	finish(tl)
	full := tl.Survey().Collections[0]
	moment := full.Began + 150_001
	tl.Seek(moment)
	assert.Less(t, slicesOf(tl), 400)
	deep := tl.Scene()
	require.Equal(t, moment, deep.Moment)
	assert.IsType(t, event.Marked{}, deep.Events[len(deep.Events)-1])

	tl.Forward(timeline.ByStep)
	tl.Wait()
	next := tl.Scene()
	tl.Seek(moment)
	tl.Back(timeline.ByStep)
	tl.Wait()
	assert.Less(t, tl.Scene().Moment, moment)
	tl.Forward(timeline.ByStep)
	tl.Wait()
	assert.Equal(t, next, tl.Scene(), "the moment lies between two stops")
	tl.Seek(next.Moment)
	tl.Wait()
	assert.Equal(t, next, tl.Scene())
}

func TestASeekIntoALongCallOfTheLibraryStaysOnItsLine(t *testing.T) {
	tl := open(t, inMain(`java.util.List<String> list = new java.util.ArrayList<>(java.util.Collections.nCopies(20_000, "a")); for (int i = 0; i < 4_000_000; i++) { }
for (int i = 0; i < 4; i++)
	list.contains("b");`))
	moment := finish(tl).Moment - 50_000
	tl.Seek(moment)
	tl.Wait()
	require.Equal(t, moment, tl.Scene().Moment)
	assert.Equal(t, 5, tl.Scene().Line)

	tl.Back(timeline.ByStep)
	tl.Wait()
	assert.Equal(t, 5, tl.Scene().Line)
	assert.True(t, tl.Scene().AtStatement)
}

func TestOneLongStepIsDoneInSlicesAndSurvivesBeingCancelled(t *testing.T) {
	source := inMain(`byte[] bytes = new byte[12_000_000];
for (int i = 0; i < bytes.length; i += 30_000) bytes[i] = 7;
byte[] copy = bytes.clone();
bytes = null;
System.gc();
System.out.println(copy[11_970_000]);`)
	large := []string{"-Xms64m", "-Xmx64m", "-Xmn40m"}
	want := open(t, source, large...)
	want.UntilLine([]int{5})
	want.Wait()
	want.Forward(timeline.ByLine)
	assert.Greater(t, slicesOf(want), 12, "a slice for each megabyte")
	finish(want)

	goroutines := runtime.NumGoroutine()
	for patience := 1; patience < 150; patience += 23 {
		tl := open(t, source, large...)
		for range 2 {
			tl.Seek(event.Never)
			for range patience {
				tl.Work()
			}
			tl.Cancel()
			require.False(t, tl.Busy())
		}
		if patience%2 == 0 {
			finish(tl)
			require.Equal(t, want.Scene(), tl.Scene())
			require.Equal(t, want.Survey().Collections, tl.Survey().Collections)
		}
		tl.Close()
	}
	assert.LessOrEqual(t, runtime.NumGoroutine(), goroutines, "a parked step was left behind")
}
