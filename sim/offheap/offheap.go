// Package offheap is the memory that a program gets from the system, past the heap and its collector.
//
// Unsafe.allocateMemory is malloc: a block stays until somebody frees it. A direct buffer is a small heap
// object that owns such a block, and has it freed by a Cleaner once a collection has found the object dead.
// Buffers also count against a limit of their own, which plain blocks do not.
package offheap

import (
	"cmp"
	"errors"
	"slices"

	"heaplab/sim/heap"
)

// Base is the lowest address that a program is given, like one that malloc might give on Linux.
const Base = 0x7f40_0000_0000

const alignment = 16

// ErrCrash is the value of the panic that ends a run which touches memory that it does not own.
var ErrCrash = errors.New("the program used native memory that it had freed or never had; a real JVM would crash or corrupt its data")

// A Block is one allocation.
type Block struct{ Addr, Size int }

func (b Block) end() int { return heap.AlignUp(b.Addr+b.Size, alignment) }

// Memory is all native memory of one run. The zero Memory is empty.
type Memory struct {
	Blocks    []Block // by address
	Allocated int     // the bytes of all blocks

	// Buffers and Reserved are the number and the bytes of the direct buffers, which must stay within Limit.
	// Limit is 0 until the first buffer is asked for.
	Buffers, Reserved, Limit int

	Bytes  heap.Memory // from Base up
	search int         // no block before this one has been freed since the search for a gap passed it
}

// Clone returns an independent copy.
func (m *Memory) Clone() Memory {
	clone := *m
	clone.Blocks, clone.Bytes = slices.Clone(m.Blocks), m.Bytes.Clone()
	return clone
}

// Allocate returns the address of a new block of zeros, or 0 if the system, with that much memory, has no room.
func (m *Memory) Allocate(size, system int) int {
	addr, at := Base, m.search
	if at > 0 {
		addr = m.Blocks[at-1].end()
	}
	for ; at < len(m.Blocks) && m.Blocks[at].Addr-addr < size; at++ {
		addr = m.Blocks[at].end()
	}
	if size > system-(addr-Base) {
		return 0
	}
	m.Bytes.Grow(addr - Base + size)
	m.Blocks, m.search = slices.Insert(m.Blocks, at, Block{addr, size}), at+1
	m.Allocated += size
	return addr
}

// find returns the index of the block that starts at an address, or else of the one before.
func (m *Memory) find(addr int) (index int, exact bool) {
	index, exact = slices.BinarySearchFunc(m.Blocks, addr, func(b Block, addr int) int { return cmp.Compare(b.Addr, addr) })
	if !exact {
		index--
	}
	return index, exact
}

// SizeAt returns the size of the block that starts at an address.
func (m *Memory) SizeAt(addr int) int {
	i, exact := m.find(addr)
	if !exact {
		panic(ErrCrash)
	}
	return m.Blocks[i].Size
}

// Free gives a block back, and returns its size.
func (m *Memory) Free(addr int) int {
	size := m.SizeAt(addr)
	i, _ := m.find(addr)
	m.Bytes.Zero(addr-Base, size)
	m.Blocks, m.search = slices.Delete(m.Blocks, i, i+1), min(m.search, i)
	m.Allocated -= size
	return size
}

// Place returns where in Bytes some bytes of a block are.
func (m *Memory) Place(addr, size int) heap.Addr {
	if i, _ := m.find(addr); i < 0 || size < 0 || size > m.Blocks[i].Addr+m.Blocks[i].Size-addr {
		panic(ErrCrash)
	}
	return addr - Base
}

// Reserve counts a direct buffer against the limit, and reports whether it fits.
func (m *Memory) Reserve(size, limit int) bool {
	if m.Limit = limit; size > limit-m.Reserved {
		return false
	}
	m.Buffers, m.Reserved = m.Buffers+1, m.Reserved+size
	return true
}

// Unreserve undoes Reserve.
func (m *Memory) Unreserve(size int) { m.Buffers, m.Reserved = m.Buffers-1, m.Reserved-size }
