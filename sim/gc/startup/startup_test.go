package startup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/serial"
	"heaplab/sim/gc/startup"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
)

const kb = 1 << 10

// A jvm has started, and its main has one local variable.
type jvm struct {
	gc.Collector
	options   *flags.Options
	host      gc.Host
	local     heap.Ref
	footprint *startup.Footprint
}

func start(t *testing.T, commandLine string) (*jvm, error) {
	options, err := flags.Parse(flags.Split("-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m " + commandLine))
	require.NoError(t, err)
	footprint := new(startup.Footprint)
	j := &jvm{options: options, footprint: footprint}
	none := func(func(heap.Ref) heap.Ref) {}
	stack := func(visit func(heap.Ref) heap.Ref) {
		if j.local != heap.Null {
			j.local = visit(j.local)
		}
	}
	j.host = gc.Host{
		Heap:  heap.New(int(options.Heap.Max), heap.NewLayout(options.Profile.Release, true, true)),
		Clock: new(event.Clock),
		Roots: startup.Roots{Footprint: footprint, Stacks: stack, Classes: none, Interned: none},
		Log:   func(gclog.Pause) {},
	}
	j.Collector = serial.New(options, j.host)
	if err := footprint.Populate(options, j.host, j.Collector); err != nil {
		return nil, err
	}
	return j, footprint.EnterMain(options, j.host, j.Collector)
}

// The figures are those of the real JDKs, in KB, with a main that only calls System.gc().
// The class library, which adds about 2 KB, is not part of this test.
func TestTheFootprintIsThatOfTheRealJDK(t *testing.T) {
	for _, want := range []struct {
		commandLine        string
		eden, live, atExit float64
	}{
		{"--jdk 7 -XX:-UseTLAB", 290, 210, 0.7},
		{"--jdk 7", 491, 210, 245},
		{"--jdk 8 -XX:-UseTLAB", 355, 254, 1},
		{"--jdk 8", 671, 254, 246},
		{"--jdk 8 -Xint", 508, 253, 328},
		{"--jdk 21 -XX:-UseTLAB", 75, 1139, 0.5},
		{"--jdk 21", 655, 1139, 55},
	} {
		t.Run(want.commandLine, func(t *testing.T) {
			j, err := start(t, want.commandLine)
			require.NoError(t, err)
			assert.Less(t, j.host.Heap.LastID, event.ID(500))
			assert.InDelta(t, want.eden, float64(j.Summary().Eden.Used)/kb, 4)

			j.Collect(gc.Request{Cause: event.Explicit})
			assert.InDelta(t, want.live, float64(j.Summary().Old.Used)/kb, 3)

			startup.Exit(j.options, j.host, j.Collector)
			assert.InDelta(t, want.atExit, float64(j.Summary().Eden.Used)/kb, 2)
		})
	}
}

func TestWhetherALocalArrayFitsTheSurvivorSpaceDependsOnWhatIsCopiedFirst(t *testing.T) {
	for _, want := range []struct {
		commandLine     string
		array, survivor int
	}{
		{"--jdk 8", 900, 1023},
		{"--jdk 8", 1000, 254},
		{"--jdk 7", 1000, 1023},
	} {
		j, err := start(t, want.commandLine)
		require.NoError(t, err)
		shape := j.host.Heap.Shapes.ByID(heap.OpaqueData)
		length := want.array * kb / heap.WordSize
		addr, _ := j.Allocate(0, shape.SizeFor(length))
		j.local = j.host.Heap.Format(addr, shape, length, 1)

		j.Collect(gc.Request{Cause: event.AllocationFailure})
		assert.InDelta(t, want.survivor, j.Summary().From.Used/kb, 3, "%+v", want)
	}
}

func TestAFootprintMayBeNothingOrLargerThanEden(t *testing.T) {
	j, err := start(t, "--startup-live 0 --startup-garbage 0 -XX:-UseTLAB")
	require.NoError(t, err)
	assert.Zero(t, j.Summary().Total().Used)

	j, err = start(t, "--startup-live 9m --startup-garbage 5m")
	require.NoError(t, err)
	j.Collect(gc.Request{Cause: event.Explicit})
	assert.InDelta(t, 9*kb, j.Summary().Total().Used/kb, 3)

	_, err = start(t, "--startup-live 20m")
	assert.ErrorIs(t, err, startup.ErrHeapTooSmall)
}

func TestOnlyTheFirstUseOfSystemAllocates(t *testing.T) {
	j, err := start(t, "-XX:-UseTLAB")
	require.NoError(t, err)
	grows := func(f *startup.Footprint) bool {
		before := j.Summary().Eden.Used
		f.BeforePause(j.options, j.host, j.Collector, event.Explicit)
		return j.Summary().Eden.Used > before
	}
	printed := j.footprint.Clone()
	printed.NoteOutput()
	assert.Equal(t, []bool{false, true, false}, []bool{grows(printed), grows(j.footprint), grows(j.footprint)})
}

func TestJDK7sFinalizerAllocatesAfterTheFirstCollection(t *testing.T) {
	j, err := start(t, "--jdk 7 -XX:-UseTLAB -XX:MaxTenuringThreshold=1")
	require.NoError(t, err)
	var survivors []int64
	for range 3 {
		j.footprint.BeforePause(j.options, j.host, j.Collector, event.AllocationFailure)
		j.Collect(gc.Request{Cause: event.AllocationFailure})
		survivors = append(survivors, j.Summary().From.Used)
	}
	assert.Equal(t, []int64{136, 0}, survivors[1:])
}
