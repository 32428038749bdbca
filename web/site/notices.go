package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A dependency is other people's code that the site or the command contains.
type dependency struct{ name, dir string }

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.|-|$)`)

// notices gathers the licence files of the dependencies that are really linked or bundled.
func (b *builder) notices(goroot string) []byte {
	var out bytes.Buffer
	out.WriteString("The HeapLab site and the heaplab command contain the following software, under these licences.\n")
	modules := b.goModules()
	for _, d := range slices.Concat([]dependency{goItself(goroot, modules)}, modules, b.npmPackages()) {
		fmt.Fprintf(&out, "\n%[1]s\n%[2]s\n%[1]s\n", strings.Repeat("=", 80), d.name)
		files := licenceFiles(d.dir)
		if len(files) == 0 {
			b.failed(fmt.Errorf("%s has no licence file in %s", d.name, d.dir))
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			b.failed(err)
			fmt.Fprintf(&out, "\n%s\n", bytes.TrimSpace(text))
		}
	}
	return out.Bytes()
}

func licenceFiles(dir string) (files []string) {
	entries, _ := os.ReadDir(dir) // the caller reports a folder that yields nothing
	for _, entry := range entries {
		if !entry.IsDir() && licenceFile.MatchString(entry.Name()) {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}

// goItself stands for the runtime, the standard library and wasm_exec.js. Debian and
// Homebrew move Go's licence out of GOROOT, but the Go project's modules carry the same one.
func goItself(goroot string, modules []dependency) dependency {
	i := slices.IndexFunc(modules, func(d dependency) bool { return strings.HasPrefix(d.name, "golang.org/x/") })
	if i >= 0 && len(licenceFiles(goroot)) == 0 {
		return dependency{"Go", modules[i].dir}
	}
	return dependency{"Go", goroot}
}

func (b *builder) goModules() (modules []dependency) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed := slices.Concat(
		b.run(forWasm, "go", "list", "-deps", "-f", format, "./wasm"),
		b.run(nil, "go", "list", "-deps", "-f", format, "./cmd/heaplab"))
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		if name, dir, found := strings.Cut(strings.TrimSpace(line), "\t"); found {
			modules = append(modules, dependency{name, dir})
		}
	}
	return modules
}

// npmPackages lists all that is installed for more than development.
func (b *builder) npmPackages() (packages []dependency) {
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	b.failed(json.Unmarshal(b.read("package-lock.json"), &lock))
	for _, dir := range slices.Sorted(maps.Keys(lock.Packages)) {
		if name, found := strings.CutPrefix(dir, "node_modules/"); found && !lock.Packages[dir].Dev {
			packages = append(packages, dependency{name + " " + lock.Packages[dir].Version, filepath.Join(b.root, dir)})
		}
	}
	return packages
}
