package evacuate

import (
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// preserved is a header that a forwarding address has overwritten, and that will be needed again.
type preserved struct {
	object heap.Ref
	header heap.Header
}

// leaveInPlace handles a promotion failure. It is too late to turn back, since references have
// been changed already. So the object is forwarded to itself, and the evacuation carries on.
func (e *Evacuator) leaveInPlace(object, holder heap.Ref) {
	h := e.host.Heap
	header := h.Header(object)
	e.stuck = append(e.stuck, preserved{object, header.WithoutMark()})
	h.SetHeader(object, header.WithMark().ForwardedTo(object))
	if e.host.Clock.Tick(gc.MarkCost) {
		e.host.Clock.Report(event.PromotionFailed{
			Object: h.Describe(object), Via: e.via(holder), Space: e.Spaces.NameOf(object),
			OldFree: e.Old.Free(), OldLargest: e.Old.Largest(),
		})
	}

	e.unscanned = append(e.unscanned, object)
	if e.draining {
		return // the loop below is running further up the stack
	}
	e.draining = true
	for last := 0; last >= 0; last = len(e.unscanned) - 1 {
		next := e.unscanned[last]
		e.unscanned = e.unscanned[:last]
		e.scan(next)
	}
	e.draining = false
}

// Failed reports whether some object could go nowhere, so that the young spaces cannot be emptied.
func (e *Evacuator) Failed() bool { return len(e.stuck) > 0 }

// Stuck returns those objects.
func (e *Evacuator) Stuck() (objects []heap.Ref) {
	for _, p := range e.stuck {
		objects = append(objects, p.object)
	}
	return objects
}

// RestoreStuck gives the objects that could go nowhere their headers back.
func (e *Evacuator) RestoreStuck() {
	for _, p := range e.stuck {
		e.host.Heap.SetHeader(p.object, p.header)
		e.host.Spend(gc.VisitCost)
	}
}

// RemoveOriginals tidies a space that cannot be emptied, of the objects that were copied
// out of it. A free list takes their bytes back; elsewhere they become fillers.
func (e *Evacuator) RemoveOriginals(s space.Space) {
	h := e.host.Heap
	for object, size := range space.Objects(h, s.Describe()) {
		if h.Header(object).Forwarded() {
			discard(h, s, heap.Range{Start: object.Addr(), End: object.Addr() + size})
		}
		e.host.Spend(gc.VisitCost)
	}
}

func discard(h *heap.Heap, s space.Space, original heap.Range) {
	if list, ok := s.(*space.FreeList); ok {
		h.Clear(original)
		list.Release(original)
	} else {
		h.Fill(original)
	}
}
