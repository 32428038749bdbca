package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heaplab/web/shrink"
)

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

// inlined lists the packages whose speed shows. Inlining in all the rest would add a tenth to the wasm.
var inlined = []string{
	"runtime", "internal/...", "sync/atomic", "math", "math/bits", "encoding/binary",
	"heaplab/sim/event", "heaplab/sim/class", "heaplab/sim/heap", "heaplab/sim/gc/...",
	"heaplab/sim/vm", "heaplab/sim/natives", "heaplab/sim/machine", "heaplab/sim/inspect",
}

// wasm compiles the page's program.
func (b *builder) wasm(names bool) []byte {
	dir, err := os.MkdirTemp("", "heaplab-wasm")
	if b.failed(err) {
		return nil
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, "heaplab.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-buildid=", "-overlay", b.withoutServer(dir), "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	b.run(forWasm, "go", append(args, "-o", output, "./wasm")...)
	if b.err != nil {
		return nil
	}
	wasm, err := os.ReadFile(output)
	if err == nil && !names {
		wasm, err = shrink.Wasm(wasm)
	}
	b.failed(err)
	return wasm
}

const goApp = "github.com/maxence-charriere/go-app/v10"

// serverFiles are go-app's web server and its encrypted storage. The page uses neither, but
// their imports of net/http and crypto have initialisers that the linker cannot drop.
var serverFiles = []string{"http.go", "static.go", "resource.go", "wasm.go", "crypto.go"}

// withoutServer writes an overlay in which go-app lacks those files, and returns its path.
// Go overlays nothing in the module cache, so the overlay shows go-app at a place in the checkout.
func (b *builder) withoutServer(dir string) string {
	const place, standIns = "build/go-app", "web/site/_standins"
	module := strings.TrimSpace(string(b.run(nil, "go", "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")))
	goMod := fmt.Appendf(b.read("go.mod"), "\nreplace %s => ./%s\nreplace github.com/google/uuid => ./%s/uuid\n", goApp, place, standIns)
	overlay := map[string]string{
		"go.mod":                       b.scratch(dir, "go.mod", goMod),
		place + "/go.mod":              filepath.Join(module, "go.mod"),
		place + "/pkg/app/standins.go": standIns + "/goapp.go",
	}
	sources, err := filepath.Glob(filepath.Join(module, "pkg", "*", "*.go"))
	b.failed(err)
	for _, source := range sources {
		if !slices.Contains(serverFiles, filepath.Base(source)) {
			overlay[place+strings.TrimPrefix(source, module)] = source
		}
	}
	description, err := json.Marshal(map[string]any{"Replace": overlay})
	b.failed(err)
	return b.scratch(dir, "overlay.json", description)
}

func (b *builder) scratch(dir, name string, content []byte) string {
	path := filepath.Join(dir, name)
	b.failed(os.WriteFile(path, content, 0o600))
	return path
}

func (b *builder) compress(content []byte) []byte {
	command := b.command(nil, "node", "web/site/gzip.js")
	command.Stdin = bytes.NewReader(content)
	return b.output(command)
}
