package textbook_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
)

const trees = `class Trees {
    Trees left, right;
    static Trees grow(int depth) {
        Trees tree = new Trees();
        if (depth > 0) {
            tree.left = grow(depth - 1);
            tree.right = grow(depth - 1);
        }
        return tree;
    }
    public static void main(String[] args) {
        Trees kept = grow(14);
        for (int i = 0; i < 100; i++) grow(12);
    }
}`

func BenchmarkTrees(b *testing.B) {
	for _, collector := range strings.Fields(flags.TextbookNames(" ")) {
		b.Run(collector, func(b *testing.B) {
			launched, err := machine.Launch(machine.Spec{FileName: "Trees.java", Source: trees, Args: []string{"-Xmx4m", "--collector", collector}})
			require.NoError(b, err)
			objects := 0
			for b.Loop() {
				m := launched.Clone()
				m.Run(event.Never)
				require.Zero(b, m.Status())
				objects += int(m.Heap.LastID)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(objects), "ns/object")
		})
	}
}
