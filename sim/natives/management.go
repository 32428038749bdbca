package natives

import (
	"slices"
	"strings"

	"heaplab/sim/flags"
	"heaplab/sim/gclog"
	"heaplab/sim/vm"
)

var managementNatives = vm.Natives{
	"java.lang.management.ManagementFactory.lines":  listBeans,
	"java.lang.management.ManagementFactory.figure": func(c *vm.Call) { c.ReturnLong(figures(c, c.GoString(c.Ref(0)))[c.Int(1)]) },
	"java.lang.management.ThreadMXBean.all":         allThreads,
	"java.lang.management.ThreadMXBean.blocker":     func(c *vm.Call) { c.ReturnRef(c.Blocker(c.Ref(0))) },

	"java.lang.management.MemoryMXBean.getObjectPendingFinalizationCount": func(c *vm.Call) {
		c.Delegate("java.lang.ref.Finalizer", "waiting")
	},
}

// undefined is JMX's figure for a limit that there is not.
const undefined = -1

// A pool is what a MemoryPoolMXBean reports.
type pool struct {
	name                          string
	initial, used, committed, max int64
}

// A manager is what a GarbageCollectorMXBean reports.
type manager struct {
	name  string
	tally gclog.Tally
	pools []pool
}

// beanNames are what JMX calls the parts of a collector.
type beanNames struct{ youngPrefix, oldPool, permGen, young, old string }

func namesOf(o *flags.Options) beanNames {
	names := beanNames{"", "Tenured Gen", "Perm Gen", "Copy", "MarkSweepCompact"}
	switch o.Collector {
	case flags.Parallel:
		return beanNames{"PS ", "PS Old Gen", "PS Perm Gen", "PS Scavenge", "PS MarkSweep"}
	case flags.G1:
		return beanNames{"G1 ", "G1 Old Gen", "G1 Perm Gen", "G1 Young Generation", "G1 Old Generation"}
	case flags.CMS:
		names.oldPool, names.permGen, names.old = "CMS Old Gen", "CMS Perm Gen", "ConcurrentMarkSweep"
	}
	if o.YoungWorkers > 0 {
		names.youngPrefix, names.young = "Par ", "ParNew"
	}
	return names
}

// heapPools returns Eden, the survivor space in use and the old generation; or a heap without generations whole.
func heapPools(c *vm.Call, now gclog.Heap) []pool {
	o, names := c.Options, namesOf(c.Options)
	if o.Collector.Textbook() {
		return []pool{{"Heap", o.Heap.Initial, now.Total().Used, now.Total().Capacity, o.Heap.Max}}
	}
	eden := pool{name: names.youngPrefix + "Eden Space", used: now.Eden.Used, committed: now.Eden.Capacity}
	survivor := pool{name: names.youngPrefix + "Survivor Space", used: now.From.Used, committed: now.From.Capacity}
	old := pool{names.oldPool, o.Heap.Old.Initial, now.Old.Used, now.Old.Capacity, o.Heap.Old.Max}
	eden.initial, survivor.initial = o.SplitYoung(o.Heap.Young.Initial)
	switch o.Collector {
	case flags.G1:
		eden.max, survivor.max, old.max = undefined, undefined, o.Heap.Max
	case flags.Parallel:
		eden.max, survivor.max = o.Heap.Young.Max-now.From.Capacity-now.To.Capacity, now.From.Capacity
	default:
		eden.max, survivor.max = o.SplitYoung(o.Heap.Young.Max)
	}
	return []pool{eden, survivor, old}
}

// classPools returns PermGen, or Metaspace and the part of it that is the class space.
func classPools(c *vm.Call) []pool {
	limits, now := c.Options.MethodArea, c.MethodArea.Usage()
	if c.MethodArea.IsPermGen() {
		return []pool{{namesOf(c.Options).permGen, limits.Initial, now.Used, now.Committed, limits.Max}}
	}
	pools := []pool{{"Metaspace", 0, now.Used, now.Committed, limits.Max}}
	if limits.Max == flags.Unlimited {
		pools[0].max = undefined
	}
	if limits.ClassSpace > 0 {
		pools = append(pools, pool{"Compressed Class Space", 0, now.ClassSpace.Used, now.ClassSpace.Committed, limits.ClassSpace})
	}
	return pools
}

