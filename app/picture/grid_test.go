package picture_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

func thinning(t *testing.T, heap string) []*timeline.Scene {
	scenes, _ := scenesOf(t, `class Shop { public static void main(String[] args) {
    Object[] kept = new Object[8];
    byte[] video = new byte[1_200_000];
    for (int i = 0; i < 24; i++) kept[i % 3 == 0 ? i / 3 : 0] = new byte[300_000];
    System.gc();
}}`, "--jdk 21 -XX:+UseG1GC -Xmn1m -XX:MaxTenuringThreshold=0 -XX:InitiatingHeapOccupancyPercent=0 -XX:G1HeapWastePercent=0 "+heap)
	return scenes
}

func TestTheGridIsTidyFromAFewRegionsToThousands(t *testing.T) {
	sizes := []picture.Size{desktop, {W: 660, H: 200}, {W: 360, H: 320}, {W: 300, H: 150}, {W: 1400, H: 600}}
	for heap, every := range map[string]int{"-Xms12m -Xmx12m": 1, "-Xms32m -Xmx512m": 5, "-Xms200m -Xmx200m": 11, "-Xms2g -Xmx2g": 41} {
		for i, scene := range thinning(t, heap) {
			if i%every == 0 {
				m := picture.HeapMap{Scene: scene, Lang: []text.Lang{text.English, text.Chinese}[i%2], Selected: picture.RegionKey(i % 7), Choosing: i%3 == 0}
				picturetest.RequireTidy(t, m.Draw(sizes[i%len(sizes)]))
				assert.Less(t, len(m.Describe()), 10)
			}
		}
	}
}

func shapeOf(t *testing.T, p *picture.Picture, key picture.Key) picture.Shape {
	i := slices.IndexFunc(p.Shapes, func(s picture.Shape) bool { return s.Key == key })
	require.GreaterOrEqual(t, i, 0, "there is no %q", key)
	return p.Shapes[i]
}

func TestAnEvacuatedObjectTravelsFromItsRegionToAnother(t *testing.T) {
	scenes := thinning(t, "-Xms12m -Xmx12m")
	i, moved := find(t, scenes, func(e event.Evacuated) bool { return e.Size > 100_000 })
	before, after := picture.HeapMap{Scene: scenes[i-1]}.Draw(desktop), picture.HeapMap{Scene: scenes[i]}.Draw(desktop)
	from, _ := after.Find(picture.RegionKey(moved.From.Index))
	to, _ := after.Find(picture.RegionKey(moved.To.Index))
	at := func(time float64) picture.Point {
		return shapeOf(t, picture.Between(before, after).At(time), "in "+picture.ObjectKey(moved.ID)).Centre()
	}
	assert.Zero(t, from.Distance(at(0)))
	assert.Zero(t, to.Distance(at(1)))
	assert.NotEqual(t, at(0), at(0.5))
}

func TestASelectedRegionShowsItsRememberedSet(t *testing.T) {
	scenes := thinning(t, "-Xms12m -Xmx12m")
	scene := scenes[len(scenes)-2]
	for i, region := range scene.Frame.Regions.Each {
		if len(region.Remembered) > 0 {
			m := picture.HeapMap{Scene: scene, Lang: text.English, Selected: picture.RegionKey(scene.Frame.Spaces[i].Name.Index)}
			p := m.Draw(desktop)
			assert.True(t, slices.ContainsFunc(p.Shapes, func(s picture.Shape) bool {
				return s.Form == picture.Arrow && strings.HasPrefix(string(s.Key), "referrer")
			}))
			target, _ := p.Find(m.Selected)
			assert.Contains(t, m.Explain(target).String(), fmt.Sprintf("set: %d, from 1 region (%d)", region.Remembered[0].Cards, region.Remembered[0].Region))
			return
		}
	}
	require.Fail(t, "no region is referred into")
}
