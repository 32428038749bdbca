//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

func (l learner) importFile(content, words string) {
	l.t.Helper()
	path := filepath.Join(l.t.TempDir(), "progress.json")
	require.NoError(l.t, os.WriteFile(path, []byte(content), 0o644))
	l.MustElement("#import-file").MustSetFiles(path)
	waitForText(l.Tab, "#kept", words)
}

func (l learner) stored() string { return l.MustEval(`() => JSON.stringify(localStorage)`).Str() }

// answerAtOnce is answer without watching the run.
func (l learner) answerAtOnce(index int) {
	step := l.lesson().Steps[index]
	l.MustEval(`id => { location.hash = id; }`, step.ID)
	waitForText(l.Tab, "h1", step.Title)
	l.MustElement("#speed").MustSelect("Full")
	l.answer(step.Exercise)
}

func TestProgressFileMergesIntoAnotherBrowser(t *testing.T) {
	const page = "lessons/two-survivors/"
	first := learn(t, page)
	first.answerAtOnce(0)
	require.NoError(t, first.Visit("playground/#source=class+Carried+{}"))
	require.NoError(t, first.Visit(""))
	file := string(download(t, first.Tab, "#export"))
	assert.Contains(t, first.Text("#kept"), "Lessons: 1. Programs: 1.")

	second := learn(t, page)
	second.answerAtOnce(1)
	require.NoError(t, second.Visit(""))
	before := second.stored()
	second.importFile(file[:len(file)/2], "cut short")
	second.importFile(strings.Replace(file, `"format":1`, `"format":2`, 1), "newer HeapLab")
	second.importFile(file+strings.Repeat(" ", 2<<20), "2 MB")
	assert.Equal(t, before, second.stored())

	second.importFile("\uFEFF"+strings.ReplaceAll(file, "\n", "\r\n"), "New programs: 1")
	waitForText(second.Tab, ".lessons", "2 of ")
	require.NoError(t, second.Visit("playground/"))
	assert.Contains(t, second.MustElement("#shelf").MustHTML(), "Carried.java")
}

func TestTwoTabsKeepEachOthersAnswers(t *testing.T) {
	one := learn(t, "lessons/two-survivors/")
	other := learner{Tab: one.OpenAnother("lessons/two-survivors/"), t: t}
	other.answerAtOnce(1)
	one.MustActivate()
	one.answerAtOnce(0)
	other.MustActivate()
	other.Click("#previous")
	other.see("#verdict.right")
	require.NoError(t, other.Visit(""))
	assert.Contains(t, other.Text(".lessons"), "2 of ")
}

func TestDeniedOrFullStorageIsTold(t *testing.T) {
	for _, script := range []string{denyStorage, `Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); }`} {
		l := learner{Tab: browsertest.New(t, "/lab/"), t: t}
		l.MustEvalOnNewDocument(script)
		require.NoError(t, l.Visit("lessons/two-survivors/"))
		l.Click(option(0))
		waitForText(l.Tab, "#storage", "would not store")
		require.NoError(t, l.Visit("playground/#source=class+A+{}"))
		waitForText(l.Tab, ".launcher", "would not store")
		require.NoError(t, l.Visit(""))
		l.importFile(`{"kind":"heaplab-progress","format":1,"programs":[{"source":"class A {}","jdk":8}]}`, "full or denied")
	}
}

func TestDamagedProgramIsToldAndKept(t *testing.T) {
	l := learn(t, "playground/#source=class+A+{}")
	l.MustEval(`() => Object.keys(localStorage).filter((key) => key.includes("draft/")).forEach((key) => localStorage.setItem(key, "{torn"))`)
	l.Refresh()
	waitForText(l.Tab, ".launcher", "damaged")
	paste(l.Tab, ".cm-content", "class B {}")
	waitForText(l.Tab, "#shelf", "B.java")
	assert.Contains(t, l.stored(), "{torn")
}
