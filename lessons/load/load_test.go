package load_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
)

// A draft is a lesson's files, by name.
type draft map[string]string

func sample(t *testing.T) draft {
	t.Helper()
	return readDraft(t, "sample")
}

func readDraft(t *testing.T, folder string) draft {
	t.Helper()
	d := draft{}
	for _, name := range []string{"lesson.yaml", "en.md", "Main.java"} {
		data, err := os.ReadFile("testdata/" + folder + "/" + name)
		require.NoError(t, err)
		d[name] = string(data)
	}
	return d
}

func (d draft) load() ([]lesson.Lesson, error) {
	files := fstest.MapFS{}
	for name, content := range d {
		files["sample/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return load.All(files)
}

func (d draft) compiled(t *testing.T) lesson.Lesson {
	t.Helper()
	all, err := d.load()
	require.NoError(t, err)
	require.Len(t, all, 1)
	return all[0]
}

func TestAnswersAndFiguresComeFromTheRun(t *testing.T) {
	l := sample(t).compiled(t)
	assert.Equal(t, "A lesson with one of everything.", l.Summary)
	pick, order, number, choice, challenge := l.Steps[0], l.Steps[1], l.Steps[2], l.Steps[3], l.Steps[4]

	assert.Equal(t, "<p>Eden has 4\u00a0MB, and <code>kept</code> has 100\u00a0KB.</p>", pick.Text)
	assert.Less(t, pick.At, pick.Until)
	require.Len(t, pick.Exercise.Options, 4)
	for _, option := range pick.Exercise.Options {
		assert.Equal(t, option.Text == "<code>kept</code> 100 KB, Eden", option.Right, option.Text)
		assert.Equal(t, option.Why == "It is alive.", option.Right)
	}

	emptied, copied := order.Exercise.Options[0], order.Exercise.Options[1]
	assert.Equal(t, []any{"Empty", 2, "Copy", 1}, []any{emptied.Text, emptied.Rank, copied.Text, copied.Rank})
	assert.Less(t, copied.Sight[0], emptied.Sight[0])
	assert.Contains(t, order.Text, "## not a heading\nint[][] grid = {{1}};")

	assert.Equal(t, lesson.Quantity{Value: 1900, Within: 50, Unit: "KB"}, number.Exercise.Quantity)
	assert.Equal(t, &lesson.Table{Head: []string{"Young", "Small", "Large"}, Rows: [][]string{{"Collections", "2", "0"}}}, number.Table)

	assert.Equal(t, []lesson.Option{{Key: "many", Text: "<em>Many</em>", Why: "Eden is large."}, {Key: "few", Text: "Few", Right: true}}, choice.Exercise.Options)
	assert.Equal(t, []string{"<p>Look at Eden.</p>"}, choice.Exercise.Hints)

	assert.Equal(t, "done\n", challenge.Exercise.Task.Output)
	assert.Equal(t, 20<<20, challenge.Exercise.Task.Par.Value)
}

func TestAnswersFollowTheProgram(t *testing.T) {
	d := sample(t)
	d["Main.java"] = strings.Replace(d["Main.java"], "100 * 1024", "150 * 1024", 1)
	l := d.compiled(t)
	assert.Contains(t, l.Steps[0].Text, "150\u00a0KB")
	assert.Equal(t, 1950, l.Steps[2].Exercise.Quantity.Value)
}

func TestCRLFAndBOMChangeNothing(t *testing.T) {
	windows := draft{}
	for name, content := range sample(t) {
		windows[name] = "\uFEFF" + strings.ReplaceAll(content, "\n", "\r\n")
	}
	assert.Equal(t, sample(t).compiled(t), windows.compiled(t))
}

func TestHTMLStaysText(t *testing.T) {
	d := sample(t)
	d["en.md"] = strings.NewReplacer(
		"Only one.", "<script>alert(1)</script>\n\nA List<String> and a [link](javascript:alert(1)).",
		"- few: Few", "- few: <b>Few</b>",
	).Replace(d["en.md"])
	l := d.compiled(t)
	assert.Equal(t, "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>\n<p>A List&lt;String&gt; and a <a href=\"\">link</a>.</p>",
		l.Steps[0].Exercise.Explanation)
	assert.Equal(t, "&lt;b&gt;Few&lt;/b&gt;", l.Steps[3].Exercise.Options[1].Text)
}

func TestMistakesNameFileAndLine(t *testing.T) {
	for _, c := range []struct{ file, old, changed, want string }{
		{"lesson.yaml", "to: 2nd pause", "to: 9th pause", `lesson.yaml:14: no moment "9th pause ends" in run "small": "pause ends" happens only 2 times`},
		{"lesson.yaml", "3rd line 5", "line 99", `lesson.yaml:18: no moment "line 99" in run "small": "line 99" does not happen; these do: `},
		{"lesson.yaml", "to: 2nd pause", "to: pause", `lesson.yaml:14: "pause ends" comes before`},
		{"lesson.yaml", "run: large", "run: huge", `lesson.yaml:23: unknown run "huge": the runs are large, small`},
		{"lesson.yaml", "like: small", "like: large", `lesson.yaml:3: run "large" is like itself`},
		{"lesson.yaml", "Main.java", "Gone.java", "lesson.yaml:2: open sample/Gone.java"},
		{"lesson.yaml", "-Xmn20m", "-XX:+Nonsense", `lesson.yaml:3: run "large" does not start`},
		{"lesson.yaml", "within:", "about:", `lesson.yaml:20: unknown key "about"`},
		{"lesson.yaml", "choice: few", "choice: [few]", "lesson.yaml:24: expected a plain phrase"},
		{"lesson.yaml", "id: order", "id: pick", "lesson.yaml:11: step 2 needs an id of its own"},
		{"lesson.yaml", "age of kept = 1", "age of kept > 1", `lesson.yaml:10: expected "age of kept > 1", but the two sides are 1 and 1`},
		{"lesson.yaml", "pick: survives", "pick: is promoted", "lesson.yaml:9: no object is promoted"},
		{"lesson.yaml", "within: 50", "choice: few", `lesson.yaml:16: step "number" has two exercises`},
		{"lesson.yaml", "solution: large", "solution: small", `lesson.yaml:33: the solution fails: "young collections" is 2`},
		{"lesson.yaml", "[flags, code]", "[code]", `lesson.yaml:33: the solution fails: it changes what "change" does not allow`},
		{"lesson.yaml", "collections = 0", "collections < 5", "lesson.yaml:30: the starting state already reaches the goal"},
		{"lesson.yaml", ">= 8 MB", ">= 0", "lesson.yaml:30: a program that only prints the output reaches the goal"},
		{"Main.java", "i++", "", `lesson.yaml:2: run "small": it is too long`},
		{"Main.java", "byte[] kept", "int kept", "Main.java:3: error: incompatible types"},
		{"en.md", "{{eden size}}", "{{eden height}}", `en.md:7: unknown figure "eden height"`},
		{"en.md", "size of kept", "size of lost", `en.md:7: no variable "lost"`},
		{"en.md", " {#order}", "", "en.md:16: a step's heading ends with its id"},
		{"en.md", "### Hint", "### Tip", `en.md:47: unknown part "Tip"`},
		{"en.md", "  Eden is large.\n", "", `en.md:44: the wrong option "many" needs its own explanation`},
		{"en.md", "- few: Few", "- some: Few", `en.md:40: step "choice" needs "- few: ..." under "### Options"`},
		{"en.md", "- empty: Empty\n- copy: Copy", "- copy: Copy\n- empty: Empty", "en.md:16: the options of step \"order\" are already in the right order"},
		{"en.md", "- runs: Young", "- runs: Young\n- tiny: Tiny", `en.md:32: nothing in lesson.yaml refers to "tiny"`},
		{"zh.md", "{#order}", "{#sequence}", `zh.md:16: this is step "sequence", but step 2 of lesson.yaml is "order"`},
		{"zh.md", "### Hint\nLook at Eden.\n", "", `zh.md:40: step "choice" has 0 hints`},
		{"zh.md", "Well done.", "Well done.\n## More {#more}", `zh.md:61: step "more" is not in lesson.yaml`},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			d := sample(t)
			if c.file == "zh.md" {
				d["zh.md"] = d["en.md"]
			}
			require.Contains(t, d[c.file], c.old)
			d[c.file] = strings.Replace(d[c.file], c.old, c.changed, 1)
			_, err := d.load()
			assert.ErrorContains(t, err, c.want)
		})
	}
}

func TestAHalfWrittenLessonGetsAMessage(t *testing.T) {
	placed := regexp.MustCompile(`^sample/(lesson\.yaml|en\.md):[1-9]\d*: `)
	whole := sample(t)
	rapid.Check(t, func(t *rapid.T) {
		d := maps.Clone(whole)
		name := rapid.SampledFrom([]string{"lesson.yaml", "en.md"}).Draw(t, "file")
		lines := strings.Split(d[name], "\n")
		first := rapid.IntRange(0, len(lines)-1).Draw(t, "first")
		last := min(first+rapid.IntRange(1, 4).Draw(t, "lines"), len(lines))
		d[name] = strings.Join(slices.Delete(lines, first, last), "\n")
		if _, err := d.load(); err != nil {
			assert.Regexp(t, placed, err.Error())
		}
	})
}

func TestTheManualsExampleCompiles(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lessons.md")
	require.NoError(t, err)
	d := draft{}
	for _, match := range regexp.MustCompile("(?s)\n`([\\w.]+)`:\n\n```\\w+\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		d[match[1]] = match[2]
	}
	assert.Positive(t, d.compiled(t).Steps[0].Exercise.Quantity.Value)
}
