package offheap

import (
	"iter"
	"slices"
	"sort"

	"heaplab/sim/heap"
)

// A Block is one allocation.
type Block struct{ Addr, Size int }

func (b Block) end() int {
	const alignment = 16
	return heap.AlignUp(b.Addr+b.Size, alignment)
}

// Blocks is a list in address order. It is kept in short runs, so that to add or remove a block moves only a few others.
type Blocks struct {
	runs  [][]Block // none is empty
	count int
}

const longestRun = 512

// Len returns how many blocks there are.
func (l *Blocks) Len() int { return l.count }

// Backward yields them from the highest down.
func (l *Blocks) Backward() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for _, run := range slices.Backward(l.runs) {
			for _, block := range slices.Backward(run) {
				if !yield(block) {
					return
				}
			}
		}
	}
}

// place returns the run that an address belongs in, and how many of its blocks start at or below that. There must be a run.
func (l *Blocks) place(addr int) (run, below int) {
	run = max(0, sort.Search(len(l.runs), func(i int) bool { return l.runs[i][0].Addr > addr })-1)
	return run, sort.Search(len(l.runs[run]), func(i int) bool { return l.runs[run][i].Addr > addr })
}

// floor returns the last block that starts at or below an address, or the zero Block.
func (l *Blocks) floor(addr int) Block {
	if l.count > 0 {
		if run, below := l.place(addr); below > 0 {
			return l.runs[run][below-1]
		}
	}
	return Block{}
}

// gap returns the first address, above the blocks that start at or below from, with room for that many bytes.
func (l *Blocks) gap(from, size int) int {
	addr := max(Base, l.floor(from).end())
	if l.count == 0 {
		return addr
	}
	first, below := l.place(from)
	for _, run := range l.runs[first:] {
		for _, block := range run[below:] {
			if block.Addr-addr >= size {
				return addr
			}
			addr = block.end()
		}
		below = 0
	}
	return addr
}

func (l *Blocks) add(block Block) {
	if l.count++; l.count == 1 {
		l.runs = [][]Block{{block}}
		return
	}
	i, below := l.place(block.Addr)
	run := slices.Insert(l.runs[i], below, block)
	if l.runs[i] = run; len(run) > longestRun {
		l.runs = slices.Replace(l.runs, i, i+1, slices.Clone(run[:len(run)/2]), slices.Clone(run[len(run)/2:]))
	}
}

func (l *Blocks) remove(addr int) {
	i, below := l.place(addr)
	l.count--
	if l.runs[i] = slices.Delete(l.runs[i], below-1, below); len(l.runs[i]) == 0 {
		l.runs = slices.Delete(l.runs, i, i+1)
	}
}

func (l *Blocks) clone() Blocks {
	clone := Blocks{make([][]Block, len(l.runs)), l.count}
	for i, run := range l.runs {
		clone.runs[i] = slices.Clone(run)
	}
	return clone
}
