package reader_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"heaplab/sim/gclog/journal"
	"heaplab/sim/gclog/reader"
)

func read(t testing.TB, text string) *reader.Log {
	t.Helper()
	log, err := reader.New().ReadAll(strings.NewReader(text))
	require.NoError(t, err)
	return log
}

func recorded(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(text)
}

func unread(log *reader.Log) []int { return slices.Collect(log.Unread.From(0)) }

var decimalPoint = regexp.MustCompile(`(\d)\.(\d+)([ :sMKB/,\]m]|$)`)

// forms are the ways in which people come to have a log.
var forms = map[string]func(string) string{
	"as recorded":    func(s string) string { return s },
	"CRLF and a BOM": func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
	"UTF-16": func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
		return s
	},
	"decimal commas":  func(s string) string { return decimalPoint.ReplaceAllString(s, "$1,$2$3") },
	"from a web page": func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
	"in colour":       func(s string) string { return strings.ReplaceAll(s, "\n", "\x1b[0m\n\x1b[32m") },
	"blank lines":     func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n") },
	"from a container": func(s string) string {
		return "shop-1  | " + strings.ReplaceAll(strings.TrimSpace(s), "\n", "\nshop-1  | ")
	},
	"much program output": func(s string) string {
		return strings.ReplaceAll(s, "\n", "\n[GC-watcher] ]] [main [x] 5K->3K(9K) Pause Young took 3ms\n")
	},
}

func TestRecordedLogs(t *testing.T) {
	for row := range strings.Lines(recorded(t, "pauses.txt")) {
		var name string
		var pauses int
		var seconds float64
		if strings.HasPrefix(row, "#") {
			continue
		}
		_, err := fmt.Sscan(row, &name, &pauses, &seconds)
		require.NoError(t, err)
		t.Run(name, func(t *testing.T) {
			text := recorded(t, name)
			for form, change := range forms {
				totals := read(t, change(text)).Totals()
				assert.Equal(t, pauses, totals.Count, form)
				assert.InDelta(t, seconds, totals.Total.Seconds(), 1e-7, form)
			}
			log, lines := read(t, text), strings.Split(text, "\n")
			for _, line := range unread(log) {
				assert.Regexp(t, `^\[INFO\]|^OpenJDK.*warning|^Exception|^\tat `, lines[line])
			}
			piecemeal, err := reader.New().ReadAll(iotest.OneByteReader(strings.NewReader(forms["CRLF and a BOM"](text))))
			require.NoError(t, err)
			assert.Equal(t, log, piecemeal)
		})
	}
}

// A log that is cut anywhere loses the pause that the cut goes through, and no other changes.
func TestCutAtAnyByte(t *testing.T) {
	durations := func(text string) (all []time.Duration) {
		if log, err := reader.New().ReadAll(strings.NewReader(text)); err == nil {
			for _, p := range log.Pauses {
				all = append(all, p.Duration)
			}
		}
		return all
	}
	for _, name := range []string{"jdk8-cms-details.log", "jdk7-g1-brief.log", "jdk21-g1-brief.log"} {
		text := recorded(t, name)
		whole := durations(text)
		for cut := 0; cut < len(text); cut += 11 {
			head, tail := durations(text[:cut]), durations(text[cut:])
			require.True(t, slices.Equal(whole[:len(head)], head), "%s up to %d", name, cut)
			require.True(t, slices.Equal(whole[len(whole)-len(tail):], tail), "%s from %d", name, cut)
			require.GreaterOrEqual(t, len(head)+len(tail), len(whole)-1)
		}
	}
}

func TestCutRecordsAreCounted(t *testing.T) {
	const whole = "1.000: [GC (Allocation Failure) 1.000: [DefNew: 8K->1K(9K), 0.0010000 secs] 9K->3K(30K), 0.0020000 secs]\n"
	assert.Equal(t, []int{0, 2}, unread(read(t, whole[40:]+whole+whole[:80])))
	assert.Equal(t, []int{0}, unread(read(t, whole[:80]+"\n"+whole)))
	const unified = "[0.1s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->4M(30M) 3.333ms\n"
	for _, cut := range []int{26, 40, 60, 72} {
		assert.Equal(t, []int{1}, unread(read(t, unified+unified[:cut])), unified[:cut])
	}
}

