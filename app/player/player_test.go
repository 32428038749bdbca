package player_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/player"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/java/syntax"
	"heaplab/sim/timeline"
)

func program(body string) player.Program {
	return player.Program{
		Source: "public class Demo {\npublic static void main(String[] args) {\n" + body + "\n}\n}\n",
		Flags:  "-XX:+UseSerialGC -Xmx16m -Xmn8m -XX:SurvivorRatio=2 -XX:+PrintGC",
		JDK:    8,
	}
}

var pages = program(`byte[] kept = new byte[300_000];
for (int i = 0; i < 12; i++) {
	byte[] page = new byte[700_000];
	System.out.println("page " + i);
}`)

func load(t *testing.T, program player.Program) *player.Player {
	t.Helper()
	p := &player.Player{}
	p.Load(program)
	t.Cleanup(p.Close)
	require.NoError(t, p.Err())
	return p
}

// frame is one animation frame with room for a few slices of work.
func frame(p *player.Player) bool {
	slices := 0
	return p.Tick(time.Second/60, func() bool { slices++; return slices < 8 })
}

// rest runs frames until the player asks for no more, and returns how long that took.
func rest(t require.TestingT, p *player.Player) time.Duration {
	frames := 0
	for ; frame(p); frames++ {
		require.Less(t, frames, 100_000, "the player never rests")
	}
	return time.Duration(frames) * time.Second / 60
}

func TestRunGoesToTheEndAndKeepsItsOutputAfterGoingBack(t *testing.T) {
	p := load(t, pages)
	p.Run()
	assert.True(t, p.Racing())
	rest(t, p)
	require.NotNil(t, p.Scene().End)
	assert.False(t, p.Playing())
	whole := p.Transcript()
	assert.Equal(t, "page 11", whole.Lines[whole.Printed-1].Text)

	p.Seek(whole.Lines[2].Moment)
	rest(t, p)
	assert.Equal(t, 6, p.Scene().Line, "the line that printed it")
	assert.Equal(t, whole.Lines, p.Transcript().Lines)
	assert.Equal(t, 2, p.Transcript().Printed)
}

func TestEverySpeedReachesTheEndAndAFasterOneSooner(t *testing.T) {
	slower := time.Hour
	for speed := player.Slow; speed <= player.FullSpeed; speed++ {
		p := load(t, pages)
		p.SetSpeed(speed)
		p.Play()
		took := rest(t, p)
		assert.NotNil(t, p.Scene().End)
		assert.Less(t, took, slower, "speed %v", speed)
		slower = took
	}
}

func TestStepsQueueUpAndBackUndoesThem(t *testing.T) {
	p := load(t, pages)
	p.Forward(timeline.ByCollection)
	rest(t, p)
	began := p.Scene().Moment
	require.NotNil(t, p.Scene().Frame.Pause)
	p.Step()
	p.Step()
	rest(t, p)
	p.StepBack()
	rest(t, p)
	assert.Greater(t, p.Scene().Moment, began)
	p.StepBack()
	rest(t, p)
	assert.Equal(t, began, p.Scene().Moment)
}

func TestLoopStartsAgain(t *testing.T) {
	p := load(t, pages)
	p.Loop, p.Speed = true, player.VeryFast
	p.Play()
	ends := 0
	for ended := false; ends < 2; ended = p.Scene().End != nil {
		require.True(t, frame(p))
		if !ended && p.Scene().End != nil {
			ends++
		}
	}
	p.Pause()
	rest(t, p)
}

func TestNoControlShowsWhatLiesBeyondAHold(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := &player.Player{}
		p.Load(pages)
		defer p.Close()
		p.Race()
		p.Settle()
		p.Seek(event.Moment(rapid.Int64Range(0, int64(p.Scene().Moment)-1).Draw(r, "moment")))
		p.Settle()
		p.Hold()
		limit := p.Scene().Moment
		controls := []func(){p.Step, p.StepBack, p.Race, p.Toggle, func() { p.Forward(timeline.ByCollection) },
			func() { p.SetSpeed(player.VeryFast) }, func() { p.Seek(event.Never) }}
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(controls)-1), 1, 6).Draw(r, "controls") {
			controls[i]()
			for range 4 {
				frame(p)
				require.LessOrEqual(r, p.Scene().Moment, limit)
				for _, line := range p.Transcript().Lines {
					require.LessOrEqual(r, line.Moment, limit)
				}
				for _, pause := range p.Survey().Chronicle().Pauses {
					require.LessOrEqual(r, event.Moment(pause.Last), limit)
				}
				for _, sample := range p.Survey().Samples {
					require.LessOrEqual(r, sample.Moment, limit)
				}
			}
		}
		p.Race()
		rest(r, p)
		require.True(r, p.Held())
	})
}

