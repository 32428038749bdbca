package offheap_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/offheap"
)

func TestBlocksNeverOverlapAndAreFoundAgain(t *testing.T) {
	var memory offheap.Memory
	var live []offheap.Block
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		if i := random.IntN(3 * max(len(live), 1)); i < len(live) {
			block := live[i]
			require.Equal(t, block.Size, memory.Free(block.Addr))
			require.PanicsWithValue(t, offheap.ErrCrash, func() { memory.Place(block.Addr, 1) })
			live = slices.Delete(live, i, i+1)
		} else {
			size := 1 + random.IntN(100)
			live = append(live, offheap.Block{Addr: memory.Allocate(size, 1<<30), Size: size})
		}
	}
	slices.SortFunc(live, func(a, b offheap.Block) int { return b.Addr - a.Addr })
	for i, block := range live[1:] {
		require.LessOrEqual(t, block.Addr+block.Size, live[i].Addr)
		require.Equal(t, block.Addr+block.Size-1-offheap.Base, memory.Place(block.Addr+block.Size-1, 1))
	}
	assert.Less(t, live[0].Addr-offheap.Base, 2*memory.Allocated, "gaps are used again")

	clone := memory.Clone()
	for _, block := range live {
		memory.Free(block.Addr)
	}
	assert.Equal(t, live, slices.Collect(clone.Blocks.Backward()))
	assert.Equal(t, offheap.Base, memory.Allocate(1, 1<<30))
}
