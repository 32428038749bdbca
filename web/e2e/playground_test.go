//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

const (
	allocations = `public class demo {
    static final int MB = 1024 * 1024;
    public static void main(String[] args) {
        byte[] a = new byte[2 * MB], b = new byte[2 * MB], c = new byte[2 * MB];
        System.out.println("三个数组");
        byte[] d = new byte[4 * MB];
    }
}`
	allocationFlags = "-verbose:gc -Xms20M -Xmx20M -Xmn10M -XX:+PrintGCDetails -XX:SurvivorRatio=8 -XX:+UseSerialGC"
)

func inMain(body string) string {
	return "public class Main {\n    public static void main(String[] args) {\n" + body + "\n    }\n}\n"
}

// paste replaces the text of the editor or of a field.
func paste(tab *browsertest.Tab, selector, text string) {
	tab.MustElement(selector).MustFocus()
	tab.KeyActions().Press(input.ControlLeft).Type(input.KeyA).MustDo()
	tab.Keyboard.MustType(input.Backspace)
	tab.MustInsertText(text)
}

func pasteAndRun(tab *browsertest.Tab, source, flags string) {
	paste(tab, ".cm-content", source)
	paste(tab, "#flags", flags)
	tab.Click("#run")
}

func waitFor(t *testing.T, tab *browsertest.Tab, selector string) {
	t.Helper()
	require.NoError(t, tab.WaitFor(selector))
}

// waitForText waits until an element's text contains some words.
func waitForText(tab *browsertest.Tab, selector, words string) {
	tab.MustWait(`(selector, words) => document.querySelector(selector)?.textContent.includes(words) ?? false`, selector, words)
}

// moving does something, and waits until the run has come to rest at another scene.
func moving(tab *browsertest.Tab, action func()) {
	const scene = `document.querySelector(".controls").dataset.moments`
	before := tab.MustEval(`() => ` + scene).Str()
	action()
	tab.MustWait(`before => `+scene+` !== before && !!document.querySelector(".controls[aria-busy=false]")`, before)
}

func consoleText(tab *browsertest.Tab, lines string) string {
	return tab.MustEval(`lines => [...document.querySelectorAll(lines)].map((line) => line.textContent + "\n").join("")`, lines).Str()
}

func TestPastedProgramPrintsWhatTheCommandPrints(t *testing.T) {
	file := filepath.Join(t.TempDir(), "demo.java")
	require.NoError(t, os.WriteFile(file, []byte(allocations), 0o600))
	args := append([]string{"run", "heaplab/cmd/heaplab", "run"}, append(strings.Fields(allocationFlags), file)...)
	printed, err := exec.Command("go", args...).Output()
	require.NoError(t, err)
	require.Contains(t, string(printed), "[DefNew")

	tab := browsertest.Open(t, "")
	tab.Click("#paste")
	waitFor(t, tab, "html[data-ready] .invitation")
	assert.Empty(t, tab.MustElement("#flags").MustProperty("value").Str())
	pasteAndRun(tab, allocations, "java "+allocationFlags+" demo")
	waitFor(t, tab, ".heap.finished")
	assert.Equal(t, string(printed), consoleText(tab, ".line"))
	assert.Equal(t, "三个数组\n", consoleText(tab, ".line.stdout"))

	moving(tab, func() { tab.Click(".line.stdout") })
	waitForText(tab, ".cm-current-line", "println")
	assert.Equal(t, string(printed), consoleText(tab, ".line.ahead"), "what is to come stays readable")

	tab.MustElement("#position").MustFocus()
	moving(tab, func() { tab.Keyboard.MustType(input.Home) })
	waitFor(t, tab, "#back[aria-disabled=true]")
	tab.Keyboard.MustType(input.End)
	waitFor(t, tab, ".heap.finished")
}

func TestWhatStopsAProgramIsShown(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain("int count = cuont;"), "")
	assert.Contains(t, tab.Text("#problems"), "Main.java:3: error: cannot find symbol")
	assert.Equal(t, "cuont", tab.Text(".cm-error-mark"))

	pasteAndRun(tab, inMain(""), "-XX:+NoSuchFlag")
	waitForText(tab, "#problems", "Unrecognized VM option 'NoSuchFlag'")
	assert.False(t, tab.MustHas(".cm-error-mark"))

	pasteAndRun(tab, inMain("byte[] all = new byte[99_000_000];"), "-Xmx20m")
	waitForText(tab, ".line.stderr", "java.lang.OutOfMemoryError: Java heap space")
	assert.Empty(t, tab.Text("#notices"), "the default collector is the real one")
	assert.False(t, tab.MustHas("#problems"))
}

