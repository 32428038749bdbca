//go:build !js

package e2e

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

// halves are the two ways in which half a file arrives.
var halves = map[string]func(http.ResponseWriter, *http.Request, []byte){
	"cut on the way": func(w http.ResponseWriter, _ *http.Request, body []byte) {
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body[:len(body)/2])
	},
	"short on the server": func(w http.ResponseWriter, _ *http.Request, body []byte) { _, _ = w.Write(body[:len(body)/2]) },
}

func TestHalfAFileIsReportedAndCanBeRetried(t *testing.T) {
	for _, c := range []struct{ path, file, how string }{
		{"playground/", "/editor-", "cut on the way"},
		{"lessons/two-survivors/", "/two-survivors/", "short on the server"},
		{"embed/?lesson=two-survivors", "/lessons/", "cut on the way"},
	} {
		t.Run(c.path, func(t *testing.T) {
			tab := browsertest.New(t, "/lab/")
			tab.ExpectProblems()
			tab.Server.Intercept(intercepting(c.file, halves[c.how]))
			assert.ErrorContains(t, tab.Visit(c.path), "could not be loaded")

			tab.Server.Intercept(nil)
			tab.Click(".loader-retry")
			waitFor(t, tab, "html[data-ready]")
		})
	}
}

func TestHalfAPageIsNeverStoredForOfflineUse(t *testing.T) {
	for how, half := range halves {
		t.Run(how, func(t *testing.T) {
			tab := browsertest.New(t, "/lab/")
			tab.ExpectProblems()
			tab.Server.Intercept(intercepting("/zh/playground/", half))
			require.NoError(t, tab.Visit("departures/"))
			assert.Equal(t, "redundant", tab.MustEval(`async () => {
				const { installing, active } = await navigator.serviceWorker.register("../worker.js", { updateViaCache: "none" });
				if (installing) await new Promise((changed) => installing.addEventListener("statechange", changed));
				return (installing ?? active)?.state ?? "redundant";
			}`).Str())
			assert.Empty(t, tab.MustEval(`() => caches.keys()`).Arr())

			tab.Server.Intercept(nil)
			tab.Refresh()
			require.NoError(t, tab.GoOffline())
			require.NoError(t, tab.Visit("zh/playground/"))
		})
	}
}
