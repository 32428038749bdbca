package picture_test

import (
	"flag"
	"math"
	"os"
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

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func TestAnyHeapIsDrawnTidily(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := picture.HeapMap{
			Scene:       randomScene(t),
			Lang:        rapid.SampledFrom([]text.Lang{text.English, text.Chinese}).Draw(t, "lang"),
			Selected:    picture.ObjectKey(event.ID(rapid.IntRange(0, 20).Draw(t, "selected"))),
			Picked:      []event.ID{2, 5},
			HideGarbage: rapid.Bool().Draw(t, "hide"),
		}
		size := picture.Size{W: float64(rapid.IntRange(280, 1600).Draw(t, "width")), H: float64(rapid.IntRange(200, 700).Draw(t, "height"))}
		picturetest.RequireTidy(t, m.Draw(size))
		assert.Len(t, m.Describe(), len(m.Scene.Frame.Spaces))
	})
}

var names = []string{"", "", "a", "cart", "pages[12]", "aVeryLongVariableNameThatGoesOnAndOn", "购物车", "WWWWWW"}

// A builder makes scenes that are well formed, but stranger than most programs'.
type builder struct {
	*rapid.T
	addr    int
	objects []*inspect.Object
}

func (b *builder) upTo(n int) int { return rapid.IntRange(0, n).Draw(b.T, "n") }

func (b *builder) name() string { return names[b.upTo(len(names)-1)] }

func randomScene(t *rapid.T) *timeline.Scene {
	b, frame := &builder{T: t, addr: 8}, &inspect.Frame{}
	eden, survivors := 1<<(16+b.upTo(12)), b.upTo(8)
	survivor := eden / (1 + b.upTo(30))
	frame.Spaces = append(frame.Spaces, b.space(event.Space{Kind: event.Eden}, eden))
	for i := range survivors {
		space := b.space(event.Space{Kind: event.Survivor, Index: i}, survivor)
		space.Role = gc.Role(b.upTo(2))
		frame.Spaces = append(frame.Spaces, space)
	}
	frame.Spaces = append(frame.Spaces, b.space(event.Space{Kind: event.Old}, eden*b.upTo(4)))
	scene := &timeline.Scene{Frame: frame}
	if len(b.objects) == 0 {
		return scene
	}
	pick := func() *inspect.Object { return b.objects[b.upTo(len(b.objects)-1)] }
	for range b.upTo(40) {
		target, holder := pick(), pick()
		frame.Roots = append(frame.Roots, inspect.Root{
			Kind: inspect.RootKind(b.upTo(3)), Name: "v" + b.name(), Owner: "main", Depth: b.upTo(2), Target: target.ID, TargetAddr: target.Addr,
		})
		holder.Links = append(holder.Links, inspect.Link{Name: "next", Target: target.ID})
	}
	subject := pick()
	scene.Events = []event.Event{event.Promoted{
		Object: event.Object{ID: subject.ID, Addr: subject.Addr, Size: subject.Size},
		Move:   event.Move{From: frame.Spaces[0].Name, FromAddr: pick().Addr},
		Why:    event.Promotion(b.upTo(3)), Survivor: event.Space{Kind: event.Survivor},
	}}
	return scene
}

func (b *builder) space(name event.Space, capacity int) inspect.Space {
	space := inspect.Space{Name: name, Start: b.addr, Capacity: capacity, Reserved: capacity * (1 + b.upTo(3))}
	for range b.upTo(1 << b.upTo(7)) {
		size := 16 * max(1, int(math.Pow(float64(capacity)/32, float64(b.upTo(10))/10)))
		if space.Used+size > capacity {
			continue
		}
		block := inspect.Block{Start: space.Start + space.Used, Size: size, Count: 1 + size/24, Live: size * b.upTo(2) / 2, Class: b.name()}
		if b.upTo(2) == 2 {
			block.Kind = inspect.BlockKind(b.upTo(int(inspect.Hole)))
		}
		if block.Kind == inspect.Single || block.Kind == inspect.Moved {
			id := event.ID(len(b.objects) + 1)
			block.Object = &inspect.Object{
				Label: inspect.Label{ID: id, Class: "C" + b.name(), Name: b.name(), Size: size},
				Addr:  block.Start, Age: b.upTo(15), Reachable: block.Live > 0, Marked: b.upTo(3) == 3,
			}
			if b.upTo(3) == 3 {
				block.Object.Owner = id - 1
			}
			b.objects = append(b.objects, block.Object)
		}
		space.Blocks, space.Used = append(space.Blocks, block), space.Used+size
	}
	b.addr += capacity
	return space
}