func TestFigures(t *testing.T) {
	const k, m = 1 << 10, 1 << 20
	log := read(t, `2.000: [GC (Allocation Failure) 2.000: [ParNew
Desired survivor size 512 bytes, new threshold 1 (max 6)
- age   1:       1024 bytes,       1024 total
: 8K->1K(9K), 0.0010000 secs] 18K->14K(30K), 0.0020000 secs] [Times: user=0.00 sys=0.00, real=0.00 secs]
3.000: [GC (Allocation Failure) 3.000: [ParNew (promotion failed): 9K->9K(9K), 0.1 secs]3.1: [CMS3.2: [CMS-concurrent-mark: 0.1/0.5 secs]
 (concurrent mode failure): 21K->12K(21K), 0.3 secs] 22K->12K(30K), [Metaspace: 7K->7K(99K)], 0.5 secs]`)
	young, full := log.Pauses[0], log.Pauses[1]
	assert.Equal(t, journal.Heading{Kind: journal.Young, Title: "Young", Cause: "Allocation Failure"}, *young.Heading)
	assert.Equal(t, journal.Change{Before: 10 * k, After: 13 * k, Capacity: 21 * k}, young.Detail.Old)
	assert.EqualValues(t, 3*k, young.Detail.Promoted)
	assert.EqualValues(t, 1024, young.Detail.Tenuring.Ages[1])
	assert.Equal(t, journal.Place{First: 0, Last: 3}, young.Place)
	assert.Equal(t, journal.Full, full.Kind)
	assert.Equal(t, journal.PromotionFailed|journal.ModeFailure, full.Trouble)
	assert.Equal(t, journal.Change{Before: 13 * k, After: 12 * k, Capacity: 21 * k}, full.Detail.Old)
	assert.Equal(t, []journal.Phase{{Name: "mark", Start: 2700 * time.Millisecond, Duration: 500 * time.Millisecond, Place: journal.Place{First: 4, Last: 4}}}, log.Phases)
	assert.EqualValues(t, 8*k, log.Totals().Allocated)

	g1 := read(t, `[9.0s][gc,start] GC(7) Pause Young (Mixed) (G1 Evacuation Pause)
[9.0s][gc,task] GC(7) Using 3 workers of 4 for evacuation
[9.1s][gc,heap] GC(7) Eden regions: 10->0(9)
[9.1s][gc,heap] GC(7) Survivor regions: 1->2(2)
[9.1s][gc,heap] GC(7) Old regions: 20->18
[9.1s][gc,heap] GC(7) Humongous regions: 4->1
[9.1s][gc] GC(7) Pause Young (Mixed) (G1 Evacuation Pause) 138M->83M(400M) 100.000ms`).Pauses[0]
	assert.Equal(t, journal.Mixed, g1.Kind)
	assert.Equal(t, 9*time.Second, g1.Start)
	assert.Equal(t, 3, g1.Detail.Workers)
	assert.Equal(t, journal.Change{Before: 16 * m, After: 4 * m}, g1.Detail.Humongous, "regions of 4 MB are inferred")
}

func TestClocks(t *testing.T) {
	for _, stamps := range [][2]string{
		{"[5,000s]", "[7,500s]"},
		{"[2024-02-29T23:59:59.000+0100]", "[2024-03-01T00:00:01.500+0100]"},
		{"[1798884964000ms][host][12][13]", "[1798884966500ms][host][12][13]"},
		{"[1798884964000ms][100ms]", "[1798884964000ms][2600ms]"},
		{"[1000000000ns]", "[3500000000ns]"},
	} {
		const pause = " GC(0) Pause Remark 9M->4M(30M) 0.000ms\n"
		log := read(t, stamps[0]+pause+stamps[1]+pause)
		assert.Equal(t, 2500*time.Millisecond, log.Pauses[1].Start-log.Pauses[0].Start, stamps)
	}
	twice := read(t, strings.Repeat(recorded(t, "jdk21-serial-brief.log"), 2))
	assert.Equal(t, 1, twice.Restarts)
	assert.True(t, read(t, recorded(t, "jdk8-serial-brief.log")).Untimed)
}

func TestShenandoahOnJDK8(t *testing.T) {
	log := read(t, "1.0: [Pause Init Mark, start]\n1.0: [Pause Init Mark (process weakrefs), 0.500 ms]\n1.2: [Concurrent marking 10M->11M(32M), 200.000 ms]\n")
	assert.Equal(t, "Shenandoah", log.Collector)
	assert.Equal(t, 500*time.Microsecond, log.Totals().Total)
	assert.Len(t, log.Phases, 1)
	assert.Empty(t, unread(log))
}

func TestRefusals(t *testing.T) {
	for _, text := range []string{"", "\n\n", recorded(t, "Warehouse.java"), "[GC] is short for garbage collector\n", "\x1f\x8b\x08\x00[GC"} {
		_, err := reader.New().ReadAll(strings.NewReader(text))
		assert.ErrorIs(t, err, reader.ErrNotALog, text)
	}
	_, err := reader.New().Write(make([]byte, reader.MaxBytes+1))
	assert.ErrorIs(t, err, reader.ErrTooLarge)
}

func FuzzReader(f *testing.F) {
	for _, name := range []string{"jdk8-cms-scavenge.log", "jdk8-g1-details.log", "jdk11-cms-scavenge.log", "jdk25-g1-details.log", "jdk25-zgc-bare.log"} {
		for piece := range slices.Chunk([]byte(recorded(f, name)), 1500) {
			f.Add(piece)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		log, err := reader.New().ReadAll(bytes.NewReader(data))
		if err != nil {
			return
		}
		require.LessOrEqual(t, log.Unread.Len(), log.Lines)
		require.LessOrEqual(t, log.Start, log.End)
		require.Equal(t, len(log.Pauses), log.Totals().Count)
		for i, p := range log.Pauses {
			require.True(t, p.Duration >= 0 && p.Start >= log.Pauses[max(0, i-1)].Start && p.First <= p.Last && p.Last < int64(log.Lines), "%+v", p)
		}
	})
}

// BenchmarkRead reads 100 MB of each format.
func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"jdk8-cms-details.log", "jdk8-g1-details.log", "jdk21-g1-brief.log", "jdk25-g1-details.log"} {
		b.Run(name, func(b *testing.B) {
			text := recorded(b, name)
			text = strings.Repeat(text, 100<<20/len(text))
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				_, err := reader.New().ReadAll(struct{ io.Reader }{strings.NewReader(text)})
				require.NoError(b, err)
			}
		})
	}
}
