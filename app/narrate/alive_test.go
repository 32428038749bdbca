package narrate_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const keepsakes = `import java.lang.ref.*;
class Keepsakes {
    static class Box { Box inner; }
    static Object shelf;
    public static void main(String[] args) {
        Box outer = new Box(), kept = new Box(), loose = new Box(), ring = new Box();
        outer.inner = kept; shelf = new WeakReference<>(loose); ring.inner = ring;
        outer.hashCode(); kept = loose = ring = null;
        System.gc();
        System.out.println();
    }
}`

type inspection struct {
	*testing.T
	*timeline.Timeline
}

// inspectKeepsakes stops the program at its collection.
func inspectKeepsakes(t *testing.T, args string) inspection {
	m, err := machine.Launch(machine.Spec{FileName: "Keepsakes.java", Source: keepsakes, Args: flags.Split(args)})
	require.NoError(t, err)
	i := inspection{t, timeline.New(m)}
	t.Cleanup(i.Close)
	i.until(func() bool { return i.Scene().Line == 9 })
	return i
}

func (i inspection) until(done func() bool) {
	for !done() {
		require.Nil(i, i.Scene().End)
		i.Forward(timeline.ByStep)
		i.Wait()
	}
}

func (i inspection) guide() narrate.Guide { return narrate.Guide{Frame: i.Scene().Frame} }

func (i inspection) object(name string) *inspect.Object {
	all := slices.Collect(i.Scene().Frame.Objects())
	return all[slices.IndexFunc(all, func(o *inspect.Object) bool { return o.Name == name })]
}

func (i inspection) why(name string) string { return i.guide().WhyAlive(i.object(name)).String() }

func TestWhyAnObjectIsAlive(t *testing.T) {
	i := inspectKeepsakes(t, "-XX:+UseSerialGC")
	assert.Equal(t, "Kept by the variable outer of main() → inner.", i.why("kept"))
	assert.Contains(t, i.why("loose"), "Kept by the static field Keepsakes.shelf → weak reference. There is no stronger path")
	assert.Contains(t, i.why("ring"), "when it next collects Eden")
	assert.Regexp(t, `^Age 0\. Identity hash 0x[0-9a-f]+\. Not marked\.$`, i.guide().Header(i.object("outer")).String())

	chinese := narrate.Guide{Lang: text.Chinese, Frame: i.Scene().Frame}
	assert.Equal(t, "存活路径：main() 的变量 outer → inner。", chinese.WhyAlive(i.object("kept")).String())
	chinese.Discreet = true
	assert.Empty(t, chinese.WhyAlive(i.object("ring")))
}

func TestWhyGarbageIsStillThere(t *testing.T) {
	counting := inspectKeepsakes(t, "--collector refcount")
	assert.Contains(t, counting.why("ring"), "keeps its count at 1")
	counting.Act("outer = null;")
	counting.Wait()
	assert.Contains(t, counting.why("outer"), "about to be freed")
	assert.Contains(t, counting.why("kept"), "until the garbage that refers to it is freed")

	cms := inspectKeepsakes(t, "-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:PretenureSizeThreshold=8 -XX:-UseTLAB")
	assert.Contains(t, cms.why("ring"), "until a concurrent cycle")
	cms.until(func() bool { return cms.object("kept").Marked })
	cms.Act("outer.inner = null;")
	cms.Wait()
	assert.Contains(t, cms.why("kept"), "floating garbage")
	assert.Contains(t, cms.why("ring"), "this collection frees it")
	assert.Contains(t, cms.guide().Header(cms.object("outer")).String(), "(black). Its card is dirty")
}

func TestABiographyInShortLines(t *testing.T) {
	i := inspectKeepsakes(t, "--collector mark-sweep")
	life := func(id event.ID) (lines []string) {
		for i.Biography(id); i.Work(); {
		}
		for _, entry := range i.Biography(id).Entries {
			lines = append(lines, i.guide().Entry(entry).String())
		}
		return lines
	}
	kept, loose := i.object("kept").ID, i.object("loose").ID
	i.until(func() bool { return i.Scene().Line == 10 })
	assert.Equal(t, []string{"Allocated in the heap, at line 6", "Marked, by way of outer"}, life(kept))
	assert.Equal(t, []string{"A weak reference to it was cleared", "Swept away"}, life(loose)[1:])
}
