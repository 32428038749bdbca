package pages

import (
	"embed"
	"slices"

	"heaplab/app/player"
	"heaplab/app/text"
)

//go:embed examples/*.java
var exampleFiles embed.FS

// smallHeap has survivor spaces large enough to see, and to read a name in.
const smallHeap = "-XX:+UseSerialGC -XX:+PrintGCDetails -Xms16m -Xmx16m -Xmn8m -XX:SurvivorRatio=2"

// sideBySide puts a small object next to its large array, not far from it in a TLAB.
const sideBySide = " -XX:-UseTLAB"

type example struct{ class, english, chinese, flags, beside string }

// The playground opens on the first example, and the home page plays it.
var heapExamples = []example{
	{class: "YoungCollection", english: "A young collection", chinese: "一次新生代回收", flags: smallHeap},
	{class: "Ageing", english: "Ageing and promotion", chinese: "年龄增长与晋升", flags: smallHeap + " -XX:MaxTenuringThreshold=3"},
	{class: "Overflow", english: "Too big for the survivor space", chinese: "Survivor 区放不下", flags: smallHeap},
	{class: "Cycle", english: "A cycle is still garbage", chinese: "循环引用也是垃圾", flags: smallHeap + sideBySide},
	{class: "Chain", english: "Cutting a linked list", chinese: "剪断链表", flags: smallHeap + sideBySide},
	{class: "Compaction", english: "Compacting the old generation", chinese: "整理老年代", flags: smallHeap + " -XX:PretenureSizeThreshold=512k"},
	{class: "Leak", english: "A leak, up to OutOfMemoryError", chinese: "内存泄漏，直到 OutOfMemoryError", flags: smallHeap},
	{class: "Sessions", english: "Find the leak with the heap browser", chinese: "用堆浏览器找出泄漏", flags: "-XX:+UseSerialGC -Xmx8m"},
	{class: "Churn", english: "A million small objects", chinese: "一百万个小对象", flags: smallHeap},
	{class: "Regions", english: "G1: regions and mixed collections", chinese: "G1：Region 与 Mixed GC",
		flags: "-XX:+UseG1GC -verbose:gc -Xms40m -Xmx40m -XX:MaxGCPauseMillis=20 -XX:MaxTenuringThreshold=1"},
}

// graphExamples open as object graphs. Those with flags for a second run show the two side by side.
var graphExamples = []example{
	{class: "Counting", english: "Reference counting beside tracing", chinese: "引用计数与可达性分析对比",
		flags: "--collector refcount -Xmx1m", beside: "--collector mark-sweep -Xmx1m"},
	{class: "References", english: "Soft, weak and phantom references", chinese: "软引用、弱引用与虚引用", flags: smallHeap},
	{class: "Finalization", english: "An object that saves itself", chinese: "在 finalize() 中自救的对象", flags: smallHeap},
	{class: "Threads", english: "Two threads and a safepoint", chinese: "两个线程与安全点", flags: smallHeap},
	{class: "Concurrent", english: "CMS: act while it marks", chinese: "CMS：在并发标记时动手",
		flags: "-XX:+UseConcMarkSweepGC -XX:+PrintGCDetails -Xms16m -Xmx16m -Xmn8m -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0"},
}

func examples(lang text.Lang) ([]player.Entry, error) {
	var entries []player.Entry
	for i, example := range slices.Concat(heapExamples, graphExamples) {
		source, err := exampleFiles.ReadFile("examples/" + example.class + ".java")
		if err != nil {
			return nil, err
		}
		entries = append(entries, player.Entry{
			ID:      example.class,
			Title:   lang.Say(example.english, example.chinese),
			Program: player.Program{Source: string(source), Flags: example.flags, JDK: player.DefaultJDK, Compare: example.beside != "", Beside: example.beside},
			Graph:   i >= len(heapExamples),
		})
	}
	return entries, nil
}
