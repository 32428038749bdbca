package picturetest

import (
	"flag"
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

// RunSeeded is a TestMain under which property tests try the same cases every time.
func RunSeeded(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var names = []string{"a", "cart", "pages[12]", "aVeryLongVariableNameThatGoesOnAndOn", "购物车", "WWWWWW"}

// Dice pick a number from 0 to n.
type Dice func(n int) int

// DiceOf returns dice that a property test throws.
func DiceOf(t *rapid.T) Dice { return func(n int) int { return rapid.IntRange(0, n).Draw(t, "n") } }

// RandomScene has objects, variables and references that are well formed, but stranger than most programs'.
// The objects are the blocks of one space, and have no addresses.
func RandomScene(count int, upTo Dice) *timeline.Scene {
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
