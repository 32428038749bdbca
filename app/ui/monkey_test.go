package ui

import (
	"errors"
	option "flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

var (
	monkeyRuns = option.Uint64("monkey.runs", 30, "how many programs to use at random")
	monkeySeed = option.Uint64("monkey.seed", 0, "that of the first")
)

// The browser's monkey is too slow to get deep into a run. This one uses the bench without a page.
func TestRandomUseOfAnyProgramUnderAnyCollectorBreaksNothing(t *testing.T) {
	files, err := filepath.Glob("../../lessons/*/*.java")
	require.NoError(t, err)
	for seed := *monkeySeed; seed < *monkeySeed+*monkeyRuns; seed++ {
		random := rand.New(rand.NewPCG(seed, 0))
		source, err := os.ReadFile(oneOf(random, files...))
		require.NoError(t, err)
		m := monkey{bench: newBench(Page{Lang: oneOf(random, "en", "zh")}), random: random}
		program := player.Program{
			Source: string(source), JDK: oneOf(random, 8, 8, 21), Flags: m.flags(), Compare: random.IntN(4) == 0, Beside: m.flags(),
		}
		assert.Empty(t, m.use(program), "seed %d: %s, JDK %d, %s", seed, program.FileName(), program.JDK, program.Flags)
	}
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

var monkeyStatements = []string{
	"System.gc();", "System.exit(1);", "System.runFinalization();", "Thread.sleep(5);", "Thread.yield();", "args = null;", "args[0] = null;",
	"Object o = new Object();", "o = null;", "o.wait();", "o.hashCode();", "o = new WeakReference<>(o);", "o = new Thread();", "o = \"x\".intern();",
	"byte[] big = new byte[1 << 20];", "long[] huge = new long[2000000000];", "int[] none = new int[-1];", "int[][] grid = new int[3][];", "(", "new",
	"Object[] all = new Object[2];", "all[0] = all;", "all[2] = o;", "List<Object> list = new ArrayList<>();", "list.add(list);", "list.hashCode();",
}

type monkey struct {
	*bench
	random *rand.Rand
	drawn  *picture.Picture
}

func (m *monkey) flags() string {
	heap := oneOf(m.random, "-Xmx2m", "-Xmx4m", "-Xmx8m", "-Xmx20m -Xmn10m", "-Xms4m -Xmx64m")
	other := oneOf(m.random, "", "", "-Xcomp", "-XX:-UseTLAB", "-XX:MaxTenuringThreshold=1", "-XX:-UseCompressedOops", "--startup-live 0", "-verbose:gc")
	return player.WithCollector(heap+" "+other, oneOf(m.random, flags.Collectors()...))
}

// use returns what went wrong.
func (m *monkey) use(program player.Program) (trouble string) {
	defer func() {
		if cause := recover(); cause != nil {
			trouble = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
		m.Close()
	}()
	m.mayAct, m.OnAct = true, nil
	m.open(program)
	for range 40 {
		for left := oneOf(m.random, 0, 2, 60, 60); left >= 0 && m.Tick(time.Second, func() bool { left--; return left >= 0 }); {
			left--
		}
		if m.Scene() == nil {
			continue
		}
		if end := m.Scene().End; end != nil && errors.Is(end.Fault, machine.ErrInternal) {
			return end.Fault.Error()
		}
		m.drawn = m.drawing(m.Focus()).Draw(picture.Size{W: float64(100 + m.random.IntN(900)), H: float64(60 + m.random.IntN(400))})
		app.HTMLString(m.whole())
		m.move()
	}
	return ""
}

func (m *monkey) move() {
	run, board, stride := m.Focus(), m.board(m.Focus()), timeline.Stride(m.random.IntN(4))
	point := func() picture.Point {
		return picture.Point{X: m.random.Float64() * m.drawn.Size.W, Y: m.random.Float64() * m.drawn.Size.H}
	}
	oneOf(m.random, m.Race, m.Play, m.Pause, m.undo,
		func() { m.Forward(stride) },
		func() { m.Forward(timeline.ByCollection) },
		func() { m.Back(stride) },
		func() { m.Seek(event.Moment(m.random.Int64N(2*int64(m.Scene().Moment) + 1))) },
		func() { m.Seek(m.Scene().Moment + event.Moment(m.random.IntN(3000))) },
		func() { m.setView(oneOf(m.random, lesson.Views...)) },
		func() { m.setView(oneOf(m.random, lesson.Views...)) },
		func() { m.Act(oneOf(m.random, monkeyStatements...)) },
		func() { m.turnTo(m.random.IntN(len(m.Scenes()))) },
		func() { m.Ask(oneOf(m.random, toolCommands...) + " 4242") },
		func() {
			if len(m.drawn.Targets) > 0 {
				m.choose(run, oneOf(m.random, m.drawn.Targets...).Key)
			}
		},
		func() {
			if offers := board.Offers(); len(offers) > 0 {
				m.conclude(run, board.Take(oneOf(m.random, offers...)))
			}
		},
		func() {
			board.Draw(m.drawn.Size)
			board.Press(1, point())
			board.Move(1, point())
			m.conclude(run, board.Release(1, point()))
		},
		func() {
			m.conclude(run, board.Key(oneOf(m.random, "ArrowDown", "ArrowUp", "Enter", "Delete", "t"), false))
		},
	)()
}
