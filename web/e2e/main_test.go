//go:build !js

// Package e2e tests the built site in a real browser. Run "make site" first.
package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/app/ui"
	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

var pageData = regexp.MustCompile(`(?s)id="page-data">(.*?)</script>`)

// builtPages reads the data of the site's pages back, which is far quicker than playing every lesson again.
var builtPages = sync.OnceValues(func() (all []ui.Page, err error) {
	dir, err := browser.SiteDir()
	if err != nil {
		return nil, err
	}
	err = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Base(path) != "index.html" {
			return err
		}
		markup, err := os.ReadFile(path)
		found := pageData.FindSubmatch(markup)
		if found == nil {
			return cmp.Or(err, fmt.Errorf("%s has no data", path))
		}
		all = append(all, ui.Page{})
		return json.Unmarshal(found[1], &all[len(all)-1])
	})
	return all, err
})

// samplePages is livePages with only one of the lessons, in each language.
func samplePages(t *testing.T) []ui.Page {
	t.Helper()
	return slices.DeleteFunc(livePages(t), func(page ui.Page) bool { return page.Kind == ui.Lesson && !strings.HasSuffix(page.Path, twoSurvivors) })
}

// livePages lists every page that runs the wasm.
func livePages(t *testing.T) []ui.Page {
	t.Helper()
	all, err := builtPages()
	require.NoError(t, err)
	return slices.Clone(all)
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
