package narrate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/act"
	"heaplab/sim/event"
)

func TestCountingIsToldInTheProgramsOwnNames(t *testing.T) {
	program := []string{
		"Object[] a = new Object[1], b = new Object[1];",
		"a[0] = b; b = null;",
		"a = null;",
		"Object[] ring = new Object[100_000]; ring[0] = ring;",
		"ring = null;",
		"java.util.Map<String, int[]> map = new java.util.HashMap<>(); map.put(\"k\", new int[1]);",
		"map.remove(\"k\");",
		"Object kept = new java.lang.ref.SoftReference<>(map);",
		"map = null;",
		"byte[] last = new byte[800_000];",
	}
	english := transcriptUnder(t, "--collector refcount -Xmx1m", text.English, program...)
	for _, sentence := range []string{
		"Program running: Freed a. No variable holds it any more, so its count fell to 0. Now one more count is 0.",
		"Program running: Freed b. Its count fell to 0 because a, which held it, was freed.",
		"Line 5 left ring unreachable. But references that go round in a cycle",
		"Line 7 left the int[] from line 6 unreachable. Other garbage still refers to it",
		"Now map is held only through a soft reference. It stays until memory runs out.",
		"Out of memory. There is no room for 781 KB, although 391 KB is garbage",
	} {
		assert.Contains(t, english, sentence)
	}
	assert.Contains(t, transcriptUnder(t, "--collector refcount -Xmx1m", text.Chinese, program...), "已释放 b。引用它的 a 已被释放")
}

func TestAHeapWithNoGenerationsIsToldWithoutThem(t *testing.T) {
	for _, collector := range []string{"refcount", "mark-sweep", "copying", "mark-compact"} {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			all := transcriptUnder(t, "-Xmx1m --collector "+collector, lang,
				"Object[] kept = new Object[9];",
				"for (int i = 0; i < 9; i++) kept[i % 2] = new byte[150_000];",
				"System.gc();",
				"kept[2] = new byte[1 << 20];")
			assert.Contains(t, all, "OutOfMemoryError")
			assert.NotRegexp(t, `Eden|young|Old|[fF]ull|Survivor|\bage\b|新生代|老年代|年龄|\{`, all)
		}
	}
}

func TestAPauseSaysWhichThreadsItWaitedFor(t *testing.T) {
	scene := sceneOf(event.PauseBegan{Cause: event.Explicit})
	safepoint := &scene.Frame.Safepoint
	safepoint.Arrivals = []event.Arrival{{Thread: "main", Halt: event.AskedForIt}}
	assert.NotContains(t, told(text.English, scene), "safepoint")

	safepoint.Took = 14
	safepoint.Arrivals = append(safepoint.Arrivals, event.Arrival{Thread: "sleeper", Halt: event.InSafeRegion}, event.Arrival{Thread: "baker", After: 14})
	assert.Contains(t, told(text.English, scene), "waited 14 ns for baker to reach a safepoint. Already in a safe region, and not waited for: sleeper.")
	assert.Contains(t, told(text.Chinese, scene), "sleeper 已在安全区域中")
}

func TestEveryRefusalHasWordsOfItsOwn(t *testing.T) {
	_, constants := declarations(t, "../../sim/act/act.go")
	require.NotEmpty(t, constants["Reason"])
	seen := map[string]bool{}
	for _, spec := range constants["Reason"] {
		for _, lang := range []text.Lang{text.English, text.Chinese} {
			words := narrate.Refusal(lang, &act.Refusal{Reason: act.Reason(stringOf(t, spec)), Name: "cart"}).String()
			assert.False(t, seen[words], "%s is told like another reason", spec.Names[0])
			seen[words] = true
		}
	}
}

func TestTheLinksOfADroppedChainAreNotAllCalledNext(t *testing.T) {
	all := transcriptUnder(t, "--collector mark-sweep -Xmx1m", text.English,
		"Node head = new Node();", "head.next = new Node();", "head.next.next = new Node();", "head.next = null;",
		"System.gc(); } static class Node { Node next;")
	assert.Contains(t, all, "left the Node from line 2 and the Node from line 3 unreachable")
}
