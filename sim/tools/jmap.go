package tools

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"heaplab/sim/decimal"
	"heaplab/sim/dump"
	"heaplab/sim/flags"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
	"heaplab/sim/order"
)

func (s *session) jmap() {
	option, details, _ := strings.Cut(strings.Join(s.options, " "), ":")
	live := slices.Contains(strings.Split(details, ","), "live")
	_, file, _ := strings.Cut(details, "file=")
	switch file, _, _ = strings.Cut(file, ","); {
	case option == "-histo":
		s.histogram(live)
	case option == "-dump" && file != "":
		s.printf("Dumping heap to %s ...\nHeap dump file created\n", file)
		s.result.Dump, s.result.Remark = file, DumpKept
	case option != "-heap":
		s.result.Remark = UnknownTool
	case s.Options.Collector.Textbook():
		s.result.Remark = NoHotSpot
	case s.release() > 8:
		s.printf("Error: -heap option used\nCannot connect to core dump or remote debug server. Use jhsdb jmap instead\n")
	default:
		s.attach()
		s.heapConfiguration()
		s.heapUsage()
	}
}

func (s *session) histogram(live bool) {
	classes, amount := dump.Histogram(s.Machine, s.breathe), func(c dump.Class) dump.Amount { return c.All }
	if live {
		s.result.Remark, amount = NotCollected, func(c dump.Class) dump.Amount { return c.Live }
	}
	order.Sort(classes, func(a, b dump.Class) int { return cmp.Compare(amount(b).Bytes, amount(a).Bytes) })
	const heading = " num     #instances         #bytes  class name"
	if rule := strings.Repeat("-", len(heading)); s.release() > 8 {
		s.printf("%s (module)\n%s---------\n", heading, rule)
	} else {
		s.printf("\n%s\n%s\n", heading, rule)
	}
	var total dump.Amount
	for i, c := range classes {
		if n := amount(c); n.Objects > 0 {
			s.printf("%4d: %13d %14d  %s%s\n", i+1, n.Objects, n.Bytes, cmp.Or(c.BinaryName, "<start-up objects>"), s.module(" (%)", c.Library))
			total.Objects, total.Bytes = total.Objects+n.Objects, total.Bytes+n.Bytes
		}
	}
	s.printf("Total %13d %14d\n", total.Objects, total.Bytes)
}

// module puts a class's module in place of the % in a pattern, if this JDK has modules and the class is in one.
func (s *session) module(pattern string, library bool) string {
	if !library || s.release() <= 8 {
		return ""
	}
	return strings.Replace(pattern, "%", "java.base@"+s.Options.Profile.Version, 1)
}

func (s *session) heapConfiguration() {
	o := s.Options
	s.printf("\n")
	if o.YoungWorkers > 0 && (o.Collector == flags.CMS || o.Collector == flags.ParNew) {
		s.printf("using parallel threads in the new generation.\n")
	}
	if o.TLAB.Enabled {
		s.printf("using thread-local object allocation.\n")
	}
	switch o.Collector {
	case flags.Parallel:
		s.printf("Parallel GC with %d thread(s)\n", o.YoungWorkers)
	case flags.G1:
		s.printf("Garbage-First (G1) GC with %d thread(s)\n", o.G1.Workers)
	case flags.CMS:
		s.printf("Concurrent Mark-Sweep GC\n")
	default:
		s.printf("Mark Sweep Compact GC\n")
	}
	s.printf("\nHeap Configuration:\n")
	width, classFlags := 24, "MetaspaceSize CompressedClassSpaceSize MaxMetaspaceSize"
	if s.release() == 7 {
		width, classFlags = 16, "PermSize MaxPermSize"
	}
	for name := range strings.FieldsSeq("MinHeapFreeRatio MaxHeapFreeRatio MaxHeapSize NewSize MaxNewSize OldSize NewRatio SurvivorRatio " + classFlags + " G1HeapRegionSize") {
		switch value := o.Number(name); {
		case strings.HasSuffix(name, "Ratio"):
			s.printf("   %-*s = %d\n", width, name, value)
		case name == "MaxMetaspaceSize" && o.MethodArea.Max == flags.Unlimited:
			s.printf("   %-*s = 17592186044415 MB\n", width, name)
		default:
			s.printf("   %-*s = %s\n", width, name, s.bytes(value))
		}
	}
}

func (s *session) heapUsage() {
	h, none := s.monitored(), int64(0)
	s.printf("\nHeap Usage:\n")
	old := "tenured generation:"
	switch s.Options.Collector {
	case flags.G1:
		region := s.Options.Heap.Region
		whole := gclog.Space{Used: h.Total().Used, Capacity: s.Options.Heap.Max}
		s.space("G1 Heap:", whole, region, whole.Capacity)
		s.space("G1 Young Generation:\nEden Space:", h.Eden, region, h.Eden.Used/region*region) // the one that is being filled is not counted
		s.space("Survivor Space:", h.From, region, h.From.Used)
		s.space("G1 Old Generation:", h.Old, region, h.Old.Used)
		s.classesAndStrings()
		return
	case flags.Parallel:
		s.printf("PS Young Generation\n")
		old = "PS Old Generation"
	case flags.CMS:
		old = "concurrent mark-sweep generation:"
		fallthrough
	default:
		s.space("New Generation (Eden + 1 Survivor Space):", h.Young(), none, none)
	}
	s.space("Eden Space:", h.Eden, none, none)
	s.space("From Space:", h.From, none, none)
	s.space("To Space:", h.To, none, none)
	s.space(old, h.Old, none, none)
	s.classesAndStrings()
}

func (s *session) classesAndStrings() {
	if all, _ := s.classArea(); s.release() == 7 && s.Options.Collector == flags.Parallel {
		s.space("PS Perm Generation", all, 0, 0)
	} else if s.release() == 7 {
		s.space("Perm Generation:", all, 0, 0)
	}
	count, bytes := 0, 0
	s.VM.VisitInterned(func(interned heap.Ref) heap.Ref {
		object := s.Collector.Resolve(heap.Null, interned)
		count, bytes = count+1, bytes+s.Heap.Size(object)
		for slot := range s.Heap.Slots(object) {
			bytes += s.Heap.Size(s.Collector.Resolve(object, s.Heap.LoadRef(slot)))
		}
		return interned
	})
	s.printf("\n%d interned Strings occupying %d bytes.\n", count, bytes)
}

// space counts the regions that some bytes take, if there are regions.
func (s *session) space(title string, space gclog.Space, region, inRegions int64) {
	s.printf("%s\n", title)
	if region > 0 {
		s.printf("   regions  = %d\n", (inRegions+region-1)/region)
	}
	s.printf("   capacity = %s\n   used     = %s\n   free     = %s\n", s.bytes(space.Capacity), s.bytes(space.Used), s.bytes(space.Capacity-space.Used))
	s.printf("   %s%% used\n", decimal.String(percent(space), 64, s.release()))
}

func (s *session) bytes(n int64) string {
	return strconv.FormatInt(n, 10) + " (" + decimal.String(float64(n)/flags.M, 64, s.release()) + "MB)"
}
