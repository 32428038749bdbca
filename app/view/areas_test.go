package view_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/app/view/direct"
	"heaplab/app/view/methods"
	"heaplab/app/view/stringpool"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// areaScenes returns every scene of testdata/Areas.java, those inside its collections too.
func areaScenes(t *testing.T, args string) (scenes []*timeline.Scene) {
	source, err := os.ReadFile(filepath.Join("testdata", "Areas.java"))
	require.NoError(t, err)
	m, err := machine.Launch(machine.Spec{FileName: "Areas.java", Source: string(source), Args: flags.Split("-Xmx16m -XX:MaxDirectMemorySize=5m --verify " + args)})
	require.NoError(t, err)
	tl := timeline.New(m)
	defer tl.Close()
	for scenes = append(scenes, tl.Scene()); tl.Scene().End == nil; scenes = append(scenes, tl.Scene()) {
		tl.Forward(timeline.ByStep)
		tl.Wait()
	}
	require.NoError(t, tl.Scene().End.Fault)
	for i := len(scenes) - 1; i >= 0; i -= len(scenes)/4 + 1 { // classes that were unloaded come back as they were
		tl.Seek(scenes[i].Moment)
		tl.Wait()
		require.Equal(t, scenes[i].Frame.MethodArea, tl.Scene().Frame.MethodArea)
		require.Equal(t, scenes[i].Frame.Direct, tl.Scene().Frame.Direct)
	}
	return scenes
}

func areaViews(s picture.Subject) []picture.View {
	return []picture.View{methods.View(s), stringpool.View(s), direct.View(s)}
}

func TestAreasAreTidyAtEverySizeUnderEveryCollector(t *testing.T) {
	sizes := []picture.Size{{W: 920, H: 320}, {W: 460, H: 280}, {W: 650, H: 170}, {W: 366, H: 300}, {W: 300, H: 140}}
	for _, args := range []string{
		"-XX:+UseSerialGC --jdk 7 --intern permgen", "-XX:+UseParallelGC -XX:MaxMetaspaceSize=32m", "--jdk 21",
		"-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0",
		"--collector copying", "--collector mark-sweep", "--collector refcount",
	} {
		var selected picture.Key
		for i, scene := range areaScenes(t, args) {
			subject := picture.Subject{Scene: scene, Lang: []text.Lang{text.English, text.Chinese}[i%2], Selected: selected}
			for which, view := range areaViews(subject) {
				drawn := view.Draw(sizes[i%len(sizes)])
				picturetest.RequireTidy(t, drawn)
				for _, target := range drawn.Targets {
					require.NotEmpty(t, view.Explain(target), target.Key)
				}
				if which == i%3 {
					selected = drawn.Targets[i%len(drawn.Targets)].Key
				}
			}
		}
	}
}

func TestAreasSayWhatTheRunDid(t *testing.T) {
	var all strings.Builder
	for _, scene := range areaScenes(t, "-XX:+UseSerialGC") {
		told := narrate.Step(text.English, scene)
		all.WriteString(text.English.Sentences(told.Headline, told.Why).String() + "\n")
		for _, view := range areaViews(picture.Subject{Scene: scene, Lang: text.English}) {
			all.WriteString(strings.Join(view.Describe(), "\n") + "\n")
		}
	}
	for _, want := range []string{
		`defined the class Areas\$Plugin. Its metadata takes .*, for which its loader had to take 6 KB`,
		`instance leads to an instance`, `type leads to a Class object`, `loader leads to the loader`,
		`A thread is running one of its methods`, `The path is only a soft one`,
		`6 loaders of class Isolated: 6 classes in .*, out of 36 KB taken. Nothing leads to the loader`,
		`Unloaded 6 classes. .* 36 KB are free again`,
		`in its Class object, in Eden. They are table → byte\[\] \(64 KB\)`,
		`interned "k7". The pool had no such text`, `"k7" is a String in Eden. Only the pool points at it`,
		`"tea" is a String in Eden. It is what that literal means.* It is held by literal and same`,
		`"tea" is a String in Eden. The pool does not point at it.* It is held by copy`,
		`2 MB, owned by kept, an object of 64 B in Eden`, `That is garbage, but the block stays`,
		`A direct buffer of 2 MB does not fit the limit. Buffers hold 4 MB of 5 MB`,
	} {
		assert.Regexp(t, want, all.String())
	}
}

func TestAVeiledMethodAreaDoesNotSayWhatKeepsALoaderOrWhereStaticsAre(t *testing.T) {
	for _, scene := range areaScenes(t, "-XX:+UseSerialGC") {
		view := methods.View{Scene: scene, Lang: text.English, HideGarbage: true}
		assert.NotRegexp(t, `leads to|in its Class object`, strings.Join(view.Describe(), " "))
		for _, shape := range view.Draw(picture.Size{W: 920, H: 320}).Shapes {
			assert.NotEqual(t, picture.Key("mirror"), shape.Key)
		}
	}
}
