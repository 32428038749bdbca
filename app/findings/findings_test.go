package findings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/findings"
	"heaplab/app/text"
	"heaplab/sim/gclog/reader"
)

// lines writes a record for each figure, a second apart.
func lines(format string, figures ...int) string {
	var log strings.Builder
	for i, figure := range figures {
		fmt.Fprintf(&log, format+"\n", i+1, figure)
	}
	return log.String()
}

func TestEachRuleFiresOnItsOwnEvidenceOnly(t *testing.T) {
	const full = "%d.000: [Full GC (Ergonomics) 990K->%dK(1000K), 0.01 secs]"
	const young = "%d.000: [GC (Allocation Failure) [PSYoungGen: 500K->50K(550K)] 600K->%dK(2000K), 0.01 secs]"
	const g1 = "[%d.000s][info][gc] GC(0) Pause Young (Normal) "
	for _, c := range []struct{ log, id, evidence string }{
		{lines(full, 300, 400, 500, 600), "rising-floor", "from 300 KB to 600 KB"},
		{lines(full, 300, 600, 600, 601, 600), "", ""},
		{lines(full, 300, 600, 200, 500, 100, 700), "", ""},
		{lines(young, 350, 350, 350), "early-promotion", "promoted 600 KB, which is 40%"},
		{lines(young, 155, 155, 155), "", ""},
		{lines(g1+"(G1 Humongous Allocation) 9M->%dM(30M) 1.0ms", 1, 1, 1), "humongous-churn", "3 pauses"},
		{lines(g1+"(G1 Humongous Allocation) 9M->%dM(30M) 1.0ms", 1), "", ""},
		{lines(g1+"(G1 Evacuation Pause) (Evacuation Failure) 9M->%dM(30M) 2.0ms", 9), "to-space-exhausted", "1 pause, of 2 ms"},
		{lines(g1+"(Metadata GC Threshold) 9M->%dM(30M) 1.0ms", 1), "metadata-threshold", "1 pause"},
		{lines(g1+"(G1 Evacuation Pause) 9M->1M(30M) %d.0ms", 200, 200, 200, 200, 200, 200, 200, 200, 200, 200), "low-throughput", "stood still for 2 s of 9.2 s"},
		{"[Full GC (System) 9K->1K(20K), 0.5 secs]", "system-gc", "500 ms"},
		{"[GC-- 9K->9K(20K), 0.5 secs]", "promotion-failure", "500 ms"},
		{"[1.0s][info][gc] Using ZGC\n[2.0s][info][gc] Allocation Stall (main) 16.5ms", "collector-outrun", "16.5 ms"},
		{"GC(1) Pause Initial Mark 5M->5M(9M) 1.0ms\nGC(2) Pause Full (Allocation Failure) 9M->2M(9M) 7.0ms", "concurrent-mode-failure", "7 ms"},
		{"GC(1) Pause Initial Mark 5M->5M(9M) 1.0ms\nGC(1) Concurrent Reset\nGC(2) Pause Full (Allocation Failure) 9M->2M(9M) 7.0ms", "", ""},
	} {
		log, err := reader.New().ReadAll(strings.NewReader(c.log))
		require.NoError(t, err)
		found := findings.Of(text.English, &log.Journal, log.Totals())
		if c.id == "" {
			assert.Empty(t, found, c.log)
		} else if assert.Len(t, found, 1, c.log) {
			assert.Equal(t, c.id, found[0].ID)
			assert.Contains(t, found[0].Evidence, c.evidence)
			assert.Regexp(t, `\p{Han}`, findings.Of(text.Chinese, &log.Journal, log.Totals())[0].Evidence)
		}
	}
}
