package picture_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

func TestMain(m *testing.M) { picturetest.RunSeeded(m) }

func TestAnyHeapIsDrawnTidily(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := picturetest.DiceOf(t)
		m := picture.HeapMap{
			Scene: randomHeap(upTo), Lang: []text.Lang{text.English, text.Chinese}[upTo(1)],
			Selected: picture.ObjectKey(event.ID(upTo(20))), Picked: []event.ID{2, 5}, HideGarbage: upTo(1) == 1,
		}
		picturetest.RequireTidy(t, m.Draw(picture.Size{W: float64(280 + upTo(1320)), H: float64(200 + upTo(500))}))
		assert.Len(t, m.Describe(), len(m.Scene.Frame.Spaces))
	})
}

// A builder lays a random scene's objects out in generations, among blocks of every other kind.
type builder struct {
	upTo     picturetest.Dice
	addr     int
	homeless []inspect.Block
	objects  []*inspect.Object
}

func randomHeap(upTo picturetest.Dice) *timeline.Scene {
	scene := picturetest.RandomScene(upTo(1<<upTo(8)), upTo)
	frame, b := scene.Frame, &builder{upTo: upTo, addr: 8, homeless: scene.Frame.Spaces[0].Blocks}
	eden := 1 << (16 + upTo(12))
	survivor := eden / (1 + upTo(30))
	frame.Spaces = []inspect.Space{b.space(event.Space{Kind: event.Eden}, eden)}
	for i := range upTo(8) {
		space := b.space(event.Space{Kind: event.Survivor, Index: i}, survivor)
		space.Role = gc.Role(upTo(2))
		frame.Spaces = append(frame.Spaces, space)
	}
	frame.Spaces = append(frame.Spaces, b.space(event.Space{Kind: event.Old}, eden*upTo(4)))
	if len(b.objects) == 0 {
		return scene
	}
	pick := func() *inspect.Object { return b.objects[upTo(len(b.objects)-1)] }
	for i := range frame.Roots {
		target := pick()
		frame.Roots[i].Target, frame.Roots[i].TargetAddr, frame.Roots[i].Depth = target.ID, target.Addr, upTo(2)
	}
	subject := pick()
	scene.Events = []event.Event{event.Promoted{
		Object: event.Object{ID: subject.ID, Addr: subject.Addr, Size: subject.Size},
		Move:   event.Move{From: frame.Spaces[0].Name, FromAddr: pick().Addr},
		Why:    event.Promotion(upTo(3)), Survivor: event.Space{Kind: event.Survivor},
	}}
	return scene
}

func (b *builder) space(name event.Space, capacity int) inspect.Space {
	upTo := b.upTo
	space := inspect.Space{Name: name, Start: b.addr, Capacity: capacity, Reserved: capacity * (1 + upTo(3))}
	for range upTo(1 << upTo(7)) {
		size := 16 * max(1, int(math.Pow(float64(capacity)/32, float64(upTo(10))/10)))
		if space.Used+size > capacity || len(b.homeless) == 0 {
			continue
		}
		o := b.homeless[0].Object
		block := inspect.Block{Start: space.Start + space.Used, Size: size, Count: 1 + size/24, Live: size * upTo(2) / 2, Class: o.Name}
		if upTo(2) == 2 {
			block.Kind = inspect.BlockKind(upTo(int(inspect.Hole)))
		}
		if block.Kind == inspect.Single || block.Kind == inspect.Moved {
			if o.Addr, o.Size, o.Age, o.Marked = block.Start, size, upTo(15), upTo(3) == 3; upTo(3) == 3 {
				o.Name, o.Owner = "", o.ID-1
			}
			block.Object, b.objects, b.homeless = o, append(b.objects, o), b.homeless[1:]
		}
		space.Blocks, space.Used = append(space.Blocks, block), space.Used+size
	}
	b.addr += capacity
	return space
}
