package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/jit"
)

func (n narrator) compiled(e event.Compiled) Narration {
	method, compiler := text.Code(e.Method), jit.Tier(e.Tier).Compiler()
	headline := n.Rich("{1} compiled {2} at tier {3}.", "{1}把{2}编译到了第{3}层。", compiler, method, e.Tier)
	why := n.Rich("It has been called {1} times.", "它已被调用{1}次。", text.Number(int(e.Calls)))
	switch {
	case e.Loop != 0:
		headline = n.Rich("{1} compiled {2} at tier {3}, for the loop at line {4}.", "{1}为第{4}行的循环把{2}编译到了第{3}层。", compiler, method, e.Tier, e.Loop)
		why = n.Rich("After {1} iterations the running frame moves to the new code: on-stack replacement.",
			"循环已转了{1}圈，正在运行的栈帧直接换到新代码上，这就是栈上替换（OSR）。", text.Number(int(e.Loops)))
	case e.Eagerly:
		why = n.Rich("With {1}, no method has to get hot first.", "加了{1}，方法不必先变热就会被编译。", text.Code("-Xcomp"))
	case e.Loops > 0:
		why = n.Rich("Its counters stand at {1} for calls and {2} for loop iterations.", "它的调用计数是{1}，循环回边计数是{2}。", text.Number(int(e.Calls)), text.Number(int(e.Loops)))
	}
	return Narration{headline, n.Sentences(why, n.gained(e)), Running}
}

// gained says what the new code is good for.
func (n narrator) gained(e event.Compiled) text.Rich {
	switch tier := jit.Tier(e.Tier); {
	case tier == jit.C1Profiling:
		return n.Rich("This code also records which way its branches go, for C2.", "这一层的代码还会记录分支的走向，供 C2 参考。")
	case tier != jit.C2:
		return n.Rich("This code is final.", "它不会再升级。")
	case e.Removed > 0:
		return n.Rich("Escape analysis removed {1} of {2} allocations from it.", "其中的{2}处分配，逃逸分析消除了{1}处。", e.Removed, e.Removed+e.Kept)
	case e.Kept > 0:
		return n.Rich("Every allocation in it stays.", "其中的分配一处也没有消除。")
	}
	return nil
}

func (n narrator) deoptimized(e event.Deoptimized) Narration {
	var why, rebuilt text.Rich
	switch e.Because {
	case event.UntakenBranch:
		why = n.Rich("A branch at line {1} went a way that it never had, and no code was made for that.", "第{1}行的分支走了一条从没走过的路，编译时没有为它生成代码。", e.Line)
	case event.NewReceiver:
		why = n.Rich("A call at line {1} met a {2}, and another class's method had been inlined there.", "第{1}行的调用遇到了{2}，而那里内联的是别的类的方法。", e.Line, text.Code(e.Class))
	case event.NewSubclass:
		why = n.Rich("Class {1} has just been loaded, and overrides a method that was inlined as the only one.", "刚加载的类{1}重写了一个方法，而它之前被当作唯一的实现内联了。", text.Code(e.Class))
	case event.TooManyScalars:
		why = n.Rich("More removed objects are in use at once than HeapLab has room for; a real JVM has no such limit.", "同时在用的已消除对象太多，超出了 HeapLab 的容量；真实的 JVM 没有这个限制。")
	}
	if e.Rebuilt > 0 {
		rebuilt = n.Rich("The interpreter needs real objects, so {1} had to be rebuilt on the heap.", "解释器需要真实的对象，所以在堆上重建了{1}。", n.Objects(e.Rebuilt))
	}
	return Narration{n.Rich("{1} was deoptimized, and goes back to the interpreter.", "{1}被逆优化，退回解释执行。", text.Code(e.Method)), n.Sentences(why, rebuilt), Running}
}
