package main

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/flags"
)

func define(t *testing.T, options string) (count int, outcome, log string) {
	t.Helper()
	got := heaplab(append(append([]string{"run", "-Xmx64m", "-verbose:gc"}, flags.Split(options)...), "testdata/Definer.java")...)
	require.Zero(t, got.status, got.stderr)
	for line := range strings.Lines(got.stdout) {
		if first, rest, _ := strings.Cut(strings.TrimSpace(line), " "); first != "" && strings.Trim(first, "0123456789") == "" {
			count, _ = strconv.Atoi(first)
			outcome = rest
		}
	}
	return count, outcome, got.stdout
}

// The counts are those of JDK 7u161, 8u472 and 21.0.10 with the same flags.
func TestLeakedLoadersEndInTheErrorWhenARealJVMsDo(t *testing.T) {
	for _, c := range []struct {
		options, message, cause string
		count                   int
	}{
		{"--jdk 7 -XX:PermSize=8m -XX:MaxPermSize=8m -XX:+PrintGCCause", "PermGen space", "Permanent Generation Full", 2121},
		{"--jdk 7 -XX:PermSize=8m -XX:MaxPermSize=8m -XX:+PrintGCCause -Dkind=proxy", "PermGen space", "Last ditch collection", 1431},
		{"--jdk 8 -XX:MaxMetaspaceSize=10m", "Compressed class space", "Metadata GC Threshold", 831},
		{"--jdk 8 -XX:MaxMetaspaceSize=12m -Dkind=proxy", "Metaspace", "Last ditch collection", 1279},
		{"--jdk 21 -XX:MaxMetaspaceSize=8m", "Metaspace", "Metadata GC Threshold", 1311},
		{"--jdk 21 -XX:MaxMetaspaceSize=8m -Dkind=proxy", "Metaspace", "Metadata GC Clear Soft References", 775},
	} {
		count, outcome, log := define(t, serial+" -Dleak=true "+c.options)
		assert.Equal(t, c.message, outcome, c.options)
		assert.InEpsilon(t, c.count, count, 0.05, c.options)
		assert.Contains(t, log, c.cause, c.options)
	}
}

func TestDroppedLoadersAreUnloadedUnlessThatIsTurnedOff(t *testing.T) {
	const perm, meta = "--jdk 7 -XX:PermSize=6m -XX:MaxPermSize=6m ", "-XX:MaxMetaspaceSize=12m "
	for options, want := range map[string]string{
		perm + "-XX:+UseConcMarkSweepGC":      "done",
		perm + "-Xnoclassgc":                  "PermGen space",
		meta + "-XX:+UseParallelGC":           "done",
		meta + "-XX:+UseConcMarkSweepGC":      "done",
		meta + "--jdk 21 -Dkind=proxy":        "done",
		meta + "--jdk 21 -XX:-ClassUnloading": "Metaspace",
	} {
		_, outcome, _ := define(t, options)
		assert.Equal(t, want, outcome, options)
	}
}

// Compiled code drops a loader as soon as it has no more use for it, which may be in the middle of defining a class.
func TestALoaderLivesUntilItsClassIsInUse(t *testing.T) {
	source := `import java.lang.reflect.*;
	public class Any extends ClassLoader implements InvocationHandler {
		public static class Part {}
		public Object invoke(Object proxy, Method method, Object[] args) { return null; }
		public static void main(String[] args) throws Exception {
			byte[] code = Any.class.getResourceAsStream("Any$Part.class").readAllBytes();
			new Any().defineClass(null, code, 0, code.length).getConstructor().newInstance();
			((Runnable) Proxy.newProxyInstance(new Any(), new Class<?>[] {Runnable.class}, new Any())).run();
		}
	}`
	got := runSource(t, source, flags.Split("--jdk 21 -XX:+UseSerialGC -Xmx8m -Xcomp --stress --startup-live 0 --verify")...)
	assert.Zero(t, got.status, got.stderr)
}

func TestTheThresholdRisesWithALeak(t *testing.T) {
	const options = serial + " --jdk 21 -XX:MetaspaceSize=4m"
	_, _, leaking := define(t, options+" -Dleak=true")
	_, _, dropping := define(t, options)
	assert.Equal(t, 3, strings.Count(leaking, "(Metadata GC Threshold)"))
	assert.Greater(t, strings.Count(dropping, "(Metadata GC Threshold)"), 3)
}

const holders = `import java.lang.ref.*;
import java.net.*;
public class Any {
    public static class Part {
        static Object table = new byte[600000];
        public void touch() {}
    }
    static Object[] kept = new Object[8];
    static Reference<?>[] watched = new Reference<?>[8];
    static Class<?> load(int i) throws Exception {
        Class<?> type = new URLClassLoader(new URL[] {Any.class.getResource("/")}, null).loadClass("Any$Part");
        watched[i] = new WeakReference<Object>(type);
        return type;
    }
    static void report() {
        System.gc();
        System.gc();
        for (Reference<?> each : watched) System.out.print(each != null && each.get() != null ? 'x' : '.');
        System.out.println();
    }
    public static void main(String[] args) throws Exception {
%s    }
}`

