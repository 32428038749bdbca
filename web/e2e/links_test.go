//go:build !js

package e2e

import (
	"html"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/ui"
	"heaplab/web/browser"
)

func TestPrerenderedPagesHaveTheirPictureAndNoDeadLink(t *testing.T) {
	dir, err := browser.SiteDir()
	require.NoError(t, err)
	for _, page := range livePages(t) {
		markup, err := os.ReadFile(filepath.Join(dir, page.Path, "index.html"))
		require.NoError(t, err)
		assert.Equal(t, page.Kind != ui.Article, regexp.MustCompile(`(?s)</canvas><svg .*Eden.*</svg>`).Match(markup), page.Path)
		for _, link := range regexp.MustCompile(`<a [^>]*href="([^"]+)"`).FindAllSubmatch(markup, -1) {
			target, err := (&url.URL{Path: "/" + page.Path}).Parse(html.UnescapeString(string(link[1])))
			require.NoError(t, err)
			assert.FileExists(t, filepath.Join(dir, target.Path, "index.html"), "linked from %q", page.Path)
		}
	}
}
