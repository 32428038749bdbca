package syntax_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/java/syntax"
)

func parse(text string, level int) (*syntax.File, syntax.Errors) {
	return syntax.Parse(syntax.NewSource("A.java", text), level)
}

// A mistake is one part of testdata/errors.txt.
type mistake struct {
	level, line, column int
	source, message     string
}

func mistakes(t testing.TB) (all []mistake) {
	data, err := os.ReadFile("testdata/errors.txt")
	require.NoError(t, err)
	marker := regexp.MustCompile(`(?m)^( *)\^ (.*)\n?`)
	for _, part := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n--- ")[1:] {
		heading, text, _ := strings.Cut(part, "\n")
		level, err := strconv.Atoi(heading)
		require.NoError(t, err)
		found := marker.FindStringSubmatch(text)
		before, after, _ := strings.Cut(text, found[0])
		all = append(all, mistake{level, strings.Count(before, "\n"), len(found[1]) + 1, before + after, found[2]})
	}
	return all
}

func TestErrorsAndTheirPositions(t *testing.T) {
	for _, m := range mistakes(t) {
		for _, lineBreak := range []string{"\n", "\r\n", "\r"} {
			_, errors := parse("\uFEFF"+strings.ReplaceAll(m.source, "\n", lineBreak), m.level)
			if assert.Len(t, errors, 1, m.source) {
				summary, _, _ := strings.Cut(errors[0].Message, "\n")
				got := mistake{m.level, errors[0].Line, errors[0].Column, m.source, summary}
				assert.Equal(t, m, got)
			}
		}
	}
}

func TestErrorsPrintAsJavacsDo(t *testing.T) {
	_, errors := parse("class A {\n  Runnable r = A::new;\n}", 7)
	assert.Equal(t, `A.java:2: error: method references are not supported in JDK 7
  Runnable r = A::new;
                ^
  (use JDK 8 to enable method references)
1 error`, errors.Error())
	assert.Equal(t, "needs-jdk", errors[0].Code)
	assert.Equal(t, []string{"method references", "7", "8"}, errors[0].Args)
}

func TestConstructsThatBeginAlike(t *testing.T) {
	for _, statement := range []string{
		"a<b> c = d;", "m(a < b, c > d);", "x = a < b >> c;", "Map<A, List<B[]>>[] x, y[] = {{},};", "List<List<A>>x=y;",
		"x = (a) - b + (int) -c + (A<B>) d + (a) + (A & B) () -> e;", "x = (a & b) | c;", "x = a ? b -> c : (d, e) -> f;",
		"x = List<A>::new;", "x = int[]::clone;", "x = a.B[][].class;", "int.class.m();", "a.<B>m();", "A.super.m();",
		"a.new B<>() { };", "label: for (a = 1, b++; ; ) continue label;", "for (final int a[] : b) ;",
		"int var = 1, record = 2, sealed = 3, non = 4; x = non - sealed; yield = 1; yield++;",
		"x = switch (a) { case B c when (d) -> e; case F(G(var h)) when i -> { yield (j); } case null, default -> throw k; };",
		"switch (a) { case (B) -> c(); case D.E, F -> g(); }", "@A(b = {@C, 1}) final class D<E extends F & G> { }",
		"try (a; B c = d;) { } catch (final E | F g) { }", `\u0069nt \uuu0061 = '\u005c\u005c'; // \\u`,
	} {
		_, errors := parse("class A { void m() { "+statement+"\n} }", 21)
		assert.Empty(t, errors, statement)
	}
}

func TestOtherEncodingsMatterOnlyOutsideComments(t *testing.T) {
	_, errors := parse("class A { /* \xB6\xD1 */ } // \xB6\xD1", 8)
	assert.Empty(t, errors)
	_, errors = parse("class A { String s = \"\xB6\xD1\"; }", 8)
	assert.ErrorContains(t, errors, "--encoding")
}

func TestLibraryBodiesAreParsedOnDemand(t *testing.T) {
	file := syntax.ParseLibrary("A.java", `class A {
		void good() { { s = "}" + '}' + 4 / 2; } /* } */ return; }
		void bad() { + }
	}`)
	members := file.Classes[0].Members
	assert.Len(t, members[0].(*syntax.MethodDecl).Body().Stmts, 2)
	assert.Panics(t, func() { members[1].(*syntax.MethodDecl).Body() })
}

func TestLiteralsKeepTheirValues(t *testing.T) {
	literal := func(t *rapid.T, text string) *syntax.Literal {
		file, errors := parse("class A { T x = "+text+"; }", 8)
		require.Empty(t, errors)
		return file.Classes[0].Members[0].(*syntax.VarDecl).Init.(*syntax.Literal)
	}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int32().Draw(t, "n")
		assert.EqualValues(t, n, literal(t, strconv.Itoa(int(n))).Int)
		for prefix, radix := range map[string]int{"0b": 2, "0": 8, "0X": 16} {
			assert.EqualValues(t, n, literal(t, prefix+strconv.FormatUint(uint64(uint32(n)), radix)).Int)
		}
		f := rapid.Float64Min(1e-300).Draw(t, "f")
		for _, format := range []byte("ex") {
			assert.Equal(t, f, literal(t, strconv.FormatFloat(f, format, -1, 64)).Float)
		}
		s := rapid.StringMatching(`[a-z"\\\n\t堆😀]+`).Draw(t, "s")
		assert.Equal(t, s, string(utf16.Decode(literal(t, strconv.Quote(s)).Text)))
	})
}

func FuzzParse(f *testing.F) {
	for _, m := range mistakes(f) {
		f.Add(m.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		file, errors := parse(source, 21)
		assert.NotEqual(t, file != nil, len(errors) > 0, "either a tree or an error")
		assert.NotEmpty(t, errors.Error())
	})
}
