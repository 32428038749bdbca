package timeline_test

import (
	_ "embed"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

//go:embed testdata/Workshop.java
var workshop string

var layouts = []string{"0", "1", "2", "3"}

func launch(t testing.TB, source string, args ...string) *machine.Machine {
	t.Helper()
	args = append([]string{"-XX:+UseSerialGC", "-Xms6m", "-Xmx6m", "-Xmn2m", "-XX:SurvivorRatio=2", "-verbose:gc"}, args...)
	m, err := machine.Launch(machine.Spec{FileName: "Test.java", Source: source, Args: args})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	return m
}

func open(t testing.TB, source string, args ...string) *timeline.Timeline {
	t.Helper()
	tl := timeline.New(launch(t, source, args...))
	t.Cleanup(tl.Close)
	return tl
}

func inMain(body string) string {
	return "class Test {\npublic static void main(String[] args) {\n" + body + "\n}\n}"
}

// scenes steps through a whole run.
func scenes(tl *timeline.Timeline, stride timeline.Stride) []*timeline.Scene {
	all := []*timeline.Scene{tl.Scene()}
	for tl.Scene().End == nil {
		tl.Forward(stride)
		tl.Wait()
		all = append(all, tl.Scene())
	}
	return all
}

func TestStraightSingleSteppedAndRestoredRunsReachTheSameState(t *testing.T) {
	for _, survivors := range layouts {
		requireOneState(t, workshop, "--survivors", survivors)
	}
}

func requireOneState(t *testing.T, source string, args ...string) {
	t.Helper()
	stepped := launch(t, source, args...)
	stepped.Watch = func(event.Event) {}
	restored := stepped.Clone()
	for steps := 0; !stepped.Done(); steps++ {
		stepped.Run(stepped.Now() + 1)
		if steps%997 != 0 && !stepped.Done() {
			continue
		}
		straight := launch(t, source, args...)
		straight.Run(stepped.Now())
		require.Equal(t, straight.Hash(), stepped.Hash(), "single-stepped to %d", stepped.Now())

		again := restored.Clone()
		again.Run(stepped.Now())
		require.Equal(t, straight.Hash(), again.Hash(), "restored at %d and run to %d", restored.Now(), stepped.Now())
		if again.Pause() == nil {
			restored = again.Clone()
		}
		again.Close()
	}
	require.NoError(t, stepped.Fault())
}

func TestGoingBackShowsWhatGoingForwardShowed(t *testing.T) {
	for _, survivors := range layouts {
		tl := open(t, workshop, "--survivors", survivors, "--verify")
		forward := scenes(tl, timeline.ByStep)
		require.NoError(t, tl.Scene().End.Fault)
		require.True(t, slices.ContainsFunc(forward, func(s *timeline.Scene) bool {
			return s.Frame.Pause != nil && s.Frame.Pause.Phase == event.Slide
		}))
		requireSameBackwards(t, tl, forward, timeline.ByStep)
	}
}

func requireSameBackwards(t *testing.T, tl *timeline.Timeline, forward []*timeline.Scene, stride timeline.Stride) {
	t.Helper()
	for _, want := range slices.Backward(forward) {
		require.Equal(t, want, tl.Scene())
		tl.Back(stride)
		tl.Wait()
	}
	assert.True(t, tl.Scene().AtStart)
}

func TestSeekLandsOnTheLastStop(t *testing.T) {
	forward := scenes(open(t, workshop), timeline.ByStep)
	tl, random := open(t, workshop), rand.New(rand.NewPCG(1, 2))
	for range 60 {
		i := random.IntN(len(forward) - 1)
		tl.Seek(forward[i].Moment + event.Moment(random.IntN(int(forward[i+1].Moment-forward[i].Moment))))
		tl.Wait()
		require.Equal(t, forward[i], tl.Scene())
	}
}

func TestEachStrideVisitsItsOwnStops(t *testing.T) {
	all := scenes(open(t, workshop), timeline.ByStep)
	for stride, wanted := range map[timeline.Stride]func(*timeline.Scene) bool{
		timeline.ByLine: func(s *timeline.Scene) bool { return s.Frame.Pause == nil },
		timeline.ByCollection: func(s *timeline.Scene) bool {
			return s.AtStart || s.End != nil || slices.ContainsFunc(s.Events, func(e event.Event) bool {
				_, began := e.(event.PauseBegan)
				return began
			})
		},
	} {
		want := slices.DeleteFunc(slices.Clone(all), func(s *timeline.Scene) bool { return !wanted(s) })
		tl := open(t, workshop)
		require.Equal(t, want, scenes(tl, stride))
		requireSameBackwards(t, tl, want, stride)
	}
}

func TestTheSurveyHasEveryStopOfAShortRun(t *testing.T) {
	tl := open(t, workshop)
	for tl.Work() {
	}
	var want, got []event.Moment
	for stop := range timeline.Stops(launch(t, workshop)) {
		want = append(want, stop.Moment)
	}
	for _, sample := range tl.Survey().Samples {
		got = append(got, sample.Moment)
	}
	assert.Equal(t, want, got)
	assert.Equal(t, 1, tl.Survey().Full)
	assert.Len(t, tl.Survey().Collections, tl.Survey().Young+1)
	assert.True(t, tl.Scene().AtStart)
}

// Wherever a collector is stopped, the picture must show the same objects alive.
func TestAPauseChangesNobodysReachability(t *testing.T) {
	for _, survivors := range layouts {
		var atStart map[event.ID]bool
		for _, scene := range scenes(open(t, workshop, "--survivors", survivors), timeline.ByStep) {
			alive := map[event.ID]bool{}
			for _, space := range scene.Frame.Spaces {
				end := space.Start
				for _, block := range space.Blocks {
					require.Equal(t, end, block.Start)
					if end += block.Size; block.Kind == inspect.Single && block.Object.Reachable {
						alive[block.Object.ID] = true
					}
				}
			}
			switch last := len(scene.Events) - 1; {
			case scene.Frame.Pause == nil:
				atStart = nil
			case atStart == nil:
				atStart = alive
			default:
				if _, over := scene.Events[last].(event.PauseEnded); over {
					atStart = nil
					continue
				}
				require.Equal(t, atStart, alive, "%s survivors, after %#v", survivors, scene.Events[last])
			}
		}
	}
}

func TestASceneTellsWhatItsLineDid(t *testing.T) {
	all := scenes(open(t, inMain("byte[] cart = new byte[100];\ncart = null;\nSystem.out.println(\"bye\");")), timeline.ByStep)
	require.Len(t, all, 5)
	cart := inspect.Label{ID: all[1].Frame.Roots[0].Target, Class: "byte[]", Name: "cart", Length: 100, Size: 120, Line: 3}

	assert.Equal(t, []int{3, 4}, []int{all[1].Ran, all[1].Line})
	assert.Equal(t, map[event.ID]inspect.Label{cart.ID: cart}, all[1].Labels)
	assert.Equal(t, []inspect.Label{cart}, all[2].Dropped)
	assert.Equal(t, "bye\n", all[3].Printed)
	assert.Equal(t, "bye", all[4].Console.Lines[0].Text)
}

func TestAnEndlessRunStreamsAndCanBeStopped(t *testing.T) {
	tl := open(t, inMain(`for (int i = 0; ; i++) { byte[] page = new byte[200]; if (i % 100 == 0) System.out.println(i); }`))
	goroutines := runtime.NumGoroutine()
	tl.Seek(event.Never)
	for tl.Scene().Console.Dropped == 0 {
		require.True(t, tl.Work())
	}
	tl.Cancel()
	stopped := tl.Scene()
	assert.LessOrEqual(t, len(tl.Survey().Samples), 2048)

	tl.Back(timeline.ByStep)
	tl.Forward(timeline.ByStep)
	tl.Wait()
	assert.Equal(t, stopped, tl.Scene())

	tl.Back(timeline.ByCollection)
	tl.Wait()
	require.NotNil(t, tl.Scene().Frame.Pause)
	tl.Close()
	assert.LessOrEqual(t, runtime.NumGoroutine(), goroutines, "a parked collector was left behind")
}

func TestManyObjectsBecomeFewBlocks(t *testing.T) {
	tl := open(t, inMain("Object[] head = null;\nfor (int i = 0; i < 100000; i++) head = new Object[] {head};\nhead = null;"), "-Xint")
	tl.Seek(event.Never)
	tl.Back(timeline.ByLine)
	tl.Back(timeline.ByLine)
	tl.Wait()
	require.Equal(t, 5, tl.Scene().Line)
	blocks, live := 0, 0
	for _, space := range tl.Scene().Frame.Spaces {
		blocks += len(space.Blocks)
		for _, block := range space.Blocks {
			if block.Kind != inspect.Startup {
				live += block.Live
			}
		}
	}
	assert.Less(t, blocks, 400)
	assert.InDelta(t, 100000*24, live, 4096)
}

func TestAWaitingThreadStaysOnTheLineThatWaits(t *testing.T) {
	for _, call := range []string{"System.gc()", "Thread.sleep(3000)", "args.wait(3000)"} {
		tl := open(t, "class A { public static void main(String[] args) throws Exception { synchronized (args) {\n"+
			call+";\nargs = null; } } }",
			"-XX:-UseSerialGC", "-XX:+UseConcMarkSweepGC", "-XX:+ExplicitGCInvokesConcurrent",
			"-XX:CMSInitiatingOccupancyFraction=0", "-XX:PretenureSizeThreshold=8", "-XX:-UseTLAB")
		for tl.Scene().Frame.Cycle.Phase != event.ConcurrentSweep {
			require.Nil(t, tl.Scene().End, call)
			tl.Forward(timeline.ByStep)
			tl.Wait()
		}
		assert.Equal(t, 2, tl.Scene().Line, call)
	}
}
