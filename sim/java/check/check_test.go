package check_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/java/check"
	"heaplab/sim/java/syntax"
)

// A chunk is one program from a file in testdata, where lines of "---" separate them.
// A line that must have an error ends in "//! " and words from the message.
// The release is 8 unless the chunk has a line "// jdk N".
type chunk struct {
	name    string
	source  string // padded so that its lines have their numbers in the file
	release int
	want    map[int]string
}

var releaseMark = regexp.MustCompile(`(?m)^// jdk (\d+)$`)

func readChunks(t testing.TB) []chunk {
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var chunks []chunk
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		skipped := 0
		for source := range strings.SplitSeq(string(text), "---\n") {
			c := chunk{fmt.Sprintf("%s:%d", filepath.Base(path), skipped+1), strings.Repeat("\n", skipped) + source, 8, map[int]string{}}
			if mark := releaseMark.FindStringSubmatch(source); mark != nil {
				c.release, _ = strconv.Atoi(mark[1])
			}
			for i, line := range strings.Split(c.source, "\n") {
				if _, words, marked := strings.Cut(line, "//! "); marked {
					c.want[i+1] = strings.TrimSpace(words)
				}
			}
			chunks = append(chunks, c)
			skipped += strings.Count(source, "\n") + 1
		}
	}
	return chunks
}

// compare checks the messages, by line, against the marks.
func (c chunk) compare(t *testing.T, got map[int]string) {
	t.Helper()
	for line, words := range c.want {
		if !strings.Contains(got[line], words) {
			t.Errorf("line %d: want %q, got %q", line, words, got[line])
		}
	}
	for line, message := range got {
		if c.want[line] == "" {
			t.Errorf("line %d: unexpected %q", line, message)
		}
	}
}

func errorsIn(source string, release int) syntax.Errors {
	file, errors := syntax.Parse(syntax.NewSource("Main.java", source), release)
	if len(errors) == 0 {
		_, errors = check.File(file, release, check.JDK)
	}
	return errors
}

func TestChunks(t *testing.T) {
	for _, c := range readChunks(t) {
		t.Run(c.name, func(t *testing.T) {
			got := map[int]string{}
			for _, err := range errorsIn(c.source, c.release) {
				assert.Empty(t, got[err.Line], "a second error: %v", err)
				got[err.Line] = err.Message
			}
			c.compare(t, got)
		})
	}
}

var javacError = regexp.MustCompile(`(?m)^Main\.java:(\d+): error: .*(\n([^M\n].*)?)*`)

// The marks are javac's: this holds them against the JDKs named by JDK7_HOME, JDK8_HOME and JDK21_HOME.
func TestChunksAgreeWithJavac(t *testing.T) {
	for _, c := range readChunks(t) {
		t.Run(c.name, func(t *testing.T) {
			home := os.Getenv(fmt.Sprintf("JDK%d_HOME", c.release))
			if home == "" || os.Getenv("COMPARE_JAVAC") == "" {
				t.Skip("set COMPARE_JAVAC=1 and the JDK's home to compare with javac")
			}
			t.Parallel()
			javac := exec.CommandContext(t.Context(), filepath.Join(home, "bin", "javac"), "-J-XX:TieredStopAtLevel=1", "Main.java")
			javac.Dir = t.TempDir()
			require.NoError(t, os.WriteFile(filepath.Join(javac.Dir, "Main.java"), []byte(c.source), 0o600))
			output, _ := javac.CombinedOutput() // it fails whenever the chunk has errors
			got := map[int]string{}
			for _, match := range javacError.FindAllStringSubmatch(regexp.MustCompile(`//!.*`).ReplaceAllString(string(output), ""), -1) {
				line, _ := strconv.Atoi(match[1])
				got[line] += match[0]
			}
			for line, words := range c.want {
				if strings.Contains(words, "HeapLab") {
					delete(c.want, line) // valid Java, which javac must accept
				}
			}
			c.compare(t, got)
		})
	}
}

func TestMessageHasJavacsLayout(t *testing.T) {
	errors := errorsIn("class A {\n  void f(String s) {\n    s.trimm();\n  }\n}\n", 8)
	assert.Equal(t, `Main.java:3: error: cannot find symbol
    s.trimm();
     ^
  symbol:   method trimm()
  location: variable s of type String
1 error`, errors.Error())
}

func TestErrorsStopAtAHundred(t *testing.T) {
	assert.Len(t, errorsIn("class A { void f() {\n"+strings.Repeat("missing();\n", 150)+"} }", 8), 100)
}

// numbered repeats a format for i from 0, giving it i and i+1.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

func TestLongChainsAreBounded(t *testing.T) {
	for words, source := range map[string]string{
		"inheritance deeper than":  numbered(3000, "class C%d extends C%d {}\n") + "class C3000 {}",
		"chain of constants":       "class A {" + numbered(3000, "static final int C%d = A.C%d + 1;") + "static final int C3000 = 0; }",
		"so many type arguments":   "class A { <T> T id(T t) { return t; } Object o = " + strings.Repeat("id(", 60) + "1" + strings.Repeat(")", 60) + "; }",
		"so many variables":        "class A { void f() {" + numbered(3000, "int v%d = %d;") + "} }",
		"so large a type":          "class P<A, B> { P<P<A, B>, P<A, B>> d() { return this" + strings.Repeat(".d()", 60) + "; } }",
		"constant string too long": `class A { static final String S0 = "ab";` + numbered(60, "static final String S%[2]d = S%[1]d + S%[1]d;") + "}",
		"incompatible types": `interface N<Z> {} interface C<X> extends N<N<? super C<C<X>>>> {}
			class A { N<? super C<Byte>> f(C<Byte> c) { return c; } }`,
	} {
		assert.ErrorContains(t, errorsIn(source, 8), words)
	}
}

func FuzzFile(f *testing.F) {
	for _, c := range readChunks(f) {
		f.Add(strings.TrimSpace(c.source), c.release == 21)
	}
	f.Fuzz(func(t *testing.T, source string, modern bool) {
		release := 8
		if modern {
			release = 21
		}
		assert.LessOrEqual(t, len(errorsIn(source, release)), 100)
	})
}

func BenchmarkLessonSizedFile(b *testing.B) {
	const source = `import java.util.*;
		public class Main {
			public static void main(String[] args) {
				List<byte[]> kept = new ArrayList<>();
				for (int i = 0; i < 10; i++) {
					kept.add(new byte[1 << 20]);
					System.out.println("kept " + kept.size());
				}
			}
		}`
	for b.Loop() {
		require.Empty(b, errorsIn(source, 8))
	}
}
