package natives

import (
	"heaplab/sim/vm"
)

var systemNatives = vm.Natives{
	"java.lang.System.nanoTime": func(c *vm.Call) { c.ReturnLong(c.Clock.Elapsed.Nanoseconds()) },
	"java.lang.System.gc":       (*vm.Call).CollectGarbage,
	"java.lang.System.halt":     func(c *vm.Call) { c.Exit(c.Int(0)) },
	"java.lang.System.runHooks": func(c *vm.Call) { c.Delegate("java.lang.Shutdown", "runHooks") },
	"java.lang.System.console":  console,
	"java.io.PrintStream.write": write,

	"java.lang.Runtime.availableProcessors": func(c *vm.Call) { c.ReturnInt(c.Options.CPUs) },
	"java.lang.Runtime.totalMemory":         func(c *vm.Call) { c.ReturnLong(c.Collector.Summary().Total().Capacity) },
	"java.lang.Runtime.freeMemory":          freeMemory,
	"java.lang.Runtime.maxMemory":           maxMemory,
}

func console(c *vm.Call) {
	const printStream = "java.io.PrintStream"
	stream := c.NewObject(c.ShapeOf(c.Class(printStream)))
	if c.Bool(0) {
		c.StoreRef(stream, stream.Addr()+c.FieldOffset(printStream, "target"), stream)
	}
	c.ReturnRef(stream)
}

func write(c *vm.Call) {
	text := encode(c.Text(c.Ref(1)))
	if c.Bool(2) {
		text = append(text, '\n')
	}
	if len(text) > 0 {
		c.Print(c.Bool(0), string(text))
	}
	c.Charge(len(text))
}

func freeMemory(c *vm.Call) {
	total := c.Collector.Summary().Total()
	c.ReturnLong(total.Capacity - total.Used)
}

// maxMemory leaves out the survivor space that is always empty, as totalMemory does.
func maxMemory(c *vm.Call) {
	if c.Options.Heap.Region > 0 { // where no region is always empty
		c.ReturnLong(c.Options.Heap.Max)
		return
	}
	if c.Options.Collector.Textbook() { // whose heap never grows
		c.ReturnLong(c.Collector.Summary().Total().Capacity)
		return
	}
	c.ReturnLong(max(c.Options.Heap.Max-c.Options.LargestSurvivor(), c.Collector.Summary().Total().Capacity))
}
