package heap_test

import (
	"bytes"
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

var _ = flag.Set("rapid.seed", "1")

// Memory must behave as a plain slice does, whatever is shared with its clones.
func TestMemoryIsLikeASlice(t *testing.T) {
	const size = 4 * heap.PageSize
	type pair struct {
		memory heap.Memory
		model  []byte
	}
	nearAPageEnd := rapid.Custom(func(t *rapid.T) int {
		return min(size, max(0, rapid.IntRange(0, 4).Draw(t, "page")*heap.PageSize+rapid.IntRange(-9, 9).Draw(t, "offset")))
	})
	rapid.Check(t, func(t *rapid.T) {
		pairs := []*pair{{heap.NewMemory(size), make([]byte, size)}}
		for step := range 20 {
			p := rapid.SampledFrom(pairs).Draw(t, "which")
			to, from := nearAPageEnd.Draw(t, "to"), nearAPageEnd.Draw(t, "from")
			n := min(nearAPageEnd.Draw(t, "length"), size-max(to, from))
			switch rapid.IntRange(0, 3).Draw(t, "operation") {
			case 0:
				data := bytes.Repeat([]byte{byte(step), 1, 2}, size)[:n]
				p.memory.Write(to, data)
				copy(p.model[to:], data)
			case 1:
				p.memory.Copy(to, from, n)
				copy(p.model[to:], p.model[from:from+n])
			case 2:
				p.memory.Zero(to, n)
				clear(p.model[to : to+n])
			default:
				pairs = append(pairs, &pair{p.memory.Clone(), slices.Clone(p.model)})
			}
		}
		for _, p := range pairs {
			got := make([]byte, size)
			p.memory.Read(0, got)
			require.True(t, bytes.Equal(p.model, got))
		}
	})
}

func define(shapes *heap.Shapes, super *heap.Shape, kinds ...class.Kind) *heap.Shape {
	c := &class.Class{}
	for _, kind := range kinds {
		c.Fields = append(c.Fields, &class.Field{Name: kind.String(), Kind: kind})
	}
	return shapes.Define(c, super)
}

func TestFieldsLieWhereHotSpotPutsThem(t *testing.T) {
	shapes := heap.New(0, heap.NewLayout(8, true, true)).Shapes
	shape := define(shapes, nil, class.Byte, class.Long, class.Reference, class.Int, class.Short)
	offsets := map[string]int{}
	for _, field := range shape.Fields {
		offsets[field.Name] = field.Offset
	}
	assert.Equal(t, map[string]int{"int": 12, "long": 16, "short": 24, "byte": 26, "reference": 28}, offsets)
	assert.Equal(t, 32, shape.Size)
}

func TestOnlyNewerJDKsFillInheritedGaps(t *testing.T) {
	for release, want := range map[int]int{8: 24, 21: 16} {
		shapes := heap.New(0, heap.NewLayout(release, true, true)).Shapes
		assert.Equal(t, want, define(shapes, define(shapes, define(shapes, nil, class.Byte), class.Byte), class.Byte).Size)
	}
}

func TestWithoutCompressionEverythingIsLarger(t *testing.T) {
	shapes := heap.New(0, heap.NewLayout(8, false, false)).Shapes
	assert.Equal(t, 24, define(shapes, nil, class.Reference).Size)
	assert.Equal(t, 24+3*8, shapes.ByID(heap.OpaqueLinks).SizeFor(3))
}
