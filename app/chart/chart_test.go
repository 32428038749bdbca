package chart_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/chart"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/gclog/reader"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const shop = `class Shop {
	static byte[][] kept = new byte[200][];
	public static void main(String[] args) throws Exception {
		Thread clerk = new Thread(() -> { for (int i = 0; i < 900; i++) kept[i % 100] = new byte[8 * 1024]; }, "clerk");
		clerk.start();
		for (int i = 0; i < 1500; i++) {
			kept[100 + i % 100] = new byte[i % 3 == 0 ? 40 * 1024 : 1024];
			if (i % 300 == 0) Thread.sleep(2);
		}
	}
}`

func surveyed(t *testing.T, line string) *timeline.Timeline {
	t.Helper()
	m, err := machine.Launch(machine.Spec{FileName: "Shop.java", Source: shop, Args: flags.Split("-Xms12m -Xmx12m " + line)})
	require.NoError(t, err)
	run := timeline.New(m)
	t.Cleanup(run.Close)
	for run.Work() {
	}
	return run
}

const cms = "-XX:+UseConcMarkSweepGC -XX:CMSWaitDuration=1 -XX:CMSInitiatingOccupancyFraction=20"

func journals(t *testing.T) (all []*journal.Journal) {
	t.Helper()
	files, err := filepath.Glob("../../sim/gclog/reader/testdata/*.log")
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		log, err := reader.New().ReadAll(strings.NewReader(string(text)))
		require.NoError(t, err)
		all = append(all, &log.Journal)
	}
	return append(all, &journal.Journal{}, surveyed(t, cms).Survey().Chronicle(), surveyed(t, "--collector mark-sweep").Survey().Chronicle())
}

func TestChartsAreTidyAndHaveWords(t *testing.T) {
	all := journals(t)
	rapid.Check(t, func(t *rapid.T) {
		j := all[rapid.IntRange(0, len(all)-1).Draw(t, "journal")]
		c := chart.Chart{
			Journal: j, Simulated: len(j.Threads) > 0, Lang: rapid.SampledFrom([]text.Lang{text.English, text.Chinese}).Draw(t, "lang"),
			Now: time.Duration(rapid.Int64Range(-1, int64(j.End)).Draw(t, "now")), Zoom: rapid.IntRange(0, chart.MaxZoom).Draw(t, "zoom"),
			Goal: time.Duration(rapid.IntRange(0, 3).Draw(t, "goal")) * time.Millisecond,
		}
		size := picture.Size{W: rapid.Float64Range(0, 1400).Draw(t, "width"), H: rapid.Float64Range(0, 500).Draw(t, "height")}
		for _, c.Kind = range chart.Kinds {
			p := c.Draw(size)
			picturetest.RequireTidy(t, p)
			require.NotEmpty(t, c.Describe())
			for _, target := range p.Targets {
				require.NotEmpty(t, c.Explain(target), target.Key)
			}
		}
	})
}

func labels(c chart.Chart) (all []string) {
	for _, shape := range c.Draw(picture.Size{W: 900, H: 320}).Shapes {
		for _, line := range shape.Label.Lines {
			all = append(all, line.Text)
		}
	}
	return all
}

// onePause charts a run that is ten times as long as its only pause, with a megabyte of heap for each millisecond of that.
func onePause(kind chart.Kind, millis int64) chart.Chart {
	length, size := time.Duration(millis)*time.Millisecond, millis<<20
	pause := journal.Pause{Heading: &journal.Heading{}, Start: length, Duration: length, Heap: journal.Change{Before: size, After: 1, Capacity: size}}
	return chart.Chart{Kind: kind, Lang: text.English, Journal: &journal.Journal{End: 10 * length, Pauses: []journal.Pause{pause}}}
}

func TestChartsSideBySideHaveTheSameAxes(t *testing.T) {
	for kind, top := range map[chart.Kind]string{chart.Occupancy: "6 MB", chart.Pauses: "6 ms"} {
		small, large := onePause(kind, 1), onePause(kind, 6)
		assert.NotContains(t, labels(small), "60 ms")
		small.Beside = &large
		assert.Subset(t, labels(small), []string{top, "60 ms"})
	}
}

func TestAPauseGoalIsDrawnUnlessItWouldFlattenThePauses(t *testing.T) {
	c := onePause(chart.Pauses, 1)
	c.Goal = 2 * time.Millisecond
	assert.Contains(t, labels(c), "goal: 2 ms")
	c.Goal = 200 * time.Millisecond
	assert.NotContains(t, labels(c), "goal: 200 ms")
}

func TestARunIsChartedWithoutLogFlags(t *testing.T) {
	survey := surveyed(t, cms).Survey()
	c := chart.Chart{Kind: chart.Lanes, Journal: survey.Chronicle(), Simulated: true}
	assert.Subset(t, labels(c), []string{"main", "clerk", "VM thread", "GC worker 1", "GC worker 4", "Concurrent GC"})
	assert.Equal(t, survey.Young, c.Totals().ByKind[journal.Young].Count)

	var asleep time.Duration
	for main, i := c.Threads[0].Stretches, 1; i < len(main); i++ {
		if main[i-1].State == event.Sleeping {
			asleep += main[i].Start - main[i-1].Start
		}
	}
	assert.InDelta(t, 10*time.Millisecond, asleep, float64(3*time.Millisecond))
}

func TestTheLongestOfAMillionPausesCanBePointedAt(t *testing.T) {
	const count, longest = 1_000_000, 654_321
	j, heading := &journal.Journal{End: count * time.Second, Pauses: make([]journal.Pause, count)}, &journal.Heading{}
	for i := range j.Pauses {
		j.Pauses[i] = journal.Pause{Heading: heading, Start: time.Duration(i) * time.Second, Duration: time.Millisecond, Heap: journal.Change{Before: 9, After: 1, Capacity: 10}}
	}
	j.Pauses[longest].Duration *= 2
	for _, kind := range []chart.Kind{chart.Occupancy, chart.Pauses} {
		p := chart.Chart{Kind: kind, Journal: j, Now: -1}.Draw(picture.Size{W: 800, H: 200})
		_, found := p.Find(chart.PauseKey(longest))
		assert.True(t, found)
		assert.Less(t, len(p.Shapes), 1000)
		for _, line := range p.Shapes {
			climbed := 0.0
			for i := 1; i < len(line.Points); i++ {
				climbed += max(0, line.Points[i].Y-line.Points[i-1].Y)
			}
			assert.Less(t, climbed, 10*p.H, "a zigzag that is slow to paint")
		}
	}
}
