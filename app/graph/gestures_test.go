package graph_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/graph"
	"heaplab/app/picture"
	"heaplab/sim/event"
)

func TestDraggingWritesJava(t *testing.T) {
	b := openAlbum(t)
	head := b.arrow("cover.next").Points
	for want, outcome := range map[string]graph.Outcome{
		"shelf = note;":            b.drag(b.slot("shelf"), b.object("note")),
		"note.about = cover.next;": b.drag(b.slot("note.about"), b.object("next")),
		"cover.next = cover;":      b.drag(head[len(head)-1], b.object("cover")),
		"cover.next = null;":       b.drag(b.slot("cover.next"), b.nowhere()),
		"pages[0] = null;":         b.drag(b.slot("pages[0]"), b.nowhere()),
		"cover = null;":            b.drag(b.slot("cover"), b.nowhere()),
		"weak.clear();":            b.drag(b.slot("weak.referent"), b.nowhere()),
	} {
		assert.Equal(t, graph.Outcome{Handled: true, Statement: want}, outcome)
	}
}

func TestWhatCannotBeDoneSaysWhy(t *testing.T) {
	b := openAlbum(t)
	for want, outcome := range map[string]graph.Outcome{
		"lost is garbage":            b.drag(b.slot("lost.next"), b.nowhere()),
		"no program can touch it":    b.drag(b.slot("shelf"), b.object("lost")),
		"cover.tag is final":         b.drag(b.slot("cover.tag"), b.object("note")),
		"takes only Photo, not Note": b.drag(b.slot("cover.next"), b.object("note")),
		"not pointed elsewhere":      b.drag(b.slot("weak.referent"), b.object("cover")),
		"the JDK's own":              b.drag(b.slot("weak.queue"), b.nowhere()),
	} {
		assert.Contains(t, outcome.Refusal.String(), want)
		assert.Empty(t, outcome.Statement)
	}
	assert.Contains(t, b.words(), "the JDK's own")

	b.run.Seek(event.Never)
	b.show()
	assert.Contains(t, b.drag(b.slot("shelf"), b.nowhere()).Refusal.String(), "The run is over")
	assert.Empty(t, b.Offers())
}

func TestADragCanBeGivenUp(t *testing.T) {
	b := openAlbum(t)
	port := b.slot("cover.next")
	assert.Empty(t, b.drag(port, picture.Point{X: port.X + 9, Y: port.Y}).Statement, "a slip")
	assert.Empty(t, b.drag(port, picture.Point{X: -30, Y: 40}).Statement, "off the canvas")
	assert.Empty(t, b.drag(port, b.object("next")).Statement, "back where it was")

	for _, giveUp := range []func(){func() { b.Cancel() }, func() { b.keys("Escape") }, func() { b.Press(2, port) }} {
		b.pull(port, b.nowhere())
		require.True(t, b.Busy())
		assert.Contains(t, b.words(), "Let go for cover.next = null;")
		giveUp()
		assert.Empty(t, b.Release(1, b.nowhere()).Statement)
		b.Release(2, port)
		assert.False(t, b.Busy())
	}

	b.Editable = false
	assert.Empty(t, b.drag(port, b.nowhere()).Statement)
}

func TestOnlyLegalTargetsAreOutlined(t *testing.T) {
	b := openAlbum(t)
	b.pull(b.slot("note.about"), b.nowhere())
	outlined := func(name string) bool {
		return slices.ContainsFunc(b.shown.Shapes, func(s picture.Shape) bool {
			return s.Key == b.find(name, true).Key+" ring" && s.Stroke == picture.TenuredEdge
		})
	}
	assert.True(t, outlined("cover"))
	assert.False(t, outlined("queue"))
	assert.False(t, outlined("lost"))
	assert.True(t, b.shown.Abrupt)
}

func TestAFingerCanCut(t *testing.T) {
	for _, size := range sizes {
		b := open(t, "Browser", cms, 10)
		b.size = size
		b.show()
		port := b.slot("cache.photo")
		require.True(t, b.tap(picture.Point{X: port.X + 5, Y: port.Y - 8}).Chosen)
		assert.Equal(t, "cache.photo refers to photo.", b.Announce().String())
		assert.Equal(t, "cache.photo = null;", b.tap(b.shape(b.Selected+" button disc").Centre()).Statement)
	}
}

func TestEverythingByKeyboard(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	goTo := func(name string) {
		for range b.shown.Targets {
			if b.keys("ArrowDown"); b.Selected == b.find(name, false).Key {
				return
			}
		}
		require.Fail(t, "the arrows never reach "+name)
	}
	goTo("cache.video")
	assert.Contains(t, b.keys("Delete").Refusal.String(), "null already")
	b.keys("Enter", "ArrowDown")
	assert.Contains(t, b.Announce().String(), "cache.video = window.page.video;")
	b.do(b.keys("Enter").Statement)

	goTo("page.video")
	b.do(b.keys("Delete").Statement)
	assert.Equal(t, "cache.video", b.Scene.Frame.Java(b.find("video", true).Object))

	goTo("cache.photo")
	assert.Contains(t, b.keys("Enter").Refusal.String(), "no other Photo")
	assert.True(t, b.keys("Escape").Chosen)
	assert.False(t, b.keys("ArrowLeft").Handled, "the page steps with it")
}

