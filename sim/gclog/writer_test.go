package gclog_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/flags"
	"heaplab/sim/gclog"
)

var classes = gclog.ClassArea{
	Metadata:   gclog.Metadata{Used: 2724 * flags.K, Committed: 21248 * flags.K, Reserved: 1056768 * flags.K},
	ClassSpace: gclog.Metadata{Used: 281 * flags.K},
}

func newWriter(t *testing.T, line string) gclog.Writer {
	t.Helper()
	o, err := flags.Parse(flags.Split("-XX:+UseSerialGC " + line))
	require.NoError(t, err)
	return gclog.NewWriter(o)
}

// Each log in testdata is a line of flags and what a real JVM printed with them
// for Pauses.java. Given only the addresses in its heap summaries, the Writer
// has to reproduce all the rest.
func TestReproducesRealLogs(t *testing.T) {
	files, err := filepath.Glob("testdata/*.log")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			line, want, _ := strings.Cut(string(text), "\n")
			heaps := heapsIn(want)
			w := newWriter(t, line)
			got := w.Start()
			for _, p := range pausesOf(heaps, strings.HasPrefix(line, "--jdk 21")) {
				got = got.Then(w.Pause(p))
			}
			got = got.Then(w.Exit(time.Second, heaps[len(heaps)-1]))
			assert.Equal(t, mask(want), mask(got.Stdout))
			assert.Empty(t, got.Stderr)
		})
	}
}

var (
	space = regexp.MustCompile(`(?m)(?:eden|from|to  |the) space .*\[(0x\w+), (0x\w+), (?:0x\w+, )?(0x\w+)\)$`)
	// Times, the host and the class area differ from run to run.
	unstable = regexp.MustCompile(`\d{4}-[\d-]+T[\d:.]+|\d+\.\d+|\d+ ns|Memory: \w+|\[\d+ms *\]|` +
		`(?:Metaspace|Perm |class space|CPUs:|mapped at|klass base|perm gen.*\n)[^\]\n]*`)
	digits = regexp.MustCompile(`0x\w+|\d+\.|\d`)
)

// mask blanks the unstable figures, but keeps their number of decimals.
func mask(log string) string {
	return unstable.ReplaceAllStringFunc(log, func(text string) string {
		if strings.Contains(text, ".") && !strings.Contains(text, " ") {
			return digits.ReplaceAllString(text, "#")
		}
		return regexp.MustCompile(`#+(ms *|[MG]$)?`).ReplaceAllString(digits.ReplaceAllString(text, "#"), "#")
	})
}

func heapsIn(log string) []gclog.Heap {
	var heaps []gclog.Heap
	for _, summary := range strings.Split(log, "def new generation")[1:] {
		var spaces [4]gclog.Space
		var young int64
		for i, match := range space.FindAllStringSubmatch(summary, 4) {
			address := func(group int) int64 {
				n, _ := strconv.ParseInt(match[group], 0, 64)
				return n
			}
			if i == 0 || i == 3 {
				young = address(1)
			}
			spaces[i] = gclog.Space{Offset: address(1) - young, Used: address(2) - address(1), Capacity: address(3) - address(1)}
		}
		heaps = append(heaps, gclog.Heap{Eden: spaces[0], From: spaces[1], To: spaces[2], Old: spaces[3], Classes: classes})
	}
	return heaps
}

func pausesOf(h []gclog.Heap, unified bool) []gclog.Pause {
	if unified { // which also shows the heap on either side of the skipped collection
		h = append(h[:2:2], h[4:]...)
	}
	tenuring := gclog.Tenuring{DesiredSurvivorSize: 512 * flags.K, Threshold: 15, MaxThreshold: 15}
	tenuring.Ages[1] = h[1].From.Used
	phases := []gclog.Phase{{Name: gclog.PhaseMark}, {Name: gclog.PhaseCompute}, {Name: gclog.PhaseAdjust}, {Name: gclog.PhaseMove}}
	return []gclog.Pause{
		{Cause: gclog.AllocationFailure, After: h[1], Collections: []gclog.Collection{
			{Kind: gclog.Young, Before: h[0], After: h[1], Tenuring: tenuring},
		}},
		{Cause: gclog.AllocationFailure, After: h[3], Collections: []gclog.Collection{
			{Kind: gclog.YoungSkipped, Before: h[2], After: h[2]},
			{Kind: gclog.Old, Before: h[2], After: h[3], Phases: phases},
		}},
		{Cause: gclog.SystemGC, Full: true, After: h[5], Collections: []gclog.Collection{
			{Kind: gclog.Old, Before: h[4], After: h[5], Phases: phases},
		}},
	}
}

func failedPromotion() gclog.Pause {
	heap := func(eden, from, old int64) gclog.Heap {
		return gclog.Heap{
			Eden: gclog.Space{Used: eden * flags.K, Capacity: 8 * flags.M},
			From: gclog.Space{Used: from * flags.K, Capacity: flags.M},
			Old:  gclog.Space{Used: old * flags.K, Capacity: 10 * flags.M},

			Classes: classes,
		}
	}
	before, failed, after := heap(6499, 0, 7168), heap(6499, 256, 7168), heap(0, 0, 6398)
	const ms = time.Millisecond
	return gclog.Pause{Start: 1500 * ms, Duration: 16 * ms, Cause: gclog.AllocationFailure, After: after, Collections: []gclog.Collection{
		{Kind: gclog.PromotionFailed, Start: 1500 * ms, Duration: 3 * ms, Before: before, After: failed},
		{Kind: gclog.Old, Start: 1503 * ms, Duration: 13 * ms, Before: failed, After: after},
	}}
}

func TestPromotionFailureWithItsTimes(t *testing.T) {
	for line, want := range map[string]flags.Output{
		"":                    {},
		"--jdk 7 -verbose:gc": {Stdout: "[GC, 0.0030000 secs]\n[Full GC 13923K->6398K(19456K), 0.0130000 secs]\n"},
		"-XX:+PrintGCDetails -XX:+PrintGCTimeStamps": {Stdout: "1.500: [GC (Allocation Failure) " +
			"1.500: [DefNew (promotion failed) : 6499K->6755K(9216K), 0.0030000 secs]" +
			"1.503: [Tenured: 7168K->6398K(10240K), 0.0130000 secs] 13667K->6398K(19456K), " +
			"[Metaspace: 2724K->2724K(1056768K)], 0.0160000 secs] [Times: user=0.02 sys=0.00, real=0.02 secs] \n"},
		"--jdk 21 -Xlog:gc,gc+promotion:stderr:time,uptime,tags": {Stderr: "" +
			"[2025-01-01T00:00:01.503+0000][1.503s][gc,promotion] GC(0) Promotion failed\n" +
			"[2025-01-01T00:00:01.503+0000][1.503s][gc          ] GC(0) Pause Young (Allocation Failure) 13M->13M(19M) 3.000ms\n" +
			"[2025-01-01T00:00:01.516+0000][1.516s][gc          ] GC(1) Pause Full (Allocation Failure) 13M->6M(19M) 13.000ms\n"},
	} {
		w := newWriter(t, line)
		assert.Equal(t, want, w.Pause(failedPromotion()), line)
	}
}

func TestACopyCarriesOnByItself(t *testing.T) {
	w := newWriter(t, "--jdk 21 -Xlog:gc*")
	w.Start()
	checkpoint := w
	first, second := w.Pause(failedPromotion()), w.Pause(failedPromotion())
	assert.NotEqual(t, first, second)
	assert.Equal(t, first, checkpoint.Pause(failedPromotion()))
}
