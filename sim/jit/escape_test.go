package jit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// departures are the cases in which a real C2 allocates something else. docs/jit.md says why.
var departures = []string{
	"objects in an object on 8", "an array of arrays on 8", "a local StringBuffer on 8",
	"a boxed sum on 21", "an array of arrays on 21", "a local StringBuffer on 21", "a local ArrayList on 21",
}

func TestHotCodeAllocatesWhatItDoesOnRealJDKs(t *testing.T) {
	const args = "-Xbatch -XX:+UseSerialGC -XX:-UseTLAB -Xms96m -Xmx96m -Xmn80m"
	harness, recorded := load(t, "Harness"), openRecording(t, "cases.recorded.txt")
	for _, each := range sections(read(t, "cases.txt")) {
		for _, jdk := range []string{"8", "21"} {
			name := each.name + " on " + jdk
			t.Run(name, func(t *testing.T) {
				p := program{harness.name, strings.Replace(harness.source, "// CASE", each.source, 1)}
				wantBytes, wantSum, _ := strings.Cut(recorded.of(t, name, func() string { return p.runReally(t, jdk, args) }), " ")
				t.Parallel()
				bytes, sum, _ := strings.Cut(p.run(t, jdk, args), " ")
				assert.Equal(t, wantSum, sum)
				assert.Equal(t, slices.Contains(departures, name), bytes != wantBytes, "%s bytes a call, and really %s", bytes, wantBytes)
			})
		}
	}
}
