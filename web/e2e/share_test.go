//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

// download clicks something, and returns the file that the page hands to the browser.
func download(t *testing.T, tab *browsertest.Tab, selector string) []byte {
	t.Helper()
	tab.MustEval(`() => { window.file = new Promise((take) => { URL.createObjectURL = (blob) => (take(blob), "data:,"); }); }`)
	tab.Click(selector)
	encoded := tab.MustEval(`async () => btoa(Array.from(await (await file).bytes(), (byte) => String.fromCharCode(byte)).join(""))`).Str()
	content, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	return content
}

func valueWith(tab *browsertest.Tab, selector, words string) string {
	tab.MustWait(`(selector, words) => document.querySelector(selector).value.includes(words)`, selector, words)
	return tab.MustElement(selector).MustProperty("value").Str()
}

func firstLink(t *testing.T) string {
	t.Helper()
	fragment, err := os.ReadFile("../../app/share/testdata/format-1.txt")
	require.NoError(t, err)
	return strings.TrimSpace(string(fragment))
}

func TestSharedLinkOpensWholeAndLeavesTheDraft(t *testing.T) {
	sender := learn(t, "playground/#"+firstLink(t))
	sender.acted(2)
	assert.Len(t, sender.MustElements(".graph-view"), 2)
	assert.Contains(t, sender.Text("#narration-1"), "head")
	moving(sender.Tab, func() { sender.Click("#step") })
	scene := func(l learner) []string {
		return []string{l.Text("#narration"), l.Text("#narration-1"), l.Text("#clock"), l.Text("#acts")}
	}
	sent := scene(sender)
	sender.Click("#share")
	_, fragment, _ := strings.Cut(valueWith(sender.Tab, "#link", "#share=1."), "#")
	assert.Contains(t, string(download(t, sender.Tab, "#save-svg")), ">head<")

	l := learn(t, "playground/")
	paste(l.Tab, ".cm-content", "class Mine {}")
	waitForText(l.Tab, "#shelf", "Mine.java")
	l.MustEval(`fragment => { location.hash = fragment; }`, fragment)
	l.acted(2)
	assert.Equal(t, sent, scene(l))
	l.Refresh()
	l.menu("#shelf", "Mine.java")
	waitForText(l.Tab, ".cm-content", "class Mine {}")
}

func TestLinkReachesFarIntoALongRun(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain("for (int i = 0; i < 400000; i++)\nnew Object();"), "-XX:+UseSerialGC -Xmx8m -Xmn1m -verbose:gc")
	waitFor(t, tab, ".heap.finished")
	moving(tab, func() { tab.Click("#back") })
	scene := tab.Text("#clock") + tab.Text("#narration")
	tab.Click("#share")
	link := valueWith(tab, "#link", "#share=1.")
	require.NoError(t, tab.Visit("departures/"))
	tab.MustNavigate(link)
	tab.MustWait(`scene => window.clock?.innerText + window.narration?.innerText === scene`, scene)
}

func TestBadLinkIsExplainedAndChangesNothing(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	paste(tab, ".cm-content", "class Mine {}")
	for fragment, words := range map[string]string{
		firstLink(t)[:200]:   "cut short",
		"share=7.abc":        "newer HeapLab",
		"share=1." + bomb(t): "2 MB",
	} {
		tab.MustEval(`fragment => { location.hash = fragment; }`, fragment)
		waitForText(tab, "#link-remark", words)
		assert.Equal(t, "class Mine {}", tab.Text(".cm-content"))
	}
}

func bomb(t *testing.T) string {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(make([]byte, 30<<20))
	require.NoError(t, errors.Join(err, writer.Close()))
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestTeachersCodeShowsTheChosenMomentOnAnotherSite(t *testing.T) {
	l := learn(t, "teach/")
	l.menu("#lesson", "My own program")
	l.see("div.program:not([hidden])")
	paste(l.Tab, "#source", inMain(`java.util.List<String> l = null; // </pre></heap-lab><img src=x> &amp;
byte[] kept = new byte[500000];
System.gc();`))
	paste(l.Tab, "#title", `"<i>`)
	valueWith(l.Tab, "#frame-code", "%3Ci%3E")
	l.MustWait(`() => !!preview.querySelector("iframe[src*='i%3E']")?.contentDocument.querySelector("[data-ready]")`)
	preview := l.MustElement("#preview iframe").MustFrame()
	preview.MustElement("#next-gc").MustClick()
	preview.MustElement(".heap.collecting")
	told := preview.MustElement("#narration").MustText()

	svg := download(t, l.Tab, "#save-svg")
	require.NoError(t, xml.Unmarshal(svg, new(struct{})))
	assert.Contains(t, string(svg), ">kept<")
	assert.NotRegexp(t, `var\(|=""`, string(svg))
	picture, err := png.Decode(bytes.NewReader(download(t, l.Tab, "#save-png")))
	require.NoError(t, err)
	assert.Greater(t, picture.Bounds().Dx(), 1900)

	l.Click("#open-here")
	course := openCourse(t, l.Tab, valueWith(l.Tab, "#element-code", `at="pause begins"`)+valueWith(l.Tab, "#frame-code", "#share=1."))
	for i := range 2 {
		frame := course.started(i)
		assert.Equal(t, told, frame.MustElement("#narration").MustText())
		assert.Equal(t, `"<i>`, frame.MustElement("#widget-title").MustText())
	}
	assert.False(t, course.MustHas("img, i"))
}

func TestTeacherPicksOneFigureOfALesson(t *testing.T) {
	l := learn(t, "zh/teach/")
	l.MustElement("#lesson").MustSelect("Survivor")
	l.see("#step option[value=compare]")
	require.NoError(t, l.MustElement("#step").Select([]string{"[value=compare]"}, true, rod.SelectorTypeCSSSector))
	l.Click("#show-text")
	valueWith(l.Tab, "#frame-code", "/zh/embed/?lesson=two-survivors&amp;step=compare&amp;views=heap,graph,narration,code,output")
	l.MustWait(`() => !!preview.querySelector("iframe[src*=views]")?.contentDocument.querySelector("[data-ready] [data-shape=figure]")`)
	told := l.MustElement("#preview iframe").MustFrame().MustElement("#narration").MustText()
	l.Click("#open-here")
	valueWith(l.Tab, "#frame-code", "step=compare&amp;at=")
	l.MustWait(`told => preview.querySelector("iframe[src*='at=']")?.contentDocument.getElementById("narration")?.innerText === told`, told)
}