func TestPlayToHurriesOverALongWay(t *testing.T) {
	p := load(t, program("for (int i = 0; i < 300; i++) {\nObject o = new Object();\n}\nSystem.gc();"))
	p.Forward(timeline.ByCollection)
	rest(t, p)
	goal := p.Scene().Moment
	p.Seek(0)
	rest(t, p)
	p.Hold()
	p.PlayTo(player.Sight{goal})
	assert.Less(t, rest(t, p), 20*time.Second)
	assert.Equal(t, goal, p.Scene().Moment)
	assert.True(t, p.CanGoOn())
}

func TestPlayToHurriesThroughARunThatHasJustBeenOpened(t *testing.T) {
	long := program("for (int i = 0; i < 300; i++) {\nObject o = new Object();\n}")
	p := load(t, long)
	p.PlayTo(player.Sight{event.Never})
	assert.Less(t, rest(t, p), 20*time.Second)
	assert.NotNil(t, p.Scene().End)
}

func TestEndlessProgramStreamsAndStops(t *testing.T) {
	p := load(t, program("for (int i = 0; ; i++) System.out.println(i);"))
	p.Run()
	for p.Transcript().Dropped == 0 {
		require.True(t, frame(p))
	}
	p.Pause()
	stopped := p.Transcript()
	rest(t, p)
	assert.Equal(t, stopped, p.Transcript())

	from, to := stopped.Window(0)
	assert.Equal(t, []int{len(stopped.Lines) - player.WindowLines, len(stopped.Lines)}, []int{from, to})
	from, to = stopped.Window(99)
	assert.Equal(t, []int{0, player.WindowLines}, []int{from, to})

	p.Seek(0)
	p.Step()
	p.Step()
	rest(t, p)
	for i, line := range p.Transcript().Lines {
		assert.Equal(t, strconv.Itoa(i), line.Text, "the lines of that time, not the latest")
	}
}

func TestEditLeavesTheRunUntilTheNextMoveForward(t *testing.T) {
	p := load(t, pages)
	p.Play()
	p.Edit(program(`System.out.println("new");`))
	rest(t, p)
	assert.True(t, p.Stale())
	assert.Equal(t, "page 0", p.Transcript().Lines[0].Text)

	p.Step()
	rest(t, p)
	assert.False(t, p.Stale())
	assert.Equal(t, "new", p.Transcript().Lines[0].Text)
}

func TestProgramThatCannotStartLeavesTheControlsHarmless(t *testing.T) {
	var compile syntax.Errors
	var refusal *flags.Refusal
	refused := pages
	refused.Flags = "java -Xmx1k Demo"
	for target, bad := range map[any]player.Program{&compile: program("int a = b;"), &refusal: refused, nil: {JDK: 8}} {
		p := load(t, pages)
		p.Edit(bad)
		for _, control := range []func(){p.Run, p.Play, p.Step, p.StepBack, p.Toggle, p.Settle, func() { p.PlayTo(player.Sight{5}) }} {
			control()
		}
		assert.False(t, frame(p))
		assert.Nil(t, p.Scene())
		assert.Empty(t, p.Transcript().Lines)
		if target != nil {
			assert.ErrorAs(t, p.Err(), target)
		}
	}
	assert.Equal(t, "Demo.java", compile[0].File)
}

func TestFileName(t *testing.T) {
	for source, want := range map[string]string{
		"class Helper {}\r\npublic final class 演示 {}":    "演示.java",
		"// public class Not\nclass demo { class B {} }": "demo.java",
		"": "Main.java",
	} {
		assert.Equal(t, want, player.Program{Source: source}.FileName())
	}
}

func TestFlagLinesBreakOnlyBetweenFlags(t *testing.T) {
	assert.Equal(t, "-XX:+UseSerialGC -Xmx16m -Xmn8m\n-XX:SurvivorRatio=2 -XX:+PrintGC", player.FlagLines(pages.Flags))
	for _, line := range []string{"java " + pages.Flags + " Demo", `-XX:+UseSerialGC -Xmx16m -Dname="two   words here"`} {
		typed := player.Program{Flags: line}
		assert.Equal(t, typed.Spec(), player.Program{Flags: player.FlagLines(line)}.Spec())
	}
}
