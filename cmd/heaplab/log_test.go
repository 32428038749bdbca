package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const cmsLog = "../../sim/gclog/reader/testdata/jdk8-cms-details.log"

func TestLogSumsUpALog(t *testing.T) {
	got := heaplab("log", cmsLog)
	assert.Equal(t, 0, got.status)
	assert.Regexp(t, `(?m)^Pauses +19$`, got.stdout)
	assert.Contains(t, got.stdout, "Concurrent mode failure (line ")
	assert.Contains(t, got.stdout, "Lines not understood: 5 of")
	assert.Contains(t, got.stdout, `line 1: "[INFO] round 0: 1 crates"`)
}

func TestLogReadsStandardInputAsJSON(t *testing.T) {
	var stdout, stderr strings.Builder
	log := "[GC 9K->1K(20K), 0,2500000 secs]\r\n[Full GC 9K->1K(20K), 1,0000000 secs]"
	require.Zero(t, logCommand([]string{"-", "--json"}, strings.NewReader(log), &stdout, &stderr))
	var summary map[string]any
	require.NoError(t, json.Unmarshal([]byte(stdout.String()), &summary))
	assert.Subset(t, summary, map[string]any{"pauses": 2.0, "total_pause_seconds": 1.25, "lines_not_understood": 0.0})
	assert.Nil(t, summary["throughput"])
}

func TestLogNamesWhatIsWrong(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge.log")
	require.NoError(t, os.WriteFile(huge, nil, 0o600))
	require.NoError(t, os.Truncate(huge, 201<<20))
	for message, args := range map[string][]string{
		"not a GC log": {"log.go"}, "limit of 200 MB": {huge}, "missing.log": {"missing.log"}, "no option --yaml": {"--yaml", cmsLog}, "name one file": {},
	} {
		got := heaplab(append([]string{"log"}, args...)...)
		assert.NotZero(t, got.status, message)
		assert.Contains(t, got.stderr, message)
		assert.Empty(t, got.stdout, message)
	}
}
