package dump_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/dump"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

// take dumps a program's heap just before its last statement.
func take(t require.TestingT, members, body string) *dump.Dump {
	source := "import java.util.*; import java.lang.ref.*; public class Main { " + members + "\npublic static void main(String[] args) {\n" + body + "\nreturn; } }"
	m, err := machine.Launch(machine.Spec{FileName: "Main.java", Source: source, Args: []string{"-XX:+UseSerialGC", "-Xmx200m", "-Xint"}})
	require.NoError(t, err)
	defer m.Close()
	for !m.AtStatement() || m.VM.Line() != strings.Count(source, "\n")+1 {
		require.False(t, m.Done())
		m.RunToStop(event.Never)
	}
	return dump.Take(m, func() {})
}

func route(path dump.Path) (steps []string) {
	for _, step := range path.Steps {
		steps = append(steps, fmt.Sprint(step.Field, ":", step.Class, "*", step.Times))
	}
	return steps
}

func classNamed(d *dump.Dump, name string) dump.Class {
	return d.Classes[slices.IndexFunc(d.Classes, func(c dump.Class) bool { return c.Name == name })]
}

func TestALeakIsTracedToItsField(t *testing.T) {
	d := take(t, "static class Page { byte[] text = new byte[984]; } static List<Page> seen = new ArrayList<>();",
		"for (int i = 0; i < 1000; i++) { Page page = new Page(); if (i % 2 == 0) seen.add(page); }\nObject reused = null, too = null;")
	way := d.Suspect()
	require.Len(t, way, 4)
	assert.Equal(t, []string{":Main*1", "seen:ArrayList*1"}, route(way[1].Path))
	assert.Equal(t, dump.Amount{Objects: 500, Bytes: 500 * 16}, way[3].Amount)
	assert.Equal(t, 500*1016, way[3].Retained)

	pages := classNamed(d, "Page")
	assert.Equal(t, []int{1000, 500}, []int{pages.All.Objects, pages.Reachable.Objects})
	assert.Equal(t, dump.Site{Line: 1, Class: "byte[]", Amount: dump.Amount{Objects: 500, Bytes: 500_000}, Held: 500_000, Path: d.Sites[0].Path}, d.Sites[0])
}

func TestEntriesThatShareABucketAreInOneRow(t *testing.T) {
	d := take(t, "static Map<Integer, byte[]> pages = new HashMap<>();", "for (int i = 0; i < 12; i++) pages.put(4 * i, new byte[50_000]);")
	way := d.Suspect()
	entries := way[len(way)-1]
	assert.Equal(t, []int{12, 12}, []int{entries.Objects, entries.Children[0].Objects})
}

func TestAWeakReferenceRetainsNothing(t *testing.T) {
	d := take(t, "static class Big { long[] a = new long[100000]; }", "Object weak = new WeakReference<>(new Big());")
	assert.Equal(t, event.Weak, d.Holders[0].Held)
	assert.Equal(t, "weak", d.Holders[0].Path.Root.Name)
	assert.Zero(t, classNamed(d, "Big").Live)
}

func TestALongListHasAShortPath(t *testing.T) {
	d := take(t, "static class Node { Node next; }", "Node head = null; for (int i = 0; i < 200000; i++) { Node n = new Node(); n.next = head; head = n; }")
	assert.Equal(t, 200000*16, d.Holders[0].Retained)
	assert.Equal(t, []string{":Node*1", "next:Node*99999"}, route(classNamed(d, "Node").Path))
}

// What an object retains is, by definition, what is lost without it.
func TestRetainedSizesOfRandomGraphs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const count, size = 9, 24
		links := rapid.SliceOfN(rapid.IntRange(0, count-1), 3*count, 3*count).Draw(t, "links")
		members, body := "static class N { Object a, b, c; } static N build() { N[] n = {", ""
		classes := ""
		for i := range count {
			members += fmt.Sprintf("new N%d(), ", i)
			classes += fmt.Sprintf("static class N%d extends N {} ", i)
			body += fmt.Sprintf("n[%d].a = n[%d]; n[%[1]d].b = n[%[3]d]; n[%[1]d].c = n[%[4]d]; ", i, links[3*i], links[3*i+1], links[3*i+2]*(i%2))
			links[3*i+2] *= i % 2
		}
		d := take(t, classes+members+"}; "+body+"return n[0]; }", "N first = build();")

		reachableWithout := func(gone int) int {
			found := []int{gone, 0}
			for i := 1; i < len(found) && gone != 0; i++ {
				for _, next := range links[3*found[i]:][:3] {
					if !slices.Contains(found, next) {
						found = append(found, next)
					}
				}
			}
			return (len(found) - 1) * min(1, gone*gone)
		}
		checked := 0
		for rows := slices.Clone(d.Holders); len(rows) > 0; rows = append(rows[1:], rows[0].Children...) {
			var i int
			if _, err := fmt.Sscanf(rows[0].Class, "N%d", &i); err == nil && !rows[0].IsClass {
				checked++
				require.Equal(t, (reachableWithout(-1)-reachableWithout(i))*size, rows[0].Retained, "N%d", i)
			}
		}
		require.Equal(t, reachableWithout(-1), checked)
	})
}
