package picture_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

const shelves = `public class Shop {
    Object item;
    public static void main(String[] args) {
        Shop left = new Shop();
        byte[] wall = new byte[300 * 1024];
        Shop right = new Shop();
        byte[] door = new byte[300 * 1024];
        System.gc();
        right.item = new Shop();
        for (int i = 0; i < 5; i++) { byte[] page = new byte[700 * 1024]; }
        right.item = null;
        for (int i = 0; i < 5; i++) { byte[] page = new byte[700 * 1024]; }
        door = null;
    }
}`

func dirtyCards(scene *timeline.Scene) []picture.Shape {
	return slices.DeleteFunc(draw(scene).Shapes, func(s picture.Shape) bool { return !strings.HasPrefix(string(s.Key), "dirty cards") })
}

func TestACardIsDirtyFromTheStoreUntilACollectionFindsNothingThere(t *testing.T) {
	for _, collector := range []string{"Serial", "Parallel"} {
		scenes, _ := scenesOf(t, shelves, "-Xms10m -Xmx10m -Xmn4m -XX:-UseTLAB -XX:+Use"+collector+"GC")
		atLine := func(line int) *timeline.Scene {
			return scenes[slices.IndexFunc(scenes, func(s *timeline.Scene) bool { return s.Line == line })]
		}
		searched, _ := find(t, scenes, func(event.CardScanned) bool { return true })
		for _, scene := range []*timeline.Scene{atLine(10), scenes[searched], atLine(12)} {
			marks, holder := dirtyCards(scene), named(t, draw(scene), "right")
			require.Len(t, marks, 1, collector)
			assert.True(t, marks[0].X <= holder.Centre().X && holder.Centre().X <= marks[0].Right())
			assert.Equal(t, scene != atLine(12), holder.Block.Object.Dirty, "it holds a young object")
			assert.False(t, named(t, draw(scene), "left").Block.Object.Dirty)
			for _, size := range []picture.Size{desktop, {W: 366, H: 300}, {W: 650, H: 170}} {
				picturetest.RequireTidy(t, picture.HeapMap{Scene: scene}.Draw(size))
			}
		}
		assert.Contains(t, narrate.Step(text.English, atLine(10)).Why.String(), "right, in Old, refers to a young object")
		assert.Empty(t, dirtyCards(atLine(9)))
		assert.Empty(t, dirtyCards(atLine(13)))
	}
}
