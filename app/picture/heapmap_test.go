package picture_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/inspect"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

var desktop = picture.Size{W: 920, H: 330}

// shop returns every scene of testdata/Shop.java, with that many survivor spaces.
func shop(t testing.TB, survivors int) (scenes []*timeline.Scene, survey *timeline.Survey) {
	source, err := os.ReadFile("testdata/Shop.java")
	require.NoError(t, err)
	args := fmt.Sprint("-XX:+UseSerialGC -Xms16m -Xmx16m -Xmn6m -XX:SurvivorRatio=5 -XX:TargetSurvivorRatio=100 --survivors ", survivors)
	return scenesOf(t, string(source), args)
}

func scenesOf(t testing.TB, source, args string) (scenes []*timeline.Scene, survey *timeline.Survey) {
	m, err := machine.Launch(machine.Spec{FileName: "Shop.java", Source: source, Args: flags.Split(args)})
	require.NoError(t, err)
	run := timeline.New(m)
	t.Cleanup(run.Close)
	for scenes = append(scenes, run.Scene()); run.Scene().End == nil; scenes = append(scenes, run.Scene()) {
		run.Forward(timeline.ByStep)
		run.Wait()
	}
	return scenes, run.Survey()
}

// find returns the index of the first scene whose step is an event that passes a test, and the event.
func find[E event.Event](t testing.TB, scenes []*timeline.Scene, passes func(E) bool) (int, E) {
	for i, scene := range scenes {
		if last := len(scene.Events) - 1; last >= 0 {
			if e, ok := scene.Events[last].(E); ok && passes(e) {
				return i, e
			}
		}
	}
	require.FailNow(t, "the run has no such step")
	panic("unreachable")
}

func firstPause(t testing.TB) *timeline.Scene {
	scenes, _ := shop(t, 2)
	i, _ := find(t, scenes, func(event.PauseBegan) bool { return true })
	return scenes[i]
}

func draw(scene *timeline.Scene) *picture.Picture { return picture.HeapMap{Scene: scene}.Draw(desktop) }

func shape(t *testing.T, p *picture.Picture, key picture.Key) picture.Shape {
	i := slices.IndexFunc(p.Shapes, func(s picture.Shape) bool { return s.Key == key })
	require.GreaterOrEqual(t, i, 0, "no shape is %s", key)
	return p.Shapes[i]
}

func named(t *testing.T, p *picture.Picture, name string) picture.Target {
	i := slices.IndexFunc(p.Targets, func(t picture.Target) bool { return t.Object != 0 && t.Block.Object.Name == name })
	require.GreaterOrEqual(t, i, 0, "no target is %s", name)
	return p.Targets[i]
}

func TestEveryStepOfARunIsDrawnTidily(t *testing.T) {
	for _, survivors := range []int{0, 1, 2, 3, 8} {
		scenes, _ := shop(t, survivors)
		for _, scene := range scenes {
			for _, size := range []picture.Size{{W: 360, H: 260}, {W: 680, H: 260}, desktop} {
				picturetest.RequireTidy(t, picture.HeapMap{Scene: scene, Lang: text.English}.Draw(size))
				picturetest.RequireTidy(t, picture.HeapMap{Scene: scene, Lang: text.Chinese}.Draw(size))
			}
		}
	}
}

func TestACopiedObjectTravelsThereAndBack(t *testing.T) {
	scenes, _ := shop(t, 2)
	i, copied := find(t, scenes, func(e event.Copied) bool { return e.Size > 1024 })
	before, after, key := draw(scenes[i-1]), draw(scenes[i]), picture.ObjectKey(copied.ID)
	start, end := shape(t, before, key), shape(t, after, key)
	require.Greater(t, end.X, start.Right())
	for _, halfway := range []*picture.Picture{picture.Between(before, after).At(0.5), picture.Between(after, before).At(0.5)} {
		assert.InDelta(t, (start.X+end.X)/2, shape(t, halfway, key).X, 0.01)
		assert.Zero(t, shape(t, halfway, key).Fade)
		assert.InDelta(t, 0.5, shape(t, halfway, "moved "+key).Fade, 0.01)
	}
	assert.NotEmpty(t, shape(t, after, "moved "+key).Dash)
	assert.InDelta(t, end.Centre().X, picture.At(shape(t, after, "move "+key).Points, 1).X, end.W/2)
}

