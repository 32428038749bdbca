//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

func TestEveryPageWorksOfflineAfterOneVisit(t *testing.T) {
	tab := browsertest.OpenWithWorker(t, "")
	require.NoError(t, tab.GoOffline())
	tab.Refresh()
	require.NoError(t, tab.WaitFor("html[data-offline]"))

	addresses := map[string]string{
		"playground/?from=mail#top": "playground/",
		"zh/playground/index.html":  "zh/playground/",
		"zh?from=mail":              "zh/",
	}
	for _, page := range livePages(t) {
		assert.Contains(t, tab.MustEval(`async address => (await fetch(address)).text()`, tab.Server.URL+page.Path).Str(), `"path":"`+page.Path+`"`)
	}
	for _, page := range samplePages(t) {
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
	tab := browsertest.OpenWithWorker(t, "")
	require.NoError(t, tab.WaitFor("html[data-offline]"))
	tab.MustEval(`async () => { for (const name of await caches.keys()) await caches.delete(name); }`)
	tab.Refresh()
	require.NoError(t, tab.GoOffline())
	require.NoError(t, tab.Visit("zh/"))
}
