// Package site generates HeapLab's static site.
//
// The work has two halves. Compile needs Go and Node, and turns a checkout into
// a Kit: the wasm, scripts, styles and page shell. Kit.Assemble needs neither,
// and fills the shell once for each page. Its result depends on nothing but its
// inputs, and is named by their hash. Load gets the Kit back from a site, which is
// how the packaged command builds a teacher's lessons.
//
// Every link is relative, so one build works under any path of any file server.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"

	"heaplab/app/ui"
)

// workerName is at the root because a service worker serves its own folder.
const workerName = "worker.js"

// Files holds contents by their slash-separated path below the site's root.
type Files map[string][]byte

// release is what the service worker knows; see web/worker/release.d.ts.
type release struct {
	Version string            `json:"version"`
	Pages   []string          `json:"pages"`
	Files   map[string]string `json:"files"`
}

// Assemble returns the whole site. A host shows 404.html at any depth, so that
// page alone needs to know base, the address of the site's root.
func (k *Kit) Assemble(pages []ui.Page, base string) (Files, error) {
	// Pages name their release, so it is the hash of a draft that names none.
	draft, err := k.assemble(pages, base, "")
	if err != nil {
		return nil, err
	}
	return k.assemble(pages, base, shortHash(mustJSON(draft.integrities())))
}

func (k *Kit) assemble(pages []ui.Page, base, version string) (Files, error) {
	files := maps.Clone(k.files)
	offline := release{Version: version, Files: k.files.integrities()}
	// The worker sees the wasm unpacked if the server gave it a Content-Encoding.
	offline.Files[k.Assets.Wasm] += " " + k.WasmIntegrity

	for _, page := range pages {
		name := page.Path
		if page.Kind != ui.NotFound {
			name += "index.html"
			offline.Pages = append(offline.Pages, page.Path)
		}
		if _, taken := files[name]; taken || !fs.ValidPath(name) {
			return nil, fmt.Errorf("the page address %q is invalid or used twice", page.Path)
		}
		html, err := k.render(page, base, version)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files[name] = html
		posters := Files(ui.Posters(page))
		maps.Copy(files, posters)
		maps.Copy(offline.Files, posters.integrities())
	}
	files[workerName] = fmt.Appendf(nil, "const RELEASE = %s;\n%s", mustJSON(offline), k.Worker)
	files[kitName] = k.save()
	return files, nil
}

func (f Files) integrities() map[string]string {
	sums := make(map[string]string, len(f))
	for name, content := range f {
		sums[name] = integrity(content)
	}
	return sums
}

// integrity returns a hash in the form that a browser's fetch can check.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func shortHash(content []byte) string {
	return fmt.Sprintf("%.6x", sha256.Sum256(content))
}

// mustJSON encodes values made of strings, with map keys sorted.
func mustJSON(value any) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
