package narrate

import (
	"errors"
	"slices"
	"strings"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/inspect"
	"heaplab/sim/offheap"
	"heaplab/sim/vm"
)

func (n narrator) start() Narration {
	used := 0
	for _, space := range n.Frame.Spaces {
		used += space.Used
	}
	headline := n.Rich("Ready to run line {1}.", "即将执行第{1}行。", n.Line)
	if used == 0 {
		return Narration{headline, n.Rich("The heap is empty.", "堆还是空的。"), Running}
	}
	return Narration{headline, n.Rich(
		"The heap is not empty: the JVM has used {1} just to start.",
		"堆并不是空的：JVM 光是启动就已经用了{1}。", text.Size(used)), Running}
}

// fault gives the Chinese for the faults that are no bug. Their English is the error's own.
func (n narrator) fault(err error) string {
	cause := excerpt(err.Error(), 200)
	switch {
	case errors.Is(err, heap.ErrMemoryLimit):
		return n.Say(cause, "程序实际写入的内存超过了 HeapLab 的上限 1 GB")
	case errors.Is(err, vm.ErrStackLimit):
		return n.Say(cause, "各线程的栈合计超过了 HeapLab 的上限 512 MB；把 -Xss 调小，就会先抛出 StackOverflowError")
	case errors.Is(err, vm.ErrTooManyClasses):
		return n.Say(cause, "同时加载的类超过了 HeapLab 的上限 10 万个")
	case errors.Is(err, offheap.ErrCrash):
		return n.Say(cause, "程序访问了已释放或从未分配的本地内存，真实的 JVM 会崩溃或损坏数据")
	}
	return cause
}

func (n narrator) end() Narration {
	switch end := n.End; {
	case end.Starved:
		return Narration{n.Rich("The program is waiting for input.", "程序正在等待输入。"), n.Rich(
			"Type a line under the output. Until then it stands still, and all that its variables hold stays alive.",
			"请在输出下方输入一行。在此之前程序保持不动，它的变量引用的对象都不会被回收。"), Running}
	case errors.Is(end.Fault, vm.ErrHung):
		return trouble(n.Rich("The program hangs.", "程序卡住了。"), n.Rich(
			"Every thread is waiting for another, so a real JVM would never end.", "所有线程都在互相等待，真实的 JVM 会永远停在这里。"))
	case errors.Is(end.Fault, gc.ErrLostObject):
		return trouble(n.Rich("A live object was lost, so the run ends here.", "存活对象被漏标，运行到此为止。"), n.Rich(
			"A real JVM would reuse its memory while the program still refers to it, and crash or go wrong later.",
			"真正的 JVM 会在程序仍然引用它的时候重用这块内存，随后崩溃或算出错误的结果。"))
	case end.Fault != nil:
		return trouble(n.Rich("HeapLab had to stop this run.", "HeapLab 不得不中止这次运行。"),
			n.Rich("The cause: {1}.", "原因：{1}。", n.fault(end.Fault)))
	case end.Uncaught != nil:
		return trouble(n.Rich("The program died of {1}.", "程序因{1}而终止。", exception(*end.Uncaught)),
			n.Rich("It was thrown at line {1}{2}, and nothing caught it.", "它在第{1}行抛出{2}，没有被捕获。", end.Line, n.detail(*end.Uncaught)))
	case end.Status != 0:
		return Narration{n.Rich("The program has ended.", "程序已结束。"), n.Rich("Its exit status is {1}.", "退出码是{1}。", end.Status), Finished}
	}
	return Narration{n.Rich("The program has ended.", "程序已结束。"), n.Rich(
		"The JVM does not collect on its way out: the whole heap goes back to the operating system.",
		"JVM 退出时不会再做收集：整个堆直接归还给操作系统。"), Finished}
}

