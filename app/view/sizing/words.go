package sizing

import (
	"strings"

	"heaplab/app/picture"
	"heaplab/app/text"
)

const (
	committedKey picture.Key = "committed"
	grownKey     picture.Key = "grown"
	reservedKey  picture.Key = "reserved"
	youngKey     picture.Key = "young"
	youngRoomKey picture.Key = "young room"
	oldKey       picture.Key = "old"
	oldRoomKey   picture.Key = "old room"
)

func size(bytes int64) string { return text.Size(int(bytes)) }

// outcome says what the flags come to over the whole run, once that is known.
func (v View) outcome() string {
	s := v.Survey
	if s.End == nil {
		return ""
	}
	if thrown := s.End.Uncaught; thrown != nil {
		return v.Lang.Say("The run dies of {1}", "整次运行：因{1}而终止", thrown.Class[strings.LastIndexByte(thrown.Class, '.')+1:])
	}
	return v.Lang.Say("Collections in the whole run: {1} young, {2} full", "整次运行：Minor GC {1}次，Full GC {2}次", text.Number(s.Young), text.Number(s.Full))
}

// Describe implements picture.View.
func (v View) Describe() (lines []string) {
	keys := []picture.Key{committedKey}
	for _, b := range []Boundary{InitialHeap, LargestHeap, InitialYoung, LargestYoung, EdenEnd} {
		if Has(v.Options, b) {
			keys = append(keys, b)
		}
	}
	for _, key := range keys {
		lines = append(lines, v.about(key).String())
	}
	if outcome := v.outcome(); outcome != "" {
		lines = append(lines, outcome)
	}
	return lines
}

// Explain implements picture.View.
func (v View) Explain(target picture.Target) text.Rich {
	if v.Movable && Has(v.Options, target.Key) {
		return v.Lang.Sentences(v.about(target.Key), v.Lang.Rich(
			"Drag it, or press the left or right arrow, and the run starts afresh.", "拖动它，或按左、右方向键，程序会按新参数重新运行。"))
	}
	return v.about(target.Key)
}

func (v View) about(key picture.Key) text.Rich {
	if Has(v.Options, key) {
		return v.aboutBoundary(key)
	}
	h, l, rich := v.Options.Heap, v.layout(), v.Lang.Rich
	switch key {
	case committedKey, grownKey:
		return rich("The JVM has committed {1}: memory that the operating system has promised, and that objects can use.",
			"JVM 已提交{1}：这是操作系统承诺提供的内存，可以存放对象。", size(l.committed))
	case reservedKey, youngRoomKey, oldRoomKey:
		return rich("Of the heap's {1}, {2} is only reserved: addresses set aside, with no memory behind them yet.",
			"堆的{1}中有{2}只是保留：地址已经划出，背后还没有内存。", size(h.Max), size(h.Max-l.committed))
	case youngKey:
		return rich("The young generation, for new objects, has {1} and may have {2}.", "新生代存放新对象，现有{1}，最大{2}。", size(l.wholeYoung().size), size(h.Young.Max))
	case oldKey:
		return rich("The old generation, for objects that last, has {1} and may have {2}.", "老年代存放长寿对象，现有{1}，最大{2}。", size(l.old.size), size(h.Old.Max))
	case spaceKey(0):
		return rich("Objects begin in Eden. When it is full, a young collection empties it.", "对象在 Eden 区诞生。它满了，就由 Minor GC 清空。")
	}
	return rich("A survivor space holds what has lived through a young collection. The other stays empty until the next.",
		"Survivor 区存放活过 Minor GC 的对象。另一个空着，留给下一次。")
}

func (v View) aboutBoundary(b Boundary) text.Rich {
	h, flag, rich := v.Options.Heap, text.Code(flagOf(b, v.Options)), v.Lang.Rich
	switch b {
	case InitialHeap:
		return rich("{1}: the heap starts with {2} committed.", "{1}：堆在启动时提交{2}。", flag, size(h.Initial))
	case LargestHeap:
		return rich("{1}: the heap can never be larger than {2}.", "{1}：堆最大不超过{2}。", flag, size(h.Max))
	case InitialYoung:
		return rich("{1}: the young generation starts with {2}.", "{1}：新生代的初始大小是{2}。", flag, size(h.Young.Initial))
	case LargestYoung:
		return rich("{1}: the young generation may have {2}, which leaves {3} for Old.", "{1}：新生代最大{2}，余下的{3}归老年代。", flag, size(h.Young.Max), size(h.Old.Max))
	}
	young := v.layout().young
	return rich("{1}: Eden against one survivor space. They now have {2} and {3}.", "{1}：Eden 区与一个 Survivor 区之比。它们现在分别是{2}和{3}。", flag, size(young[0].size), size(young[1].size))
}
