package timeline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
)

func TestCompactHeadersChangeSizesAndNothingElse(t *testing.T) {
	printed := func(args ...string) (out string) {
		m := launch(t, workshop, append(args, "--verify")...)
		inspect.Verify(m)
		m.Print = func(stream machine.Stream, text string) {
			if stream == machine.Stdout {
				out += text
			}
		}
		m.Run(event.Never)
		require.NoError(t, m.Fault())
		return out
	}
	for _, release := range []string{"8", "21"} {
		assert.Equal(t, printed("--jdk", release), printed("--jdk", release, "--compact-headers"))
	}

	sizes := map[string]int{}
	all := scenes(open(t, inMain("Long a = 1000L; int[] b = {1}; long[] c = {1};"), "--compact-headers"), 0)
	for object := range all[len(all)-2].Frame.Objects() {
		sizes[object.Name] = object.Size
	}
	assert.Equal(t, map[string]int{"a": 16, "b": 16, "c": 24}, sizes)
}
