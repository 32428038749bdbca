package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

func (n narrator) metadataCause(cause event.Cause) text.Rich {
	switch cause {
	case event.LastDitch:
		return n.Rich("There is still no room for the class, so one more collection clears soft references, which may be all that holds a loader.",
			"仍然放不下这个类，于是再收集一次并清除软引用：也许某个加载器只被软引用拉着。")
	case event.MetadataCycle:
		return n.Rich("Line {1} takes class metadata past its threshold, so a concurrent cycle will look for loaders that have died.",
			"第{1}行让类的元数据越过了阈值，将由一轮并发收集来查找已死的加载器。", n.Line)
	}
	return n.Rich("Line {1} needs room in the method area, and only a full collection can tell which classes may go.",
		"第{1}行需要方法区的空间，而只有 Full GC 才能判断哪些类可以卸载。", n.Line)
}
