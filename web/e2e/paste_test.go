//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

func TestASnippetFromABlogIsMendedClickByClick(t *testing.T) {
	tab := browsertest.Open(t, "zh/playground/")
	pasteAndRun(tab, "```java\n// VM参数：-Xmx8m -XX:+UseSerialGC\nList<byte[]> all = new ArrayList<>()；\nwhile (true) all.add(new byte[1 << 20]);\n```", "java –Xmx20m Main")
	assert.Contains(t, tab.Text("#fix-flags"), "-Xmx20m")
	for _, fix := range []string{"flags", "clean", "wrap", "imports"} {
		tab.Click("#fix-" + fix)
	}
	waitForText(tab, ".cm-error-note", "java.lang.OutOfMemoryError: Java heap space")
	assert.Contains(t, tab.Text(".cm-current-line"), "all.add")
	assert.Contains(t, consoleText(tab, ".line.stderr"), "at Main.main(Main.java:8)")

	tab.Click("#use-flags-0")
	tab.MustWait(`() => document.querySelector("#flags").value === "-Xmx8m -XX:+UseSerialGC" && !document.querySelector(".suggestion")`)

	pasteAndRun(tab, "import org.openjdk.jol.info.ClassLayout;\n"+inMain(""), "")
	waitForText(tab, "#problems", "没有 JOL")
}

func TestFilesAreOpenedAndDropped(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	open := func(content string) {
		path := filepath.Join(t.TempDir(), "A.java")
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		tab.MustElement("#source-files").MustSetFiles(path)
	}
	open(strings.ReplaceAll(inMain("System.out.println(\"\xB6\xD1\");"), "\n", "\r\n"))
	tab.Click("#read-GBK")
	waitForText(tab, ".cm-content", `"堆"`)
	open("\xFF\xFE/\x00/\x00\x08\x68")
	waitForText(tab, ".cm-content", "//栈")
	open(strings.Repeat(" ", 2<<20))
	waitForText(tab, "#file-remark", "1 MB")
	assert.Equal(t, "//栈", tab.Text(".cm-line"))

	tab.MustEval(`(...texts) => {
		const dataTransfer = new DataTransfer();
		for (const text of texts) dataTransfer.items.add(new File([text], "A.java"));
		document.querySelector(".cm-content").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, "package a;\nimport b.B;\n"+inMain("System.out.println(B.N);"), "package b;\npublic class B { public static int N = 42; }")
	waitForText(tab, ".cm-content", "package b;")
	tab.Click("#run")
	assert.Equal(t, "42", tab.Text(".line.stdout"))
}

func TestTheRunWaitsForALineAndReplaysIt(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, `class Echo { public static void main(String[] args) throws Exception {
System.out.println("Name?");
byte[] line = new byte[80];
System.out.print("Hello, " + new String(line, 0, System.in.read(line)));
} }`, "")
	waitFor(t, tab, "#stdin:focus")
	tab.MustInsertText("小明")
	tab.Keyboard.MustType(input.Enter)
	waitFor(t, tab, ".heap.finished")
	const session = "Name?\n小明\nHello, 小明\n"
	assert.Equal(t, session, consoleText(tab, ".line"))

	tab.MustElement("#position").MustFocus()
	moving(tab, func() { tab.Keyboard.MustType(input.Home) })
	tab.Keyboard.MustType(input.End)
	waitFor(t, tab, ".heap.finished")
	assert.Equal(t, session, consoleText(tab, ".line:not(.ahead)"))
}

func TestSourceLimitsAreNamedInThePage(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain("int x = "+strings.Repeat("(", 5000)+"1"+strings.Repeat(")", 5000)+";"), "")
	waitForText(tab, "#problems", "500 levels")
	tab.MustEval(`() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ("// " + "-".repeat(97) + "\n").repeat(11000));
		document.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`)
	tab.Click("#run")
	waitForText(tab, "#problems", "1 MB")
}
