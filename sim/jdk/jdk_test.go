package jdk_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/jdk"
)

var update = flag.Bool("update", false, "rewrite the list of classes in docs/library.md")

func source(t *testing.T, release int, name string) string {
	t.Helper()
	text, ok := jdk.Source(release, name)
	require.True(t, ok, name)
	return text
}

func TestSourceFollowsTheRelease(t *testing.T) {
	old, modern := source(t, 8, "java.lang.String"), source(t, 21, "java.lang.String")
	assert.Contains(t, old, "final char[] value;")
	assert.NotContains(t, old, "count is negative", "a mark covers the block that its line opens")
	assert.Contains(t, modern, "final byte[] value;")
	assert.Contains(t, modern, "count is negative")
	assert.Contains(t, source(t, 7, "java.util.Arrays"), "copyOf(char[] array, int length)")

	for _, name := range []string{"java.util.function.Function", "java.lang.Record", "java.lang.Strin", "java.lang", ""} {
		_, ok := jdk.Source(7, name)
		assert.False(t, ok, name)
	}
}

func TestGapsAreToldFromTypos(t *testing.T) {
	assert.True(t, jdk.MissingClass(8, "java.net.Socket"))
	assert.True(t, jdk.MissingClass(8, "javax.swing.JFrame"))
	assert.False(t, jdk.MissingClass(8, "java.net.Sockit"))
	assert.False(t, jdk.MissingClass(8, "java.util.ArrayList"))
	assert.False(t, jdk.MissingClass(7, "java.util.Spliterator"), "JDK 7 has none")

	assert.True(t, jdk.IsPackage(7, "java.util"))
	assert.True(t, jdk.IsPackage(8, "java.lang.ref"))
	assert.False(t, jdk.IsPackage(7, "java.util.stream"))
	assert.False(t, jdk.IsPackage(8, "java.lang.String"))

	assert.True(t, jdk.MissingMember(21, "java.lang.String", "describeConstable"))
	assert.False(t, jdk.MissingMember(8, "java.lang.String", "describeConstable"))
	assert.False(t, jdk.MissingMember(8, "java.lang.String", "size"))
	assert.True(t, jdk.MissingOverload(8, "java.lang.String", "getBytes", 4))
	assert.False(t, jdk.MissingOverload(8, "java.lang.String", "getBytes", 2))

	assert.Equal(t, []string{"java.util"}, jdk.PackagesOf(8, "List"))
	assert.Equal(t, []string{"java.net"}, jdk.PackagesOf(8, "Socket"))
	assert.Empty(t, jdk.PackagesOf(8, "NodeMap"), "the library's own helpers cannot be imported")
}

func TestTheListOfGapsIsCurrent(t *testing.T) {
	for _, release := range jdk.Releases {
		for _, name := range jdk.Classes(release) {
			assert.False(t, jdk.MissingClass(release, name), "%s is listed as missing: run go generate", name)
		}
	}
}

// classTable returns the public classes as a Markdown table.
func classTable(t *testing.T) string {
	newest := jdk.Releases[len(jdk.Releases)-1]
	var packages []string
	names := map[string][]string{}
	for _, name := range jdk.Classes(newest) {
		if !strings.Contains(source(t, newest, name), "\npublic ") || strings.HasPrefix(name, "jdk.internal.") {
			continue
		}
		dot := strings.LastIndexByte(name, '.')
		pkg := name[:dot]
		if names[pkg] == nil {
			packages = append(packages, pkg)
		}
		names[pkg] = append(names[pkg], name[dot+1:])
	}
	var table strings.Builder
	table.WriteString("| Package | Classes |\n|---|---|\n")
	for _, pkg := range packages {
		fmt.Fprintf(&table, "| `%s` | %s |\n", pkg, strings.Join(names[pkg], ", "))
	}
	return table.String()
}

func TestTheManualListsEveryClass(t *testing.T) {
	const page, heading = "../../docs/library.md", "\n## Classes\n\n"
	text, err := os.ReadFile(page)
	require.NoError(t, err)
	prose, listed, _ := strings.Cut(string(text), heading)
	if *update {
		require.NoError(t, os.WriteFile(page, []byte(prose+heading+classTable(t)), 0o600))
		return
	}
	assert.Equal(t, classTable(t), listed, "run go test ./sim/jdk -update")
}
