package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
)

func (n narrator) stopRequested(e event.StopRequested) Narration {
	headline := n.Rich("The JVM asks every thread to stop.", "JVM 要求所有线程停下。")
	if e.By != "" {
		headline = n.Rich("{1} needs a collection, so every thread is asked to stop.", "{1}需要一次 GC，于是所有线程都被要求停下。", text.Code(e.By))
	}
	if e.Running == 0 {
		return collecting(headline, n.Rich("No other is running Java code, so there is nobody to wait for.", "其他线程都没有在执行 Java 代码，不必等待。"))
	}
	return collecting(headline, n.Rich("The JVM interrupts nobody. It sets a flag, and waits until each running thread ({1} here) has seen it.",
		"JVM 不会强行打断它们，只是设置一个标志，等正在运行的{1}个线程自己来检查。", e.Running))
}

func (n narrator) halted(e event.Halted) Narration {
	why := n.Rich("It was the last, so the collector can begin.", "它是最后一个，收集可以开始了。")
	if e.Awaited > 0 {
		why = n.Rich("It stands idle, and the collector too, waiting for {1} more.", "它只能干等，另外{1}个线程还在运行。", e.Awaited)
	}
	if e.Unpolled > 0 {
		why = n.Sentences(n.Rich("First it made {1} rounds of a compiled counting loop, which has no poll.",
			"此前它跑了{1}轮编译过的计数循环，这种循环里没有轮询。", text.Number(e.Unpolled)), why)
	}
	return collecting(n.Rich("{1} stopped after {2}, {3}.", "{1}过了{2}才停下：{3}。", text.Code(e.Thread), text.Duration(e.After), HaltName(n.Lang, e.Arrival)), why)
}

// HaltName says where a thread stands during a pause.
func HaltName(lang text.Lang, arrival event.Arrival) string {
	switch arrival.Halt {
	case event.AskedForIt:
		return lang.Say("it asked for the pause, at line {1}", "它在第{1}行请求了这次停顿", arrival.Line)
	case event.InSafeRegion:
		return lang.Say("in a safe region, at line {1}", "处于安全区域（第{1}行）", arrival.Line)
	case event.AtReturn:
		return lang.Say("at a method's return, after line {1}", "在第{1}行之后的方法返回处", arrival.Line)
	case event.AtBackEdge:
		return lang.Say("where the loop at line {1} goes round", "在第{1}行循环的回边处", arrival.Line)
	case event.EnteringVM:
		return lang.Say("inside the JVM, called from line {1}", "在第{1}行进入 JVM 内部时", arrival.Line)
	}
	return lang.Say("still running", "仍在运行")
}

// StateName says what a thread is doing.
func StateName(lang text.Lang, state event.ThreadState) string {
	return lang.Say(
		[...]string{"runnable", "sleeping", "waiting", "blocked", "ended", "in native code"}[state],
		[...]string{"就绪", "睡眠", "等待", "阻塞", "已结束", "执行本地代码"}[state])
}

// safepoints says how a pause came by each of the program's threads, if there are several.
func (n narrator) safepoints() text.Rich {
	var stopped, safe []text.Rich
	for _, arrival := range n.Frame.Safepoint.Arrivals {
		if arrival.Halt == event.InSafeRegion {
			safe = append(safe, text.Code(arrival.Thread))
		} else if arrival.After > 0 {
			stopped = append(stopped, text.Code(arrival.Thread))
		}
	}
	var sentences []text.Rich
	if len(stopped) > 0 {
		sentences = append(sentences, n.Rich("It waited {2} for {1} to reach a safepoint.", "为了等{1}到达安全点，用了{2}。", n.few(stopped), text.Duration(n.Frame.Safepoint.Took)))
	}
	if len(safe) > 0 && len(n.Frame.Safepoint.Arrivals) > 1 {
		sentences = append(sentences, n.Rich("Already in a safe region, and not waited for: {1}.", "{1}已在安全区域中，无需等待。", n.few(safe)))
	}
	return n.Sentences(sentences...)
}

func (n narrator) few(threads []text.Rich) text.Rich {
	const named = 3
	if len(threads) > named {
		threads = append(threads[:named-1], n.Rich("other threads", "其他线程"))
	}
	return n.List(threads...)
}

// sharing says how an object got its place, and what that cost in waste or in racing other threads.
func (n narrator) sharing(e event.Allocated) text.Rich {
	left, limit := text.Sizes(e.Left, e.WasteLimit)
	switch {
	case e.Retries > 0:
		return n.Rich("Another thread moved Eden's top first, so the compare-and-swap for its {1} had to be tried again.",
			"别的线程抢先移动了 Eden 区的 top 指针，为这{1}做的 CAS 失败了，只好重试。", text.Size(e.Size))
	case e.Route == event.InNewBuffer && e.Left > 0:
		return n.Sentences(n.placement(e), n.Rich("The {1} left in the old one are wasted.", "旧 TLAB 剩下的{1}就此浪费。", left))
	case e.Route == event.Shared && e.Left > e.WasteLimit:
		return n.Rich("Its {1} do not fit the thread's own piece of Eden, its TLAB, and go outside it. The TLAB is kept: {2} are left, and only {3} may be wasted.",
			"线程私有的 TLAB 放不下这{1}，于是分配在它之外。TLAB 还剩{2}，超过了{3}的浪费上限，留着继续用。", text.Size(e.Size), left, limit)
	}
	return n.placement(e)
}
