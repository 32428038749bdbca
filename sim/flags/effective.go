package flags

import (
	"fmt"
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
	if !p.Collector.Textbook() {
		p.settled[p.Collector.flagName()] = "true"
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
	case kind != "bool" && kind != "ccstr" && kind != "double" && !strings.HasPrefix(value, "-"):
		size, _ := readSize(value, false)
		value = strconv.FormatUint(size, 10)
	}
	return spell(name, value), true
}

func spell(name, value string) string {
	switch value {
	case "true":
		return "-XX:+" + name
	case "false":
		return "-XX:-" + name
	}
	return "-XX:" + name + "=" + value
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

// commandLine is PrintCommandLineFlags' line: the flags that were given, and
// those that ergonomics set, before any size is rounded.
func (p *parser) commandLine() string {
	heap := p.wantedHeap()
	all := p.cmsErgonomics(heap)
	all["UseCompressedOops"] = "true"
	switch p.Collector {
	case CMS:
		all["UseParNewGC"], all["OldPLABSize"] = "true", "16"
	case G1:
		if workers := p.gcThreads(); p.modern() {
			maps.Copy(all, settings{"GCDrainStackTargetSize": "64", "MarkStackSize": "4194304"})
			all.setSize("ConcGCThreads", int64(markingThreads(workers)))
			all.setSize("G1ConcRefinementThreads", int64(workers))
		}
	case Serial:
		if p.modern() {
			all["UseSerialGC"] = "true"
		}
	}
	if p.release == 8 && p.set.on("UseCompressedOops") {
		all["UseCompressedClassPointers"] = "true"
	}
	if p.modern() {
		maps.Copy(all, settings{"ReservedCodeCacheSize": "251658240", "SegmentedCodeCache": "true", "THPStackMitigation": "false"})
	}
	maps.Copy(all, p.set)
	all.setSize("MinHeapSize", heap.Min)
	all.setSize("InitialHeapSize", heap.Initial)
	all.setSize("MaxHeapSize", heap.Max)

	var line strings.Builder
	for _, name := range slices.Sorted(maps.Keys(all)) {
		switch kind := declared(name, p.release).kind; kind {
		case "":
		case "double":
			fmt.Fprintf(&line, "-XX:%s=%f ", name, number(all[name]))
		default:
			line.WriteString(spell(name, all[name]) + " ")
		}
	}
	return line.String() + "\n"
}
