package heap

import (
	"bytes"
	"errors"
	"hash"
	"slices"
	"unsafe"
)

// PageSize is the unit in which Memory is shared and copied.
const PageSize = 1 << PageShift

// PageShift turns an address into its page's number.
const PageShift = 15

// MaxWritten is how much memory a run may really write.
const MaxWritten = 1 << 30

// ErrMemoryLimit is the value of the panic that ends a run which passes MaxWritten.
var ErrMemoryLimit = errors.New("the program has written more than 1 GB of its heap, which is HeapLab's limit")

// A Page is a run of simulated bytes.
type Page [PageSize]byte

// zeros stands in for every page that has never been written.
var zeros = new(Page)

// Memory is a flat range of bytes, all zero at first. Pages are copied when
// first written, so a clone is cheap and an untouched array costs nothing.
// Values must be aligned to their size, so none straddles two pages.
type Memory struct {
	// Readable and Writable are the page tables, exported for the interpreter's inner loop.
	// A page that is shared is nil in Writable.
	Readable, Writable []*Page

	// Breathe, if set, is called every millisecond or so of a long piece of work. It may
	// hold the work up, but nothing may look at the memory meanwhile.
	Breathe func()
	// Toiled counts the bulk work done so far, in bytes copied. It is no part of the simulated state.
	Toiled int

	spare   []*Page
	written int // pages other than zeros
}

const (
	// PerElement is the bytes of plain copying that take as long as looking at one element of an array.
	PerElement    = 16
	toilPerBreath = 1 << 20
)

// Toil is for loops that do bulk work within one step, which the clock cannot interrupt.
func (m *Memory) Toil(bytes int) {
	if m.Toiled += bytes; m.Toiled&(toilPerBreath-1) < bytes {
		m.breathe()
	}
}

//go:noinline
func (m *Memory) breathe() {
	if m.Breathe != nil {
		m.Breathe()
	}
}

// NewMemory returns size bytes of zeros.
func NewMemory(size int) Memory {
	pages := size/PageSize + 1
	return Memory{Readable: slices.Repeat([]*Page{zeros}, pages), Writable: make([]*Page, pages)}
}

// Grow makes sure of at least size bytes.
func (m *Memory) Grow(size int) {
	for len(m.Readable) <= size/PageSize {
		m.Readable, m.Writable = append(m.Readable, zeros), append(m.Writable, nil)
	}
}

// Clone returns an independent copy.
func (m *Memory) Clone() Memory {
	clear(m.Writable)
	return Memory{Readable: slices.Clone(m.Readable), Writable: make([]*Page, len(m.Readable)), written: m.written}
}

// At returns the place in a page of the value at an address.
func At[T any](page *Page, addr Addr) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(page), addr&(PageSize-1)))
}

// Load returns the value at an address.
func Load[T any](m *Memory, addr Addr) T {
	return *(*T)(unsafe.Add(unsafe.Pointer(m.Readable[addr>>PageShift]), addr&(PageSize-1)))
}

// Store sets the value at an address.
func Store[T any](m *Memory, addr Addr, value T) {
	*At[T](m.Own(addr), addr) = value
}

// Own makes the page of an address writable, and returns it.
func (m *Memory) Own(addr Addr) *Page {
	if page := m.Writable[addr>>PageShift]; page != nil {
		return page
	}
	return m.copyPage(addr >> PageShift)
}

func (m *Memory) copyPage(number int) *Page {
	m.Toil(PageSize)
	shared := m.Readable[number]
	if shared == zeros {
		if m.written++; m.written > MaxWritten/PageSize {
			panic(ErrMemoryLimit)
		}
	}
	var page *Page
	if last := len(m.spare) - 1; last < 0 {
		page = new(Page)
	} else if page, m.spare = m.spare[last], m.spare[:last]; shared == zeros {
		clear(page[:])
	}
	if shared != zeros {
		copy(page[:], shared[:])
	}
	m.Readable[number], m.Writable[number] = page, page
	return page
}

