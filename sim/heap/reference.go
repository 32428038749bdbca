package heap

import "heaplab/sim/event"

// ReferenceFields says where a java.lang.ref.Reference keeps what a collector needs to know.
// Its referent is a slot like any other; it is for a collector to treat it differently.
type ReferenceFields struct {
	Strength event.Strength // Strong for a shape that is no Reference
	Referent int
	Queue    int
	Next     int // not null once the Reference has been dealt with
	LastUsed int // of a soft one
}

var strengths = map[string]event.Strength{
	"java.lang.ref.SoftReference":    event.Soft,
	"java.lang.ref.WeakReference":    event.Weak,
	"java.lang.ref.FinalReference":   event.Final,
	"java.lang.ref.PhantomReference": event.Phantom,
}

func referenceFields(shape, super *Shape) ReferenceFields {
	strength, ok := strengths[shape.Class.Name]
	if !ok {
		return super.ReferenceFields
	}
	offset := func(name string) int { return shape.Offset(shape.Class.Field(name)) }
	fields := ReferenceFields{Strength: strength, Referent: offset("referent"), Queue: offset("queue"), Next: offset("next")}
	if strength == event.Soft {
		fields.LastUsed = offset("timestamp")
	}
	return fields
}

// StrengthOf returns how firmly one of an object's slots holds its target.
func (h *Heap) StrengthOf(holder Ref, slot Addr) event.Strength {
	if shape := h.Shape(holder); slot == holder.Addr()+shape.Referent {
		return shape.Strength
	}
	return event.Strong
}
