package java_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/java/syntax"
	"heaplab/sim/machine"
)

// outcome is the line of a program's first error, or else what it prints.
func outcome(source, release string) string {
	m, err := machine.Launch(machine.Spec{FileName: "Main.java", Source: source, Args: []string{"--jdk", release, "-XX:+UseSerialGC"}})
	if list, failed := errors.AsType[syntax.Errors](err); failed && list[0].Code != "no-main" {
		return fmt.Sprintf("error at line %d\n", list[0].Line)
	} else if err != nil {
		return "compiles\n"
	}
	defer m.Close()
	output := "compiles\n"
	m.Print = func(stream machine.Stream, text string) {
		if stream == machine.Stdout || strings.HasPrefix(text, "java.") { // of a stack trace, only the exception
			output += text
		}
	}
	m.Run(event.Never)
	return output
}

// A recordedCase is one part of javac.txt: a release, a program, and after "===" what that real JDK made of it.
type recordedCase struct{ release, source, want string }

func recordedCases(t testing.TB) (cases []recordedCase) {
	for _, part := range strings.Split("\n"+strings.ReplaceAll(read(t, "testdata/javac.txt"), "\r", ""), "\n--- ")[1:] {
		release, rest, _ := strings.Cut(part, "\n")
		source, want, _ := strings.Cut(rest, "=== ")
		imports := "import java.util.*; import java.io.*; import java.lang.annotation.*; "
		if release != "7" {
			imports += "import java.util.function.*; "
		}
		cases = append(cases, recordedCase{release, imports + source, strings.TrimSpace(want)})
	}
	return cases
}

func TestAgreesWithRealCompilers(t *testing.T) {
	for _, c := range recordedCases(t) {
		assert.Equal(t, c.want, strings.TrimSpace(outcome(c.source, c.release)), "JDK %s: %s", c.release, c.source)
	}
}

func TestFilesPastedOneAfterAnother(t *testing.T) {
	const library = "\uFEFFpackage b;\nimport java.util.*;\npublic class B { public static List<Integer> all = new ArrayList<>(); static int own; }\n"
	use := func(member string) string {
		return "package a;\nimport b.B;\n" + inMain("System.out.println(B."+member+");") + "\n"
	}
	assert.Equal(t, "compiles\n[]\n", outcome(use("all")+library, "8"))
	assert.Equal(t, "compiles\n[]\n", outcome(library+use("all"), "8"))
	assert.Equal(t, "error at line 3\n", outcome(use("own")+library, "8"), "each keeps its own package")
	assert.Equal(t, "error at line 2\n", outcome("class A { }\nimport java.util.*;", "8"))
}

func TestMessagesNameTheCause(t *testing.T) {
	program := inMain(`String s = "x";`)
	for source, words := range map[string]string{
		"```java\n" + program + "\n```":            "Markdown",
		"Like this\n```java\n" + program + "\n```": "Markdown",
		"1 " + program: "remove the numbers",
		strings.Replace(program, " ", "\u00a0", 1):   "non-breaking",
		strings.ReplaceAll(program, `"`, "”"):        `type " in its place`,
		strings.Replace(program, ";", "；", 1):        "type ; in its place",
		"c\x00l\x00":                                 "--encoding UTF-16LE",
		"// \xB6\xD1\n" + inMain("f(\"\xC4\xA3\");"): "--encoding GBK", // though the literal alone would pass for UTF-8
		"import lombok.Data;\n" + program:            "Lombok is not in HeapLab's library: write",
		"import net.sf.cglib.proxy.*;\n" + program:   "java.lang.reflect.Proxy",
		"import org.openjdk.jol.vm.VM;\n" + program:  `"Object" view`,

		"import jdk.internal.org.objectweb.asm.ClassWriter;\n" + program: "ASM is not in HeapLab's library",
	} {
		_, err := compile("A.java", source, 8)
		assert.ErrorContains(t, err, words)
	}
	_, err := compile("A.java", "// \x95\\u, of which the backslash is half a character of GBK\n"+program, 8)
	assert.NoError(t, err)
}

func TestEachSyntaxErrorIsReportedOnce(t *testing.T) {
	_, err := compile("A.java", `class A {
		int field
		void f() {
			int x = 1
			for (int i = 0; i < 9 i++) {
				x++;
			}
			if (x > ) { x = 0; }
			else { x = 1; }
			x = 2;
		}
		void g() { f(; }
	}`, 8)
	var list syntax.Errors
	require.ErrorAs(t, err, &list)
	var lines []int
	for _, each := range list {
		lines = append(lines, each.Line)
	}
	assert.Equal(t, []int{2, 4, 5, 8, 12}, lines)
}

func TestConcatenationOn21MakesOnlyTheString(t *testing.T) {
	for release, objects := range map[string]event.ID{"8": 4, "21": 2} {
		made := func(rounds string) event.ID {
			m, err := machine.Launch(machine.Spec{Args: []string{"--jdk", release}, Source: inMain(`String s; for (int i = 0; i < ` + rounds + `; i++) s = "n" + i + '!';`)})
			require.NoError(t, err)
			m.Run(event.Never)
			return m.Heap.LastID
		}
		assert.Equal(t, objects, made("3")-made("2"), release)
	}
}

func TestThousandsOfOverloads(t *testing.T) {
	var source strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&source, "static class C%d extends Exception { } static int f(int n, C%[1]d c) { return %[1]d; }\n", i)
	}
	assert.Equal(t, "compiles\n1999 -1 -2\n", outcome("class Main {"+source.String()+`
		static int f(int n, Exception e) { return -1; }
		static int f(int n, long... more) { return -2; }
		public static void main(String[] args) { System.out.println(f(0, new C1999() { }) + " " + f(0, new Exception()) + " " + f(0, (Integer) 1)); } }`, "8"))
}
