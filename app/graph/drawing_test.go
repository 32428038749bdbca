package graph_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/timeline"
)

func TestObjectsKeepTheirPlaces(t *testing.T) {
	for _, size := range sizes {
		b := open(t, "Browser", cms, 10)
		b.size = size
		b.show()
		first := places(b.shown)
		requireUnmoved := func() {
			for id, place := range places(b.shown) {
				require.Equal(t, first[id], place, "object %d at moment %d", id, b.Scene.Moment)
			}
			picturetest.RequireTidy(t, b.shown)
		}
		for _, statement := range []string{"cache.video = window.page.video;", "window.page = null;"} {
			b.do(statement)
			requireUnmoved()
		}
		for b.Scene.End == nil {
			b.step()
			requireUnmoved()
		}
		for !b.Scene.AtStart {
			b.run.Back(timeline.ByStep)
			b.show()
			requireUnmoved()
		}
	}
}

func TestAGraphIsLaidOutAlikeBeforeAndAfterACut(t *testing.T) {
	for _, size := range sizes {
		b := open(t, "Browser", cms, 10)
		before := places((&graph.Board{Scene: b.Scene}).Draw(size))
		b.do("cache.photo = null;")
		assert.Equal(t, before, places((&graph.Board{Scene: b.Scene, HideGarbage: true}).Draw(size)))
	}
}

func TestANewObjectMovesNoOther(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	before := places(b.shown)
	b.do("cache.video = new Video();")
	assert.Subset(t, places(b.shown), before)
	assert.Len(t, places(b.shown), len(before)+1)
}

func TestTwoCollectorsDrawOneProgramAlike(t *testing.T) {
	left, right := open(t, "Pairs", counting, 14), open(t, "Pairs", tracing, 14)
	for _, name := range []string{"ann", "bob", "cat", "dan"} {
		assert.Equal(t, left.object(name), right.object(name))
	}
	assert.Contains(t, left.words(), "leaked: count 1")
	assert.Contains(t, right.words(), "unreachable")
	assert.NotContains(t, right.words(), "count")
}

func TestFloatingGarbageSaysSo(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	stepTo[event.Scanned](b)
	stepTo[event.Scanned](b)
	cut := b.find("cache.photo", false).Key + " cut"
	b.do("cache.photo = null;")
	for _, words := range []string{"Concurrent mark", "scanned", "to scan", "not seen", "dirty card", "Unreachable, but already marked:"} {
		assert.Contains(t, b.words(), words)
	}
	assert.Equal(t, picture.ActiveEdge, b.shape(cut).Stroke)
	assert.Contains(t, strings.Join(b.Describe(), " "), "this cycle will not free it")

	b.HideGarbage = true
	b.show()
	assert.NotContains(t, strings.ToLower(b.words()+strings.Join(b.Describe(), " ")), "unreachable")
	assert.Zero(t, b.shape(b.find("photo", true).Key).Dead)
}

func TestOnlyAMissingBarrierEndangersAnObject(t *testing.T) {
	for args, endangered := range map[string]bool{cms: false, cms + " --barrier none": true, tracing: false, "--collector mark-compact": false} {
		b := open(t, "Browser", args, 10)
		if b.Scene.Frame.Cycle != nil {
			stepTo[event.Scanned](b)
			stepTo[event.Scanned](b)
		}
		b.do("cache.video = window.page.video;")
		b.do("window.page.video = null;")
		warned := false
		for ; b.Scene.End == nil; b.step() {
			warned = warned || strings.Contains(b.words(), "Reachable, but not marked")
		}
		assert.Equal(t, endangered, warned, args)
	}
}

func TestTheHeapMapShowsColoursAndStrengthsToo(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	stepTo[event.Scanned](b)
	b.do("Reference<Photo> mine = new WeakReference<>(cache.photo);")
	b.shown = picture.HeapMap{Scene: b.Scene}.Draw(picture.Size{W: 1300, H: 330})
	for _, words := range []string{"scanned", "to scan", "not seen", "weak", "mine", "your variable"} {
		assert.Contains(t, b.words(), words)
	}
}

