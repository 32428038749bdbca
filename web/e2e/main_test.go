//go:build !js

// Package e2e tests the built site in a real browser. Run "make site" first.
package e2e

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/app/pages"
	"heaplab/app/ui"
	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

var allPages = sync.OnceValues(pages.All)

// samplePages is livePages with only one of the lessons, in each language.
func samplePages(t *testing.T) []ui.Page {
	t.Helper()
	return slices.DeleteFunc(livePages(t), func(page ui.Page) bool { return page.Kind == ui.Lesson && !strings.HasSuffix(page.Path, twoSurvivors) })
}

// livePages lists every page that runs the wasm.
func livePages(t *testing.T) []ui.Page {
	t.Helper()
	all, err := allPages()
	require.NoError(t, err)
	var live []ui.Page
	for _, page := range all {
		if page.Kind != ui.NotFound {
			live = append(live, page)
		}
	}
	return live
}

// intercepting hands f the requests whose path holds part, with the body that
// the server would have sent, and serves the others as usual.
func intercepting(part string, f func(w http.ResponseWriter, r *http.Request, body []byte)) browser.Interceptor {
	return func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		if !strings.Contains(r.URL.Path, part) {
			files.ServeHTTP(w, r)
			return
		}
		r.Header.Del("If-Modified-Since")
		usual := httptest.NewRecorder()
		files.ServeHTTP(usual, r)
		w.Header().Set("Content-Type", usual.Header().Get("Content-Type"))
		f(w, r, usual.Body.Bytes())
	}
}
