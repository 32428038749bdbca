package player_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/sim/event"
)

func TestABreakpointStopsEachTimeRound(t *testing.T) {
	for _, start := range []func(*player.Player){(*player.Player).Race, (*player.Player).Play} {
		p := load(t, pages)
		p.Breakpoints = []int{6}
		for turn := range 12 {
			start(p)
			rest(t, p)
			require.True(t, p.AtBreakpoint(), turn)
		}
		start(p)
		rest(t, p)
		assert.True(t, p.Over())
	}
}

func TestRunningUntilAnObjectChanges(t *testing.T) {
	interpreted := program(`byte[] kept = new byte[300_000];
for (int i = 0; i < 12; i++) { byte[] page = new byte[700_000]; }
for (int i = 0; i < 100_000; i++) kept[0]++;
kept = null;
for (int i = 0; i < 100_000; i++) { }
System.gc();
return;`)
	interpreted.Flags += " -Xint" // compiled code would let go of kept a line early
	p := load(t, interpreted)
	p.Step()
	rest(t, p)
	kept := p.Scene().Frame.Roots[0].Target
	next := func() {
		p.UntilChanged(kept)
		rest(t, p)
	}
	for collection := range 2 {
		next()
		require.IsType(t, event.Copied{}, p.Scene().Events[len(p.Scene().Events)-1])
		assert.Equal(t, collection+1, p.Scene().Frame.Object(kept).Age)
	}
	next()
	require.Len(t, p.Scene().Dropped, 1)
	assert.Equal(t, 6, p.Scene().Ran)
	next()
	assert.Nil(t, p.Scene().Frame.Object(kept))
	assert.NotNil(t, p.Scene().Frame.Pause)
}

func TestTheOutOfMemoryErrorIsKeptAndAnActVoidsIt(t *testing.T) {
	p := load(t, program("java.util.List<byte[]> all = new java.util.ArrayList<>();\nwhile (true) all.add(new byte[100_000]);"))
	p.Race()
	rest(t, p)
	require.Len(t, p.KeptDumps(), 1)
	moment := p.KeptDumps()[0].Moment
	assert.Nil(t, p.Dump(moment))
	rest(t, p)
	assert.Equal(t, "all", p.Dump(moment).Suspect()[0].Path.Root.Name)

	p.Seek(0)
	p.Step()
	rest(t, p)
	p.Act("all = null;")
	rest(t, p)
	assert.Empty(t, p.KeptDumps())
}
