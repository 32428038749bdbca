//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

func TestACollectionSetCanBePickedInTheGrid(t *testing.T) {
	tab := browsertest.Open(t, "lessons/g1-regions/#budget")
	waitFor(t, tab, ".heap.collecting")
	assert.NotContains(t, tab.Text("#heap-text"), "the best", "the collector's own choice is kept back")

	box := tab.MustElement("#heap").MustShape().Box()
	for x := box.X + 20; !tab.MustHas(".option[aria-pressed=true]"); x += 40 {
		require.Less(t, x, box.X+box.Width, "no click along the first row picked a region")
		tab.Mouse.MustMoveTo(x, box.Y+48).MustClick("left")
		require.NoError(t, tab.WaitRepaint())
	}
	tab.Click("#submit")
	waitFor(t, tab, "#skip")
	tab.Click("#skip")
	waitFor(t, tab, "#verdict.wrong")
	assert.Contains(t, tab.Text("#verdict"), "In time, but it frees only")
}
