package chart

import (
	"strconv"
	"time"

	"heaplab/app/findings"
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gclog/journal"
)

func size(n int64) string { return text.Size(int(n)) }

// Describe implements picture.View.
func (c Chart) Describe() []string {
	if lack := c.Lack(); lack != "" {
		return []string{lack}
	}
	lines := [...]func() []string{c.describeOccupancy, c.describePauses, c.describeRates, c.describeLanes, c.describeAges}[c.Kind]()
	if c.Simulated {
		lines = append(lines, c.Say("Times are virtual. The charts stand for the graphs of JConsole and VisualVM.", "时间是虚拟的。这些图表相当于 JConsole 和 VisualVM 中的图表。"))
	}
	return lines
}

func (c Chart) describeOccupancy() []string {
	var first, peak, last journal.Reading
	seen := false
	for r := range c.readings(c.Start, c.End) {
		if !seen {
			first, peak, seen = r, r, true
		}
		if last = r; r.Used > peak.Used {
			peak = r
		}
	}
	return []string{c.heapAt(first), c.Say("The fullest: {1}", "占用最多的时刻：{1}", c.heapAt(peak)), c.heapAt(last)}
}

func (c Chart) heapAt(r journal.Reading) string {
	if !r.Split {
		return c.Say("At {1} the heap holds {2}.", "在{1}，堆占用{2}。", c.when(r.At), size(r.Used))
	}
	return c.Say("At {1} the heap holds {2}: {3} in Eden, {4} of survivors, {5} in Old.", "在{1}，堆占用{2}：Eden 区{3}，Survivor 区{4}，老年代{5}。",
		c.when(r.At), size(r.Used), size(max(0, r.Used-r.Old-r.Survivor)), size(r.Survivor), size(r.Old))
}

// when writes a time as a log's stamp has it.
func (c Chart) when(at time.Duration) string {
	switch {
	case c.Untimed:
		return c.Say("pause {1}", "第{1}次停顿时", int(at/journal.Notch))
	case at < time.Second:
		return text.Duration(at)
	}
	return strconv.FormatFloat(at.Seconds(), 'f', 3, 64) + " s"
}

func (c Chart) describePauses() (lines []string) {
	totals := c.Totals()
	for kind, t := range totals.ByKind {
		if t.Count > 0 {
			lines = append(lines, c.Say("Pauses, {1}: {2}, taking {3} in all.", "{1}停顿：{2}次，合计{3}。",
				findings.KindName(c.Lang, journal.Kind(kind)), text.Number(t.Count), text.Duration(t.Total)))
		}
	}
	if c.Goal > 0 {
		lines = append(lines, c.Say("The goal for a pause is {1}.", "停顿目标是{1}。", text.Duration(c.Goal)))
	}
	return append(lines, c.Say("The longest: {1}", "最长的一次：{1}", c.ExplainPause(totals.Longest)))
}

func (c Chart) describeRates() []string {
	t := c.Totals()
	return []string{c.Say("In {1}, {2} were allocated and {3} promoted.", "在{1}里分配了{2}，晋升了{3}。", text.Duration(t.Span), size(t.Allocated), size(t.Promoted))}
}

func (c Chart) describeLanes() []string {
	t, workers := c.Totals(), 0
	for i, p := range c.Pauses {
		c.Pace(i)
		workers = max(workers, p.Details().Workers)
	}
	lines := []string{c.Say("The program was stopped for {1} of {2}.", "在{2}里，程序被暂停了{1}。", text.Duration(t.Total), text.Duration(t.Span))}
	if workers > 0 {
		lines = append(lines, c.Say("Parallel workers in a pause: up to {1}.", "停顿中的并行工作线程最多有{1}个。", workers))
	}
	if len(c.Phases) > 0 {
		lines = append(lines, c.Say("Phases that ran beside the program: {1}.", "与程序同时进行的阶段有{1}个。", text.Number(len(c.Phases))))
	}
	return append(lines, c.threadsAt(c.Now)...)
}

func (c Chart) threadsAt(at time.Duration) (lines []string) {
	for _, t := range c.Threads {
		state := event.Terminated
		for _, stretch := range t.Stretches {
			if stretch.Start <= at {
				state = stretch.State
			}
		}
		if state == event.Runnable || state == event.InNative {
			lines = append(lines, c.Say("{1} has work to do.", "{1}可以运行。", t.Name))
		} else if state != event.Terminated {
			lines = append(lines, c.Say("{1} is asleep or waiting.", "{1}正在休眠或等待。", t.Name))
		}
	}
	return lines
}

