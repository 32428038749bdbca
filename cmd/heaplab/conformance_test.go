package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A recordedCase is a folder with a program, its flags, and what a real JVM printed.
type recordedCase struct {
	Program          string // a pattern, from the folder; any Java file in it unless given
	JDK              int
	Flags            []string
	Resizes          bool
	LogVaries        bool     `json:"log_varies"` // from one real run to the next, so only the program's lines are compared
	MustContain      []string `json:"must_contain"`
	MustNotContain   []string `json:"must_not_contain"`
	CompileErrorLine int      `json:"compile_error_line"`

	Stdout, Stderr string
	Exit           int
}

var cases = flag.String("cases", "../../testdata/conformance,../../lessons", "the folders in which TestAgreesWithRealJVMs looks for recordings")

func TestAgreesWithRealJVMs(t *testing.T) {
	folders := caseFolders(t, strings.Split(*cases, ",")...)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			want := readCase(t, folder)
			source, err := filepath.Glob(filepath.Join(folder, cmp.Or(want.Program, "*.java")))
			require.NoError(t, err)
			require.Len(t, source, 1)

			args := append([]string{"run", "--verify", "--jdk", strconv.Itoa(want.JDK)}, want.Flags...)
			got := heaplab(append(args, source[0])...)

			require.Equal(t, want.Exit, got.status, got.stderr)
			if want.CompileErrorLine != 0 {
				assert.Contains(t, got.stderr, fmt.Sprintf("Main.java:%d: error: ", want.CompileErrorLine))
				return
			}
			if want.Stderr != "" {
				assert.Equal(t, firstLine(want.Stderr), firstLine(got.stderr))
			}
			for _, phrase := range want.MustNotContain {
				assert.NotContains(t, got.stdout, phrase)
			}
			for _, phrase := range want.MustContain {
				assert.Contains(t, got.stdout, phrase)
			}
			assertSameOutput(t, want, got.stdout)
		})
	}
}

func caseFolders(t *testing.T, roots ...string) (folders []string) {
	t.Helper()
	for _, root := range roots {
		require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Base(path) == "case.json" {
				folders = append(folders, filepath.Dir(path))
			}
			return err
		}))
	}
	return folders
}

func readCase(t *testing.T, folder string) (c recordedCase) {
	t.Helper()
	for _, name := range []string{"case.json", "expected.json"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &c))
	}
	return c
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// toleranceKB is how far occupancy may be off. It is under half a megabyte, so a misplaced 1 MB array shows.
const toleranceKB = 500

var (
	logLine = regexp.MustCompile(`^(\d+\.\d+: )?\[(GC|Full GC|\d+\.\d+s\])|^: \d+K->|^Total time for which |^- age |^ .*\d+K.*used|` +
		`^Desired survivor |^(, | \(to-space exhausted\), )[\d.]+ secs\]|^ +\[[A-Z].*: `)
	// hostLine is about the machine or about class metadata, or is an age that holds next to nothing.
	hostLine = regexp.MustCompile(`\[gc,(init|metaspace|cpu) *\]|^(\[.*\])? +(Metaspace|class space) |- age +\d+: +\d{1,4} bytes`)
	// cycleLine is about a concurrent cycle, whose place among the other lines is a matter of timing.
	cycleLine = regexp.MustCompile(`^( CMS: abort preclean due to time )?(\d+\.\d+: )?\[(CMS-concurrent-|GC \(CMS |GC \[1 CMS-|GC\[YG )|` +
		`^\[GC (concurrent-|remark|cleanup)|GC\(\d+\) (Pause Remark|Pause Cleanup|Concurrent )`)
	// cutShort is the phase that a concurrent mode failure happened to interrupt.
	cutShort = regexp.MustCompile(`\[CMS-concurrent-.*\n( \(concurrent mode)`)
	permGen  = regexp.MustCompile(`(?m)^ compacting perm gen.*\n.*\n`)
	noise    = regexp.MustCompile(`\[Times:.*?\]|[\d.]+( secs|ms$|s\]|: )|\[0x.*?\)|\[(Metaspace|Perm ):.*?\]`)
	figure   = regexp.MustCompile(`(\(|total |space )?(\d+)(K, +\d+%| ?K|M| bytes, +\d+ total)`)
)

// assertSameOutput wants the program's lines exactly, and the log's wording, capacities and thresholds too.
func assertSameOutput(t *testing.T, want recordedCase, got string) {
	t.Helper()
	if want.LogVaries {
		want.Stdout, got = withoutLog(want.Stdout), withoutLog(got)
	}
	wantShape, wantFigures := outline(want.Stdout)
	gotShape, gotFigures := outline(got)
	require.Equal(t, wantShape, gotShape)
	for i, f := range wantFigures {
		slack := f.slack
		if want.Resizes {
			slack = max(slack, toleranceKB)
		}
		assert.InDelta(t, f.kb, gotFigures[i].kb, slack, "in %q\nagainst %q", gotFigures[i].line, f.line)
	}
}

func withoutLog(stdout string) string {
	return strings.Join(slices.DeleteFunc(strings.SplitAfter(stdout, "\n"), logLine.MatchString), "")
}

type quantity struct {
	kb, slack float64
	line      string
}

// outline takes the sizes out of the log's lines, and drops what differs from run to run.
func outline(stdout string) (shape string, figures []quantity) {
	var lines []string
	stdout = cutShort.ReplaceAllString(stdout, "$1")
	for line := range strings.Lines(permGen.ReplaceAllString(stdout, "")) {
		if line = strings.TrimSuffix(line, "\n"); hostLine.MatchString(line) || cycleLine.MatchString(line) {
			continue
		}
		if logLine.MatchString(line) {
			for _, match := range figure.FindAllStringSubmatch(noise.ReplaceAllString(line, ""), -1) {
				figures = append(figures, quantities(match, line)...)
			}
			line = strings.Join(strings.Fields(figure.ReplaceAllString(noise.ReplaceAllString(line, ""), "#")), "")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n"), figures
}

func quantities(match []string, line string) []quantity {
	isCapacity, unit := match[1] != "", match[3]
	n, _ := strconv.ParseFloat(match[2], 64)
	switch {
	case strings.HasSuffix(unit, "%"):
		percent, _ := strconv.ParseFloat(strings.Trim(unit, "K, %"), 64)
		return []quantity{{n, 0, line}, {n * percent / 100, toleranceKB + n/100, line}}
	case isCapacity:
		return []quantity{{n, 0, line}}
	case unit == "M":
		return []quantity{{n * 1024, 1024, line}}
	case strings.HasSuffix(unit, "K"):
		return []quantity{{n, toleranceKB, line}}
	}
	return []quantity{{n / 1024, toleranceKB, line}}
}
