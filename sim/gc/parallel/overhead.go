package parallel

import (
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
)

// fatalCount is how many futile full collections in a row end in OutOfMemoryError.
const fatalCount = 5

// overhead watches for a heap that is all but full. A program can limp on in one for
// hours, collecting after every few objects, and is better off with an error.
type overhead struct {
	oldLive, edenLive gc.Average
	count             int // futile full collections in a row
}

func newOverhead() overhead {
	return overhead{oldLive: gc.Average{Weight: gc.SizeWeight}, edenLive: gc.Average{Weight: gc.SizeWeight}}
}

// isNear reports whether the next full collection could be the last. That one clears all soft references.
func (o *overhead) isNear(options *flags.Options) bool {
	return options.Parallel.OverheadLimit && o.count >= fatalCount-1
}

func (p *pause) checkOverhead() {
	o, limits := &p.overhead, p.options.Parallel
	old, eden := int(p.options.Heap.Old.Max), p.roomForEden(int(p.options.Heap.Young.Max))
	e := event.OverheadChecked{
		Share: p.history.share(p.host.Clock.Elapsed), ShareLimit: float64(limits.TimeLimit) / 100,
		OldFree: old - int(o.oldLive.Value), OldLimit: old / 100 * limits.FreeLimit,
		Count: o.count + 1, Fatal: fatalCount,
	}
	edenFree := eden - min(p.Eden().Used(), int(o.edenLive.Value))
	if !limits.OverheadLimit || e.Share <= e.ShareLimit || e.OldFree >= e.OldLimit || edenFree >= eden/100*limits.FreeLimit {
		o.count = 0
		return
	}
	p.host.Clock.Step(0, e)
	if o.count = e.Count % fatalCount; o.count == 0 && p.request.GiveUp != nil {
		p.gaveUp = true
		p.request.GiveUp()
	}
}
