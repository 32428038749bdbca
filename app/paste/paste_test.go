package paste_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/paste"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/sim/launcher"
	"heaplab/sim/machine"
)

// accept takes every offer until the program starts, and returns their IDs and what it then prints.
func accept(t *testing.T, program *player.Program) (taken, printed string) {
	for range 5 {
		m, err := machine.Launch(program.Spec())
		if err == nil {
			m.Close()
			break
		}
		offer := paste.For(text.English, *program, err)
		require.NotNil(t, offer, "%v\n%s", err, program.Source)
		offer.Apply(program)
		taken += offer.ID + " "
	}
	var out strings.Builder
	launcher.Start(program.Spec(), &out, io.Discard).Advance(1_000_000)
	return strings.TrimSpace(taken), out.String()
}

func TestOffersMakePastedCodeRun(t *testing.T) {
	const head, tail = "class A {\npublic static void main(String[] a) {\n", "\n}\n}\n"
	for _, c := range []struct{ source, offers, printed string }{
		{"int x = 1; // one\nif (x > 0) { x++; } else { }\nint[] y = {x};\nSystem.out.print(y[0]);", "wrap", "2"},
		{"import java.util.*;\nclass Node { }\nList<Node> l = new ArrayList<>();\nThread.sleep(1);\nSystem.out.print(l);\n", "wrap", "[]"},
		{"private static final int N = 3;\n/** Test. */\npublic static void test() { System.out.print(twice(N)); }\nint twice(int n) { return 2 * n; }", "wrap", "6"},
		{"int n = 4;\npublic static void main(String[] a) { System.out.print(n); }", "wrap", "4"},
		{"Map<String, List<String>> m = new HashMap<>();\nfor (Map.Entry<?, ?> e : m.entrySet()) { }\nTimeUnit.SECONDS.sleep(1);\nSystem.out.print(m);", "wrap imports", "{}"},
		{"// top\npackage p;\n" + head + "System.out.print(new q.B().s);" + tail + "package q;\npublic class B { public Set<?> s = new HashSet<>(); }", "imports", "[]"},
		{head + "var x = 5; System.out.print(x);" + tail, "jdk", "5"},
		{head + "\u00a0\u3000System.out.print（“a；b” + \"“c”\" + ‘d’ + (2 – 1))；\u200b" + tail, "clean", "a；b“c”d1"},
		{"Try it:\n\n```java\n" + head + "System.out.print(1);" + tail + "```\nIt prints:\n```text\n1\n```\n", "clean", "1"},
		{head + "System.out.print(1);" + tail + "```", "clean", "1"},
		{" 1 class A {\n 2\n 3. public static void main(String[] a) {\n10 | System.out.print(12);\n11 }}", "clean", "12"},
		{"1\n2\n3\n" + head + "System.out.print(\n7);" + tail, "clean", "7"},
		{head + "System.out.print(8);" + tail + "1\n2\n3\n", "clean", "8"},
		{"```\n1 System.out.print(new ArrayList<>());\n```", "clean wrap imports", "[]"},
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			program := player.Program{Source: strings.ReplaceAll(c.source, "\n", lineEnd), JDK: 8}
			offers, printed := accept(t, &program)
			assert.Equal(t, c.offers, offers, c.source)
			assert.Equal(t, c.printed, printed, program.Source)
		}
	}
}

func TestWrappedCodeIsTidy(t *testing.T) {
	assert.Equal(t, `import java.util.List;

public class Main {
    private static void f() {
    }

    public static void main(String[] args) throws Exception {
        f(); // twice
        f();
    }
}
`, paste.AddImports(paste.Wrap("private void f() {\n}\n\nf(); // twice\nf();"), []string{"java.util.List"}))
}

func TestMistypedFlagsAreMended(t *testing.T) {
	for typed, meant := range map[string]string{
		"java –Xmx20m －XX：＋UseSerialGC Main":    "java -Xmx20m -XX:+UseSerialGC Main",
		"-XX:+PrintGCDetail -xx:+useserialgc":   "-XX:+PrintGCDetails -XX:+UseSerialGC",
		"-XX:PrintGC -XX:+SurvivorRatio=8":      "-XX:+PrintGC -XX:SurvivorRatio=8",
		"-Xms=20MB, -Xmx 20m -XX: +UseSerialGC": "-Xms20M -Xmx20m -XX:+UseSerialGC",
		"-Xms20m-Xmx20m Xss256k -verbos:gc":     "-Xms20m -Xmx20m -Xss256k -verbose:gc",
	} {
		program := player.Program{Source: "class A { public static void main(String[] a) { } }", Flags: typed, JDK: 8}
		accept(t, &program)
		assert.Equal(t, meant, program.Flags)
	}
}

func TestNothingIsOfferedForARealMistake(t *testing.T) {
	for _, program := range []player.Program{
		{Source: "class A { } }\nvoid f() { }", JDK: 8},
		{Source: "class A { Nope x; }", JDK: 8},
		{Flags: "-XX:+UseConcMarkSweepGC", JDK: 21},
		{Flags: "-Xms2g -Xmx1g", JDK: 8},
	} {
		_, err := machine.Launch(program.Spec())
		require.Error(t, err)
		assert.Nil(t, paste.For(text.English, program, err), program)
	}
}

func TestFlagsInComments(t *testing.T) {
	const source = `/**
 * VM参数：-verbose:gc -Xms20M
 *   -XX:+PrintGCDetails（打印日志）
 */
class A { String s = "-Xmx1g"; // JDK 7: -XX:PermSize=6m -Xmx6m.
// JDK 8：–Xmx8m
}`
	assert.Equal(t, []string{"-verbose:gc -Xms20M -XX:+PrintGCDetails", "-XX:PermSize=6m -Xmx6m", "-Xmx8m"},
		paste.FlagsInComments(player.Program{Source: source}))
	assert.Len(t, paste.FlagsInComments(player.Program{Source: source, Flags: "java -Xmx8m A"}), 2)
}

func TestNoWordIsLost(t *testing.T) {
	tokens := rapid.SampledFrom([]string{"keep", " ", "\n", ";", "{", "}", "(", ")", "/*", "*/", "//", `"`, "“", "'", `\`, "void f()", "class B", "import ", "package ", "int x"})
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOf(tokens).Draw(t, "tokens"), "")
		for _, changed := range []string{paste.Clean(source), paste.Wrap(source), paste.AddImports(source, []string{"a.B"})} {
			assert.Equal(t, strings.Count(source, "keep"), strings.Count(changed, "keep"))
		}
	})
}