func TestReferencesShowTheirStrengthAndState(t *testing.T) {
	b := openAlbum(t)
	dashes := map[picture.Dash]bool{}
	for _, name := range []string{"cover.next", "weak.referent", "phantom.referent"} {
		dashes[b.arrow(name).Dash] = true
	}
	assert.Len(t, dashes, 3)
	assert.Contains(t, b.words(), "weakly reachable")

	for b.Scene.Line != 26 {
		b.step()
	}
	b.tap(b.object("weak"))
	assert.Contains(t, b.Announce().String(), "cleared, queued")
	b.do("queue.poll();")
	b.do("queue.poll();")
	assert.Contains(t, b.Announce().String(), "cleared.")
}

func TestSelectingShowsThePathAndOpensTheArray(t *testing.T) {
	b := openAlbum(t)
	assert.NotContains(t, b.words(), "pixels")
	b.tap(b.object("next"))
	assert.Equal(t, picture.LiveEdge, b.arrow("cover").Stroke)
	assert.Equal(t, picture.LiveEdge, b.arrow("cover.next").Stroke)
	assert.NotEqual(t, picture.LiveEdge, b.arrow("pages[0]").Stroke)
	assert.NotZero(t, b.find("next.pixels", true).Object)
}

func TestEveryStepIsTidy(t *testing.T) {
	for i, size := range sizes {
		b := open(t, "Album", serial, 0)
		for b.size, b.Lang = size, []text.Lang{text.English, text.Chinese}[i%2]; b.Scene.End == nil; {
			b.step()
			picturetest.RequireTidy(t, b.shown)
		}
	}
}

func TestAFreedObjectLeavesItsOutlineUntilTheNextIsMade(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	draft, start := b.find("draft", true), b.Scene.Moment
	stepTo[event.CycleEnded](b)
	assert.Contains(t, b.words(), "draft|freed")
	assert.Equal(t, draft.Rect, b.shape(draft.Key).Rect)
	assert.NotContains(t, places(b.shown), draft.Object, "there is nothing to select")
	picturetest.RequireTidy(t, b.shown)

	ended := b.Scene.Moment
	b.run.Seek(start)
	b.show()
	assert.NotContains(t, b.words(), "freed")
	b.run.Seek(ended)
	b.show()
	assert.Contains(t, b.words(), "draft|freed")
	b.do("cache.photo = new Photo();")
	assert.NotContains(t, b.words(), "freed")
}

func TestANoteIsNeverNearerToAnotherObjectThanToItsOwn(t *testing.T) {
	b, notes := openAlbum(t), 0
	for width := 340.0; width <= 920; width += 20 {
		b.size = picture.Size{W: width, H: 240}
		b.show()
		all := places(b.shown)
		for id, own := range all {
			for _, note := range b.shown.Shapes {
				if note.Key != picture.ObjectKey(id)+" note" {
					continue
				}
				notes++
				for _, other := range all {
					assert.GreaterOrEqual(t, other.Distance(note.Centre())+10, own.Distance(note.Centre()))
				}
			}
		}
	}
	assert.Positive(t, notes)
}

func TestGoingStraightToALostObjectShowsIt(t *testing.T) {
	b := open(t, "Browser", cms+" --barrier none", 10)
	for b.Scene.Frame.Object(b.find("cache", true).Object).Colour != gc.Black {
		b.step()
	}
	b.do("cache.video = window.page.video;")
	b.do("window.page.video = null;")
	b.run.Seek(event.Never)
	b.show()
	require.ErrorIs(t, b.Scene.End.Fault, gc.ErrLostObject)
	assert.Contains(t, b.words(), "the sweep will lose it")
}
