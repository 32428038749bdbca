// Package offheap is the memory that a program gets from the system, past the heap and its collector.
//
// Unsafe.allocateMemory is malloc: a block stays until somebody frees it. A direct buffer is a small heap
// object that owns such a block, and has it freed by a Cleaner once a collection has found the object dead.
// Buffers also count against a limit of their own, which plain blocks do not.
package offheap

import (
	"errors"

	"heaplab/sim/heap"
)

// Base is the lowest address that a program is given, like one that malloc might give on Linux.
const Base = 0x7f40_0000_0000

// ErrCrash is the value of the panic that ends a run which touches memory that it does not own.
var ErrCrash = errors.New("the program used native memory that it had freed or never had; a real JVM would crash or corrupt its data")

// Memory is all native memory of one run. The zero Memory is empty.
type Memory struct {
	Blocks    Blocks
	Allocated int // the bytes of all blocks

	// Buffers and Reserved are the number and the bytes of the direct buffers, which must stay within Limit.
	// Limit is 0 until the first buffer is asked for.
	Buffers, Reserved, Limit int

	Bytes  heap.Memory // from Base up
	search int         // no block below this address has been freed since the search for a gap passed it
}

// Clone returns an independent copy.
func (m *Memory) Clone() Memory {
	clone := *m
	clone.Blocks, clone.Bytes = m.Blocks.clone(), m.Bytes.Clone()
	return clone
}

// Allocate returns the address of a new block of zeros, or 0 if the system, with that much memory, has no room.
func (m *Memory) Allocate(size, system int) int {
	addr := m.Blocks.gap(m.search, size)
	if size > system-(addr-Base) {
		return 0
	}
	m.Bytes.Grow(addr - Base + size)
	m.Blocks.add(Block{addr, size})
	m.search, m.Allocated = addr, m.Allocated+size
	return addr
}

// SizeAt returns the size of the block that starts at an address.
func (m *Memory) SizeAt(addr int) int {
	block := m.Blocks.floor(addr)
	if block.Addr != addr || addr == 0 {
		panic(ErrCrash)
	}
	return block.Size
}

// Free gives a block back, and returns its size.
func (m *Memory) Free(addr int) int {
	size := m.SizeAt(addr)
	m.Bytes.Zero(addr-Base, size)
	m.Blocks.remove(addr)
	m.search, m.Allocated = min(m.search, addr), m.Allocated-size
	return size
}

// Place returns where in Bytes some bytes of a block are.
func (m *Memory) Place(addr, size int) heap.Addr {
	if block := m.Blocks.floor(addr); block.Addr == 0 || size < 0 || size > block.Addr+block.Size-addr {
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
