// These tests keep the architecture: which package may import which, and what
// must stay out of the two programs that people wait for.
package cmd_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers lists the packages from the bottom up. A name also stands for the
// packages under it that are not named themselves, and those may import each other.
var layers = [][]string{
	{"sim/decimal", "sim/lookalike", "sim/coroutine", "sim/order"},
	{"sim/event", "sim/flags", "sim/class"},
	{"sim/heap", "sim/jit", "sim/gclog"},
	{"sim/methodarea", "sim/offheap"},
	{"sim/java/syntax"},
	{"sim/java/check"},
	{"sim/java/compile"},
	{"sim/jdk"},
	{"sim/java"},
	{"sim/gc"},
	{"sim/vm"},
	{"sim/natives", "sim/act"},
	{"sim/machine"},
	{"sim/inspect"},
	{"sim/dump"},
	{"sim/timeline", "sim/launcher", "sim/tools"},
	{"app/text"},
	{"app/player"},
	{"lessons"},
	{"app"},
	{"web"},
	{"wasm", "cmd"},
}

// place returns the longest name in layers that covers a package, and its layer.
func place(pkg string) (group string, layer int) {
	for i, names := range layers {
		for _, name := range names {
			if within(pkg, "heaplab/"+name) && len(name) > len(group) {
				group, layer = name, i
			}
		}
	}
	return group, layer
}

func within(pkg, tree string) bool {
	return pkg == tree || strings.HasPrefix(pkg, tree+"/")
}

func goList(t *testing.T, env []string, args ...string) []string {
	t.Helper()
	var stderr strings.Builder
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Dir, command.Stderr = "..", &stderr
	command.Env = append(command.Environ(), env...)
	output, err := command.Output()
	require.NoError(t, err, stderr.String())
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

var forWasm = []string{"GOOS=js", "GOARCH=wasm"}

func TestPackagesImportOnlyLowerLayers(t *testing.T) {
	args := []string{"-f", `{{.ImportPath}} {{join .Imports " "}}`, "./..."}
	for _, line := range slices.Concat(goList(t, nil, args...), goList(t, forWasm, args...)) {
		names := strings.Fields(line)
		pkg := names[0]
		group, layer := place(pkg)
		assert.NotEmpty(t, group, "%s is in no layer", pkg)
		for _, imported := range names[1:] {
			if other, below := place(imported); other != "" && other != group {
				assert.Less(t, below, layer, "%s imports %s", pkg, imported)
			}
		}
	}
}

func TestWhatStaysOut(t *testing.T) {
	const goApp = "github.com/maxence-charriere/go-app"
	for _, c := range []struct {
		packages  string
		env       []string
		forbidden []string
	}{
		{"./sim/gc/...", nil, []string{"heaplab/sim/java", "heaplab/sim/jdk"}},
		{"./sim/...", forWasm, []string{"github.com/hack-pad/safejs", goApp}},
		{"./cmd/heaplab", nil, []string{"github.com/go-rod/rod"}},
		{"./wasm", forWasm, []string{"text/template", "github.com/yuin/goldmark", "go.yaml.in/yaml", "heaplab/app/pages"}},
	} {
		for _, linked := range goList(t, c.env, "-deps", c.packages) {
			for _, tree := range c.forbidden {
				assert.False(t, within(linked, tree), "%s links %s", c.packages, linked)
			}
		}
	}
}
