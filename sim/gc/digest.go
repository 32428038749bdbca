package gc

import (
	"fmt"
	"io"
)

// Digest writes all that a collector tells of itself, for a hash of the state: its spaces
// and, if it has them, its dirty cards, its cycle, and its regions with their remembered sets.
func Digest(w io.Writer, c Collector) {
	fmt.Fprint(w, c.Spaces())
	if table, ok := c.Barrier().(CardTable); ok {
		runs, _ := table.DirtyCards()
		fmt.Fprint(w, runs)
	}
	if concurrent, ok := c.(Concurrent); ok {
		fmt.Fprint(w, concurrent.Cycle(), concurrent.Due())
	}
	if regional, ok := c.(Regional); ok {
		regions := regional.Regions()
		if regions.Relocation != nil { // whose address is no part of the state
			fmt.Fprint(w, *regions.Relocation)
			regions.Relocation = nil
		}
		fmt.Fprint(w, regions)
	}
}
