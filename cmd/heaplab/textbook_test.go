package main

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"heaplab/sim/flags"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var textbookCollectors = []string{"refcount", "mark-sweep", "copying", "mark-compact"}

func TestProgramsPrintTheSameUnderTheTextbookCollectors(t *testing.T) {
	var lines []string
	for _, collector := range flags.Collectors() {
		if collector.Textbook() && collector != flags.ConcurrentCompact { // which has a test of its own, in a tighter heap
			lines = append(lines, "--verify "+collector.Flag())
		}
	}
	requireSameOutputWith(t, lines...)
}

// requireSameOutputWith runs each recorded Java program with each of some lines of options.
func requireSameOutputWith(t *testing.T, lines ...string) {
	for _, folder := range caseFolders(t, "../../testdata/conformance/java") {
		want := readCase(t, folder)
		if want.CompileErrorLine != 0 {
			continue
		}
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			for _, line := range lines {
				got := heaplab(slices.Concat([]string{"run", "--jdk", strconv.Itoa(want.JDK)}, strings.Fields(line), want.Flags, []string{filepath.Join(folder, "Main.java")})...)
				require.Equal(t, want.Exit, got.status, "%s: %s", line, got.stderr)
				assert.Equal(t, want.Stdout, got.stdout, line)
			}
		})
	}
}

// runMain runs statements as the body of main, in a class that has a Node.
func runMain(t *testing.T, body string, args ...string) result {
	t.Helper()
	return runSource(t, `import java.lang.ref.*;
import java.util.*;
class Main {
    static class Node { Node next; }
    static long used() { return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory(); }
    static int descend(int depth, Node above) { Node own = new Node(); own.next = above; return depth == 0 ? 0 : 1 + descend(depth - 1, own); }
    public static void main(String[] args) throws Exception { `+body+` }
}`, args...)
}

func TestEachTextbookCollectorHasItsOwnWeakness(t *testing.T) {
	for name, c := range map[string]struct {
		body  string
		fails []string
	}{
		"cycles": {`for (int i = 0; i < 50000; i++) { Node a = new Node(), b = new Node(); a.next = b; b.next = a; }`, []string{"refcount"}},
		"half":   {`byte[] large = new byte[600_000];`, []string{"copying"}},
		"fragments": {`Object[] pins = new Object[9], pages = new Object[9];
			try { for (int i = 0; i < 9; i++) { pages[i] = new byte[100_000]; pins[i] = new byte[2000]; } } catch (OutOfMemoryError half) {}
			pages = null;
			byte[] large = new byte[300_000];`, []string{"refcount", "mark-sweep"}},
	} {
		var failed []string
		for _, collector := range textbookCollectors {
			if got := runMain(t, c.body, "--collector", collector, "-Xmx1m", "--verify"); got.status != 0 {
				require.Contains(t, got.stderr, "java.lang.OutOfMemoryError: Java heap space")
				failed = append(failed, collector)
			}
		}
		assert.Equal(t, c.fails, failed, name)
	}
}

func TestEveryTextbookCollectorGetsItsMemoryBack(t *testing.T) {
	for name, body := range map[string]string{
		"a million nodes": `Node head = null;
			for (int i = 0; i < 1_000_000; i++) { Node n = new Node(); n.next = head; head = n; }
			System.gc();
			int length = 0;
			for (; head != null && length < 10; head = head.next) length++;
			head = null;`,
		"a deep stack":     `descend(100_000, null);`,
		"exceptions":       `for (int i = 0; i < 5000; i++) try { throw new IllegalStateException("" + i); } catch (RuntimeException e) {}`,
		"interned strings": `for (int i = 0; i < 5000; i++) if (("s" + i % 2500).intern() != ("s" + i % 2500).intern()) throw new Error();`,
		"threads":          `for (int i = 0; i < 300; i++) { Thread t = new Thread(() -> descend(50, null)); t.start(); t.join(); }`,
		"queued references": `ReferenceQueue<Node> q = new ReferenceQueue<>();
			List<Reference<Node>> all = new ArrayList<>();
			Node shared = new Node();
			for (int i = 0; i < 5000; i++) all.add(i % 2 == 0 ? new WeakReference<>(shared, q) : new PhantomReference<>(shared, q));
			shared = null;
			System.gc();
			for (int i = 0; i < 5000; i++) q.remove();
			all = null;`,
	} {
		for _, collector := range textbookCollectors {
			got := runMain(t, body+" System.gc(); System.out.println(used() < 16_000);", "--collector", collector, "-Xmx40m", "-Xss64m")
			assert.Equal(t, result{stdout: "true\n"}, got, "%s under %s", name, collector)
		}
	}
}

func TestATextbookRunHasItsOwnLogAndNotices(t *testing.T) {
	for _, jdk := range []string{"7", "8", "21"} {
		got := runMain(t, "byte[] a = new byte[9984]; a = null; System.gc(); System.out.println(Runtime.getRuntime().maxMemory());",
			"--jdk", jdk, "--collector", "copying", "-Xmx64k", "-verbose:gc", "-Xmn1m", "-XX:+UseG1GC", "--survivors", "1")
		assert.Regexp(t, `^heaplab copying: System.gc\(\): freed 10\d\d\d bytes in [\d.]+ virtual ms; \d+ of 32768 in use\n`+
			`32768\nheaplab copying: at exit: \d+ of 32768 bytes in use\n$`, got.stdout)
		for _, flag := range []string{"-Xmn1m", "-XX:+UseG1GC", "--survivors"} {
			assert.Contains(t, got.stderr, flag+" means nothing to the copying collector")
		}
	}
	for _, collector := range textbookCollectors {
		assert.Contains(t, runMain(t, "", "--collector", collector, "-Xmx1").stdout, "Error occurred during initialization of VM")
	}
}
