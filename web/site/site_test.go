package site

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/pages"
	"heaplab/app/ui"
)

type greeting struct {
	app.Compo
	name string
}

func (g *greeting) OnInit()        { g.name = "<Eden>" }
func (g *greeting) Render() app.UI { return app.B().Text(g.name) }

func TestPrerender(t *testing.T) {
	for want, node := range map[string]app.UI{
		`<p>Hi <b>&lt;Eden&gt;</b><i>raw</i><br></p>`: app.P().Body(
			app.Text("Hi "), &greeting{}, app.Raw("<i>raw</i>"), app.Br()),
		`<a aria-current="true" href="../" title="&#34;堆&#34;"></a>`: app.A().Title(`"堆"`).Href("../").Aria("current", true),
		`<input checked disabled>`:                                   app.Input().Checked(true).Hidden(false),
		"<pre>\n\n a<code>b</code></pre>":                            app.Pre().Body(app.Text("\n a"), app.Code().Text("b")),
	} {
		assert.Equal(t, want, Prerender(node))
	}
}

// assemble builds the real pages in the real shell, around stand-ins for the compiled files.
func assemble(t *testing.T, change func(list []ui.Page) []ui.Page) (Files, error) {
	t.Helper()
	shell, err := os.ReadFile("../../index.html")
	require.NoError(t, err)
	list, err := pages.Of(nil)
	require.NoError(t, err)
	kit, err := newKit(recipe{Assets: assets{Wasm: "a.wasm.gz"}, Shell: string(shell)}, Files{"a.wasm.gz": []byte("wasm")})
	require.NoError(t, err)
	return kit.Assemble(change(list), "/lab/")
}

func same(list []ui.Page) []ui.Page { return list }

func TestKitComesBackOutOfASite(t *testing.T) {
	files, err := assemble(t, same)
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, files.Write(dir))
	kit, err := Load(os.DirFS(dir))
	require.NoError(t, err)
	list, err := pages.Of(nil)
	require.NoError(t, err)
	again, err := kit.Assemble(list, "/lab/")
	require.NoError(t, err)
	assert.Equal(t, files, again)

	require.NoError(t, os.WriteFile(filepath.Join(dir, "a.wasm.gz"), []byte("wa"), 0o644))
	_, err = Load(os.DirFS(dir))
	assert.ErrorContains(t, err, "a.wasm.gz has changed")
}

func TestReleaseFollowsContentAlone(t *testing.T) {
	first, err := assemble(t, same)
	require.NoError(t, err)
	second, err := assemble(t, same)
	require.NoError(t, err)
	assert.Equal(t, first, second)
	assert.Contains(t, string(first["404.html"]), `<base href="/lab/">`)

	edited, err := assemble(t, func(list []ui.Page) []ui.Page {
		list[0].Description = "</script><script>alert(1)</script>"
		return list
	})
	require.NoError(t, err)
	assert.NotEqual(t, first[workerName], edited[workerName])
	for name, content := range edited {
		assert.NotContains(t, string(content), "<script>alert", name)
	}
}

func TestBadPageAddressesAreRefused(t *testing.T) {
	for _, path := range []string{"playground/", "../outside/"} {
		_, err := assemble(t, func(list []ui.Page) []ui.Page {
			extra := list[0]
			extra.Path = path
			return append(list, extra)
		})
		assert.ErrorContains(t, err, path)
	}
}
