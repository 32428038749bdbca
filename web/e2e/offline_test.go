//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

func TestEveryPageWorksOfflineAfterOneVisit(t *testing.T) {
	tab := browsertest.Open(t, "")
	require.NoError(t, tab.GoOffline())
	tab.Refresh()
	require.NoError(t, tab.WaitFor("html[data-offline]"))

	addresses := map[string]string{
		"playground/?from=mail#top": "playground/",
		"zh/playground/index.html":  "zh/playground/",
		"zh?from=mail":              "zh/",
	}
	for _, page := range livePages(t) {
		addresses[page.Path] = page.Path
	}
	for address, path := range addresses {
		require.NoError(t, tab.Visit(address), address)
		assert.Equal(t, path, shownPath(tab))
	}
}

func TestWasmIsDownloadedOnce(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	var downloads atomic.Int32
	tab.Server.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if strings.HasSuffix(r.URL.Path, wasmFile) && r.Header.Get("If-Modified-Since") == "" {
			downloads.Add(1)
		}
		files.ServeHTTP(w, r)
	})
	require.NoError(t, tab.Visit(""))
	require.NoError(t, tab.WaitFor("html[data-offline]"))
	require.NoError(t, tab.Visit("playground/"))
	assert.EqualValues(t, 1, downloads.Load())
}

func TestEmptiedCacheIsFilledAgain(t *testing.T) {
	tab := browsertest.Open(t, "")
	require.NoError(t, tab.WaitFor("html[data-offline]"))
	tab.MustEval(`async () => { for (const name of await caches.keys()) await caches.delete(name); }`)
	tab.Refresh()
	require.NoError(t, tab.GoOffline())
	require.NoError(t, tab.Visit("zh/"))
}

func TestNewReleasesReplaceOnlyTheirOwnCaches(t *testing.T) {
	tab := browsertest.Open(t, "")
	require.NoError(t, tab.WaitFor("html[data-offline]"))
	first := shownRelease(tab)
	ours := "heaplab " + tab.Server.URL + " "
	others := []string{"another-app", "heaplab " + tab.Server.URL + "nested/ " + first}
	tab.MustEval(`async names => { for (const name of names) await caches.open(name); }`, others)

	for _, next := range []string{"second-release", "third-release"} {
		before := shownRelease(tab)
		tab.Server.Intercept(renamingRelease("/", first, next))
		require.Equal(t, "activated", updateWorker(tab))
		assert.Equal(t, before, shownRelease(tab), "an open page is left alone")
		tab.Refresh()
		assert.Equal(t, next, shownRelease(tab))
	}

	var names []string
	require.NoError(t, tab.MustEval(`() => caches.keys()`).Unmarshal(&names))
	assert.ElementsMatch(t, append(others, ours+"second-release", ours+"third-release"), names)
}

func TestHalfUploadedReleaseIsNotInstalled(t *testing.T) {
	tab := browsertest.Open(t, "")
	require.NoError(t, tab.WaitFor("html[data-offline]"))
	first := shownRelease(tab)

	tab.Server.Intercept(renamingRelease("worker.js", first, "second-release"))
	assert.Equal(t, "redundant", updateWorker(tab))

	require.NoError(t, tab.GoOffline())
	tab.Refresh()
	assert.Equal(t, first, shownRelease(tab))
}

// renamingRelease makes the files whose path holds part belong to another release.
func renamingRelease(part, from, to string) browser.Interceptor {
	return intercepting(part, func(w http.ResponseWriter, _ *http.Request, body []byte) {
		_, _ = w.Write(bytes.ReplaceAll(body, []byte(from), []byte(to)))
	})
}

func shownRelease(tab *browsertest.Tab) string {
	return *tab.MustElement("meta[name=heaplab-release]").MustAttribute("content")
}

// updateWorker looks for a new service worker, and returns the state that it ends in.
func updateWorker(tab *browsertest.Tab) string {
	return tab.MustEval(`async () => {
		const registration = await navigator.serviceWorker.ready;
		const settled = new Promise((resolve) => {
			registration.onupdatefound = () => {
				registration.installing.onstatechange = ({ target: { state } }) => {
					if (state === "activated" || state === "redundant") resolve(state);
				};
			};
		});
		await registration.update();
		return settled;
	}`).Str()
}
