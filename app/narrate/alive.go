package narrate

import (
	"strconv"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/inspect"
)

// WhyAlive gives the path from a root to an object, or says why it is dead and still there.
// A discreet guide says neither.
func (g Guide) WhyAlive(o *inspect.Object) text.Rich {
	switch {
	case g.Discreet:
		return nil
	case !o.Reachable:
		return g.Sentences(g.Rich("No root leads to it.", "从 GC Roots 不可达。"), g.whyUnreclaimed(o))
	case o.Held == event.Final:
		return g.Rich(
			"No root leads to it, but it has to last until a {1} that may use it has run. Only after that can it be freed.",
			"从 GC Roots 不可达，但可能用到它的{1}还没执行完。之后才能回收它。", text.Code("finalize()"))
	}
	route := g.Rich("It is reachable, through objects that are not drawn singly.", "它是可达的，路径经过没有单独画出的对象。")
	if path, found := g.Frame.WhyAlive(o.ID); found {
		route = g.route(path)
	}
	return g.Sentences(route, g.firmness(o.Held))
}

// route writes a path as "Kept by the variable cache → photo → weak reference".
func (g Guide) route(path inspect.Path) text.Rich {
	const ends = 3
	route := g.origin(path.Root)
	for i, link := range path.Links {
		skipped := len(path.Links) - 2*ends
		switch {
		case i < ends || i >= ends+skipped || link.Strength != event.Strong:
			route = g.Rich("{1} → {2}", "{1} → {2}", route, g.hop(link))
		case i == ends:
			route = g.Rich("{1} → … ({2} links in all)", "{1} → …（共{2}个引用）", route, len(path.Links))
		}
	}
	return g.Rich("Kept by {1}.", "存活路径：{1}。", route)
}

func (g Guide) origin(root inspect.Root) text.Rich {
	name, method := text.Code(root.Name), text.Code(root.Owner+"()")
	if thread := g.Frame.OtherThread(root); thread != "" {
		method = g.Rich("{1} in thread {2}", "线程{2}中{1}", method, text.Code(thread))
	}
	switch root.Kind {
	case inspect.Static:
		return g.Rich("the static field {1}", "静态字段{1}", text.Code(root.Owner+"."+root.Name))
	case inspect.Learners:
		return g.Rich("your variable {1}", "你的变量{1}", name)
	case inspect.StaleSlot:
		return g.Rich("the slot of {1}, which is out of scope in {2} but not yet reused", "{2}里{1}的槽位（已离开作用域，但还没被复用）", name, method)
	case inspect.Operand:
		return g.Rich("the statement that is running in {1}", "{1}里正在执行的语句", method)
	case inspect.JNILocal:
		return g.Rich("a JNI local handle of the native method {1}", "本地方法{1}的 JNI 局部引用", method)
	case inspect.JNIGlobal:
		return g.Rich("a JNI global handle, until native code deletes it", "JNI 全局引用（直到本地代码删除它）")
	case inspect.ThreadObject:
		return g.Rich("the running thread {1}", "运行中的线程{1}", name)
	}
	return g.Rich("the variable {1} of {2}", "{2}的变量{1}", name, method)
}

func (g Guide) hop(link inspect.Link) text.Rich {
	kind := narrator{Lang: g.Lang}.strength(link.Strength)
	switch {
	case link.Indirect && link.Strength != event.Strong:
		return g.Rich("the JDK's own objects, with a {1}", "JDK 内部对象（含{1}）", text.Strong(kind))
	case link.Indirect:
		return g.Rich("the JDK's own objects", "JDK 内部对象")
	case link.Strength != event.Strong:
		return text.Strong(kind)
	}
	return text.Code(link.Name)
}

func (g Guide) firmness(held event.Strength) text.Rich {
	if g.Frame.Counted && held != event.Strong {
		return g.Sentences(g.Rich("There is no stronger path.", "没有更强的路径。"), g.prospects(held))
	}
	switch held {
	case event.Soft:
		return g.Rich(
			"There is no stronger path, so it goes when memory runs short, or when it has long been unused.",
			"没有更强的路径，所以内存不足或长时间未使用时，它会被回收。")
	case event.Weak:
		return g.Rich("There is no stronger path, so it goes when a collection finds that out.", "没有更强的路径，所以收集器一旦发现这一点就会回收它。")
	case event.Phantom:
		return g.Rich("There is no stronger path, so the program can never get it back.", "没有更强的路径，程序再也无法取回它。")
	}
	return nil
}

