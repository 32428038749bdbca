package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"heaplab/app/ui"
)

// Kit is the part of a site that is the same whatever its pages are.
type Kit struct {
	recipe
	files Files
	shell *template.Template
}

// assets gives index.html the paths of the files that are named by their hash.
type assets struct {
	Style, Script, Editor, Scorm, Wasm string
	WasmBytes                          int // unpacked
}

// Compile builds a Kit from the checkout at root, after "npm ci" there. With
// names, the wasm is not shrunk, and can be debugged.
func Compile(root string, names bool) (*Kit, error) {
	b := &builder{root: root, files: Files{}}
	goroot := strings.TrimSpace(string(b.run(nil, "go", "env", "GOROOT")))
	wasmExec := "--alias:wasm_exec=" + filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")
	wasm := b.wasm(names)
	r := recipe{
		Assets: assets{
			Style:     b.asset("style", ".css", b.bundle("web/shell.css", "--loader:.svg=dataurl")),
			Script:    b.asset("main", ".js", b.bundle("web/js/main.js", wasmExec)),
			Editor:    b.asset("editor", ".js", b.bundle("web/editor/editor.js", "--format=esm", parseWhileIdle)),
			Scorm:     b.asset("scorm", ".js", b.bundle("web/js/scorm.js")),
			Wasm:      b.asset("heaplab", ".wasm.gz", b.compress(wasm)),
			WasmBytes: len(wasm),
		},
		WasmIntegrity: integrity(wasm),
		Shell:         string(b.read("index.html")),
		Worker:        string(b.read("web/worker/worker.js")),
	}
	for _, name := range []string{"manifest.json", "icons/icon.svg", "icons/icon-192.png", "icons/icon-512.png"} {
		b.files[name] = b.read("web/" + name)
	}
	b.files["heaplab.js"] = b.bundle("web/element/heaplab.js")
	b.files[ui.LicencesPath] = b.notices(goroot)
	if b.err != nil {
		return nil, b.err
	}
	return newKit(r, b.files)
}

// parseWhileIdle has CodeMirror parse only until the next frame is due. If it can ask for pending input, it goes on for 100 ms.
const parseWhileIdle = "--define:navigator.scheduling=undefined"

// ScormAssets returns the paths of the stylesheet and the script of a SCORM launch page.
func (k *Kit) ScormAssets() (style, script string) { return k.Assets.Style, k.Assets.Scorm }

// builder runs the tools and collects their errors, so that Compile reads as a list.
type builder struct {
	root  string
	files Files
	err   error
}

// asset adds a file under a name that changes whenever its content does.
func (b *builder) asset(stem, extension string, content []byte) string {
	name := "assets/" + stem + "-" + shortHash(content) + extension
	b.files[name] = content
	return name
}

func (b *builder) bundle(entry string, options ...string) []byte {
	// The oldest browsers that have DecompressionStream and constructed stylesheets.
	const targets = "--target=chrome111,firefox115,safari16.4"
	common := []string{entry, "--bundle", "--minify", "--charset=utf8", "--log-level=warning", targets}
	return b.run(nil, filepath.FromSlash("node_modules/.bin/esbuild"), append(common, options...)...)
}

func (b *builder) read(name string) []byte {
	content, err := os.ReadFile(filepath.Join(b.root, filepath.FromSlash(name)))
	b.failed(err)
	return content
}

// run returns a tool's standard output.
func (b *builder) run(env []string, tool string, args ...string) []byte {
	return b.output(b.command(env, tool, args...))
}

func (b *builder) command(env []string, tool string, args ...string) *exec.Cmd {
	command := exec.Command(tool, args...)
	command.Dir = b.root
	command.Env = append(command.Environ(), env...)
	return command
}

func (b *builder) output(command *exec.Cmd) []byte {
	var stderr bytes.Buffer
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		b.failed(fmt.Errorf("%s %s: %w\n%s", command.Args[0], command.Args[1], err, &stderr))
	}
	return output
}

func (b *builder) failed(err error) bool {
	b.err = errors.Join(b.err, err)
	return err != nil
}