func (c Chart) describeAges() []string {
	t, pause := c.ageTable()
	lines := []string{c.Say("After pause {1}, the tenuring threshold is {2} of at most {3}; the target is {4} of survivors.",
		"第{1}次停顿之后，晋升阈值为{2}（上限{3}）；存活对象的目标大小是{4}。", pause+1, t.Threshold, t.MaxThreshold, size(t.DesiredSurvivorSize))}
	for age, bytes := range t.Ages {
		if bytes > 0 {
			lines = append(lines, c.explainAge(age))
		}
	}
	return lines
}

func (c Chart) explainAge(age int) string {
	t, _ := c.ageTable()
	words := c.Say("Age {1}: {2}; with all younger ones, {3}.", "年龄{1}：{2}；连同更年轻的对象共{3}。", age, size(t.Ages[age]), size(totalUpTo(t, age)))
	if age >= t.Threshold && t.Ages[age] > 0 {
		return c.Say("{1} What of it survives the next young collection is promoted.", "{1}其中熬过下一次新生代收集的将会晋升。", words)
	}
	return words
}

// Explain implements picture.View.
func (c Chart) Explain(target picture.Target) text.Rich {
	spot, ok := c.Spot(target.Key)
	if ok && spot.Pause >= 0 {
		return c.ExplainPause(spot.Pause)
	} else if ok {
		return c.explainTime(spot.At)
	}
	if t, _ := c.ageTable(); t != nil {
		for age := range t.Ages {
			if ageKey(age) == target.Key {
				return text.Rich{{Text: c.explainAge(age)}}
			}
		}
	}
	return nil
}

func (c Chart) explainTime(at time.Duration) text.Rich {
	for i := range c.pausesIn(at, at) {
		return c.ExplainPause(i)
	}
	var now journal.Reading
	for r := range c.readings(at, at) {
		if r.At > at {
			now = between(now, r, at)
			break
		}
		now = r
	}
	sentences := []text.Rich{{{Text: c.heapAt(now)}}}
	for _, phase := range c.Phases {
		if phase.Start <= at && at < phase.Start+phase.Duration {
			sentences = append(sentences, c.Rich("The collector is in its concurrent phase {1}.", "收集器正处于并发阶段{1}。", text.Code(phase.Name)))
		}
	}
	if c.Kind == Lanes {
		for _, line := range c.threadsAt(at) {
			sentences = append(sentences, text.Rich{{Text: line}})
		}
	}
	return c.Sentences(sentences...)
}

// ExplainPause says what a pause did.
func (c Chart) ExplainPause(index int) text.Rich {
	p := c.Pauses[index]
	title := p.Title
	if p.Cause != "" {
		title += " (" + p.Cause + ")"
	}
	sentences := []text.Rich{c.Rich("Pause {1}, {2}, began at {3} and took {4}.", "第{1}次停顿{2}始于{3}，历时{4}。",
		text.Number(index+1), text.Code(title), c.when(p.Start), text.Strong(text.Duration(p.Duration)))}
	if c.Untimed {
		sentences[0] = c.Rich("Pause {1}, {2}, took {3}.", "第{1}次停顿{2}历时{3}。", text.Number(index+1), text.Code(title), text.Strong(text.Duration(p.Duration)))
	}
	if p.Heap.Before != p.Heap.After {
		before, after := text.Sizes(int(p.Heap.Before), int(p.Heap.After))
		sentences = append(sentences, c.Rich("The heap went from {1} to {2}.", "堆的占用从{1}变为{2}。", before, after))
	}
	if d := p.Details(); d.Promoted > 0 {
		sentences = append(sentences, c.Rich("It promoted {1}.", "晋升了{1}。", size(d.Promoted)))
	}
	if d := p.Details(); d.Workers > 1 {
		sentences = append(sentences, c.Rich("{1} workers shared it.", "由{1}个工作线程分担。", d.Workers))
	}
	for _, trouble := range []struct {
		journal.Trouble
		en, zh string
	}{
		{journal.PromotionFailed, "Old had no room for a survivor.", "老年代放不下存活对象，晋升失败。"},
		{journal.ModeFailure, "The concurrent cycle had not ended in time.", "并发周期没能及时结束。"},
		{journal.ToSpaceExhausted, "No region was free to copy into.", "没有空闲的 Region 可供复制。"},
		{journal.Degenerated, "Memory ran out, so the cycle was finished in the pause.", "内存耗尽，周期只好在停顿中完成。"},
	} {
		if p.Trouble&trouble.Trouble != 0 {
			sentences = append(sentences, c.Rich(trouble.en, trouble.zh))
		}
	}
	return c.Sentences(sentences...)
}
