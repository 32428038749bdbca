// Package pages lists the pages of the site, with their content.
//
// Only the site generator imports it, so whatever it takes to load a lesson
// (Markdown, YAML, the lesson itself) stays out of the wasm.
package pages

import "heaplab/app/ui"

// All returns every page, in both languages.
func All() ([]ui.Page, error) {
	return []ui.Page{
		{Kind: ui.Home, Path: "", Lang: "en", Title: "HeapLab",
			Description: "Run real Java on a simulated heap and watch the garbage collector work."},
		{Kind: ui.Home, Path: "zh/", Lang: "zh", Title: "HeapLab",
			Description: "在模拟的堆上运行真正的 Java 程序，观察垃圾收集器如何工作。"},
		{Kind: ui.Playground, Path: "playground/", Lang: "en", Title: "Playground · HeapLab",
			Description: "Paste a Java program, choose JVM flags and step through its collections."},
		{Kind: ui.Playground, Path: "zh/playground/", Lang: "zh", Title: "实验场 · HeapLab",
			Description: "粘贴 Java 程序，选择 JVM 参数，逐步观察每一次垃圾收集。"},
		{Kind: ui.NotFound, Path: "404.html", Lang: "en", Title: "Page not found · HeapLab",
			Description: "There is no page at this address. 此地址没有页面。"},
	}, nil
}
