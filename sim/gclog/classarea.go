package gclog

import "heaplab/sim/flags"

// classAreaText is what a log says of the memory that holds classes. That memory
// is not simulated, so the figures are those of a JVM that has just started.
type classAreaText struct {
	mapping string // lines at start-up
	change  string // in the record of a collection
	summary string // the last lines of a heap summary
}

func classArea(o *flags.Options) classAreaText {
	perm := Space{Used: 2477 * flags.K, Capacity: 21248 * flags.K}
	switch {
	case o.Profile.Release == 7 && o.Collector == flags.CMS:
		return classAreaText{
			change:  "CMS Perm : " + change(perm, perm),
			summary: oldGeneration(o, "concurrent-mark-sweep perm gen", perm, HeapBase(o)+o.Heap.Max, maxPermSize),
		}
	case o.Profile.Release == 7:
		return classAreaText{
			change: "Perm : " + change(perm, perm),
			summary: oldGeneration(o, "compacting perm gen", perm, HeapBase(o)+o.Heap.Max, maxPermSize) +
				"No shared spaces configured.\n",
		}
	case o.Profile.Release == 8 && !o.UseCompressedClassPointers:
		return classAreaText{
			change:  "Metaspace: 2724K->2724K(8192K)",
			summary: " Metaspace       used 2724K, capacity 4486K, committed 4864K, reserved 8192K\n",
		}
	case o.Profile.Release == 8:
		return classAreaText{
			change: "Metaspace: 2724K->2724K(1056768K)",
			summary: " Metaspace       used 2724K, capacity 4486K, committed 4864K, reserved 1056768K\n" +
				"  class space    used 281K, capacity 386K, committed 512K, reserved 1048576K\n",
		}
	}
	return classAreaText{
		mapping: "CDS archive(s) mapped at: [0x00007f8000000000-0x00007f8000c9c000-0x00007f8000c9c000), size 13221888, " +
			"SharedBaseAddress: 0x00007f8000000000, ArchiveRelocationMode: 1.\n" +
			"Compressed class space mapped at: 0x00007f8001000000-0x00007f8041000000, reserved size: 1073741824\n" +
			"Narrow klass base: 0x00007f8000000000, Narrow klass shift: 0, Narrow klass range: 0x100000000\n",
		change: "Metaspace: 71K(320K)->71K(320K) NonClass: 66K(192K)->66K(192K) Class: 4K(128K)->4K(128K)",
		summary: " Metaspace       used 71K, committed 320K, reserved 1114112K\n" +
			"  class space    used 4K, committed 128K, reserved 1048576K\n",
	}
}
