package natives

import (
	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

var objectNatives = vm.Natives{
	"java.lang.Object.getClass":         func(c *vm.Call) { returnClass(c, c.Heap.Shape(c.Ref(0)).Class) },
	"java.lang.Object.hashCode":         identityHash,
	"java.lang.System.identityHashCode": identityHash,
	"java.lang.Vm.register":             (*vm.Call).RegisterFinalizer,
	"java.lang.Vm.copy":                 shallowCopy,
	"java.util.Arrays.shallowCopy":      shallowCopy,
}

func identityHash(c *vm.Call) {
	if object := c.Ref(0); object != heap.Null {
		c.ReturnInt(int(c.IdentityHash(object)))
	}
}

func shallowCopy(c *vm.Call) {
	original := c.Ref(0)
	shape := c.Heap.Shape(original)
	if shape.ElementSize != 0 {
		length := c.Heap.Length(original)
		duplicate := c.NewArray(shape, length)
		copyElements(c, original, 0, duplicate, 0, length)
		c.ReturnRef(duplicate)
		return
	}
	duplicate := c.NewObject(shape)
	for _, field := range shape.Fields {
		from, to := original.Addr()+field.Offset, duplicate.Addr()+field.Offset
		if field.Kind == class.Reference {
			c.StoreRef(duplicate, to, c.LoadRef(original, from))
		} else {
			c.Heap.Copy(to, from, c.Heap.Shapes.SizeOf(field.Kind))
		}
	}
	c.ReturnRef(duplicate)
}

var traceNatives = vm.Natives{
	"java.lang.Throwable.capture":          func(c *vm.Call) { c.ReturnRef(c.Backtrace(c.Ref(0))) },
	"java.lang.StackTraceElement.depth":    func(c *vm.Call) { c.ReturnInt(c.TraceDepth(c.Ref(0))) },
	"java.lang.StackTraceElement.classAt":  func(c *vm.Call) { returnString(c, c.NameOf(traced(c).Method.Owner)) },
	"java.lang.StackTraceElement.methodAt": func(c *vm.Call) { returnString(c, traced(c).Method.Name) },
	"java.lang.StackTraceElement.fileAt":   func(c *vm.Call) { returnString(c, traced(c).Method.Owner.SourceFile) },
	"java.lang.StackTraceElement.lineAt":   func(c *vm.Call) { c.ReturnInt(traced(c).Line) },
}

// traced returns the frame that a backtrace and an index name.
func traced(c *vm.Call) vm.TraceElement { return c.TraceAt(c.Ref(0), c.Int(1)) }
