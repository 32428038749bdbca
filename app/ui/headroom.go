package ui

import (
	"cmp"
	"runtime"
	"runtime/debug"
)

// A headroom is how far Go's own heap may grow until it is next collected. In WebAssembly that
// collector stops the page while it marks, and memory that has been taken is never given back.
type headroom struct {
	percent int // as debug.SetGCPercent takes it
	lifted  bool
}

// adjust runs again after each collection. Most of a large heap is simulated pages, which cost next
// to nothing to mark, so letting it double, as Go would, is a waste. A small one may more than double.
func (h *headroom) adjust() {
	const least, most = 10 << 20, 80 << 20
	if !h.lifted {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		live := max(int(stats.NextGC)*100/(100+cmp.Or(h.percent, 100)), 4<<20)
		h.percent = 100 * min(least+live/6, most) / live
		debug.SetGCPercent(h.percent)
	}
	runtime.AddCleanup(new(*int), (*headroom).adjust, h)
}

// lift stops collections while a long source is compiled. Its trees are slow to mark, and are garbage soon after.
func (h *headroom) lift(lifted bool) {
	if lifted && !h.lifted {
		debug.SetGCPercent(-1)
	} else if h.lifted && !lifted {
		debug.SetGCPercent(h.percent)
	}
	h.lifted = lifted
}