func (g Guide) whyUnreclaimed(o *inspect.Object) text.Rich {
	cycle := g.Frame.Cycle
	switch {
	case g.Frame.Counted && g.Frame.Leaked()[o.ID]:
		return g.Rich(
			"But a cycle of garbage keeps its count at {1}, so counting will never free it.",
			"但垃圾中的循环引用让它的计数停在{1}，引用计数永远不会回收它。", o.RefCount)
	case g.Frame.Counted && o.RefCount > 0:
		return g.Rich("Its count is {1}, until the garbage that refers to it is freed.", "它的计数是{1}，要等引用它的垃圾先被回收。", o.RefCount)
	case g.Frame.Counted:
		return g.Rich("Its count is 0, so it is about to be freed.", "它的计数是 0，马上就会被回收。")
	case o.Colour == gc.Black || o.Colour == gc.Grey || o.Marked:
		return g.Rich(
			"But it is already marked, and marks are not taken back: it is floating garbage until the next cycle.",
			"但它已被标记，而标记不会撤销：它是浮动垃圾，要等下一轮才能回收。")
	case o.Colour == gc.White && g.Frame.Regions != nil:
		return g.Rich("It is not marked. If it stays so, it counts as garbage when its region is ranked.", "它没有被标记；只要保持这样，给 Region 排序时它就算作垃圾。")
	case o.Colour == gc.White:
		return g.Rich("It is not marked. If it stays so, this collection frees it.", "它没有被标记；只要保持这样，本轮就会回收它。")
	}
	space := g.spaceOf(o)
	switch {
	case relocation(g.Frame) != nil:
		return g.Rich("It stays until a cycle finds it dead, and empties its region.", "要等某轮收集发现它已死，并清空它所在的 Region。")
	case space.Kind == event.Humongous:
		return g.Rich("It is humongous, so it stays until marking finds it dead or, if it is an array of numbers, until a young collection does.",
			"它是巨型对象，要等标记发现它已死；如果是基本类型数组，Young GC 也能提前回收它。")
	case space.Kind == event.Old && space.Region:
		return g.Rich("It is in an old region, so it stays until that is evacuated by a mixed collection, or found wholly dead.",
			"它在老年代的 Region 里，要等 Mixed GC 回收这个 Region，或者标记发现整个 Region 都是垃圾。")
	case space.Kind == event.Old && cycle != nil:
		return g.Rich("It is in Old, so it stays until a concurrent cycle or a full collection finds it unmarked.", "它在老年代，要等某轮并发收集或 Full GC 发现它未被标记。")
	case g.Frame.Pause != nil && (g.Frame.Pause.Scope == event.Full || g.Frame.Pause.Scope == event.Young && space.Kind != event.Old):
		return g.Rich("A collection of {1} is under way, and has not reclaimed it so far.", "对{1}的收集正在进行，目前还没有回收它。", g.Space(space))
	case space.Kind == event.Old:
		return g.Rich("It is in Old, which young collections leave alone, so it stays until a full one.", "它在老年代，Young GC 不处理那里，要等到 Full GC。")
	}
	return g.Rich("The collector does not know that yet: it finds out when it next collects {1}.", "收集器还不知道这一点，要等下次收集{1}时才会发现。", g.Space(space))
}

func (g Guide) spaceOf(o *inspect.Object) (name event.Space) {
	for _, space := range g.Frame.Spaces {
		if o.Addr >= space.Start && o.Addr < space.Start+space.Capacity {
			name = space.Name
		}
	}
	return name
}

// Header puts an object's mark word into words, with what else the collector keeps about it.
func (g Guide) Header(o *inspect.Object) text.Rich {
	var facts []text.Rich
	if generational(g.Frame) {
		facts = append(facts, g.Rich("Age {1}.", "年龄{1}。", o.Age))
	}
	switch {
	case o.Header.Forwarded():
		facts = append(facts, g.Rich("It holds the address that the object is to have.", "其中存放着对象的新地址。"))
	case o.Header.Hash() == 0:
		facts = append(facts, g.Rich("No identity hash yet.", "还没有 identity hash。"))
	default:
		facts = append(facts, g.Rich("Identity hash {1}.", "identity hash 为{1}。", text.Code("0x"+strconv.FormatInt(int64(o.Header.Hash()), 16))))
	}
	switch {
	case g.Frame.Counted:
		facts = append(facts, g.Rich("Reference count {1}.", "引用计数为{1}。", o.RefCount))
	case o.Colour == gc.Grey:
		facts = append(facts, g.Rich("Marked, but not yet scanned (grey).", "已标记，尚未扫描（灰色）。"))
	case o.Colour == gc.Black:
		facts = append(facts, g.Rich("Marked and scanned (black).", "已标记并扫描（黑色）。"))
	case o.Colour == gc.White:
		facts = append(facts, g.Rich("Not marked (white).", "未标记（白色）。"))
	case o.Marked:
		facts = append(facts, g.Rich("Marked.", "已标记。"))
	default:
		facts = append(facts, g.Rich("Not marked.", "未标记。"))
	}
	if o.Dirty && g.Frame.Cards != nil {
		facts = append(facts, g.Rich("Its card is dirty, so a young collection will search it.", "它所在的卡是脏的，Minor GC 会来检查。"))
	} else if o.Dirty {
		facts = append(facts, g.Rich("Its card is dirty, so marking will come back to it.", "它所在的卡是脏的，标记还会回来重新扫描。"))
	}
	return g.Sentences(facts...)
}