func TestTheCamera(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	fitted, page := places(b.shown), b.object("page")

	b.drag(b.nowhere(), picture.Point{X: b.nowhere().X + 40, Y: b.nowhere().Y - 20})
	assert.InDelta(t, page.X+40, b.object("page").X, 0.01)
	assert.InDelta(t, page.Y-20, b.object("page").Y, 0.01)
	b.keys("0")

	b.Wheel(page, -100)
	b.show()
	assert.InDelta(t, page.Y, b.object("page").Y, 0.01, "what is under the mouse stays there")
	assert.Greater(t, b.find("page", true).W, fitted[b.find("page", true).Object].W)
	b.keys("-", "-")
	assert.Equal(t, fitted, places(b.shown))

	apart := b.object("page").X - b.object("window").X
	b.Press(1, picture.Point{X: 400, Y: 150})
	b.Press(2, picture.Point{X: 450, Y: 150})
	b.Move(2, picture.Point{X: 500, Y: 150})
	b.show()
	assert.InDelta(t, 2*apart, b.object("page").X-b.object("window").X, 0.01)
}

func TestAnObjectCanBeMovedAndPicked(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	text, video := b.object("text"), b.object("video")
	assert.Empty(t, b.drag(text, video).Statement)
	assert.Equal(t, []picture.Point{video, text}, []picture.Point{b.object("text"), b.object("video")})
	b.keys("t")
	assert.Equal(t, text, b.object("text"))

	id := b.find("text", true).Object
	assert.Equal(t, id, b.tap(text).Clicked)
	assert.Equal(t, id, b.keys("Enter").Clicked)
	assert.Equal(t, id, b.Object())
}

func TestEveryOfferIsAccepted(t *testing.T) {
	b := openAlbum(t)
	kinds, tried := map[graph.OfferKind]bool{}, map[string]bool{"": true}
	for _, target := range append(b.shown.Targets, picture.Target{}) {
		b.Selected = target.Key
		for _, offer := range b.Offers() {
			if kinds[offer.Kind] = true; tried[offer.Statement] {
				continue
			}
			tried[offer.Statement] = true
			b.do(b.Take(offer).Statement)
			for _, e := range b.Scene.Events {
				if acted, ok := e.(event.Acted); ok {
					assert.Nil(t, acted.Threw, offer.Statement)
				}
			}
			b.run.Undo()
			b.show()
		}
	}
	assert.Len(t, kinds, 7)
	for _, statement := range []string{
		"note.about = new Photo();", "shelf = new byte[1024];", "weak = new SoftReference<>(weak.get());",
		"PhantomReference<Photo> phantom1 = new PhantomReference<>(cover, queue);", "Photo strong1 = weak.get();", "queue.poll();",
	} {
		assert.True(t, tried[statement], statement)
	}
}

func TestPressureClearsASoftReferenceBeforeMemoryRunsOut(t *testing.T) {
	b := openAlbum(t)
	b.do("shelf = new SoftReference<>(new byte[2 * 1024 * 1024]);")
	soft := b.Scene.Frame.Roots[1].Target
	for presses := 0; !b.Scene.Frame.Object(soft).Cleared; presses++ {
		require.Less(t, presses, 4)
		offers := b.Offers()
		b.do(offers[len(offers)-2].Statement)
		for b.Scene.Frame.Pause != nil {
			b.step()
		}
		assert.Nil(t, b.Scene.Events[len(b.Scene.Events)-1].(event.Acted).Threw)
	}
}

func TestAClickOnTheMiddleOfAnArrowSelectsItAndOnlyTheNextCuts(t *testing.T) {
	b := open(t, "Browser", cms, 10)
	b.tap(b.slot("cache.photo"))
	middle := b.shape(b.Selected + " button disc").Centre()
	b.keys("Escape")
	click := func() graph.Outcome {
		b.Move(1, middle)
		b.show()
		return b.tap(middle)
	}
	assert.Equal(t, graph.Outcome{Handled: true, Chosen: true}, click())
	assert.Equal(t, "cache.photo = null;", click().Statement)
}

func TestStatementsHaveTheCastsThatJavacNeeds(t *testing.T) {
	b := openAlbum(t)
	for _, statement := range []string{"shelf = note;", "note.any = weak;", "note = null;", "weak = null;"} {
		b.do(statement)
	}
	for want, outcome := range map[string]graph.Outcome{
		"note = (Note) shelf;":                          b.drag(b.slot("note"), b.object("shelf")),
		"((Note) shelf).about = cover;":                 b.drag(b.slot("shelf.about"), b.object("cover")),
		"((WeakReference) ((Note) shelf).any).clear();": b.drag(b.slot("weak.referent"), b.nowhere()),
	} {
		assert.Equal(t, want, outcome.Statement)
		b.do(want)
		b.run.Undo()
	}
	b.show()
	referent := b.Scene.Frame.Object(b.find("weak", true).Object).Links[0].Target
	assert.Equal(t, "(Photo) ((WeakReference) ((Note) shelf).any).get()", b.Scene.Frame.Expression(referent).As("Picture"))
}

func TestAnArrowOffersItsStrengthsBeforeNewObjects(t *testing.T) {
	b := openAlbum(t)
	b.do("shelf = cover;")
	b.tap(b.slot("shelf"))
	var kinds []graph.OfferKind
	for _, offer := range b.Offers() {
		kinds = append(kinds, offer.Kind)
	}
	assert.Equal(t, []graph.OfferKind{graph.Cut, graph.Hold, graph.PointAt, graph.Allocate, graph.Pressure, graph.Collect}, slices.Compact(kinds))
}
