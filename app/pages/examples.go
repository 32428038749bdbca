package pages

import (
	"embed"

	"heaplab/app/player"
	"heaplab/app/text"
)

//go:embed examples/*.java
var exampleFiles embed.FS

// smallHeap has survivor spaces large enough to see, and to read a name in.
const smallHeap = "-XX:+UseSerialGC -XX:+PrintGCDetails -Xms16m -Xmx16m -Xmn8m -XX:SurvivorRatio=2"

// sideBySide puts a small object next to its large array, not far from it in a TLAB.
const sideBySide = " -XX:-UseTLAB"

// The playground opens on the first example, and the home page plays it.
var exampleList = []struct{ class, english, chinese, flags string }{
	{"YoungCollection", "A young collection", "一次新生代回收", smallHeap},
	{"Ageing", "Ageing and promotion", "年龄增长与晋升", smallHeap + " -XX:MaxTenuringThreshold=3"},
	{"Overflow", "Too big for the survivor space", "Survivor 区放不下", smallHeap},
	{"Cycle", "A cycle is still garbage", "循环引用也是垃圾", smallHeap + sideBySide},
	{"Chain", "Cutting a linked list", "剪断链表", smallHeap + sideBySide},
	{"Compaction", "Compacting the old generation", "整理老年代", smallHeap + " -XX:PretenureSizeThreshold=512k"},
	{"Leak", "A leak, up to OutOfMemoryError", "内存泄漏，直到 OutOfMemoryError", smallHeap},
	{"Churn", "A million small objects", "一百万个小对象", smallHeap},
}

func examples(lang text.Lang) ([]player.Entry, error) {
	var entries []player.Entry
	for _, example := range exampleList {
		source, err := exampleFiles.ReadFile("examples/" + example.class + ".java")
		if err != nil {
			return nil, err
		}
		entries = append(entries, player.Entry{
			ID:      example.class,
			Title:   lang.Say(example.english, example.chinese),
			Program: player.Program{Source: string(source), Flags: example.flags, JDK: player.DefaultJDK},
		})
	}
	return entries, nil
}
