//go:build !js

package e2e

import (
	"html"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/ui"
	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

func TestPrerenderedPagesHaveTheirPictureAndNoDeadLink(t *testing.T) {
	dir, err := browser.SiteDir()
	require.NoError(t, err)
	for _, page := range livePages(t) {
		markup, err := os.ReadFile(filepath.Join(dir, page.Path, "index.html"))
		require.NoError(t, err)
		wantsPicture := slices.Contains([]ui.Kind{ui.Home, ui.Playground, ui.Lesson, ui.Practice, ui.Embed}, page.Kind)
		assert.Equal(t, wantsPicture, regexp.MustCompile(`(?s)<svg [^>]*class="picture.*<text .*</svg>`).Match(markup), page.Path)
		for _, link := range regexp.MustCompile(`<a [^>]*href="([^"]+)"`).FindAllSubmatch(markup, -1) {
			target, err := (&url.URL{Path: "/" + page.Path}).Parse(html.UnescapeString(string(link[1])))
			require.NoError(t, err)
			if strings.HasSuffix(target.Path, "/") {
				target.Path += "index.html"
			}
			assert.FileExists(t, filepath.Join(dir, target.Path), "linked from %q", page.Path)
		}
	}
}

func TestSiteShipsTheLicencesOfWhatItBundles(t *testing.T) {
	tab := browsertest.Open(t, "zh/")
	notices := tab.MustEval(`async () => (await fetch(document.getElementById("licences").href)).text()`).Str()
	for _, words := range []string{
		"The Go Authors", "go-app/v10 v10", "Maxence Charriere", "safejs v0", "goldmark v1", "@codemirror/view 6", "@lezer/java 1", "Marijn Haverbeke",
	} {
		assert.Contains(t, notices, words)
	}
	for _, onlyForTests := range []string{"go-rod", "eslint", "scorm-again"} {
		assert.NotContains(t, notices, onlyForTests)
	}
}
