// Package collectors knows which code goes with each of the names in flags.Collectors.
package collectors

import (
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/gc/cms"
	"heaplab/sim/gc/g1"
	"heaplab/sim/gc/parallel"
	"heaplab/sim/gc/relocate"
	"heaplab/sim/gc/serial"
	"heaplab/sim/gc/textbook"
)

var constructors = map[flags.Collector]func(*flags.Options, gc.Host) gc.Collector{
	flags.Serial:            serial.New,
	flags.ParNew:            serial.New,
	flags.Parallel:          parallel.New,
	flags.CMS:               cms.New,
	flags.G1:                g1.New,
	flags.RefCount:          textbook.NewRefCount,
	flags.MarkSweep:         textbook.NewMarkSweep,
	flags.Copying:           textbook.NewCopying,
	flags.MarkCompact:       textbook.NewMarkCompact,
	flags.ConcurrentCompact: relocate.New,
}

// New returns the collector that the options name, for an empty heap.
func New(options *flags.Options, host gc.Host) gc.Collector {
	return constructors[options.Collector](options, host)
}
