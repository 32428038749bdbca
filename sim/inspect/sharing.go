package inspect

import (
	"slices"

	"heaplab/sim/machine"
	"heaplab/sim/vm"
)

// The VM's own accounts need no translating.
type (
	// An Allocator is a thread as Eden sees it.
	Allocator = vm.Allocator
	// A Claim is a piece of Eden that one thread has taken.
	Claim = vm.Claim
	// A Safepoint is how the threads were stopped for a pause.
	Safepoint = vm.Safepoint
	// A Lock is the state of an object's monitor.
	Lock = vm.Lock
)

// Sharing is how the threads have shared out Eden.
type Sharing struct {
	Buffered   bool // they use TLABs
	Allocators []Allocator
	Claims     []Claim // since the last collection
	Total      vm.Account
}

func sharing(m *machine.Machine) Sharing {
	return Sharing{m.Options.TLAB.Enabled, m.VM.Allocators(maxThreads), slices.Clone(m.VM.Ledger.Claims), m.VM.Ledger.Total}
}

func safepoint(m *machine.Machine) Safepoint {
	latest := m.VM.Safepoint
	latest.Arrivals = slices.Clone(latest.Arrivals)
	return latest
}
