package graph_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
)

func TestMain(m *testing.M) { picturetest.RunSeeded(m) }

func TestAnyGraphIsDrawnTidilyAndHoldsStill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := picturetest.DiceOf(t)
		count, size := upTo(1<<upTo(7)), picture.Size{W: float64(300 + upTo(1300)), H: float64(200 + upTo(500))}
		b := graph.Board{Lang: []text.Lang{text.English, text.Chinese}[upTo(1)], Editable: upTo(1) == 0, HideGarbage: upTo(3) == 3, Picked: []event.ID{2}}
		var before map[event.ID]picture.Rect
		for range 3 { // the same objects, wired quite differently
			b.Scene = picturetest.RandomScene(count, upTo)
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
		upTo := picturetest.DiceOf(t)
		b, shown := graph.Board{Editable: true}, &picture.Picture{}
		somewhere := func() picture.Point {
			if i := upTo(len(shown.Targets)); i < len(shown.Targets) {
				return shown.Targets[i].Centre()
			}
			return picture.Point{X: float64(upTo(1000) - 40), Y: float64(upTo(400) - 40)}
		}
		inputs := []func(){
			func() { shown = b.Draw(sizes[upTo(2)]) },
			func() { b.Scene = picturetest.RandomScene(upTo(4), upTo) },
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
		scene := picturetest.RandomScene(count, func(n int) int { serial++; return serial * 7919 % 1009 % (n + 1) })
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
