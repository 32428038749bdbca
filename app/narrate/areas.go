package narrate

import (
	"slices"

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

// outsideHeap tells of what a line did to the method area, the string pool or native memory.
func (n narrator) outsideHeap() (Narration, bool) {
	if defined, ok := lastOf[event.ClassDefined](n.Events); ok {
		return n.classDefined(defined), true
	}
	if changed, ok := lastOf[event.NativeChanged](n.Events); ok {
		return n.nativeChanged(changed), true
	}
	for _, e := range slices.Backward(n.Events) {
		if interned, ok := e.(event.Interned); ok && !interned.Literal {
			return n.interned(interned), true
		}
	}
	return Narration{}, false
}

func (n narrator) classDefined(e event.ClassDefined) Narration {
	headline := n.Rich("Line {1} defined the class {2}.", "第{1}行定义了类{2}。", n.Ran, text.Code(e.Name))
	if e.Reserved > e.Size {
		return Narration{headline, n.Rich(
			"Its metadata takes {1}, for which its loader had to take {2} of chunks that no other loader can use.",
			"它的元数据占{1}，加载器为此领取了{2}的内存块，别的加载器不能使用这些块。", text.Size(e.Size), text.Size(e.Reserved)), Running}
	}
	return Narration{headline, n.Rich(
		"Its metadata takes {1} of the method area, for as long as its loader lives.",
		"它的元数据占用方法区{1}，加载器活多久就占多久。", text.Size(e.Size)), Running}
}

func (n narrator) classesUnloaded(e event.ClassesUnloaded) Narration {
	committed, threshold := text.Sizes(e.Committed, e.Threshold)
	switch e.Classes {
	case 0:
		return collecting(n.Rich("No class could be unloaded.", "没有类可以卸载。"), n.Rich(
			"The method area still has {1} committed, so its threshold moves from {3} to {2}.",
			"方法区仍然提交了{1}，于是阈值从{3}调整为{2}。", committed, threshold, text.Size(e.Previous)))
	case 1:
		return collecting(n.Rich("Unloaded a class.", "卸载了一个类。"), n.Rich(
			"Nothing led to its loader, its Class object or an instance, so the {1} that the loader took in the method area are free again.",
			"它的加载器、Class 对象和实例都已不可达，加载器在方法区领取的{1}随之释放。", text.Size(e.Freed)))
	}
	return collecting(n.Rich("Unloaded {1} classes.", "卸载了{1}个类。", e.Classes), n.Rich(
		"Nothing led to them, to their instances or to a loader of theirs, so {1} are free again; the threshold is {2}.",
		"这些类、它们的实例和加载器都已不可达，方法区释放了{1}；现在的阈值是{2}。", text.Size(e.Freed), threshold))
}

func quoted(literal string) text.Rich { return text.Code(`"` + excerpt(literal, 32) + `"`) }

func (n narrator) interned(e event.Interned) Narration {
	headline := n.Rich("Line {1} interned {2}.", "第{1}行对{2}调用了 intern()。", n.Ran, quoted(e.Text))
	switch e.Outcome {
	case event.Adopted:
		return Narration{headline, n.Rich(
			"The pool had no such text, so it now points at this very object, and returns it.",
			"字符串常量池里没有这段文本，于是直接记下这个对象的引用，并把它返回。"), Running}
	case event.CopiedToPool:
		return Narration{headline, n.Rich(
			"The pool had no such text, so as on JDK 6 it made a copy in PermGen, and returns the copy.",
			"字符串常量池里没有这段文本，于是像 JDK 6 那样在永久代复制一份，返回的是副本。"), Running}
	}
	return Narration{headline, n.Rich(
		"The pool had that text already, and returns the object that it points at.",
		"字符串常量池里已经有这段文本，返回的是池中记录的那个对象。"), Running}
}

func (n narrator) resolvedLiteral(e event.Interned) Narration {
	headline := n.Rich("Line {1} used the literal {2}.", "第{1}行用到了字面量{2}。", n.Ran, quoted(e.Text))
	if e.Outcome == event.FoundInPool {
		return Narration{headline, n.Rich(
			"The string pool had that text already, so no new object was made.", "字符串常量池里已经有这段文本，所以没有创建新对象。"), Running}
	}
	return Narration{headline, n.Rich(
		"This is its first use, so the JVM made a String and entered it in the string pool.",
		"这是第一次用到它，JVM 创建了一个 String 对象，并登记到字符串常量池。"), Running}
}

func (n narrator) nativeChanged(e event.NativeChanged) Narration {
	if e.Size < 0 {
		return Narration{n.Rich("{1} of native memory went back to the system.", "{1}本地内存归还给了操作系统。", text.Size(-e.Size)), n.Rich(
			"No collector does that: a Cleaner or the program has to free the block. {1} are still taken.",
			"这不是收集器做的：内存块要靠 Cleaner 或程序自己释放。现在还占着{1}。", text.Size(e.Total)), Running}
	}
	headline := n.Rich("Line {1} took {2} outside the heap.", "第{1}行在堆外申请了{2}。", n.Ran, text.Size(e.Size))
	if e.Total == e.Size {
		return Narration{headline, n.Rich("Those bytes never move, and {1} does not count them.", "这些字节不会被移动，也不计入{1}。", text.Code("-Xmx")), Running}
	}
	return Narration{headline, n.Rich(
		"That makes {1} of native memory, none of which brings a collection any nearer.",
		"本地内存一共占了{1}，但它们不会让垃圾收集提前发生。", text.Size(e.Total)), Running}
}

func (n narrator) directLimitReached(e event.DirectLimitReached) Narration {
	headline := n.Rich("A direct buffer of {1} does not fit the limit.", "{1}的直接缓冲区超出了上限。", text.Size(e.Request))
	reserved, limit := text.Sizes(e.Reserved, e.Limit)
	if !e.MayCollect {
		return trouble(headline, n.Rich(
			"Buffers hold {1} of {2}. The library calls {3} to find the dead ones, but {4} makes that do nothing.",
			"缓冲区已占{1}，上限是{2}。类库会调用{3}来找出已死的缓冲区，但{4}让这次调用不起作用。",
			reserved, limit, text.Code("System.gc()"), text.Code("DisableExplicitGC")))
	}
	return collecting(headline, n.Rich(
		"Buffers hold {1} of {2}, so the library calls {3} and waits for the Cleaners of the dead ones.",
		"缓冲区已占{1}，上限是{2}，于是类库调用{3}，再等待已死缓冲区的 Cleaner 运行。", reserved, limit, text.Code("System.gc()")))
}
