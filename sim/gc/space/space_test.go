package space_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/event"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

func span(start, end int) heap.Range {
	return heap.Range{Start: heap.Base + start, End: heap.Base + end}
}

func TestReleasedNeighboursMerge(t *testing.T) {
	list := space.NewFreeList(event.Space{}, span(0, 128))
	list.Allocate(128)
	assert.Equal(t, span(64, 96), list.Release(span(64, 96)))
	assert.Equal(t, span(0, 32), list.Release(span(0, 32)))
	assert.Zero(t, list.Allocate(40), "64 bytes are free, but in two holes")
	assert.Equal(t, span(0, 96), list.Release(span(32, 64)))
	assert.Equal(t, []heap.Range{span(96, 128)}, space.Occupied(list.Describe()))
}

func TestAFreeListAgreesWithAMapOfItsBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list, taken := space.NewFreeList(event.Space{}, span(0, 2048)), make([]byte, 2048)
		var objects []heap.Range
		paint := func(r heap.Range, value byte) {
			copy(taken[r.Start-heap.Base:], bytes.Repeat([]byte{value}, r.Size()))
		}
		t.Repeat(map[string]func(*rapid.T){
			"allocate": func(t *rapid.T) {
				size := rapid.IntRange(2, 80).Draw(t, "words") * heap.WordSize
				addr, first := list.Allocate(size), bytes.Index(taken, make([]byte, size))
				if first < 0 {
					require.Zero(t, addr)
					return
				}
				require.Equal(t, heap.Base+first, addr)
				objects = append(objects, span(first, first+size))
				paint(span(first, first+size), 1)
			},
			"release": func(t *rapid.T) {
				if len(objects) > 0 {
					i := rapid.IntRange(0, len(objects)-1).Draw(t, "object")
					list.Release(objects[i])
					paint(objects[i], 0)
					objects = slices.Delete(objects, i, i+1)
				}
			},
			"": func(t *rapid.T) {
				require.Equal(t, bytes.Count(taken, []byte{0}), list.Free())
				require.Len(t, slices.MaxFunc(bytes.Split(taken, []byte{1}), bytes.Compare), list.Largest())
			},
		})
	})
}

func TestDirtyCardsComeInRunsFromTheTop(t *testing.T) {
	young, old := span(0, 4096), span(4096, 16384)
	cards := space.NewCards(old, young)
	for _, offset := range []int{600, 3000, 8, 16} {
		cards.BeforeStore(heap.Null, old.Start+offset, heap.Null)
	}
	clone := cards.Clone()
	cards.Clean()

	assert.Equal(t, []heap.Range{span(4096+2560, 4096+3008), span(4096, 4096+1024)}, clone.DirtyRuns(old.Start+3008))
	assert.True(t, clone.Remembers(old.Start+8, heap.RefAt(young.Start)))
	assert.False(t, cards.Remembers(old.Start+8, heap.RefAt(young.Start)))
	assert.True(t, cards.Remembers(old.Start+8, heap.RefAt(old.Start)))
}

func TestASegregatedSpaceTakesTheBestFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const capacity = 16384
		list := space.NewSegregated(event.Space{}, span(0, capacity), space.NewCards(span(0, capacity), heap.Range{}))
		var objects []heap.Range // by address
		holes := func() (holes []heap.Range) {
			start := heap.Base
			for _, object := range append(slices.Clone(objects), span(capacity, capacity)) {
				holes, start = append(holes, heap.Range{Start: start, End: object.Start}), object.End
			}
			return slices.SortedFunc(slices.Values(holes), func(a, b heap.Range) int { return a.Size() - b.Size() })
		}
		t.Repeat(map[string]func(*rapid.T){
			"allocate": func(t *rapid.T) {
				size, bySize := rapid.IntRange(2, 400).Draw(t, "words")*heap.WordSize, holes()
				addr, best := list.Allocate(size), slices.IndexFunc(bySize, func(hole heap.Range) bool { return hole.Size() >= size })
				if best < 0 {
					require.Zero(t, addr)
					return
				}
				require.Contains(t, bySize, heap.Range{Start: addr, End: addr + bySize[best].Size()})
				objects = append(objects, heap.Range{Start: addr, End: addr + size})
				slices.SortFunc(objects, func(a, b heap.Range) int { return a.Start - b.Start })
			},
			"release": func(t *rapid.T) {
				if len(objects) > 0 {
					i := rapid.IntRange(0, len(objects)-1).Draw(t, "object")
					hole := list.Release(objects[i])
					require.False(t, list.Cards().HasObject(heap.RefAt(objects[i].Start)))
					objects = slices.Delete(objects, i, i+1)
					require.Contains(t, holes(), hole)
				}
			},
			"clone": func(*rapid.T) { list = list.Clone().(*space.Segregated) },
			"":      func(t *rapid.T) { require.Equal(t, holes()[len(objects)].Size(), list.Largest()) },
		})
	})
}
