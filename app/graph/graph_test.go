package graph_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const (
	serial   = "-XX:+UseSerialGC -Xms10m -Xmx10m -Xmn4m"
	counting = "--collector refcount -Xms1m -Xmx1m"
	tracing  = "--collector mark-sweep -Xms1m -Xmx1m"
	cms      = "-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -Xms10m -Xmx10m -Xmn2m -XX:PretenureSizeThreshold=8 -XX:-UseTLAB"
)

var (
	desktop = picture.Size{W: 920, H: 330}
	sizes   = []picture.Size{desktop, {W: 450, H: 250}, {W: 360, H: 240}}
)

// A bench is a board on a real run, used as a page would use it.
type bench struct {
	*testing.T
	graph.Board
	run   *timeline.Timeline
	size  picture.Size
	shown *picture.Picture
}

// open runs a program of testdata up to a line.
func open(t *testing.T, name, args string, line int) *bench {
	source, err := os.ReadFile("testdata/" + name + ".java")
	require.NoError(t, err)
	m, err := machine.Launch(machine.Spec{FileName: name + ".java", Source: string(source), Args: flags.Split(args)})
	require.NoError(t, err)
	b := &bench{T: t, Board: graph.Board{Editable: true}, run: timeline.New(m), size: desktop}
	t.Cleanup(b.run.Close)
	for line != 0 && b.run.Scene().Line != line {
		require.Nil(t, b.run.Scene().End)
		b.run.Forward(timeline.ByLine)
		b.run.Wait()
	}
	b.show()
	return b
}

// openAlbum stops just before the album's collection.
func openAlbum(t *testing.T) *bench { return open(t, "Album", serial, 24) }

func (b *bench) show() {
	b.run.Wait()
	b.Scene = b.run.Scene()
	b.shown = b.Draw(b.size)
}

func (b *bench) step() {
	b.run.Forward(timeline.ByStep)
	b.show()
}

func stepTo[E event.Event](b *bench) {
	for found := false; !found; {
		require.Nil(b, b.Scene.End)
		if b.step(); len(b.Scene.Events) > 0 {
			_, found = b.Scene.Events[len(b.Scene.Events)-1].(E)
		}
	}
}

func (b *bench) do(statement string) {
	b.run.Act(statement)
	b.show()
	require.NoError(b, b.run.Refused(), statement)
}

func (b *bench) find(name string, object bool) picture.Target {
	i := slices.IndexFunc(b.shown.Targets, func(t picture.Target) bool { return t.Name == name && (t.Object != 0) == object })
	require.GreaterOrEqual(b, i, 0, "nothing is called "+name)
	return b.shown.Targets[i]
}

func (b *bench) object(name string) picture.Point { return b.find(name, true).Centre() }

func (b *bench) slot(name string) picture.Point { return b.find(name, false).Centre() }

// nowhere is in the picture, but far from any object.
func (b *bench) nowhere() picture.Point { return picture.Point{X: 5, Y: b.size.H - 5} }

func (b *bench) pull(from, to picture.Point) graph.Outcome {
	b.Press(1, from)
	outcome := b.Move(1, to)
	b.show()
	return outcome
}

func (b *bench) drag(from, to picture.Point) graph.Outcome {
	pulled := b.pull(from, to)
	outcome := b.Release(1, to)
	if b.show(); pulled.Refusal != nil {
		return pulled
	}
	return outcome
}

func (b *bench) tap(at picture.Point) graph.Outcome { return b.drag(at, at) }

func (b *bench) keys(names ...string) (outcome graph.Outcome) {
	for _, name := range names {
		outcome = b.Key(name, false)
		b.show()
	}
	return outcome
}

// words returns all that the picture says.
func (b *bench) words() string {
	var all []string
	for _, shape := range b.shown.Shapes {
		for _, line := range shape.Label.Lines {
			all = append(all, line.Text)
		}
	}
	return strings.Join(all, "|")
}

func (b *bench) shape(key picture.Key) picture.Shape {
	i := slices.IndexFunc(b.shown.Shapes, func(s picture.Shape) bool { return s.Key == key })
	require.GreaterOrEqual(b, i, 0, key)
	return b.shown.Shapes[i]
}

func (b *bench) arrow(name string) picture.Shape { return b.shape(b.find(name, false).Key + " arrow") }

// places returns where the objects are.
func places(p *picture.Picture) map[event.ID]picture.Rect {
	all := map[event.ID]picture.Rect{}
	for _, target := range p.Targets {
		if target.Object != 0 {
			all[target.Object] = target.Rect
		}
	}
	return all
}
