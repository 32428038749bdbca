package graph_test

import (
	"flag"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var names = []string{"a", "cart", "pages[12]", "aVeryLongVariableNameThatGoesOnAndOn", "购物车", "WWWWWW"}

// randomScene is well formed, but stranger than most programs'. upTo picks a number from 0 to n.
func randomScene(count int, upTo func(n int) int) *timeline.Scene {
	name := func() string { return names[upTo(len(names)-1)] }
	frame := &inspect.Frame{Spaces: make([]inspect.Space, 1), Counted: upTo(2) == 2}
	if count%3 == 2 {
		frame.Cycle = &gc.Cycle{Phase: event.Remark, Stages: []gc.Stage{{Phase: event.InitialMark}, {Phase: event.Remark}}}
	}
	for id := range count {
		o := &inspect.Object{
			Label:     inspect.Label{ID: event.ID(id + 1), Class: "C" + name(), Name: name(), Size: 16 << upTo(16), Line: id},
			Reachable: upTo(3) < 3, Held: event.Strength(upTo(upTo(4))), Reference: event.Strength(upTo(upTo(2))),
			Colour: gc.Colour(upTo(3)), Dirty: !frame.Counted && upTo(3) == 3, RefCount: upTo(1 << upTo(12)),
		}
		for i := range upTo(3) {
			field := inspect.Field{Name: name() + strconv.Itoa(i), Type: "Object", Assignable: true, Value: "null"}
			if upTo(3) < 3 {
				field.Value = ""
				o.Links = append(o.Links, inspect.Link{
					Name: field.Name, Java: "." + field.Name, Target: event.ID(1 + upTo(count-1)), Strength: event.Strength(upTo(upTo(4))), Indirect: upTo(5) == 5,
				})
			}
			o.Fields = append(o.Fields, field)
		}
		frame.Spaces[0].Blocks = append(frame.Spaces[0].Blocks, inspect.Block{Object: o})
	}
	for i := range upTo(1 << upTo(5)) {
		root := inspect.Root{Kind: inspect.RootKind(upTo(4)), Name: name() + strconv.Itoa(i), Java: "v", Type: "Object", Owner: name(), Target: event.ID(upTo(count))}
		if root.Target == 0 {
			frame.Unset = append(frame.Unset, root)
		} else {
			frame.Roots = append(frame.Roots, root)
		}
	}
	return &timeline.Scene{Frame: frame}
}

func TestAnyGraphIsDrawnTidilyAndHoldsStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "n") }
		count, size := upTo(1<<upTo(7)), picture.Size{W: float64(300 + upTo(1300)), H: float64(200 + upTo(500))}
		b := graph.Board{Lang: []text.Lang{text.English, text.Chinese}[upTo(1)], Editable: upTo(1) == 0, HideGarbage: upTo(3) == 3, Picked: []event.ID{2}}
		var before map[event.ID]picture.Rect
		for range 3 { // the same objects, wired quite differently
			b.Scene = randomScene(count, upTo)
			for range upTo(4) {
				b.Key("ArrowDown", false)
			}
			p := b.Draw(size)
			picturetest.RequireTidy(t, p)
			now := places(p)
			require.Len(t, now, count)
			for id, place := range now {
				for other, beside := range now {
					if other != id && place.Distance(beside.Centre()) == 0 {
						require.Fail(t, "two objects share a place")
					}
				}
				if before != nil {
					require.InDelta(t, 0, before[id].Centre().X-place.Centre().X, 0.01)
					require.InDelta(t, 0, before[id].Centre().Y-place.Centre().Y, 0.01)
				}
			}
			before = now
			require.NotEmpty(t, b.Describe())
		}
	})
}

func TestAnyInputIsSafe(t *testing.T) {
	keys := []string{"ArrowUp", "ArrowDown", "Enter", "Escape", "Delete", "+", "-", "0", "t", "x"}
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(n int) int { return rapid.IntRange(0, n).Draw(t, "n") }
		b, shown := graph.Board{Editable: true}, &picture.Picture{}
		somewhere := func() picture.Point {
			if i := upTo(len(shown.Targets)); i < len(shown.Targets) {
				return shown.Targets[i].Centre()
			}
			return picture.Point{X: float64(upTo(1000) - 40), Y: float64(upTo(400) - 40)}
		}
		inputs := []func(){
			func() { shown = b.Draw(sizes[upTo(2)]) },
			func() { b.Scene = randomScene(upTo(4), upTo) },
			func() { b.Press(upTo(2), somewhere()) },
			func() { b.Move(upTo(2), somewhere()) },
			func() { b.Release(upTo(2), somewhere()) },
			func() { b.Wheel(somewhere(), float64(upTo(400)-200)) },
			func() { b.Key(keys[upTo(len(keys)-1)], upTo(4) == 4) },
			func() { _, _, _, _ = b.Offers(), b.Announce(), b.Cursor(), b.Object() },
		}
		for range 80 {
			inputs[upTo(len(inputs)-1)]()
		}
		b.Cancel()
		b.Key("Escape", false)
		b.Key("0", false)
		require.False(t, b.Busy())
		picturetest.RequireTidy(t, b.Draw(desktop))
	})
}

func BenchmarkDraw(b *testing.B) {
	for _, count := range []int{10, 300} {
		serial := 0
		scene := randomScene(count, func(n int) int { serial++; return serial * 7919 % 1009 % (n + 1) })
		b.Run(strconv.Itoa(count)+"/first", func(b *testing.B) {
			for b.Loop() {
				(&graph.Board{Scene: scene}).Draw(desktop)
			}
		})
		board := graph.Board{Scene: scene}
		b.Run(strconv.Itoa(count)+"/again", func(b *testing.B) {
			for b.Loop() {
				board.Draw(desktop)
			}
		})
	}
}
