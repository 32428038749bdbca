package narrate

import (
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// Entry is one short line of an object's biography.
func (g Guide) Entry(entry timeline.Entry) text.Rich {
	switch e := entry.Event.(type) {
	case event.Allocated:
		if e.BornMarked {
			return g.Rich("Allocated in {1}, already marked", "分配在{1}，一出生就已标记", g.Space(e.Space))
		}
		return g.Rich("Allocated in {1}, at line {2}", "在第{2}行分配到{1}", g.Space(e.Space), entry.Line)
	case event.Copied:
		if e.To.Kind != event.Survivor {
			return g.Rich("Copied to {1}", "复制到{1}", g.Space(e.To))
		}
		return g.Rich("Copied to {1}, at age {2}", "复制到{1}，年龄{2}", g.Space(e.To), e.Age)
	case event.Promoted:
		return g.Rich("Promoted to Old: {1}", "晋升到老年代：{1}", g.promotionInBrief(e))
	case event.PromotionFailed:
		return g.Rich("Not promoted: Old had no room", "晋升失败：老年代放不下")
	case event.Aged:
		return g.Rich("Stayed in {1}, at age {2}", "留在{1}，年龄{2}", g.Space(e.Space), e.Age)
	case event.Planned:
		if e.ToAddr == e.Addr {
			return g.Rich("Chosen to stay where it is", "确定留在原地")
		}
		return g.Rich("Given a new address in {1}", "在{1}得到新地址", g.Space(e.To))
	case event.Slid:
		return g.Rich("Moved by compaction, to {1}", "被整理移动到{1}", g.Space(e.To))
	case event.Swept:
		return g.Rich("Swept away", "被清除")
	case event.Freed:
		return g.Rich("Freed: its count fell to 0", "计数降为 0，被回收")
	case event.ReferenceDecided:
		return g.verdictInBrief(e)
	}
	return g.markingEntry(entry.Event)
}

func (g Guide) markingEntry(e event.Event) text.Rich {
	switch e := e.(type) {
	case event.Marked:
		if holder := g.Frame.Object(e.Holder.ID); holder != nil {
			return g.Rich("Marked, by way of {1}", "经由{1}被标记", g.called(holder.Label))
		} else if e.Holder.ID == 0 {
			return g.Rich("Marked, from a root", "从 GC Roots 被标记")
		}
		return g.Rich("Marked", "被标记")
	case event.CardScanned:
		return g.Rich("Searched for young references: its card was dirty", "卡是脏的，被查找指向新生代的引用")
	case event.Scanned:
		return g.Rich("Scanned, which made it black", "扫描完毕，变为黑色")
	case event.CardDirtied:
		return g.Rich("A reference was stored in it, which dirtied its card", "被写入引用，卡变脏")
	case event.Rescanned:
		return g.Rich("Scanned again: its card was dirty", "卡是脏的，被重新扫描")
	case event.Spared:
		return g.Rich("Spared by the sweep: it was marked", "已标记，清除时被保留")
	case event.Lost:
		return g.Rich("Lost: reachable, but never marked", "丢失：可达，却没有被标记")
	}
	return g.regionEntry(e)
}

func (g Guide) promotionInBrief(e event.Promoted) string {
	switch e.Why {
	case event.OldEnough:
		return g.Say("age {1} had reached the threshold", "年龄{1}达到阈值", e.Age)
	case event.NoSurvivor:
		return g.Say("there is no survivor space", "没有 Survivor 区")
	}
	return g.Say("it did not fit {1}", "{1}放不下", g.Space(e.Survivor))
}

func (g Guide) verdictInBrief(e event.ReferenceDecided) text.Rich {
	kind := narrator{Lang: g.Lang}.strength(e.Strength)
	switch e.Verdict {
	case event.Cleared:
		return g.Rich("A {1} to it was cleared", "指向它的{1}被清除", kind)
	case event.ClearedForMemory:
		return g.Rich("A {1} to it was cleared, for want of memory", "内存不足，指向它的{1}被清除", kind)
	case event.KeptForFinalizer:
		return g.Rich("Found dead, and kept for its finalizer", "已不可达，为执行 finalize() 而保留")
	case event.HeldOtherwise:
		return g.Rich("Held by more than its {1}", "除{1}外还有更强的引用", kind)
	}
	return g.Rich("Kept by a {1}", "因{1}而保留", kind)
}
