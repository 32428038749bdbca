package inspect_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

// mixed has runs of the program's objects, runs of the library's, and a few that stand out among them.
const mixed = `import java.util.*;
class Mixed {
    static class Node { Node next; Object item; }
    public static void main(String[] args) {
        List<Object> list = new ArrayList<>();
        Node head = null, chosen = null;
        for (int round = 0; round < 14; round++) {
            for (int i = 0; i < 6000; i++) list.add(i + 1000);
            for (int i = 0; i < 6000; i++) {
                Node node = new Node();
                node.next = i % 3 == 0 ? head : null;
                if (i % 3 == 0) head = node;
                if (i == 4000) chosen = node;
                if (round % 3 == 0) node.item = "n" + i;
            }
            byte[] ballast = new byte[4 << 20];
            if (round % 4 == 3) { list.clear(); head.next = null; }
            if (round == 9) System.gc();
        }
    }
}`

func launch(t testing.TB, source, args string) *machine.Machine {
	m, err := machine.Launch(machine.Spec{FileName: "Main.java", Source: source, Args: flags.Split(args)})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

// An Inspector that has seen other moments, also later ones, must say just what a new one does, and what is there.
func TestALargeHeapIsCountedRightHoweverOftenItIsLookedAt(t *testing.T) {
	for _, collector := range []string{"Serial", "Parallel", "ConcMarkSweep", "G1"} {
		t.Run(collector, func(t *testing.T) {
			var inspector inspect.Inspector
			m := launch(t, mixed, "-Xms40m -Xmx40m -Xmn16m -XX:+Use"+collector+"GC")
			var earlier *machine.Machine
			for pauses := 0; !m.Done(); {
				frame := inspector.Snapshot(m, func() {})
				require.Equal(t, inspect.Snapshot(m, func() {}).Spaces, frame.Spaces, "at %d", m.Now())
				stride := event.Moment(300_000)
				if m.Pause() == nil {
					assertAddsUp(t, m, frame)
					if earlier != nil {
						require.Equal(t, inspect.Snapshot(earlier, func() {}).Spaces, inspector.Snapshot(earlier, func() {}).Spaces)
					}
					earlier = m.Clone()
				} else if pauses++; pauses%8 != 0 {
					stride = 15_000
				}
				m.Landmark = func(e event.Event) {
					if _, began := e.(event.PauseBegan); began {
						m.StopHere()
					}
				}
				m.Run(m.Now() + stride)
			}
		})
	}
}

func assertAddsUp(t *testing.T, m *machine.Machine, frame *inspect.Frame) {
	graph, err := inspect.Check(m) // which shares no code with a snapshot
	require.NoError(t, err)
	weakly := inspect.Reachable(m, 1e6, func() {})
	objects, live := 0, 0
	for object := range inspect.Residents(m) {
		id := m.Heap.Tag(object).ID
		_, strong := graph[id]
		if strength, reachable := weakly[id]; strong || reachable && strength != event.Strong {
			live += m.Heap.Size(object)
		}
		objects++
	}
	for _, space := range frame.Spaces {
		live -= space.Live
		for _, block := range space.Blocks {
			objects -= block.Count
		}
	}
	assert.Zero(t, objects, "objects that no block counts")
	assert.Zero(t, live, "reachable bytes that no space counts")
	for _, root := range frame.Roots {
		assert.NotNil(t, frame.Object(root.Target), "%s is lost in a crowd", root.Name)
	}
}

const boxes = `class Boxes {
    public static void main(String[] args) {
        Long[] boxes = new Long[1_000_000];
        for (int i = 0; i < 3_000_000; i++) boxes[i % boxes.length] = i + 1000L;
        while (true) boxes[0] = null;
    }
}`

func filled(t testing.TB) *machine.Machine {
	m := launch(t, boxes, "-Xms512m -Xmx512m -XX:+UseSerialGC")
	for m.Heap.Written() < 3_000_000*heap.MinObjectSize*3/2 {
		m.Run(m.Now() + 1_000_000)
	}
	return m
}

func TestASnapshotBreathesInsideOneArrayAndSkipsWhatHasNotChanged(t *testing.T) {
	m, breaths := filled(t), 0
	var inspector inspect.Inspector
	inspector.Snapshot(m, func() { breaths++ })
	first := breaths
	m.Run(m.Now() + 100)
	breaths = 0
	inspector.Snapshot(m, func() { breaths++ })
	assert.Greater(t, breaths, 100)
	assert.Less(t, breaths, first/2)
}

func TestLookingForAFewObjectsGivesUpEarlyInALargeArray(t *testing.T) {
	breaths := 0
	assert.Nil(t, inspect.Reachable(filled(t), 4000, func() { breaths++ }))
	assert.Less(t, breaths, 3)
}

func BenchmarkSnapshot(b *testing.B) {
	m := filled(b)
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			inspect.Snapshot(m, func() {})
		}
	})
	b.Run("again", func(b *testing.B) {
		var inspector inspect.Inspector
		for b.Loop() {
			inspector.Snapshot(m, func() {})
		}
	})
}
