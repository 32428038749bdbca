package inspect

import (
	"cmp"

	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/order"
	"heaplab/sim/vm"
)

// Compilers is what the just-in-time compilers have made of the program so far.
type Compilers struct {
	flags.Compiler
	Methods     []vm.HotMethod  // the hottest, in the order of the source
	Allocations []vm.Allocation // the busiest, likewise
	// Made and Removed count the objects of all the program's allocations, also of those that are not listed.
	Made, Removed int64
	Collections   int
}

// maxListed is how many methods, and how many allocations, a frame has.
const maxListed = 12

func compilers(m *machine.Machine) Compilers {
	c := Compilers{Compiler: m.Options.Compiler, Collections: m.Counters.Young.Count + m.Counters.Old.Count}
	allocations := m.VM.Allocations()
	for _, a := range allocations {
		c.Made, c.Removed = c.Made+a.Made, c.Removed+a.Removed
	}
	c.Methods = busiest(m.VM.HotMethods(), func(h vm.HotMethod) (int64, int) { return h.Calls + h.Loops, h.Line })
	c.Allocations = busiest(allocations, func(a vm.Allocation) (int64, int) { return a.Made + a.Removed, a.Line })
	return c
}

func busiest[T any](all []T, figures func(T) (count int64, line int)) []T {
	count := func(each T) int64 { n, _ := figures(each); return n }
	line := func(each T) int { _, n := figures(each); return n }
	order.Sort(all, func(a, b T) int { return cmp.Compare(count(b), count(a)) })
	all = all[:min(len(all), maxListed)]
	order.Sort(all, func(a, b T) int { return cmp.Compare(line(a), line(b)) })
	return all
}
