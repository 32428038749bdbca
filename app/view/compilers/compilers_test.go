package compilers_test

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/app/view/compilers"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

//go:embed testdata/Fates.java
var fates string

// heat returns scenes from the start of a run to its end.
func heat(t *testing.T, args ...string) (scenes []*timeline.Scene) {
	args = append([]string{"-Xmx16m", "-Xbatch", "-XX:Tier4InvocationThreshold=1000"}, args...)
	m, err := machine.Launch(machine.Spec{FileName: "Fates.java", Source: fates, Args: args})
	require.NoError(t, err)
	start, tl := m.Now(), timeline.New(m)
	defer tl.Close()
	for _, steps := range []event.Moment{0, 5_000, 50_000, 120_000, event.Never - start} {
		tl.Seek(start + steps)
		tl.Wait()
		scenes = append(scenes, tl.Scene())
	}
	return scenes
}

func TestThePictureIsTidyAtEverySize(t *testing.T) {
	for _, args := range []string{"-XX:+UseSerialGC", "--jdk 21", "--collector copying", "-XX:TieredStopAtLevel=1"} {
		for i, scene := range heat(t, strings.Fields(args)...) {
			view := compilers.View{Scene: scene, Lang: []text.Lang{text.English, text.Chinese}[i%2]}
			for _, size := range []picture.Size{{W: 920, H: 320}, {W: 460, H: 280}, {W: 650, H: 170}, {W: 366, H: 300}, {W: 300, H: 140}} {
				drawn := view.Draw(size)
				picturetest.RequireTidy(t, drawn)
				for _, target := range drawn.Targets {
					require.NotEmpty(t, view.Explain(target), target.Key)
				}
			}
		}
	}
}

func TestEachAllocationIsGivenItsReason(t *testing.T) {
	scenes := heat(t)
	told := strings.Join(compilers.View{Scene: scenes[len(scenes)-1], Lang: text.English}.Describe(), "\n")
	for _, want := range []string{
		`Fates.work has been compiled by C2, at tier 4. Calls counted: 1,280.`,
		`Fates.main is interpreted.* 60,000 iterations, of which it has 1 and 1,999`,
		`new Point at line 10 has put 1,280 objects on the heap, and done without 720. The object never leaves`,
		`line 11 .* stored in the static field last`,
		`line 12 .* this object or another`,
		`line 13 .* 100 elements, and the limit is 64`,
		`line 14 .* passed to Object.hashCode, which is not inlined: native`,
		`new Itr in ArrayList.iterator, inlined at line 15, .* scalar replacement`,
	} {
		assert.Regexp(t, want, told)
	}
}
