package cmd_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(text)
}

var (
	link        = regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	sourcePath  = regexp.MustCompile("[` ](?:\\./)?((?:sim|app|cmd|web|testdata)/[\\w/.-]*\\w)")
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func anchors(markdown string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(markdown, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestTheManualsLinksAndPathsLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, "../README.md") {
		text := read(t, page)
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
			}
			if assert.FileExists(t, target, page) && match[2] != "" {
				assert.Contains(t, anchors(read(t, target)), match[2], page)
			}
		}
		for _, match := range sourcePath.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join("..", match[1])); match[1] != exampleCollector {
				assert.NoError(t, err, page)
			}
		}
	}
}

// exampleCollector is the file that docs/architecture.md has its reader write.
const exampleCollector = "sim/gc/textbook/bestfit.go"

func TestTheManualsCollectorCompiles(t *testing.T) {
	_, rest, _ := strings.Cut(read(t, "../docs/architecture.md"), "```go\n")
	code, _, _ := strings.Cut(rest, "```")
	source, overlay := filepath.Join(t.TempDir(), "example.go"), filepath.Join(t.TempDir(), "overlay.json")
	require.NoError(t, os.WriteFile(source, []byte(code), 0o600))
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{"../" + exampleCollector: source}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(overlay, replace, 0o600))

	printed, err := exec.Command("go", "build", "-overlay", overlay, "heaplab/sim/gc/textbook").CombinedOutput()
	assert.NoError(t, err, string(printed))
}
