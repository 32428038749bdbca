package gclog

import (
	"fmt"
	"strings"

	"heaplab/sim/flags"
)

// names is what a generation is called in the record of a pause, and in a summary of the heap.
type names struct{ short, long string }

func youngNames(o *flags.Options) names {
	if o.Collector == flags.Parallel {
		return names{"PSYoungGen", "PSYoungGen"}
	}
	if o.YoungWorkers > 0 {
		return names{"ParNew", "par new generation"}
	}
	return names{"DefNew", "def new generation"}
}

func oldNames(o *flags.Options) names {
	if o.Collector == flags.CMS {
		return names{"CMS", "concurrent mark-sweep generation"}
	}
	if o.Collector == flags.Parallel {
		return parallelOldNames(o)
	}
	return names{"Tenured", "tenured generation"}
}

const cardSize = 512

// HeapBase is the address at which a real JVM puts a heap of this size. It ends
// at 4 GB if it can, where a compressed reference is simply an address, and
// otherwise at 32 GB, where a reference needs only a shift.
func HeapBase(o *flags.Options) int64 {
	size := o.Heap.Max
	if o.Profile.Release == 7 {
		size += o.MethodArea.Max // PermGen lies above the heap
	}
	if o.Collector == flags.Parallel { // which has PermGen below the heap
		return reservedAt(o, size) + size - o.Heap.Max
	}
	return reservedAt(o, size)
}

func reservedAt(o *flags.Options, size int64) int64 {
	const lowest = 2 * flags.G // what lies below is left to malloc
	switch {
	case !o.UseCompressedOops:
		return 0x7f00_0000_0000 // wherever the system likes
	case size <= 4*flags.G-lowest:
		return 4*flags.G - size
	case o.Profile.Release == 8 && o.UseCompressedClassPointers:
		return 31*flags.G - size // the last gigabyte is for classes
	}
	return 32*flags.G - size
}

func compressedOopsMode(o *flags.Options) string {
	switch {
	case !o.UseCompressedOops:
		return "Disabled"
	case HeapBase(o) < 4*flags.G:
		return "Enabled (32-bit)"
	}
	return "Enabled (Zero based)"
}

// summary is the table of generations and spaces that follows the word "Heap".
func summary(o *flags.Options, h Heap) string {
	if o.Collector == flags.Parallel {
		return parallelSummary(o, h)
	}
	if o.Collector == flags.G1 {
		return regionSummary(o, h)
	}
	young := HeapBase(o)
	old := young + o.Heap.Young.Max
	youngEnd := young + max(h.Eden.end(), h.From.end(), h.To.end())
	return generationLine(youngNames(o).long, h.Young(), young, youngEnd, old) +
		spaceLine("eden", h.Eden, young) +
		spaceLine("from", h.From, young) +
		spaceLine("to  ", h.To, young) +
		oldGeneration(o, oldNames(o).long, h.Old, old, o.Heap.Old.Max) +
		classSummary(o, h)
}

func (s Space) end() int64 { return s.Offset + s.Capacity }

func (s Space) occupancy() string {
	return fmt.Sprintf("%dK, %3d%% used", s.Capacity/flags.K, s.Used*100/max(s.Capacity, 1))
}

func generationLine(name string, s Space, start, end, reservedEnd int64) string {
	return fmt.Sprintf(" %-20s total %dK, used %dK %s\n", name, s.Capacity/flags.K, s.Used/flags.K, bounds(start, end, reservedEnd))
}

func spaceLine(name string, s Space, generation int64) string {
	start := generation + s.Offset
	return fmt.Sprintf("  %s space %s %s\n", name, s.occupancy(), bounds(start, start+s.Used, start+s.Capacity))
}

// oldGeneration lists a compacted generation's one space, with a fourth address: where its next card begins.
func oldGeneration(o *flags.Options, name string, s Space, start, reserved int64) string {
	heading := generationLine(name, s, start, start+s.Capacity, start+reserved)
	if o.Collector == flags.CMS {
		return heading
	}
	nextCard := max(cardSize, (s.Used+cardSize-1)/cardSize*cardSize)
	return heading + fmt.Sprintf("   the space %s %s\n", s.occupancy(), bounds(start, start+s.Used, start+nextCard, start+s.Capacity))
}

func bounds(addresses ...int64) string {
	texts := make([]string, len(addresses))
	for i, address := range addresses {
		texts[i] = fmt.Sprintf("0x%016x", address)
	}
	return "[" + strings.Join(texts, ", ") + ")"
}

func (w *Writer) heapHeading(when string) string {
	return fmt.Sprintf("Heap %s GC invocations=%d (full %d):", when, w.invocations, w.fullInvocations)
}

func (t Tenuring) heading(maxLabel string) string {
	return fmt.Sprintf("Desired survivor size %d bytes, new threshold %d (%s %d)",
		t.DesiredSurvivorSize, t.Threshold, maxLabel, t.MaxThreshold)
}

// rows has a line for each age that has survivors.
func (t Tenuring) rows() string {
	var rows strings.Builder
	var total int64
	for age, size := range t.Ages {
		if total += size; size > 0 {
			fmt.Fprintf(&rows, "- age %3d: %10d bytes, %10d total\n", age, size, total)
		}
	}
	return rows.String()
}
