package flags

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// settle writes what ergonomics have worked out back into the flags, as a JVM does.
func (p *parser) settle() {
	p.settled = maps.Clone(p.set)
	for name, size := range map[string]int64{
		"InitialHeapSize": p.Heap.Initial, "MaxHeapSize": p.Heap.Max, "MinHeapDeltaBytes": max(p.MinHeapDeltaBytes, p.Heap.Region),
		"NewSize": p.Heap.Young.Initial, "MaxNewSize": p.Heap.Young.Max, "OldSize": p.Heap.Old.Initial,
		"MinHeapSize": p.Heap.Min,
	} {
		if size > 0 && (name != "OldSize" || p.Heap.Region == 0) {
			p.settled.setSize(name, size)
		}
	}
	if i := slices.IndexFunc(collectorFlags, func(f collectorFlag) bool { return f.collector == p.Collector }); i >= 0 {
		p.settled[collectorFlags[i].name] = "true"
	}
	for name, on := range map[string]bool{
		"UseCompressedOops": p.UseCompressedOops, "UseCompressedClassPointers": p.UseCompressedClassPointers && !p.modern(),
		"UseParNewGC": p.Collector == CMS && p.YoungWorkers > 0,
	} {
		if on {
			p.settled[name] = "true"
		}
	}
}

// Number returns a numeric flag's value in the running JVM.
func (o *Options) Number(name string) int64 {
	if n, adjusted := o.adjusted()[name]; adjusted {
		return int64(n)
	}
	return o.settled.size(name)
}

// adjusted are the flags whose defaults depend on the collector.
func (o *Options) adjusted() map[string]int {
	return map[string]int{
		"ParallelGCThreads": max(o.YoungWorkers, o.G1.Workers), "G1HeapRegionSize": int(o.Heap.Region),
		"MaxTenuringThreshold": o.MaxTenuringThreshold,
		"MinHeapFreeRatio":     o.MinHeapFreeRatio, "MaxHeapFreeRatio": o.MaxHeapFreeRatio,
	}
}

// Flag spells a flag with its value in the running JVM: "-XX:NewRatio=2". The
// spelling is empty for one that was not given, and whose default the lab does not know.
func (o *Options) Flag(name string) (spelt string, exists bool) {
	kind, value := declared(name, o.Profile.Release).kind, o.settled.text(name)
	if n, adjusted := o.adjusted()[name]; adjusted {
		value = strconv.Itoa(n)
	}
	switch {
	case kind == "" || value == "":
		return "", kind != ""
	case value == "true":
		return "-XX:+" + name, true
	case value == "false":
		return "-XX:-" + name, true
	case kind != "ccstr" && kind != "double" && !strings.HasPrefix(value, "-"):
		size, _ := readSize(value, false)
		value = strconv.FormatUint(size, 10)
	}
	return "-XX:" + name + "=" + value, true
}

// ChangedFlags spells those that were given or worked out, by name.
func (o *Options) ChangedFlags() (changed []string) {
	for _, name := range slices.Sorted(maps.Keys(o.settled)) {
		if spelt, _ := o.Flag(name); spelt != "" {
			changed = append(changed, spelt)
		}
	}
	return changed
}