// line narrates what the program did since the last stop. The most telling thing gets the headline.
func (n narrator) line() Narration {
	if threw, ok := lastOf[event.Threw](n.Events); ok {
		return n.threw(threw)
	}
	if narration, ok := n.outsideHeap(); ok {
		return narration
	}
	if healed, ok := lastOf[event.Healed](n.Events); ok {
		return n.healed(healed)
	}
	if logged, ok := lastOf[event.Logged](n.Events); ok {
		return n.logged(logged)
	}
	dirtied, stored := lastOf[event.CardDirtied](n.Events)
	if made, count := n.largestAllocation(); count > 0 {
		told := n.allocated(made, count)
		if dirtied.Young {
			told.Why = n.cardDirtied(dirtied).Why
		}
		return told
	}
	if stored {
		return n.cardDirtied(dirtied)
	}
	switch literal, resolved := lastOf[event.Interned](n.Events); {
	case len(n.Dropped) > 0:
		return Narration{n.Rich("Line {1} left {2} unreachable.", "第{1}行让{2}成了垃圾。", n.Ran, n.dropped()), n.outlook(), Running}
	case len(n.Weakened) > 0:
		return n.weakened()
	case resolved && n.Printed == "" && n.Returned == "":
		return n.resolvedLiteral(literal)
	case len(n.Rewired) > 0 && n.Ran != 0 && n.Printed == "" && n.Returned == "":
		return n.rewired(n.Rewired[0])
	case n.Printed != "":
		printed := n.Rich("an empty line", "一个空行")
		if shown := excerpt(n.Printed, 48); shown != "" {
			printed = text.Code(shown)
		}
		return Narration{n.Rich("Line {1} printed {2}.", "第{1}行输出了{2}。", n.Ran, printed), n.next(), Running}
	case n.Returned != "":
		return Narration{n.Rich("{1} has returned.", "{1}已返回。", text.Code(n.Returned+"()")), n.Rich(
			"Its variables are roots no more. Next is line {1}.", "它的局部变量不再是 GC Roots。接下来执行第{1}行。", n.Line), Running}
	case n.Ran == 0:
		return Narration{n.Rich("The program is running.", "程序正在运行。"), n.next(), Running}
	}
	return Narration{n.Rich("Line {1} ran.", "第{1}行已执行。", n.Ran), n.next(), Running}
}

func (n narrator) next() text.Rich {
	if n.Line == 0 {
		return n.Rich("The JDK's own code is running.", "正在执行 JDK 自己的代码。")
	}
	if stack := n.Frame.Current().Stack; len(stack) > 1 {
		return n.Rich("Next is line {1}, in {2}.", "接下来执行{2}中的第{1}行。", n.Line, text.Code(stack[len(stack)-1].Method+"()"))
	}
	return n.Rich("Next is line {1}.", "接下来执行第{1}行。", n.Line)
}

func (n narrator) switched(e event.Switched) Narration {
	from := text.Code(e.From)
	why := n.Rich("Thread {1} has had its turn.", "线程{1}的时间片用完了。", from)
	switch e.Left {
	case event.Sleeping:
		why = n.Rich("Thread {1} is asleep.", "线程{1}正在休眠。", from)
	case event.Waiting:
		why = n.Rich("Thread {1} is waiting to be woken.", "线程{1}正在等待唤醒。", from)
	case event.Blocked:
		why = n.Rich("Thread {1} is blocked until another lets it through.", "线程{1}被其他线程阻塞了。", from)
	case event.InNative:
		why = n.Rich("Thread {1} is in native code.", "线程{1}正在执行本地代码。", from)
	case event.Terminated:
		why = n.Rich("Thread {1} has ended.", "线程{1}已经结束。", from)
	}
	return Narration{n.Rich("Thread {1} runs now.", "轮到线程{1}运行。", text.Code(e.To)), why, Running}
}

func (n narrator) threw(e event.Threw) Narration {
	headline := n.Rich("Line {1} threw {2}{3}.", "第{1}行抛出了{2}{3}。", n.Ran, exception(e), n.detail(e))
	if e.Caught {
		return trouble(headline, n.Rich("A handler takes over at line {1}.", "异常处理代码从第{1}行接手。", n.Line))
	}
	if len(n.Frame.Threads) > 1 {
		return trouble(headline, n.Rich("Nothing catches it, so its thread will end.", "没有代码捕获它，所在的线程即将终止。"))
	}
	return trouble(headline, n.Rich("Nothing catches it, so the program will end.", "没有代码捕获它，程序即将终止。"))
}

func exception(e event.Threw) text.Rich {
	return text.Code(e.Class[strings.LastIndexAny(e.Class, "./")+1:])
}

func (n narrator) detail(e event.Threw) string {
	if e.Message == "" {
		return ""
	}
	return n.Say(" ({1})", "（{1}）", excerpt(e.Message, 80))
}

// excerpt returns the start of the first line of some output.
func excerpt(output string, limit int) string {
	line, _, more := strings.Cut(strings.TrimSpace(output), "\n")
	if letters := []rune(line); more || len(letters) > limit {
		return string(letters[:min(len(letters), limit)]) + "…"
	}
	return line
}

func (n narrator) largestAllocation() (largest event.Allocated, count int) {
	for _, e := range n.Events {
		if made, ok := e.(event.Allocated); ok {
			if count++; made.Size >= largest.Size {
				largest = made
			}
		}
	}
	return largest, count
}

