package picture_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
)

func TestRelocationIsShownWhileTheProgramReads(t *testing.T) {
	scenes, _ := scenesOf(t, `class Shop { public static void main(String[] args) {
    byte[][] kept = new byte[8][];
    for (int i = 0; i < 33; i++) {
        kept[i % 4 == 0 ? i / 4 % 8 : 0] = new byte[4000];
    }
    for (int i = 0; i < 60; i++) {
        kept[7 - i % 8][0]++;
    }
}}`, "--collector concurrent-compact -Xmx256k")
	sizes := []picture.Size{desktop, {W: 660, H: 200}, {W: 360, H: 320}, {W: 300, H: 150}, {W: 1400, H: 600}}
	for i, scene := range scenes {
		lang := []text.Lang{text.English, text.Chinese}[i%2]
		m := picture.HeapMap{Scene: scene, Lang: lang, Selected: picture.RegionKey(i % 7)}
		picturetest.RequireTidy(t, m.Draw(sizes[i%len(sizes)]))
		told := narrate.Step(text.English, scene)
		assert.NotRegexp(t, "Eden|Old|young|generation", told.Headline.String()+told.Why.String())
	}

	i, healed := find(t, scenes, func(e event.Healed) bool { return e.Copied })
	m := picture.HeapMap{Scene: scenes[i], Lang: text.English}
	assert.Nil(t, scenes[i].Frame.Pause)
	assert.Equal(t, picture.Arrow, shapeOf(t, m.Draw(desktop), "journey "+picture.ObjectKey(healed.ID)).Form)
	assert.Contains(t, narrate.Step(text.English, scenes[i]).Why.String(), "the load barrier copied it")
	chosen, _ := find(t, scenes, func(event.RelocationChosen) bool { return true })
	words := strings.Join(picture.HeapMap{Scene: scenes[chosen], Lang: text.English}.Describe(), " ")
	assert.Contains(t, words, "Load barrier on")
	assert.Contains(t, words, "What lives in region 0 is going to region 9")

	stale := 0
	for _, scene := range scenes {
		for object := range scene.Frame.Objects() {
			for _, link := range object.Links {
				if link.StaleAddr != 0 {
					stale++
					assert.NotEqual(t, scene.Frame.Object(link.Target).Addr, link.StaleAddr)
				}
			}
		}
	}
	assert.Positive(t, stale, "a field that nobody has read still leads to the original")
}
