package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func build(version string, names ...string) Files {
	files := Files{}
	for _, name := range names {
		files[name] = []byte(version)
	}
	return files
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ledgerName {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(content)
		return err
	}))
	return found
}

func edit(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o644))
	}
}

func TestWriteReplacesOnlyWhatItWrote(t *testing.T) {
	dir := t.TempDir()
	edit(t, dir, "CNAME")
	require.NoError(t, build("one", "index.html", "a/b/index.html", "c/index.html", "d/index.html").Write(dir))
	edit(t, dir, "c/notes.txt", "d/index.html")
	require.NoError(t, build("two", "index.html").Write(dir))

	assert.Equal(t, map[string]string{"index.html": "two", "CNAME": "mine", "c/notes.txt": "mine", "d/index.html": "mine"}, contents(t, dir))
	assert.NoDirExists(t, filepath.Join(dir, "a"))
}

func TestWriteChangesNothingIfAFileIsInTheWay(t *testing.T) {
	for why, name := range map[string]string{"edited": "index.html", "foreign": "new.html", "a file for a folder": "zh"} {
		dir := t.TempDir()
		require.NoError(t, build("one", "a.html", "index.html", "old.html").Write(dir))
		edit(t, dir, name)
		before := contents(t, dir)

		err := build("two", "a.html", "index.html", "new.html", "zh/index.html").Write(dir)
		assert.ErrorContains(t, err, filepath.Join(dir, name), why)
		assert.Equal(t, before, contents(t, dir), why)
	}
}
