package flags_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/flags"
)

var update = flag.Bool("update", false, "rewrite the table in docs/flags.md")

func TestDocumentedTableIsCurrent(t *testing.T) {
	const page, header = "../../docs/flags.md", "| Flag | Type | JDK | Default | Range | Meaning |\n|---|---|---|---|---|---|\n"
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	before, rest, found := strings.Cut(string(text), header)
	require.True(t, found)
	_, after, _ := strings.Cut(rest, "\n## ")

	want := before + header
	for _, f := range flags.Reference() {
		want += row(t, f)
	}
	want += "\n## " + after
	if *update {
		require.NoError(t, os.WriteFile(page, []byte(want), 0o600))
		return
	}
	assert.Equal(t, want, string(text), "run: go test ./sim/flags -update")
}

func row(t *testing.T, f flags.Flag) string {
	var releases []string
	var kind, bounds string
	for _, p := range flags.Profiles() {
		if f.Type(p.Release) != "" {
			releases, kind = append(releases, strconv.Itoa(p.Release)), f.Type(p.Release)
		}
	}
	require.NotEmpty(t, releases, "no JDK has %s", f.Name)
	switch {
	case len(f.Max) >= len("4294967295"):
		bounds = f.Min + " or more"
	case f.Min != "":
		bounds = f.Min + " to " + f.Max
	}
	kind = cmp.Or(map[string]string{"bool": "switch", "double": "decimal", "ccstr": "text"}[kind], "number")
	return fmt.Sprintf("| `%s` | %s | %s | %s | %s | %s |\n", f.Name, kind, strings.Join(releases, ", "), f.Default, bounds, f.About)
}