// Whatever the collector, a class lives exactly as long as its loader, its Class object or an instance is held.
func TestAClassLivesExactlyAsLongAsItIsHeld(t *testing.T) {
	collectors := []string{
		serial, "-XX:+UseParallelGC", "--jdk 7 -XX:+UseConcMarkSweepGC", "--jdk 21", "--collector copying", "--collector mark-sweep",
		"-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0",
		"-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0",
		"-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:PretenureSizeThreshold=8 -XX:-UseTLAB",
	}
	holds := []string{"", ".getClassLoader()", ".newInstance()", ".getMethods()"}
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.checks": "40", "rapid.shrinktime": "5s"} {
		require.NoError(t, flag.Set(name, value))
	}
	rapid.Check(t, func(r *rapid.T) {
		var body, want strings.Builder
		alive := []byte("........")
		for range rapid.IntRange(1, 12).Draw(r, "statements") {
			i := rapid.IntRange(0, len(alive)-1).Draw(r, "slot")
			switch rapid.IntRange(0, 3).Draw(r, "kind") {
			case 0:
				fmt.Fprintf(&body, "kept[%d] = null; report();\n", i)
				alive[i] = '.'
				fmt.Fprintf(&want, "%s\n", alive)
			default:
				fmt.Fprintf(&body, "kept[%d] = load(%[1]d)%s;\n", i, rapid.SampledFrom(holds).Draw(r, "hold"))
				alive[i] = 'x'
			}
		}
		options := rapid.SampledFrom(collectors).Draw(r, "collector") + " -Xmx24m --verify --startup-live 0"
		got := runSource(t, fmt.Sprintf(holders, body.String()+"report();\n"), flags.Split(options)...)
		require.Equal(r, want.String()+string(alive)+"\n", got.stdout, got.stderr)
	})
}

func TestClassesAreTracedAsTheyComeAndGo(t *testing.T) {
	source := fmt.Sprintf(holders, "load(0); report();\n")
	assert.Regexp(t, `^\[Loaded Any from file:/classes/\]\n\[Loaded Any\$Part from file:/classes/\]\n\[Unloading class Any\$Part 0x\w{16}\]\n`,
		runSource(t, source, serial, "-verbose:class").stdout)
	assert.Regexp(t, `^\[[\d.]+s\]\[info\]\[class,unload\] unloading class Any\$Part 0x\w{16}\n\.+\n$`,
		runSource(t, source, "--jdk", "21", "-Xlog:class+unload").stdout)
}

func TestJDK6InternsCopiesIntoPermGen(t *testing.T) {
	run := func(body, options string) result {
		return runSource(t, inMain(body), flags.Split("--jdk 7 -Xmx64m -XX:PermSize=4m -XX:MaxPermSize=4m "+options)...)
	}
	const (
		same = `String made = "fig" + args.length; System.out.print(made.intern() == made);`
		fill = `List<String> kept = new ArrayList<>(); for (int i = 0; i < 50000; i++) kept.add(String.valueOf(i).intern());`
		drop = `for (int i = 0; i < 50000; i++) String.valueOf(i).intern();`
		six  = "--intern permgen"
	)
	assert.Equal(t, "true", run(same, "").stdout)
	assert.Equal(t, "false", run(same, six).stdout)
	assert.Zero(t, run(fill, "").status)
	assert.Contains(t, run(fill, six).stderr, "java.lang.OutOfMemoryError: PermGen space")
	assert.Zero(t, run(drop, six).status)
	assert.Contains(t, runSource(t, inMain(same), "--intern", "permgen").stderr, "--jdk 7")
}

func TestDeadDirectBuffersNeedACollection(t *testing.T) {
	source := inMain(`for (int i = 0; i < 35; i++) java.nio.ByteBuffer.allocateDirect(1 << 20);`)
	for release, message := range map[string]string{"7": "Direct buffer memory", "8": "Direct buffer memory", "21": "Cannot reserve 1048576 bytes"} {
		options := []string{"--jdk", release, serial, "-XX:MaxDirectMemorySize=10m", "-verbose:gc"}
		got := runSource(t, source, options...)
		assert.Zero(t, got.status)
		assert.Equal(t, 3, strings.Count(got.stdout, "Full"))
		assert.Contains(t, runSource(t, source, append(options, "-XX:+DisableExplicitGC")...).stderr, "java.lang.OutOfMemoryError: "+message)
	}
}

func TestUnsafeHasOnlyTheHostsLimit(t *testing.T) {
	const unsafe = `try { java.lang.reflect.Field f = sun.misc.Unsafe.class.getDeclaredFields()[0]; f.setAccessible(true);
		sun.misc.Unsafe unsafe = (sun.misc.Unsafe) f.get(null); %s } catch (IllegalAccessException e) {}`
	got := runSource(t, inMain(fmt.Sprintf(unsafe, `for (int i = 1; ; i++) { unsafe.allocateMemory(1 << 20); if (i % 1024 == 0) System.out.println(i); }`)),
		"-XX:MaxDirectMemorySize=10m")
	assert.Equal(t, "1024\n2048\n", got.stdout)
	assert.Contains(t, got.stderr, "java.lang.OutOfMemoryError\n\tat sun.misc.Unsafe.allocateMemory")

	got = runSource(t, inMain(fmt.Sprintf(unsafe, `long at = unsafe.allocateMemory(8); unsafe.freeMemory(at); unsafe.getLong(at);`)))
	assert.Contains(t, got.stderr, "native memory that it had freed")
}
