package flags

import (
	"slices"
	"strings"
)

// The textbook collectors, which --collector selects.
const (
	RefCount    Collector = "refcount"
	MarkSweep   Collector = "mark-sweep"
	Copying     Collector = "copying"
	MarkCompact Collector = "mark-compact"
)

// Textbook reports whether this is one of the collectors that no JVM has.
func (c Collector) Textbook() bool {
	return slices.Contains(strings.Split(textbookCollectors, "|"), string(c))
}

// textbookFlags are the flags of the table that do not concern a HotSpot collector alone.
const textbookFlags = "MaxHeapSize MaxRAM MaxRAMPercentage MinRAMPercentage MaxRAMFraction MinRAMFraction ErgoHeapSizeLimit " +
	"ActiveProcessorCount SoftRefLRUPolicyMSPerMB DisableExplicitGC UseCompressedOops UseCompressedClassPointers ThreadStackSize " +
	"HeapDumpOnOutOfMemoryError HeapDumpPath PrintGC PrintGCDetails IgnoreUnrecognizedVMOptions UnlockDiagnosticVMOptions UnlockExperimentalVMOptions " + methodAreaFlags

// meaningless reports whether a textbook collector was chosen and has no use for an argument, and says so.
func (p *parser) meaningless(arg string) bool {
	if p.labCollector == "" {
		return false
	}
	ignored := hasPrefix(arg, "-Xms -Xmn -Xcomp -Xbatch --survivors --barrier")
	if flag, isXX := strings.CutPrefix(arg, "-XX:"); isXX {
		name, _, _ := strings.Cut(strings.TrimLeft(flag, "+-"), "=")
		_, modelled := described(name)
		ignored = selectsCollector(name) || modelled && !oneOf(name, textbookFlags) ||
			name == "SoftRefLRUPolicyMSPerMB" && Collector(p.labCollector) == RefCount
	}
	if ignored {
		p.notify(Meaningless, arg, p.labCollector)
	}
	return ignored
}

// startTextbook takes the place of a JVM's ergonomics. The heap is one space of -Xmx bytes, however few.
func (p *parser) startTextbook() *Refusal {
	p.Collector = Collector(p.labCollector)
	size, region := p.wantedHeap().Max, int64(0)
	if p.Collector == ConcurrentCompact {
		region = relocationRegion(size)
	}
	size = alignUp(size, max(K, region))
	whole := Size{size, size, size}
	p.Heap = Heap{Size: whole, Old: whole, Alignment: K, Region: region}
	for _, stage := range []func() *Refusal{p.checkRanges, p.checkStack, p.resolveLog, p.resolve, p.resolveMethodArea, p.checkLimits} {
		if refusal := stage(); refusal != nil {
			return refusal
		}
	}
	p.Compiler.Mode = InterpretedMode
	p.TLAB.Enabled = false
	return nil
}
