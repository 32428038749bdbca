package player_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/timeline"
)

func compared(first player.Program, beside string) player.Program {
	first.Compare, first.Beside = true, beside
	return first
}

var chain = compared(program(`Object[] a = new Object[1];
a[0] = new int[1000];
Object[] b = {a};
a = null;
b = null;
System.gc();
System.out.println("done");`), "--collector refcount -Xmx1m")

// walk steps to the end, and returns each sight on the way.
func walk(t *testing.T, p *player.Player) []player.Sight {
	t.Helper()
	sights := []player.Sight{p.Sight()}
	for p.CanGoOn() {
		p.Step()
		p.Settle()
		require.NotEqual(t, sights[len(sights)-1], p.Sight())
		sights = append(sights, p.Sight())
	}
	return sights
}

func TestRunsInStepShowEveryStopOfEachAndRetraceTheirWay(t *testing.T) {
	for _, both := range []player.Program{chain, compared(pages, "--collector copying -Xmx6m")} {
		p := load(t, both)
		sights := walk(t, p)
		for run, flags := range []string{both.Flags, both.Beside} {
			var alone, together []event.Moment
			for _, sight := range walk(t, load(t, player.Program{Source: both.Source, Flags: flags, JDK: 8})) {
				alone = append(alone, sight[0])
			}
			for _, sight := range sights {
				together = append(together, sight[run])
			}
			assert.Equal(t, alone, slices.Compact(together))
		}
		for _, sight := range slices.Backward(sights) {
			require.Equal(t, sight, p.Sight())
			assert.Equal(t, p.Scenes()[0].Line, p.Scenes()[1].Line)
			p.StepBack()
			p.Settle()
		}
	}
}

func TestSeekingInOneRunTakesTheOtherAlong(t *testing.T) {
	sights := walk(t, load(t, chain))
	for run := range 2 {
		for _, sight := range sights {
			p := load(t, chain)
			p.SetFocus(run)
			p.Seek(sight[run])
			p.Settle()
			first := slices.IndexFunc(sights, func(s player.Sight) bool { return s[run] == sight[run] })
			require.Equal(t, sights[first], p.Sight())
		}
	}
}

func TestNextCollectionIsTheFirstInEitherRunHoweverLongTheyAre(t *testing.T) {
	churn := program("for (int i = 0; i < 40_000; i++) {\nObject o = new int[20];\n}")
	p := load(t, compared(churn, "--collector copying -Xmx2m"))
	p.Forward(timeline.ByCollection)
	rest(t, p)
	assert.Nil(t, p.Scenes()[0].Frame.Pause)
	assert.NotNil(t, p.Scenes()[1].Frame.Pause)
	stood := p.Sight()
	p.Step()
	rest(t, p)
	assert.Equal(t, stood[0], p.Sight()[0])
	assert.Greater(t, p.Sight()[1], stood[1])
	assert.True(t, p.Waits(0))
	p.Race()
	rest(t, p)
	assert.True(t, p.Over())
}

func TestRunGoesOnAfterTheOtherHasFailed(t *testing.T) {
	p := load(t, compared(pages, "--collector copying -Xmx1m"))
	walk(t, p)
	assert.Nil(t, p.Scenes()[0].End.Uncaught)
	assert.NotNil(t, p.Scenes()[1].End.Uncaught)
}

func standAt(p *player.Player, line int) {
	for p.Scene().Line != line {
		p.Step()
		p.Settle()
	}
}

func TestActGoesToBothRunsAndIsUndone(t *testing.T) {
	p, told := load(t, chain), 0
	p.OnAct = func() { told++ }
	standAt(p, 6)
	before := p.Sight()
	p.Act("a[0] = null;")
	p.Pause() // cannot cut an act short
	p.Settle()
	for i, scene := range p.Scenes() {
		assert.Len(t, scene.Dropped, 1)
		assert.Len(t, p.Script()[i], 1)
	}
	acted := p.Sight()
	rest(t, p)
	assert.Equal(t, acted[0], p.Sight()[0])
	assert.True(t, slices.ContainsFunc(p.Scenes()[1].Events, func(e event.Event) bool { _, ok := e.(event.Freed); return ok }), "counting frees it at once")
	walk(t, p)
	p.ShowAct(0)
	rest(t, p)
	assert.Equal(t, acted, p.Sight())

	p.Act("nobody = null;")
	rest(t, p)
	assert.Equal(t, act.UnknownName, p.Refusal().Reason)
	assert.Equal(t, acted, p.Sight())

	p.Undo()
	rest(t, p)
	assert.Nil(t, p.Refusal())
	assert.Empty(t, p.Acts())
	assert.Equal(t, before, p.Sight())
	assert.Equal(t, 3, told)
}

