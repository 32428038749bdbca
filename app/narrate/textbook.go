package narrate

import (
	"slices"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
)

// generational reports whether a heap has a young and an old generation, as all of HotSpot's have.
func generational(frame *inspect.Frame) bool {
	return len(frame.Spaces) == 0 || frame.Regions != nil && relocation(frame) == nil || frame.Spaces[0].Name.Kind == event.Eden
}

// undividedStep words the steps that mean something else in a heap with no generations.
func (n narrator) undividedStep(step event.Event) (Narration, bool) {
	switch e := step.(type) {
	case event.PauseBegan:
		if e.Cause == event.AllocationFailure && e.Request <= e.Free {
			return collecting(n.stops(), n.Sentences(n.Rich(
				"Line {1} needs {2} in one piece. The heap has {3} free, but only in smaller holes.",
				"第{1}行需要{2}的连续空间。堆中虽有{3}空闲，却都是更小的空洞。", n.Line, text.Size(e.Request), text.Size(e.Free)), n.safepoints())), true
		}
	case event.PauseEnded:
		if e.Request > 0 && !e.Satisfied {
			return n.exhausted(e)
		}
	case event.PhaseBegan:
		if e.Phase == event.ScanRoots {
			return collecting(n.Rich("Scanning the roots.", "扫描 GC Roots。"), n.Rich(
				"Whatever a variable refers to is alive, and is copied to the to-space.", "被变量引用的对象是存活的，要复制到 To 区。")), true
		}
	case event.Copied:
		return collecting(n.Rich("Copied {1} to {2}.", "已把{1}复制到{2}。", n.name(e.Object), n.Space(e.To)), n.Rich(
			"{1}. Its new address is left behind, for other references to find.",
			"{1}。原处留下转发指针，其他引用可以由此找到它。", n.holding(e.Object, e.Via))), true
	case event.SurvivorsSwapped:
		return collecting(n.Rich("The two halves change roles.", "两个半区交换角色。"), n.Rich(
			"New objects now go to {1}, after the survivors. The next collection will copy into {2}.",
			"新对象接着存活对象分配在{1}，下次收集再复制到{2}。", n.Space(e.From), n.Space(e.To))), true
	}
	return Narration{}, false
}

// exhausted names the collector's own weakness, if that is what the program has run into.
func (n narrator) exhausted(e event.PauseEnded) (Narration, bool) {
	headline, request := n.Rich("Out of memory.", "内存耗尽。"), text.Size(e.Request)
	first := n.Frame.Spaces[0]
	free, leaked := first.Capacity-first.Used, first.Used-first.Live
	switch {
	case first.Name.Kind == event.Semispace:
		return trouble(headline, n.Rich(
			"There is no room for {1} beside the survivors, and the other half of the heap has to stay empty for copying.",
			"存活对象之外已放不下{1}，而另外半个堆必须空着，留给下次复制。", request)), true
	case e.Request <= free:
		return trouble(headline, n.Rich(
			"The heap has {2} free, but no hole takes {1}, and this collector cannot move objects.",
			"堆中还有{2}空闲，但没有一个空洞放得下{1}，而这种收集器不会移动对象。", request, text.Size(free))), true
	case n.Frame.Counted && e.Request <= free+leaked:
		return trouble(headline, n.Rich(
			"There is no room for {1}, although {2} is garbage: cycles keep its counts above zero.",
			"放不下{1}了。其实有{2}是垃圾，但循环引用使它们的引用计数无法归零。", request, text.Size(leaked))), true
	}
	return Narration{}, false
}

func (n narrator) freed(e event.Freed) Narration {
	why := n.loss(e)
	if e.Next == 1 {
		why = n.Sentences(why, n.Rich("Now one more count is 0.", "又有 1 个对象的计数随之归零。"))
	} else if e.Next > 1 {
		why = n.Sentences(why, n.Rich("Now {1} more counts are 0.", "又有{1}个对象的计数随之归零。", text.Number(e.Next)))
	}
	return collecting(n.Rich("Freed {1}.", "已释放{1}。", n.formerly(n.Labels[e.ID])), why)
}

func (n narrator) loss(e event.Freed) text.Rich {
	holder := n.formerly(n.Labels[e.Holder.ID])
	if slices.Equal(holder, n.formerly(n.Labels[e.ID])) {
		holder = n.Rich("another {1}", "另一个{1}", text.Code(n.Labels[e.ID].Class))
	}
	switch e.Why {
	case event.VariableLetGo:
		return n.Rich("No variable holds it any more, so its count fell to 0.", "已经没有变量引用它，引用计数降为 0。")
	case event.FieldOverwritten:
		return n.Rich("Its count fell to 0 because {1} no longer refers to it.", "{1}不再引用它，引用计数降为 0。", n.name(e.Holder))
	case event.HolderFreed:
		return n.Rich(
			"Its count fell to 0 because {1}, which held it, was freed.", "引用它的{1}已被释放，它的引用计数随之降为 0。", holder)
	}
	return n.Rich("Nothing kept it after the statement that made it, so its count is 0.", "创建它的语句结束后没有任何引用指向它，引用计数为 0。")
}

func (n narrator) recounted(e event.Recounted) Narration {
	if e.Zeros > 0 {
		return collecting(n.Rich("Bringing the counts up to date.", "更新引用计数。"), n.Rich(
			"The statement that is running has left {1} with a count of 0.", "正在执行的语句让{1}的引用计数变成了 0。", n.Objects(e.Zeros)))
	}
	return collecting(n.Rich("No count is 0.", "没有对象的引用计数为 0。"), n.Rich(
		"Counting never asks what is reachable, so it cannot tell whether any of the {1} in use is garbage.",
		"引用计数不做可达性分析，无从知道已用的{1}中有没有垃圾。", text.Size(e.Used)))
}

// outlook says what will become of the objects that have just become garbage.
func (n narrator) outlook() text.Rich {
	if !n.Frame.Counted {
		return n.Rich(
			"What no root leads to is garbage, but its memory stays in use until a collection reclaims it.",
			"从 GC Roots 已经无法到达，但在被收集之前，内存仍然占用着。")
	}
	for _, label := range n.Dropped {
		if object := n.Frame.Object(label.ID); object != nil && object.RefCount == 0 {
			return n.Rich("The count of {1} is 0, so it is freed before the program goes on.",
				"{1}的引用计数为 0，程序继续之前它就会被释放。", n.formerly(label))
		}
	}
	if leaked := n.Frame.Leaked(); slices.ContainsFunc(n.Dropped, func(label inspect.Label) bool { return leaked[label.ID] }) {
		return n.Rich(
			"But references that go round in a cycle keep the counts above 0, so the memory is never freed.",
			"但循环引用使引用计数无法归零，这些内存永远不会被释放。")
	}
	return n.Rich(
		"Other garbage still refers to it, so its count gets to 0 only if that is freed.",
		"别的垃圾还引用着它，只有那些垃圾被释放，它的引用计数才会归零。")
}

// count says what a counting collector knows of an object.
func (g Guide) count(o *inspect.Object) text.Rich {
	if !g.Frame.Counted {
		return nil
	}
	return g.Rich("Its reference count is {1}.", "它的引用计数是{1}。", text.Number(o.RefCount))
}
