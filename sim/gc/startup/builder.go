package startup

import (
	"cmp"
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

const (
	// A layer is cut into pieces so that it can overflow bit by bit, as the real small objects do.
	minPieceSize = 1024
	maxPieces    = 256
	// smallest is an array with no elements, in any layout.
	smallest = 24
)

// A builder allocates opaque objects. After its first failure it does nothing.
type builder struct {
	host      gc.Host
	collector gc.Collector
	tlabs     bool
	pieceSize int
	allocated int      // bytes so far
	buffers   []buffer // still to come
	err       error
}

func newBuilder(options *flags.Options, host gc.Host, collector gc.Collector) *builder {
	largest := max(options.Profile.StartupLive, options.Profile.StartupGarbage)
	return &builder{
		host: host, collector: collector, tlabs: options.TLAB.Enabled,
		pieceSize: max(minPieceSize, wholeWords(int(largest/maxPieces))),
	}
}

func wholeWords(size int) int { return size - size%heap.WordSize }

// pieces cuts a number of bytes into the sizes of objects. The last may be a little larger than the others.
func pieces(total, each int) (sizes []int) {
	for total = wholeWords(total); total >= each+smallest; total -= each {
		sizes = append(sizes, each)
	}
	if total >= smallest {
		sizes = append(sizes, total)
	}
	return sizes
}

func (b *builder) garbage(thread, total int) {
	for _, piece := range pieces(total, b.pieceSize) {
		for _, size := range b.splitAtBufferEnd(thread, piece) {
			b.allocate(thread, heap.OpaqueData, size)
		}
	}
}

// schedule sets garbage aside for the JVM's few large arrays, and returns what is left of it.
// They matter because one that meets the end of a TLAB goes outside it, and takes more of Eden.
func (b *builder) schedule(buffers []buffer, garbage int) int {
	for _, next := range buffers {
		if next.size = min(next.size, wholeWords(garbage)); next.size >= smallest {
			b.buffers, garbage = append(b.buffers, next), garbage-next.size
		}
	}
	return garbage
}

func (b *builder) buffersUpTo(offset int) {
	for ; len(b.buffers) > 0 && b.buffers[0].offset <= offset; b.buffers = b.buffers[1:] {
		b.allocate(mainThread, heap.OpaqueData, b.buffers[0].size)
	}
}

// graph builds layers from the deepest up. The first object of each refers to all of the layer
// below, and the top layer is left in roots. So is all that is being built, in case it moves.
func (b *builder) graph(roots *[]heap.Ref, layers []int) {
	h := b.host.Heap
	for _, total := range slices.Backward(layers) {
		if below := len(*roots); below > 0 {
			size := h.Shapes.ByID(heap.OpaqueLinks).SizeFor(below)
			links := b.allocate(mainThread, heap.OpaqueLinks, size)
			if b.err != nil {
				return
			}
			b.link(links, *roots)
			*roots, total = []heap.Ref{links}, total-size
		}
		b.keep(roots, total)
	}
}

func (b *builder) keep(roots *[]heap.Ref, total int) {
	for _, piece := range pieces(total, b.pieceSize) {
		b.buffersUpTo(b.allocated + piece/2)
		for _, size := range b.splitAtBufferEnd(mainThread, piece) {
			if object := b.allocate(mainThread, heap.OpaqueData, size); b.err == nil {
				*roots = append(*roots, object)
			}
		}
	}
}

// splitAtBufferEnd has a piece cross the end of a TLAB as small objects
// would. A new TLAB is larger by the size of the object that asks for it.
func (b *builder) splitAtBufferEnd(thread, size int) []int {
	if !b.tlabs {
		return []int{size}
	}
	buffer := b.collector.Buffer(thread)
	switch left := buffer.End - buffer.Top; {
	case size < left+2*smallest:
		return []int{size}
	case left < smallest:
		return []int{smallest, size - smallest}
	default:
		return []int{left, smallest, size - left - smallest}
	}
}

func (b *builder) link(links heap.Ref, targets []heap.Ref) {
	h := b.host.Heap
	for i, target := range targets {
		slot := links.Addr() + h.Shape(links).Size + i*h.Shapes.ReferenceSize
		b.collector.Barrier().BeforeStore(links, slot, target)
		h.StoreRef(slot, target)
	}
}

// archive loads the objects of class data sharing, which go straight to the old generation.
// In a heap of regions, they have to be small beside one.
func (b *builder) archive(total, region int) (objects []heap.Ref) {
	for _, size := range pieces(total, cmp.Or(region/16, total)) {
		if addr := b.collector.AllocateTenured(size); addr != 0 {
			objects = append(objects, b.format(addr, heap.OpaqueData, size))
		}
	}
	return objects
}

func (b *builder) allocate(thread int, shape heap.ShapeID, size int) (object heap.Ref) {
	if b.err != nil {
		return heap.Null
	}
	b.allocated += size
	grant := func(addr heap.Addr, _ event.Placement) { object = b.format(addr, shape, size) }
	if addr, placement := b.collector.Allocate(thread, size); addr != 0 {
		grant(addr, placement)
	} else {
		b.collector.Collect(gc.Request{Cause: event.AllocationFailure, Size: size, Thread: thread, Grant: grant})
	}
	if object == heap.Null {
		b.err = ErrHeapTooSmall
	}
	return object
}

func (b *builder) format(addr heap.Addr, id heap.ShapeID, size int) heap.Ref {
	shape := b.host.Heap.Shapes.ByID(id)
	return b.host.Heap.Format(addr, shape, (size-shape.Size)/shape.ElementSize, 0)
}
