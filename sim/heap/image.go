package heap

import (
	"slices"

	"heaplab/sim/event"
)

// An Image is a heap that has been set aside. A run keeps hundreds, so they share not
// only their pages, but also the parts of their tables that have not changed.
type Image struct {
	Shapes *Shapes
	LastID event.ID

	pages   parts[*Page]
	stamps  parts[uint32]
	written int
	ids     Memory
}

// parts are a table, cut up.
type parts[T comparable] [][]T

const partLength = 64

// cut copies a table, except where an earlier copy has the same.
func cut[T comparable](table []T, earlier parts[T]) parts[T] {
	copied := make(parts[T], 0, len(table)/partLength+1)
	for part := range slices.Chunk(table, partLength) {
		if i := len(copied); i < len(earlier) && slices.Equal(part, earlier[i]) {
			copied = append(copied, earlier[i])
		} else {
			copied = append(copied, slices.Clone(part))
		}
	}
	return copied
}

// Save sets the heap's present state aside, sharing what it can with an earlier image, which may be the zero Image.
func (h *Heap) Save(earlier *Image) *Image {
	h.shareWith(earlier)
	clear(h.Writable)
	return &Image{h.Shapes, h.LastID, cut(h.Readable, earlier.pages), cut(h.stamps, earlier.stamps), h.written, h.ids.Clone()}
}

// shareWith gives up each page that has been written, and yet holds what it did in an
// image. A collection leaves many so: it marks every live object, and then takes the marks off.
func (h *Heap) shareWith(earlier *Image) {
	for n, part := range earlier.pages {
		for k, old := range part {
			number := n*partLength + k
			if own := h.Writable[number]; own != nil && old != zeros && h.stamps[number] == earlier.stamps[n][k] && h.equal(own, old) {
				h.Readable[number], h.Writable[number], h.spare = old, nil, append(h.spare, own)
			}
		}
	}
}

// equal goes by words, since == goes by bytes in WebAssembly.
func (m *Memory) equal(a, b *Page) bool {
	for offset := 0; offset < PageSize; offset += WordSize {
		if *At[uint64](a, offset) != *At[uint64](b, offset) {
			return false
		}
	}
	m.Toil(PageSize)
	return true
}

// Restore returns a new heap in the image's state.
func (i *Image) Restore() *Heap {
	pages := slices.Concat(i.pages...)
	memory := Memory{Readable: pages, Writable: make([]*Page, len(pages)), written: i.written}
	return &Heap{Memory: memory, Shapes: i.Shapes, LastID: i.LastID, ids: i.ids.Clone(), stamps: slices.Concat(i.stamps...)}
}

// BytesNotIn returns about how much memory would be freed by dropping this image and keeping two others, which may be the same.
func (i *Image) BytesNotIn(a, b *Image) int {
	const perPart = 48
	bytes := perPart*len(i.pages) + min(i.ids.BytesNotIn(&a.ids), i.ids.BytesNotIn(&b.ids))
	for n, part := range i.pages {
		if &part[0] == &a.pages[n][0] || &part[0] == &b.pages[n][0] {
			continue
		}
		for k, page := range part {
			if page != zeros && page != a.pages[n][k] && page != b.pages[n][k] {
				bytes += PageSize
			}
		}
	}
	return bytes
}
