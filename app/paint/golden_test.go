package paint_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/paint"
	"heaplab/app/picture"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

var update = flag.Bool("update", false, "rewrite the golden picture")

// The scene is built by hand, so that the picture changes only when the drawing does.
func TestGoldenPicture(t *testing.T) {
	const kb = 1024
	eden, old := event.Space{Kind: event.Eden}, event.Space{Kind: event.Old}
	cart := &inspect.Object{Label: inspect.Label{ID: 1, Name: "cart", Class: "Cart"}, Reachable: true}
	page := &inspect.Object{Label: inspect.Label{ID: 2, Name: "page", Class: "byte[]"}}
	scene := &timeline.Scene{Frame: &inspect.Frame{
		Roots: []inspect.Root{{Name: "cart", Target: cart.ID, TargetAddr: 2048 * kb}},
		Spaces: []inspect.Space{
			{Name: eden, Capacity: 2048 * kb, Reserved: 2048 * kb, Used: 1024 * kb, Blocks: []inspect.Block{
				{Kind: inspect.Single, Size: 256 * kb, Object: page},
				{Kind: inspect.Moved, Start: 256 * kb, Size: 768 * kb, Object: cart},
			}},
			{Name: old, Start: 2048 * kb, Capacity: 4096 * kb, Reserved: 8192 * kb, Used: 768 * kb, Blocks: []inspect.Block{
				{Kind: inspect.Single, Start: 2048 * kb, Size: 768 * kb, Object: cart},
			}},
		},
	}}
	scene.Events = []event.Event{event.Promoted{
		Object: event.Object{ID: cart.ID, Addr: 2048 * kb}, Move: event.Move{From: eden, To: old, FromAddr: 256 * kb},
	}}
	svg := paint.SVG(picture.HeapMap{Scene: scene}.Draw(picture.Size{W: 680, H: 260}))

	const path = "testdata/promotion.svg"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(svg), 0o644))
	}
	golden, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, string(golden), svg, "if the change is meant, run this test with -update")
}
