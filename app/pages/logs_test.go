package pages

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/findings"
	"heaplab/app/glossary"
	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/sim/flags"
	"heaplab/sim/gclog/reader"
	"heaplab/sim/launcher"
	"heaplab/sim/machine"
)

func glossaryIn(t *testing.T, lang text.Lang) *glossary.Glossary {
	t.Helper()
	entries, err := logFields(lang)
	require.NoError(t, err)
	g, err := glossary.New(entries)
	require.NoError(t, err)
	return g
}

var digits = regexp.MustCompile(`0x\w+|\d+| +`)

// assertExplained checks one line of each shape.
func assertExplained(t *testing.T, g *glossary.Glossary, seen map[string]bool, text []byte) *reader.Log {
	t.Helper()
	var lines []string
	r := reader.New()
	r.Line = func(line string) { lines = append(lines, line) }
	log, err := r.ReadAll(bytes.NewReader(text))
	require.NoError(t, err)
	for i, line := range lines {
		shape := digits.ReplaceAllString(line, "0")
		if seen[shape] || log.Unread.Has(i) || strings.Contains(line, "[INFO]") || strings.Contains(line, "[debug]") {
			continue
		}
		seen[shape] = true
		for _, field := range g.Explain(line) {
			if field.Meaning == "" || strings.Contains(field.Meaning, "{") {
				t.Errorf("%q is not explained in %q", field.Text, line)
			}
		}
	}
	return log
}

func TestEveryFieldOfRecordedLogsIsExplained(t *testing.T) {
	files, err := filepath.Glob("../../sim/gclog/reader/testdata/*.log")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	g, seen := glossaryIn(t, text.English), map[string]bool{}
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		assertExplained(t, g, seen, content)
	}
}

func TestBothLanguagesQuoteTheSameFigures(t *testing.T) {
	english, _ := logFields(text.English)
	chinese, _ := logFields(text.Chinese)
	placeholders := func(e glossary.Entry) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(e.Meaning, -1)))
	}
	for i := range english {
		assert.Equal(t, placeholders(english[i]), placeholders(chinese[i]), english[i].Pattern)
	}
	fields := glossaryIn(t, text.Chinese).Explain("1,500: [GC (System.gc()) [PSYoungGen: 20480K->8K(30720K)] 9K->5K(40K), 0,25 secs]")
	require.Len(t, fields, 6)
	assert.Contains(t, fields[3].Meaning, "新生代的占用从 20 MB 变为 8K")
	assert.Contains(t, fields[4].Meaning, "整个堆的占用从 9K 变为 5K")
}

func TestSamplesShowWhatTheirTitlesPromise(t *testing.T) {
	site, data := edition{Lang: text.English}, ui.LogsData{}
	require.NoError(t, site.addLogs(nil))
	require.NoError(t, json.Unmarshal(site.pages[0].Data, &data))
	promises := map[string][]string{"cms": {"concurrent-mode-failure"}, "leak": {"rising-floor"}}
	for _, sample := range data.Samples {
		var out bytes.Buffer
		for process := launcher.Start(sample.Spec(), &out, &out); process.Advance(1 << 20); {
		}
		log := assertExplained(t, glossaryIn(t, text.English), map[string]bool{}, out.Bytes())
		assert.Zero(t, log.Unread.Len(), sample.ID)
		var found []string
		for _, finding := range findings.Of(text.English, &log.Journal, log.Totals()) {
			found = append(found, finding.ID)
		}
		if assert.Subset(t, found, promises[sample.ID], sample.ID); promises[sample.ID] == nil {
			assert.Empty(t, found, sample.ID)
		}
	}
}

func TestEveryFieldOfSimulatedLogsIsExplained(t *testing.T) {
	source, err := logFiles.ReadFile("samples/Visits.java")
	require.NoError(t, err)
	g, seen := glossaryIn(t, text.English), map[string]bool{}
	for _, line := range []string{"--collector copying -verbose:gc", "-XX:+UseG1GC" + loggedInFull, "--jdk 21 -Xlog:gc*,gc+age=trace,safepoint"} {
		var out bytes.Buffer
		spec := machine.Spec{FileName: "Visits.java", Source: string(source), Args: flags.Split("-Xmx40m " + line)}
		for process := launcher.Start(spec, &out, &out); process.Advance(1 << 20); {
		}
		assert.Zero(t, assertExplained(t, g, seen, out.Bytes()).Unread.Len(), line)
	}
}