func TestAnObjectIsWiderThanTheHoleItDoesNotFit(t *testing.T) {
	scenes, _ := shop(t, 1)
	i, promoted := find(t, scenes, func(e event.Promoted) bool { return e.Why == event.NoHole })
	p := draw(scenes[i])
	assert.InEpsilon(t, float64(promoted.Size)/float64(promoted.Largest), shape(t, p, "misfit").W/shape(t, p, "hole").W, 0.1)
}

func TestAllocatingMovesNothingElse(t *testing.T) {
	scenes, _ := shop(t, 2)
	i, _ := find(t, scenes, func(e event.Allocated) bool { return e.Length == 700<<10 })
	before, after := draw(scenes[i-1]), draw(scenes[i])
	for _, name := range []string{"first", "second", "third"} {
		assert.Equal(t, named(t, before, name).Rect, named(t, after, name).Rect)
	}
	assert.InEpsilon(t, 7.0/4, named(t, after, "page").W/named(t, after, "first").W, 0.05)
}

func TestAnArrayIsPartOfItsOwnerUntilThatIsSelected(t *testing.T) {
	m := picture.HeapMap{Scene: firstPause(t)}
	owner := named(t, m.Draw(desktop), "first")
	require.NotNil(t, owner.Array)
	assert.Equal(t,
		"first (Cart): 24 B and an array of 400 KB, made at line 14, now in Eden. The variable first still refers to it.",
		m.Explain(owner).String())
	array := picture.ObjectKey(owner.Array.ID)
	_, apart := m.Draw(desktop).Find(array)
	assert.False(t, apart)

	m.Selected = owner.Key
	_, apart = m.Draw(desktop).Find(array)
	assert.True(t, apart)
	assert.Equal(t, picture.Text, shape(t, m.Draw(desktop), "link "+owner.Key+" "+array).Stroke)
}

func TestHiddenGarbageIsNotGivenAway(t *testing.T) {
	m := picture.HeapMap{Scene: firstPause(t), Lang: text.English}
	tells := func() bool {
		all := fmt.Sprintf("%+v", m.Draw(desktop).Shapes) + strings.Join(m.Describe(), "")
		return strings.Contains(all, "Text:garbage") || strings.Contains(all, "Dead:1") || strings.Contains(all, "is garbage")
	}
	assert.True(t, tells())
	m.HideGarbage = true
	assert.False(t, tells())
}

func TestPickedObjectsAreTicked(t *testing.T) {
	m := picture.HeapMap{Scene: firstPause(t)}
	first, second := named(t, m.Draw(desktop), "first"), named(t, m.Draw(desktop), "second")
	m.Picked = []event.ID{first.Object}
	assert.NotEmpty(t, shape(t, m.Draw(desktop), picture.ObjectKey(first.Array.ID)).Badge)
	assert.Empty(t, shape(t, m.Draw(desktop), picture.ObjectKey(second.Array.ID)).Badge)
}

func TestEveryTargetCanBeReachedByPointerAndKeyboard(t *testing.T) {
	p := draw(firstPause(t))
	var key picture.Key
	for _, target := range p.Targets {
		hit, _ := p.Hit(target.Centre())
		key = p.Next(key, 1)
		assert.Equal(t, target.Key, hit.Key)
		assert.Equal(t, target.Key, key)
	}
	assert.Equal(t, inspect.Startup, p.Targets[0].Block.Kind)
	assert.Equal(t, p.Targets[0].Key, p.Next(key, 1))
	assert.Equal(t, key, p.Next("", -1))
	_, hit := p.Hit(picture.Point{X: p.W - 1, Y: p.H - 1})
	assert.False(t, hit)
}

