//go:build !js

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/ui"
	"heaplab/lessons/lesson"
)

// inBothEditions runs a test for each language, with the folder of that language's pages.
func inBothEditions(t *testing.T, test func(l learner, edition string)) {
	t.Helper()
	for name, edition := range map[string]string{"en": "", "zh": "zh/"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newLearner(t), edition)
		})
	}
}

// zoom makes the window what one of 1366x800 is at 200%.
func (l learner) zoom() { l.MustSetViewport(683, 400, 2, false) }

// load runs a script in the page, unless it has defined its global there already.
func (l learner) load(global, path string) {
	l.t.Helper()
	if !l.MustEval(`name => name in window`, global).Bool() {
		source, err := os.ReadFile(path)
		require.NoError(l.t, err)
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(l)
		require.NoError(l.t, err)
	}
}

// faults asks one of the questions in testdata/access.js.
func (l learner) faults(question string, args ...any) string {
	l.t.Helper()
	l.load("faults", "testdata/access.js")
	return l.MustEval(`(question, args) => faults[question](...args ?? [])`, question, args).Str()
}

// audit has axe look at the page as it stands, in both themes.
func (l learner) audit(what string) {
	l.t.Helper()
	l.load("axe", "../../node_modules/axe-core/axe.min.js")
	for _, theme := range []string{"dark", "light"} {
		require.NoError(l.t, l.Prefer("color-scheme", theme))
		require.True(l.t, l.MustEval(`theme => matchMedia("(prefers-color-scheme: " + theme + ")").matches`, theme).Bool())
		assert.Empty(l.t, l.faults("axe", theme == "dark"), "%s, %s", what, theme)
	}
}

// inspect audits the page in a wide window, and wants all its words in view at 200% zoom.
func (l learner) inspect(what string) {
	l.t.Helper()
	l.audit(what)
	l.zoom()
	assert.Empty(l.t, l.faults("layout"), "%s at 200%%", what)
	require.NoError(l.t, l.Resize(1366, 800))
}

func TestEveryPageIsAccessibleAsItOpens(t *testing.T) {
	t.Parallel()
	inBothEditions(t, func(l learner, edition string) {
		for _, page := range samplePages(l.t) {
			if strings.HasPrefix(page.Path, "zh/") == (edition != "") {
				l.visit(page.Path)
				l.inspect(page.Path)
			}
		}
	})
}

func TestThePageForAWrongAddressIsAccessible(t *testing.T) {
	learn(t, "404.html").inspect("404")
}

func TestEveryViewAndStateOfThePlaygroundIsAccessible(t *testing.T) {
	t.Parallel()
	inBothEditions(t, func(l learner, edition string) {
		l.visit(edition + ui.PlaygroundPath)
		moving(l.Tab, func() { l.Click("#next-gc") })
		l.selectByKeys("session")
		l.inspect("the inspector")
		l.Click("#view-graph")
		l.Click("#tab-2")
		l.inspect("the object graph and the acts")
		l.Click("#tab-3")
		for i, view := range slices.DeleteFunc(slices.Clone(lesson.Views), func(v lesson.View) bool { return v == lesson.HeapMap || v == lesson.ObjectGraph }) {
			l.MustElement("#more-views").MustFocus()
			l.Keyboard.MustType(input.ArrowDown)
			l.MustWait(`n => pictures.ariaLabel === document.getElementById("more-views").options[n].text`, i+1)
			l.useSheet()
			l.inspect(string(view))
		}

		l.Click("#view-heap")
		l.Click("#compare")
		l.Click("#run")
		l.Click(".line.gclog")
		l.see("#line-notes .field-notes")
		l.inspect("two runs, and the notes on a log line")
		l.Click("#name")
		l.see("#program-name:focus")
		l.inspect("naming")
		l.Click("#keep-name")
		l.Click("#share")
		l.see("#copy-link:not([aria-disabled])")
		l.inspect("the share dialog")
		l.Keyboard.MustType(input.Escape)
		l.see("#share:focus")
		pasteAndRun(l.Tab, inMain("List<String> names = 1;"), "")
		l.see("#problems")
		l.inspect("compile errors")
		pasteAndRun(l.Tab, inMain("new java.util.Scanner(System.in).nextLine();"), "-XX:+UseLargePages")
		l.see("#stdin")
		l.inspect("a notice, and a program that waits for input")
	})
}

// useSheet has a view that is tables and text fill itself in.
func (l learner) useSheet() {
	if l.MustHas("#start-comparing") {
		l.Click("#start-comparing")
		l.see("#parting")
	} else if l.MustHas("#tool-1") {
		l.Click("#tool-1")
		l.see(".exchange")
	}
	l.MustWait(`() => !document.querySelector(".report [aria-busy=true]")`)
}

func TestTheOtherPagesAreAccessibleInUse(t *testing.T) {
	t.Parallel()
	inBothEditions(t, func(l learner, edition string) {
		l.visit(edition + ui.LogsPath)
		pasteLog(l.Tab, "no log")
		l.see("#problem:not([hidden])")
		l.inspect("a refused log")
		l.Click("[id^=sample-]")
		l.Click("#example-0")
		l.see(".field-notes")
		l.inspect("a log and its findings")

		l.visit(edition + ui.SearchPath + "#TLAB")
		l.see("#matches mark")
		l.inspect("search results")

		l.visit(edition + ui.TeachPath)
		l.MustElement("#lesson").MustFocus()
		l.Keyboard.MustType(input.Home)
		l.see(".program:not([hidden])")
		l.inspect("a teacher's own program")

		for _, options := range []string{"?lesson=two-survivors", "?lesson=none", "?controls=full"} {
			l.visit(edition + ui.EmbedPath + options)
			l.inspect("the widget " + options)
		}
	})
}

func TestTabLeadsThroughTheOtherPagesInSight(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	l.keyboard = true
	l.zoom()
	l.visit("")
	l.reach("#licences")
	l.visit(ui.PlaygroundPath)
	l.reach("#output")
	l.visit(ui.TeachPath)
	l.reach("#copy-element-code")
	l.visit(ui.LogsPath)
	l.press("[id^=sample-]")
	l.see("#log-name:focus")
	l.press("#example-0")
	l.reach("#log-notes")
	l.press("#another")
	l.press("#keep")
	l.see(".diagnosis:not([hidden])")
	assert.Empty(t, l.faults("focus"))
}

func TestTheHeaderFitsAPhoneAndCanBeSkipped(t *testing.T) {
	l := learn(t, twoSurvivors)
	require.NoError(t, l.Resize(320, 640))
	assert.Empty(t, l.faults("layout"))
	l.keyboard = true
	l.reach(`.masthead a[href$="teach/"]`)
	assert.Zero(t, l.MustEval(`() => document.querySelector(".masthead nav").scrollLeft`).Int())
	l.press("#skip-header")
	l.see("#heading:focus")
}

// brokenFlags lists the heads of flags that a line could end in the middle of.
const brokenFlags = `() => {
	const page = document.querySelector("main").cloneNode(true);
	for (const safe of page.querySelectorAll(".unbroken, pre, textarea, .editor, .unseen, .line")) safe.replaceWith("x");
	return page.textContent.match(/(?<!\w)-+(X|verbose)\S*/g)?.join() ?? "";
}`

func TestNoLineEndsInAFlagsDash(t *testing.T) {
	l := newLearner(t)
	for _, path := range []string{"practice/", "zh/flags/", "departures/", "lessons/direct-memory/#disabled", "search/#UseTLAB"} {
		l.visit(path)
		l.see(".unbroken")
		assert.Empty(t, l.MustEval(brokenFlags).Str(), path)
	}
}
