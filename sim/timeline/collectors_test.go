package timeline_test

import (
	_ "embed"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/timeline"
)

//go:embed testdata/Cloakroom.java
var cloakroom string

var collectors = func() []string {
	lines := []string{"--jdk 21 -XX:-UseSerialGC -XX:+UseG1GC -Xmx16m"}
	for _, collector := range flags.Collectors() {
		switch {
		case collector.Textbook(), collector == flags.Serial:
			lines = append(lines, collector.Flag())
		case collector == flags.G1: // whose regions are a megabyte each
			lines = append(lines, "-XX:-UseSerialGC -Xmx16m "+collector.Flag())
		default:
			lines = append(lines, "-XX:-UseSerialGC "+collector.Flag())
		}
	}
	return lines
}()

func TestEveryCollectorCanBeSteppedBackThroughThreadsAndReferences(t *testing.T) {
	for _, collector := range collectors {
		t.Run(collector, func(t *testing.T) {
			tl := open(t, cloakroom, flags.Split(collector+" --verify")...)
			forward := scenes(tl, timeline.ByStep)
			require.Equal(t, timeline.End{Moment: tl.Scene().Moment}, *tl.Scene().End)
			assert.Equal(t, "true null null true\n", forward[len(forward)-2].Printed)
			requireSameBackwards(t, tl, forward, timeline.ByStep)
		})
	}
}

func TestEveryCollectorReachesTheSameStateHoweverItIsRun(t *testing.T) {
	for _, collector := range collectors {
		t.Run(collector, func(t *testing.T) { requireOneState(t, cloakroom, flags.Split(collector)...) })
	}
}

func lastEvent[E event.Event](scene *timeline.Scene) (e E, ok bool) {
	if last := len(scene.Events) - 1; last >= 0 {
		e, ok = scene.Events[last].(E)
	}
	return e, ok
}

const chain = `Object[] a = new Object[1];
Object[] b = new Object[1];
a[0] = b;
b = null;
System.out.println("count " + a.length);
a = null;
int done = 0;`

func countsOf(scene *timeline.Scene) map[string]int {
	counts := map[string]int{}
	for object := range scene.Frame.Objects() {
		counts[object.Name] = object.RefCount
	}
	return counts
}

func TestAReleaseIsShownObjectByObjectAndIsNoPause(t *testing.T) {
	tl := open(t, inMain(chain), "--collector", "refcount")
	all := scenes(tl, timeline.ByStep)
	var counts []map[string]int
	for _, scene := range all {
		require.True(t, scene.Frame.Counted)
		require.Nil(t, scene.Frame.Pause)
		counts = append(counts, countsOf(scene))
	}
	require.Equal(t, []map[string]int{
		{}, {"a": 1}, {"a": 1, "b": 1}, {"a": 1, "b": 2}, {"a": 1, "a[0]": 1},
		{"a": 1, "a[0]": 1}, // println's temporaries have gone without a stop
		{"a": 0, "a[0]": 1}, {"b": 0}, {}, {}, {},
	}, counts)

	first, _ := lastEvent[event.Freed](all[7])
	second, _ := lastEvent[event.Freed](all[8])
	assert.Equal(t, []event.Loss{event.VariableLetGo, event.HolderFreed}, []event.Loss{first.Why, second.Why})
	assert.Equal(t, "a", all[8].Labels[second.Holder.ID].Name)
	assert.Empty(t, tl.Survey().Collections)
	assert.Len(t, tl.Survey().Samples, len(all))

	byLine := open(t, inMain(chain), "--collector", "refcount")
	lines := scenes(byLine, timeline.ByLine)
	assert.Equal(t, slices.Concat(all[:7], all[9:]), lines)
	requireSameBackwards(t, byLine, lines, timeline.ByLine)
	assert.Len(t, scenes(open(t, inMain(chain), "--collector", "refcount"), timeline.ByCollection), 2, "the start and the end")
}

func TestActsAreCountedWhereverTheyAreDone(t *testing.T) {
	const source = `class Test {
    static void wait(int depth) {
        System.out.println("deep");
        if (depth > 0) wait(depth - 1);
    }
    public static void main(String[] args) {
        Object[] outer = {new Object[1]};
        wait(3);
    }
}`
	tl := open(t, source, "--collector", "refcount", "--verify")
	for len(tl.Scene().Frame.Current().Stack) < 4 || tl.Scene().Printed == "" {
		tl.Forward(timeline.ByStep)
		tl.Wait()
	}
	line := tl.Scene().Line
	do(t, tl, "outer = null;")
	assert.Equal(t, line, tl.Scene().Line, "the act came a statement late")
	assert.Equal(t, 0, countsOf(tl.Scene())["outer"])

	tl.Forward(timeline.ByStep)
	do(t, tl, "Object[] mine = new Object[1];") // between two frees
	tl.Forward(timeline.ByLine)
	tl.Wait()
	assert.Equal(t, map[string]int{"mine": 1}, countsOf(tl.Scene()))
}

func TestManyHolesBecomeFewBlocks(t *testing.T) {
	const body = `String[] words = new String[40_000];
for (int i = 0; i < words.length; i++) words[i] = "word " + i;
for (int i = 0; i < words.length; i += 2) words[i] = null;
System.gc();`
	for _, collector := range []string{"refcount", "mark-sweep"} {
		tl := open(t, inMain(body), "--collector", collector, "-Xmx16m")
		tl.Seek(event.Never)
		tl.Wait()
		assert.Less(t, len(tl.Scene().Frame.Spaces[0].Blocks), 400, collector)
	}
}
