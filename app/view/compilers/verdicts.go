package compilers

import (
	"heaplab/app/text"
	"heaplab/sim/jit"
	"heaplab/sim/vm"
)

// verdict says what has become of an allocation: in a few words, and in a sentence.
func (v View) verdict(site vm.Allocation) (string, text.Rich) {
	say, rich := v.Lang.Say, v.Lang.Rich
	switch {
	case v.compilers().TopTier < int(jit.C2):
		return say("Not analysed: this run has no C2", "不做分析：这次运行没有 C2"), rich("Only C2 removes allocations.", "只有 C2 会消除分配。")
	case site.Judge == "":
		return say("Not analysed until C2 compiles it", "要等 C2 编译时才分析"), rich("The interpreter and C1 allocate every object.", "解释器和 C1 会分配每一个对象。")
	case site.Outcome == jit.NotAnalysed:
		return say("Kept: removal is turned off", "保留：分配消除已关闭"), rich("Escape analysis, or the removal of what it finds, is turned off.", "逃逸分析或标量替换被关掉了。")
	case site.Outcome == jit.Removed && site.Lapsed:
		return say("Removed, until the code was deoptimized", "曾被消除，直到代码逆优化"), rich("The object did not escape.", "这个对象当时没有逃逸。")
	case site.Outcome == jit.Removed && site.Unused:
		return say("Removed: nothing uses it", "已消除：没有人用它"), rich("Nothing needs the object, which JDK 21 sees without escape analysis.", "这个对象根本没有用处，JDK 21 不靠逃逸分析也能看出来。")
	case site.Outcome == jit.Removed:
		return say("Removed: it does not escape", "已消除：没有逃逸"), rich("The object never leaves the compiled code, so its fields are kept like locals: scalar replacement.",
			"这个对象从不离开编译后的代码，它的字段就像局部变量一样存放，这就是标量替换。")
	case site.Outcome >= jit.Returned:
		reason := v.escape(site.Verdict)
		return say("Escapes: {1}", "逃逸：{1}", reason), rich("It escapes: {1}. One such path is enough for all of its objects.", "它逃逸了：{1}。只要有一条这样的路径，这里的对象就全都得分配。", reason)
	case site.Callee != "":
		callee, reason := site.Callee, v.obstacle(site.Verdict)
		return say("Kept: passed to {1}, {2}", "保留：传给了{1}，{2}", callee, reason),
			rich("It is passed to {1}, which is not inlined: {2}. A real call needs a real object.", "它被传给了{1}，而这个调用没有内联：{2}。真正的调用需要真正的对象。", text.Code(callee), reason)
	}
	reason := v.hindrance(site.Verdict)
	return say("Kept: {1}", "保留：{1}", reason), rich("It cannot be replaced by its fields: {1}.", "它无法被拆成一个个字段：{1}。", reason)
}

func (v View) escape(verdict jit.Verdict) string {
	say := v.Lang.Say
	switch {
	case verdict.Outcome == jit.Returned:
		return say("returned to a caller", "被返回给了调用者")
	case verdict.Outcome == jit.Thrown:
		return say("thrown", "被当作异常抛出")
	case verdict.Outcome == jit.KnownToTheJVM:
		return say("the JVM tracks its kind (finalizer, Reference, Thread)", "JVM 要跟踪这类对象（finalize、Reference、Thread）")
	case verdict.Outcome == jit.StoredInStatic:
		return say("stored in the static field {1}", "存进了静态字段{1}", verdict.Field)
	case verdict.Field == "":
		return say("stored in an array on the heap", "存进了堆上的数组")
	}
	return say("stored in the field {1}", "存进了字段{1}", verdict.Field)
}

func (v View) obstacle(verdict jit.Verdict) string {
	say := v.Lang.Say
	return map[jit.Outcome]string{
		jit.CallIsCold:         say("never called yet", "还从未被调用过"),
		jit.CallIsTooDeep:      say("too deep to inline", "内联层数超限"),
		jit.CallIsRecursive:    say("recursive", "递归调用"),
		jit.CallHasManyTargets: say("over two implementations", "实现多于两个"),
		jit.CallIsTooLarge:     say("{1} bytes > {2}", "{1}字节，超过{2}", verdict.Size, verdict.Limit),
		jit.CallIsNative:       say("native", "本地方法"),
	}[verdict.Outcome]
}

func (v View) hindrance(verdict jit.Verdict) string {
	say := v.Lang.Say
	return map[jit.Outcome]string{
		jit.HeldByKeptObject: say("held by an object that is allocated", "被一个必须分配的对象引用着"),
		jit.Nested:           say("put into an older object, too much for this JDK", "存进了更早创建的对象，这个 JDK 处理不了"),
		jit.Merged:           say("a variable may hold this object or another", "同一个变量可能指向它，也可能指向别的"),
		jit.VariableIndex:    say("its index is not a constant", "下标不是常量"),
		jit.VariableLength:   say("its length is not a constant", "长度不是常量"),
		jit.TooLong:          say("{1} elements, and the limit is {2}", "有{1}个元素，上限是{2}", verdict.Size, verdict.Limit),
	}[verdict.Outcome]
}
