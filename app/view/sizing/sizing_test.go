package sizing_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/app/view/sizing"
)

const hoard = `public class Hoard {
    public static void main(String[] args) {
        byte[][] kept = new byte[12][];
        for (int i = 0; i < kept.length; i++) kept[i] = new byte[900 * 1024];
    }
}`

var (
	desktop    = picture.Size{W: 920, H: 320}
	boundaries = []sizing.Boundary{sizing.InitialHeap, sizing.LargestHeap, sizing.InitialYoung, sizing.LargestYoung, sizing.EdenEnd}
	lines      = []string{
		"", "-XX:+UseSerialGC -Xms12m -Xmx48m", "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m --survivors 0", "-XX:+UseSerialGC -Xmx8m --survivors 3",
		"-XX:+UseConcMarkSweepGC -Xmx64m -XX:MaxNewSize=16m", "-XX:+UseG1GC -Xms16m -Xmx64m", "--collector copying -Xmx300k",
	}
)

func program(flags string) player.Program { return player.Program{Source: hoard, Flags: flags, JDK: 8} }

// ended returns the view of a run at its end.
func ended(t *testing.T, program player.Program) sizing.View {
	p := &player.Player{}
	t.Cleanup(p.Close)
	p.Load(program)
	require.NoError(t, p.Err())
	p.Race()
	p.Settle()
	return sizing.View{Subject: picture.Subject{Scene: p.Scene(), Lang: text.English}, Options: p.Options(0), Survey: p.Survey(), Movable: true}
}

func target(t *testing.T, p *picture.Picture, key picture.Key) picture.Target {
	found, ok := p.Find(key)
	require.True(t, ok, key)
	return found
}

func TestEveryHeapIsTidyAndExplained(t *testing.T) {
	for _, line := range lines {
		view := ended(t, program(line))
		for _, size := range []picture.Size{desktop, {W: 460, H: 280}, {W: 650, H: 170}, {W: 366, H: 300}, {W: 300, H: 140}} {
			for _, view.Lang = range []text.Lang{text.English, text.Chinese} {
				drawn := view.Draw(size)
				picturetest.RequireTidy(t, drawn)
				for _, target := range drawn.Targets {
					require.NotEmpty(t, view.Explain(target))
				}
			}
		}
	}
}

func TestPartsAreToScaleAndFollowTheRun(t *testing.T) {
	view := ended(t, program("-XX:+UseSerialGC -Xms24m -Xmx24m -Xmn6m -XX:SurvivorRatio=4"))
	drawn := view.Draw(desktop)
	assert.InDelta(t, 3, target(t, drawn, "old").W/target(t, drawn, "young").W, 0.001)
	assert.InDelta(t, 4, target(t, drawn, "space 0").W/target(t, drawn, "space 1").W, 0.001)
	assert.Regexp(t, `whole run: [1-9] young, 0 full`, strings.Join(view.Describe(), " "))

	assert.Positive(t, target(t, ended(t, program("-XX:+UseSerialGC -Xms6m -Xmx48m")).Draw(desktop), "grown").W)
	assert.Contains(t, ended(t, program("-Xmx8m")).Describe(), "The run dies of OutOfMemoryError")
}

func TestADraggedBoundaryFollowsTheHand(t *testing.T) {
	start := program("-XX:+UseSerialGC -XX:NewRatio=2 -Xms48m -Xmx48m")
	view := ended(t, start)
	drawn := view.Draw(desktop)
	young, old := target(t, drawn, "young"), target(t, drawn, "old")
	assert.Nil(t, sizing.Grab(start, drawn, old.Centre()))

	view.Drag = sizing.Grab(start, drawn, young.East())
	view.Drag.To(young.Right() + 1)
	assert.False(t, view.Drag.Moved())
	middle := (young.X + old.Right()) / 2
	view.Drag.To(middle)
	assert.Equal(t, "-XX:+UseSerialGC -Xmn24m -Xms48m -Xmx48m", view.Drag.Program.Flags)
	assert.InDelta(t, middle, target(t, view.Draw(desktop), "young").Right(), 0.01)
}

func TestNudgesRewriteOnlyTheirFlag(t *testing.T) {
	for _, c := range []struct {
		line      string
		boundary  sizing.Boundary
		direction int64
		want      string
	}{
		{"-Xms20m -Xmx20m", sizing.LargestHeap, -1, "-Xms18m -Xmx18m"},
		{"-Xms20m -Xmx20m", sizing.InitialHeap, +1, "-Xms20m -Xmx20m"},
		{"-Xmx8m -ea\n-XX:MaxHeapSize=20m", sizing.LargestHeap, +1, "-Xmx22m -ea"},
		{"-XX:+UseSerialGC -Xmx20m -Xmn18m", sizing.LargestHeap, -1, "-XX:+UseSerialGC -Xmx20m -Xmn18m"},
		{`java -XX:+UseSerialGC "-Dname=a b" Hoard now`, sizing.EdenEnd, -1, `java -XX:+UseSerialGC "-Dname=a b" -XX:SurvivorRatio=7 Hoard now`},
		{"java Hoard", sizing.LargestHeap, +1, "java -Xmx544m Hoard"},
		{"-XX:+UseG1GC", sizing.LargestYoung, +1, "-XX:+UseG1GC"},
		{"-Xmx20", sizing.LargestHeap, +1, "-Xmx20"},
	} {
		assert.Equal(t, c.want, sizing.Nudge(program(c.line), c.boundary, c.direction).Flags, c.line)
	}
}

func TestNoDragLeadsToFlagsThatAreRefused(t *testing.T) {
	views := map[string]sizing.View{}
	for _, line := range lines {
		views[line] = ended(t, program(line))
	}
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.SampledFrom(lines).Draw(t, "flags")
		view := views[line]
		drawn := view.Draw(desktop)
		if handle, ok := drawn.Find(rapid.SampledFrom(boundaries).Draw(t, "boundary")); ok {
			view.Drag = sizing.Grab(program(line), drawn, handle.Centre())
			view.Drag.To(float64(rapid.IntRange(-200, 1200).Draw(t, "x")))
			_, err := view.Drag.Program.Options()
			require.NoError(t, err)
			picturetest.RequireTidy(t, view.Draw(desktop))
		}
	})
}
