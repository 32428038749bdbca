//go:build !js

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod"
)

// An ordeal is something that might hold a page up.
type ordeal struct {
	name, path string
	action     func(*rod.Page)
}

// stall gives the page one long job after another, each once and in a new tab. It reports the longest task of the
// main thread in Chromium's trace, which is as long as a click could have had to wait, and the most processor time that one took.
func (b bench) stall() error {
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	log := filepath.Join(folder, "gc.log")
	if err := os.WriteFile(log, longLog(99e6), 0o600); err != nil {
		return err
	}
	heading("While the page", "Longest stall", "Processor time", "The job took")
	for _, each := range ordeals(log) {
		if err := b.inTab(each.path, each.measure); err != nil {
			return fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return nil
}

func (o ordeal) measure(page *rod.Page) {
	var longest, busiest float64
	var took time.Duration
	for _, e := range tasks(page, func() {
		start := time.Now()
		o.action(page)
		took = time.Since(start)
	}) {
		longest, busiest = max(longest, e.Dur), max(busiest, e.TDur)
	}
	row(o.name, millis(duration(longest/1000)), millis(duration(busiest/1000)), fmt.Sprintf("%.1f s", took.Seconds()))
}

func ordeals(log string) []ordeal {
	running := func(name, source, flags string) ordeal {
		return ordeal{name, "playground/", func(page *rod.Page) {
			enter(page, source, flags)
			page.MustEval(pressRun, "done")
		}}
	}
	return []ordeal{
		running("takes and runs 200 KB of source", longSource(200e3), ""),
		running("takes and runs 1 MB of source", longSource(1e6), ""),
		running("sorts, copies and collects huge arrays and strings", workloadSource("Bulk"), ""),
		running("fills the default heap with small objects", workloadSource("Hoard"), "-XX:+UseSerialGC -Xms512m"),
		running("searches a million objects under G1", workloadSource("Archive"), "-XX:+UseG1GC -Xmx128m"),
		{"compares two collectors", "playground/", compareCollectors},
		{"reads a 99 MB log", "logs/", func(page *rod.Page) {
			page.MustElement("#log-file").MustSetFiles(log)
			page.MustElement("#findings")
			page.MustElement("#next-pause").MustClick()
			page.MustWaitIdle()
		}},
	}
}

func compareCollectors(page *rod.Page) {
	enter(page, strings.Replace(workloadSource("Orders"), "260_000", "30_000", 1), "-Xmx32m")
	page.MustEval(pressRun, "done")
	page.MustEval(`async () => {
		const appears = async (id) => {
			while (!document.getElementById(id)) await new Promise(requestAnimationFrame);
			return document.getElementById(id);
		};
		const menu = await appears("more-views");
		menu.selectedIndex = [...menu.options].findIndex((option) => option.text.startsWith("Compare"));
		menu.dispatchEvent(new Event("change", { bubbles: true }));
		(await appears("start-comparing")).click();
		await appears("cancel-comparing");
		await appears("start-comparing");
	}`)
}

// longSource returns a program of nearly that many bytes, in classes of twenty methods.
func longSource(size int) string {
	var source strings.Builder
	source.WriteString("import java.util.*;\npublic class Main {\n" +
		"    public static void main(String[] args) { new Part0().sum0(3); System.out.println(\"done\"); }\n}\n")
	for part := 0; source.Len() < size-6000; part++ {
		fmt.Fprintf(&source, "class Part%d {\n    final Map<String, List<Integer>> seen = new HashMap<>();\n", part)
		for method := range 20 {
			fmt.Fprintf(&source, `    int sum%[1]d(int n) {
        int total = 0;
        for (int i = 0; i < n; i++) {
            seen.computeIfAbsent("key" + i, key -> new ArrayList<>()).add(i * %[1]d);
            total += i %% 2 == 0 ? i : seen.size();
        }
        return total;
    }
`, method)
		}
		source.WriteString("}\n")
	}
	return source.String()
}

// longLog returns a log with a pause on every line, which is as many as its size allows.
func longLog(size int) (log []byte) {
	for n := 1; len(log) < size; n++ {
		log = fmt.Appendf(log, "%d.%03d: [GC (Allocation Failure)  %dK->%dK(251392K), 0.00%05d secs]\n", n/5, n%5*200, 70000+n%9000, 4000+n%7000, n*7919%100000)
	}
	return log
}
