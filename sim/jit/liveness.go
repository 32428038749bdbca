package jit

import (
	"math/big"
	"slices"

	"heaplab/sim/class"
)

// Liveness has, for each instruction, the local slots that some path from it reads before it writes them.
// A compiled frame reports only those to the collector, whatever the variables' scopes.
type Liveness []big.Int

// Has reports whether a slot is live just before an instruction.
func (l Liveness) Has(at, slot int) bool { return l[at].Bit(slot) == 1 }

// Live works backwards through a method until nothing changes.
func Live(method *class.Method) Liveness {
	code := method.Code()
	live := make(Liveness, len(code.Instrs))
	var now big.Int
	for changed := true; changed; {
		changed = false
		for at := range slices.Backward(code.Instrs) {
			live.before(&now, code, at)
			if method.Flags.Has(class.Synchronized) && !method.Flags.Has(class.Static) {
				now.SetBit(&now, 0, 1) // it has yet to be unlocked
			}
			if now.Cmp(&live[at]) != 0 {
				live[at].Set(&now)
				changed = true
			}
		}
	}
	return live
}

func (l Liveness) before(live *big.Int, code *class.Code, at int) {
	in := &code.Instrs[at]
	live.SetInt64(0)
	for _, target := range in.Targets() {
		live.Or(live, &l[target])
	}
	if in.FallsThrough() && at+1 < len(l) {
		live.Or(live, &l[at+1])
	}
	switch in.Op {
	case class.Store:
		live.SetBit(live, in.Slot, 0)
	case class.Load, class.Increment:
		live.SetBit(live, in.Slot, 1)
	}
	for _, handler := range code.Handlers {
		if handler.Start <= at && at < handler.End {
			live.Or(live, &l[handler.Target])
		}
	}
}