func TestActThatOneRunRefusesIsDoneInNeither(t *testing.T) {
	p := load(t, compared(pages, "--collector copying -Xmx1m"))
	for p.Scenes()[1].End == nil {
		p.Step()
		p.Settle()
	}
	p.Act("kept = null;")
	rest(t, p)
	assert.Equal(t, act.RunIsOver, p.Refusal().Reason)
	assert.Empty(t, slices.Concat(p.Script()...))
}

func TestCollectionThatAnActStartsIsPlayedToItsEnd(t *testing.T) {
	p := load(t, pages)
	standAt(p, 4)
	p.Act("System.gc();")
	rest(t, p)
	assert.IsType(t, event.PauseEnded{}, p.Scene().Events[len(p.Scene().Events)-1])
	assert.False(t, p.Playing())
}

func TestPlayingOutShowsTheActsAndStopsAfterTheirCollection(t *testing.T) {
	p := load(t, chain)
	standAt(p, 6)
	p.Act("a[0] = null;")
	p.Settle()
	acted := p.Sight()
	p.Seek(0)
	p.PlayOut()
	seen := false
	for frame(p) {
		seen = seen || slices.Equal(acted, p.Sight())
	}
	assert.True(t, seen)
	assert.IsType(t, event.CollectionEnded{}, p.Scene().Events[len(p.Scene().Events)-1])
	assert.True(t, p.CanGoOn())
}

func TestHistoryKeepsWhatIsToComeAfterGoingBack(t *testing.T) {
	p := load(t, pages)
	standAt(p, 4)
	p.Inspect(p.Scene().Frame.Roots[len(p.Scene().Frame.Roots)-1].Target)
	p.Race()
	rest(t, p)
	entries := p.History().Entries
	require.Greater(t, len(entries), 1)
	assert.IsType(t, event.Allocated{}, entries[0].Event)
	p.Seek(entries[0].Moment)
	rest(t, p)
	assert.Equal(t, entries, p.History().Entries)
}

func TestChoosingACollectorChangesOnlyItsFlag(t *testing.T) {
	for line, want := range map[string]string{
		"":                                     "-XX:+UseConcMarkSweepGC",
		"-Xmx8m --collector mark-sweep -Xss1m": "-XX:+UseConcMarkSweepGC -Xmx8m -Xss1m",
		"java -XX:+UseG1GC -Xmx8m Main":        "java -XX:+UseConcMarkSweepGC -Xmx8m Main",
	} {
		assert.Equal(t, want, player.WithCollector(line, flags.CMS))
	}
	assert.Equal(t, "--collector mark-sweep -Xmx16m", player.Rival(pages.Flags))
	assert.Equal(t, flags.Parallel, player.CollectorIn("-Xmx8m -XX:Nonsense", 8))
	assert.Equal(t, flags.Serial, player.CollectorIn("-XX:ActiveProcessorCount=1", 8))
	for _, collector := range flags.Collectors() {
		chosen := pages
		chosen.Flags = player.WithCollector(pages.Flags, collector)
		assert.Equal(t, collector, player.CollectorIn(chosen.Flags, chosen.JDK))
		assert.Equal(t, collector, load(t, chosen).Options(0).Collector)
	}
}

var hoard = program("Object[] head = null;\nfor (int i = 0; i < 5000; i++) head = new Object[] {head};\nSystem.gc();\nhead = null;")

func TestPlayGathersSpeedInALongCollectionAloneOrSideBySide(t *testing.T) {
	for _, each := range []player.Program{hoard, compared(hoard, "--collector copying -Xmx8m")} {
		p := load(t, each)
		p.Forward(timeline.ByCollection)
		rest(t, p)
		p.SetSpeed(player.Fast)
		p.Play()
		phases := map[event.Phase]bool{}
		for frames := 0; p.Playing(); frames++ {
			require.Less(t, frames, 60*60, "a minute has passed")
			if p.Tick(time.Second/60, p.Busy); p.Scene().Frame.Pause != nil {
				phases[p.Scene().Frame.Pause.Phase] = true
			}
		}
		assert.True(t, p.Over())
		assert.True(t, phases[event.Mark] && phases[event.Adjust] && phases[event.Slide], "no phase is skipped")
	}
}

func TestTheOtherRunsCollectionsAreShownAtTheSameStatement(t *testing.T) {
	p := load(t, compared(pages, "--collector copying -Xmx6m"))
	rest(t, p)
	theirs, beside := p.SurveyOf(1).Collections, p.CollectionsBeside()
	require.NotEmpty(t, theirs)
	require.Len(t, beside, len(theirs))
	for i := range theirs {
		p.SetFocus(1)
		p.Seek(theirs[i].Began)
		p.Settle()
		assert.Equal(t, 5, p.Scenes()[0].Line)
		printed := len(p.Scenes()[0].Console.Lines)
		p.SetFocus(0)
		p.Seek(beside[i].Began)
		p.Settle()
		assert.Equal(t, 5, p.Scene().Line)
		assert.InDelta(t, printed, len(p.Scene().Console.Lines), 1)
	}
}
