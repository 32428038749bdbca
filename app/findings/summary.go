package findings

import (
	"heaplab/app/text"
	"heaplab/sim/gclog/journal"
	"heaplab/sim/gclog/reader"
)

// A Figure is one entry of a log's summary.
type Figure struct{ ID, Name, Value string }

// KindName returns what a kind of pause is called.
func KindName(lang text.Lang, kind journal.Kind) string {
	return lang.Say([...]string{"young", "mixed", "full", "in a concurrent cycle"}[kind], [...]string{"新生代", "混合", "Full GC", "并发周期内"}[kind])
}

// Summary returns the main figures of a log, leaving out those that it does not tell.
func Summary(lang text.Lang, log *reader.Log, t journal.Totals) (figures []Figure) {
	add := func(known bool, id, english, chinese, value string) {
		if known {
			figures = append(figures, Figure{id, lang.Say(english, chinese), value})
		}
	}
	rate := func(bytes int64) string { return size(int64(float64(bytes)/max(t.Span.Seconds(), 1e-3))) + "/s" }
	running, timed := t.Throughput()
	add(log.Collector != "", "collector", "Collector", "收集器", log.Collector)
	add(log.Release != "", "jdk", "JDK", "JDK", log.Release)
	add(t.Span > 0, "span", "Time covered", "覆盖时长", text.Duration(t.Span))
	add(true, "pauses", "Pauses", "停顿次数", text.Number(t.Count))
	add(t.Count > 0, "full", "Full collections", "Full GC 次数", text.Number(t.ByKind[journal.Full].Count))
	add(t.Count > 0, "total", "Total pause", "停顿总时长", text.Duration(t.Total))
	add(t.Count > 0, "longest", "Longest pause", "最长停顿", text.Duration(t.Maximum))
	add(timed && t.Count > 1, "throughput", "Throughput", "吞吐量", text.Percent(running))
	add(t.Peak > 0, "peak", "Most in use", "占用峰值", size(t.Peak))
	add(timed && t.Allocated > 0, "allocation", "Allocation rate", "分配速率", rate(t.Allocated))
	add(timed && t.Promoted > 0, "promotion", "Promotion rate", "晋升速率", rate(t.Promoted))
	return figures
}

// Caveats returns what the reader should know before trusting a log's figures.
func Caveats(lang text.Lang, log *reader.Log) (caveats []string) {
	if len(log.Pauses) == 0 && log.Collector == "ZGC" {
		caveats = append(caveats, lang.Say("ZGC's pauses are not in this log. Run with -Xlog:gc* to have them.", "这份日志没有记录 ZGC 的停顿。用 -Xlog:gc* 运行即可得到。"))
	}
	if log.Untimed && len(log.Pauses) > 0 {
		caveats = append(caveats, lang.Say(
			"The log has no time stamps, so there is no throughput and there are no rates. Add -XX:+PrintGCTimeStamps, or -Xlog's uptime decorator.",
			"日志没有时间戳，因此无法计算吞吐量和各种速率。请加上 -XX:+PrintGCTimeStamps，或 -Xlog 的 uptime 修饰符。"))
	}
	if log.Restarts > 0 {
		caveats = append(caveats, lang.Say(
			"The clock goes back in this log, as when a JVM is restarted. Its {1} stretches are put end to end.",
			"日志中的时间有回退，JVM 重启时就会这样。这{1}段已首尾相接。", text.Number(log.Restarts+1)))
	}
	return caveats
}
