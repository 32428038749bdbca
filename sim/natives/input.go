package natives

import "heaplab/sim/vm"

const standardInput = "java.lang.StandardInput"

var inputNatives = vm.Natives{
	"java.lang.System.keyboard": func(c *vm.Call) { c.ReturnRef(c.NewObject(c.ShapeOf(c.Class(standardInput)))) },
	standardInput + ".ready":    func(c *vm.Call) { c.ReturnBool(c.InputIsReady()) },
	standardInput + ".unread":   func(c *vm.Call) { c.ReturnInt(c.UnreadInput()) },
	standardInput + ".take":     func(c *vm.Call) { c.ReturnInt(c.TakeInput()) },
}
