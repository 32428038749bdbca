//go:build !js

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

func TestHomeOpensOnACollectionInMotion(t *testing.T) {
	tab := browsertest.Open(t, "")
	first := tab.Text("#narration")
	tab.MustWait(`first => narration.innerText !== first`, first)
	tab.Click("#play")
	waitForText(tab, "#play", "Play")

	require.NoError(t, tab.Prefer("reduced-motion", "reduce"))
	tab.Refresh()
	waitFor(t, tab, ".heap.collecting")
	assert.Equal(t, "Play", tab.Text("#play"))
}

func TestPictureNarrationAndControlsShareTheScreen(t *testing.T) {
	tab := browsertest.Open(t, "")
	for _, path := range []string{"", "zh/playground/", "lessons/two-survivors/"} {
		require.NoError(t, tab.Visit(path))
		for _, size := range [][2]int{{1366, 800}, {680, 480}, {390, 700}} {
			require.NoError(t, tab.Resize(size[0], size[1]))
			faults := tab.MustEval(`() => {
				const page = document.documentElement, faults = [];
				if (page.scrollWidth > innerWidth) faults.push("scrolls sideways");
				if (innerWidth > 1000 && page.scrollHeight > innerHeight) faults.push("scrolls");
				document.getElementById("watch").scrollIntoView({ block: "nearest" });
				for (const id of ["heap", "narration", "start", "play", "end", "speed", "position"]) {
					const element = document.getElementById(id), box = element.getBoundingClientRect();
					if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) faults.push(id + " is cut off");
					else if (!element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))) faults.push(id + " is covered");
				}
				if (heap.clientHeight < 240) faults.push("the picture is small");
				return faults.join("; ");
			}`).Str()
			assert.Empty(t, faults, "%q at %v", path, size)
		}
	}
}
