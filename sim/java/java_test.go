package java_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/java"
	"heaplab/sim/java/syntax"
	"heaplab/sim/jdk"
	"heaplab/sim/machine"
)

func read(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func glob(t testing.TB, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	return paths
}

func inMain(statements string) string {
	return "class A { public static void main(String[] args) { " + statements + " } }"
}

// NAME.jdkN.txt is what NAME.java printed on a real JDK N.
func TestProgramsPrintWhatRealJDKsPrint(t *testing.T) {
	for _, path := range glob(t, "programs/*.txt") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			name, release, _ := strings.Cut(strings.TrimSuffix(path, ".txt"), ".jdk")
			m, err := machine.Launch(machine.Spec{FileName: name + ".java", Source: read(t, name+".java"), Args: []string{"--jdk", release}})
			require.NoError(t, err)
			defer m.Close()
			var output strings.Builder
			m.Print = func(_ machine.Stream, text string) { output.WriteString(text) }
			m.Run(event.Never)
			require.NoError(t, m.Fault())
			assert.Equal(t, read(t, path), output.String())
		})
	}
}

func TestWholeLibraryCompiles(t *testing.T) {
	for _, release := range jdk.Releases {
		program, err := compile("A.java", inMain(""), release)
		require.NoError(t, err)
		seen := map[*class.Class]bool{nil: true}
		var compileAll func(*class.Class)
		compileAll = func(c *class.Class) {
			if seen[c] {
				return
			}
			seen[c] = true
			for _, method := range c.Methods {
				if method.Code != nil {
					for _, instr := range method.Code().Instrs {
						compileAll(instr.Class)
					}
				}
			}
		}
		for _, name := range jdk.Classes(release) {
			require.NotNil(t, program.Find(name), name)
			assert.NotPanics(t, func() { compileAll(program.Find(name)) }, "%s on JDK %d", name, release)
		}
	}
}

func TestChoiceOfMainClass(t *testing.T) {
	const main = "public static void main(String... args) { }"
	for source, want := range map[string]string{
		"class A { } class B { " + main + " } class C { " + main + " }":            "B",
		"package p.q; class A { " + main + " } public class B { " + main + " }":    "p.q.B",
		"public class A { void main() { } static class B { " + main + " } }":       "A$B",
		"public class A { static void main(int x) { } } enum B { ; " + main + " }": "B",
	} {
		program, err := compile("dir/Other.java", source, 8)
		require.NoError(t, err, source)
		assert.Equal(t, want, program.Main.Owner.Name)
		assert.Equal(t, "Other.java", program.Main.Owner.SourceFile)
	}
}

func TestMissingMain(t *testing.T) {
	for source, line := range map[string]int{"": 1, "\nclass A { }": 2, "class A {\n\n void main(String[] args) { } }": 3} {
		_, err := compile("A.java", source, 8)
		var errors syntax.Errors
		require.ErrorAs(t, err, &errors)
		assert.Equal(t, line, errors[0].Line)
		assert.Contains(t, errors[0].Message, "public static void main(String[] args)")
	}
}

func TestLimits(t *testing.T) {
	nest := func(open, middle, closing string) func(int) string {
		return func(n int) string { return strings.Repeat(open, n) + middle + strings.Repeat(closing, n) }
	}
	for name, c := range map[string]struct {
		fits   int
		before string
		repeat func(int) string
		after  string
	}{
		"parentheses": {480, "int x = ", nest("(1 + ", "1", ")"), ";"},
		"blocks":      {480, "", nest("if (args != null) {", "", "}"), ""},
		"arguments":   {480, "", nest("Math.abs(", "1", ")"), ";"},
		"prefixes":    {480, "int x = ", nest("~", "1", ""), ";"},
		"choices":     {480, "int x = ", nest("args == null ? 1 : ", "1", ""), ";"},
		"sums":        {980, "String s = \"\"", nest("+args", "", ""), ";"},
		"calls":       {980, "\"\"", nest(".trim()", "", ""), ";"},
		"else-ifs":    {980, "", nest("if (args == null) ; else ", ";", ""), ""},
		"lambdas":     {240, "Runnable r = ", nest("() -> new Thread(", "() -> { }", ")"), ";"},
		"classes":     {160, "", nest("new A() {{", "", "}};"), ""},
		"types":       {480, "", nest("Class<", "A", ">"), " x;"},
	} {
		_, err := compile("A.java", inMain(c.before+c.repeat(c.fits)+c.after), 8)
		assert.NoError(t, err, name)
		_, err = compile("A.java", inMain(c.before+c.repeat(30_000)+c.after), 8)
		assert.ErrorContains(t, err, "500 levels", name)
	}
	_, err := compile("A.java", inMain(strings.Repeat(" ", syntax.MaxSize)), 8)
	assert.ErrorContains(t, err, "1 MB")
	_, err = compile("A.java", inMain(nest("try { args = null; } finally {", "", "}")(40)), 8)
	assert.ErrorContains(t, err, "code too large")
}

func FuzzCompile(f *testing.F) {
	for _, path := range glob(f, "programs/*.java") {
		f.Add(read(f, path))
	}
	for _, c := range recordedCases(f) {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		if program, err := compile("A.java", source, 21); program == nil {
			var errors syntax.Errors
			require.ErrorAs(t, err, &errors)
			assert.NotEqual(t, "internal", errors[0].Code, err)
		}
	})
}

func BenchmarkCompile(b *testing.B) {
	source := inMain(`
		java.util.List<byte[]> kept = new java.util.ArrayList<>();
		for (int i = 0; i < 100; i++) {
			kept.add(new byte[100 * 1024]);
			System.out.println("kept " + kept.size());
		}`)
	for b.Loop() {
		_, err := compile("A.java", source, 8)
		require.NoError(b, err)
	}
}

func compile(fileName, source string, release int) (*class.Program, error) {
	return java.Compile(syntax.NewSource(fileName, source), release)
}
