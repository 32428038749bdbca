//go:build !js

package e2e

import (
	"flag"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/flags"
	"heaplab/web/browsertest"
)

var heavy = flag.Bool("heavy", false, "also try the limits that take a gigabyte or many seconds to reach")

// An excess is a program that goes too far, and what the page must then say.
type excess struct{ name, body, flags, says string }

const longList = `class Node { Node next; }
Node head = null;
for (int i = 0; i < NODES; i++) { Node node = new Node(); node.next = head; head = node; }
System.gc();
head = null;
System.gc();
System.out.println("all " + "gone");`

func excesses() []excess {
	all := []excess{
		{"heap", "", "-Xmx8193m", "8 GB"},
		{"threads", "for (;;) new Thread(java.util.concurrent.locks.LockSupport::park).start();", "", "unable to create new native thread"},
		{"recursion", `new Object() { public String toString() { return "" + this; } }.toString();`, "", "StackOverflowError"},
		{"one endless line", `for (;;) System.out.print("no end ");`, "", "Earlier lines"},
	}
	nodes := "60_000" // more than the browser's stack has room for, if anything recursed
	if *heavy {
		nodes = "1_000_000"
		all = append(all,
			excess{"written", "byte[] all = new byte[1100 << 20]; for (int i = 0; i < all.length; i += 4096) all[i] = 1;", "-Xmx4g", "more than 1 GB"},
			excess{"stacks", "new Object() { void deeper() { deeper(); } }.deeper();", "-Xss1g", "more than 512 MB"},
			excess{"full heap", "for (java.util.List<byte[]> all = new java.util.ArrayList<>(); ; ) all.add(new byte[1024]);", "", "OutOfMemoryError"},
			excess{"full of small objects", "for (Object[] all = null; ; ) all = new Object[] {all};", "-Xmx64m -XX:+UseSerialGC", "OutOfMemoryError"},
			excess{"classes", `for (java.util.List<Object> all = new java.util.ArrayList<>(); ; ) all.add(java.lang.reflect.Proxy.newProxyInstance(
				new java.net.URLClassLoader(new java.net.URL[0]), new Class<?>[] {Runnable.class}, (p, m, a) -> null));`, "", "100,000 classes"},
		)
	}
	for _, collector := range flags.Collectors() {
		all = append(all, excess{"list, " + string(collector), strings.Replace(longList, "NODES", nodes, 1), "-Xmx64m " + collector.Flag(), "all gone"})
	}
	return all
}

func TestGoingTooFarIsToldAndTheProgramKept(t *testing.T) {
	open := func(t *testing.T) *browsertest.Tab { return browsertest.Open(t, "playground/") }
	if !*heavy {
		shared := open(t)
		open = func(*testing.T) *browsertest.Tab { return shared }
	}
	for _, e := range excesses() {
		t.Run(e.name, func(t *testing.T) {
			tab, source := open(t), inMain(e.body)
			tab.MustEval(`link => { location.hash = link; }`, url.Values{"source": {source}, "flags": {e.flags}}.Encode())
			tab.MustWait(`() => location.hash === ""`)
			tab.Click("#run")
			tab.MustWait(`words => document.querySelector(".bench").textContent.includes(words) || !!document.querySelector("[data-state=crashed]")`, e.says)
			require.Contains(t, tab.MustElement(".bench").MustProperty("textContent").Str(), e.says, tab.Problems())
			assert.True(t, tab.MustEval(`source => Object.values(localStorage).some((draft) => JSON.parse(draft).source === source)`, source).Bool())
		})
	}
}

func TestALogPastTheLimitIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "gc.log")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	require.NoError(t, os.Truncate(file, 200<<20+1))
	tab := browsertest.Open(t, "logs/")
	tab.MustElement("#log-file").MustSetFiles(file)
	waitForText(tab, "#problem", "200 MB")
}

// Each run is replaced while it is under way, often within a pause.
func TestManyRunsInOneTabLeaveNothingBehind(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	tab.MustEvalOnNewDocument(`{
		const instantiate = WebAssembly.instantiateStreaming;
		WebAssembly.instantiateStreaming = async (...args) => (globalThis.started = await instantiate(...args));
	}`)
	require.NoError(t, tab.Visit("playground/"))
	paste(tab, "#flags", "-Xmx4m")
	paste(tab, ".cm-content", inMain("for (Object[] kept = new Object[999]; ; ) for (int i = 0; i < 999; i++) kept[i] = new int[200];"))
	memoryAfter := func(runs int) int {
		return tab.MustEval(`async (runs) => {
			const editor = document.querySelector(".cm-content");
			while (runs-- > 0) {
				editor.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true }));
				for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
			}
			return started.instance.exports.mem.buffer.byteLength;
		}`, runs).Int()
	}
	runs := 15
	if *heavy {
		runs = 150
	}
	early, late := memoryAfter(runs), memoryAfter(2*runs)
	t.Logf("%d MB after %d runs, and %d MB after %d", early>>20, runs, late>>20, 3*runs)
	waitFor(t, tab, "#stop")
	assert.Less(t, late, early*3/2)
}
