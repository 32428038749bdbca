//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

const seriousViolations = `async () => (await axe.run(document, { resultTypes: ["violations"], iframes: false })).violations
	.filter((violation) => ["serious", "critical"].includes(violation.impact))
	.map((violation) => violation.id + ": " + violation.nodes.slice(0, 3).map((node) => node.target + " " + node.failureSummary).join("; ")).join("\n")`

func audit(t *testing.T, tab *browsertest.Tab, what string) {
	t.Helper()
	if !tab.MustEval(`() => "axe" in window`).Bool() {
		source, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
		require.NoError(t, err)
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(tab)
		require.NoError(t, err)
	}
	for _, theme := range []string{"light", "dark"} {
		require.NoError(t, tab.Prefer("prefers-color-scheme", theme))
		assert.Empty(t, tab.MustEval(seriousViolations).Str(), "%s, %s", what, theme)
	}
}

func TestAxeFindsNothingSeriousOnAnyKindOfPage(t *testing.T) {
	tab := browsertest.New(t, "/lab/")
	seen := map[string]bool{}
	for _, page := range samplePages(t) {
		if kind := string(page.Kind) + page.Lang; !seen[kind] {
			seen[kind] = true
			require.NoError(t, tab.Visit(page.Path))
			audit(t, tab, page.Path)
		}
	}
}

func TestAxeFindsNothingSeriousInTheInstruments(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	moving(tab, func() { tab.Click("#next-gc") })
	for _, visit := range [][3]string{
		{"Why this GC", "", "#reasons[aria-busy=false]"}, {"Compare runs", "#start-comparing", "#parting"},
		{"Heap browser", "", "#heap-browser"}, {"JDK tools", "#tool-1", ".exchange[aria-busy=false]"},
	} {
		if tab.MustElement("#more-views").MustSelect(visit[0]); strings.HasPrefix(visit[1], "#") {
			tab.Click(visit[1])
		}
		waitFor(t, tab, visit[2])
		audit(t, tab, visit[0])
	}
}
