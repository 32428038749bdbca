//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

const offer = "#update:not([hidden])"

func TestNewReleaseIsOfferedAndProgressIsKept(t *testing.T) {
	teacher := newTeacher(t)
	teacher.run("course", "build", "gc")
	tab := teacher.visit("gc/site", "lessons/first-lesson/#count")
	answerCount(t, tab)
	waitFor(t, tab, "html[data-offline]")
	assert.False(t, tab.MustHas(offer))

	teacher.edit("en.md", "Again and again", "Over and over")
	teacher.run("course", "build", "gc")
	require.Equal(t, "installed", updateWorker(tab))
	assert.Contains(t, tab.Text(offer), "A new version is ready")
	tab.Click("#update-later")
	assert.False(t, tab.MustHas(offer))

	require.NoError(t, tab.GoOffline())
	require.NoError(t, tab.Visit("zh/lessons/first-lesson/#count"))
	assert.Equal(t, "Again and again", tab.Text("h1"), "nothing changes until the learner agrees")
	assert.Contains(t, tab.Text(offer), "新版本已就绪")
	acceptUpdate(t, tab)
	assert.Equal(t, "Over and over", tab.Text("h1"))
	waitFor(t, tab, "#verdict.right")
	assert.False(t, tab.MustHas(offer))
}

func TestEachTabKeepsOneWholeRelease(t *testing.T) {
	old := browsertest.OpenWithWorker(t, "departures/")
	waitFor(t, old, "html[data-offline]")
	first := shownRelease(old)
	ours := "heaplab " + old.Server.URL + " "
	others := []string{"another-app", "heaplab " + old.Server.URL + "nested/ " + first}
	old.MustEval(`async names => { for (const name of names) await caches.open(name); }`, others)

	tab := old.OpenAnother("departures/")
	for _, next := range []string{"second", "third"} {
		tab.Server.Intercept(renamingRelease("/", first, next))
		require.Equal(t, "installed", updateWorker(tab))
		acceptUpdate(t, tab)
		assert.Equal(t, next, shownRelease(tab))
		assert.True(t, canLoadEditor(tab))
	}
	old.MustActivate()
	assert.Equal(t, first, shownRelease(old), "an open page is left alone")
	assert.True(t, canLoadEditor(old), "the server no longer has this file")

	tab.MustClose()
	acceptUpdate(t, old)
	assert.Equal(t, "third", shownRelease(old))
	var names []string
	require.NoError(t, old.MustEval(`() => caches.keys()`).Unmarshal(&names))
	assert.ElementsMatch(t, append(others, ours+"third"), names)
}

func TestHalfUploadedReleaseIsNotOffered(t *testing.T) {
	tab := browsertest.OpenWithWorker(t, "departures/")
	waitFor(t, tab, "html[data-offline]")
	first := shownRelease(tab)

	tab.Server.Intercept(renamingRelease("worker.js", first, "second"))
	assert.Equal(t, "redundant", updateWorker(tab))

	require.NoError(t, tab.GoOffline())
	tab.Refresh()
	waitFor(t, tab, "html[data-offline]")
	assert.Equal(t, first, shownRelease(tab))
	assert.False(t, tab.MustHas(offer))
}

func TestWidgetRefusesALessonOfAnotherRelease(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	tab.Server.Intercept(intercepting("/lessons/", func(w http.ResponseWriter, _ *http.Request, body []byte) {
		const meta = `name="heaplab-release" content="`
		_, _ = w.Write([]byte(strings.Replace(string(body), meta, meta+"next-", 1)))
	}))
	assert.ErrorContains(t, tab.Visit("embed/?lesson=two-survivors"), "from another release")
}

// renamingRelease makes the files whose path holds part belong to another release,
// in which the editor's script has another name.
func renamingRelease(part, from, to string) browser.Interceptor {
	const editor = "assets/editor-"
	renamed := "assets/" + to + "-editor-"
	rewriting := intercepting(part, func(w http.ResponseWriter, r *http.Request, body []byte) {
		if !strings.Contains(r.URL.Path, "/assets/") {
			body = []byte(strings.NewReplacer(from, to, editor, renamed).Replace(string(body)))
		}
		_, _ = w.Write(body)
	})
	return func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.Contains(r.URL.Path, editor) {
			http.NotFound(w, r)
			return
		}
		r.URL.Path = strings.Replace(r.URL.Path, renamed, editor, 1)
		rewriting(w, r, files)
	}
}

func canLoadEditor(tab *browsertest.Tab) bool {
	return tab.MustEval(`async () => {
		const { root, editor } = document.getElementById("loader").dataset;
		return (await fetch(root + editor, { cache: "no-store" })).ok;
	}`).Bool()
}

func shownRelease(tab *browsertest.Tab) string {
	return *tab.MustElement("meta[name=heaplab-release]").MustAttribute("content")
}

// acceptUpdate waits for the offer, takes it, and waits for the new page.
func acceptUpdate(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	waitFor(t, tab, offer)
	before := shownRelease(tab)
	tab.Click("#update-now")
	waitFor(t, tab, `html[data-offline] meta[name=heaplab-release]:not([content="`+before+`"])`)
}

// updateWorker looks for a new service worker, and returns the state that its installation ends in.
func updateWorker(tab *browsertest.Tab) string {
	return tab.MustEval(`async () => {
		const registration = await navigator.serviceWorker.ready;
		await registration.update();
		const worker = registration.installing;
		if (worker?.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
		return worker?.state ?? registration.waiting?.state ?? "redundant";
	}`).Str()
}
