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
	"golang.org/x/text/encoding/unicode"

	"heaplab/web/browsertest"
)

func recordedLog(t *testing.T, name string) string {
	t.Helper()
	log, err := os.ReadFile("../../sim/gclog/reader/testdata/" + name)
	require.NoError(t, err)
	return string(log)
}

func pasteLog(tab *browsertest.Tab, log string) {
	tab.MustEval(`log => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", log);
		document.getElementById("log-text").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, log)
}

func openLog(t *testing.T, tab *browsertest.Tab, content string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "gc.log")
	require.NoError(t, os.WriteFile(file, []byte(content), 0o600))
	tab.MustElement("#log-file").MustSetFiles(file)
}

// clickAcross clicks an element's middle line, at a share of its width.
func clickAcross(tab *browsertest.Tab, selector string, share float64) {
	box := tab.MustElement(selector).MustShape().Box()
	tab.Mouse.MustMoveTo(box.X+share*box.Width, box.Y+box.Height/2).MustClick("left")
}

func TestDiagnoseAConcurrentModeFailureFromAPastedLog(t *testing.T) {
	tab := browsertest.OpenWithWorker(t, "logs/")
	require.NoError(t, tab.GoOffline())
	pasteLog(tab, "Dear diary,\n")
	waitForText(tab, "#problem", "This is not a GC log")

	pasteLog(tab, "<img src=x onerror=alert(1)>\n"+recordedLog(t, "jdk8-cms-details.log"))
	assert.Equal(t, "CMS", tab.Text("#figure-collector"))
	assert.Equal(t, "19", tab.Text("#figure-pauses"))
	const finding = "[data-finding=concurrent-mode-failure]"
	assert.Regexp(t, `Old went from .* it was 8\d(\.\d)?% full`, tab.Text(finding))

	// From the chart to a line, and from the finding to the failure.
	tab.Click("#chart-1")
	waitForText(tab, "#chart-text", "The longest")
	clickAcross(tab, "#log-chart", 0.05)
	waitForText(tab, "#log-notes", "Pause 1,")
	tab.Click(finding + " .link")
	waitForText(tab, "#selected-line", "(concurrent mode failure)")
	assert.Contains(t, tab.Text("#log-notes"), "before the concurrent cycle had ended")
	assert.Contains(t, tab.Text("#log-notes"), "The old generation went from")
	tab.MustElement("#log-lines").MustType(input.Home)
	waitForText(tab, "#selected-line", "<img src=x")
	assert.Contains(t, tab.Text("#log-notes"), "took nothing from it")
	assert.Contains(t, tab.Text("#unread"), "6 of")

	// A finding links to its lesson only if the site has that.
	_, err := os.Stat("../../lessons/cms-failure")
	assert.Equal(t, err == nil, tab.MustHas(finding+` a[href$="lessons/cms-failure/"]`))
}

func TestALongLogIsCancelledReadAndScrolled(t *testing.T) {
	const copies = 300
	short := recordedLog(t, "jdk21-g1-details.log")
	long, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Repeat(short, copies))
	require.NoError(t, err)
	tab := browsertest.Open(t, "zh/logs/")
	tab.Click("#sample-leak")
	waitFor(t, tab, "[data-finding=rising-floor]")

	tab.Click("#another")
	tab.MustEval(`() => new MutationObserver((_, watcher) => { if (cancel.checkVisibility()) { watcher.disconnect(); cancel.click(); window.cancelled = true; } })
		.observe(document.getElementById("log-progress"), { attributes: true })`)
	openLog(t, tab, long)
	tab.MustWait(`() => window.cancelled`)
	tab.Click("#keep")
	waitForText(tab, "#figure-collector", "Serial")

	openLog(t, tab, long)
	waitForText(tab, "#log-name", "gc.log")
	assert.Contains(t, tab.Text("#unread"), "39,000")
	tab.MustEval(`() => document.getElementById("log-lines").scrollTo(0, 1e9)`)
	tab.Click(`.log-line[data-line="38999"] .number`)
	waitForText(tab, "#log-notes", "第 39,000 行")
	assert.Less(t, len(tab.MustElements(".log-line")), 40)
}

func TestChartsAndLogLinesLeadToTheirMoment(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain("for (int i = 0; i < 40; i++) { byte[] b = new byte[1 << 19]; }"), "-XX:+UseSerialGC -Xmx16m -XX:+PrintGCDetails")
	waitFor(t, tab, ".heap.finished")
	tab.Click(".line.gclog")
	waitForText(tab, "#line-notes", "The young generation went from")
	waitFor(t, tab, ".heap.collecting")

	tab.MustElement("#more-views").MustSelect("Pauses")
	waitForText(tab, "#heap-text", "JConsole")
	before := tab.MustEval(`() => position.value`).Str()
	clickAcross(tab, "#heap", 0.9)
	tab.MustWait(`before => position.value !== before`, before)
	assert.Regexp(t, `Pause \d|the heap holds`, tab.Text("#inspector"))
}
