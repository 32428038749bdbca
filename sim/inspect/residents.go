package inspect

import (
	"iter"

	"heaplab/sim/heap"
	"heaplab/sim/machine"
)

// Residents yields every object that takes up room in the heap, garbage included. One that has been copied comes once.
func Residents(m *machine.Machine) iter.Seq[heap.Ref] {
	return func(yield func(heap.Ref) bool) {
		for _, space := range m.Collector.Spaces() {
			for stretch := range stretches(space) {
				for object := range m.Heap.Objects(stretch) {
					if !m.Heap.IsFiller(object) && !isLeftBehind(m.Heap, object) && !yield(object) {
						return
					}
				}
			}
		}
	}
}