// restOfPage returns how many bytes there are from an address to the end of its page.
func restOfPage(addr Addr) int { return PageSize - addr&(PageSize-1) }

func (m *Memory) untouched(addr Addr) bool { return m.Readable[addr>>PageShift] == zeros }

// View returns the bytes from an address on, at most size of them and none past
// the end of its page. They are only to be read, and only until the next write.
func (m *Memory) View(addr Addr, size int) []byte {
	return m.Readable[addr>>PageShift][addr&(PageSize-1):][:min(size, restOfPage(addr))]
}

// edit is View for writing.
func (m *Memory) edit(addr Addr, size int) []byte {
	return m.Own(addr)[addr&(PageSize-1):][:min(size, restOfPage(addr))]
}

// Read fills the buffer from an address.
func (m *Memory) Read(addr Addr, into []byte) {
	for done := 0; done < len(into); {
		n := copy(into[done:], m.View(addr+done, len(into)-done))
		m.Toil(n)
		done += n
	}
}

// Write puts the bytes at an address.
func (m *Memory) Write(addr Addr, data []byte) {
	for done := 0; done < len(data); {
		n := copy(m.edit(addr+done, len(data)-done), data[done:])
		m.Toil(n)
		done += n
	}
}

// Zero clears size bytes, giving up the pages that they cover.
func (m *Memory) Zero(addr Addr, size int) {
	for end := addr + size; addr < end; {
		n := min(end-addr, restOfPage(addr))
		switch {
		case m.untouched(addr):
		case n == PageSize:
			m.release(addr >> PageShift)
		default:
			clear(m.edit(addr, n))
		}
		addr += n
	}
}

func (m *Memory) release(number int) {
	if page := m.Writable[number]; page != nil {
		m.spare = append(m.spare, page)
	}
	m.Readable[number], m.Writable[number] = zeros, nil
	m.written--
}

// Copy copies size bytes. The two ranges may overlap, and untouched pages stay untouched.
func (m *Memory) Copy(to, from Addr, size int) {
	if page := m.Writable[to>>PageShift]; page != nil && size <= min(restOfPage(from), restOfPage(to)) { // most objects
		copy(page[to&(PageSize-1):][:size], m.Readable[from>>PageShift][from&(PageSize-1):])
		return
	}
	backwards := from < to && to < from+size
	for size > 0 {
		if backwards {
			n := min(size, (from+size-1)&(PageSize-1)+1, (to+size-1)&(PageSize-1)+1)
			size -= n
			m.copyWithinPages(to+size, from+size, n)
		} else {
			n := min(size, restOfPage(from), restOfPage(to))
			m.copyWithinPages(to, from, n)
			to, from, size = to+n, from+n, size-n
		}
	}
}

func (m *Memory) copyWithinPages(to, from Addr, size int) {
	if m.untouched(from) {
		m.Zero(to, size)
		return
	}
	target := m.edit(to, size)
	m.Toil(copy(target, m.View(from, size)))
}

// IsZero reports whether size bytes are all zero.
func (m *Memory) IsZero(addr Addr, size int) bool {
	for end := addr + size; addr < end; addr += restOfPage(addr) {
		if data := m.View(addr, end-addr); !m.untouched(addr) && !bytes.Equal(data, zeros[:len(data)]) {
			return false
		}
	}
	return true
}

// Written returns how many bytes are in pages that have been written.
func (m *Memory) Written() int { return m.written * PageSize }

// BytesNotIn returns how much memory would be freed by dropping m and keeping other.
func (m *Memory) BytesNotIn(other *Memory) int {
	total := len(m.Readable) * 16
	for number, page := range m.Readable {
		if page != zeros && (number >= len(other.Readable) || page != other.Readable[number]) {
			total += PageSize
		}
	}
	return total
}

// Digest feeds the contents to a hash. Equal bytes give equal digests, however they are paged.
func (m *Memory) Digest(h hash.Hash) {
	for number, page := range m.Readable {
		if page != zeros && *page != *zeros {
			h.Write([]byte{byte(number), byte(number >> 8), byte(number >> 16)})
			h.Write(page[:])
		}
	}
}
