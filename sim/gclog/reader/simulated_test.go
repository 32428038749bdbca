package reader_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/machine"
)

const crates = `class Crates {
	static byte[][] kept = new byte[330][];
	public static void main(String[] args) throws Exception {
		for (int i = 0; i < 2400; i++) {
			kept[i % kept.length] = new byte[i % 400 == 399 ? 600 * 1024 : 16 * 1024];
			if (i % 100 == 0) Thread.sleep(1);
		}
		System.gc();
	}
}`

// The simulator prints a log and keeps a journal. Reading the one has to give the other, to the log's precision.
func TestSimulatedLogsReadBack(t *testing.T) {
	const details, cms = " -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintTenuringDistribution", "-XX:+UseConcMarkSweepGC -XX:CMSWaitDuration=1"
	const unified = " -Xlog:gc*,gc+age=trace"
	for _, line := range []string{
		"--jdk 7 -XX:+UseSerialGC" + details, "-XX:+UseSerialGC -XX:+PrintHeapAtGC -XX:+PrintGCDateStamps -XX:+PrintGCID" + details,
		"-XX:+UseParNewGC" + details, cms + details, "--jdk 7 " + cms + details, cms + " -XX:+CMSScavengeBeforeRemark" + details,
		"-XX:+UseParallelGC" + details, "--jdk 7 -XX:+UseParallelGC" + details,
		"--jdk 21 -XX:+UseSerialGC" + unified, "--jdk 21 -XX:+UseParallelGC" + unified,
		"-XX:+UseG1GC" + details, "--jdk 7 -XX:+UseG1GC" + details, "--jdk 21 -XX:+UseG1GC" + unified,
		"--collector mark-sweep -verbose:gc", "--collector mark-compact -verbose:gc", "--collector copying -verbose:gc -Xmx20m", "--collector refcount -verbose:gc",
	} {
		t.Run(line, func(t *testing.T) {
			m, err := machine.Launch(machine.Spec{FileName: "Crates.java", Source: crates, Args: flags.Split("-Xms12m -Xmx12m " + line)})
			require.NoError(t, err)
			var printed strings.Builder
			m.Journal, m.Print = &journal.Journal{}, func(stream machine.Stream, text string) {
				if stream == machine.GCLog {
					printed.WriteString(text)
				}
			}
			m.Run(event.Never)
			require.Zero(t, m.Status())
			log := read(t, printed.String())
			assert.Empty(t, unread(log))
			requireSamePauses(t, m.Journal.Pauses, log.Pauses, m.Options)
		})
	}
}

func TestOnlyThePausesOfTheConcurrentCompactorReadBackAsPauses(t *testing.T) {
	const prefix = "heaplab concurrent-compact: "
	log := read(t, prefix+"a model of the idea behind ZGC and Shenandoah, with regions of 65536 bytes\n"+
		prefix+"initial mark: paused for 0.100 virtual ms; 600000 of 1048576 in use\n"+
		prefix+"concurrent mark: took 0.581 virtual ms\n"+
		prefix+"whole cycle: took 1.318 virtual ms; freed 597480 bytes\n"+
		prefix+"allocation stall: paused for 1.090 virtual ms; 301392 of 1048576 in use\n")
	assert.Empty(t, unread(log))
	require.Len(t, log.Pauses, 2)
	assert.Equal(t, journal.Cycle, log.Pauses[0].Kind)
	assert.Equal(t, journal.Degenerated, log.Pauses[1].Trouble)
}

func requireSamePauses(t *testing.T, want, got []journal.Pause, o *flags.Options) {
	t.Helper()
	grain := 2 << 10 // a difference of two figures in kilobytes
	if o.Collector.Textbook() {
		grain = 0
	} else if o.Profile.Release > 8 || o.Collector == flags.G1 {
		grain = 1 << 20
	}
	for i, w := range want {
		require.NotEmpty(t, got, "pause %d is missing", i)
		// Some logs have a record for each collection of a pause.
		first, took := got[0], got[0].Duration
		for w.Kind == journal.Full && got[0].Kind == journal.Young {
			got = got[1:]
			took += got[0].Duration
		}
		last := got[0]
		got = got[1:]
		assert.Equal(t, w.Kind, last.Kind, i)
		assert.Equal(t, w.Trouble, first.Trouble|last.Trouble, i)
		assert.InDelta(t, w.Duration, took, float64(time.Microsecond), i)
		if last.Heap.Known() || w.Title != "Remark" { // G1's has no sizes on JDK 7 and 8
			assert.InDelta(t, w.Heap.After, last.Heap.After, float64(grain), i)
		}
		if w.Kind != journal.Cycle {
			assert.InDelta(t, w.Heap.Before, first.Heap.Before, float64(grain), i)
		}
		if w.Kind == journal.Young && w.Trouble == 0 {
			assert.InDelta(t, w.Start, first.Start, float64(time.Millisecond), i)
			if o.Collector == flags.G1 { // which logs whole regions, and the ages that the pause before has left
				continue
			}
			assert.InDelta(t, w.Detail.Promoted, first.Details().Promoted, float64(grain), i)
			if table := first.Details().Tenuring; o.Parallel.Adaptive { // which logs no ages
				assert.Equal(t, w.Detail.Tenuring.Threshold, table.Threshold, i)
			} else {
				assert.Equal(t, w.Detail.Tenuring, table, i)
			}
		}
	}
	assert.Empty(t, got)
}
