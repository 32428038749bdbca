package natives

import "heaplab/sim/vm"

var referenceNatives = vm.Natives{
	"java.lang.ref.Reference.takePending": func(c *vm.Call) { c.ReturnRef(c.TakePending(c.Bool(0))) },
	"java.lang.ref.SoftReference.clock":   func(c *vm.Call) { c.ReturnLong(c.References.SoftClock) },
	"java.lang.ref.Reference.get":         referent,

	// These two only get round the language's access rules.
	"java.lang.ref.Finalizer.callFinalize": func(c *vm.Call) { c.Delegate("java.lang.Vm", "finalize") },
	"java.lang.System.runFinalization":     func(c *vm.Call) { c.Delegate("java.lang.ref.Finalizer", "runAll") },
}

// referent is native so that no pause can come between reading the reference and telling the collector.
func referent(c *vm.Call) {
	reference := c.Ref(0)
	c.ReturnRef(c.KeepAlive(c.LoadRef(reference, reference.Addr()+c.Heap.Shape(reference).Referent)))
}