func TestTheScrubberShowsEachCollectionAndThePresent(t *testing.T) {
	scenes, survey := shop(t, 2)
	size := picture.Size{W: 1000, H: 40}
	start := picture.Scrubber{Survey: survey}.Draw(size)
	end := picture.Scrubber{Survey: survey, Now: scenes[len(scenes)-1].Moment}.Draw(size)
	picturetest.RequireTidy(t, end)
	assert.InDelta(t, picture.ScrubberMargin, shape(t, start, "knob").Centre().X, 0.01)
	assert.InDelta(t, size.W-picture.ScrubberMargin, shape(t, end, "knob").Centre().X, 0.01)
	ticks := map[picture.Ink]int{}
	for _, s := range end.Shapes {
		ticks[s.Fill]++
	}
	assert.Equal(t, []int{survey.Young, 1}, []int{ticks[picture.ActiveEdge], ticks[picture.Alarm]})
}

func BenchmarkHeapMap(b *testing.B) {
	scene := firstPause(b)
	for b.Loop() {
		draw(scene)
	}
}

func TestNamesStayWholeInASurvivorSpaceOnAPhone(t *testing.T) {
	scenes, _ := scenesOf(t, `public class Shop { public static void main(String[] args) {
		byte[] annCart = new byte[720 << 10], session = new byte[160 << 10], bobCart = new byte[720 << 10];
		byte[] page = new byte[3 << 20];
	} }`, "-XX:+UseSerialGC -Xms12m -Xmx12m -Xmn8m -XX:SurvivorRatio=2")
	i, _ := find(t, scenes, func(event.CollectionEnded) bool { return true })
	p := picture.HeapMap{Scene: scenes[i]}.Draw(picture.Size{W: 360, H: 290})
	for _, name := range []string{"annCart", "session", "bobCart"} {
		assert.Equal(t, name, shape(t, p, named(t, p, name).Key).Label.Lines[0].Text)
	}
}

func TestAnArrowFromOldKeepsClearOfTheRoots(t *testing.T) {
	scenes, _ := scenesOf(t, `public class Shop { Shop next; public static void main(String[] args) {
		Shop first = new Shop(), second = new Shop(), third = new Shop();
		System.gc();
		first.next = new Shop(); second.next = new Shop(); third.next = new Shop();
		System.gc();
	} }`, "-XX:+UseSerialGC -Xms12m -Xmx12m")
	crossings := 0
	for _, scene := range scenes {
		shapes := draw(scene).Shapes
		for _, arrow := range shapes {
			if !strings.HasPrefix(string(arrow.Key), "link ") {
				continue
			}
			crossings++
			for _, root := range shapes {
				touches := func(p picture.Point) bool { return root.Distance(p) == 0 }
				if strings.HasPrefix(string(root.Key), "root") && root.Form == picture.Box {
					assert.False(t, slices.ContainsFunc(picture.Along(arrow.Points), touches), "%s runs into %s", arrow.Key, root.Key)
				}
			}
		}
	}
	assert.Positive(t, crossings)
}

func TestSurvivorSpacesAreSeenToShrinkAndSayThatTheyAreMagnified(t *testing.T) {
	drawn := func(ratio string) *picture.Picture {
		scenes, _ := scenesOf(t, "class Shop { public static void main(String[] args) {} }", "-XX:+UseParallelGC -Xmn60m -XX:SurvivorRatio="+ratio)
		return draw(scenes[0])
	}
	tray := picture.Key(fmt.Sprint("tray ", event.Space{Kind: event.Survivor}))
	usual, small := drawn("8"), drawn("28")
	assert.Less(t, shape(t, small, tray).W, shape(t, usual, tray).W/2)
	assert.Contains(t, fmt.Sprint(usual.Shapes), "survivor spaces magnified ×3")
}
