package widget_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/text"
	"heaplab/app/widget"
	"heaplab/lessons/lesson"
)

func TestBadOptionIsNamed(t *testing.T) {
	for query, words := range map[string]string{
		"theme=pink":       "“theme” cannot be “pink”. It can be: auto, light, dark.",
		"views=heap,stack": "“views” cannot be “stack”",
		"lang=fr":          "en, zh",
		"step=one":         "needs a “lesson”",
		"lesson=a&at=end":  "needs a “step”",
		"title=100%":       "stray %",
	} {
		_, err := widget.Parse(text.English, query)
		require.ErrorContains(t, err, words)
	}
	options, err := widget.Parse(text.English, "leson=a&theme=dark")
	require.NoError(t, err)
	assert.Equal(t, []string{"leson"}, options.Unknown)
}

func TestExcerpt(t *testing.T) {
	whole := lesson.Lesson{Title: "Whole", Steps: []lesson.Step{{ID: "one"}, {ID: "two", Title: "Two", Exercise: &lesson.Exercise{}}}}
	figure, err := widget.Options{Step: "two", Views: []string{"graph"}}.Excerpt(text.English, whole)
	require.NoError(t, err)
	assert.Equal(t, lesson.Lesson{Title: "Two", Steps: []lesson.Step{{ID: "two", Title: "Two", View: lesson.ObjectGraph}}}, figure)
	_, err = widget.Options{Step: "three"}.Excerpt(text.English, whole)
	require.ErrorContains(t, err, "one, two")
}

func TestSnippetsAreEscaped(t *testing.T) {
	s := widget.Snippet{Root: "https://example.org/gc/", Link: share.Of(player.Program{Source: "List<A> a; // </pre> &", Flags: `-Da="b"`, JDK: 8})}
	s.Lang, s.Theme, s.Controls, s.Title = "zh", "dark", "basic", `"A" & <B>`
	element, err := s.Element()
	require.NoError(t, err)
	assert.Equal(t, `<script src="https://example.org/gc/heaplab.js" defer></script>
<heap-lab jdk="8" flags="-Da=&#34;b&#34;" title="&#34;A&#34; &amp; &lt;B&gt;" theme="dark" lang="zh"><pre>
List&lt;A&gt; a; // &lt;/pre&gt; &amp;
</pre></heap-lab>`, element)

	s.Lesson = "a"
	frame, err := s.Frame()
	require.NoError(t, err)
	assert.Contains(t, frame, `src="https://example.org/gc/zh/embed/?lesson=a&amp;title=%22A%22+%26+%3CB%3E&amp;theme=dark" title="&#34;A&#34; &amp; &lt;B&gt;"`)
}

func answers(t *testing.T, requests ...map[string]any) (results []widget.Result) {
	t.Helper()
	var runner widget.Runner
	for _, request := range requests {
		encoded, err := json.Marshal(request)
		require.NoError(t, err)
		runner.Add(encoded)
	}
	for runner.Busy() {
		if result := runner.Work(); result != nil {
			results = append(results, *result)
		}
	}
	return results
}

func running(id, body string) map[string]any {
	return map[string]any{"id": id, "flags": []string{"-XX:+UseSerialGC"}, "source": "class A { public static void main(String[] x) { " + body + " } }"}
}

func TestShortRunsAreAllAnsweredAndAnEndlessOneGivesWay(t *testing.T) {
	assert.Equal(t, []widget.Result{{ID: "a", Stdout: "1"}, {ID: "c", Stderr: "2", Exit: 3}},
		answers(t, running("a", "System.out.print(1);"), running("b", "while (true) {}"), running("c", "System.err.print(2); System.exit(3);")))
}

func TestEndlessOutputEndsAtTheLimit(t *testing.T) {
	result := answers(t, running("a", "String much = new String(new char[1 << 20]); for (;;) System.out.print(much);"))[0]
	assert.Equal(t, 70, result.Exit)
	assert.Contains(t, result.Stderr, "more than 64 MB")
}

func TestMalformedRequestIsAnswered(t *testing.T) {
	for _, result := range answers(t, map[string]any{}, map[string]any{"source": "", "flags": "-Xmx8m"}, map[string]any{"source": "", "jdk": 11}) {
		assert.Equal(t, 2, result.Exit)
		assert.Contains(t, result.Stderr, "jdk")
	}
}

func TestFileIsNamedAfterATopLevelPublicClassOnly(t *testing.T) {
	for source, name := range map[string]string{
		"class A { public class B { int x = ; } }":                     "Main.java:1",
		"/* public class C { */ public final class B { int x = ; }":    "B.java:1",
		"\uFEFFclass A { char c = '{'; } public class B { int x = ; }": "B.java:1",
	} {
		assert.Contains(t, answers(t, map[string]any{"source": source})[0].Stderr, name)
	}
}
