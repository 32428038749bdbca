package natives

import "heaplab/sim/vm"

// jniNatives are the lab's native library: what a few lines of C would do with JNI.
var jniNatives = vm.Natives{
	"java.lang.System.loadLibrary": notNull(loadLibrary, 0),

	vm.LabLibrary + ".newGlobalRef(Ljava/lang/Object;)J": func(c *vm.Call) { c.ReturnLong(c.NewGlobalHandle(c.Ref(0))) },
	vm.LabLibrary + ".getGlobalRef(J)Ljava/lang/Object;": func(c *vm.Call) { c.ReturnRef(c.GlobalHandle(c.Long(0))) },
	vm.LabLibrary + ".deleteGlobalRef(J)V":               func(c *vm.Call) { c.DeleteGlobalHandle(c.Long(0)) },
	vm.LabLibrary + ".hold(Ljava/lang/Object;J)V":        func(c *vm.Call) { c.StayNative(duration(max(c.Long(1), 0), 0), c.Ref(0)) },
}

func loadLibrary(c *vm.Call) {
	if name := c.GoString(c.Ref(0)); name != vm.LabLibrary {
		c.Throw("java.lang.UnsatisfiedLinkError", "no "+name+" in java.library.path")
		return
	}
	c.LoadLabLibrary()
}
