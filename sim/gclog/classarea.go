package gclog

import (
	"fmt"
	"time"

	"heaplab/sim/flags"
)

// ClassArea is the memory that holds classes: PermGen on JDK 7, and Metaspace since.
type ClassArea struct {
	Metadata            // all of it
	ClassSpace Metadata // the part that compressed class pointers point into; zero if there is none
}

// Metadata is how full a ClassArea or a part of it is.
type Metadata struct {
	Used      int64
	Capacity  int64 // in the chunks that loaders hold
	Committed int64
	Reserved  int64
}

// MetadataCause is why a log says that a pause happened which the method area asked for.
func MetadataCause(o *flags.Options, lastDitch bool) Cause {
	switch release := o.Profile.Release; {
	case release == 7 && o.Collector == flags.Parallel:
		return AllocationFailure
	case lastDitch && release > 8:
		return "Metadata GC Clear Soft References"
	case lastDitch:
		return "Last ditch collection"
	case release == 7:
		return "Permanent Generation Full"
	}
	return "Metadata GC Threshold"
}

func (a ClassArea) perm() Space { return Space{Used: a.Used, Capacity: a.Committed} }

// permNames is what JDK 7 calls PermGen.
func permNames(o *flags.Options) names {
	if o.Collector == flags.CMS {
		return names{"CMS Perm ", "concurrent-mark-sweep perm gen"}
	}
	if o.Collector == flags.Parallel {
		return names{"PSPermGen", "PSPermGen"}
	}
	return names{"Perm ", "compacting perm gen"}
}

// classChange is the class area's part of the record of a collection.
func classChange(o *flags.Options, before, after Heap) string {
	from, to := before.Classes, after.Classes
	switch o.Profile.Release {
	case 7:
		return permNames(o).short + ": " + change(from.perm(), to.perm())
	case 8: // which prints this before it has freed anything
		unchanged := Space{Used: from.Used, Capacity: from.Reserved}
		return "Metaspace: " + change(unchanged, unchanged)
	}
	part := func(name string, from, to Metadata) string {
		return fmt.Sprintf("%s: %dK(%dK)->%dK(%dK)", name, from.Used/flags.K, from.Committed/flags.K, to.Used/flags.K, to.Committed/flags.K)
	}
	text := part("Metaspace", from.Metadata, to.Metadata)
	if o.UseCompressedClassPointers {
		text += part(" NonClass", from.nonClass(), to.nonClass()) + part(" Class", from.ClassSpace, to.ClassSpace)
	}
	return text
}

func (a ClassArea) nonClass() Metadata {
	return Metadata{Used: a.Used - a.ClassSpace.Used, Committed: a.Committed - a.ClassSpace.Committed}
}

// classSummary is the last lines of a heap summary.
func classSummary(o *flags.Options, h Heap) string {
	if o.Profile.Release == 7 && o.Collector == flags.Parallel {
		return objectSpace(permNames(o).long, h.Classes.perm(), HeapBase(o)-o.MethodArea.Max, o.MethodArea.Max)
	}
	if o.Profile.Release == 7 {
		text := oldGeneration(o, permNames(o).long, h.Classes.perm(), HeapBase(o)+o.Heap.Max, o.MethodArea.Max)
		if o.Collector != flags.CMS {
			text += "No shared spaces configured.\n"
		}
		return text
	}
	line := func(name string, m Metadata) string {
		capacity := ""
		if o.Profile.Release == 8 {
			capacity = fmt.Sprintf("capacity %dK, ", m.Capacity/flags.K)
		}
		return fmt.Sprintf("%-17sused %dK, %scommitted %dK, reserved %dK\n", name, m.Used/flags.K, capacity, m.Committed/flags.K, m.Reserved/flags.K)
	}
	text := line(" Metaspace", h.Classes.Metadata)
	if o.UseCompressedClassPointers {
		text += line("  class space", h.Classes.ClassSpace)
	}
	return text
}

// classSpaceStart is where JDK 21 puts the class space: wherever the system likes.
const classSpaceStart = 0x7f80_0100_0000

// classMapping is what JDK 21 says at start-up.
func classMapping(o *flags.Options) string {
	size := o.MethodArea.ClassSpaceReserved
	return "CDS archive(s) mapped at: [0x00007f8000000000-0x00007f8000c9c000-0x00007f8000c9c000), size 13221888, " +
		"SharedBaseAddress: 0x00007f8000000000, ArchiveRelocationMode: 1.\n" +
		fmt.Sprintf("Compressed class space mapped at: 0x%016x-0x%016x, reserved size: %d\n", classSpaceStart, classSpaceStart+size, size) +
		"Narrow klass base: 0x00007f8000000000, Narrow klass shift: 0, Narrow klass range: 0x100000000\n"
}

// ClassLoaded returns the log of a class's loading. The source is where its bytes came from.
func (w *Writer) ClassLoaded(now time.Duration, name, source string) flags.Output {
	if w.options.MethodArea.TraceLoading {
		return flags.Output{Stdout: "[Loaded " + name + " from " + source + "]\n"}
	}
	return w.unified.Print(flags.Message{Time: now, Level: flags.Info, Tags: "class,load", Text: name + " source: " + source})
}

// ClassUnloaded returns the log of a class's unloading. The offset is its place in the class space.
func (w *Writer) ClassUnloaded(now time.Duration, name string, offset int) flags.Output {
	switch tracing := w.options.MethodArea.TraceUnloading; {
	case tracing && w.options.Profile.Release == 7:
		return flags.Output{Stdout: "[Unloading class " + name + "]\n"}
	case tracing:
		return flags.Output{Stdout: fmt.Sprintf("[Unloading class %s 0x%016x]\n", name, 4*flags.G+offset)}
	}
	text := fmt.Sprintf("unloading class %s 0x%016x", name, classSpaceStart+offset)
	return w.unified.Print(flags.Message{Time: now, Level: flags.Info, Tags: "class,unload", Text: text})
}
