package player_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/sim/act"
	"heaplab/sim/timeline"
)

func TestTypedLinesAreInputsToTheRun(t *testing.T) {
	var p player.Player
	defer p.Close()
	rest := func() (console string) {
		for p.Settle(); p.Playing(); {
			p.Tick(0, func() bool { return true })
		}
		for _, line := range p.Scene().Console.Lines {
			console += line.Text + "|"
		}
		return console
	}
	p.Load(player.Program{JDK: 8, Source: `class A { public static void main(String[] args) throws Exception {
		byte[] line = new byte[80];
		for (int n; (n = System.in.read(line)) > 0; ) System.out.println(n);
	} }`})
	p.Race()
	assert.Empty(t, rest())
	require.True(t, p.Reading())
	assert.Equal(t, 3, p.Scene().End.Line)

	p.Answer(act.Typing("堆"))
	assert.Equal(t, "堆|4|", rest())
	p.Act("System.gc();")
	p.Settle()
	require.Nil(t, p.Refusal())
	p.Race()
	rest()
	p.Answer(act.Typing(""))
	rest()
	p.Answer(act.EndOfInput)
	assert.Equal(t, "堆|4||1|", rest())
	require.True(t, p.Scene().Over())

	for p.CanGoBack() {
		p.Back(timeline.ByStep)
		p.Settle()
	}
	assert.Empty(t, rest())
	p.Race()
	assert.Equal(t, "堆|4||1|", rest())
	assert.True(t, p.Scene().Over())
}

func TestTheLastRunStandsAndTheControlsWorkWhileTheNextCompiles(t *testing.T) {
	p := load(t, program(""))
	last, never := p.Scene(), func() bool { return false }
	p.InSlices = true
	compile := func() (ticks int) {
		for ; p.Launching(); ticks++ {
			require.Same(t, last, p.Scene())
			p.Tick(0, never)
		}
		rest(t, p)
		last = p.Scene()
		return ticks
	}

	p.Edit(program(strings.Repeat("{ int x = 1; }", 1500)))
	p.Run()
	assert.True(t, p.Racing())
	assert.Greater(t, compile(), 500)
	assert.True(t, p.Over())

	p.Run()
	p.Pause()
	assert.False(t, p.Racing())
	compile()
	assert.True(t, p.Scene().AtStart)

	p.Run()
	p.Edit(program("System.out.println(2);"))
	p.Race()
	compile()
	assert.Equal(t, "2", p.Transcript().Lines[0].Text)
}

func TestAFarMomentIsReachedInSlicesAndWhatFollowsWaits(t *testing.T) {
	p := load(t, program("for (int i = 0; i < 1_000_000; i++) { }"))
	p.InSlices = true
	p.Visit(player.Sight{900_000})
	p.Settle()
	p.Hold()
	p.Race()
	require.True(t, p.Busy())
	rest(t, p)
	assert.InDelta(t, 900_000, int(p.Scene().Moment), 3)
	assert.True(t, p.Held())
}