// allPools lists the pools in the JVM's order. The code cache is empty, as no machine code is made.
func allPools(c *vm.Call) []pool {
	code := []pool{{name: "Code Cache", max: undefined}}
	if c.Modern() {
		code[0].name = "CodeCache"
	}
	if c.MethodArea.IsPermGen() {
		return slices.Concat(code, heapPools(c, c.Collector.Summary()), classPools(c))
	}
	return slices.Concat(code, classPools(c), heapPools(c, c.Collector.Summary()))
}

func managers(c *vm.Call) []manager {
	o, names, pools := c.Options, namesOf(c.Options), heapPools(c, c.Collector.Summary())
	young, old := manager{names.young, c.Counters.Young, pools}, manager{names.old, c.Counters.Old, pools}
	if o.Collector.Textbook() {
		old.name = string(o.Collector)
		return []manager{old}
	}
	if c.MethodArea.IsPermGen() {
		old.pools = slices.Concat(pools, classPools(c))
	}
	switch {
	case o.Collector == flags.G1 && c.Modern():
		return []manager{young, {"G1 Concurrent GC", c.Counters.Cycle, pools[2:]}, old}
	case o.Collector == flags.CMS: // a cycle has two pauses, and counts once
		old.tally = gclog.Tally{Count: old.tally.Count + c.Counters.Cycle.Count/2, Time: old.tally.Time + c.Counters.Cycle.Time}
	}
	if o.Collector != flags.G1 {
		young.pools = pools[:2]
	}
	return []manager{young, old}
}

func poolNames(pools []pool) (names []string) {
	for _, p := range pools {
		names = append(names, p.name)
	}
	return names
}

func listBeans(c *vm.Call) {
	lists := map[string][]string{"arguments": c.Options.Arguments, "pools": poolNames(allPools(c))}
	for _, m := range managers(c) {
		lists["collectors"], lists[m.name] = append(lists["collectors"], m.name), poolNames(m.pools)
	}
	returnString(c, strings.Join(lists[c.GoString(c.Ref(0))], "\n"))
}

// figures returns what a bean reports. For a collector that is its count and its milliseconds.
func figures(c *vm.Call, of string) []int64 {
	switch classes := classPools(c)[0]; of {
	case "heap":
		return []int64{c.Options.Heap.Initial}
	case "non-heap":
		return []int64{classes.initial, classes.used, classes.committed, classes.max}
	case "direct":
		return []int64{int64(c.Direct.Buffers), int64(c.Direct.Reserved)}
	case "threads":
		started, peak := c.ThreadCounts()
		return []int64{int64(started), int64(peak)}
	case "classes":
		loaded, unloaded := c.ClassCounts()
		return []int64{int64(loaded), int64(unloaded)}
	}
	for _, m := range managers(c) {
		if m.name == of {
			return []int64{int64(m.tally.Count), m.tally.Time.Milliseconds()}
		}
	}
	return poolFigures(c, of)
}

// poolFigures returns a pool's four sizes now, at its peak, and if it is in the heap after its last collection.
func poolFigures(c *vm.Call, name string) []int64 {
	sizes := func(pools []pool) []int64 {
		if i := slices.Index(poolNames(pools), name); i >= 0 {
			return []int64{pools[i].initial, pools[i].used, pools[i].committed, pools[i].max}
		}
		return nil
	}
	now, collected := sizes(allPools(c)), c.Counters.AfterLast
	collected.Old = c.Counters.AfterOld.Old
	if peak := sizes(heapPools(c, c.Counters.Peak.Fullest(c.Collector.Summary()))); peak != nil {
		return slices.Concat(now, peak, sizes(heapPools(c, collected)))
	}
	return slices.Concat(now, now, []int64{undefined, undefined, undefined, undefined})
}
