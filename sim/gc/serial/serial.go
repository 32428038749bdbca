// Package serial is HotSpot's Serial collector: two generations, and one thread to collect them.
//
// Its old generation, Serial Old, is the simplest there is. Objects are put there side by
// side, and nothing is freed until a full collection stops the program and compacts them.
// ParNew is the same collector with several threads for its young collections.
package serial

import (
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/generations"
)

// New returns a Serial collector for an empty heap of options.Heap.Max bytes.
func New(options *flags.Options, host gc.Host) gc.Collector {
	return generations.New(options, host, generations.Policy{
		NewOld:          generations.NewBumpOld,
		PromotionWeight: gc.SizeWeight,
		DeadRatio:       options.MarkSweepDeadRatio,
		CompactsEarly:   true,
	})
}
