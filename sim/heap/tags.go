package heap

import (
	"errors"

	"heaplab/sim/event"
)

// The lab knows two things of an object that a real JVM does not: which one it is, and where it was made.
// Both fit in what a JVM spends on naming the class. The mark word's unused bits number the
// object's origin, which is a shape and a site together, and that leaves the class word for its ID.

// A Site is a place in the program that allocates. The VM numbers them; 0 is the JVM itself.
type Site uint32

// A Tag is an object's identity and birthplace.
type Tag struct {
	ID   event.ID
	Site Site
}

// Tag returns an object's. It may be asked of a place that an object has left, where there is now none or the inside of another.
func (h *Heap) Tag(object Ref) Tag {
	if h.ShapeID(object) == 0 {
		return Tag{}
	}
	return Tag{h.id(object), h.origin(object).site}
}

func (h *Heap) id(object Ref) event.ID {
	if h.Shapes.IsCompact() {
		return Load[event.ID](&h.ids, idAddr(object.Addr()))
	}
	return Load[event.ID](&h.Memory, object.Addr()+WordSize)
}

// SetID gives an object an identity.
func (h *Heap) SetID(object Ref, id event.ID) {
	if h.Shapes.IsCompact() {
		Store(&h.ids, idAddr(object.Addr()), id)
	} else {
		Store(&h.Memory, object.Addr()+WordSize, id)
	}
}

// idAddr relies on no two objects starting within 16 bytes.
func idAddr(addr Addr) Addr { return addr / MinObjectSize * 4 }

type origin struct {
	shape *Shape
	id    ShapeID
	site  Site
}

// origins are numbered from 1, as each first makes an object.
type origins struct {
	table   []origin
	numbers map[origin]uint32
	latest  []uint32 // by site
}

// ErrTooManyOrigins is the value of the panic that ends a run for which the header has too few bits.
var ErrTooManyOrigins = errors.New("the program has more than 16 million pairs of a class and a place that allocates it, which is HeapLab's limit")

func (h *Heap) origin(object Ref) *origin {
	return &h.Shapes.table[Load[Header](&h.Memory, object.Addr())>>originShift]
}

// ShapeAt is ShapeID for the interpreter's inner loop.
func (h *Heap) ShapeAt(object Addr) ShapeID {
	return h.Shapes.table[Load[Header](&h.Memory, object)>>originShift].id
}

// knownOrigin returns 0 unless the site's last object had the same shape, as it nearly always does.
func (o *origins) knownOrigin(shape *Shape, site Site) uint32 {
	if int(site) < len(o.latest) && o.table[o.latest[site]].shape == shape {
		return o.latest[site]
	}
	return 0
}

func (o *origins) findOrigin(shape *Shape, site Site) uint32 {
	key := origin{shape, shape.ID, site}
	if o.numbers[key] == 0 {
		o.numbers[key] = o.addOrigin(key)
	}
	for len(o.latest) <= int(site) {
		o.latest = append(o.latest, 0)
	}
	o.latest[site] = o.numbers[key]
	return o.latest[site]
}

func (o *origins) addOrigin(fresh origin) uint32 {
	if len(o.table) == 1<<(64-originShift) {
		panic(ErrTooManyOrigins)
	}
	o.table = append(o.table, fresh)
	return uint32(len(o.table) - 1)
}