func (n narrator) allocated(e event.Allocated, count int) Narration {
	label := n.Labels[e.ID]
	what := n.Rich("a new {1}", "一个{1}", text.Code(label.Class))
	if name := n.guide().Name(label); name != "" {
		what = text.Code(name)
	}
	if count > 1 {
		what = n.Rich("{1} and more", "{1}等对象", what)
	}
	headline, why := n.Rich("Line {1} allocated {2} in {3}.", "第{1}行在{3}分配了{2}。", n.Ran, what, n.Space(e.Space)), n.sharing(e)
	if n.spaceless {
		headline, why = n.Rich("Line {1} allocated {2} on the heap.", "第{1}行在堆上分配了{2}。", n.Ran, what), n.footprint(e)
	}
	why = n.bornMarked(why, e.BornMarked)
	if len(n.Dropped) > 0 {
		why = n.Sentences(why, n.Rich("No root leads to {1} any more.", "{1}已不可达，成了垃圾。", n.dropped()))
	}
	return Narration{headline, why, Running}
}

func (n narrator) footprint(e event.Allocated) text.Rich {
	return n.Rich("It takes up {1}.", "它占用{1}。", text.Size(e.Size))
}

func (n narrator) placement(e event.Allocated) text.Rich {
	size, limit := text.Sizes(e.Size, e.Limit)
	switch e.Route {
	case event.InBuffer:
		return n.Rich("Its {1} came from the thread's own piece of Eden, its TLAB.", "这{1}取自线程私有的分配缓冲区（TLAB）。", size)
	case event.InNewBuffer:
		return n.Rich("The thread took a new piece of Eden, a TLAB, to fit its {1}.", "为了放下这{1}，线程从 Eden 区领取了一块新的 TLAB。", size)
	case event.Pretenured:
		return n.Rich("Its {1} reach the {3} of {2}, so it skips the young generation.",
			"它有{1}，达到了{3}设定的{2}，作为大对象直接进入老年代。", size, limit, text.Code("PretenureSizeThreshold"))
	case event.LargerThanEden:
		return n.Rich("Its {1} would not fit even an empty Eden, of {2}.", "它有{1}，即使{2}的 Eden 区全空也放不下。", size, limit)
	case event.HalfOfEden:
		return n.Rich("Its {1} did not fit what is left of Eden, and reach half of Eden's size, {2}, so no collection is run for it.",
			"Eden 区剩余的空间放不下这{1}，而它又达到了 Eden 区容量的一半（{2}），于是不做收集，直接进入老年代。", size, limit)
	case event.OwnRegions:
		if !generational(n.Frame) {
			return n.Rich("Its {1} are over half a region, {2}, so it is humongous: it gets whole regions to itself, and is never moved.",
				"它有{1}，超过了 Region 的一半（{2}），属于巨型对象：独占连续的 Region，也不会被移动。", size, limit)
		}
		return n.Rich("Its {1} are over half a region, {2}, so it is humongous: it gets whole regions to itself, and skips Eden.",
			"它有{1}，超过了 Region 的一半（{2}），属于巨型对象：独占连续的 Region，不经过 Eden。", size, limit)
	case event.OnlySpace:
		return n.footprint(e)
	case event.EdenFull:
		return n.Rich("Eden has no room for its {1}, and collecting it is not expected to help.", "Eden 区放不下这{1}，而且预计收集新生代也无济于事。", size)
	}
	return n.Rich("New objects start there, so it takes the next {1} that are free.", "新对象优先在 Eden 区分配，它占用了接下来的{1}。", size)
}

// dropped names the objects that have just become garbage. An array goes without saying if its owner is named.
func (n narrator) dropped() text.Rich {
	const named = 4
	var names []text.Rich
	more := false
	for _, label := range n.Dropped {
		if object := n.Frame.Object(label.ID); object != nil && object.Owner != 0 && len(n.Dropped) > 1 {
			continue
		}
		name := n.formerly(label)
		if len(names) == named || slices.ContainsFunc(names, func(other text.Rich) bool { return slices.Equal(name, other) }) {
			more = true
		} else {
			names = append(names, name)
		}
	}
	if more || len(names) == 0 {
		names = append(names, n.Rich("other objects", "其他一些对象"))
	}
	return n.List(names...)
}

// formerly tells a dropped object from the one that now has its name.
func (n narrator) formerly(label inspect.Label) text.Rich {
	for _, root := range n.Frame.Roots {
		if label.Name != "" && root.Name == label.Name {
			return n.Rich("the previous {1}", "{1}原先指向的对象", text.Code(label.Name))
		}
	}
	if label.Name != "" && n.Frame.Object(label.ID) == nil {
		return text.Code(label.Name)
	}
	return n.guide().called(label)
}
