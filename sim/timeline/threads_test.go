package timeline_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

const crew = `class Test {
    static volatile boolean done;
    static native void hold(Object data, long millis);
    static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
    static void start(String name, Runnable work) { Thread t = new Thread(work, name); t.setDaemon(true); t.start(); }
    public static void main(String[] args) throws Exception {
        System.loadLibrary("heaplab");
        start("looper", () -> { for (long n = 1; !done; n++) { n = n * 3 % 7 + n / 2 % 5; } });
        start("caller", () -> fib(40));
        start("sleeper", () -> { try { Thread.sleep(1000); } catch (InterruptedException e) {} });
        start("native", () -> hold(new int[100], 1000));
        Thread.yield();
        System.gc();
    }
}`

func TestRunningThreadsGoOnToAPollAndOthersAreNotWaitedFor(t *testing.T) {
	m := launch(t, crew, "-XX:+PrintGCApplicationStoppedTime")
	var log strings.Builder
	m.Print = func(_ machine.Stream, text string) { log.WriteString(text) }
	m.Run(event.Never)
	require.NoError(t, m.Fault())
	halts, longest := map[string]event.Halt{}, 0.0
	for _, arrival := range m.VM.Safepoint.Arrivals {
		halts[arrival.Thread], longest = arrival.Halt, max(longest, arrival.After.Seconds())
	}
	assert.Equal(t, map[string]event.Halt{
		"main": event.AskedForIt, "looper": event.AtBackEdge, "caller": event.AtReturn, "sleeper": event.InSafeRegion, "native": event.InSafeRegion,
	}, halts)
	assert.Positive(t, longest)
	assert.Regexp(t, regexp.QuoteMeta(fmt.Sprintf("Stopping threads took: %.7f seconds", longest)), log.String())
}

func TestStoppingThreadsIsTheSameHoweverItIsWatched(t *testing.T) {
	requireOneState(t, strings.Replace(crew, "start(\"caller", "// ", 1))
}

func TestJNIHandlesAreRoots(t *testing.T) {
	const source = `import java.lang.ref.WeakReference;
class Test {
    static native long newGlobalRef(Object o);
    static native Object getGlobalRef(long handle);
    static native void deleteGlobalRef(long handle);
    static native void hold(Object data, long millis);
    static WeakReference<Object> local;
    static Object watched(Object o) { local = new WeakReference<>(o); return o; }
    public static void main(String[] args) throws Exception {
        try { newGlobalRef(null); } catch (UnsatisfiedLinkError e) { System.out.print("unlinked "); }
        System.loadLibrary("heaplab");
        long handle = newGlobalRef(new int[5]);
        WeakReference<Object> global = new WeakReference<>(getGlobalRef(handle));
        Thread t = new Thread(() -> hold(watched(new int[6]), 100));
        t.start();
        Thread.sleep(1);
        System.gc();
        System.out.print(t.getState() + " " + (global.get() == getGlobalRef(handle)) + " " + (local.get() != null));
        deleteGlobalRef(handle);
        t.join();
        System.gc();
        System.out.print(" " + global.get() + " " + local.get());
    }
}`
	for _, collector := range [][]string{nil, {"--collector", "refcount"}} {
		kinds := map[inspect.RootKind]bool{}
		all := scenes(open(t, source, collector...), 0)
		printed := ""
		for _, scene := range all {
			printed += scene.Printed
			for _, root := range scene.Frame.Roots {
				kinds[root.Kind] = true
			}
		}
		assert.Equal(t, "unlinked RUNNABLE true true null null", printed)
		assert.True(t, kinds[inspect.JNILocal] && kinds[inspect.JNIGlobal])
	}
}

const racers = `class Test {
    public static void main(String[] args) throws Exception {
        Runnable work = () -> { Object last = null; for (int i = 0; i < 8000; i++) last = new Object[] {null, i < 0 ? last : null}; };
        Thread a = new Thread(work), b = new Thread(work);
        a.start(); b.start(); a.join(); b.join();
    }
}`

func TestThreadsRaceForEdensTopOnlyWithoutBuffersAndWithProcessorsToRunOn(t *testing.T) {
	run := func(args ...string) *machine.Machine {
		m := launch(t, racers, append(args, "-Xint")...)
		m.Run(event.Never)
		require.NoError(t, m.Fault())
		return m
	}
	buffered, shared, alone := run(), run("-XX:-UseTLAB"), run("-XX:-UseTLAB", "-XX:ActiveProcessorCount=1")
	assert.Less(t, buffered.VM.Ledger.Total.Swaps(), 100)
	assert.Zero(t, buffered.VM.Ledger.Total.Retries)
	assert.Greater(t, shared.VM.Ledger.Total.Swaps(), 16000)
	assert.Greater(t, shared.VM.Ledger.Total.Retries, 1000)
	assert.Greater(t, shared.Elapsed(), buffered.Elapsed())
	assert.Zero(t, alone.VM.Ledger.Total.Lost)
}

func TestOnlyC2LeavesThePollOutOfACountedLoop(t *testing.T) {
	const source = `class Test {
    static long sum;
    static void add() { for (int i = 0; i < 50000; i++) sum += i % 7; }
    public static void main(String[] args) {
        new Thread(Test::add).start();
        Thread.yield();
        System.gc();
    }
}`
	unpolled := func(source, flags string) int {
		m, err := machine.Launch(machine.Spec{FileName: "Test.java", Source: source, Args: strings.Fields(flags)})
		require.NoError(t, err)
		m.Run(event.Never)
		require.NoError(t, m.Fault())
		return m.VM.Safepoint.Arrivals[1].Unpolled
	}
	const c2 = "-Xcomp -XX:-TieredCompilation"
	assert.Greater(t, unpolled(source, c2), 40000)
	assert.Greater(t, unpolled(source, "--jdk 21 -XX:+UseSerialGC "+c2), 40000)
	assert.Zero(t, unpolled(source, "--jdk 21 "+c2))
	assert.Zero(t, unpolled(source, "-Xint"))
	assert.Zero(t, unpolled(source, c2+" -XX:+UseCountedLoopSafepoints"))
	assert.Zero(t, unpolled(strings.Replace(source, "int i", "long i", 1), c2))
}
