//go:build !js

package e2e

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

const wasmFile = ".wasm.gz"

func TestPagesAreReadableWhileTheWasmDownloads(t *testing.T) {
	tab := browsertest.New(t, "/")
	rest := make(chan struct{})
	tab.Server.Intercept(intercepting(wasmFile, func(w http.ResponseWriter, r *http.Request, body []byte) {
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(body[:len(body)/2])
		select {
		case <-rest:
			_, _ = w.Write(body[len(body)/2:])
		case <-r.Context().Done():
		}
	}))

	for _, page := range samplePages(t) {
		tab.MustNavigate(tab.Server.URL + page.Path)
		tab.MustWait(`() => document.querySelector("#loader progress")?.position > 0.2`)
		assert.Equal(t, page.Title, tab.MustInfo().Title)
		assert.Regexp(t, "^"+page.Lang, tab.MustEval(`() => document.documentElement.lang`).Str())
		assert.NotEmpty(t, tab.Text("h1"), page.Path)
		assert.Equal(t, "fixed", tab.MustEval(`() => getComputedStyle(loader).position`).Str(), "styled")
		assert.True(t, tab.MustElement("#loader progress").MustVisible())
		assert.False(t, tab.MustHas("html[data-ready], button:enabled:not(#update *)"), page.Path)
	}

	heading := tab.Text("h1")
	close(rest)
	require.NoError(t, tab.WaitReady())
	assert.Equal(t, heading, tab.Text("h1"))
	assert.False(t, tab.MustElement("#loader").MustVisible())
}

func TestSiteWorksUnderAnyPath(t *testing.T) {
	for name, prefix := range map[string]string{"root": "/", "Chinese and a space": "/~李老师/垃圾 回收/"} {
		t.Run(name, func(t *testing.T) {
			tab := browsertest.New(t, prefix)
			require.NoError(t, tab.Visit("zh/playground/"))
			home := tab.Server.URL + "zh/"

			tab.MustEval(`home => [...document.links].find((link) => link.href === home).click()`, home)
			require.NoError(t, tab.WaitFor("html[data-ready] .hero"))
			assert.Equal(t, home, tab.MustInfo().URL)
			assert.Equal(t, "zh/", shownPath(tab), "a link loads the other page's document")

			require.NoError(t, tab.GoOffline())
			require.NoError(t, tab.Visit("playground/"))
			assert.Equal(t, "playground/", shownPath(tab))
		})
	}
}

// shownPath returns the path that the document in the tab was generated for.
func shownPath(tab *browsertest.Tab) string {
	return tab.MustEval(`() => JSON.parse(document.getElementById("page-data").textContent).path`).Str()
}

func TestFailedDownloadIsReportedAndCanBeRetried(t *testing.T) {
	missing := func(w http.ResponseWriter, r *http.Request, _ []byte) { http.NotFound(w, r) }
	cut := func(w http.ResponseWriter, _ *http.Request, body []byte) {
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		_, _ = w.Write(body[:len(body)/2])
	}
	truncated := func(w http.ResponseWriter, _ *http.Request, body []byte) { _, _ = w.Write(body[:len(body)/2]) }

	for _, c := range []struct {
		name, path, file, message string
		answer                    func(http.ResponseWriter, *http.Request, []byte)
	}{
		{"missing", "", wasmFile, "could not be loaded", missing},
		{"connection cut halfway", "zh/", wasmFile, "加载失败", cut},
		{"truncated on the server", "", wasmFile, "could not be loaded", truncated},
		{"editor missing", "playground/#kept", "/editor-", "could not be loaded", missing},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := browsertest.New(t, "/lab/")
			tab.ExpectProblems()
			tab.Server.Intercept(intercepting(c.file, c.answer))
			assert.ErrorContains(t, tab.Visit(c.path), c.message)
			assert.NotEmpty(t, tab.Text("h1"))
			assert.False(t, tab.MustHas("html[data-ready]"))

			tab.Server.Intercept(nil)
			tab.Click(".loader-retry")
			require.NoError(t, tab.WaitFor("html[data-ready]"))
			assert.Equal(t, tab.Server.URL+c.path, tab.MustEval(`() => location.href`).Str())
		})
	}
}

func TestServerMayLabelTheWasmAsGzipEncoded(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	tab.Server.Intercept(intercepting(wasmFile, func(w http.ResponseWriter, _ *http.Request, body []byte) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(body)
	}))
	require.NoError(t, tab.Visit(""))
	require.NoError(t, tab.GoOffline())
	tab.Refresh()
}

func TestDeniedStorageDoesNotStopThePage(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	tab.MustEvalOnNewDocument(denyStorage)
	for _, page := range samplePages(t) {
		if page.Lang == "en" {
			require.NoError(t, tab.Visit(page.Path))
			assert.False(t, tab.MustHas("html[data-offline]"))
		}
	}
}

func TestManifestMakesTheSiteInstallable(t *testing.T) {
	tab := browsertest.OpenWithWorker(t, "zh/")
	manifest, err := proto.PageGetAppManifest{}.Call(tab)
	require.NoError(t, err)
	assert.Empty(t, manifest.Errors)
	assert.Equal(t, tab.Server.URL, manifest.Manifest.Scope)

	// A tab's own profile is an incognito one, in which nothing can be installed.
	ordinary := *tab.Browser()
	ordinary.BrowserContextID = ""
	page := ordinary.MustPage(tab.Server.URL + "zh/")
	defer page.MustClose()
	page.MustElement("html[data-ready]")
	obstacles, err := proto.PageGetInstallabilityErrors{}.Call(page)
	require.NoError(t, err)
	assert.Empty(t, obstacles.InstallabilityErrors)
}

func TestHarnessNoticesProblems(t *testing.T) {
	tab := browsertest.Open(t, "404.html")
	tab.ExpectProblems()
	require.Empty(t, tab.Problems())
	elsewhere := httptest.NewServer(http.NotFoundHandler())
	defer elsewhere.Close()

	tab.MustEval(`elsewhere => {
		console.error("logged");
		setTimeout(() => { throw new Error("thrown"); });
		document.body.setAttribute("style", "color: red");
		new Image().src = elsewhere;
	}`, elsewhere.URL)
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		for _, want := range []string{"logged", "thrown", "inline style", "another origin: " + elsewhere.URL} {
			assert.Contains(t, strings.Join(tab.Problems(), "\n"), want)
		}
	}, time.Minute/2, 20*time.Millisecond)
}
