package main

import (
	"fmt"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/flags"
)

// smallStack makes Go's stack about as small as a browser's, until the test ends. An overflow ends all the tests.
func smallStack(t *testing.T) {
	before := debug.SetMaxStack(1 << 20)
	t.Cleanup(func() { debug.SetMaxStack(before) })
}

func TestEveryCollectorTakesAMillionNodeList(t *testing.T) {
	smallStack(t)
	const body = `Node head = null;
		for (int i = 0; i < %d; i++) { Node node = new Node(); node.next = head; head = node; }
		System.gc();
		long full = used();
		head = null;
		System.gc();
		System.out.println(full - used() >= 12 * %[1]d);`
	for _, collector := range flags.Collectors() {
		options := append(strings.Fields(collector.Flag()), "-Xmx64m", "-Xint", "-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0")
		assert.Equal(t, "true\n", runMain(t, fmt.Sprintf(body, 1_000_000), options...).stdout, options)
		assert.Equal(t, "true\n", runMain(t, fmt.Sprintf(body, 20_000), append(options, "--verify")...).stdout, options)
	}
}

func TestEndlessRecursionIsAStackOverflowError(t *testing.T) {
	smallStack(t)
	for way, body := range map[string]string{
		"a class initialiser": `class Early { static int n = deeper(); static int deeper() { return deeper() + 1; } } new Early();`,
		"toString":            `System.out.println(new Object() { public String toString() { return "me: " + this; } });`,
		"hashCode":            `List<Object> list = new ArrayList<>(); list.add(list); list.hashCode();`,
		"a lambda":            `Runnable[] self = {null}; self[0] = () -> self[0].run(); self[0].run();`,
		"a lock for each":     `new Object() { void deeper() { synchronized (new Object()) { deeper(); } } }.deeper();`,
	} {
		got := runMain(t, body, "--jdk", "21", "-Xss4m")
		assert.Equal(t, 1, got.status, way)
		assert.True(t, strings.HasPrefix(got.stderr, `Exception in thread "main" java.lang.StackOverflowError`), way)
	}
	got := runMain(t, `new Object() { protected void finalize() { finalize(); } }; System.gc(); System.runFinalization(); System.out.print("on");`)
	assert.Equal(t, result{stdout: "on"}, got, "a finalizer's error is ignored")
}

func TestLimitsAreNamed(t *testing.T) {
	const deep = `new Object() { void deeper() { long a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8; deeper(); } }.deeper();`
	for _, c := range []struct{ want, body, options string }{
		{"limit is 1 MB", "/*" + strings.Repeat(" ", 1<<20) + "*/", ""},
		{"500 levels", strings.Repeat("{", 501) + strings.Repeat("}", 501), ""},
		{"limit of 8 GB", "", "-Xmx8193m"},
		{"more than 1 GB", `byte[] all = new byte[1100 << 20]; for (int i = 0; i < all.length; i += 4096) all[i] = 1;`, "-Xmx4g"},
		{"more than 512 MB", deep, "-Xss1g -Xint"},
		{"OutOfMemoryError: unable to create new native thread", `for (;;) new Thread(java.util.concurrent.locks.LockSupport::park).start();`, ""},
	} {
		got := runMain(t, c.body, strings.Fields(c.options)...)
		assert.NotZero(t, got.status, c.want)
		assert.Contains(t, got.stderr, c.want)
	}
	within := "/*" + strings.Repeat(" ", 1<<20-2000) + "*/" + strings.Repeat("{", 490) + strings.Repeat("}", 490) +
		`for (int i = 1; i < 1000; i++) new Thread(() -> { try { Thread.sleep(60_000); } catch (InterruptedException e) {} }).start();`
	assert.Equal(t, result{}, runMain(t, within, "-Xmx8g"))
}

func TestANullNameIsTheProgramsMistake(t *testing.T) {
	assert.Contains(t, runMain(t, `Main.class.getClassLoader().loadClass(null);`).stderr, "java.lang.NullPointerException")
}

// Virtual time counts steps, so it shows how the library's work grows whatever else the machine is doing.
func TestTheLibrarysWorkGrowsWithTheJob(t *testing.T) {
	const fill = `for (int i = 0; i < n; i++) all.add(i);`
	for name, job := range map[string]string{
		"removeIf":  `List<Integer> all = new ArrayList<>();` + fill + `for (int i = 0; i < 5; i++) all.addAll(all); all.removeIf(x -> x % 2 == 0);`,
		"shuffle":   `List<Integer> all = new LinkedList<>();` + fill + `Collections.shuffle(all); Collections.reverse(all);`,
		"tree view": `TreeSet<Integer> all = new TreeSet<>();` + fill + `for (int i = 0; i < n; i++) all.headSet(i).isEmpty();`,
		"bit set":   `BitSet bits = new BitSet(64 * n); for (int i = 0; i < n; i++) { bits.set(i); bits.length(); }`,
		"idle pool": `java.util.concurrent.ExecutorService pool = java.util.concurrent.Executors.newFixedThreadPool(n / 5);
			for (int i = 0; i < n; i++) pool.submit(() -> 1).get();`,
	} {
		took := func(n int) int {
			got := runMain(t, fmt.Sprintf("int n = %d; long start = System.nanoTime(); %s System.out.print(System.nanoTime() - start); System.exit(0);", n, job), "-Xint")
			nanos, err := strconv.Atoi(got.stdout)
			require.NoError(t, err, got.stderr)
			return nanos
		}
		assert.Less(t, took(2000), 20*took(200), name)
	}
}