func TestEndlessProgramStreamsAndCanBeEditedAndStopped(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain(`for (long i = 0; ; i++) System.out.println("turn " + i);`), "-Xmx20m")
	waitFor(t, tab, "#earlier")
	paste(tab, ".cm-content", inMain("while (true) {}"))
	waitForText(tab, "#notices", "Edited")
	tab.Click("#stop")
	waitFor(t, tab, "#run")
	assert.Contains(t, tab.Text(".line"), "turn ")
	assert.LessOrEqual(t, len(tab.MustElements(".line")), 200)

	tab.Click("#run")
	waitForText(tab, ".console", "Nothing has been printed")
	tab.Click("#stop")
	waitFor(t, tab, "#run")
	assert.Zero(t, framesAskedForOnceIdle(tab))
}

// framesAskedForOnceIdle waits for a quiet third of a second, and counts the animation frames asked for in the next.
func framesAskedForOnceIdle(tab *browsertest.Tab) int {
	return tab.MustEval(`async () => {
		let asked = 0;
		const request = requestAnimationFrame;
		window.requestAnimationFrame = (callback) => (asked++, request(callback));
		const count = async () => { asked = 0; await new Promise((done) => setTimeout(done, 333)); return asked; };
		while (await count() > 0);
		return count();
	}`).Int()
}

func TestMarkupInOutputStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)><b>bold</b> &amp;`
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain(`System.out.println("`+markup+`"); throw new RuntimeException("`+markup+`");`), "-XX:+UseSerialGC")
	waitForText(tab, ".line.stderr", markup)
	assert.Equal(t, markup, tab.Text(".line.stdout"))
	assert.False(t, tab.MustHas("main img, main b"))
}

func TestOwnProgramSurvivesExamplesReloadsAndAChangeOfLanguage(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	pasteAndRun(tab, inMain("int mine = missing;"), "-Xmx33m")
	tab.MustElement("#shelf").MustSelect("A cycle is still garbage")
	waitForText(tab, ".cm-content", "class Cycle")

	tab.MustElement(".cm-content").MustFocus()
	tab.KeyActions().Press(input.ControlLeft).Type(input.KeyZ).MustDo()
	tab.MustWait(`() => flags.value === "-Xmx33m"`)
	tab.Refresh()
	waitForText(tab, ".cm-content", "int mine")

	tab.Click("#language")
	waitFor(t, tab, "html[lang^=zh][data-ready]")
	waitForText(tab, ".cm-content", "int mine")
	assert.Equal(t, "-Xmx33m", tab.Text("#flags"))
	assert.Equal(t, "运行", tab.Text("#run"))
	assert.Regexp(t, `(?s)cannot find symbol.*\p{Han}`, tab.Text("#problems li"))
}

func TestFlagsStayAsTheyAreTyped(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	paste(tab, "#flags", allocationFlags+" ")
	waitForText(tab, "#notices", "Edited")
	tab.MustInsertText("-Xmx1k")
	tab.Keyboard.MustType(input.Enter)
	waitForText(tab, "#problems", "Error occurred during initialization of VM")
	assert.Equal(t, allocationFlags+" -Xmx1k", tab.MustElement("#flags").MustProperty("value").Str())
}

func TestBenchFromTheKeyboard(t *testing.T) {
	tab := browsertest.Open(t, "zh/playground/")
	moving(tab, func() { tab.KeyActions().Press(input.ShiftLeft).Type(input.ArrowRight).MustDo() })
	waitFor(t, tab, ".heap.collecting")
	began := tab.Text("#narration")
	assert.Regexp(t, `\p{Han}`, began)
	moving(tab, func() { tab.Keyboard.MustType(input.ArrowRight) })
	moving(tab, func() { tab.Keyboard.MustType(input.ArrowLeft) })
	assert.Equal(t, began, tab.Text("#narration"))
	waitForText(tab, "#heap-text", "session")

	tab.MustElement("#heap").MustFocus()
	tab.Keyboard.MustType(input.ArrowDown)
	assert.NotEmpty(t, tab.Text("#inspector"))

	tab.Keyboard.MustType(input.Space)
	waitForText(tab, "#play", "暂停")
	tab.Keyboard.MustType(input.KeyK)
	waitForText(tab, "#play", "播放")
}
