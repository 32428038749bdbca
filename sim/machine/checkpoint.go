package machine

import (
	"slices"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// A Checkpoint is a machine that has been set aside. It shares every page of the heap that has not changed.
type Checkpoint struct {
	Image *heap.Image
	rest  *Machine // all but the heap
}

// Save returns a checkpoint, which is smaller if given an earlier one of the same run. The machine must not be in a pause.
func (m *Machine) Save(earlier *Checkpoint) *Checkpoint {
	like := &heap.Image{}
	if earlier != nil {
		like = earlier.Image
	}
	return &Checkpoint{m.Heap.Save(like), m.cloneOnto(&heap.Heap{Shapes: m.Heap.Shapes})}
}

// Restore returns a new machine that stands where the checkpoint was taken, with no listeners.
func (c *Checkpoint) Restore() *Machine { return c.rest.cloneOnto(c.Image.Restore()) }

// Now returns the checkpoint's moment.
func (c *Checkpoint) Now() event.Moment { return c.rest.Now() }

// BytesNotIn returns about how much of the host's memory dropping this checkpoint would free, if two others were kept.
func (c *Checkpoint) BytesNotIn(a, b *Checkpoint) int {
	direct := &c.rest.VM.Direct.Bytes
	return c.Image.BytesNotIn(a.Image, b.Image) + c.rest.VM.Footprint() + gc.Footprint(c.rest.Collector) +
		min(direct.BytesNotIn(&a.rest.VM.Direct.Bytes), direct.BytesNotIn(&b.rest.VM.Direct.Bytes))
}

// Clone returns an independent copy with no listeners. The machine must not be in a pause.
func (m *Machine) Clone() *Machine { return m.Save(nil).Restore() }

func (m *Machine) cloneOnto(h *heap.Heap) *Machine {
	if m.pause != nil {
		panic("machine: cloned in a pause")
	}
	clone := &Machine{
		Options: m.Options, Heap: h, Script: m.Script, Counters: m.Counters, Guard: m.Guard,
		clock: event.Clock{Now: m.clock.Now, Elapsed: m.clock.Elapsed}, footprint: m.footprint.Clone(),
		log: m.log, unprinted: slices.Clone(m.unprinted), turns: m.turns, done: m.done, fault: m.fault,
	}
	clone.references = m.references
	clone.references.Pending = slices.Clone(m.references.Pending)
	clone.clock.Landmark = clone.landmark
	clone.Collector = m.Collector.Clone(clone.gcHost())
	clone.VM = m.VM.Clone(clone.vmHost())
	return clone
}
