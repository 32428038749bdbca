package timeline_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/act"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const album = `import java.lang.ref.*;
class Album {
    static class Photo { byte[] pixels = new byte[100_000]; Photo next; final Object tag = null; }
    static class Broken { Broken() { throw new IllegalStateException("no"); } }
    static Object shelf;
    public static void main(String[] args) {
        Photo cover = new Photo();
        Photo spare = null;
        cover.next = new Photo();
        System.gc();
        Photo[] pages = new Photo[2];
        System.out.println((cover == null) + " " + (spare == null) + " " + (shelf == null));
    }
}`

// openAlbum opens the album just before its last statement, with its photos in old.
func openAlbum(t *testing.T) *timeline.Timeline {
	t.Helper()
	tl := open(t, album, "--verify")
	for tl.Scene().Line != 12 {
		tl.Forward(timeline.ByLine)
		tl.Wait()
	}
	return tl
}

func do(t *testing.T, tl *timeline.Timeline, statements ...string) *inspect.Frame {
	t.Helper()
	for _, statement := range statements {
		tl.Act(statement)
		tl.Wait()
		require.NoError(t, tl.Refused(), statement)
	}
	return tl.Scene().Frame
}

func named(t *testing.T, frame *inspect.Frame, java string) *inspect.Object {
	t.Helper()
	for object := range frame.Objects() {
		if frame.Java(object.ID) == java {
			return object
		}
	}
	require.Fail(t, "nothing is called "+java)
	return nil
}

func finish(tl *timeline.Timeline) *timeline.Scene {
	tl.Seek(event.Never)
	tl.Wait()
	return tl.Scene()
}

func lastLine(scene *timeline.Scene) string {
	return scene.Console.Lines[len(scene.Console.Lines)-1].Text
}

func TestActsChangeWhatTheProgramSees(t *testing.T) {
	tl := openAlbum(t)
	do(t, tl, "spare = cover.next;", "shelf = new Photo()", "cover = null;")
	assert.Equal(t, []event.Event{event.Acted{Statement: "cover = null;"}}, tl.Scene().Events)
	assert.Len(t, tl.Scene().Dropped, 2, "the cover and its pixels")
	assert.Equal(t, "true false false", lastLine(finish(tl)))
}

func TestUndoRestoresTheRun(t *testing.T) {
	tl := openAlbum(t)
	before := tl.Scene()
	do(t, tl, "cover = null;", "byte[] ballast = new byte[1 << 20];", "System.gc();")
	finish(tl)
	for range 3 {
		tl.Undo()
	}
	tl.Wait()
	assert.Equal(t, before, tl.Scene())
	assert.Empty(t, tl.Acts())
	assert.Equal(t, finish(open(t, album)).Console, finish(tl).Console)
	assert.Equal(t, 1, tl.Survey().Full)
}

// Only the card that the barrier dirties lets a young collection find the new photo.
func TestAnActPassesTheBarrier(t *testing.T) {
	tl := openAlbum(t)
	photo := named(t, do(t, tl, "cover.next.next = new Photo();"), "cover.next.next").ID
	do(t, tl, "new Photo();", "byte[] a = new byte[600 * 1024];", "byte[] b = new byte[600 * 1024];")
	assert.Equal(t, "false true true", lastLine(finish(tl)))
	require.NoError(t, tl.Scene().End.Fault)

	tl.Biography(photo)
	for tl.Work() {
	}
	life := tl.Biography(photo)
	require.True(t, life.Complete)
	assert.IsType(t, event.Allocated{}, life.Entries[0].Event)
	assert.True(t, slices.ContainsFunc(life.Entries, func(e timeline.Entry) bool {
		copied, ok := e.Event.(event.Copied)
		return ok && copied.Card
	}))
}

func TestChangingAReferencesStrength(t *testing.T) {
	tl := openAlbum(t)
	frame := do(t, tl, "shelf = new WeakReference<>(cover.next);", "cover.next = null;")
	photo := named(t, frame, "((WeakReference) shelf).get()")
	assert.Equal(t, event.Weak, photo.Held)
	assert.Contains(t, tl.Scene().Weakened, photo.Label)
	path, alive := frame.WhyAlive(photo.ID)
	require.True(t, alive)
	assert.Equal(t, event.Weak, path.Strength())

	do(t, tl, "System.gc();")
	tl.Forward(timeline.ByStep)
	tl.Wait()
	assert.True(t, tl.Scene().Frame.Pause.ByAct)
	tl.Forward(timeline.ByLine)
	tl.Wait()
	assert.Nil(t, tl.Scene().Frame.Object(photo.ID))
}

func TestRefusedActsChangeNothing(t *testing.T) {
	tl := openAlbum(t)
	before := tl.Scene()
	for statement, want := range map[string]act.Refusal{
		"while (true) {}":       {Reason: act.NotUnderstood},
		"} void b() {":          {Reason: act.NotUnderstood},
		"nobody = null;":        {Reason: act.UnknownName, Name: "nobody"},
		"pages[2] = cover;":     {Reason: act.UnknownName, Name: "pages[2]"},
		"spare.next = cover;":   {Reason: act.NullOnTheWay, Name: "spare"},
		"spare = cover.pixels;": {Reason: act.WrongType, Name: "spare"},
		"shelf = 3;":            {Reason: act.WrongType, Name: "shelf"},
		"cover.tag = cover;":    {Reason: act.IsFinal, Name: "cover.tag"},
		"Photo cover = null;":   {Reason: act.NameTaken, Name: "cover"},
		"shelf = new Photo(1);": {Reason: act.NoSuchCall, Name: "new Photo"},
	} {
		tl.Act(statement)
		tl.Wait()
		assert.Equal(t, &want, tl.Refused(), statement)
		assert.Same(t, before, tl.Scene())
	}
}

func TestAnActThatThrowsLeavesTheProgramAlone(t *testing.T) {
	tl := openAlbum(t)
	do(t, tl, "shelf = new Broken();")
	acted := tl.Scene().Events[len(tl.Scene().Events)-1].(event.Acted)
	assert.Equal(t, "java.lang.IllegalStateException", acted.Threw.Class)

	do(t, tl, "shelf = new byte[100 << 20];")
	assert.Equal(t, "false true true", lastLine(finish(tl)))
}

func TestActsAreInputsToAFreshRun(t *testing.T) {
	tl := openAlbum(t)
	do(t, tl, "System.gc();", "pages[1] = new Photo();", "spare = pages[1];")
	want := finish(tl)

	m := launch(t, album)
	m.Script.Acts = slices.Clone[[]machine.Act](tl.Acts())
	again := timeline.New(m)
	defer again.Close()
	assert.Equal(t, want.Console, finish(again).Console)
	assert.Equal(t, want.Moment, again.Scene().Moment)
}
